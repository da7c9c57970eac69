"""A gift is a `give` in one log and a `take` in another. This finds those that lack a half."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hatrack.core.diagnostics import Problem
from hatrack.core.text import match_key, quoted
from hatrack.games.game_of_hats.schema import Hatmancer


@dataclass(frozen=True)
class _Move:
    """A log entry by which a character gains or loses a Hat."""

    owner: int
    index: int
    verb: str
    hat: str
    others: frozenset[int]  # whom its `to` or `from` may mean; nobody, if it is an outsider

    def may_be_with(self, character: int) -> bool:
        return not self.others or character in self.others


# What may stand for the other half, since a gift can be typed by hand.
_OTHER_HALF = {"give": ("take", "new_hat"), "take": ("give", "lose_hat")}
_MESSAGES = {
    "give": "{hat} is given to {other}, whose log never takes it, so nobody has it; "
    "add a `take` entry there, or remove this one",
    "take": "{hat} is taken from {other}, whose log never gives it; "
    "add a `give` entry there, or remove this one",
}


def half_gifts(characters: Sequence[Hatmancer]) -> Iterator[tuple[int, Problem]]:
    """Yield a warning, with its character's index, for each entry whose other half is missing."""
    by_hat = defaultdict(list)
    for move in _moves(characters):
        by_hat[match_key(move.hat)].append(move)
    for moves in by_hat.values():
        unused = list(moves)
        for move in (move for move in moves if move.others):
            halves = (
                half
                for half in unused
                if half.verb in _OTHER_HALF[move.verb]
                and half.owner in move.others
                and half.may_be_with(move.owner)
            )
            if half := next(halves, None):
                unused.remove(half)
            else:
                other = characters[min(move.others)].name
                message = _MESSAGES[move.verb].format(hat=quoted(move.hat), other=other)
                path = ("log", move.index, move.verb)
                yield move.owner, Problem("half-gift", message, path, "warning")


def _moves(characters: Sequence[Hatmancer]) -> Iterator[_Move]:
    for owner, character in enumerate(characters):
        for index, entry in enumerate(character.log):
            if hat := entry.give or entry.take or entry.new_hat or entry.lose_hat:
                name = entry.to or entry.from_
                others = _named(characters, name) - {owner} if name else frozenset()
                yield _Move(owner, index, entry.verb, hat, others)


def _named(characters: Sequence[Hatmancer], name: str) -> frozenset[int]:
    """Return who has this name, or else has it as one word of theirs."""
    key, names = match_key(name), list(enumerate(each.name for each in characters))
    whole = frozenset(index for index, each in names if match_key(each) == key)
    return whole or frozenset(index for index, each in names if key in map(match_key, each.split()))
