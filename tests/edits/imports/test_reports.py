"""News from the play page."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from hatrack import api
from hatrack.cli import main
from hatrack.core.diagnostics import CommandError
from hatrack.model.imports.source import Source
from helpers import ADVENTURER, NEWCOMER
from links import report_link

MARK, HUMS = {"mark": "Fez"}, {"drawback": "Hums: loudly", "hat": "Fez"}
TONIGHT = [(MARK, 1), (MARK, 2), (MARK, 3), (HUMS, 1)]


@pytest.fixture
def nell(write):
    return write("characters/nell.yaml", f"# Sam's\n{NEWCOMER}")


@pytest.mark.parametrize(("answer", "status"), [("n\n", 0), ("", 1), ("y\n", 0)])
def test_entries_are_shown_first_and_written_only_after_a_yes(nell, answer, status):
    before = nell.read_text()
    result = CliRunner().invoke(main, ["import", report_link((MARK, 1))], input=answer)
    assert result.stdout.index("- mark: Fez") < result.stdout.index("Log this?")
    assert result.exit_code == status
    added = "imported:\n  - d32aed542\nlog:\n  - mark: Fez\n"
    assert nell.read_text() == before + added * (answer == "y\n")


def test_nothing_counts_twice_however_it_reached_the_log(nell, hatrack, imported, read):
    hatrack("log", nell, "--mark", "Fez")
    imported(report_link(*TONIGHT[:2]), report_link(*TONIGHT))
    assert read("nell")["log"] == [MARK, MARK, MARK, HUMS]
    hatrack("log", nell, "--lift", HUMS["drawback"], "--hat", "Fez")
    assert "nothing new" in hatrack("import", report_link(*TONIGHT)).stdout


def test_an_import_can_be_undone(nell, hatrack, imported):
    before = nell.read_bytes()
    imported(report_link(*TONIGHT))
    hatrack("log", "--undo")
    assert nell.read_bytes() == before


def test_it_follows_a_renamed_hat_and_says_what_it_leaves_out(nell, hatrack, imported, read):
    hatrack("log", nell, "--rename", "Fez", "--to", "Old Red", "--lose-hat", "Crown")
    changes = (MARK, 1), ({"mark": "Crown"}, 1), ({"mark": "Top Hat"}, 3)
    said = imported(report_link(*changes, campaign="Elsewhere")).stdout
    assert read("nell")["log"][2:] == [{"mark": "Old Red"}]
    assert "(mark: Crown), since they no longer have that Hat" in said
    assert "(mark: Top Hat), since the file no longer has what came before it" in said
    assert 'made for "Elsewhere"' in said


@pytest.mark.parametrize(
    "entry", [{"award": 9}, {"raise": "Fez", "cost": 0}, MARK | {"cost": 0}, {"mark": 3}, {}]
)
def test_a_report_holds_only_what_the_play_page_sends(nell, refused, entry):
    assert "never sends" in refused("gm-only", report_link((entry, 1)))


def test_a_report_finds_its_character_among_the_campaigns_alone(nell, refused, write):
    write("outside.yaml", NEWCOMER.replace("Nell", "Zed"))
    said = refused("unknown-character", report_link((MARK, 1), name="Zed", stem="../outside"))
    assert "not in this campaign" in said


def test_only_what_was_shown_is_written(nell, hatrack):
    sources = [Source.pasted(report_link(*TONIGHT))]
    shown = api.plan_import(Path(), sources).value
    hatrack("log", nell, "--mark", "Fez")
    with pytest.raises(CommandError, match="has changed since this was shown"):
        api.apply_import(Path(), sources, shown)
    assert nell.read_text().count("mark:") == 1


def test_an_adventurers_xp_and_debts_are_logged_less_what_the_gm_logged(
    write, hatrack, imported, refused, read
):
    def link(*changes):
        return report_link(*changes, name="Wren", stem="wren", game="hat-bowler")

    hatrack("log", write("characters/wren.yaml", ADVENTURER), "--award", 1)
    debt, pay = {"debt": "Owes a name", "rating": 2}, {"pay": "Owes a name"}
    imported(link(({"award": 3}, 3), ({"spend": 1}, 1), (debt, 1), (pay, 1)))
    assert read("wren")["log"] == [{"award": 1}, {"award": 2}, {"spend": 1}, debt, pay]
    assert "can't be logged for" in refused("xp", link(({"spend": 50}, 51)))


@pytest.mark.parametrize("earned", [2, 3])
def test_what_the_log_accounts_for_comes_with_its_command(write, hatrack, earned):
    hatrack("log", write("characters/wren.yaml", ADVENTURER), "--award", 2)
    link = report_link(({"award": earned}, earned), name="Wren", stem="wren", game="hat-bowler")
    assert "`hatrack log Wren --award 2`" in hatrack("import", link, "--yes").stdout
