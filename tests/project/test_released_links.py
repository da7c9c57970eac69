"""A campaign's links into the released rules keep leading somewhere."""

import json
from pathlib import Path

import pytest

RELEASED = json.loads(Path(__file__).with_name("released_anchors.json").read_bytes())


@pytest.mark.parametrize("game", RELEASED)
def test_every_released_page_and_heading_can_still_be_linked_to(write, hatrack, game):
    pages = RELEASED[game].items()
    links = (f"[a](../{page}#{anchor})" for page, anchors in pages for anchor in anchors.split())
    write("campaign.yaml", f"game: {game}")
    write("pages/links.md", "\n\n".join(["# Links", *links]))
    assert hatrack("check").stderr == ""
