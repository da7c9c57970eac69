"""Whatever is typed, the only outcomes are a result or located problems."""

import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hatrack.core.diagnostics import InputError
from hatrack.files.campaign import load_campaign
from hatrack.files.markdown.page import read_page
from hatrack.files.yaml.log_edit import append_to_log, log_of, remove_from_log
from hatrack.files.yaml.reader import read_yaml
from helpers import NEWCOMER, example

YAML_BITS = st.sampled_from(
    [*":-[]{},#&*!|>'\"%@?\\\t\n\r \x85\ufeff0", "\n  ", "\n- ", ": ", "---\n", "log:", "-1"]
)
MARKDOWN_BITS = st.sampled_from(
    [*'#*_`[]()<>|!\\-"&\n ', "\n\n", "\n# ", "\n## ", "<GM>", "<PRINT>", "```", "](", "![", "1. "]
) | st.sampled_from(["|---|", "javascript:", "<script>", " onload=", "http://x", "a.md#"])
SAMPLES = [
    path
    for game in ("game-of-hats", "hat-bowler")
    for path in sorted(example(game).rglob("*.yaml"))
]


@st.composite
def mangled(draw, text):
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(text)))
        text = (
            text[:at]
            + draw(YAML_BITS | st.text(max_size=3))
            + text[at + draw(st.integers(0, 25)) :]
        )
    return text


def assert_located(problems):
    assert all(
        p.location.line >= 1 and p.location.column >= 1 and p.code and p.message for p in problems
    )


@given(
    st.binary(max_size=60)
    | st.lists(YAML_BITS | st.text(max_size=2)).map(lambda bits: "".join(bits).encode())
)
def test_any_bytes(data):
    try:
        assert_located(read_yaml(data, "a.yaml").problems)
    except InputError as error:
        assert error.problems
        assert_located(error.problems)


@given(st.data())
def test_any_edit_to_a_campaign(data):
    path = data.draw(st.sampled_from(SAMPLES))
    root = next(parent for parent in path.parents if parent.name == "example")
    try:
        campaign, problems = load_campaign(
            root, {path: data.draw(mangled(path.read_text())).encode()}
        )
    except InputError as error:
        problems = error.problems
        assert problems
    else:
        assert all(campaign.game.views().describe(loaded.sheet) for loaded in campaign.characters)
    assert_located(problems)


class Harmless(HTMLParser):
    def handle_starttag(self, tag, attributes):
        assert re.fullmatch(
            "p|a|em|strong|code|pre|[uo]l|li|blockquote|[bh]r|table|thead|tbody|t[rhd]|img|"
            "del|mark|sup|span|div",
            tag,
        )
        for name, value in attributes:
            assert re.fullmatch(
                "href|class|style|start|alt|src|data-crowded|id|role|aria-label", name
            )
            assert name not in ("href", "src") or re.match(
                "(?i)site:|wiki:|asset:|https?://|mailto:", value
            )


@given(st.lists(MARKDOWN_BITS | st.text(max_size=3), max_size=40).map("".join))
def test_any_markdown(text):
    try:
        page, problems = read_page(text, "pages/a.html", "a.md", lambda *_: "own/a.png")
    except InputError as error:
        problems = error.problems
    else:
        for section in (*page.sections, *page.gm_sections):
            Harmless().feed(section.html)
    assert_located(problems)


LAYOUTS = [
    NEWCOMER,
    NEWCOMER.rstrip(),
    NEWCOMER + "log:\n",
    NEWCOMER + "log: ~  # none\n",
    NEWCOMER + "log: []   # none yet\nnotes: x\n",
    NEWCOMER + "Log:\n- award: 1   # one\n\n# The end\nnotes: x\n",
    NEWCOMER + "log:\n    - session: |\n        Two\n        lines\n",
    NEWCOMER + "log:\n  - session: >-\n      Folded\n\nnotes: x",
    NEWCOMER + "log: [{award: 1},\n  {award: 2}, ]\n",
    NEWCOMER + "log:\n  session: One\n  date: May\n",
    NEWCOMER + "log: {award: 1}\n",
    NEWCOMER + "notes: |\n  Unfinished",
    NEWCOMER + "log:\n  - award: 1\n  -\n",
    "---\n" + NEWCOMER + "concept: 🎩 é\n...\n",
    NEWCOMER + "---\n",
    '{"name": "Nell", "hats": []}',
]
TYPED = st.text(
    st.characters(exclude_categories=("Cc", "Cs", "Cn")) | st.sampled_from(":#'\"- \n"), min_size=1
)


def is_within(old, new):
    remaining = iter(new)
    return all(character in remaining for character in old)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")]
)
def test_a_log_in_any_layout_keeps_every_character(layout, newline, encoding):
    old = layout.replace("\n", newline)
    new = append_to_log(old.encode(encoding), "a.yaml", [{"session": 'It: "#1"'}, {"award": -2}])
    assert read_yaml(new, "a.yaml").get("log")[-2:] == [{"session": 'It: "#1"'}, {"award": "-2"}]
    assert is_within(old.replace(" []", "").replace(" ~", ""), new.decode(encoding))
    assert newline == "\n" or not re.search("(?<!\r)\n", new.decode(encoding))


@given(st.sampled_from(LAYOUTS), TYPED)
def test_any_text_reads_back_as_typed(layout, text):
    new = read_yaml(append_to_log(layout.encode(), "a.yaml", [{"session": text}]), "a.yaml")
    assert (new.get("log")[-1], new.problems) == ({"session": text}, [])


@given(st.just("{}") | st.sampled_from(LAYOUTS).flatmap(mangled))
def test_a_log_in_a_mangled_file(text):
    try:
        new = append_to_log(text.encode(), "a.yaml", [{"award": 1}])
    except InputError as error:
        assert_located(error.problems)
    else:
        assert read_yaml(new, "a.yaml").get("log")[-1] == {"award": "1"}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_entries_can_be_taken_out_of_any_layout_again(layout):
    longer = append_to_log(layout.encode(), "a.yaml", [{"session": "A", "date": "B"}, {"award": 1}])
    assert log_of(remove_from_log(longer, "a.yaml", 2), "a.yaml") == log_of(
        layout.encode(), "a.yaml"
    )
