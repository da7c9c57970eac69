import pytest

from hatrack.model.hidden_names import without_names
from hatrack.model.sessions import Session
from hatrack.render.html_tree import parse_page
from helpers import NEWCOMER, dumped, tree

LOG = [
    {"session": "Nell's moat", "date": "1 May", "recap": "Nell <b>fell</b> in.\n\nOmar swam."},
    {"award": 3, "note": "zq1"},
    {"session": "zq2", "date": "zq3"},
    {"session": "The tower", "recap": "It leaned.", "note": "zq4"},
]


@pytest.fixture
def party(write):
    write("characters/nell.yaml", NEWCOMER + dumped({"log": LOG}))
    omar = NEWCOMER.replace("Nell", "Omar Quill")
    write("characters/omar.yaml", omar + dumped({"retired": True, "log": LOG[:1]}))


def sessions_on(site):
    page = parse_page((site / "chronicle.html").read_text(encoding="utf-8"))
    return [[part.text() for part in session.iter()] for session in page.css(".session")]


def test_each_session_with_a_recap_is_told_once_and_nothing_else_of_a_log(party, own_site):
    site = own_site()
    assert sessions_on(site) == [
        ["Session 1 · 1 May", "Nell's moat", "Nell <b>fell</b> in.", "Omar swam."],
        ["Session 3", "The tower", "It leaned."],
    ]
    files = tree(site)
    assert b'href="chronicle.html"' in files["index.html"]
    assert b"chronicle.html#session-3" in files["assets/search-index.js"]
    private = (b"zq1", b"zq2", b"zq3", b"zq4")
    assert [name for name, data in files.items() if any(each in data for each in private)] == []


def test_without_a_recap_there_is_no_chronicle(write, own_site):
    write("characters/nell.yaml", NEWCOMER + "log: [{session: The moat}]")
    assert not any(b"chronicle.html" in data for data in tree(own_site()).values())


def test_unpublished_characters_are_not_named(party, write, own_site):
    write("campaign.yaml", "publish_characters: false")
    assert sessions_on(own_site())[0][1:] == ["[…]'s moat", "[…] <b>fell</b> in.", "[…] swam."]


@pytest.mark.parametrize(
    ("name", "recap", "told"),
    [
        ("Agnes Zielińska", "Agnes Zielińska met ZIELIŃSKA.", "[…] met […]."),
        ("Agnes Zielińska", "agnes\nzielin\u0301ska left.", "[…] left."),
        ("The Great Zoë", "Zoe swam.", "[…] swam."),
        ("The Duke of Ham", "The Duke ate a ham of note.", "The […] ate a ham of note."),
        ("Al (the Pal)", "Al was Always also there.", "[…] was Always also there."),
        ("李雷", "昨天李雷走了。", "昨天[…]走了。"),
    ],
)
def test_a_name_is_hidden_however_it_is_written(name, recap, told):
    assert without_names([Session(1, "", recap=recap)], [name])[0].recap == told


def test_tables_that_share_a_session_number_are_counted_but_not_named(write, own_site):
    for name in ("Nell", "Omar"):
        keys = {"table": f"zq{name}", "log": [{"session": "The moat", "recap": f"{name} swam."}]}
        write(f"characters/{name}.yaml", NEWCOMER.replace("Nell", name) + dumped(keys))
    site = own_site()
    assert [each[0] for each in sessions_on(site)] == ["Session 1, at one of 2 tables"] * 2
    assert not any(b"zqNell" in data for data in tree(site).values())
