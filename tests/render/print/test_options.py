import io
import subprocess

import pypdf
import pytest
from PIL import Image, ImageChops, ImageStat

from helpers import (
    NEWCOMER,
    codes,
    example,
    holds,
    ink_box,
    letters,
    picture,
    smallest_points,
    text,
    tree,
)


def ink(pdf):
    """Cyan, magenta, yellow and black, summed, with black replacing what the three share."""
    red, green, blue = ImageChops.invert(picture(pdf, scale=2)).split()
    black = ImageChops.darker(ImageChops.darker(red, green), blue)
    return (
        sum(ImageStat.Stat(band).sum[0] for band in (red, green, blue))
        - 2 * ImageStat.Stat(black).sum[0]
    )


@pytest.mark.parametrize(("game", "name"), [("game-of-hats", "odile"), ("hat-bowler", "ysolde")])
def test_ink_saver_is_black_and_uses_at_most_half_the_ink(built, hatrack, tmp_path, game, name):
    hatrack(
        "build", example(game) / f"characters/{name}.yaml", "--style", "ink-saver", "-o", tmp_path
    )
    saver = tmp_path / f"print/sheets/{name}"
    pdf = saver.with_suffix(".pdf")
    red, green, blue = picture(pdf).split()
    assert red == green == blue
    assert "<img" not in saver.with_suffix(".html").read_text()
    assert ink(pdf) <= ink(built(game) / f"print/sheets/{name}.pdf") / 2


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("game-of-hats", "blank,print-sections,cards,tents,gm"),
        ("hat-bowler", "blank,summary,gm,tents"),
    ],
)
def test_large_print_is_14_pt_and_up(hatrack, build, game, kinds):
    hatrack("init", ".", "--game", game)
    for pdf in build(f"sheets,{kinds}", "--style", "large-print").rglob("*.pdf"):
        assert smallest_points(pdf) > 13.9, pdf


def test_every_option_changes_the_output(write, build):
    write("characters/a.yaml", NEWCOMER)
    options = [
        (),
        ("--paper", "letter"),
        ("--style", "ink-saver"),
        ("--style", "large-print"),
        ("--fillable",),
    ]
    assert len({(build("sheets", *flags) / "sheets/a.pdf").read_bytes() for flags in options}) == 5


def test_a_stylesheet_changes_colours_and_fonts(write, build):
    write("style.css", ':root { --accent: #0000ff; --display-font: "DejaVu Serif"; }')
    (page,) = letters(build("blank") / "blank.pdf")
    title = min(page, key=lambda letter: letter["top"])
    assert (title["non_stroking_color"], "DejaVu" in title["fontname"]) == ((0, 0, 1), True)


def test_css_that_print_ignores_is_located(write, hatrack):
    write("style.css", "\np { aspect-ratio: 1 }")
    result = hatrack("build", "--only", "blank", "--jobs", 1)
    assert (codes(result), result.stderr[:12]) == (["stylesheet"], "style.css:2:")


def test_what_a_stylesheets_picture_spoils_is_not_blamed_on_typed_text(write, hatrack, tmp_path):
    write("characters/a.yaml", NEWCOMER + "    drawbacks: Bellows\n")
    write("style.css", ".card .had::before { content: url(big.png) }")
    Image.new("RGB", (200, 400)).save(tmp_path / "big.png")
    result = hatrack("build", "--only", "cards", "--jobs", 1)
    assert codes(result) == ["stylesheet"]
    assert result.stderr.startswith("style.css:1:1: warning: a picture named here leaves too")


def poppler(pdf):
    png = subprocess.run(
        ["pdftoppm", "-png", "-r", "144", "-singlefile", pdf], capture_output=True, check=True
    )
    return Image.open(io.BytesIO(png.stdout))


@pytest.mark.parametrize(
    "render", [poppler, lambda pdf: picture(pdf, scale=2, forms=True)], ids=["poppler", "pdfium"]
)
def test_form_values_and_ticks_show(write, build, render):
    write("characters/a.yaml", NEWCOMER + "    marks: 1\n    drawbacks: [źźźźźź, Шляпа]\n")
    pdf = build("sheets", "--fillable") / "sheets/a.pdf"
    page = pypdf.PdfReader(pdf).pages[0]
    fields = {widget["/T"]: widget for widget in (each.get_object() for each in page["/Annots"])}
    assert len(fields) == len(page["/Annots"])
    values = {
        name: fields[name]["/V"]
        for name in ("hat-3-drawback-1", "hat-3-drawback-2", "hat-3-x-1", "hat-3-x-2")
    }
    assert list(values.values()) == ["źźźźźź", "Шляпа", "/on", "/Off"]
    assert all(widget["/F"] == 4 for widget in fields.values())  # the flag that has them print
    assert holds(text(pdf), "Шляпа")
    assert holds(text(pdf), "48% to pass a check")
    image, height = render(pdf), page.mediabox.height

    def shows(name):
        left, one, right, other = fields[name]["/Rect"]
        top, bottom = sorted((height - one, height - other))
        return bool(ink_box(image.crop((left * 2 + 6, top * 2 + 6, right * 2 - 6, bottom * 2 - 6))))

    assert [shows(name) for name in (*values, "hat-3-next-drawback-1")] == [
        True,
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])
def test_the_blank_sheet_is_a_form(write, build, game):
    write("campaign.yaml", f"game: {game}")
    fields = pypdf.PdfReader(build("blank", "--fillable") / "blank.pdf").get_fields()
    assert {"name", "concept", "notes"} <= set(fields)
    assert {field["/FT"] for field in fields.values()} == {"/Tx", "/Btn"}


def test_two_builds_give_the_same_bytes(built):
    again = tree(built("hat-bowler", "--jobs", "1", "--only", "sheets,packet"))
    assert "print/packet.pdf" in again
    assert again.items() <= tree(built("hat-bowler")).items()
