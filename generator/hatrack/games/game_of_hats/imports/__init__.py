"""Reading Hatmancers, and news of them, from links and forms."""

from hatrack.games.game_of_hats.imports import blank, drawbacks, snapshots, submissions
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Sheet
from hatrack.games.game_of_hats.schema import Hatmancer, LogEntry
from hatrack.model.imports.importer import SHARED_PLAYER_KEYS, Importer

IMPORTER: Importer[Hatmancer, Ruleset, Sheet] = Importer(
    blank_field=blank.OWN_FIELD,
    sheet_field="hat-1-next-drawback-1",
    entry_model=LogEntry,
    player_keys={
        "": SHARED_PLAYER_KEYS | {"motivation", "hooks", "awesome", "hats"},
        "hats": frozenset({"name", "rank", "kind", "powers", "marks", "drawbacks"}),
    },
    read_blank=blank.read_blank,
    snapshot=snapshots.snapshot,
    infer_snapshot=snapshots.infer_snapshot,
    read_sheet=submissions.read_sheet,
    read_report=submissions.read_report,
    describe_newcomer=drawbacks.of_newcomer,
)
