"""Campaigns saved in format 1 must open, whole, in every later release. Never edit them."""

import json
import re

import pytest

from hatrack.files.campaign import load_campaign
from hatrack.render.html_tree import parse_page
from helpers import ROOT, holds

FROZEN = ROOT / "tests" / "frozen" / "format-1"


@pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])
def test_a_format_1_campaign_opens(hatrack, game):
    campaign, problems = load_campaign(FROZEN / game)
    assert (problems, len(campaign.foes), len(campaign.pages)) == ([], 2, 1)
    expected = json.loads((FROZEN / f"{game}.json").read_text())
    shown = {
        m.stem: json.loads(hatrack("show", m.path, "--json").stdout) for m in campaign.characters
    }
    assert shown == expected


ONE_SHOT = FROZEN.with_name("format-1-one-shot")


@pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])
def test_a_campaign_with_tables_and_adventures_opens(hatrack, game):
    assert load_campaign(ONE_SHOT / game)[1] == []
    shown = json.loads(hatrack("show", ONE_SHOT / game, "--json").stdout)
    assert shown == json.loads((ONE_SHOT / f"{game}.json").read_text())


@pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])
def test_every_text_in_its_adventures_is_printed(hatrack, tmp_path, game):
    flags = "--only", "adventures", "--format", "html", "-o", tmp_path, "--strict"
    assert hatrack("build", ONE_SHOT / game, *flags).exit_code == 0
    for file in (ONE_SHOT / game / "adventures").iterdir():
        page = parse_page((tmp_path / f"print/adventures/{file.stem}.html").read_text()).text()
        sentences = re.findall(r"(?:: |- )([A-Z][^:{},\n]+\.|Long ago)", file.read_text())
        assert sentences
        assert [each for each in sentences if not holds(page, each)] == []


def test_its_settings_and_private_text_keep_their_meaning():
    campaign = load_campaign(ONE_SHOT / "game-of-hats")[0]
    assert [kind.value.id for kind in campaign.packet] == ["adventures", "gm", "sheets", "blank"]
    assert campaign.site_url == "https://example.org/ferry/"
    assert [each.character.table for each in campaign.characters] == ["1", "1", "Window"]
    (page,) = campaign.pages
    public, private = ("".join(s.html for s in part) for part in (page.sections, page.gm_sections))
    assert page.title == "The River"
    assert [public.count(word) for word in ("Nine metres", "SECRET", "HIDDEN")] == [1, 0, 0]
    assert [private.count(word) for word in ("SECRET", "HIDDEN")] == [2, 0]
