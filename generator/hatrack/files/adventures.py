"""A campaign's adventures, each read and checked against itself, its foes and its party."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from hatrack.core.diagnostics import Diagnostic, KeyPath, Location, Problem
from hatrack.core.text import did_you_mean, listed, match_key, nearest, quoted
from hatrack.files.map_pictures import map_drawings
from hatrack.files.settings import refuse_newer
from hatrack.files.validation import UNREAD_TEXT, validate
from hatrack.files.yaml.reader import YamlFile
from hatrack.model.adventures import EVERYONE, Adventure, AnyAdventure, LoadedAdventure
from hatrack.model.campaign import Campaign
from hatrack.model.game import AnyGame
from hatrack.model.names import short_names


def read_adventure(
    path: Path, source: YamlFile, campaign: Campaign
) -> tuple[LoadedAdventure | None, list[Diagnostic]]:
    """Return an adventure, or None if the file is too faulty, and its problems."""
    if source.get("title") is None and source.get("scenes") is None:
        # The GM's own jottings must not stop a build.
        message = "this is not read as an adventure; if it should be, give it `title` and `scenes`"
        return None, [Location(source.file).warning("unread-file", message)]
    refuse_newer(source)
    adventure, diagnostics = validate(campaign.game.adventures().model, source.data, source)
    if adventure is None:
        return None, diagnostics
    problems = list(own_problems(adventure, campaign))
    # The party moves on after a game; and a character who can't be read may have anything.
    if campaign.party and not (adventure.played or campaign.unread):
        problems += _party_problems(adventure, campaign)
    diagnostics += map(source.diagnostic, problems)
    return LoadedAdventure(path.stem, path, source.file, adventure), diagnostics


def adventure_schema(game: AnyGame) -> dict[str, object]:
    """Return the JSON Schema of an adventure for one game."""
    return game.adventures().model.model_json_schema() | {"title": Adventure.__name__}


def own_problems(adventure: AnyAdventure, campaign: Campaign) -> Iterator[Problem]:
    """Yield what is wrong with an adventure, whoever plays it."""
    yield from _foe_problems(adventure, campaign)
    yield from list(_title_problems(adventure)) or _unreachable(adventure)
    yield from _unknown_pictures(adventure)
    tick, ticks = adventure.choice and adventure.choice.tick, len(adventure.clock)
    if tick and tick > ticks:
        fix = f"it stops at {ticks}, so use an earlier tick" if ticks else "add a `clock`"
        message = f"the clock never reaches tick {tick}; {fix}"
        yield Problem("unknown-tick", message, ("choice", "tick"), "warning")
    if adventure.outcome and not adventure.played:
        message = "the next adventure won't remember this outcome until you set `played: true`"
        yield Problem("not-played", message, ("outcome",), "warning")


def _foe_problems(adventure: AnyAdventure, campaign: Campaign) -> Iterator[Problem]:
    """Yield what is wrong with its foes, and with what each roll is made against."""
    for index, own in enumerate(adventure.foes):
        if adventure.foe_named(own.name, ()) is not own:
            message = f"this adventure already has a foe called {quoted(own.name)}; rename one"
            yield Problem("duplicate-name", message, ("foes", index, "name"))
    names = [foe.name for foe in (*adventure.foes, *campaign.foes)]
    for at, roll in adventure.rolls():
        foe = adventure.foe_named(roll.foe, campaign.foes)
        if roll.foe not in ("", UNREAD_TEXT) and foe is None:
            fix = _suggestion(roll.foe, names) or "add it under `foes`, or to foes.yaml"
            message = f"there is no foe called {quoted(roll.foe)}; {fix}"
            yield Problem("unknown-foe", message, (*at, "foe"))
        yield from (replace(p, path=(*at, *p.path)) for p in roll.problems(foe))
        for name in roll.modifiers:
            if match_key(name) not in map(match_key, roll.suited):
                fix = _suggestion(name, list(roll.suited)) or "add it to `suits` or `ways`"
                message = f"{quoted(name)} has a modifier, but is not listed for this roll; {fix}"
                yield Problem("obstacle", message, (*at, "modifiers", name))


def _title_problems(adventure: AnyAdventure) -> Iterator[Problem]:
    """Yield each use of a title that belongs to no scene or roll, or to several."""
    scenes = [scene.title for scene in adventure.scenes]
    rolls = [roll.title for path, roll in adventure.rolls() if "rolls" in path]
    uses: list[tuple[KeyPath, str]] = []
    for index, scene in enumerate(adventure.scenes):
        uses += ((("scenes", index, "leads_to", n), each) for n, each in enumerate(scene.leads_to))
    uses += ((("threads", index, "at"), each.at) for index, each in enumerate(adventure.threads))
    uses += ((("handouts", index, "at"), each.at) for index, each in enumerate(adventure.handouts))
    for path, event in adventure.events():
        uses += [((*path, "easier"), event.easier), ((*path, "harder"), event.harder)]
    for path, title in uses:
        is_change = path[-1] in ("easier", "harder")
        what, titles = ("scene or roll", scenes + rolls) if is_change else ("scene", scenes)
        count = list(map(match_key, titles)).count(match_key(title))
        if title not in ("", UNREAD_TEXT) and not count:
            fix = did_you_mean(title, filter(None, titles))
            yield Problem(
                "unknown-scene", f"there is no {what} called {quoted(title)}; {fix}", path
            )
        elif title and count > 1:
            message = f"more than one {what} is called {quoted(title)}; rename one"
            yield Problem("duplicate-name", message, path)


def _unreachable(adventure: AnyAdventure) -> Iterator[Problem]:
    """Yield a warning for each scene that no path from the first leads to, if there is a map."""
    reached = {0}
    while more := adventure.next_to(reached):
        reached |= more
    for index, scene in enumerate(adventure.scenes if adventure.paths() else ()):
        if index not in reached:
            message = (
                f"no path from the first scene leads to {quoted(scene.title)}; "
                "add it to another scene's `leads_to`"
            )
            yield Problem("unreachable-scene", message, ("scenes", index), "warning")


def _unknown_pictures(adventure: AnyAdventure) -> Iterator[Problem]:
    """Yield a warning for each `picture` that the map has no drawing of."""
    for index, scene in enumerate(adventure.scenes):
        if scene.picture and match_key(scene.picture) not in map_drawings()["pictures"]:
            words = ", ".join(sorted(map_drawings()["pictures"]))
            message = (
                f"the map has no picture of {quoted(scene.picture)}; use one of these: {words}"
            )
            yield Problem("unknown-picture", message, ("scenes", index, "picture"), "warning")


def _party_problems(adventure: AnyAdventure, campaign: Campaign) -> Iterator[Problem]:
    """Yield a warning for an empty table, a changed party, or else each name that fits nobody."""
    rules = campaign.game.adventures()
    party = [loaded for loaded in campaign.party if adventure.is_for(loaded.character.table)]
    if not party:
        tables = dict.fromkeys(c.character.table for c in campaign.party if c.character.table)
        fix = did_you_mean(adventure.table, tables)
        message = f"nobody sits at table {quoted(adventure.table)}; {fix}"
        yield Problem("unknown-table", message, ("table",), "warning")
        return
    refit = "run `hatrack adventure --refit`"
    if changes := _party_changes(adventure, campaign):
        fix = refit if adventure.can_be_refitted else "fit it to them, and correct `party`"
        message = f"this adventure no longer fits the party, since {changes}; {fix}"
        yield Problem("party-changed", message, ("party",), "warning")
        return
    if adventure.party and adventure.table:
        unseated = [c.character.name for c in campaign.party_at("") if not c.character.table]
        if unseated:
            message = (
                f"{listed(unseated)} {'have' if unseated[1:] else 'has'} no `table`, and so no "
                "odds here; give them one, or `retired: true` while they are away"
            )
            yield Problem("party-changed", message, ("table",), "warning")
    yield from _unknown_characters(adventure, [loaded.character.name for loaded in party])
    otherwise = "name one that somebody has" + f", or {refit}" * adventure.can_be_refitted
    held = [each for loaded in party for each in rules.aptitudes(campaign.ruleset, loaded.sheet)]
    for path, name in _suits(adventure):
        if not any(each.answers_to(name) for each in held):
            fix = _suggestion(name, [each.name for each in held]) or otherwise
            where = f"at table {quoted(adventure.table)}" if adventure.table else "in the party"
            message = f"nobody {where} has a {rules.noun} called {quoted(name)}; {fix}"
            yield Problem("nobody-suited", message, path, "warning")


def _unknown_characters(adventure: AnyAdventure, names: Sequence[str]) -> Iterator[Problem]:
    """Yield a warning for each `who` or `costs` that is nobody's name, whole or short."""
    known = [*names, *short_names(names).values(), EVERYONE]
    uses: list[tuple[KeyPath, str]] = [((*at, "costs"), e.costs) for at, e in adventure.events()]
    uses += ((("threads", index, "who"), each.who) for index, each in enumerate(adventure.threads))
    for path, name in uses:
        if name not in ("", UNREAD_TEXT) and match_key(name) not in map(match_key, known):
            if path[-1] == "costs" and not nearest(name, known):
                continue  # it may be a description, such as "whoever looks first"
            fix = _suggestion(name, known) or did_you_mean(name, [*names, EVERYONE])
            message = f"nobody who plays this adventure is called {quoted(name)}; {fix}"
            yield Problem("unknown-character", message, path, "warning")


def _party_changes(adventure: AnyAdventure, campaign: Campaign) -> str:
    """Return who has joined and who has left since it was fitted, if it says to whom."""
    names = [loaded.character.name for loaded in campaign.party_at(adventure.table)]
    changes = []
    for these, those, verb in (
        (names, adventure.party, "joined"),
        (adventure.party, names, "left"),
    ):
        keys = set(map(match_key, those))
        if adventure.party and (who := [name for name in these if match_key(name) not in keys]):
            changes.append(f"{listed(who)} {'have' if who[1:] else 'has'} {verb}")
    return ", and ".join(changes)


def _suits(adventure: AnyAdventure) -> Iterator[tuple[KeyPath, str]]:
    for at, roll in adventure.rolls():
        for number, name in enumerate(roll.suits):
            yield (*at, "suits", number), name
        for name in roll.ways:
            if match_key(name) not in map(match_key, roll.suits):
                yield (*at, "ways", name), name


def _suggestion(typed: str, names: Sequence[str]) -> str:
    return did_you_mean(typed, names) if nearest(typed, names) else ""
