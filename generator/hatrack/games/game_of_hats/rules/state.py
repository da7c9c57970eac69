"""A Hatmancer's Hats and points while they are being worked out, and the rules that change them."""

from collections import Counter
from dataclasses import dataclass, field

from hatrack.core import limits
from hatrack.core.diagnostics import KeyPath, Problem, Severity
from hatrack.core.text import did_you_mean, match_key, nearest, quoted
from hatrack.games.game_of_hats.rules.actions import Roll, roll_with
from hatrack.games.game_of_hats.rules.control import RISKY_RANK
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Hat, HatmancerProfile, Owned, Sheet
from hatrack.games.game_of_hats.schema import Extra, HatKind, Hatmancer


@dataclass(frozen=True)
class Owed:
    """A Drawback or a Control Check that a Hat still owes, and why."""

    path: KeyPath  # of what caused it
    reason: str


@dataclass
class HatState:
    """One Hat, while the log is being replayed."""

    name: str
    kind: HatKind | None
    powers: str
    rank: int = 1
    marks: int = 0
    shared_with: tuple[str, ...] = ()
    drawbacks: list[str] = field(default_factory=list)
    drawbacks_owed: list[Owed] = field(default_factory=list)
    checks_owed: list[Owed] = field(default_factory=list)
    extras: Counter[str] = field(default_factory=Counter)  # by folded name
    tallies: Counter[str] = field(default_factory=Counter)  # all that it has ever had, by verb

    def require_drawback(self, path: KeyPath) -> None:
        """Make it owe a Drawback if its Rank needs one and it has none."""
        if self.rank >= RISKY_RANK and not (self.drawbacks or self.drawbacks_owed):
            self.drawbacks_owed.append(Owed(path, f"being Rank {RISKY_RANK} or more"))


@dataclass
class CharacterState:
    """A Hatmancer's Hats and points while the log is replayed, and the rules broken so far."""

    character: Hatmancer
    ruleset: Ruleset
    hats: dict[str, HatState] = field(default_factory=dict)  # by folded name
    extras: Counter[str] = field(default_factory=Counter)
    earned: int = 0
    unspent: int = 0
    overdrawn: int = 0  # shortfalls already reported, which are no fault of later entries
    problems: list[Problem] = field(default_factory=list)

    def add_problem(
        self, code: str, message: str, path: KeyPath, severity: Severity = "error"
    ) -> None:
        """Note a broken rule."""
        self.problems.append(Problem(code, message, path, severity))

    def add_hat(self, name: str, kind: str, powers: str, at: KeyPath, key: str) -> HatState | None:
        """Add and return a new Hat, which is named by `key` of the entry at `at`."""
        if match_key(name) in self.hats:
            message = f"there is already a Hat called {quoted(name)}; give this one another name"
            self.add_problem(
                "duplicate-name", f"{message}, and `kind` if it is the same sort", (*at, key)
            )
            return None
        if len(self.hats) >= limits.HATS_OR_TRAITS:
            message = f"this is over the limit of {limits.HATS_OR_TRAITS} Hats; lose one first"
            self.add_problem("limit", message, (*at, key))
            return None
        known = self.ruleset.kind(kind or name)
        if kind and not known:
            guess = nearest(kind, (hat.name for hat in self.ruleset.hats))
            fix = f"did you mean {quoted(guess)}?" if guess else "add it to hats.yaml, or drop it"
            message = f"the catalogue has no {quoted(kind)}, so the general table is used; {fix}"
            self.add_problem("unknown-kind", message, (*at, "kind"), "warning")
        hat_state = self.hats[match_key(name)] = HatState(
            name, known, powers or (known.powers if known else "")
        )
        return hat_state

    def find_hat(self, name: str, path: KeyPath) -> HatState | None:
        """Return the Hat with this name, or note that there is none."""
        if hat_state := self.hats.get(match_key(name)):
            return hat_state
        kind = self.ruleset.kind(name)
        alike = [
            hat_state.name for hat_state in self.hats.values() if kind and hat_state.kind is kind
        ]
        names = [hat_state.name for hat_state in self.hats.values()]
        fix = f"did you mean {quoted(alike[0])}?" if alike else did_you_mean(name, names)
        self.add_problem("unknown-hat", f"there is no Hat called {quoted(name)} here; {fix}", path)
        return None

    def extra(self, name: str, path: KeyPath) -> Extra | None:
        """Return the Extra with this name, or note that there is none."""
        extra = self.ruleset.extras.get(match_key(name))
        if extra is None:
            fix = did_you_mean(name, (extra.name for extra in self.ruleset.extras.values()))
            self.add_problem(
                "unknown-extra", f"there is no Extra called {quoted(name)}; {fix}", path
            )
        return extra

    def add_extra(self, extra: Extra, hat_state: HatState | None, path: KeyPath) -> int:
        """Give an Extra to a Hat or to the character, and return its price."""
        owned, key = hat_state.extras if hat_state else self.extras, match_key(extra.name)
        price = extra.price(owned[key])
        owned[key] += 1
        if not self.ruleset.rules.extras:
            message = "this campaign plays without Extras; remove this one, or waive the rule with"
            self.add_problem("extras-off", f"{message} `allow: [extras-off]`", path)
        if not extra.allows(owned[key]):
            owner = quoted(hat_state.name) if hat_state else "a character"
            message = (
                f"{owner} can have {quoted(extra.name)} "
                f"{'once' if extra.limit == 1 else f'{extra.limit} times'} at most; remove this "
                "one, or waive the rule with `allow: [extra-limit]`"
            )
            self.add_problem("extra-limit", message, path)
        hat_states = self.hats.values() if extra.effect.dice > 0 else ()
        if any(self.roll(each).dice > limits.DICE for each in (*hat_states, None)):
            self.add_problem(
                "limit", f"this is over the limit of {limits.DICE} dice; remove it", path
            )
            owned -= Counter([key])
        return price

    def roll(self, hat_state: HatState | None) -> Roll:
        """Return the dice that a Hat rolls, with its Extras and the character's."""
        owned = self._owned(hat_state.extras + self.extras if hat_state else self.extras)
        return roll_with((each.extra.effect, each.count) for each in owned)

    def sheet(self) -> Sheet:
        """Return the sheet for this state."""
        hats = tuple(map(self._hat, self.hats.values()))
        extras = self._owned(self.extras)
        return Sheet(
            HatmancerProfile.of(self.character),
            self.ruleset,
            hats,
            extras,
            self.earned,
            self.unspent,
            sessions[-1] if (sessions := self.character.sessions) else None,
            {f"{verb}:{h.name}": n for h in self.hats.values() for verb, n in h.tallies.items()},
        )

    def _owned(self, counts: Counter[str]) -> tuple[Owned, ...]:
        return tuple(Owned(self.ruleset.extras[key], count) for key, count in counts.items())

    def _hat(self, hat_state: HatState) -> Hat:
        return Hat(
            name=hat_state.name,
            kind=hat_state.kind,
            rank=hat_state.rank,
            powers=hat_state.powers,
            art=self.ruleset.art_for(hat_state.kind),
            drawback_kind=self.ruleset.drawback_kind(hat_state.kind),
            marks=hat_state.marks,
            drawbacks=tuple(hat_state.drawbacks),
            drawbacks_owed=len(hat_state.drawbacks_owed),
            checks_owed=len(hat_state.checks_owed),
            extras=self._owned(hat_state.extras),
            roll=self.roll(hat_state),
            shared_with=hat_state.shared_with,
        )
