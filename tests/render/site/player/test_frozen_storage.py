"""What the first release's pages kept on a phone must be there when the site is published again."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from helpers import ROOT
from player_helpers import PHONE, link_of, payload_of, tonight

pytestmark = pytest.mark.xdist_group("changes")

SAVED = ROOT / "tests/frozen/saved-by-hatrack"


@pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])
def test_a_phone_keeps_its_draft_and_its_changes(visit, own_site, hatrack, tmp_path, game):
    shutil.copytree(SAVED / game / "campaign", tmp_path, dirs_exist_ok=True)
    phone, site = json.loads((SAVED / game / "phone.json").read_bytes()), own_site()
    page = visit(site / "index.html", **PHONE)
    folder = site.as_uri().removeprefix("file://")
    storage = {key.replace("SITE", folder): text for key, text in phone["storage"].items()}
    page.evaluate("(storage) => { Object.assign(localStorage, storage) }", storage)

    page.goto((site / "make.html").as_uri())
    drafted = payload_of((SAVED / game / "builder-link.txt").read_text().strip())["character"]
    assert drafted.items() <= payload_of(link_of(page))["character"].items()

    page.goto((site / "characters/zoe-quill.html").as_uri())
    assert tonight(page) == phone["tonight"]
    assert page.locator(".stats output, [data-text=xp]").all_inner_texts() == phone["numbers"]

    # The player sent the link before the site changed, and sends the same news again after it.
    logs = []
    for link in (SAVED / game / "report-link.txt", link_of(page)):
        assert hatrack("import", link, "--yes").exit_code == 0
        logs.append((tmp_path / "characters/zoe-quill.yaml").read_bytes())
    assert logs[0] == logs[1]
    own_site()
    page.reload()
    expect(page.locator(".tonight li")).to_have_count(0)
