"""A campaign's house rules and catalogues, as one thing to look names up in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from hatrack.core.diagnostics import Problem
from hatrack.core.text import counted, match_key, quoted, without_accents
from hatrack.games.game_of_hats.schema import Extra, HatKind, HouseRules
from hatrack.model.game import Catalogue, RulesSource

HATS = Catalogue("hats", HatKind, suppressed_codes=("unknown-kind",))
EXTRAS = Catalogue(
    "extras",
    Extra,
    suppressed_codes=("unknown-extra", "extra-scope", "extra-limit", "points", "self-lost"),
)
GENERAL = "general"  # the id of the entry for a Hat with no table or drawing of its own
_CLASSICS = (
    *("cowboy-hat", "spaceman-helmet", "vampire-fangs-and-cape"),
    *("ninja-mask", "winged-helmet", "superhero-mask-and-cape"),
)


@dataclass(frozen=True)
class Ruleset:
    """The house rules, the Hats and the Extras that a campaign plays with."""

    rules: HouseRules
    bundled_hats: tuple[HatKind, ...]  # with the campaign's changes to them
    own_hats: tuple[HatKind, ...]
    general: HatKind
    by_name: Mapping[str, HatKind]  # by match key, aliases included
    by_unaccented_name: Mapping[str, HatKind]  # for a name that matches none exactly
    extras: Mapping[str, Extra]  # by match key
    hat_ids: Mapping[str, str]  # of the bundled Hats, by match key
    homebrew_hats: frozenset[str]  # the match keys of those that the campaign added or changed
    homebrew_extras: frozenset[str]
    bundled_extras: frozenset[str]  # their match keys, changed or not

    @property
    def hats(self) -> tuple[HatKind, ...]:
        """Every Hat in the catalogue, bar the general one."""
        return self.bundled_hats + self.own_hats

    @property
    def classics(self) -> tuple[HatKind, ...]:
        """The Hats for which the book has sample Drawbacks."""
        return tuple(hat for hat in self.bundled_hats if self.id_of(hat) in _CLASSICS)

    def id_of(self, kind: HatKind | None) -> str:
        """Return a bundled Hat's id, or GENERAL for any other."""
        return self.hat_ids.get(match_key(kind.name), GENERAL) if kind else GENERAL

    @property
    def extras_on_sale(self) -> tuple[Extra, ...]:
        """The Extras that can be bought: none, if the campaign plays without them."""
        return tuple(self.extras.values()) if self.rules.extras else ()

    @property
    def added_extras(self) -> list[Extra]:
        """Those on sale that the book doesn't have."""
        return [e for e in self.extras_on_sale if match_key(e.name) not in self.bundled_extras]

    def kind(self, name: str) -> HatKind | None:
        """Return the catalogue's Hat with this name or alias, if there is one."""
        key = match_key(name)
        return self.by_name.get(key) or self.by_unaccented_name.get(without_accents(key))

    def is_homebrew(self, entry: HatKind | Extra) -> bool:
        """Return whether the campaign added this entry, or changed the bundled one."""
        keys = self.homebrew_extras if isinstance(entry, Extra) else self.homebrew_hats
        return match_key(entry.name) in keys

    def drawback_kind(self, kind: HatKind | None) -> HatKind:
        """Return the entry whose Drawback table a Hat uses."""
        return kind if kind and kind.drawbacks else self.general

    def art_for(self, kind: HatKind | None) -> str:
        """Return the asset name of a Hat's drawing."""
        return (kind and kind.art) or self.general.art


def make_ruleset(source: RulesSource) -> tuple[Ruleset, list[Problem]]:
    """Return a campaign's ruleset, and the problems in its house rules and catalogues."""
    rules = source.house_rules(HouseRules)
    hats, extras = source.entries(HATS), source.entries(EXTRAS)
    bundled = {match_key(hat.name): hat for hat in hats.bundled.values()}
    merged = bundled | {match_key(hat.name): hat for hat in hats.own}
    by_name = {
        match_key(a): merged[key] for key, hat in bundled.items() for a in hat.aliases
    } | merged
    problems = list(_pool_problems(rules))
    claimed = {match_key(hat.name): hat for hat in hats.own}
    for index, hat in enumerate(hats.own):
        original = bundled.get(match_key(hat.name))
        # An inherited alias stays a bundled one, which gives way to the campaign's.
        for number, alias in enumerate(
            () if original and original.aliases == hat.aliases else hat.aliases
        ):
            if (other := claimed.setdefault(match_key(alias), hat)) is not hat:
                message = f"{quoted(alias)} already means {quoted(other.name)}; keep one"
                problems.append(
                    Problem("duplicate-name", message, ("hats", index, "aliases", number))
                )
    general = merged.pop(match_key(hats.bundled[GENERAL].name))
    by_name |= claimed
    ruleset = Ruleset(
        rules,
        tuple(hat for key, hat in merged.items() if key in bundled),
        tuple(hat for key, hat in merged.items() if key not in bundled),
        general,
        by_name,
        {without_accents(key): hat for key, hat in by_name.items()},
        {match_key(extra.name): extra for extra in (*extras.bundled.values(), *extras.own)},
        {match_key(hat.name): id_ for id_, hat in hats.bundled.items()},
        frozenset(match_key(hat.name) for hat in hats.own),
        frozenset(match_key(extra.name) for extra in extras.own),
        frozenset(match_key(extra.name) for extra in extras.bundled.values()),
    )
    return ruleset, problems


def _pool_problems(rules: HouseRules) -> Iterator[Problem]:
    least, most = rules.starting_hats, rules.starting_hats * rules.max_starting_rank
    if not least <= rules.pool <= most:
        message = (
            f"a pool of {rules.pool} can't be spread over {counted(least, 'Hat')} of Rank 1 to "
            f"{rules.max_starting_rank}; use a pool from {least} to {most}, or change "
            "`starting_hats` or `max_starting_rank`"
        )
        yield Problem("house-rules", message, ("campaign", "rules", "pool"))
