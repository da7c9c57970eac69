"""PDFs from a browser, for machines without Pango."""

import os
import re
import subprocess
import sys
import time
from collections import Counter

import pdfplumber
import pytest

from hatrack.render.pdf import engines, pango
from hatrack.render.pdf.browser import devtools
from hatrack.render.pdf.browser.finding import find_browsers
from helpers import MM, NEWCOMER, dumped, hats, numbered_words, pages, text

pytestmark = pytest.mark.xdist_group("browser printer")
posix = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browser is a shell script")


def words(page):
    return Counter(re.findall(r"[^\W\d_]{4,}", page.casefold()))


@pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])
def test_the_example_packet_has_the_same_pages_and_loses_no_word(built, game):
    folder = built(game, "--engine", "browser", "--only", "packet")
    ours, theirs = (pages(each / "print/packet.pdf") for each in (built(game), folder))
    assert len(ours) == len(theirs)
    for one, other in zip(ours, theirs, strict=True):
        assert (words(one) & words(other)).total() >= 0.7 * words(one).total()
    assert words(" ".join(ours)).keys() - words(" ".join(theirs)).keys() == set()


def test_cards_keep_their_size_and_page_references_are_right(write, build):
    write("campaign.yaml", "game: hat-bowler\ntitle: 'A \"title\"; } \\'")
    folder = build("cards,rulebook", "--engine", "browser")
    with pdfplumber.open(folder / "cards.pdf") as pdf:
        frames = [(box["width"] / MM, box["height"] / MM) for box in pdf.pages[0].rects]
    assert any(abs(width - 63) < 0.3 and abs(height - 88) < 0.3 for width, height in frames)
    rulebook = pages(folder / "rulebook.pdf")
    for title in ("Lexicon", "Credits", "The Odds"):
        number = int(re.search(rf"{title} (\d+)", rulebook[1])[1])
        assert title in rulebook[number - 1] and 'A "title"; } \\' in rulebook[number - 1]
    with pdfplumber.open(folder / "rulebook.pdf") as pdf:
        footer = [char for char in pdf.pages[3].chars if char["top"] > pdf.pages[3].height - 45]
    assert footer and all("Alegreya" in char["fontname"] for char in footer)


@posix
def test_without_pango_one_browser_prints_every_word_and_says_so_once(
    write, hatrack, tmp_path, monkeypatch
):
    script = write(
        "browser", f'#!/bin/sh\necho "$@" >> {tmp_path}/starts\nexec {find_browsers()[0]} "$@"'
    )
    script.chmod(0o755)
    monkeypatch.setenv("HATRACK_BROWSER", str(script))
    monkeypatch.setattr(engines, "_weasyprint_loads", lambda: False)
    many = [
        hat | {"drawbacks": [numbered_words(9, f"h{n}d")] * 6}
        for n, hat in enumerate(hats(*[1] * 9))
    ]
    write("game/characters/a.yaml", dumped({"name": "Ann Long", "earned": 99, "hats": many}))
    write("game/characters/b.yaml", NEWCOMER)
    result = hatrack("build", "game", "--only", "sheets", "--strict", "--fillable")
    assert (result.exit_code, result.stderr.count("\n"), "fillable forms" in result.stderr) == (
        0,
        1,
        True,
    )
    (flags,) = (tmp_path / "starts").read_text().splitlines()
    profile = re.search(r"--user-data-dir=(\S+)", flags)[1]
    assert ("MAP * ~NOTFOUND" in flags, os.path.lexists(profile), running(profile)) == (
        True,
        False,
        [],
    )
    sheet = tmp_path / "game/output/print/sheets/a.pdf"
    assert len(re.findall(r"h\dd\dx", text(sheet))) == 9 * 6 * 9
    assert all("Ann Long" in page for page in pages(sheet))


def running(words):
    """The processes with these words in their command, once the dying have had time to go."""
    for _ in range(100):
        found = subprocess.run(
            ["pgrep", "-f", words], capture_output=True, text=True
        ).stdout.split()
        if not found:
            break
        time.sleep(0.05)
    return found


@posix
@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("exit 1", "stopped unexpectedly"),
        ("trap '' TERM; sleep $NAP & sleep $NAP", "gave no answer"),
    ],
)
def test_a_browser_that_dies_or_hangs_is_reported_and_ended(
    write, hatrack, tmp_path, monkeypatch, script, said
):
    write("browser", f"#!/bin/sh\n{script}").chmod(0o755)
    monkeypatch.setenv("HATRACK_BROWSER", str(tmp_path / "browser"))
    monkeypatch.setenv("NAP", nap := f"600.{os.getpid()}")
    monkeypatch.setattr(devtools, "PATIENCE", 0.5 if "sleep" in script else 30)
    result = hatrack("build", "--only", "blank", "--engine", "browser")
    assert (result.exit_code, said in result.stderr, running(f"sleep {nap}")) == (1, True, [])
    assert not (tmp_path / "output").exists()


@pytest.mark.parametrize(
    ("system", "machine", "tool", "advice"),
    [
        ("darwin", "arm64", "", "/opt/homebrew/bin/brew install pango"),
        ("darwin", "x86_64", "", "/usr/local/bin/brew install pango"),
        ("linux", "x86_64", "dnf", "sudo dnf install pango"),
        ("linux", "x86_64", "pacman", "sudo pacman -S pango"),
        ("linux", "x86_64", "apt-get", "sudo apt install libpango-1.0-0"),
    ],
)
def test_the_advice_on_pango_fits_the_machine(monkeypatch, system, machine, tool, advice):
    monkeypatch.setattr(pango.sys, "platform", system)
    monkeypatch.setattr(pango.platform, "machine", lambda: machine)
    monkeypatch.setattr(pango.shutil, "which", lambda name: name == tool)
    assert advice in pango.how_to_install()


@posix
def test_pythons_search_on_a_mac_reaches_homebrews_folder(write, tmp_path, monkeypatch):
    from ctypes.macholib.dyld import dyld_find

    library = write("homebrew/libpango-1.0.dylib", "")
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "")
    monkeypatch.setattr(pango.sys, "platform", "darwin")
    monkeypatch.setattr(pango, "_MAC_FOLDERS", (str(library.parent),))
    pango.look_in_homebrew()
    assert dyld_find(library.name) == str(library)
