import json
import textwrap
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hatrack import api
from hatrack.files.imports.links import MOST_LINKS, Link, read_links
from hatrack.model.imports.source import Source
from helpers import NEWCOMER
from links import ADVENTURER, HATMANCER, character_link, link_holding, report_link

LINK = character_link()
START = LINK.index("#hatrack1") + len("#hatrack1")


def found(text):
    return [each.character if isinstance(each, Link) else each.code for each in read_links(text)]


@pytest.mark.parametrize(
    "message",
    [
        f"[19:02] Sam: here she is {LINK} see you at 7",
        f"({LINK}).",
        f"<{LINK}|{LINK[:52]}…>",
        f"[{LINK[:70]}...]({LINK})",
        f"{LINK} and again {LINK}",
        f"posted in #hatrack: {LINK}",
        LINK.upper(),
        "https://mail.example/open?url=" + quote(LINK, safe="") + "&id=7",
        "\r\n> ".join(textwrap.wrap(LINK, 37)),
        "=\n".join(textwrap.wrap(LINK, 75)),
        "\u200b".join(LINK),
        LINK.partition("#")[2],
    ],
    ids=range(12),
)
def test_a_link_is_found_however_it_was_pasted(message):
    assert found(message) == [HATMANCER]


def test_a_link_cut_off_anywhere_says_so():
    for end in range(START, len(LINK)):
        for after in ("", " see you at seven and bring a hat or two"):
            assert found(LINK[:end] + after) == ["cut-off"], end


def test_a_cut_off_link_does_not_hide_the_next():
    other = character_link(name="Ottoline")
    assert found(f"{LINK[:-30]} {other}") == ["cut-off", HATMANCER | {"name": "Ottoline"}]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (LINK.replace("#hatrack1", "#hatrack2"), "format"),
        (character_link(concept="x" * 63_000), "limit"),
        (" ".join([LINK[:60]] * (MOST_LINKS + 1)), "limit"),
        (link_holding(b"[" * 50_000), "not-importable"),
        (link_holding(b'{"game": "\\ud800", "character": {}}'), "not-importable"),
        (link_holding(b'{"game": "game-of-hats"}'), "not-importable"),
        (link_holding(b"\xff"), "not-importable"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_is_named(text, code):
    assert found(text) == [code]


@given(st.integers(0, len(LINK)), st.integers(0, 5), st.text(max_size=5))
def test_a_damaged_link_is_never_misread(at, removed, inserted):
    for each in found(LINK[:at] + inserted + LINK[at + removed :]):
        assert each in (HATMANCER, "cut-off", "format", "limit")


KEYS = st.sampled_from(
    [
        *("name", "hats", "rank", "drawbacks", "traits", "attribute", "modifier", "scores", "log"),
        *("game", "format", "mark", "hat", "drawback", "check", "award", "debt", "pay", "cost"),
    ]
)
WORDS = st.sampled_from(["Fez", "passed", "", "~", "a: b", "../x"]) | st.text(max_size=8)
SCALARS = st.none() | st.booleans() | st.integers(-3, 9) | st.integers() | st.floats() | WORDS
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3)
)


@given(
    st.dictionaries(KEYS | WORDS, VALUES, max_size=2),
    st.dictionaries(KEYS, SCALARS, max_size=2),
    st.integers(-1, 3),
)
def test_whatever_a_whole_link_holds_gives_a_plan_or_a_message(write, tmp_path, keys, entry, count):
    write("hats/characters/nell.yaml", NEWCOMER)
    write("hat/characters/nell.yaml", json.dumps(ADVENTURER | {"game": "hat-bowler"}))
    for folder, game, character in [
        ("hats", "game-of-hats", HATMANCER),
        ("hat", "hat-bowler", ADVENTURER | {"name": "Ivo"}),
    ]:
        for link in character_link(character | keys, game), report_link((entry, count), game=game):
            result = api.plan_import(tmp_path / folder, [Source.pasted(link)])
            assert result.value or result.diagnostics
            written = result.value.new_files | result.value.logs if result.value else {}
            assert {path.parent for path in written} <= {tmp_path / folder / "characters"}
