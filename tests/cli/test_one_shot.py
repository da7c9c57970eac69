"""`hatrack one-shot`: from a list of hats to a packet."""

import pytest
import yaml

from hatrack.build import run
from hatrack.core.diagnostics import CommandError
from helpers import holds, pages, tree

CUPBOARD = """\
top hat
colander: Tunes in to distant radio
bike helmet
tea cosy
santa hat
sombrero
lampshade
pirate hat
shower cap
witch's hat
flat cap
paper bag
mouse ears
that thing from Portugal
"""


def read(folder):
    return [yaml.safe_load(path.read_bytes()) for path in sorted(folder.iterdir())]


@pytest.fixture
def unprinted(monkeypatch):
    """Write the campaign, but spare the time that its PDFs would take."""
    monkeypatch.setattr(run, "build", lambda *_: (None, []))


def test_five_people_and_fourteen_hats_need_twelve_leaves(hatrack, write, tmp_path):
    write("cupboard.txt", CUPBOARD)
    result = hatrack(
        "one-shot", "tonight", "--hats", "cupboard.txt", "--duplex", "long", "--seed", 1
    )
    assert (result.exit_code, result.stderr) == (0, "")
    assert "share" in result.stdout
    home = tmp_path / "tonight"
    assert [path.name for path in (home / "output").rglob("*.pdf") if "print" in path.parts] == [
        "packet.pdf"
    ]
    printed = pages(home / "output/print/packet.pdf")
    assert len(printed) <= 2 * 12
    (adventure,) = read(home / "adventures")
    (page,) = (page for page in printed if holds(page, "Read aloud"))
    assert holds(page, adventure["title"])
    party = read(home / "characters")
    assert len(party) == 5
    for character in party:
        assert holds(" ".join(printed[printed.index(page) :][:4]), character["name"].split()[0])
        assert any(holds(each, character["concept"]) for each in printed)
    assert hatrack("check", "tonight", "--strict").exit_code == 0


def test_each_table_gets_an_adventure_and_the_settings_are_kept(
    hatrack, write, tmp_path, unprinted
):
    write("sign-up.csv", "Name,Table\nAda,1\nBo,1\nCy,2\nDi,2\n")
    options = ["--players", "sign-up.csv", "--game", "hat-bowler", "--paper", "letter", "--seed", 3]
    for folder in "ab":
        assert hatrack("one-shot", folder, *options).exit_code == 0
    assert tree(tmp_path / "a") == tree(tmp_path / "b")
    assert sorted(each["table"] for each in read(tmp_path / "a/adventures")) == ["1", "2"]
    settings = yaml.safe_load((tmp_path / "a/campaign.yaml").read_bytes())
    assert (settings["game"], settings["paper"]) == ("hat-bowler", "letter")
    assert "cards" not in settings["packet"]


@pytest.mark.parametrize(
    "taken", ["campaign.yml", "Characters/nell.yaml", "adventures/x.txt", "output/keep.txt"]
)
def test_it_overwrites_nothing(hatrack, write, tmp_path, taken):
    write(f"tonight/{taken}", "name: Mine")
    before = tree(tmp_path)
    result = hatrack("one-shot", "tonight")
    assert (result.exit_code, tree(tmp_path)) == (1, before)
    assert "is already there" in result.stderr


@pytest.mark.parametrize(
    "options",
    [
        ["--hats", "cupboard.txt", "--game", "hat-bowler"],
        ["--players", "empty.txt"],
        ["--players", "0"],
        ["--players", "five"],
    ],
)
def test_a_refusal_leaves_nothing_behind(hatrack, write, tmp_path, options):
    write("cupboard.txt", CUPBOARD)
    write("empty.txt", "")
    assert hatrack("one-shot", "games/tonight", *options).exit_code != 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cupboard.txt", "empty.txt"]


def test_a_failed_build_leaves_only_what_was_there(hatrack, write, tmp_path, monkeypatch):
    def fail(*_):
        write("output/print/half.pdf", "")
        raise CommandError("nothing here can print")

    monkeypatch.setattr(run, "build", fail)
    write("cupboard.txt", CUPBOARD)
    assert hatrack("one-shot", ".", "--hats", "cupboard.txt").exit_code == 1
    assert [path.name for path in tmp_path.iterdir()] == ["cupboard.txt"]
