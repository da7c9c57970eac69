"""Reading Adventurers, and news of them, from links and forms."""

from hatrack.games.hat_bowler.imports import blank, submissions
from hatrack.games.hat_bowler.imports.newcomer import check_newcomer
from hatrack.games.hat_bowler.log_schema import LogEntry
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import Sheet
from hatrack.games.hat_bowler.schema import TYPES, Adventurer
from hatrack.model.imports.importer import SHARED_PLAYER_KEYS, Importer

IMPORTER: Importer[Adventurer, Ruleset, Sheet] = Importer(
    blank_field=blank.OWN_FIELD,
    sheet_field="score-1",
    entry_model=LogEntry,
    player_keys={
        "": SHARED_PLAYER_KEYS | {"story", "scores", "traits"},
        "traits": frozenset({*TYPES, "text", "modifier", "adjectives", "clauses", "rule", "usurp"}),
        "clauses": frozenset({"when", "earn"}),
    },
    read_blank=blank.read_blank,
    snapshot=submissions.snapshot,
    infer_snapshot=submissions.infer_snapshot,
    read_sheet=submissions.read_sheet,
    read_report=submissions.read_report,
    check_newcomer=check_newcomer,
)
