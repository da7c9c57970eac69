"""A campaign's house rules and catalogues, read as its game asks for them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from hatrack.core.diagnostics import Diagnostic, Problem
from hatrack.files.catalogues import items_of, read_catalogue
from hatrack.files.folder import CampaignFolder
from hatrack.files.media.pictures import Pictures
from hatrack.files.validation import validate_with_fallbacks
from hatrack.files.yaml.reader import YamlFile
from hatrack.model.game import AnyGame, Catalogue, Entries, M


@dataclass
class RulesetReader:
    """The `RulesSource` that reads a campaign's files, and locates what the game finds wrong."""

    game: AnyGame
    settings: YamlFile
    folder: CampaignFolder
    pictures: Pictures
    read_yaml: Callable[[Path | None], YamlFile | None]
    kids: bool
    problems: list[Diagnostic] = field(default_factory=list)
    # The rule codes that a faulty catalogue or house rule may be the real cause of.
    suppressed_codes: set[str] = field(default_factory=set)
    house_rules_faulty: bool = False
    # By stem: the file, and where in it each entry that could be read is.
    _catalogues: dict[str, tuple[YamlFile, list[int]]] = field(default_factory=dict)

    def read(self) -> object:
        """Return the game's ruleset, having noted every problem with it."""
        ruleset, problems = self.game.make_ruleset(self)
        self.problems += map(self._locate, problems)
        return ruleset

    def house_rules(self, model: type[M]) -> M:
        """Return the `rules` of campaign.yaml, or the defaults if they can't be read."""
        typed = self.settings.get("rules") or {}
        rules, problems, suppressed = validate_with_fallbacks(
            model, typed, self.settings, ("rules",)
        )
        self.suppressed_codes |= suppressed
        self.problems += problems if isinstance(typed, dict) else []  # else Settings reports it
        if rules is None:
            self._distrust_house_rules()
        return rules or model()

    def entries(self, catalogue: Catalogue[M]) -> Entries[M]:
        """Return the bundled entries of a catalogue, and the campaign's own."""
        path = self.folder.named(catalogue.stem)
        own = self.read_yaml(path)
        read = read_catalogue(self.game.key, catalogue, own, self.pictures, kids=self.kids)
        self.problems += read.problems
        if own:
            self._catalogues[catalogue.stem] = own, read.indices
        if path and (own is None or len(read.indices) < len(items_of(own))):
            self.suppressed_codes.update(catalogue.suppressed_codes)
        return read.entries

    def _distrust_house_rules(self) -> None:
        """Go on checking the characters, but not by any rule that the house rules decide."""
        self.house_rules_faulty = True
        for fallback in self.game.rules_model.fallbacks.values():
            self.suppressed_codes.update(fallback.suppressed_codes)

    def _locate(self, problem: Problem) -> Diagnostic:
        stem, first, *rest = problem.path
        if isinstance(first, int):
            source, indices = self._catalogues[str(stem)]
            return source.diagnostic(replace(problem, path=(indices[first], *rest)))
        if problem.severity == "error":
            self._distrust_house_rules()
        return self.settings.diagnostic(replace(problem, path=(first, *rest)))
