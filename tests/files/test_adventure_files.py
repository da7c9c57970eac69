"""Adventures are checked like any other file."""

import json

import pytest

from hatrack import api
from helpers import ADVENTURER, NEWCOMER, codes, problems

FILE = "adventures/tide.yaml"
FOES = "- name: Gull\n  traits: [{name: Beak, rank: 2}]\n"


def scene(*lines, top=""):
    return "title: Tide\nscenes:\n  - title: Mud\n" + "".join(f"    {x}\n" for x in lines) + top


@pytest.fixture(autouse=True)
def campaign(write):
    write("characters/nell.yaml", NEWCOMER)
    write("foes.yaml", FOES)


@pytest.mark.parametrize(
    ("text", "line", "severity", "code", "advice"),
    [
        (scene("foe: Gul"), 4, "error", "unknown-foe", 'did you mean "Gull"?'),
        (scene("picture: swamp"), 4, "warning", "unknown-picture", "bed, books, bridge"),
        (scene("foe: Kraken"), 4, "error", "unknown-foe", "foes.yaml"),
        (scene("foe: gull", "trait: Beek"), 5, "error", "unknown-trait", '"Beak"'),
        (scene("trait: Beak"), 4, "error", "obstacle", "add `foe`"),
        (scene("difficulty: 8", "rank: 3"), 5, "error", "obstacle", "keep one"),
        (scene("difficulty: hard"), 4, "error", "number", "digits"),
        (scene("dificulty: 8"), 4, "error", "unknown-key", '"difficulty"'),
        (scene("level: 2"), 4, "error", "unknown-key", '"difficulty"'),
        (scene("suits:", "- Fez", "- Tpo Hat"), 6, "warning", "nobody-suited", '"Top Hat"'),
        (scene("ways:", "  Beret: paint"), 5, "warning", "nobody-suited", '"Beret"'),
        (scene("ways: [Fez]"), 4, "error", "type", "NAME: what to do"),
        (scene(top="table: 2\n"), 4, "warning", "unknown-table", "remove it"),
        (scene(top="foes:\n- name: A\n- name: a\n"), 6, "error", "duplicate-name", "rename"),
        (scene("gives: {easier: [Mud, Spa]}"), 4, "error", "type", "one text"),
        (scene(top="outcome: won\n"), 4, "warning", "not-played", "`played: true`"),
        (scene(top="threads: {who: Nel}\n"), 4, "warning", "unknown-character", 'mean "Nell"'),
        (scene("gives: {costs: evryone}"), 4, "warning", "unknown-character", 'mean "everyone"'),
        (scene(top="threads: {who: Zed}\n"), 4, "warning", "unknown-character", 'use "Nell"'),
        (scene(top="clock: [A, B]\nchoice: {tick: 3}\n"), 5, "warning", "unknown-tick", "at 2"),
        (scene(top="choice: {tick: 1}\n"), 4, "warning", "unknown-tick", "add a `clock`"),
        ("title: Tide\n", 1, "error", "missing", "`scenes`"),
        ("ideas: [pirates]\n", 1, "warning", "unread-file", "`title` and `scenes`"),
    ],
)
def test_a_mistake_is_located(hatrack, write, text, line, severity, code, advice):
    write(FILE, text)
    result = hatrack("check")
    assert [(p[0], p[1], p[3], p[4]) for p in problems(result)] == [(FILE, line, severity, code)]
    assert advice in result.stderr


def test_it_may_be_typed_loosely(write, tmp_path):
    write(
        FILE, "Title: Tide\nscenes:\n- Mud\n- suits: fez, Magician’s Hat\nendings: It comes home\n"
    )
    result = api.load(tmp_path)
    adventure = result.value.adventures[0].adventure
    assert result.diagnostics == []
    assert [(each.title, each.suits) for each in adventure.scenes] == [
        ("Mud", ()),
        ("", ("fez", "Magician’s Hat")),
    ]
    assert adventure.endings == ("It comes home",)


def test_a_first_name_or_description_will_do_and_the_last_tick_may_bring_the_choice(hatrack, write):
    write("characters/nell.yaml", NEWCOMER.replace("Nell", "Nell Orchard"))
    costs = "[{costs: Everyone}, {costs: whoever looks}, {costs: Nell Orchard}]"
    top = f"threads: {{who: nell}}\nclock: {costs}\n"
    write(FILE, scene(top=top + "choice: {tick: 3}\n"))
    assert codes(hatrack("check")) == []


def test_a_played_one_is_not_held_to_the_party_of_today(hatrack, write):
    write(FILE, scene("suits: [Beret]", top="played: yes\n"))
    assert codes(hatrack("check")) == []


def test_only_its_own_table_counts(hatrack, write):
    write("characters/nell.yaml", NEWCOMER + "table: 1\n")
    write(
        "characters/ada.yaml", NEWCOMER.replace("Nell", "Ada").replace("Fez", "Beret") + "table: 2"
    )
    write(FILE, scene("suits: [Beret, Crown]", top="table: 1\n"))
    result = hatrack("check")
    assert codes(result) == ["nobody-suited"]
    assert 'nobody at table "1" has a Hat called "Beret"' in result.stderr


def test_hat_has_levels_and_traits(hatrack, write):
    write("characters/nell.yaml", ADVENTURER)
    write("foes.yaml", "- name: Gull\n  hp: 2\n")
    write(FILE, scene("level: 2", "foe: Gull", "suits: [smash, Dexterity]"))
    assert codes(hatrack("check")) == []
    write(FILE, scene("difficulty: 8", "suits: [Blitz]"))
    assert codes(hatrack("check")) == ["unknown-key", "nobody-suited"]


@pytest.mark.parametrize(
    ("game", "own", "other"),
    [("game-of-hats", "difficulty", "level"), ("hat-bowler", "level", "difficulty")],
)
def test_init_writes_the_game_s_schema(hatrack, tmp_path, game, own, other):
    hatrack("init", "new", "--game", game)
    schema = json.loads((tmp_path / "new/.schemas/adventure.json").read_bytes())
    keys = schema["$defs"]["Scene"]["properties"]
    assert (schema["required"], own in keys, other in keys) == (["title", "scenes"], True, False)
    hatrack("adventure", "new")
    (made,) = (tmp_path / "new/adventures").iterdir()
    assert made.read_bytes().startswith(
        b"# yaml-language-server: $schema=../.schemas/adventure.json"
    )


@pytest.mark.parametrize("exits", ["Spa, the pier", "[Spa, the pier]"])
def test_exits_may_be_typed_with_commas(write, tmp_path, exits):
    write(FILE, scene(f"leads_to: {exits}", top="  - Spa\n  - The pier\n"))
    result = api.load(tmp_path)
    assert result.diagnostics == []
    assert result.value.adventures[0].adventure.paths() == [(0, 1), (0, 2)]


def test_a_newcomer_with_no_table_is_noticed(hatrack, write):
    write("characters/kit.yaml", NEWCOMER.replace("Nell", "Kit") + "table: 1\n")
    write(FILE, scene(top="table: 1\nparty: Kit\n"))
    assert "Nell has no `table`, and so no odds here" in hatrack("check").stderr


def test_a_warning_names_a_key_as_it_is_typed(write, tmp_path):
    write(FILE, scene("leads_to: Spa", top="  - Spa\n"))
    texts = api.load(tmp_path).value.source_texts
    assert [each.key for each in texts if each.text == "Spa"] == ["leads_to", "scenes"]
