"""A veteran's log, played out session by session under the same rules that will check it."""

from collections.abc import Mapping
from typing import Any

from hatrack.core import limits
from hatrack.core.diagnostics import CommandError
from hatrack.core.seeded_random import Dealer
from hatrack.core.text import fold
from hatrack.games.game_of_hats.generate.hat_supply import Stock
from hatrack.games.game_of_hats.log_schema import Entry
from hatrack.games.game_of_hats.rules.advancement import AWARDS
from hatrack.games.game_of_hats.rules.control import CHECK_DICE, RISKY_RANK, passes, self_for
from hatrack.games.game_of_hats.rules.creation import create
from hatrack.games.game_of_hats.rules.replay import play
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Purchase, Sheet
from hatrack.games.game_of_hats.schema import Hatmancer

_SAFE_SELF = 3  # no purchase may take Self below this
_MOST_SESSIONS = 100
_USUAL_HATS = 2  # bought beyond the starting ones
_DEAR = 10  # saving up stops here


def play_career(
    character: Mapping[str, Any], earned: int, ruleset: Ruleset, stock: Stock, dealer: Dealer
) -> list[dict[str, Any]]:
    career = _Career(character, ruleset, stock, dealer)
    number = 0
    while earned:
        number += 1
        # A very long career is told in larger awards, to keep the log short.
        sessions_left = max(1, _MOST_SESSIONS - number + 1)
        award = min(earned, max(dealer.pick(AWARDS), -(-earned // sessions_left)))
        earned -= award
        career.log({"session": f"Adventure {number}"})
        career.fail_an_action()
        career.log({"award": award})
        if not (earned and career.rack.unspent < _DEAR and dealer.below(3) == 0):
            career.spend()
    return career.entries


class _Career:
    def __init__(
        self, character: Mapping[str, Any], ruleset: Ruleset, stock: Stock, dealer: Dealer
    ) -> None:
        self.rack = create(Hatmancer.model_validate(character), ruleset)
        self.stock, self.dealer = stock, dealer
        self.most_hats = ruleset.rules.starting_hats + _USUAL_HATS
        self.entries: list[dict[str, Any]] = []

    def log(self, entry: dict[str, Any]) -> None:
        if len(self.entries) >= limits.LOG_ENTRIES:
            raise CommandError(
                f"that would be over {limits.LOG_ENTRIES:,} log entries; lower --earned"
            )
        play(self.rack, Entry.model_validate(entry), len(self.entries))
        self.entries.append(entry)
        for peg in self.rack.pegs.values():
            if peg.drawbacks_owed:
                self.log({"drawback": self.fresh_drawback(peg.name), "hat": peg.name})

    def fresh_drawback(self, name: str) -> str:
        peg, ruleset = self.rack.pegs[fold(name)], self.rack.ruleset
        for kind in (ruleset.table_for(peg.kind), ruleset.general):
            if fresh := [text for text in kind.drawbacks if text not in peg.drawbacks]:
                return self.dealer.pick(fresh)
        return f"As before, but more so ({len(peg.drawbacks) + 1})"

    def check(self, control: int) -> str:
        return "passed" if passes(self.dealer.roll(CHECK_DICE), control) else "failed"

    def fail_an_action(self) -> None:
        sheet = self.rack.sheet()
        hat = self.dealer.pick(sheet.hats)
        if self.check(sheet.control) == "failed" and len(hat.suggestions) > 1:
            self.log({"mark": hat.name})

    def spend(self) -> None:
        while True:
            sheet = self.rack.sheet()
            offers = [(offer, self.appeal(offer, sheet)) for offer in sheet.can_buy]
            bag = [offer for offer, appeal in offers for _ in range(appeal)]
            if not bag:
                return
            self.buy(self.dealer.pick(bag), sheet)

    def appeal(self, offer: Purchase, sheet: Sheet) -> int:
        """How many lots it has in the draw."""
        grip = offer.control - sheet.control
        if offer.cost == 0 or (grip > 0 and self_for(offer.control) < _SAFE_SELF):
            return 0
        if offer.kind == "new_hat":
            return 2 * (len(sheet.hats) < self.most_hats)
        if grip < 0:
            return 12 if sheet.self <= _SAFE_SELF + 1 else 0
        if offer.mean_gain is not None:
            # A tenth of a point on the roll for each point spent is fair value.
            return min(6, max(0, int(offer.mean_gain * 20 / offer.cost)))
        best = max(sheet.hats, key=lambda hat: hat.rank)
        owned = {each.extra.name for each in (*sheet.extras, *best.extras)}
        return int(grip == 0 and offer.hat in (None, best.name) and offer.extra not in owned)

    def buy(self, offer: Purchase, sheet: Sheet) -> None:
        if offer.kind == "extra":
            self.log({"extra": offer.extra} | ({"hat": offer.hat} if offer.hat else {}))
        elif offer.hat:
            risky = self.rack.pegs[fold(offer.hat)].rank + 1 >= RISKY_RANK
            self.log({"raise": offer.hat} | ({"check": self.check(offer.control)} if risky else {}))
        elif dealt := self.stock.draw([hat.name for hat in sheet.hats]):
            kind = dealt.kind_key(sheet.ruleset)
            self.log({"new_hat": dealt.name, **kind, "check": self.check(offer.control)})
        else:
            self.most_hats = 0
