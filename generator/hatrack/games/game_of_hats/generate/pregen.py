"""Pre-made Hatmancers."""

from collections.abc import Sequence
from itertools import islice

from hatrack.core.pregen import FileData, PregenRequest, Pregens
from hatrack.core.seeded_random import NameGenerator, NoRepeatPicker, SeededRandom
from hatrack.games.game_of_hats.generate.character_text import CharacterText
from hatrack.games.game_of_hats.generate.hat_supply import DealtHat, HatSupply
from hatrack.games.game_of_hats.generate.veteran_log import veteran_log
from hatrack.games.game_of_hats.rules.advancement import spreads
from hatrack.games.game_of_hats.rules.control import RISKY_RANK
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Sheet

_TABLE = 5  # hooks run round a table of about this many
_MOST_SPREADS = 500


def pregen(request: PregenRequest[Ruleset, Sheet]) -> Pregens:
    """Return new Hatmancers, as their files should read."""
    ruleset, rules, rng = request.ruleset, request.ruleset.rules, SeededRandom(request.seed)
    supply = HatSupply(ruleset, request.party, request.hat_list, rng)
    hands = supply.deal(request.count, rules.starting_hats)
    legal = spreads(rules.pool, rules.starting_hats, rules.max_starting_rank)
    rank_picker = NoRepeatPicker(rng, islice(legal, _MOST_SPREADS))
    names = NameGenerator(
        rng, request.tables.given_names, request.tables.family_names, request.taken_names
    )
    named = [(names.draw(), hand[0].name) for hand in hands]
    present = [(s.character.name, s.hats[0].name) for s in request.party if s.hats]
    writer = CharacterText(
        request.tables.words, ruleset, rng, (s.character.concept for s in request.party)
    )
    characters = []
    for index, hand in enumerate(hands):
        friend = _friend(index, named, present, rng)
        character: FileData = {"name": named[index][0], **writer.write(hand, friend)}
        character["hats"] = _hats(hand, rank_picker.draw(), ruleset, rng)
        if request.earned:
            character["log"] = veteran_log(character, request.earned, ruleset, supply, rng)
        characters.append(character)
    return Pregens(characters, supply.remarks())


def _friend(
    index: int,
    named: Sequence[tuple[str, str]],
    present: Sequence[tuple[str, str]],
    rng: SeededRandom,
) -> tuple[str, str] | None:
    """The next one round the table. The last is tied to someone already in play, if any is."""
    tables = max(1, len(named) // _TABLE)
    first = min(index // _TABLE, tables - 1) * _TABLE
    last = len(named) - 1 if first == (tables - 1) * _TABLE else first + _TABLE - 1
    if index < last:
        return named[index + 1]
    if present:
        return rng.pick(present)
    return named[first] if first != index else None


def _hats(
    hand: Sequence[DealtHat], ranks: Sequence[int], ruleset: Ruleset, rng: SeededRandom
) -> list[dict[str, object]]:
    hats: list[dict[str, object]] = []
    for dealt, rank in zip(hand, ranks, strict=True):
        hat: dict[str, object] = {"name": dealt.name, **dealt.kind_key(ruleset), "rank": rank}
        if not hats or rank >= RISKY_RANK:
            hat["drawbacks"] = [rng.pick(ruleset.table_for(dealt.kind).drawbacks)]
        hats.append(hat)
    return hats
