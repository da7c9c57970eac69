"""The packet: what is in it, how much paper it takes, and its tags and bookmarks."""

import re

import pypdf
import pytest

from helpers import NEWCOMER, holds, pages, run

LEAN = "gm,adventures,print-sections,sheets,summary"


def top_bookmarks(reader):
    marks = (mark for mark in reader.outline if not isinstance(mark, list))
    return [(mark.title, reader.get_destination_page_number(mark) + 1) for mark in marks]


@pytest.fixture(scope="module", params=["game-of-hats", "hat-bowler"])
def five(request, tmp_path_factory):
    """A function that gives the pages of five pregens' packet, on the shorter paper."""
    folder = tmp_path_factory.mktemp("five")
    (folder / "campaign.yaml").write_text(f"game: {request.param}\npaper: letter\n")
    assert run("pregen", folder, "--count", 5, "--seed", 1).returncode == 0

    def packet(*flags):
        result = run("build", folder, "-o", folder / "out", "--only", "packet", "--strict", *flags)
        assert result.returncode == 0, result.stderr
        return pages(folder / "out/print/packet.pdf")

    return packet


@pytest.mark.xdist_group("five pregens")
def test_five_pregens_take_at_most_20_pages_or_15_leaves(five):
    one_sided = five()
    assert (len(one_sided) <= 20, all(one_sided)) == (True, True)
    assert sum(holds(page, "Game Summary") for page in one_sided) == 2
    assert len(five("--duplex", "long")) <= 2 * 15
    # An adventure is three leaves more.
    lean = five("--duplex", "long", "--packet", LEAN)
    assert len(lean) <= 2 * 9
    assert all(holds(back, "Game Summary") for back in lean[-9::2])


def test_the_strip_and_the_bookmarks_lead_to_each_handout(built):
    pdf = built("game-of-hats") / "print/packet.pdf"
    reader, sides = pypdf.PdfReader(pdf), pages(pdf)
    starts = dict(reversed(top_bookmarks(reader)))
    strip = sides[0].partition("The PDF’s pages are")[2].partition("lines).")[0]
    titles = ("Milliner’s sheet", "Uncollected", "Rules for the table", "Agnes Zielińska")
    wanted = [starts[title] for title in (*titles, "Summary", "Name tents", "Cards")]
    assert list(map(int, re.findall(r"[:;] (\d+)", strip))) == wanted
    assert f"–{len(sides)} Cards" in strip
    assert holds(sides[0], "Print on A4 at 100%, on one side only")
    assert holds(sides[starts["Odile Fenwick"] - 1], "Night librarian")


def test_only_the_extras_in_play_get_cards(built):
    pdf = built("game-of-hats") / "print/packet.pdf"
    cards = " ".join(pages(pdf)[dict(top_bookmarks(pypdf.PdfReader(pdf)))["Cards"] - 1 :])
    assert (holds(cards, "Extra Lucky Hat"), holds(cards, "Power Overwhelming")) == (True, False)


def test_the_parts_keep_their_bookmarks_links_and_tags(built):
    reader = pypdf.PdfReader(built("game-of-hats") / "print/packet.pdf")
    titles = [getattr(mark, "title", None) for mark in reader.outline]
    rules = reader.outline[titles.index("Rules for the table") + 1]
    (advanced,) = (mark for mark in rules if getattr(mark, "title", "") == "Advanced Rules")
    checks = reader.pages[reader.get_destination_page_number(advanced)]
    assert "Control Checks" in checks.extract_text()
    links = [link.get_object() for page in reader.pages for link in page.annotations or ()]
    assert checks.indirect_reference in [link["/Dest"][0] for link in links]

    numbers = reader.root_object["/StructTreeRoot"]["/ParentTree"]["/Nums"]
    parents = dict(zip(numbers[::2], numbers[1::2], strict=True))
    for page in reader.pages:
        marked = re.findall(rb"/MCID (\d+)", page.get_contents().get_data())
        tags = [tag.get_object() for tag in parents[page["/StructParents"]].get_object()]
        assert len(tags) == len(marked) > 0
        for number, tag in enumerate(tags):
            assert (number in tag["/K"], tag.raw_get("/Pg")) == (True, page.indirect_reference)
    assert reader.xmp_metadata.dc_title["x-default"].startswith("The Haunted Haberdashery")


def test_the_parts_print_in_the_order_given_and_the_flag_beats_the_setting(write, build):
    write("campaign.yaml", "packet: [summary, blank]")
    write("characters/a.yaml", NEWCOMER)
    summary, blank = pages(build("packet") / "packet.pdf")
    assert (holds(summary, "Game Summary"), holds(blank, "Spread 7 points")) == (True, True)
    flags = ("--packet", "tents,sheets,summary", "--duplex", "long")
    tent, tent_back, sheet, back = pages(build("packet", *flags) / "packet.pdf")
    assert (tent.count("Nell"), tent_back, holds(sheet, "Hat Rack")) == (2, "", True)
    for wanted in ("Game Summary", "Drawback tables for Nell", "Haggles over everything"):
        assert holds(back, wanted), wanted
