"""No text that is marked private reaches a public file, and the GM still gets all of it."""

import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from hatrack.files.markdown.page import read_page
from helpers import text as pdf_text
from helpers import tree
from made_up_pages import Writer

WORDS = re.compile(r"(?i)(?:open|secret|unseen)\d*")


def read(text):
    """The public part and the GM's as text, and the codes of the problems."""
    page, problems = read_page(text, "pages/a.html", "a.md", lambda name, _: f"own/{name}")
    links = [link.target for link in page.links if not link.secret]
    return f"{page.sections} {links}", str(page.gm_sections), sorted({p.code for p in problems})


def assert_kept_apart(text):
    """OPEN is public, SECRET is the GM's, and UNSEEN is nobody's."""
    public, gm, codes = read(text)
    typed, published = set(WORDS.findall(text)), set(WORDS.findall(public.upper()))
    assert published == {word for word in typed if word.startswith("OPEN")}, text
    assert {word for word in typed if word.startswith("SECRET")} <= set(WORDS.findall(gm)), text
    assert "UNSEEN" not in gm, text
    return codes


@pytest.mark.parametrize(
    "text",
    [
        "## Inn\nOPEN\n\n<GM>\n## SECRET1\nSECRET2\n</GM>\nOPEN2",
        "OPEN1 <GM>SECRET</GM> OPEN2",
        "OPEN1 **<GM>SECRET</GM>**, <gm only>SECRET2\nSECRET3</gm only> OPEN2",
        "OPEN it`s <GM>SECRET</GM>, isn`t it",
        "OPEN\n<GM>\nSECRET1 <GM>SECRET2</GM> SECRET3\n</GM>\nOPEN2",
        "- <GM>SECRET</GM>\n- OPEN",
        "|OPEN1|b|\n|-|-|\n<GM>\n|SECRET1|c|\n</GM>\n|OPEN2|<GM>SECRET2</GM>|",
        "OPEN [a](<GM>SECRET</GM>) ![OPEN2 <GM>SECRET2</GM>](b.png)",
        "## SECRET1\n<GM>\nSECRET2\n</GM>\nSECRET3\n## OPEN",
        "## SECRET1\n\n<PRINT>\n<!-- UNSEEN -->\n<GM>SECRET2</GM> SECRET3\n## OPEN",
        "## A\n<GM>\nSECRET1\n## B\nOPEN <GM>SECRET2</GM>",
        "## A\n<GM>\nSECRET1\n## SECRET2\n</GM>\nOPEN",
        "## A\n<GM>\nSECRET1\n<GM>\n# SECRET2\n</GM>\nSECRET3\n## OPEN",
        "## SECRET1\nSECRET2\n\n<GM>\n\nSECRET3\n### SECRET4\n## OPEN",
        "## SECRET1 <GM>\nSECRET2\n## OPEN",
        "OPEN\n\nSECRET1\n---\n<GM>\nSECRET2\n---\nSECRET3.\n\nSECRET4.\n---\n\nOPEN2\n---",
        "OPEN <!-- UNSEEN --> %% UNSEEN %%\n<!--\n# UNSEEN\n```\n-->\n%%\n\nUNSEEN\n%%\nOPEN2",
        "## OPEN <!-- UNSEEN -->\n`<!-- OPEN2 -->`\n```\n%% OPEN3\n<GM>\n```",
        "OPEN [a][b]\n\n[b]: OPEN2.md\n[c]: SECRET.md\n## A\n<GM>\n[d][c] ![e](SECRET2.png)",
        "OPEN1[^a] <GM>[^b]</GM>\n\n[^a]: OPEN2 <GM>SECRET1</GM>\n[^b]: SECRET2\n\n    SECRET3",
        "OPEN <GM>![a][b c][^d e]</GM>\n\n[b c]: <a SECRET.png> 'a'\n[^d e]: SECRET2",
        "OPEN (GM only) and [GM] and (DM)\n\n[[GM notes]]\n\n## The Milliner\nOPEN2",
        "**GM:** OPEN [GM notes, part two](OPEN2.md) (GM section 3)\n## Ask the GM\nOPEN3",
    ],
)
def test_the_rules(text):
    assert assert_kept_apart(f"# T\n{text}") == []


@pytest.mark.parametrize(
    "inside",
    [
        "---",
        "===",
        "\nSECRET3\n---",
        "- a\n-",
        "- # of guards: 4",
        "- a\n  # of guards: 4",
        " # of guards: 4",
        "- a\n# of guards: 4\n- b",
        "- a\n# guards: 4",
        "> # a",
        "#",
        "#todo",
        "####### a",
        "# | a\n--|--",
        "  ```\n# a\n  ```",
        "- a\n  ```\n  # a\n  ```",
        '```sh title="a"\n# a\n```',
        "````\n```\n# a\n```\n`````",
        "<!--\n# a\n-->",
    ],
)
def test_only_an_unmistakable_heading_ends_a_private_section(inside):
    assert assert_kept_apart(f"# T\n## Plot\n<GM>\nSECRET1\n{inside}\nSECRET2\n## OPEN") == []


@pytest.mark.parametrize(
    "tag",
    [
        *("<gm>", "< GM >", "<GM/>", "<GM only>", "<gm-only>", "\\<GM\\>", "**<GM>**", "_<GM>_"),
        *("* <GM>", "    <GM>", "\t<GM>", "<PRINT><GM>", "<GM> SECRET4", "\xa0<GM>"),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_every_spelling_of_format_1_still_hides_its_section(tag, end):
    text = f"# T\nOPEN\n## SECRET1\nSECRET2\n{tag}\nSECRET3\n## OPEN2"
    assert assert_kept_apart(text.replace("\n", end)) == []


@pytest.mark.parametrize(
    "tag",
    [
        *("<DM>", "[GM]", "<GM notes>", "(GM only)", "<!-- GM -->", "%% DM only %%", "{gm}"),
        *("<GM", "GM>", "<<GM>>", "&lt;GM&gt;", "**[DM notes]**", "\\[GM\\]", "[!GM]", "[[GM]]"),
        *("GM only:", "**For the GM’s eyes only**", "<Game Master>", "<private>", "::: gm", "#gm"),
        *("<GM: SECRET3>", "(GM only) SECRET3", "a <DM> b", "</GM>", "[/GM]", "<!-- <GM> -->"),
        *("[GM] SECRET3", "- [GM] SECRET3", "**GM only:** SECRET3", "**GM Notes:**", "[Private]"),
        *("An inn. [GM: SECRET3]", "a (GM only: SECRET3)", "(GM only - do not read)"),
        *("[GM only, spoilers]", "<!-- GM only below -->", "<Milliner>", "(Milliner only)"),
        *("<!--\n<GM>\n-->", "  ```\n  <GM>\n  ```", "```a title\n<GM>\n```"),
    ],
)
def test_a_near_miss_hides_its_section_and_is_pointed_out(tag):
    assert assert_kept_apart(f"# T\nOPEN\n## SECRET1\n{tag}\nSECRET2\n## OPEN2") == ["gm-tag"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("## A\nSECRET1\n<GM>\n\n## SECRET2\nSECRET3\n## OPEN", "gm-tag"),
        ("OPEN\n[GM]\n## SECRET\n[/GM]\nOPEN2", "gm-tag"),
        ("OPEN [GM]SECRET[/GM] <DM>SECRET2</DM> OPEN2", "gm-tag"),
        ("OPEN\n<!-- GM -->\nSECRET\n<!-- end GM -->\nOPEN2", "gm-tag"),
        ("## SECRET1 (GM only)\nSECRET2\n## SECRET3 [GM]\n## OPEN", "gm-tag"),
        ("## OPEN\n> [!GM] SECRET1\n> SECRET2\nSECRET3\n>\n> - SECRET4\n\n> OPEN2", "gm-tag"),
        ("> OPEN\n> > [!dm]-\n> > SECRET\n>\n> OPEN2", "gm-tag"),
        ("- OPEN\n  > [!note] GM only\n  > SECRET\n## OPEN2", "gm-tag"),
        ("## SECRET1 (GM)\nSECRET2\n## SECRET3 (DM notes)\n## OPEN", "gm-tag"),
        ("## SECRET1 - GM only\nSECRET2\n## GM Notes\nSECRET3\n## OPEN", "gm-tag"),
        ("OPEN\n<!-- GM: start -->\nSECRET\n<!-- GM: end -->\nOPEN2", "gm-tag"),
        ("OPEN\n> [!Milliner]\n> SECRET", "gm-tag"),
        ("OPEN\n## A\nSECRET1\n\t```\n## B <GM>\nSECRET2\n\t```\n## OPEN2", "gm-tag"),
        ("## A\nSECRET1\n<MJ>\nSECRET2\n</GM>\nSECRET3\n## OPEN", "gm-tag"),
        ("## A\nSECRET1\n[DM]\nSECRET2\n[/Spielleiter]\nSECRET3\n## OPEN", "gm-tag"),
        ("## A\nSECRET1 <SL: the GM's secret> </GM> SECRET2\n## OPEN", "gm-tag"),
        ("## A\nOPEN\n<MJ>\nSECRET\n## SECRET1\n## B\n</GM>\nSECRET2\n## OPEN2", "gm-tag"),
        ("## A\na [GM] b </GM> SECRET1\n## OPEN\na [MJ]SECRET2[/MJ]", "gm-tag"),
        ("## A\n<MJ>\n<GM>\n## B\nSECRET\n## OPEN", "gm-tag"),
        ("OPEN <MJ>SECRET1</MJ> OPEN2 <DM>SECRET2</GM> OPEN3", "gm-tag"),
        ("OPEN\n## A\nSECRET1\n\t```\n%%\n```\n%%\n## B <GM>\n## SECRET2", "gm-tag"),
        ("  ```\n  OPEN\n    ```\n[^a]: SECRET", "footnote"),
        ("- ```\n  OPEN\n## A\n\t```\n[^a]: SECRET", "footnote"),
        (">  ```\n>  OPEN\n>     ```\n> [^a]: SECRET", "footnote"),
        ("## A\nSECRET1 <GM> SECRET2\n## OPEN", "stray-tag"),
        ("OPEN <!-- SECRET1\n# SECRET2", "unclosed"),
        ("OPEN 9%% a\n\n%% SECRET1 %%\n# SECRET2", "unclosed"),
        ("OPEN\n## A\n<GM>\n```\n# SECRET", "unclosed"),
        ("OPEN\n```\n## A\n<GM>\nSECRET", "unclosed"),
        ("OPEN[^a]\n## A\n<GM>\n[^a]: SECRET", "footnote"),
        ("OPEN\n\n[^a]: SECRET", "footnote"),
        ("> OPEN\n[^a b]: a SECRET1\n\n  SECRET2", "footnote"),
        ("OPEN\n[Guard]: UNSEEN!\n[//]: # (UNSEEN)\nOPEN2", "link"),
        ("[OPEN][a]\n## A\n<GM>\n[b][a]\n\n[a]: https://example.org/SECRET", "link"),
    ],
)
def test_what_is_doubtful_is_hidden_and_pointed_out(text, code):
    assert assert_kept_apart(f"# T\n{text}") == [code]


@pytest.mark.parametrize(
    "front",
    [
        "---\nPlot: UNSEEN\n---\n",
        "\n\n---  \n\n# UNSEEN\nthe plot: UNSEEN\n\ntags: [a,\n  UNSEEN]\n---  \n",
        "\ufeff---\r\nplot: UNSEEN\r\n...\r\n",
        '+++\nplot = "UNSEEN"\n[extra]\ntitle = "UNSEEN"\n+++\n',
        '---\n"plot": >\n  UNSEEN\n  ---\n  UNSEEN\n---\n',
        "---\ntitle: A <GM>UNSEEN</GM>\n---\n",
        "---\ntitle: A # UNSEEN\n---\n",
        "<!-- UNSEEN -->\n---\nplot: UNSEEN\n---\n",
        "---\n" + "plot: UNSEEN\n" * 60 + "---\n",
    ],
)
@pytest.mark.parametrize("body", ["# OPEN", "OPEN", None])
def test_front_matter_prints_nowhere(front, body):
    assert assert_kept_apart(front + body if body else front.rstrip()) == []


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("---\nplot: UNSEEN\n# OPEN", ["unclosed"]),
        ("---\nplot: UNSEEN\nUNSEEN\n---\nOPEN", ["front-matter"]),
        ("plot: UNSEEN\n---\n# OPEN", ["front-matter"]),
        ("Part one: OPEN\n---\nOPEN2", []),
        ("---\npublish: false\n---\n# SECRET1\nSECRET2", ["gm-tag"]),
        ("---\ndraft: true # for now\n---\n# SECRET1\nSECRET2", ["gm-tag"]),
        ("---\ndraft: false\npublish: true\n---\n# OPEN", []),
        ("---\ntitle: SECRET1\ngm: true\n---\nSECRET2", ["gm-tag"]),
        ("---\n\nOPEN\n\n---\nOPEN2", []),
        ("<GM>\nSECRET1\n# SECRET2\n# SECRET3", []),
        ("---\na: b\n---\n# SECRET1\n<GM>\nSECRET2", []),
        ("<GM>\nSECRET\n</GM>\n# OPEN", []),
        ("OPEN\n\n## SECRET1\n<GM>\nSECRET2", []),
        ("OPEN\n\n# SECRET1\n<GM>\nSECRET2", ["gm-tag"]),
    ],
)
def test_the_top_of_a_page(text, codes):
    assert assert_kept_apart(text) == codes


@pytest.mark.parametrize(
    "heading",
    [
        *("## Notes for the DM", "## DM Goals", "# DM Prep — week 3", "## Notas para el DM"),
        *("## Notes du MJ", "## Hinweise für den Spielleiter", "## Note per il master"),
        *("## Segredos do mestre", "## The Milliner's Notes", "## Plot: **GM**", "DM Goals\n---"),
    ],
)
def test_a_heading_that_is_the_gms_is_hidden_until_it_is_called_public(heading):
    text = f"# T\nOPEN\n\n{heading}\n{{}}\n# OPEN2"
    assert assert_kept_apart(text.format("SECRET")) == ["gm-tag"]
    message = read_page(text, "pages/a.html", "a.md", lambda *_: None)[1][0].message
    assert "<GM>" in message and "<PUBLIC>" in message
    assert assert_kept_apart(text.format("\n<PUBLIC>\n\nOPEN3")) == []
    assert "PUBLIC" not in read(text.format("<PUBLIC>"))[0]
    assert assert_kept_apart(text.format("<PUBLIC>\n<GM>\nSECRET")) == []


@pytest.mark.parametrize(
    "label",
    [
        *("**New DM-only faces:**", "- Nur für den SL: SECRET3", "**DM Prep for tonight**"),
        *("a [GM only: the key is here, see [[Map]]]", "a (GM only: SECRET3\nSECRET4) b"),
        *("a (GM\nonly: SECRET3)", "a (GM only: SECRET3 (b) [c])", "a (Note pour le MJ : b)"),
    ],
)
def test_a_label_or_a_bracket_that_is_the_gms_hides_its_section(label):
    text = f"# T\nOPEN\n## SECRET1\n<PUBLIC>\nSECRET2\n{label}\n## OPEN2"
    assert assert_kept_apart(text) == ["gm-tag"]


@pytest.mark.parametrize(
    "text",
    [
        *("If in doubt, ask the GM.", "GM: You see a door", "**DM (Ada):** Roll", "GM says: no"),
        *("## The Milliner", "## The Milliner's Shop", "The GM rolls a die: a", "(ask the GM: a)"),
        *("## The Milliner's Notes <PUBLIC>", "<GM>\n## DM Goals\n**DM tip:** SECRET\n</GM>"),
    ],
)
def test_a_mention_of_the_gm_hides_nothing(text):
    assert assert_kept_apart(f"# T\nOPEN\n{text}\nOPEN2") == []


def test_no_heading_ends_a_private_section_once_a_comment_takes_a_closing_fence():
    assert_kept_apart("# T\nOPEN\n## A\n<GM>\nSECRET1\n\t```\n%%\n```\n%%\n## SECRET2")


def test_the_gm_reads_private_words_in_their_place():
    text = "# T\nFar.\n## Inn\nNear.\n\nThe cook <GM>lies</GM>.\n\n1. a\n2. <GM>b</GM>"
    page = read_page(text, "pages/a.html", "a.md", lambda *_: None)[0]
    assert page.sections[1].html == "<p>Near.</p>\n<p>The cook.</p>\n<ol>\n<li>a</li>\n</ol>"
    ((title, html),) = [(section.title, section.html) for section in page.gm_sections]
    assert title == "Inn"
    assert html.startswith('<p>The cook <span class="gm-only">lies</span>.</p>\n<ol start="2"')


@pytest.mark.parametrize("batch", range(3))
def test_made_up_pages(batch):
    for seed in range(batch * 60, batch * 60 + 60):
        assert_kept_apart(Writer(seed).page())


BITS = [*"#-=>|`*[]()\\ \t", "\n", "\n\n", "\n## ", "\n- ", "\n---\n", "\n```\n", "\n  ```\n", "a"]
BITS += ["<!--", "-->", "%%", "<PRINT>", "<DM>", "[^a]", "[^a]: ", "[a]: ", "\n> [!tip]\n"]
NOISE = st.lists(st.sampled_from(BITS), max_size=25).map("".join)


@given(NOISE, NOISE)
def test_nothing_that_follows_can_publish_a_private_passage(before, after):
    # A fence would make the tag an example of itself.
    before = before.replace("```", "")
    assert "SECRET" not in read(f"{before}\n<GM>\nSECRET\n# SECRET\n</GM>\n{after}")[0]
    assert "SECRET" not in read(f"{before}\n<GM>\nSECRET{after}")[0]


def test_no_public_file_depends_on_private_text(write, hatrack, tmp_path):
    """Two campaigns that differ only in their secrets have the very same site."""

    def build(name, disguise):
        for seed in range(12):
            text = Writer(seed).page()
            write(f"{name}/pages/{seed}.md", disguise(text).encode())
            for word in re.findall(r"(\w+)\.png", text):
                picture = io.BytesIO()
                shade = len(disguise(word)), len(name) * word.startswith("SECRET"), seed
                Image.new("RGB", (2, 2), shade).save(picture, "PNG")
                write(f"{name}/pages/{disguise(word)}.png", picture.getvalue())
        write(f"{name}/campaign.yaml", "title: Hats")
        result = hatrack("build", name, "--only", "site,rulebook", "--format", "html", "--jobs", 1)
        assert result.exit_code == 0, result.stderr
        return tree(tmp_path / name / "output")

    # Cyrillic would bring in more of each font.
    one, other = build("one", str), build("other", lambda t: re.sub("SECRET|UNSEEN", "Тайна", t))
    assert one == other
    everything = b" ".join([*map(str.encode, one), *one.values()])
    assert b"OPEN1" in everything
    assert not re.search(rb"(?i)(SECRET|UNSEEN)\d", everything)


def test_only_the_gms_sheet_prints_private_text(write, build):
    write("pages/a.md", "# A\n<PRINT>\nOPEN <GM>SECRET[^a]</GM> %% UNSEEN %%\n\n[^a]: SECRET2")
    folder = build("gm,print-sections")
    printed = [set(WORDS.findall(pdf_text(folder / f))) for f in ("gm.pdf", "print-sections.pdf")]
    assert {"SECRET1", "SECRET2"} <= printed[0] and "UNSEEN" not in printed[0]
    assert {word for word in printed[1] if word.isupper()} == {"OPEN"}
