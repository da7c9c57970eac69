import io
import re
import shutil
import socket
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pypdf
import pytest
from playwright.sync_api import expect

from hatrack import api
from hatrack.core.diagnostics import CommandError
from hatrack.server import local_port
from helpers import NEWCOMER, tree
from links import character_link

pytestmark = pytest.mark.xdist_group("serve")
expect.set_options(timeout=20_000)


def title(pdf):
    return pypdf.PdfReader(io.BytesIO(pdf)).metadata.title


def test_the_browser_follows_saves_through_an_error_and_says_when_the_server_has_gone(
    command, page, write
):
    page.set_viewport_size({"width": 1280, "height": 300})
    page.goto(command.address)
    page.get_by_role("link", name="Open the site").click()
    write("game/pages/new.md", "# Fresh Page")
    expect(page.get_by_role("main").get_by_text("Fresh Page")).to_be_visible()
    page.get_by_role("link", name="Back to the Overview").click()
    page.get_by_role("link", name="Print and publish").first.click()
    page.get_by_role("link", name="Nell, HTML").click()
    write("game/hats.yaml", "- {name: Fez, powers: Saved just now}")
    expect(page.get_by_text("Saved just now")).to_be_visible()
    page.wait_for_load_state()
    page.evaluate("document.fonts.ready.then(() => scrollTo(0, 500))")
    write("game/characters/nell.yaml", NEWCOMER + "concpet: x")
    expect(page.get_by_text("characters/nell.yaml, line 9")).to_be_visible()
    write("game/characters/nell.yaml", NEWCOMER + "concept: Put right")
    expect(page.get_by_text("Put right")).to_be_visible()
    page.wait_for_function("scrollY === 500")
    write("game/style.css", "h1 { color: rgb(1, 2, 3) }")
    expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
    command.process.terminate()
    expect(page.get_by_role("alert")).to_contain_text("Hatrack has stopped")
    assert command.process.stderr.read().count("nell.yaml:9:1: error") == 1


def test_a_page_comes_back_where_it_was(address, page, write):
    long = write("game/pages/long.md", text := "# Long\n\n" + "Words.\n\n" * 200)
    page.goto(f"{address}/site/pages/long.html")

    def follow():
        urlopen(address)
        version = urlopen(f"{address}/.version").read().decode()
        expect(page.locator("#-preview")).to_have_attribute("data-version", version)

    for top, spoil, reload in [
        (3000, lambda: write("game/campaign.yaml", "titel: x"), follow),
        (3100, lambda: write("game/campaign.yaml", "titel: x"), page.reload),
        (3200, long.unlink, follow),
    ]:
        page.evaluate("top => document.fonts.ready.then(() => scrollTo(0, top))", top)
        spoil()
        reload()
        expect(page.locator(".problem")).to_be_visible()
        write("game/campaign.yaml", "title: Put right")
        long.write_text(text)
        follow()
        page.wait_for_function("top => scrollY === top", arg=top)


def test_a_save_keeps_what_was_chosen_and_pasted_even_over_an_error(address, page, write):
    page.set_viewport_size({"width": 1280, "height": 500})
    page.goto(f"{address}/party")
    page.get_by_label("Or choose").set_input_files(write("chat.txt", character_link()))
    page.get_by_label("Paste a link").fill(pasted := character_link(name="Zoe"))
    page.evaluate("document.fonts.ready.then(() => scrollTo(0, 300))")
    for saved, heading in [("titel: x", "Something needs fixing"), ("title: Mended", "Party")]:
        write("game/campaign.yaml", saved)
        urlopen(address)
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    expect(page.get_by_label("Paste a link")).to_have_value(pasted)
    page.wait_for_function("scrollY === 300")
    page.get_by_role("button", name="Show what this will do").click()
    expect(page.get_by_role("heading", level=2)).to_have_text(["Odile", "Zoe"])


def test_a_form_that_is_sent_in_chunks_has_the_same_limit(address, monkeypatch):
    monkeypatch.setattr("hatrack.server.app.MOST_REQUEST_BYTES", 2000)
    party = urlopen(f"{address}/party").read().decode()
    token = re.search(r'name="token" value="([^"]+)"', party)[1]

    def send(padding):
        chunks = [f"token={token}&add=&link={character_link()}".encode(), b"+" * padding]
        return urlopen(Request(f"{address}/import", chunks, {"Origin": address}))

    before = tree("game")
    with pytest.raises(HTTPError, match="413"):
        send(2000)
    assert tree("game") == before
    assert "Imported" in send(1).read().decode()


def test_it_carries_on_when_the_folder_that_it_runs_in_is_replaced(command, write):
    shutil.rmtree("game")
    assert "folder is gone" in urlopen(command.address).read().decode()
    write("game/characters/nell.yaml", NEWCOMER.replace("Nell", "Nora"))
    assert "Nora" in urlopen(command.address).read().decode()


def test_a_pdf_has_a_save_made_just_before_it_or_while_it_was_printing(client, write, monkeypatch):
    write("game/characters/nell.yaml", NEWCOMER.replace("Nell", "Nora"))
    assert "Nora" in title(client.get("/print/sheets/nell.pdf").data)
    make_output = api.make_output

    def overtaken(*args):
        monkeypatch.setattr(api, "make_output", make_output)
        write("game/characters/nell.yaml", NEWCOMER.replace("Nell", "Nina"))
        return make_output(*args)

    monkeypatch.setattr(api, "make_output", overtaken)
    assert "Nina" in title(client.get("/print/sheets/nell.pdf").data)


def test_a_reload_does_not_cancel_a_pdf(address, page, write, monkeypatch):
    def slow(*_):
        write("game/campaign.yaml", "title: Saved meanwhile")
        urlopen(address)  # the server now has a new version for the open page
        time.sleep(1.5)
        raise CommandError("The slow answer")  # a page is easier to see than a PDF

    monkeypatch.setattr(api, "make_output", slow)
    page.goto(f"{address}/print/")
    page.get_by_role("link", name="Nell, PDF").click()
    expect(page.get_by_text("The slow answer")).to_be_visible()


def test_a_layout_warning_appears_on_the_open_page_and_can_be_dismissed(address, page, write):
    write("game/style.css", "h6 { aspect-ratio: 1 }")
    page.goto(f"{address}/print/sheets/nell.html")
    warning = page.get_by_text("style.css, line 1")
    expect(warning).to_be_visible()
    page.get_by_role("button", name="Dismiss").click()
    expect(warning).to_be_hidden()
    page.reload()
    expect(warning).to_be_hidden()
    page.get_by_role("link", name="All documents").click()
    expect(warning).to_be_visible()


def test_it_serves_nothing_but_what_a_build_makes_and_only_by_its_own_name(client, write):
    outside = write("outside.txt", "private")
    paths = ["/../outside.txt", "/%2e%2e/outside.txt", f"/{outside}", "/characters/nell.yaml"]
    for path in (*paths, "/steps/", "/.preview/live.html", "/.preview/../../outside.txt"):
        assert client.get(path).status_code == 404, path
    assert client.get("/print/gm.html").status_code == 200
    assert client.get("/print/gm.html", headers={"Host": "elsewhere.example"}).status_code == 403


def test_a_port_in_use_is_explained(address, hatrack):
    result = hatrack("serve", "game", "--port", address.rpartition(":")[2])
    assert result.exit_code == 1
    assert "is in use; choose another with --port" in result.stderr


def test_on_windows_the_port_is_asked_for_exclusively(app, monkeypatch):
    asked = []
    monkeypatch.setattr(local_port, "sys", type("sys", (), {"platform": "win32"}))
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", -5, raising=False)
    monkeypatch.setattr(socket.socket, "setsockopt", lambda _, *option: asked.append(option))
    server = local_port.listen(app, 0)
    server.server_close()
    assert (asked, server.server_address[0]) == ([(socket.SOL_SOCKET, -5, 1)], "127.0.0.1")
