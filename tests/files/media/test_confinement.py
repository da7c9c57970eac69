"""A stranger's campaign can't read outside its folder, reach a network or run a script."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from PIL import Image

from hatrack.build.manifest import digest
from helpers import NEWCOMER, codes, text, tree

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99"><text y="9">OUTSIDE</text></svg>'


@pytest.fixture
def server():
    """Our own, on loopback. It keeps a list of what is asked of it."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as listener:
        threading.Thread(target=listener.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{listener.server_port}", asked
        listener.shutdown()


@pytest.mark.parametrize(
    ("file", "template"),
    [
        ("characters/a.yaml", NEWCOMER + "portrait: '{}'"),
        ("hats.yaml", "- name: Lid\n  art: '{}'"),
        ("pages/a.md", "![x]({})"),
        ("style.css", "body {{ background: url('{}') }}"),
    ],
)
def test_no_picture_comes_from_outside(write, hatrack, tmp_path, server, file, template):
    outside = write("outside.svg", SVG)
    link = tmp_path / "game" / file
    link.parent.mkdir(parents=True, exist_ok=True)
    link.with_name("link.svg").symlink_to(outside)
    up = "../" * (file.count("/") + 1)
    for address in (
        f"{up}outside.svg",
        outside,
        outside.as_uri(),
        "link.svg",
        f"{server[0]}/a.svg",
    ):
        write(f"game/{file}", template.format(address))
        assert codes(hatrack("build", "game")) == ["outside-campaign"], address
    assert server[1] == []


@pytest.mark.parametrize(
    "name", ["characters/a.yaml", "characters", "pages/a.md", "style.css", "campaign.yaml"]
)
def test_no_link_is_followed_out(write, hatrack, tmp_path, name):
    outside = write("outside/a.yaml", NEWCOMER)
    link = tmp_path / "game" / name
    link.parent.mkdir(parents=True, exist_ok=True)
    link.symlink_to(outside if "." in name else outside.parent)
    assert codes(hatrack("check", "game")) == ["outside-campaign"]


def test_an_svg_loses_its_scripts_and_references(write, hatrack, tmp_path, server):
    outside = write("outside.svg", SVG)
    write("game/characters/a.yaml", NEWCOMER + "portrait: a.svg")
    write(
        "game/characters/a.svg",
        f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99" onload="evil()">
        <script>evil()</script><style>@import "{server[0]}/evil.css";</style>
        <image href="{outside.as_uri()}" width="99" height="99"/>
        <use href="{server[0]}/evil.svg#a"/>
        <foreignObject><p>evil</p></foreignObject><a href="javascript:evil()"><circle r="9"/></a>
        </svg>""",
    )
    result = hatrack("build", "game", "--only", "sheets", "--jobs", 1)
    assert (result.exit_code, codes(result), server[1]) == (0, ["picture-cleaned"], [])
    (cleaned,) = (tmp_path / "game/output/print/assets/own").iterdir()
    assert "circle" in cleaned.read_text()
    assert "evil" not in cleaned.read_text()
    assert "OUTSIDE" not in text(tmp_path / "game/output/print/sheets/a.pdf")


def test_a_photo_is_published_without_its_camera_record(write, hatrack, tmp_path):
    write("characters/a.yaml", NEWCOMER + "portrait: A.JPG")
    exif = Image.Exif()
    exif[0x010E], exif[0x0112] = "12 Secret Street", 6  # a description, and "turned a quarter"
    Image.new("RGB", (40, 20)).save(tmp_path / "characters/a.jpg", exif=exif)
    assert hatrack("build", "--only", "sheets", "--format", "html").exit_code == 0
    (photo,) = (tmp_path / "output/print/assets/own").iterdir()
    assert (Image.open(photo).size, b"Secret" in photo.read_bytes()) == ((20, 40), False)


def test_a_strangers_output_folder_cannot_aim_a_build_elsewhere(write, hatrack, tmp_path):
    write("mine/keep.txt", "mine")
    files = {
        path: [digest(b"mine")]
        for path in ("../../mine/keep.txt", "site/../../../mine/keep.txt", "print/keep.txt")
    }
    write("game/output/.hatrack/manifest.json", json.dumps({"files": files}))
    (tmp_path / "game/output/print").symlink_to(tmp_path / "mine")
    assert codes(hatrack("build", "game", "--format", "html", "--jobs", 1)) == ["kept"]
    assert tree(tmp_path / "mine") == {"keep.txt": b"mine"}
