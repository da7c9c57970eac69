"""Folders in pages/: what is published, where links lead, and the menu."""

import io
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader
from selectolax.lexbor import LexborHTMLParser

from hatrack.files.campaign import load_campaign
from helpers import codes, problems, tree

SITE = ("build", "--only", "site", "--format", "html", "--jobs", 1)


def page_at(path):
    return LexborHTMLParser(path.read_text(encoding="utf-8"))


def published(hatrack):
    assert problems(hatrack("check")) == []
    return [page.path for page in load_campaign(Path.cwd())[0].pages if page.sections]


@pytest.mark.parametrize(
    ("folders", "stems"),
    [
        ("", []),
        ("lore", ["Lore/a", "Lore/Gods/b"]),
        ("[Lore/Gods/, Légendes]", ["Lore/Gods/b", "Le\u0301gendes/d"]),
        (r"[Lore\Gods]", ["Lore/Gods/b"]),
        ("[Lore/GM only]", ["Lore/GM only/Plots/f"]),
    ],
)
def test_only_the_named_folders_are_published(write, hatrack, folders, stems):
    write("campaign.yaml", f"public_folders: {folders}")
    for stem in ("top", "Lore/a", "Lore/Gods/b", "Lore 2/c", "Le\u0301gendes/d", "Lore/.trash/e"):
        write(f"pages/{stem}.md", "Text.")
    write("pages/Lore/GM only/Plots/f.md", "Text.")
    assert set(published(hatrack)) == {f"pages/{stem}.html" for stem in ("top", *stems)}


@pytest.mark.parametrize(
    ("text", "public"),
    [
        (b"---\ntags: [a]\npublish: true\n---\nText.", True),
        ('---\r\npublish: "True" # now\r\n---\r\nText.'.encode("utf-16"), True),
        (b"---\npublish: false\n---\nText.", False),
        (b"---\nsite:\n  publish: true\n---\nText.", False),
        (b"---\na: b\n---\npublish: true\n\n---\n", False),
        (b"---\n---\npublish: true\n\n---\n", False),
        (b"publish: true", False),
        (b"caf\xe9 \0 ![](missing.png)", False),
    ],
)
def test_a_page_may_publish_itself(write, hatrack, text, public):
    write("pages/Notes/a.md", text)
    assert published(hatrack) == ["pages/Notes/a.html"] * public


def test_a_public_folder_that_is_not_there_is_named(write, hatrack):
    write("campaign.yaml", "title: T\npublic_folders: [Lore]")
    write("pages/Vault/Lore/a.md", "Text.")
    result = hatrack("check", "pages/Vault/Lore/a.md")
    assert problems(result) == [("campaign.yaml", 2, 18, "warning", "unknown-folder")]
    assert "Vault/Lore" in result.stderr


def test_links_and_pictures_lead_to_the_nearest_and_never_to_a_namesake(write, hatrack, tmp_path):
    write("campaign.yaml", "public_folders: [Lore, Places]")
    for stem in ("Map", "Lore/Map", "Lore/Mayor", "Places/Mayor", "Places/Towns/Inn"):
        write(f"pages/{stem}.md", "Text.\n\n## Past\n\nText.")
    write("pages/Plots/Inn.md", "# Poisoner\n\nPoisoner ![[map.png]]")
    for folder, width in (("Plots", 3), ("Lore/files", 4), ("Places/art", 5)):
        Image.new("RGB", (width, 1)).save(data := io.BytesIO(), "PNG")
        write(f"pages/{folder}/map.png", data.getvalue())
    links = {
        "[[mayor#Past]]": "Lore/Mayor.html#past",
        "[[Places/Mayor]]": "Places/Mayor.html",
        "[[../Places/Mayor.md]]": "Places/Mayor.html",
        "[[Map]]": "Map.html",
        "[[Towns/Inn]]": "Places/Towns/Inn.html",
        "[a](Places/Towns/Inn.md)": "Places/Towns/Inn.html",
        "[[Plots/Inn|a place]]": None,
        "[[Plots/Mayor|a stranger]]": None,
        "[a place](../Plots/Inn.md)": None,
    }
    write("pages/Lore/Start.md", "\n\n".join([*links, "![[map.png]] ![[art/map.png]]"]))
    result = hatrack(*SITE, "--strict")
    assert (codes(result), "Kept back 1 page " in result.stdout) == ([], True)
    site = tmp_path / "output/site"
    page = page_at(site / "pages/Lore/Start.html")
    found = [link.attrs.get("href") for link in page.css("main > div a")]
    assert found == [to and f"../../pages/{to}" for to in links.values()]
    sources = [site / "pages/Lore" / each.attrs["src"] for each in page.css("main img")]
    assert [Image.open(io.BytesIO(each.read_bytes())).width for each in sources] == [4, 5]
    assert len(tree(site / "assets/own")) == 2
    assert not [
        name for name, data in tree(site).items() if b"Poisoner" in data or b"Plots" in data
    ]


def test_the_menu_opens_at_the_page_and_a_rebuild_follows_the_folders(write, own_site):
    for stem in ("Lore/Gods/Sun", "Lore/Tale", "World/Towns/Inn"):
        write(f"pages/{stem}.md", "---\npublish: true\n---\nText.")
    write("pages/Lore/Gods/Moon.md", "Text.")
    site = own_site()
    folders = page_at(site / "pages/Lore/Gods/Sun.html").css(".menu details")
    assert [(each.css_first("summary").text(), "open" in each.attrs) for each in folders] == [
        ("Lore", True),
        ("Gods", True),
        ("World / Towns", False),
    ]
    assert "Lore / Gods" in (site / "assets/search-index.js").read_text(encoding="utf-8")
    write("pages/Lore/Gods/Moon.md", "---\npublish: true\n---\nText.")
    write("pages/World/Towns/Inn.md", "Text.")
    assert set(tree(own_site() / "pages")) == {
        f"Lore/{stem}.html" for stem in ("Tale", "Gods/Sun", "Gods/Moon")
    }
    assert not (site / "pages/World").exists()


def test_a_pdf_tags_the_campaigns_pages_with_its_language(write, build):
    def quotation_languages(tag, language):
        tag = tag.get_object()
        if isinstance(tag, dict):
            language, inside = tag.get("/Lang", language), tag.get("/K", [])
            yield from [language] * (tag.get("/S") == "/BlockQuote")
            for each in inside if isinstance(inside, list) else [inside]:
                yield from quotation_languages(each, language)

    write("campaign.yaml", "language: fr")
    write("pages/a.md", "# Le maire\n\n<GM>\n\n> Il a la clé.")
    root = PdfReader(build("gm") / "gm.pdf").root_object
    assert root["/Lang"] == "en"
    assert list(quotation_languages(root["/StructTreeRoot"], "en")) == ["fr"]
