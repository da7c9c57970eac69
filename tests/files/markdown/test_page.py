import pytest

from hatrack.files.campaign import load_campaign
from hatrack.files.markdown.page import read_page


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
