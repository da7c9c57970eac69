"""`hatrack rename` and `hatrack pregen --redeal`."""

import re

import pytest
from click.testing import CliRunner

from adventure_helpers import HAT, HATS
from hatrack import api
from hatrack.cli import main
from helpers import NEWCOMER, tree

KIT = """\
name: Kit  # not Nell Gwyn
player: Nell
hooks: [Owes Nell Gwyn a pie, 'Fears Nell’s aunt, Nell Marsh, and Nellie']
notes: >-
  Was once rescued by Nell
  Gwyn.
hats:
  - {name: Fez, rank: 3, shared_with: [nell gwyn]}
  - {name: Crown, rank: 3}
  - {name: Beret, rank: 1}
"""


def characters(folder):
    return {c.character.player: c.character for c in api.check(folder, strict=True).value.party}


@pytest.fixture
def pair(write):
    write("characters/gwyn.yaml", NEWCOMER.replace("Nell", "Nell Gwyn"))
    return write("characters/kit.yaml", KIT)


def test_a_rename_changes_the_name_and_nothing_else(hatrack, pair, write):
    write("pages/lore.md", "Nell Gwyn was here.")
    said = hatrack("rename", "gwyn", "Ada Quill", "--yes").stdout
    assert "Owes Ada Quill a pie" in said and "lore.md, for you to edit" in said
    expected = KIT
    for old in ("Owes Nell Gwyn", "Fears Nell", "by Nell\n  Gwyn"):
        expected = expected.replace(old, f"{old.split()[0]} Ada Quill")
    assert pair.read_text() == expected.replace("nell gwyn", "Ada Quill")
    assert pair.with_stem("gwyn").read_text() == NEWCOMER.replace("Nell", "Ada Quill")


@pytest.mark.parametrize("name", ['O\'Hara, the "Bold": #1', r"[\1] & $who", "No"])
def test_any_name_stays_text_and_adventures_follow(hatrack, pair, tmp_path, name):
    hatrack("adventure", "--seed", 1)
    assert hatrack("rename", "characters/gwyn.yaml", name, "--yes").exit_code == 0
    party = characters(tmp_path)
    assert (party[""].name, party["Nell"].hooks[0]) == (name, f"Owes {name} a pie")
    assert b"Gwyn" not in next(tmp_path.glob("adventures/*")).read_bytes()
    assert "kept" not in hatrack("adventure", "--refit").stdout


def test_a_gift_follows_and_a_hat_of_the_same_name_stays(hatrack, write, tmp_path):
    write("characters/a.yaml", NEWCOMER.replace("Nell", "Crown"))
    write("characters/b.yaml", "name: Kit\nplayer: Sam\nhats: {Beret: 3, Bowler: 3, Wig: 1}\n")
    hatrack("log", "Kit", "--give", "Wig", "--to", "Crown")
    assert hatrack("rename", "Crown", "Ada", "--yes").exit_code == 0
    party = {c.character.name: c.character for c in api.load(tmp_path).value.party}
    assert (party["Ada"].hats[2].name, party["Kit"].log[0].to) == ("Crown", "Ada")


def test_nothing_changes_without_a_yes_or_for_a_taken_name(hatrack, pair, tmp_path):
    before = tree(tmp_path)
    assert "add --yes" in hatrack("rename", "gwyn", "Ada").stderr
    assert "add --yes" in hatrack("pregen", "--redeal", "gwyn").stderr
    assert "No file" in CliRunner().invoke(main, ["rename", "gwyn", "Ada"], input="n\n").stdout
    assert "already called" in hatrack("rename", "gwyn", "KIT", "--yes").stderr
    assert "is empty" in hatrack("rename", "gwyn", " ", "--yes").stderr
    assert "doesn't go with" in hatrack("pregen", "--redeal", "gwyn", "--count", 2).stderr
    assert tree(tmp_path) == before


@pytest.mark.parametrize("earned", [0, 12])
@pytest.mark.parametrize("game", [HATS, HAT])
def test_a_redeal_keeps_the_seat_the_hats_and_the_ties(hatrack, write, tmp_path, game, earned):
    players = write("players.txt", "Table 2:\nAl\nBo\nCy")
    hats = ["--hats", write("box.txt", "red fez\ncolander: Hears radio\nwig x2"), "--share"]
    options = ["--game", game, "--earned", earned, "--seed", 1, *hats * (game == HATS)]
    hatrack("pregen", "--players", players, *options)
    hatrack("adventure", "--seed", 1)
    before, old = tree(tmp_path), characters(tmp_path)["Bo"]
    assert hatrack("pregen", "--redeal", "Bo", "--yes", "--seed", 2).exit_code == 0
    party = characters(tmp_path)
    new = party.pop("Bo")
    assert (new.table, len(party), new.concept != old.concept) == ("2", 2, True)
    assert sum(entry.award or 0 for entry in new.log) == earned
    assert all(new.name in str(each) and each.name in str(new) for each in party.values())
    after = tree(tmp_path)
    assert len(after) == len(before) and old.name.encode() not in b"".join(after.values())
    if game == HATS:
        real = [{(h.name, h.kind, h.powers, h.shared_with) for h in c.hats} for c in (old, new)]
        assert real[0] == real[1]
    hatrack("log", "--undo")
    assert tree(tmp_path) == before


@pytest.mark.parametrize(
    "play", [("log", "--session", "One"), ("log", "--award", 1), ("adventure", "--played", "won")]
)
def test_one_who_has_played_is_not_redealt(hatrack, pair, tmp_path, play):
    hatrack("adventure")
    hatrack(*play)
    before = tree(tmp_path)
    assert "has played" in hatrack("pregen", "--redeal", "Kit", "--yes").stderr
    assert tree(tmp_path) == before


def test_a_veterans_real_session_may_be_called_adventure_1(hatrack, write, tmp_path):
    hatrack("pregen", "--count", 1, "--earned", 4)
    (file,) = tmp_path.glob("characters/*")
    hatrack("log", "--session", "Adventure 1")
    assert "has played" in hatrack("pregen", "--redeal", file.stem, "--yes").stderr


@pytest.mark.parametrize(
    ("old", "hook", "expected", "left"),
    [
        ("Captain Roe", "Fears Captain Roe, and any Captain", "Fears Ada, and any Captain", ""),
        ("Ann", "Ann’s Ann-Marie, Jo-Ann, Ann Émile", "Ada’s Ann-Marie, Jo-Ann, Ann Émile", "Ann"),
        ("Duke", "Met Duke at the Duke", "Met Ada at the Duke", "Duke"),
        ("Will Hope", "Will Hope will. Will he?", "Ada will. Will he?", "Will"),
        ("Zoë Ünal", "Owes Zoe\u0308 U\u0308nal", "Owes Ada", ""),
    ],
)
def test_a_doubtful_word_is_left_and_listed(hatrack, write, tmp_path, old, hook, expected, left):
    write("game/characters/a.yaml", NEWCOMER.replace("Nell", old))
    kit = write("game/characters/kit.yaml", NEWCOMER.replace("Nell", "Kit") + f"hooks: {hook}\n")
    said = hatrack("rename", "game/characters/a.yaml", "Ada", "--yes").stdout
    assert kit.read_text("utf-8").endswith(f"hooks: {expected}\n")
    assert re.findall(r'"(\w+)" is left in game.characters.kit', said) == left.split()
    assert re.search(r"hatrack log .*game\W? --undo", said)
