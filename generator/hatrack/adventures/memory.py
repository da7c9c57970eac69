"""What a new adventure takes from its campaign: the last one played, old threads, the setting."""

import re

from hatrack.core.seeded_random import SeededRandom
from hatrack.core.text import match_key
from hatrack.model.adventures import AnyAdventure, Sequel
from hatrack.model.campaign import Campaign

_LONGEST_RECAP = 400  # what the first page has room for. Of a longer one, the end is kept
_OUTCOMES = {"won": "You won the day in “{}”.", "lost": "The day went against you in “{}”."}
_VILLAIN = "**{}**, who got the better of them last time, is helping tonight’s villain."


def remembered(campaign: Campaign, table: str, plot: str) -> Sequel:
    """Return what to say of last time, from the party's latest recap and the last one played."""
    played = [each for each in _in_order(campaign) if each.played and each.is_for(table)]
    sequel = _sequel(played[-1]) if played else Sequel()
    if played and played[-1].plot == plot:  # whoever would return is in the story already
        sequel = Sequel(last_time=sequel.last_time)
    party = campaign.party_at(table)
    sessions = [session for loaded in party for session in loaded.character.sessions[-1:]]
    latest = max(sessions, key=lambda each: (each.number, bool(each.recap)), default=None)
    recap = _end_of(latest.recap) if latest else ""
    if any(recap in each.last_time for each in played):  # it tells of an earlier evening
        recap = ""
    return sequel.model_copy(update={"last_time": f"{sequel.last_time} {recap}".strip()})


def threads_had(campaign: Campaign, plot: str, but: "AnyAdventure | None") -> dict[str, list[int]]:
    """Return the threads of a plot that each character has had, from the earliest."""
    had: dict[str, list[int]] = {}
    for adventure in _in_order(campaign):
        for thread in adventure.threads if adventure.plot == plot and adventure is not but else ():
            had.setdefault(thread.who, []).append(thread.number or 0)
    return had


def setting_words(campaign: Campaign, seed: int) -> dict[str, str]:
    """Return what the campaign's `setting` has for $town, $local and $job."""
    setting, rng = campaign.setting, SeededRandom(seed)
    taken = {match_key(word) for c in campaign.characters for word in c.character.name.split()}
    free = (name for name in rng.shuffled(setting.names) if match_key(name.split()[0]) not in taken)
    job = rng.pick(setting.jobs) if setting.jobs else ""
    words = {"town": setting.place, "local": next(free, ""), "job": job}
    return {key: word for key, word in words.items() if word}


def _in_order(campaign: Campaign) -> list[AnyAdventure]:
    return sorted((each.adventure for each in campaign.adventures), key=lambda a: a.number or 0)


def _sequel(adventure: AnyAdventure) -> Sequel:
    """Return what follows from its outcome, in general words if the file has none of its own."""
    if adventure.outcome is None:
        return Sequel()
    lost = adventure.outcome == "lost"
    own = (adventure.if_lost if lost else adventure.if_won) or Sequel()
    foes = [roll.foe for _, roll in adventure.rolls() if roll.foe]
    last_time = own.last_time or _OUTCOMES[adventure.outcome].format(adventure.title)
    returning = own.returning or (_VILLAIN.format(foes[-1]) if lost and foes else "")
    return own.model_copy(update={"last_time": last_time, "returning": returning})


def _end_of(recap: str) -> str:
    """Return as many of a recap's last sentences as there is room for."""
    kept = ""
    for sentence in reversed(re.split(r"(?<=[.!?…]) ", " ".join(recap.split()))):
        if len(kept) + len(sentence) > _LONGEST_RECAP:
            break
        kept = f"{sentence} {kept}"
    return kept.strip()
