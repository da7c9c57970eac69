import http.client
import io
import os
import re
import socket
import subprocess

import pypdf
import pytest
from playwright.sync_api import expect

from helpers import COMMAND, NEWCOMER, run

pytestmark = pytest.mark.xdist_group("serve")


@pytest.fixture
def port(write, tmp_path):
    """Serves a campaign, and sees that nothing is left behind."""
    write("game/characters/nell.yaml", NEWCOMER)
    (temporary := tmp_path / "temporary").mkdir()
    command, environment = (
        [*COMMAND, "serve", "game", "--port", "0"],
        os.environ | {"TMPDIR": str(temporary)},
    )
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        yield int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])
        process.terminate()
    assert (process.returncode, list(temporary.iterdir()), (tmp_path / "game/output").exists()) == (
        0,
        [],
        False,
    )


def get(port, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("GET", path, headers=headers)
    reply = connection.getresponse()
    return reply.status, reply.read()


def test_the_browser_follows_every_kind_of_file_through_an_error_and_back(port, browser, write):
    page = browser.new_page()
    page.goto(f"http://127.0.0.1:{port}/")
    page.get_by_role("link", name="Open the site").click()
    write("game/pages/new.md", "# Fresh Page")
    expect(page.get_by_role("main").get_by_text("Fresh Page")).to_be_visible()
    page.goto(f"http://127.0.0.1:{port}/print/sheets/nell.html")
    write("game/hats.yaml", "- {name: Fez, powers: Saved just now}")
    expect(page.get_by_text("Saved just now")).to_be_visible()
    write("game/characters/nell.yaml", NEWCOMER + "concpet: x")
    expect(page.get_by_text("characters/nell.yaml:9:1: error")).to_be_visible()
    write("game/characters/nell.yaml", NEWCOMER + "concept: Mended")
    expect(page.get_by_text("Mended")).to_be_visible()
    write("game/style.css", "h1 { color: rgb(1, 2, 3) }")
    expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
    page.close()


def test_it_makes_a_pdf_when_asked_and_serves_nothing_else(port, write, tmp_path):
    status, pdf = get(port, "/print/sheets/nell.pdf")
    assert (status, "Nell" in pypdf.PdfReader(io.BytesIO(pdf)).pages[0].extract_text()) == (
        200,
        True,
    )
    outside = write("outside.txt", "private")
    for path in (
        "/../../outside.txt",
        "/%2e%2e/%2e%2e/outside.txt",
        f"/{outside}",
        "/characters/nell.yaml",
        "/steps/",
    ):
        assert get(port, path)[0] == 404, path
    assert get(port, "/print/gm.html", Host="elsewhere.example")[0] == 403


def test_a_port_in_use_is_explained(write):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--port", taken.getsockname()[1])
    assert (result.returncode, "is in use; choose another with --port" in result.stderr) == (
        1,
        True,
    )
