import csv
import io
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hatrack.core.diagnostics import InputError, LineError
from hatrack.edits.pregens import PregenOptions, new_pregens
from hatrack.files.campaign import load_campaign
from hatrack.files.sign_up import read_sign_up
from hatrack.files.spreadsheet import read_list
from hatrack.games.game_of_hats.generate.hat_list import REAL_HATS, read_hat_row, read_own_hats
from hatrack.model.pregen import Seat, parties
from helpers import problems, ruleset, tree

FORM = (
    '"Timestamp","Username","What\'s your name?","Character name","Which table would you like?",'
    '"Are you happy to share a table?","Which hats can you bring? (up to three)"\n'
    '"2026/01/02 7:00:00 PM GMT","zoe@example.org","Zoë Wu ","PRIVATE","1","Yes","fez\ncrown"\n'
    '"2026/01/03 8:00:00 PM GMT","bo@example.org","Bo Ng","PRIVATE","2","No","None, sorry"'
)


def read(folder, content, name="players.csv"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    seats, _ = read_sign_up(folder / name, REAL_HATS)
    return [(seat.player, seat.table, seat.props) for seat in seats]


@pytest.mark.parametrize(
    "content",
    [
        FORM,
        '\ufeffName,Table,Hats\r\nZoë Wu,1,"fez, crown"\r\nBo Ng,2,\r\n,,\r\n',
        "sep=;\r\nPLAYER;Table no.;Hats\r\nZoë Wu;1,0;fez, crown\r\nBo Ng;2,0;n/a\r\n",
        "Name\tTable #\tHats\rZoë Wu\t1\tfez, crown\rBo Ng\t2\r".encode("utf-16"),
        'Table 1\nPlayers,,,\n\n,Player name,Hats,Table\n1,Zoë Wu,"fez, crown",1\n2,Bo Ng,-,2\n3',
        'Last name,First name,Table,Hats\nWu,Zoë,1,"fez, crown"\nNg,Bo,2,\nTotal,2,,\n',
        'Name, Player, Table, Hats\nGandy, Zoë Wu, 1, "fez, crown" \nMerl, Bo Ng, 2,\n',
        'Player,Name,Table,Hats\n1,Zoë Wu,1,"fez, crown"\nPlayer,Name,Table,Hats\n2,Bo Ng,2,\n',
        'Ticket,Name,Table,Hats\n#12 early bird,Zoë Wu,1,"fez, crown"\n# not paid,Bo Ng,2,\n',
        '# of guests,Name,Table,Hats\n1,Zoë Wu,1,"fez, crown"\n0,Bo Ng,2,\n',
        *(
            f'ID,Email,Name,{asked},Table,Hats\n1,anonymous,,Zoë Wu,1,"fez, crown"\n2,,,Bo Ng,2,'
            for asked in ("What is your name?", "Name", "Name2", "Player")
        ),
        'Sign-up First Name,Sign-up Last Name,Table,Hats\nZoë,Wu,1,"fez, crown"\nBo,Ng,2,\n',
        'Guest name,Name,Table,Hats\nAl,Zoë Wu,1,"fez, crown"\n,Bo Ng,2,\n',
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(tmp_path, content):
    assert read(tmp_path, content) == [("Zoë Wu", "1", "fez, crown"), ("Bo Ng", "2", "")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("players.txt", "Ann\nSmith, Jo\n"),
        ("players.txt", "Players\n\n1. Ann   # may be late\n2. Smith, Jo\n"),
        ("players.txt", "# name, table\nAnn\nSmith, Jo\n"),
        ("players.md", "Friday\n======\n- **Ann**\n- Smith, Jo"),
        ("players.csv", 'Ann,,\n"Smith, Jo",,\n'),
        ("players.csv", 'Name\nAnn\n"Smith, Jo"\n'),
    ],
)
def test_a_list_has_a_name_on_each_line(tmp_path, name, content):
    assert read(tmp_path, content, name) == [("Ann", "", ""), ("Smith, Jo", "", "")]


@pytest.mark.parametrize(
    "content",
    ["Priya, tom, José and Mary-Ann", "Priya,tom,José,Mary-Ann,", "Priya\ntom; José, & Mary-Ann"],
)
def test_several_names_may_be_typed_on_a_line(tmp_path, content):
    players = [player for player, _, _ in read(tmp_path, content, "players.txt")]
    assert players == ["Priya", "tom", "José", "Mary-Ann"]


@pytest.mark.parametrize("line", ["Smith, Jo", "Jo, fez and crown", "Jo - fez and wig and crown"])
def test_a_player_among_others_is_not_split_from_a_note(tmp_path, line):
    assert [player for player, _, _ in read(tmp_path, f"{line}\nAl", "a.txt")] == [line, "Al"]


def test_each_table_may_have_its_names_on_one_line(tmp_path):
    seats = read(tmp_path, "Table 1:\nAl, Bo, Cy\nTable 2\nDi, Ed, Flo", "a.txt")
    assert [table + player for player, table, _ in seats] == [
        "1Al",
        "1Bo",
        "1Cy",
        "2Di",
        "2Ed",
        "2Flo",
    ]


def test_no_character_is_named_after_a_player(write, tmp_path):
    def given(players):
        made = new_pregens(tmp_path / "new", PregenOptions(players, seed=1))
        return {each["name"].split()[0] for each in made.characters.values()}

    players = given(5)
    assert not players & given(write("players.txt", "\n".join(players)))


@pytest.mark.parametrize(
    ("name", "content", "tables"),
    [
        ("a.txt", "Table 1:\nAl\nBo\n\nTable 2\nCy\n", ["1", "1", "2"]),
        ("a.csv", "name,table\nAl,Table 2\nBo,2\nCy,table 02\n", ["Table 2"] * 3),
        ("a.csv", "table,name\nRed,Al\n,Bo\nBlue,Cy\n,Di\n", ["Red", "Red", "Blue", "Blue"]),
        ("a.csv", "name,table\nAl,1\nBo,any\nCy,1\nDi,2\n", ["1", "2", "1", "2"]),
    ],
)
def test_everyone_gets_a_table_if_most_have_one(tmp_path, name, content, tables):
    assert [table for _, table, _ in read(tmp_path, content, name)] == tables


@pytest.mark.parametrize(
    ("name", "content", "line", "code"),
    [
        ("a.csv", b"Email,Table\na@example.org,1\n", 1, "columns"),
        ("a.csv", b"Ann,ann@example.org\n", 1, "columns"),
        ("a.txt", b"Bo\nAnn ann@example.org\n", 2, "columns"),
        ("a.txt", b"Ann, vegan, paid\nBo, none, owes\n", 1, "columns"),
        ("a.txt", b"Players:\nAnn, vegan, paid\nBo, none, owes\n", 2, "columns"),
        ("a.txt", b"Ann,Fez,Crown\nBo\n", 1, "columns"),
        ("a.txt", b"Ann;Lee;vegan\nBo;Ray;none\n", 1, "columns"),
        ("a.csv", b"Name,Your name\nAnn,Bo\n", 1, "columns"),
        ("a.csv", b"Name,Paid\nAnn,yes\nTable 2,\nBo,no\n", 3, "columns"),
        ("a.csv", b"Name\nAnn,ann@example.org\n", 2, "syntax"),
        ("a.csv", b'Name,Notes\nAnn,"late\nBo,\n', 2, "syntax"),
        ("a.csv", "Name\nZoë\n".encode("cp1252"), 2, "encoding"),
        ("a.xlsx", b"PK", 1, "encoding"),
        ("a.csv", b"Name,Table\n", 1, "missing"),
        pytest.param("a.txt", b"Ann\n" * 2001, 2001, "limit", id="too-many"),
    ],
)
def test_an_unclear_file_is_refused_at_its_line(
    write, hatrack, tmp_path, name, content, line, code
):
    (tmp_path / name).write_bytes(content)
    (found,) = problems(hatrack("pregen", "new", "--players", name))
    assert (found[0], found[1], found[-1]) == (name, line, code)
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])
def test_only_the_player_and_table_are_stored(write, hatrack, tmp_path, game):
    write("form.csv", FORM)
    result = hatrack("pregen", "new", "--players", "form.csv", "--game", game)
    assert 'Nothing was kept from "Timestamp", "Username"' in result.stdout
    campaign, found = load_campaign(tmp_path / "new", default_game=game)
    seated = sorted((each.character.player, each.character.table) for each in campaign.party)
    assert (seated, found) == ([("Bo Ng", "2"), ("Zoë Wu", "1")], [])
    stored = b"".join(tree(tmp_path / "new").values())
    assert not [word for word in (b"PRIVATE", b"example.org", b"2026") if word in stored]


@pytest.mark.parametrize(
    ("players", "sizes"),
    [
        (8, {None: 8}),
        (9, {"1": 5, "2": 4}),
        (16, {"1": 5, "2": 5, "3": 6}),
        ("name,table\nAl,Table 1\nBo,1\nCy\nDi\nEd\n", {"Table 1": 2, "2": 3}),
    ],
)
def test_too_many_for_one_table_can_be_seated_at_several(write, tmp_path, players, sizes):
    players = players if isinstance(players, int) else write("players.csv", players)
    made = new_pregens(tmp_path / "new", PregenOptions(players, one_shot=True))
    assert Counter(each.get("table") for each in made.characters.values()) == sizes


@pytest.mark.parametrize(
    ("name", "content", "players", "lines"),
    [
        (
            "a.csv",
            "Friday\nTeam,Name\nTotal,Ann\nRed,\nTeam,Name\nTotal,1",
            ["Ann"],
            "1, 4, 5 and 6",
        ),
        ("a.csv", "Name,Paid\nTotal Eclipse,5\nTotal:,all of it\n", ["Total Eclipse"], "3"),
        ("a.csv", "Table,Name\n1,Ann\nTotal,1 player\n", ["Ann"], "3"),
        ("a.txt", "Friday:\nTable 1\nAnn\nBo\n---\n", ["Ann"], "1 and 4"),
    ],
)
def test_every_line_is_a_player_or_is_reported(write, name, content, players, lines):
    seats, remarks = read_sign_up(write(name, content), None)
    assert [seat.player for seat in seats] == players
    assert f"These lines name no player, so they were skipped: {lines}." in remarks


def test_players_and_a_count_exclude_each_other(write, hatrack):
    write("players.txt", "Ann\n")
    assert hatrack("pregen", "--players", "players.txt", "--count", 2).exit_code == 2


@pytest.mark.parametrize(("count", "sizes"), [(0, []), (1, [1]), (9, [9]), (12, [6, 6])])
def test_a_crowd_with_no_tables_plays_in_parties(count, sizes):
    assert [len(party) for party in parties([Seat()] * count)] == sizes


@given(
    st.lists(st.tuples(st.text('aé",;|', max_size=6).map("Q{}z".format), st.text('x@,;"\t\n '))),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_whatever_a_csv_writer_saves_gives_back_just_the_names(
    tmp_path_factory, rows, mark, quoting
):
    saved = io.StringIO()
    rows = [("Ann", ""), *rows]
    csv.writer(saved, delimiter=mark, quoting=quoting).writerows([("Name", "Notes"), *rows])
    found = read(tmp_path_factory.getbasetemp(), saved.getvalue())
    assert found == [(name, "", "") for name, _ in rows]


PIECES = [
    "name",
    "table",
    "hats",
    "hat",
    "count",
    "fez",
    " and ",
    "2",
    "x",
    "é",
    *',;\t\n\r" :(#*-',
]


@given(st.lists(st.sampled_from(PIECES), max_size=40), st.sampled_from(["fuzz.csv", "fuzz.txt"]))
def test_any_file_is_read_or_refused_with_a_line(tmp_path_factory, pieces, name):
    path, rules = tmp_path_factory.getbasetemp() / name, ruleset("game-of-hats")
    path.write_bytes("".join(pieces).encode())

    def players():
        seats, _ = read_sign_up(path, REAL_HATS)
        own = [row.name for seat in seats for row in read_own_hats(seat.props, rules)]
        return [seat.player for seat in seats] + own

    def hats():
        rows, _ = read_list(path, REAL_HATS.box)
        return [hat.name for row in rows for hat in read_hat_row(row, rules)]

    for names in (players, hats):
        try:
            assert all(name.strip() and "\n" not in name for name in names())
        except InputError as error:
            assert 1 <= error.problems[0].location.line <= len(pieces) + 1
        except LineError as error:
            assert 1 <= error.line <= len(pieces) + 1
