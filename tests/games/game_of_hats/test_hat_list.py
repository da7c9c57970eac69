import pytest

from hat_name_cases import HAT_NAMES
from hatrack.core.diagnostics import LineError
from hatrack.core.typed_list import typed_rows
from hatrack.files.campaign import load_campaign
from hatrack.files.spreadsheet import read_list
from hatrack.games.game_of_hats.generate.hat_list import (
    REAL_HATS,
    printed_name,
    read_hat_row,
    read_own_hats,
)
from hatrack.games.game_of_hats.generate.hat_names import kind_of
from helpers import ruleset

RULES = ruleset("game-of-hats")


def read(box):
    rows = typed_rows(box) if isinstance(box, str) else read_list(box, REAL_HATS.box)[0]
    hats = (hat for row in rows for hat in read_hat_row(row, RULES))
    return [(hat.name, hat.count, hat.powers) for hat in hats if hat.count]


def kind(name):
    return getattr(kind_of(name, RULES), "name", None)


def test_a_box_is_read_as_people_type_lists():
    box = """\
    My hats:

    - red fez   # from the market
    * COWBOY HAT x2
    3. Wellington
    • 2 witch's hats
    # none of the good ones
    [ ] beanie (3)
    10 gallon hat
    """
    assert [(name, count, kind(name)) for name, count, _ in read(box)] == [
        ("red fez", 1, "Fez"),
        ("COWBOY HAT", 2, "Cowboy Hat"),
        ("Wellington", 1, None),
        ("witch's hat", 2, "Witch's Hat"),
        ("beanie", 3, "Beanie"),
        ("10 gallon hat", 1, "Cowboy Hat"),
    ]


@pytest.mark.parametrize(
    ("box", "hats"),
    [
        ("2 wellingtons", [("wellington", 2)]),
        ("1 fez\n2 beret", [("fez", 1), ("beret", 2)]),
        ("Two red berets\n3 red caps", [("red beret", 2), ("red cap", 3)]),
        ("Ten-gallon hat\nthree cornered hat", [("Ten-gallon hat", 1), ("three cornered hat", 1)]),
        ("**Hall:**\n- **Fez**", [("Fez", 1)]),
        ("Attic\n-----\nFez\n---\nCrown", [("Fez", 1), ("Crown", 1)]),
        ("Fez x 2 (dented)", [("Fez (dented)", 2)]),
        ("Fez - 2\nCrown: 3\nWig: x2", [("Fez", 2), ("Crown", 3), ("Wig", 2)]),
        ("fez, 2 berets and crown", [("fez", 1), ("beret", 2), ("crown", 1)]),
        ("Attic: fez, crown", [("fez", 1), ("crown", 1)]),
        ("crown, paper", [("crown, paper", 1)]),
        ("Party: fez, crown\nWinter\n---", [("fez", 1), ("crown", 1)]),
        ("fez, dented", [("fez, dented", 1)]),
        ("fez, beret, crown =)", [("fez", 1), ("beret", 1), ("crown =)", 1)]),
        ("fez (like a beret, or a crown", [("fez (like a beret, or a crown", 1)]),
        ("fez (old (very), red), and crown", [("fez (old (very), red)", 1), ("crown", 1)]),
        ("chefs hat, sock, top hat", [("chefs hat", 1), ("sock", 1), ("top hat", 1)]),
        ("beanie and a colander", [("beanie", 1), ("a colander", 1)]),
        ("tea cosy, wok and a colander", [("tea cosy", 1), ("wok", 1), ("a colander", 1)]),
        ("fez and 2 berets", [("fez", 1), ("beret", 2)]),
        ("top hat and tails", [("top hat and tails", 1)]),
        ("pirate hat and eyepatch", [("pirate hat and eyepatch", 1)]),
        ("cap and bells", [("cap and bells", 1)]),
        ("hat from me and my dad", [("hat from me and my dad", 1)]),
        ("fez that Jo and my mum made", [("fez that Jo and my mum made", 1)]),
        ("fez from Rabat and a crown", [("fez from Rabat", 1), ("a crown", 1)]),
        ("black and white beanie", [("black and white beanie", 1)]),
        ("fez with a tassel and a pin", [("fez with a tassel and a pin", 1)]),
        ("fez (a gift and a curse)", [("fez (a gift and a curse)", 1)]),
        ("two baseball caps (one red, one blue)", [("baseball cap", 2)]),
    ],
)
def test_the_ways_to_count_and_head_a_list(box, hats):
    assert read(box) == [(*hat, "") for hat in hats]


@pytest.mark.parametrize(
    ("line", "hat"),
    [
        ("colander: Tunes in to distant radio", ("colander", 1, "Tunes in to distant radio")),
        ("- **Colander**: Radio, and pasta", ("Colander", 1, "Radio, and pasta")),
        ("- **Colander:** Radio", ("Colander", 1, "Radio")),
        ("2 fezzes: Time travel: 5 minutes", ("fez", 2, "Time travel: 5 minutes")),
        ("wok: Makes a fez and a crown", ("wok", 1, "Makes a fez and a crown")),
        ("wok x2:3 wishes", ("wok", 2, "3 wishes")),
    ],
)
def test_what_follows_a_colon_is_the_powers(line, hat):
    assert read(line) == [hat]


@pytest.mark.parametrize(("name", "expected"), HAT_NAMES.items())
def test_a_name_means_the_same_hat_as_in_the_builder(name, expected):
    assert (kind(name) or "Any Hat") == expected


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("a witch's hat", "Witch's Hat"),
        ("Paper crown", "Paper Crown"),
        ("my crown of thorns (a bit bent)", "Crown of Thorns (a bit bent)"),
        ("An NYC cap", "NYC cap"),
        ("My Little Pony cap", "My Little Pony cap"),
    ],
)
def test_rough_typing_is_tidied_for_print(typed, printed):
    assert printed_name(typed) == printed


def test_every_line_is_a_hat_or_is_reported(write, hatrack):
    write("box.csv", "Shelf,Hat,Count\nTotal,Fez,1\nTop,,2\n,wig\n,cowboy\nTotal,,5\n")
    said = " ".join(hatrack("pregen", "--hats", "box.csv", "--count", 1).stdout.split())
    assert "These lines name no hat, so they were skipped: 3 and 6." in said
    assert "Cowboy (Cowboy Hat)" in said


def test_the_sheet_has_the_listed_powers_and_a_plain_cap_has_none(write, hatrack, tmp_path):
    write("box.txt", "colander: Tunes in to distant radio\ncap\njockey cap\n")
    hatrack("pregen", "--hats", "box.txt", "--count", 1)
    powers = {hat.name: hat.powers for hat in load_campaign(tmp_path)[0].party[0].sheet.hats}
    assert powers == {"Colander": "Tunes in to distant radio", "Cap": "", "Jockey Cap": ""}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("box.csv", 'Hat,Count,Powers\nFez,2,\nwok,,"Fries, loudly"\n'),
        ("box.csv", "\ufeffsep=;\r\nPowers;Qty;Item\r\n;2,0;Fez\r\nFries, loudly;1;wok\r\n;;\r\n"),
        (
            "box.csv",
            'Attic,,,\nName,Hat,How many?,Power\nAl,Fez,2\nBo,wok,1,"Fries, loudly"\nTotal,,3',
        ),
        ("box.txt", "Hat\tQuantity\tPowers\nFez\t2\nWig\t0\nwok\t1\tFries, loudly\n"),
        ("box.csv", 'Hats\nFez x2\n"wok: Fries, loudly"\n'),
        ("box.csv", 'Fez,2\n"wok: Fries, loudly",\n'),
        ("box.txt", "Hats\nFez,2\nwok: Fries, loudly\n"),
    ],
)
def test_a_spreadsheet_of_hats_is_read_by_its_headings(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert read(tmp_path / name) == [("Fez", 2, ""), ("wok", 1, "Fries, loudly")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("box.csv", "hat,count\n#1 Dad cap,1\nFez,2\n"),
        ("box.csv", "#1 Dad cap,1\nFez,2\n"),
        ("box.csv", "# of hats,hat\n1,#1 Dad cap\n2,Fez\n"),
        ("box.txt", "# of hats\that\n1\t#1 Dad cap\n2\tFez\n"),
        ("box.txt", "# the attic\n#1 Dad cap\nFez x2\n"),
    ],
)
def test_a_number_sign_in_a_cell_or_before_a_number_is_no_comment(write, name, text):
    assert read(write(name, text)) == [("#1 Dad cap", 1, ""), ("Fez", 2, "")]


def test_cells_with_no_headings_must_all_be_hats(write):
    assert len(read(write("box.csv", "fez,crown,beret\n"))) == 3
    with pytest.raises(LineError, match="no heading says"):
        read(write("box.csv", "fez,red,attic\n"))
    with pytest.raises(LineError, match='"lots" is not a number of hats'):
        read(write("box.csv", "hat,count\nfez,lots\n"))


@pytest.mark.parametrize(
    ("cell", "hats"),
    [
        ("Fez; wellington, and a crown.", ["Fez", "wellington", "crown"]),
        ("I can bring a fez and my wig", ["fez", "wig"]),
        ("Vampire Fangs and Cape, black and white beanie", None),
        ("colander and a fez (red and gold)", ["colander", "fez (red and gold)"]),
        ("fez (old, red), wig", ["fez (old, red)", "wig"]),
    ],
)
def test_a_players_own_hats_are_split_as_they_meant(cell, hats):
    assert [row.name for row in read_own_hats(cell, RULES)] == (hats or cell.split(", "))
