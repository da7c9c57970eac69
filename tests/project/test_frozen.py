"""Campaigns saved in format 1 must open, whole, in every later release. Never edit them."""

import json

import pytest

from hatrack.files.campaign import load_campaign
from helpers import ROOT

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
