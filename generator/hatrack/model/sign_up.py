"""Which players on a sign-up sheet need a character, and the table that each one joins."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from hatrack.core.text import listed, match_key
from hatrack.model.characters import PlayerCharacter
from hatrack.model.pregen import Seat


def seats_to_fill(
    seats: Sequence[Seat], characters: Sequence[PlayerCharacter]
) -> tuple[list[Seat], list[str]]:
    """Return the seats of the players who have no character in play, and remarks on them all."""
    party = [character for character in characters if not character.retired]
    seats, merged = _fill_merged_cells(same_spelling(seats, party))
    played = _played_at(seats, party)
    new, joined = _join_smallest([seat for i, seat in enumerate(seats) if i not in played], party)
    skipped = [(seats[index], played[index]) for index in sorted(played)]
    retired = {match_key(character.player) for character in characters if character.retired}
    rows = Counter(match_key(seat.player) for seat in seats)
    twice = {
        match_key(seat.player): seat.player for seat in new if rows[match_key(seat.player)] > 1
    }
    remarks: dict[str, Iterable[str]] = {
        "These players have a character already, so they were skipped: {}.": (
            f"{seat.player} ({character.name})" for seat, character in skipped
        ),
        "The sheet has these at another table; to move one, change `table` in their file: {}.": (
            f"{character.name} ({seat.table})"
            for seat, character in skipped
            if seat.table and not _same_table(seat, character)
        ),
        "These players have retired a character, so they got a new one: {}.": (
            seat.player for seat in new if match_key(seat.player) in retired
        ),
        "These players had no table, so they joined the smallest: {}.": joined,
        "These names are listed more than once, and have a character for each time: {}. "
        "If someone signed up twice, delete their spare row and character.": twice.values(),
    }
    said = [remark.format(text) for remark, items in remarks.items() if (text := listed(items))]
    return new, [*merged, *said]


def _table_key(table: str) -> str:
    """`2`, `table 2` and `Table 02` are one table."""
    return re.sub(r"^(table)?#?0*(?=.)", "", match_key(table))


def _same_table(seat: Seat, character: PlayerCharacter) -> bool:
    return _table_key(seat.table) == _table_key(character.table)


def same_spelling(seats: Sequence[Seat], party: Sequence[PlayerCharacter]) -> list[Seat]:
    """Each table is spelt as the party spells it, or else as it first was. `2.0` is `2`."""
    spellings = {_table_key(character.table): character.table for character in party}

    def spelt(table: str) -> str:
        table = re.sub(r"^(\d+)[.,]0{1,2}$", r"\1", table)
        return spellings.setdefault(_table_key(table), table)

    return [replace(seat, table=spelt(seat.table)) for seat in seats]


def _fill_merged_cells(seats: list[Seat]) -> tuple[list[Seat], list[str]]:
    """Merged cells are saved like this: each table is named once, on its first row."""
    named = [seat.table for seat in seats if seat.table]
    if not (1 < len(set(named)) == len(named) < len(seats) and seats[0].table):
        return seats, []
    filled: list[Seat] = []
    for seat in seats:
        filled.append(replace(seat, table=seat.table or filled[-1].table))
    return filled, ["Each table is named once, so it was given to the players under it too."]


def _played_at(
    seats: Sequence[Seat], party: Sequence[PlayerCharacter]
) -> dict[int, PlayerCharacter]:
    """Each character, by its seat. Of two players with one name, it prefers one at its table."""
    unplaced: dict[str, list[PlayerCharacter]] = {}
    for character in party:
        unplaced.setdefault(match_key(character.player), []).append(character)
    played: dict[int, PlayerCharacter] = {}
    for any_table in (False, True):
        for index, seat in enumerate(seats):
            own = unplaced.get(match_key(seat.player), [])
            fitting = [each for each in own if any_table or _same_table(seat, each)]
            if fitting and index not in played:
                played[index] = fitting[0]
                own.remove(fitting[0])
    return played


def _join_smallest(
    seats: list[Seat], party: Sequence[PlayerCharacter]
) -> tuple[list[Seat], list[str]]:
    """Where most players have a table, the others need one too. Also return who was seated."""
    tables = [*(character.table for character in party), *(seat.table for seat in seats)]
    sizes = Counter(filter(None, tables))
    if sizes.total() * 2 < len(tables):
        return seats, []
    seated, joined = [], []
    for seat in seats:
        table = seat.table or min(sizes, key=sizes.__getitem__)
        if not seat.table:
            sizes[table] += 1
            joined.append(f"{seat.player} ({table})")
        seated.append(replace(seat, table=table))
    return seated, joined
