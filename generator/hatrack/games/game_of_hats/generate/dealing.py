"""Each new character's hats: the player's own, then the box's, then shared or improvised ones."""

from collections import Counter
from collections.abc import Iterable, Sequence

from hatrack.core.diagnostics import CommandError
from hatrack.core.seeded_random import SeededRandom
from hatrack.core.text import counted, listed, match_key
from hatrack.core.typed_list import skipped
from hatrack.games.game_of_hats.generate.hat_list import printed_name, read_hat_row, read_own_hats
from hatrack.games.game_of_hats.generate.hat_names import kind_of
from hatrack.games.game_of_hats.generate.hat_supply import DealtHat, Hand, HatSupply, holds
from hatrack.games.game_of_hats.generate.sharing import borrow, make_up_shortage, shared_remarks
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Sheet
from hatrack.model.pregen import PregenRequest, Seat, parties


class Deal:
    """The hands of all the new characters, and the supply that is left."""

    def __init__(self, request: PregenRequest[Ruleset, Sheet], rng: SeededRandom) -> None:
        self._request, self._rng = request, rng
        self._each = request.ruleset.rules.starting_hats
        self.hands = [self._own_hand(seat) for seat in request.seats]
        self.own = [hat for hand in self.hands for hat in hand]
        self._improvised: list[DealtHat] = []
        brought = list(map(len, self.hands))
        box = request.box
        if box is None and request.share and self.own:
            box = []  # the players' hats are all that there is
        read = [(row.line, hat) for row in box or () for hat in read_hat_row(row, request.ruleset)]
        self._skipped = skipped(box or (), {line for line, _ in read}, "hat")
        rows = None if box is None else [hat for _, hat in read if hat.count]
        self.supply = HatSupply(request.ruleset, request.party, rows, rng)
        grouped = [[self.hands[seat] for seat in party] for party in parties(request.seats)]
        self._lenders = self._borrow() if box is None else {}
        self.supply.deal(grouped, self._each)
        for hand, own in zip(self.hands, brought, strict=True):
            hand[own:] = sorted(rng.shuffled(hand[own:]), key=self._lenders.__contains__)
        self._to_find = [
            f"{hat.name} (for {seat.player})" if seat.player else hat.name
            for seat, hand, own in zip(request.seats, self.hands, brought, strict=True)
            for hat in hand[own:]
            if box is None and hat not in self._lenders
            if self.own or (request.party and seat.player)
        ]
        if any(len(hand) < self._each for hand in self.hands):
            if not request.share:
                raise self._shortage()
            self._share(grouped)

    def _own_hand(self, seat: Seat) -> Hand:
        hand: Hand = []
        for row in read_own_hats(seat.props, self._request.ruleset):
            if len(hand) < self._each and not holds(hand, name := printed_name(row.name)):
                hand.append(DealtHat(name, kind_of(name, self._request.ruleset), row.powers))
        return hand

    def _borrow(self) -> dict[DealtHat, list[str]]:
        """With no box to deal from, newcomers to a table that shares its hats join in."""
        tables: dict[str, list[Hand]] = {}
        for seat, hand in zip(self._request.seats, self.hands, strict=True):
            tables.setdefault(match_key(seat.table), []).append(hand)
        lenders: dict[DealtHat, list[str]] = {}
        for table, hands in tables.items():
            party = [s for s in self._request.party if match_key(s.character.table) == table]
            lenders |= borrow(hands, self._each, party)
        return lenders

    def _share(self, grouped: Sequence[Sequence[Hand]]) -> None:
        """Tables play at the same time, so a hat is shared only within one."""
        ruleset, own = self._request.ruleset, set(self.own)
        for party in grouped:
            kinds = self._rng.shuffled(ruleset.bundled_hats)
            # The other kinds come in only for a character who needs more than there are of these.
            easy = [kind for kind in kinds if self._how_to_improvise(DealtHat(kind.name, kind))]
            makeshift = [
                DealtHat(kind.name, ruleset.kind(kind.name))
                for kind in (easy if self._each <= len(easy) else kinds)
            ]
            from_box = [hat for hand in party for hat in hand if hat not in own]
            self._improvised += make_up_shortage(party, self._each, from_box, makeshift)

    def _how_to_improvise(self, hat: DealtHat) -> Sequence[str]:
        words = self._request.word_lists.words[self._request.ruleset.id_of(hat.kind)]
        return words.get("improvised", ())

    def _shortage(self) -> CommandError:
        supply, each, count = self.supply, self._each, len(self.hands)
        needed = count * each - len(self.own)
        usable = sum(map(len, self.hands)) - len(self.own)
        in_play, alike = supply.listed - supply.free, supply.free - usable
        reasons = [f"{in_play} already in play"] if in_play else []
        reasons += [f"{alike} that would give someone two alike"] if alike else []
        less = f" ({supply.listed} listed, less {listed(reasons)})" if reasons else ""
        besides = " besides the players' own" if self.own else ""
        could_be_fewer = usable >= each and not alike and not self._request.seats[0].player
        fewer = f", or use --count {usable // each}" if could_be_fewer else ""
        return CommandError(
            f"{counted(count, 'character needs', 'characters need')} {counted(needed, 'hat')}"
            f"{besides}, and the box has {usable}{less}; add {needed - usable} more{fewer}, "
            "or use --share to make the hats go round"
        )

    def remarks(self, names: Sequence[str]) -> list[str]:
        """Return what the user should know about the hats, given each character's name."""
        ruleset = self._request.ruleset
        real = list({match_key(hat.name): hat for hat in [*self.own, *self.supply.hats]}.values())
        unknown = [hat for hat in real if hat.kind is None or hat.kind is ruleset.general]
        guessed = [(hat, hat.file_keys(ruleset).get("kind")) for hat in real]
        improvised = Counter(
            f"{hat.name} ({how})" if how else hat.name
            for hat in self._improvised
            for how in self._how_to_improvise(hat) or [""]
        )
        spare = Counter(self.supply.spare if self._request.one_shot else ())
        remarks: dict[str, Iterable[str]] = {
            "These were matched to the catalogue (if wrongly, change `kind` in the file)": (
                f"{hat.name} ({kind})" for hat, kind in guessed if kind and hat not in unknown
            ),
            "These are not in the catalogue, so they use the general Drawback table": (
                hat.name for hat in unknown
            ),
            "Someone has to find and bring these": self._to_find,
            "There are too few hats, so improvise these": _tallied(improvised),
            "Nobody was dealt these, so they are spare": _tallied(spare),
        }
        said = (
            f"{remark}: {text}." for remark, items in remarks.items() if (text := listed(items))
        )
        return [*self._skipped, *said, *shared_remarks(self.wearers(names))]

    def wearers(self, names: Sequence[str]) -> dict[DealtHat, list[str]]:
        """Return who wears each real hat that was dealt, given each new character's name."""
        wearers = {hat: [*lenders] for hat, lenders in self._lenders.items()}
        for name, hand in zip(names, self.hands, strict=True):
            for hat in hand:
                wearers.setdefault(hat, []).append(name)
        return wearers


def _tallied(hats: Counter[str]) -> list[str]:
    return [hat if count == 1 else f"{count} × {hat}" for hat, count in hats.items()]
