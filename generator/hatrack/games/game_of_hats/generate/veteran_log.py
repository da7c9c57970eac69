"""A veteran's log, played out session by session under the same rules that will check it."""

from collections.abc import Mapping

from hatrack.core import limits
from hatrack.core.diagnostics import CommandError
from hatrack.core.seeded_random import SeededRandom
from hatrack.core.text import match_key
from hatrack.games.game_of_hats.generate.drawbacks import DrawbackPicker
from hatrack.games.game_of_hats.generate.hat_supply import HatSupply
from hatrack.games.game_of_hats.rules.advancement import AWARDS
from hatrack.games.game_of_hats.rules.control import CHECK_DICE, RISKY_RANK, passes, self_for
from hatrack.games.game_of_hats.rules.creation import create
from hatrack.games.game_of_hats.rules.purchases import Purchase, can_buy
from hatrack.games.game_of_hats.rules.replay import apply_entry
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Sheet
from hatrack.games.game_of_hats.schema import Hatmancer, LogEntry
from hatrack.model.sessions import DEALT

_SAFE_SELF = 3  # no purchase may take Self below this
_MOST_SESSIONS = 100
_USUAL_HATS = 2  # bought beyond the starting ones
_DEAR = 10  # saving up stops here


def veteran_log(
    character: Mapping[str, object],
    earned: int,
    ruleset: Ruleset,
    supply: HatSupply,
    drawbacks: DrawbackPicker,
    rng: SeededRandom,
) -> list[dict[str, object]]:
    """Return a log in which a new character earns and spends this many points.

    It names no session, since those are numbered and told as the campaign's own.
    """
    veteran = _VeteranLog(character, ruleset, supply, drawbacks, rng)
    number = 0
    while earned:
        number += 1
        # A very long career is told in larger awards, to keep the log short.
        sessions_left = max(1, _MOST_SESSIONS - number + 1)
        award = min(earned, max(rng.pick(AWARDS), -(-earned // sessions_left)))
        earned -= award
        veteran.fail_an_action()
        veteran.log({"award": award})
        if not (earned and veteran.state.unspent < _DEAR and rng.below(3) == 0):
            veteran.spend()
    return [*veteran.entries[:-1], *({**last, "note": DEALT} for last in veteran.entries[-1:])]


class _VeteranLog:
    """A log being written, and the character's state so far."""

    def __init__(
        self,
        character: Mapping[str, object],
        ruleset: Ruleset,
        supply: HatSupply,
        drawbacks: DrawbackPicker,
        rng: SeededRandom,
    ) -> None:
        self.state = create(Hatmancer.model_validate(character), ruleset)
        self.supply, self.drawbacks, self.rng = supply, drawbacks, rng
        self.most_hats = ruleset.rules.starting_hats + _USUAL_HATS
        self.entries: list[dict[str, object]] = []

    def log(self, entry: Mapping[str, object]) -> None:
        if len(self.entries) >= limits.LOG_ENTRIES:
            raise CommandError(
                f"that would be over {limits.LOG_ENTRIES:,} log entries; lower --earned"
            )
        apply_entry(self.state, LogEntry.model_validate(entry), len(self.entries))
        self.entries.append(dict(entry))
        for hat_state in self.state.hats.values():
            if hat_state.drawbacks_owed:
                drawback = self.drawbacks.pick(hat_state.kind, hat_state.drawbacks)
                self.log({"drawback": drawback, "hat": hat_state.name})

    def check(self, control: int) -> str:
        return "passed" if passes(self.rng.roll(CHECK_DICE), control) else "failed"

    def fail_an_action(self) -> None:
        sheet = self.state.sheet()
        hat = self.rng.pick(sheet.hats)
        if self.check(sheet.control) == "failed" and len(hat.suggestions) > 1:
            self.log({"mark": hat.name})

    def spend(self) -> None:
        while True:
            sheet = self.state.sheet()
            offers = [(offer, self.appeal(offer, sheet)) for offer in can_buy(sheet)]
            bag = [offer for offer, appeal in offers for _ in range(appeal)]
            if not bag:
                return
            self.buy(self.rng.pick(bag), sheet)

    def appeal(self, offer: Purchase, sheet: Sheet) -> int:
        """How many lots it has in the draw."""
        control_gain = offer.control - sheet.control
        if offer.cost == 0 or (control_gain > 0 and self_for(offer.control) < _SAFE_SELF):
            return 0
        if offer.kind == "new_hat":
            return 2 * (len(sheet.hats) < self.most_hats)
        if control_gain < 0:
            return 12 if sheet.self <= _SAFE_SELF + 1 else 0
        if offer.mean_gain is not None:
            # A tenth of a point on the roll for each point spent is fair value.
            return min(6, max(0, int(offer.mean_gain * 20 / offer.cost)))
        best = max(sheet.hats, key=lambda hat: hat.rank)
        owned = {each.extra.name for each in (*sheet.extras, *best.extras)}
        return int(
            control_gain == 0 and offer.hat in (None, best.name) and offer.extra not in owned
        )

    def buy(self, offer: Purchase, sheet: Sheet) -> None:
        if offer.kind == "extra":
            self.log({"extra": offer.extra} | ({"hat": offer.hat} if offer.hat else {}))
        elif offer.hat:
            risky = self.state.hats[match_key(offer.hat)].rank + 1 >= RISKY_RANK
            self.log({"raise": offer.hat} | ({"check": self.check(offer.control)} if risky else {}))
        elif dealt := self.supply.draw([hat.name for hat in sheet.hats]):
            keys = dealt.file_keys(sheet.ruleset)
            self.log({"new_hat": dealt.name, **keys, "check": self.check(offer.control)})
        else:
            self.most_hats = 0
