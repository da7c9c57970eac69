"""A Hatmancer's Hats and points while they are being worked out, and the rules that change them."""

from collections import Counter
from dataclasses import dataclass, field

from hatrack.core import limits
from hatrack.core.diagnostics import KeyPath, Problem, Severity
from hatrack.core.text import did_you_mean, fold, nearest, quoted
from hatrack.games.game_of_hats.rules.actions import Roll, roll_with
from hatrack.games.game_of_hats.rules.catalogue import Extra, HatKind
from hatrack.games.game_of_hats.rules.control import RISKY_RANK
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Hat, Owned, Session, Sheet
from hatrack.games.game_of_hats.schema import Hatmancer


@dataclass(frozen=True)
class Debt:
    path: KeyPath  # of what caused it
    reason: str


@dataclass
class Peg:
    """One Hat on the rack."""

    name: str
    kind: HatKind | None
    powers: str
    rank: int = 1
    marks: int = 0
    drawbacks: list[str] = field(default_factory=list)
    drawbacks_owed: list[Debt] = field(default_factory=list)
    checks_owed: list[Debt] = field(default_factory=list)
    extras: Counter[str] = field(default_factory=Counter)  # by folded name

    def require_drawback(self, path: KeyPath) -> None:
        if self.rank >= RISKY_RANK and not (self.drawbacks or self.drawbacks_owed):
            self.drawbacks_owed.append(Debt(path, f"being Rank {RISKY_RANK} or more"))


@dataclass
class Rack:
    character: Hatmancer
    ruleset: Ruleset
    pegs: dict[str, Peg] = field(default_factory=dict)  # by folded name
    extras: Counter[str] = field(default_factory=Counter)
    earned: int = 0
    unspent: int = 0
    overdrawn: int = 0  # shortfalls already reported, which are no fault of later entries
    session: Session | None = None
    problems: list[Problem] = field(default_factory=list)

    def fault(self, code: str, message: str, path: KeyPath, severity: Severity = "error") -> None:
        self.problems.append(Problem(code, message, path, severity))

    def hang(self, name: str, kind: str, powers: str, at: KeyPath, key: str) -> Peg | None:
        """A new Hat, named by `key` of the entry at `at`."""
        if fold(name) in self.pegs:
            message = f"there is already a Hat called {quoted(name)}; give this one another name"
            self.fault(
                "duplicate-name", f"{message}, and `kind` if it is the same sort", (*at, key)
            )
            return None
        if len(self.pegs) >= limits.HATS_OR_TRAITS:
            message = f"this is over the limit of {limits.HATS_OR_TRAITS} Hats; lose one first"
            self.fault("limit", message, (*at, key))
            return None
        known = self.ruleset.kind(kind or name)
        if kind and not known:
            guess = nearest(kind, (hat.name for hat in self.ruleset.hats))
            mend = f"did you mean {quoted(guess)}?" if guess else "add it to hats.yaml, or drop it"
            message = f"the catalogue has no {quoted(kind)}, so the general table is used; {mend}"
            self.fault("unknown-kind", message, (*at, "kind"), "warning")
        peg = self.pegs[fold(name)] = Peg(name, known, powers or (known.powers if known else ""))
        return peg

    def peg(self, name: str, path: KeyPath) -> Peg | None:
        if peg := self.pegs.get(fold(name)):
            return peg
        kind = self.ruleset.kind(name)
        alike = [peg.name for peg in self.pegs.values() if kind and peg.kind is kind]
        names = [peg.name for peg in self.pegs.values()]
        mend = f"did you mean {quoted(alike[0])}?" if alike else did_you_mean(name, names)
        self.fault("unknown-hat", f"there is no Hat called {quoted(name)} here; {mend}", path)
        return None

    def extra(self, name: str, path: KeyPath) -> Extra | None:
        extra = self.ruleset.extras.get(fold(name))
        if extra is None:
            mend = did_you_mean(name, (extra.name for extra in self.ruleset.extras.values()))
            self.fault("unknown-extra", f"there is no Extra called {quoted(name)}; {mend}", path)
        return extra

    def add_extra(self, extra: Extra, peg: Peg | None, path: KeyPath) -> int:
        """Gives its price."""
        owned, key = peg.extras if peg else self.extras, fold(extra.name)
        price = extra.price(owned[key])
        owned[key] += 1
        if not self.ruleset.rules.extras:
            message = "this campaign plays without Extras; remove this one, or waive the rule with"
            self.fault("extras-off", f"{message} `allow: [extras-off]`", path)
        if not extra.allows(owned[key]):
            message = (
                f"{quoted(peg.name) if peg else 'a character'} can have {quoted(extra.name)} "
                f"{'once' if extra.limit == 1 else f'{extra.limit} times'} at most; remove this "
                "one, or waive the rule with `allow: [extra-limit]`"
            )
            self.fault("extra-limit", message, path)
        pegs = self.pegs.values() if extra.effect.dice > 0 else ()
        if any(self.roll(each).dice > limits.DICE for each in (*pegs, None)):
            self.fault("limit", f"this is over the limit of {limits.DICE} dice; remove it", path)
            owned -= Counter([key])
        return price

    def roll(self, peg: Peg | None) -> Roll:
        owned = self._owned(peg.extras + self.extras if peg else self.extras)
        return roll_with((each.extra.effect, each.count) for each in owned)

    def sheet(self) -> Sheet:
        hats = tuple(map(self._hat, self.pegs.values()))
        extras = self._owned(self.extras)
        return Sheet(
            self.character, self.ruleset, hats, extras, self.earned, self.unspent, self.session
        )

    def _owned(self, counts: Counter[str]) -> tuple[Owned, ...]:
        return tuple(Owned(self.ruleset.extras[key], count) for key, count in counts.items())

    def _hat(self, peg: Peg) -> Hat:
        return Hat(
            name=peg.name,
            kind=peg.kind,
            rank=peg.rank,
            powers=peg.powers,
            art=self.ruleset.art_for(peg.kind),
            table=self.ruleset.table_for(peg.kind),
            marks=peg.marks,
            drawbacks=tuple(peg.drawbacks),
            drawbacks_owed=len(peg.drawbacks_owed),
            checks_owed=len(peg.checks_owed),
            extras=self._owned(peg.extras),
            roll=self.roll(peg),
        )
