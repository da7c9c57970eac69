"""Pre-made Hatmancers."""

from collections.abc import Iterator, Sequence
from itertools import islice

from hatrack.core.seeded_random import NameGenerator, NoRepeatPicker, SeededRandom, UniqueTexts
from hatrack.core.text import match_key
from hatrack.games.game_of_hats.generate.character_text import CharacterText, Friend
from hatrack.games.game_of_hats.generate.dealing import Deal
from hatrack.games.game_of_hats.generate.drawbacks import DrawbackPicker
from hatrack.games.game_of_hats.generate.hat_supply import DealtHat
from hatrack.games.game_of_hats.generate.veteran_log import veteran_log
from hatrack.games.game_of_hats.rules.advancement import spreads
from hatrack.games.game_of_hats.rules.control import RISKY_RANK
from hatrack.games.game_of_hats.rules.ruleset import GENERAL, Ruleset
from hatrack.games.game_of_hats.rules.sheet import Sheet
from hatrack.model.concepts import backgrounds
from hatrack.model.player_pages import STRANGER
from hatrack.model.pregen import FileData, PregenRequest, Pregens, parties
from hatrack.model.sessions import FIRST_MARK

_STRANGER = Friend(STRANGER, DealtHat("Top Hat", None))  # for a character with nobody to be tied to
_MOST_SPREADS = 500


def pregen(request: PregenRequest[Ruleset, Sheet]) -> Pregens:
    """Return new Hatmancers, as their files should read."""
    maker = _Maker(request)
    made = dict(pair for party in parties(request.seats) for pair in maker.party(party))
    return Pregens([made[seat] for seat in sorted(made)], maker.deal.remarks(maker.names))


class _Maker:
    """A maker of parties, which keeps what must differ from one party to the next."""

    def __init__(self, request: PregenRequest[Ruleset, Sheet]) -> None:
        self._request, self._rng = request, SeededRandom(request.seed)
        rules, word_lists = request.ruleset.rules, request.word_lists
        self.deal = Deal(request, self._rng)
        names = NameGenerator(
            self._rng,
            word_lists.given_names,
            word_lists.family_names,
            request.taken_names,
            request.own_words.names,
        )
        self.names = [names.draw() for _ in request.seats]
        self._wearers = self.deal.wearers(self.names)
        legal = spreads(rules.pool, rules.starting_hats, rules.max_starting_rank)
        self._spreads = list(islice(legal, _MOST_SPREADS))
        in_play = [sheet.character.concept for sheet in request.party]
        self._concepts = UniqueTexts(in_play)
        self._backgrounds = backgrounds(request.own_words, in_play, self._rng)
        self._drawbacks: dict[str, DrawbackPicker] = {}  # by table

    def party(self, seats: Sequence[int]) -> Iterator[tuple[int, FileData]]:
        """Yield each seat of one party, with its character."""
        request, rng = self._request, self._rng
        table = request.seats[seats[0]].table
        present = [s for s in request.party if match_key(s.character.table) == match_key(table)]
        said = (text for s in present for text in (s.character.motivation, s.character.awesome))
        writer = CharacterText(request.word_lists.words, request.ruleset, rng, said)
        drawbacks = self._drawback_picker(table, present)
        hooks = self._hooks(seats, present, writer)
        ranks = NoRepeatPicker(rng, self._spreads)
        for seat in seats:
            hand = self.deal.hands[seat]
            character: FileData = {
                "name": self.names[seat],
                "concept": self._concepts.first(writer.concepts(hand, next(self._backgrounds))),
                "motivation": writer.motivation(hand),
                "hooks": hooks[seat],
                "awesome": writer.awesome(hand),
                "hats": list(self._hats(seat, ranks.draw(), drawbacks)),
            }
            if brought := [hat.name for hat in hand if hat in self.deal.own]:
                character["brings"] = brought
            if request.earned:
                character["log"] = veteran_log(
                    character, request.earned, request.ruleset, self.deal.supply, drawbacks, rng
                )
            elif request.one_shot:
                character["log"] = [{"mark": hand[0].name, "note": FIRST_MARK}]
            yield seat, character

    def _drawback_picker(self, table: str, present: Sequence[Sheet]) -> DrawbackPicker:
        """Parties with no table may yet play together, so they have one picker between them."""
        if table not in self._drawbacks:
            in_play = (text for sheet in present for hat in sheet.hats for text in hat.drawbacks)
            spares = self._request.word_lists.words[GENERAL]["drawbacks"]
            picker = DrawbackPicker(self._request.ruleset, spares, in_play, self._rng)
            self._drawbacks[table] = picker
        return self._drawbacks[table]

    def _hooks(
        self, seats: Sequence[int], present: Sequence[Sheet], writer: CharacterText
    ) -> dict[int, list[str]]:
        """Each is tied to the next, and the last to the first, or to someone already in play."""
        hands = self.deal.hands
        hooks: dict[int, list[str]] = {seat: [] for seat in seats}
        known = [
            Friend(s.character.name, DealtHat(s.hats[0].name, s.hats[0].kind))
            for s in present
            if s.hats
        ]
        for seat, after in zip(seats, [*seats[1:], seats[0]], strict=True):
            outside = after == seats[0] and (known or after == seat)
            friend = Friend(self.names[after], hands[after][0])
            if outside:
                friend = self._rng.pick(known or [_STRANGER])
            mine, theirs = writer.tie(self.names[seat], hands[seat], friend)
            hooks[seat].insert(0, mine)
            if not outside:
                hooks[after].append(theirs)
        return hooks

    def _hats(
        self, seat: int, ranks: Sequence[int], drawbacks: DrawbackPicker
    ) -> Iterator[FileData]:
        for place, (dealt, rank) in enumerate(zip(self.deal.hands[seat], ranks, strict=True)):
            hat: FileData = {"name": dealt.name, "rank": rank}
            hat |= dealt.file_keys(self._request.ruleset)
            if others := [name for name in self._wearers[dealt] if name != self.names[seat]]:
                hat["shared_with"] = others
            if place == 0 or rank >= RISKY_RANK:
                hat["drawbacks"] = [drawbacks.pick(dealt.kind)]
            yield hat
