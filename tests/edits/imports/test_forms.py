"""Forms that are really filled in and saved, by pdfium and by poppler."""

import shutil
import subprocess
from pathlib import Path

import pdfplumber
import pypdf
import pypdfium2
import pytest
from PIL import Image

from form_filling import VIEWERS, fill_with_pdfium, widgets
from helpers import NEWCOMER, numbered_words, run

pytestmark = pytest.mark.xdist_group("forms")

FIRST_RELEASE = Path(__file__).parent / "first_release"
HATS, HAT = "game-of-hats", "hat-bowler"
HATMANCER = {
    "name": "Zoë O’Neil",
    "concept": "allow: [pool] # <b>",
    "control": "99",
    "hat-1-name": "Fez",
    "hat-1-rank": " 4 ",
    "hat-1-drawback-1": "Haggles",
    "hat-1-x-2": True,
    "hat-2-name": "Шляпа",
    "hat-2-rank": "2",
    "hat-2-powers-1": "Warm ears",
    "hat-2-powers-2": "and cold stares",
    "hat-3-name": "Crown",
    "hat-3-rank": "1",
    "hooks-1": "Owes the baker",
    "hooks-2": "Lost a twin",
    "notes-2": "No nuts",
}
ADVENTURER = {
    "name": "Ivo",
    "hp": "6",
    "stunt": "+1",
    "other-scores": "Occult 1, Faith −1",
    "xp-1": True,
    "hp-lost-1": True,
    "trait-1-1": "Dexterity +2",
    "substance-1-1": "Quick!, Light-fingered",
    "trait-2-1": "smash",
    "trait-3-1": "Half-Elf",
    "trait-3-2": "(Aspect)",
    "substance-3-1": "Usurp: Hears a lie,",
    "substance-3-2": "for 2 HP",
    "trait-5-1": "Ability: Second Wind",
    "substance-5-1": "A Draft gives 1 HP more",
    "story-1": "Looking for his sister.",
}


@pytest.fixture(scope="module")
def current_forms(tmp_path_factory):
    """The first release's campaigns, with their forms as they are made now."""
    folder = tmp_path_factory.mktemp("forms")
    for game in (HATS, HAT):
        flags = "--only", "sheets,blank", "--fillable", "--format", "pdf", "--jobs", 1
        assert run("build", FIRST_RELEASE / game, "-o", folder / game, *flags).returncode == 0
        for pdf in list((folder / game).rglob("*.pdf")):
            pdf.rename(folder / game / pdf.name)
    return folder


@pytest.fixture(params=[(made, viewer) for made in ("first", "now") for viewer in VIEWERS], ids=str)
def fill(request, write, tmp_path):
    """Start a game's campaign if need be, and give one of its forms, filled in and saved."""
    made, viewer = request.param
    forms = FIRST_RELEASE if made == "first" else request.getfixturevalue("current_forms")

    def fill(game, form, values):
        if not Path("characters").exists():
            shutil.copytree(FIRST_RELEASE / game / "characters", "characters")
        return VIEWERS[viewer](forms / game / f"{form}.pdf", values, tmp_path / "sent.pdf").name

    return fill


def test_a_blank_hat_rack_becomes_a_file_and_later_news(fill, imported, read):
    imported(fill(HATS, "blank", HATMANCER))
    assert read("zoe-oneil") == {
        "name": "Zoë O’Neil",
        "concept": "allow: [pool] # <b>",
        "notes": "No nuts",
        "hooks": ["Owes the baker", "Lost a twin"],
        "hats": [
            {"name": "Fez", "rank": 4, "marks": 1, "drawbacks": ["Haggles"]},
            {"name": "Шляпа", "rank": 2, "powers": "Warm ears and cold stares"},
            {"name": "Crown", "rank": 1},
        ],
    }
    imported(fill(HATS, "blank", HATMANCER | {"hat-3-x-1": True}))
    assert read("zoe-oneil")["log"] == [{"mark": "Crown"}]


def test_a_blank_adventurer_sheet_becomes_a_file(fill, imported, read):
    assert "6 HP, where 5 is usual" in imported(fill(HAT, "blank", ADVENTURER)).stdout
    assert read("ivo") == {
        "game": "hat-bowler",
        "name": "Ivo",
        "story": "Looking for his sister.",
        "hp": 6,
        "xp": 1,
        "scores": {"Stunt": 1, "Occult": 1, "Faith": -1},
        "traits": [
            {"attribute": "Dexterity", "modifier": 2, "adjectives": ["Quick!", "Light-fingered"]},
            {"ability": "smash"},
            {"aspect": "Half-Elf", "usurp": "Hears a lie, for 2 HP"},
            {"ability": "Second Wind", "rule": "A Draft gives 1 HP more"},
        ],
    }


def test_a_hatmancers_own_form_becomes_log_entries(fill, imported, read):
    values = {
        "name": "Nell the Bold",
        "hat-2-x-2": True,
        "hat-3-x-1": True,
        "hat-3-next-drawback-1": "Waves royally",
        "hat-3-rank": "2",
        "points": "5",
        "notes": "Ask about the key",
    }
    said = imported(fill(HATS, "nell", values)).stdout
    assert read("nell")["log"][6:] == [
        {"award": 3},
        {"mark": "Fez"},
        {"raise": "Crown"},
        {"mark": "Crown"},
        {"drawback": "Waves royally", "hat": "Crown"},
    ]
    assert ("Nell the Bold" in said, "Ask about the key" in said) == (True, True)


def test_an_old_form_neither_undoes_nor_repeats_what_was_logged_since(
    fill, hatrack, imported, read
):
    values = {"hat-2-x-2": True, "hat-2-next-drawback-1": "Hums", "hat-1-x-1": True}
    form = fill(HATS, "nell", values)
    since = (
        "--session Two --award 5 --mark Fez --mark Fez --drawback Hums --hat Fez --raise Crown "
        "--lift Hums --hat Fez --rename Top --to Stovepipe"
    )
    assert hatrack("log", "Nell", *since.split()).exit_code == 0
    before = read("nell")["log"]
    imported(form)
    assert read("nell")["log"] == [*before, {"mark": "Stovepipe"}]


def test_a_drawback_from_a_form_can_be_reworded_in_the_file(fill, imported):
    form, file = (
        fill(HATS, "nell", {"hat-2-next-drawback-1": "Humms"}),
        Path("characters/nell.yaml"),
    )
    imported(form)
    file.write_bytes(corrected := file.read_bytes().replace(b"Humms", b"Hums"))
    imported(form)
    assert (file.read_bytes(), corrected.count(b"Hums")) == (corrected, 1)


def test_an_adventurers_own_form_gives_the_xp_that_is_not_logged_yet(fill, hatrack, imported, read):
    form = fill(HAT, "wren", {"xp-4": True, "xp-5": True, "xp-6": True, "hp-lost-1": True})
    hatrack("log", "Wren", "--award", 1)
    imported(form)
    assert read("wren")["log"] == [{"award": 1}, {"award": 2}]
    for points in (-2, 9):
        hatrack("log", "Wren", "--award", points)
        assert "nothing new" in hatrack("import", form).stdout


@pytest.fixture
def fill_first(write, tmp_path):
    def fill(game, form, values):
        return fill_with_pdfium(
            FIRST_RELEASE / game / f"{form}.pdf", values, tmp_path / "a.pdf"
        ).name

    return fill


def test_xs_that_were_wiped_for_a_drawback_still_count(current_forms, tmp_path, imported, read):
    shutil.copytree(FIRST_RELEASE / HATS / "characters", "characters")
    values = {"hat-2-x-1": False, "hat-2-next-drawback-1": "Hums", "hat-1-drawback-1": ""}
    form = fill_with_pdfium(current_forms / HATS / "nell.pdf", values, tmp_path / "a.pdf")
    assert 'A Drawback of "Top Hat" is rubbed out' in imported(form).stdout
    assert read("nell")["log"][6:] == [{"mark": "Fez"}] * 2 + [{"drawback": "Hums", "hat": "Fez"}]


def test_what_no_entry_can_hold_is_shown_to_the_gm(current_forms, tmp_path, imported, read):
    shutil.copytree(FIRST_RELEASE / HAT / "characters", "characters")
    values = {"xp-in-hand": "11", "new-debts": "Owes the ferryman", "attribute-1-modifier": "+3"}
    form = fill_with_pdfium(current_forms / HAT / "wren.pdf", values, tmp_path / "a.pdf")
    said = imported(form).stdout
    assert [typed for typed in values.values() if f'says "{typed}"' not in said] == []
    assert "log" not in read("wren")


@pytest.mark.parametrize(
    ("game", "values", "code", "said"),
    [
        (HATS, {}, "missing", "this form is empty"),
        (HATS, HATMANCER | {"hat-2-rank": ""}, "missing", '"Шляпа" has no Rank'),
        (HATS, HATMANCER | {"hat-2-rank": "two"}, "number", '"Hat 2, Rank" holds "two"'),
        (HATS, HATMANCER | {"hat-2-rank": "3"}, "pool", "add up to 8"),
        (HAT, ADVENTURER | {"trait-6-1": "Juggling"}, "trait-type", 'trait "Juggling" is'),
        (HAT, ADVENTURER | {"other-scores": "Occult"}, "number", "a name and then a number"),
    ],
)
def test_a_faulty_blank_form_says_what_to_fix(fill_first, refused, game, values, code, said):
    assert said in refused(code, fill_first(game, "blank", values))


def test_a_form_that_does_not_belong_here_says_why(fill_first, refused, write):
    write("characters/nell.yaml", NEWCOMER.replace("Nell", "Nell Żak"))
    assert "is for HAT, Bowler edition" in refused("wrong-game", fill_first(HAT, "wren", {}))
    assert "no telling what is new" in refused("form-outdated", fill_first(HATS, "nell", {}))
    write("characters/nell.yaml", NEWCOMER)
    assert "not in this campaign" in refused("unknown-character", fill_first(HATS, "nell", {}))


def test_a_pdf_that_is_no_form_of_ours_says_why(refused, write):
    Image.new("L", (80, 120), 255).save("scan.pdf")
    assert "it is a scan" in refused("no-fields", "scan.pdf")
    blank = FIRST_RELEASE / HATS / "blank.pdf"
    write("half.pdf", blank.read_bytes()[:30_000])
    assert "damaged or incomplete" in refused("unreadable", "half.pdf")
    writer = pypdf.PdfWriter(clone_from=blank)
    for number, widget in enumerate(writer.pages[0]["/Annots"]):
        widget.get_object()[pypdf.generic.NameObject("/T")] = pypdf.generic.TextStringObject(number)
    writer.write("other.pdf")
    assert "may be another game's" in refused("wrong-game", "other.pdf")
    writer.encrypt("secret", algorithm="RC4-128")
    writer.write("locked.pdf")
    assert "has a password" in refused("unreadable", "locked.pdf")


LONG = {
    "concept": numbered_words(30),
    "hat-1-drawback-1": numbered_words(25, "d"),
    "self": "123456",
}


def flatten_with_pdfium(pdf, flat):
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        document[0].flatten()
        document.save(flat)


def flatten_with_poppler(pdf, flat):
    subprocess.run(["pdftocairo", "-pdf", pdf, flat], check=True)


@pytest.mark.parametrize(
    ("viewer", "flatten"), [("pdfium", flatten_with_pdfium), ("poppler", flatten_with_poppler)]
)
def test_every_letter_of_a_long_text_is_drawn_inside_its_field(
    current_forms, tmp_path, viewer, flatten
):
    blank = current_forms / "game-of-hats/blank.pdf"
    flatten(VIEWERS[viewer](blank, LONG, tmp_path / "saved.pdf"), tmp_path / "flat.pdf")
    fields = widgets(blank)
    with pdfplumber.open(tmp_path / "flat.pdf") as document:
        letters = document.pages[0].chars
    for name, typed in LONG.items():
        left, top, right, bottom = fields[name][1]["/Rect"]
        inside = (
            letter["text"]
            for letter in letters
            if left - 0.1 <= letter["x0"] <= letter["x1"] <= right + 0.1
            and bottom < (letter["y0"] + letter["y1"]) / 2 < top
        )
        assert "".join(inside).replace(" ", "") == typed.replace(" ", ""), name


@pytest.mark.parametrize("typed", ["3", "#4", "2."])
def test_a_number_is_a_row_of_the_drawback_table(fill_first, hatrack, imported, read, typed):
    shutil.copytree(FIRST_RELEASE / HATS / "characters", "characters")
    imported(fill_first(HATS, "nell", {"hat-2-next-drawback-1": typed}))
    imported(fill_first(HATS, "blank", HATMANCER | {"hat-1-drawback-1": typed}))
    (row,) = read("zoe-oneil")["hats"][0]["drawbacks"]
    assert (len(row) > 3, read("nell")["log"][-1]) == (True, {"drawback": row, "hat": "Fez"})
    hatrack("log", "Nell", "--lift", row, "--hat", "Fez")
    assert hatrack("log", "Nell", "--drawback", typed, "--hat", "Fez").exit_code == 0
    assert read("nell")["log"][-1] == {"drawback": row, "hat": "Fez"}


def test_a_number_that_is_no_row_says_which_are(fill_first, refused):
    form = fill_first(HATS, "blank", HATMANCER | {"hat-1-drawback-1": "7"})
    assert '"Fez" has no row 7; use 1' in refused("number", form)


def test_drawbacks_are_read_as_they_were_meant_and_shown(fill_first, imported, read):
    values = {
        "hat-1-drawback-1": "Always haggles over",
        "hat-1-drawback-2": "the price of tea",
        "hat-2-drawback-1": "None.",
        "hat-2-drawback-2": "-",
        "hat-3-drawback-1": "No manners",
        "hat-3-drawback-2": "n/a",
    }
    said = imported(fill_first(HATS, "blank", HATMANCER | values)).stdout
    drawbacks = [hat.get("drawbacks") for hat in read("zoe-oneil")["hats"]]
    assert drawbacks == [["Always haggles over the price of tea"], None, ["No manners"]]
    assert '"Fez" has the Drawback: Always haggles over the price of tea' in said


def test_a_hat_on_a_blank_form_keeps_its_name_and_gets_a_kind(fill_first, imported, read):
    names = {"hat-1-name": "red fez", "hat-2-name": "cowboy", "hat-3-name": "odd cap"}
    imported(fill_first(HATS, "blank", HATMANCER | names))
    kinds = {hat["name"]: hat.get("kind") for hat in read("zoe-oneil")["hats"]}
    assert kinds == {"red fez": "Fez", "cowboy": "Cowboy Hat", "odd cap": None}
