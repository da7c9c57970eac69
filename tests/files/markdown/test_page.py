import pytest
from selectolax.lexbor import LexborHTMLParser

from hatrack.core.diagnostics import InputError
from hatrack.files.campaign import load_campaign
from hatrack.files.markdown.page import read_page
from hatrack.render.book.book import read_texts


def read(text):
    return read_page(text, "pages/a.html", "a.md", lambda *_: None)[0]


def test_a_tag_reaches_down_to_the_next_heading_as_high():
    page = read("# T\n## A\n<PRINT>\n### B\n## C\n<gm>\nx\n### D\ny\n## E\n")
    assert [(s.title, s.printed) for s in page.sections] == [
        ("T", False),
        ("A", True),
        ("B", True),
        ("E", False),
    ]
    assert [s.title for s in page.gm_sections] == ["C", "D"]


def test_a_tag_in_code_is_only_text():
    page = read("# T\n\n```\n<GM>\n```\n\nType `<PRINT>`.")
    assert (page.gm_sections, page.sections[0].printed) == ((), False)


def test_anchors_are_stable_and_unique():
    assert [s.anchor for s in read("# Café\n## Rules\n## Rules\n## ?").sections] == [
        "cafe",
        "rules",
        "rules-2",
        "section",
    ]


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<b>bold</b>", "<p>&lt;b&gt;bold&lt;/b&gt;</p>"),
        ("[x](javascript:alert(1))", "<p><a>x</a></p>"),
        ("[x](https://example.org)", '<p><a href="https://example.org">x</a></p>'),
        ("x\n{: onclick=go }", "<p>x\n{: onclick=go }</p>"),
        ("Bring:\n- dice", "<p>Bring:</p>\n<ul>\n<li>dice</li>\n</ul>"),
        ("It costs\n3. No more.", "<p>It costs\n3. No more.</p>"),
    ],
)
def test_conversion(text, html):
    assert read(text).sections[0].html == html


def test_pages_are_ordered_by_file_name_and_titled_by_heading(write, tmp_path):
    write("pages/10-last.md", "No heading.")
    write("pages/2-first.md", "# The *Start*")
    assert [page.title for page in load_campaign(tmp_path)[0].pages] == ["The Start", "Last"]


@pytest.mark.parametrize("tag", ["<GM>", "<GM only>", "**<gm>**"])
@pytest.mark.parametrize("line", ["#todo", "#1 suspect"])
def test_a_hash_in_a_secret_section_is_no_way_out_of_it(tag, line):
    page = read(f"# T\n## Plot\n{tag}\n{line}\nThe butler.\n## Map\n")
    assert [(s.title, s.html) for s in page.sections] == [("T", ""), ("Map", "")]
    assert page.gm_sections[0].html == f"<p>{line}\nThe butler.</p>"


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("#Title\n##Part", ["Title", "Part"]),
        ("# Title #\n## Learn C#", ["Title", "Learn C#"]),
        ("---\ntags:\n  - hats\n---\n# Title\n", ["Title"]),
    ],
)
def test_headings_as_people_type_them(text, titles):
    assert [(s.title, s.html) for s in read(text).sections] == [(t, "") for t in titles]


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("Quiet town.\n\n## Rumours\n\nA wolf.", [(1, "A"), (2, "Rumours")]),
        ("Quiet town.\n\n# Rumours\n## Wolf", [(1, "A"), (2, "Rumours"), (3, "Wolf")]),
        ("---\nTitle: 'The Inn: Part 2'\n---\nQuiet.", [(1, "The Inn: Part 2")]),
        ('+++\ntitle = "Inn"\n+++', [(1, "Inn")]),
        ("---\ntitle: Inn\n---\n<!-- a -->\n## Town", [(1, "Town")]),
        ("#npc #town\n## Cook", [(1, "A"), (2, "Cook")]),
        ("# [[Inn|The *Inn*]] &amp; `<b>` [[Yard]][^a]\n[^a]: b", [(1, "The Inn & <b> Yard")]),
    ],
)
def test_only_a_heading_that_opens_a_page_is_its_title(text, titles):
    assert [(s.level, s.title) for s in read(text).sections] == titles


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("a<br>b<BR />c <hr>", "<p>a<br>\nb<br>\nc &lt;hr&gt;</p>"),
        ("(http://a.org/b_c_d).", '<p>(<a href="http://a.org/b_c_d">http://a.org/b_c_d</a>).</p>'),
        ("~~a~~ ~5 ==b== c == d", "<p><del>a</del> ~5 <mark>b</mark> c == d</p>"),
        ("a\nb\n---", "<p>a\nb</p>\n<hr>"),
        ("1. a\n  - b", "<ol>\n<li>a<ul>\n<li>b</li>\n</ul>\n</li>\n</ol>"),
        ("[^a] [a]", "<p><span>[^a]</span> [a]</p>"),
        (
            "> [!tip]- *Duck*\n> low",
            '<blockquote class="callout">\n<p class="callout-title"><em>Duck</em></p>\n'
            "<p>low</p>\n</blockquote>",
        ),
        (
            "- [x] a",
            '<ul>\n<li class="task done">'
            '<span class="task-box done" role="img" aria-label="Done"></span>a</li>\n</ul>',
        ),
    ],
)
def test_what_editors_add_to_markdown(text, html):
    assert read(text).sections[0].html == html


def words(section):
    return " ".join(LexborHTMLParser(section.html).text(separator=" ").split())


def test_a_footnote_follows_the_section_that_cites_it():
    text = (
        "# T\na[^y] b[^X]\n## U\nc[^x]\n## V\n<PRINT>\nd[^x]\n\n[^x]: one\n\n    two\n[^y]: e[^z]"
    )
    sections = read(text + "\n[^z]: three").sections
    assert list(map(words, sections)) == ["a 1 b 2 1 e 3 2 one two 3 three", "c 2", "d 2 2 one two"]
    assert "".join(section.html for section in sections).count('id="note-2"') == 1


def test_a_rows_extra_cells_are_kept_and_pointed_out():
    page, problems = read_page(
        "a|b\n-|-\n[[c|d]]|e|f\ng|h||", "pages/a.html", "a.md", lambda *_: None
    )
    assert words(page.sections[0]) == "a b d e | f g h"
    assert [(p.code, p.location.line) for p in problems] == [("table", 3)]


@pytest.mark.parametrize(
    ("columns", "rows", "laid_out"), [(50, 3, True), (51, 0, False), (50, 99, False)]
)
def test_a_table_over_a_limit_prints_as_typed(columns, rows, laid_out):
    text = "|a" * columns + "\n" + "|-" * columns + "\nb" * rows
    page, problems = read_page(text, "pages/a.html", "a.md", lambda *_: None)
    assert page.sections[0].html.startswith("<table" if laid_out else f"<pre><code>{text}")
    assert [(p.severity, p.code) for p in problems] == [("warning", "limit")] * (not laid_out)


def test_one_long_address_cannot_be_repeated_without_end():
    with pytest.raises(InputError, match="addresses are over the limit"):
        read("[a]: http://" + "b" * 100_000 + "\n\n[a]" * 41)


def test_a_wiki_link_leads_to_a_public_page_or_prints_as_its_words(write, tmp_path):
    write("pages/2 The Inn.md", "# Eel House\n## Back Room\n## Plot\n<GM>\na")
    write("pages/truth.md", "<GM>\na")
    links = {
        "[[2 the inn]]": ("2 the inn", "site:pages/2 The Inn.html"),
        "[[Places/Eel House.md#Back room|in]]": ("in", "site:pages/2 The Inn.html#back-room"),
        "![[Eel House#Plot]]": ("Eel House: Plot", "site:pages/2 The Inn.html"),
        "[[#Top]]": ("Top", "site:pages/a.html#top"),
        "[[The Basics#^b1]]": ("The Basics", "site:rules/the-basics.html"),
        "[me](../make.html)": ("me", "site:make.html"),
        "[[Truth|a tale]]": ("a tale", None),
        "[[Nowhere]]": ("Nowhere", None),
    }
    write("pages/a.md", "# Top\n" + " ".join(links))
    campaign, problems = load_campaign(tmp_path)
    texts = read_texts(campaign)
    found = LexborHTMLParser(texts.book.pages[-1].sections[0].html).css("a")
    assert [(link.text(), link.attrs.get("href")) for link in found] == list(links.values())
    assert [*problems, *texts.link_problems] == []


def test_numbers_are_not_taken_for_markup():
    text = "[Strength]: 15\n[Damage]: 2d6+1\n\nRoll 2d6*10 and *then* 3d6*5."
    public = read_page(text, "pages/a.html", "a.md", lambda *_: None)[0].sections[0].html
    for words in ("[Strength]: 15", "[Damage]: 2d6+1", "2d6*10 and <em>then</em> 3d6*5"):
        assert words in public


@pytest.mark.parametrize(
    ("typed", "attributes"),
    [
        ("![[x.png|right|190]]", {"alt": "Picture", "style": "width: 190px"}),
        ("![[x.png|A *map*|90x20|left]]", {"alt": "A map", "style": "width: 90px"}),
        ("![right](old maps/x.png 'A title')", {"alt": "right"}),
    ],
)
def test_a_pictures_place_and_width_are_not_its_description(typed, attributes):
    page = read_page(typed, "pages/a.html", "a.md", lambda *_: "x.png")[0]
    picture = LexborHTMLParser(page.sections[0].html).css_first("img")
    assert picture.attributes == {"src": "asset:x.png", **attributes}


def test_a_heading_keeps_its_emphasis(write, hatrack, tmp_path):
    write("pages/a.md", "# T\n## The *Eel* <b> [[Inn|**Inn**]]")
    hatrack("build", "--only", "site", "--format", "html")
    html = (tmp_path / "output/site/pages/a.html").read_text("utf-8")
    assert "The <em>Eel</em> &lt;b&gt; <strong>Inn</strong></a></h2>" in html


def test_an_empty_header_row_is_left_out():
    table = LexborHTMLParser(read("| | |\n|-|-|\n|`a|b`|c|").sections[0].html)
    assert [cell.text() for cell in table.css("th, td")] == ["a|b", "c"]


def test_a_dataview_title_gives_way_to_the_files_name():
    assert read("# `=this.file.name`\nb").title == "A"


def test_only_a_definition_that_is_no_comment_and_has_no_use_is_pointed_out():
    text = "[a]\n\n[A]: b.md\n[//]: # (c)\n[Guard]: Halt!"
    problems = read_page(text, "pages/a.html", "a.md", lambda *_: None)[1]
    assert [(p.code, p.location.line) for p in problems] == [("link", 5)]
