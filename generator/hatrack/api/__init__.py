"""Everything that a user can do, and the only way in for the command line and the server.

No function prints or exits. A use case returns a `Result`: a value and the diagnostics found on
the way, or no value if errors in the user's files stopped it. A failure that belongs to no line of
a file is raised, as a `CommandError` or an `OSError`.

In this package, slow imports stand inside the functions, so each command loads only what it uses.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from hatrack.api.building import (
    build,
    default_output,
    keep_browser,
    keep_workers,
    make_output,
    plan,
    why_no_forms,
)
from hatrack.api.creating import adventure, deal_one_shot, init, one_shot, plots, pregen
from hatrack.api.editing import (
    apply_plan,
    plan_keys,
    plan_new_plot,
    plan_played,
    plan_redeal,
    plan_refit,
    plan_rename,
)
from hatrack.api.evenings import discard, drawing, games, new_folder, offered_plots, warm_up
from hatrack.api.importing import apply_import, plan_import, read_sources
from hatrack.api.logs import (
    awarded_since_session,
    breaking_save,
    log,
    record_session,
    undo_log,
    with_entry_to_undo,
)
from hatrack.api.own_files import add_file, addable_files, name_in, own_files, read_file, save_file
from hatrack.api.pages import add_to_page, fill_template, page_file
from hatrack.api.reading import check, find, load, party_rows
from hatrack.api.reprinting import changed_pages, take_pages
from hatrack.api.result import Result
from hatrack.api.screen import handouts, make_move, roll_foe_dice, screens
from hatrack.api.taking_back import take_back
from hatrack.build.listener import Listener
from hatrack.build.run import BuildRequest, BuildResult
from hatrack.files.reading import campaign_root, campaigns_in, campaigns_inside, has_campaign_files
from hatrack.files.recording import Recording, recording
from hatrack.games import DEFAULT_GAME, GAMES, every_log_verb

# What use cases take and give, from modules that are loaded only when it is asked for.
if TYPE_CHECKING:
    from hatrack.adventures.plots import TONES, Tone
    from hatrack.adventures.screen import Screen
    from hatrack.build.workers import Workers
    from hatrack.edits.adventures import AdventureOptions, ListedPlot
    from hatrack.edits.imports.plan import Imported, ImportPlan
    from hatrack.edits.new_campaign import InitOptions
    from hatrack.edits.one_shot import OneShotOptions
    from hatrack.edits.plan import EditPlan
    from hatrack.edits.pregens import PregenOptions
    from hatrack.edits.session_record import SessionRecord
else:
    _MODULES = {
        "TONES": "adventures.plots",
        "Tone": "adventures.plots",
        "Workers": "build.workers",
        "Screen": "adventures.screen",
        "AdventureOptions": "edits.adventures",
        "ListedPlot": "edits.adventures",
        "EditPlan": "edits.plan",
        "Imported": "edits.imports.plan",
        "ImportPlan": "edits.imports.plan",
        "InitOptions": "edits.new_campaign",
        "OneShotOptions": "edits.one_shot",
        "PregenOptions": "edits.pregens",
        "SessionRecord": "edits.session_record",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(name)
        return getattr(import_module(f"hatrack.{_MODULES[name]}"), name)


__all__ = [
    "DEFAULT_GAME",
    "GAMES",
    "TONES",
    "AdventureOptions",
    "BuildRequest",
    "BuildResult",
    "EditPlan",
    "ImportPlan",
    "Imported",
    "InitOptions",
    "ListedPlot",
    "Listener",
    "OneShotOptions",
    "PregenOptions",
    "Recording",
    "Result",
    "Screen",
    "SessionRecord",
    "Tone",
    "Workers",
    "add_file",
    "add_to_page",
    "addable_files",
    "adventure",
    "apply_import",
    "apply_plan",
    "awarded_since_session",
    "breaking_save",
    "build",
    "campaign_root",
    "campaigns_in",
    "campaigns_inside",
    "changed_pages",
    "check",
    "deal_one_shot",
    "default_output",
    "discard",
    "drawing",
    "every_log_verb",
    "fill_template",
    "find",
    "games",
    "handouts",
    "has_campaign_files",
    "init",
    "keep_browser",
    "keep_workers",
    "load",
    "log",
    "make_move",
    "make_output",
    "name_in",
    "new_folder",
    "offered_plots",
    "one_shot",
    "own_files",
    "page_file",
    "party_rows",
    "plan",
    "plan_import",
    "plan_keys",
    "plan_new_plot",
    "plan_played",
    "plan_redeal",
    "plan_refit",
    "plan_rename",
    "plots",
    "pregen",
    "read_file",
    "read_sources",
    "record_session",
    "recording",
    "roll_foe_dice",
    "save_file",
    "screens",
    "take_back",
    "take_pages",
    "undo_log",
    "warm_up",
    "why_no_forms",
    "with_entry_to_undo",
]
