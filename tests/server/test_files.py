import codecs
import re
import sys
from pathlib import Path
from urllib.parse import unquote

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from hatrack import api
from helpers import NEWCOMER, tree
from server_pages import parsed, submit, words

NELL = "/files/characters/nell.yaml"


def editor(client, address):
    return parsed(client.get(address)).css_first(".editor textarea").text()


def edited(client, address, old, new):
    page = client.get(address)
    return submit(client, page, "editor", text=editor(client, address).replace(old, new))


def test_it_lists_only_the_files_that_are_read(client, write):
    listed = ["campaign.yaml", "style.css", "characters/nell.yaml", "pages/Lore/50% #1?.md"]
    listed = [name.replace("?", "" if sys.platform == "win32" else "?") for name in listed]
    others = ["output/x.md", ".hatrack/x.yaml", "notes.yaml", "pages/.obsidian/x.md", "pages/x.js"]
    for name in {*listed, *others} - {"characters/nell.yaml"}:
        write(f"game/{name}", "")
    links = [link.attrs["href"] for link in parsed(client.get("/files")).css(".files a")]
    assert [unquote(link) for link in links] == [f"/files/{name}" for name in listed]
    undone = submit(client, edited(client, links[-1], "", "Words"), "undo")
    assert parsed(undone).css_first("h1").text() == listed[-1]


@pytest.mark.parametrize(
    ("mark", "encoding", "text"),
    [
        (b"", "utf-8", "\n# Café </textarea> &amp;\n\nOld\n"),
        (codecs.BOM_UTF8, "utf-8", "# Café\r\n\r\nOld"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "# Café\r\n\r\nOld\r\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "# Café\r\rOld\r"),
        (b"", "utf-8", "# Café\n\r\nOld\r\nMixed\r\nends\n"),
    ],
)
def test_a_save_changes_only_what_was_typed_and_can_be_undone(client, write, mark, encoding, text):
    path = write("game/pages/a.md", mark + text.encode(encoding))
    before = tree("game")
    assert "Nothing had changed" in words(edited(client, "/files/pages/a.md", "", ""))
    saved = edited(client, "/files/pages/a.md", "Old", "New\nline")
    end = re.search("Old(\r\n|\r|\n)?", text)[1] or "\r\n"
    assert path.read_bytes() == mark + text.replace("Old", f"New{end}line").encode(encoding)
    submit(client, saved, "undo")
    assert tree("game") == before


def test_a_save_with_errors_is_kept_and_every_page_leads_to_their_line(client, hatrack):
    saved = edited(client, NELL, "name: Nell", "name: Nell\nconcpet: <b>x</b>")
    assert "concpet" in Path("game/characters/nell.yaml").read_text()
    assert "Error at line 2" in words(saved)
    assert "concept" in parsed(saved).css_first("#line-2").attrs["data-problem"]
    for address in ("/", "/print/", "/files", "/print/gm.html"):
        link = parsed(client.get(address)).css_first(".problem a")
        assert link.attrs["href"] == f"{NELL}#line-2"
    assert hatrack("log", "game", "--undo").exit_code == 0
    assert "has no problems" in words(client.get(NELL))


def test_settings_that_hide_the_game_can_be_put_right(client, write):
    write("game/campaign.yaml", "game: [chess")
    assert "Add foes.yaml" in words(client.get("/files"))
    assert "no problems" in words(edited(client, "/files/campaign.yaml", "game: [", "title: "))


@pytest.mark.parametrize("theirs", [NEWCOMER + "concept: Theirs\n", None])
def test_a_file_that_changed_meanwhile_is_left_and_what_was_typed_stays(client, write, theirs):
    page = client.get(NELL)
    path = write("game/characters/nell.yaml", theirs or "")
    if theirs is None:
        path.unlink()
    before = tree("game")
    refused = submit(client, page, "editor", text="name: Mine")
    assert refused.status_code == 422
    assert ("changed on the disk" if theirs else "no such file") in words(refused)
    assert parsed(refused).css_first("#kept").text() == "name: Mine"
    assert tree("game") == before
    if theirs:
        assert parsed(refused).css_first(".editor textarea").text() == theirs


def test_text_that_cannot_be_read_is_never_saved_over_unseen(client, write):
    path = write("game/pages/a.md", "# Café\n\nOld\0".encode("cp1252"))
    refused = edited(client, "/files/pages/a.md", "Old�", "New")
    assert "Line 1 still has a �" in words(refused)
    assert parsed(refused).css_first(".editor textarea").text() == "# Caf�\n\nNew"
    submit(client, refused, "editor", text="# Café\n\nNew")
    assert path.read_bytes() == "# Café\n\nNew".encode()
    assert "over the limit" in words(edited(client, "/files/pages/a.md", "New", "x" * 2**20))


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs an administrator")
def test_no_name_leads_to_a_file_that_is_not_the_campaigns_own(client, write, tmp_path):
    inside = ["output/a.md", ".hatrack/a.yaml", "run.py", "pages/a.html", "characters/x/a.yaml"]
    for name in ("outside/a.md", "outside/a.yaml", *(f"game/{name}" for name in inside)):
        write(name, "private")
    Path("game/pages/link.md").symlink_to(tmp_path / "outside/a.md")
    Path("game/pages/built.md").symlink_to("../output/a.md")
    Path("game/pages/folder").symlink_to(tmp_path / "outside")
    Path("game/adventures").symlink_to(tmp_path / "outside")
    names = ["pages/link.md", "pages/built.md", "pages/folder/a.md", "adventures/a.yaml", *inside]
    names += ["../outside/a.md", "pages/../../outside/a.md", r"pages\..\..\outside\a.md"]
    names += ["pages/../run.py", r"C:\outside\a.md", "pages/new.md", "pages/\0.md"]
    before = tree(tmp_path)
    version = api.read_file(Path("game"), "characters/nell.yaml").value.version
    assert api.read_file(Path("game"), str(tmp_path / "outside/a.md")).value is None
    for name in names:
        assert api.read_file(Path("game"), name).value is None, name
        page = client.get(NELL)
        sent = submit(client, page, "editor", action=f"/files/{name}", version=version)
        assert "no such file" in words(sent), name
    for kind in ("adventure", "../outside/b.yaml"):
        assert submit(client, client.get("/files"), "new", kind=kind, title="B").status_code == 422
    assert tree(tmp_path) == before


@pytest.mark.parametrize("game", api.GAMES)
def test_every_kind_of_file_can_be_added_and_starts_sound(client, write, game):
    write("game/characters/nell.yaml", "").unlink()
    write("game/campaign.yaml", f"game: {game}")
    title = "../Con: <b> *1* #2"
    for kind in (
        "page",
        "private-page",
        "character",
        "adventure",
        *api.addable_files(Path("game")),
    ):
        added = submit(client, client.get("/files"), "new", kind=kind, title=title)
        assert "Added" in words(added)
        if kind.endswith(".yaml"):
            text = parsed(added).css_first(".editor textarea").text().partition("\n")[2]
            submit(client, added, "editor", text=re.sub("(?m)^#", "", text))
    checked = api.check(Path("game"))
    assert not checked.diagnostics
    private, public = sorted(checked.value.pages, key=lambda page: bool(page.sections))
    assert (public.title, private.sections, len(private.gm_sections)) == (title, (), 1)
    assert checked.value.party[0].character.name == title
    assert len(checked.value.foes) == 1
    assert "Type a name" in words(submit(client, client.get("/files"), "new", title=" "))


def test_a_click_on_a_problem_puts_the_caret_in_its_line_wherever_that_has_moved(
    address, page, write
):
    write("game/characters/nell.yaml", f"# {'long words ' * 40}\n{NEWCOMER}concpet: x\n")
    page.goto(address)
    page.get_by_role("link", name="nell.yaml, line 10").click()
    text = page.get_by_label("The file’s text")
    expect(text).to_be_focused()
    assert Axe().run(page).violations_count == 0
    page.keyboard.press("Control+Home")
    page.keyboard.type("# one\n# two\n")
    page.get_by_role("link", name="Error at line 10").click()
    expect(page.locator("#at-line")).to_contain_text("Line 12:")
    page.keyboard.type("#")
    expect(page.locator("[data-problem]")).to_have_text("#concpet: x")
    page.keyboard.press("Control+s")
    expect(page.get_by_text("This file has no problems")).to_be_visible()


def test_undoing_a_new_file_leads_to_the_list(client):
    added = submit(client, client.get("/files"), "new", kind="character", title="Zed")
    undone = submit(client, added, "undo")
    assert (undone.status_code, undone.request.path) == (200, "/files")
