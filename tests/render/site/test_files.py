import re
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest

from hatrack.render.assets import DISPLAY, FACES
from hatrack.render.html_tree import ancestors, parse_page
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
            # A printable page's way back is the output folder, which `serve` gives a page.
            assert target.is_file() or target == folder.resolve(), (path, address)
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


def page_at(path):
    return parse_page(path.read_text(encoding="utf-8"))


def test_each_games_downloads_are_saved_under_names_of_their_own(built):
    links = [
        link.attributes
        for game in GAMES
        for link in page_at(built(game) / "site/downloads.html").css('a[href$=".pdf"]')
    ]
    assert len({link["download"] for link in links}) == len(links) == 10
    assert (links[0]["href"], links[0]["download"]) == (
        "downloads/blank.pdf",
        "game-of-hats-blank-hat-rack.pdf",
    )


def test_the_catalogue_has_an_alphabetical_index_and_names_its_tables(site_of):
    page = page_at(site_of("game-of-hats") / "rules/hats.html")
    links = page.css(".a-to-z a")
    names = [re.sub(r"[^\w ]", "", link.text()).casefold() for link in links]
    assert names == sorted(names)
    entries = page.css(".entry")
    assert {link.attrs["href"] for link in links} == {f"#{entry.id}" for entry in entries}
    assert all("Drawbacks" in entry.text() for entry in entries if entry.css("table"))


def test_a_page_is_no_larger_for_there_being_more_pages(write, own_site):
    sizes = []
    for count in (25, 75):
        for number in range(count):
            write(f"pages/{number:02}.md", f"# Page {number:02}\n\nText.")
        site = own_site()
        sizes.append([(site / name).stat().st_size for name in ("index.html", "pages/07.html")])
    assert sizes[0] == sizes[1]
    assert len(page_at(site / "pages.html").css("main a")) == 75
    assert_nothing_is_broken(site)


def test_a_font_with_a_reserved_name_is_shipped_unchanged(site_of):
    fonts = tree(site_of("game-of-hats") / "assets/fonts")
    assert [face for face in FACES if face.has_reserved_name] == [DISPLAY]
    assert sorted(name for name in fonts if "Abril" in name) == [
        "AbrilFatface-OFL.txt",
        "AbrilFatface-Regular.ttf",
    ]
    assert fonts["AbrilFatface-Regular.ttf"] == DISPLAY.path.read_bytes()


def test_only_the_campaigns_own_words_are_marked_with_its_language(write, own_site):
    write("campaign.yaml", "title: Zut titre\nlanguage: fr")
    write("pages/a.md", "# Zut page\n\nZut texte\n\n## Zut un\n## Zut deux\n## Zut trois")
    write("pages/b.md", "# Zut suite")
    write("hats.yaml", "- {name: Zut chapeau, powers: Zut pouvoirs, drawbacks: [Zut manie]}")
    write("extras.yaml", "- {name: Zut talent, cost: 1, text: Zut effet}")
    write(
        "characters/a.yaml",
        NEWCOMER.replace("Nell", "Zut nom") + "log: [{session: Zut séance, recap: Zut récit}]",
    )
    site = own_site()
    for name in ["index", "pages/a", "chronicle", "characters", "rules/extras", "rules/hats"]:
        for node in page_at(site / f"{name}.html").css_first("body").traverse(include_text=True):
            if node.is_text_node and re.search(r"[a-z]{3}", node.text_content):
                language = next(o.attrs["lang"] for o in ancestors(node) if "lang" in o.attrs)
                assert language == ("fr" if "Zut" in node.text_content else "en"), (name, node.html)


@pytest.mark.parametrize("game", GAMES)
def test_nothing_needs_a_safari_later_than_14(site_of, game):
    recent = {
        ".css": r"light-dark\(|color-mix\(|:has\(|@layer|@container",
        ".js": r"\(\?<[=!]|\.at\(|structuredClone|Object\.hasOwn|[pP]opover|showModal",
        ".html": r"popover|<dialog",
    }
    for path in site_of(game).rglob("*"):
        if path.suffix in recent:
            assert not re.findall(recent[path.suffix], path.read_text(encoding="utf-8")), path
