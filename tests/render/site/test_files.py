import re
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest

from helpers import NEWCOMER, tree

GAMES = ["game-of-hats", "hat-bowler"]


class Addresses(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.ids, self.used = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.ids += [value for name, value in attributes if name == "id"]
        self.used += [value for name, value in attributes if name in ("href", "src")]


def assert_nothing_is_broken(folder):
    pages = {path.resolve(): Addresses(path.read_text()) for path in folder.rglob("*.html")}
    for path, page in pages.items():
        assert len(set(page.ids)) == len(page.ids), path
        for address in map(urlsplit, page.used):
            assert not (address.scheme or address.netloc or address.path.startswith("/"))
            target = (path.parent / unquote(address.path)).resolve() if address.path else path
            assert target.is_file(), (path, address)
            assert not address.fragment or unquote(address.fragment) in pages[target].ids, (
                path,
                address,
            )


@pytest.mark.parametrize("game", GAMES)
def test_every_link_and_anchor_leads_somewhere(built, game):
    assert_nothing_is_broken(built(game))
    downloads = {path.stem for path in (built(game) / "site/downloads").iterdir()}
    assert downloads == {"blank", "summary", "print-sections", "rulebook", "booklet"}


def test_awkward_file_names_still_link(write, hatrack, tmp_path):
    write("characters/Zoë #1 50%.yaml", NEWCOMER)
    write(
        "pages/what now?.md",
        "# Extras\n[She](../characters/Zoë%20%231%2050%25.yaml) and [this](#extras)",
    )
    write("hats.yaml", "- name: The Hat Catalogue\n- name: '!'\n- name: '?'")
    assert hatrack("build", "--format", "html", "--strict", "--jobs", 1).exit_code == 0
    assert_nothing_is_broken(tmp_path / "output")
    assert not list((tmp_path / "output").rglob("*.pdf"))


def test_an_empty_folder_builds_the_rules_and_the_site(write, hatrack, tmp_path):
    assert hatrack("build", "--format", "html", "--strict", "--jobs", 1).exit_code == 0
    assert {"print/blank.html", "print/rulebook.html", "site/rules/the-basics.html"} <= set(
        tree(tmp_path / "output")
    )


def test_nothing_private_is_in_any_file_of_the_site(write, hatrack, tmp_path):
    write(
        "characters/a.yaml",
        NEWCOMER + "secret: zq1\nplayer: zq2\nnotes: zq3\nlog: {award: 1, note: zq4}",
    )
    write("foes.yaml", "- {name: zq5, concept: zq6}")
    write("pages/a.md", "# Public\n\n## zq7\n<GM>\nzq8 ![x](zq.svg)\n### zq9\n\n## Also public")
    write("pages/zq.svg", '<svg xmlns="http://www.w3.org/2000/svg"><text>zq10</text></svg>')
    write("pages/zq11.md", "# zq12\n<GM>\nzq13")
    write("style.css", "/* zq14 */")
    assert hatrack("build", "--format", "html", "--strict", "--jobs", 1).exit_code == 0
    site = tree(tmp_path / "output/site")
    assert b"Also public" in site["assets/search-index.js"]
    assert [name for name, data in site.items() if re.search(rb"zq\d", name.encode() + data)] == []


def test_characters_can_be_kept_off_the_site(write, hatrack, tmp_path):
    write("campaign.yaml", "publish_characters: false")
    write("characters/a.yaml", NEWCOMER.replace("Nell", "Zanzibar"))
    hatrack("build", "--only", "site", "--format", "html", "--jobs", 1)
    site = tree(tmp_path / "output/site")
    assert site and not any(b"Zanzibar" in data for data in site.values())


def test_the_first_use_of_a_term_in_each_section_is_linked(built):
    html = (built("game-of-hats") / "site/rules/the-basics.html").read_text()
    sections = [re.findall(r'lexicon\.html#([\w-]+)"', part) for part in html.split("<h2")]
    assert all(len(terms) == len(set(terms)) for terms in sections)
    assert sum("milliner" in terms for terms in sections) > 5
    assert "&lt;PRINT&gt;</span> One of the sections" in html
