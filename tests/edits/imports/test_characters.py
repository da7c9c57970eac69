"""New characters, from the builder's links and files."""

from pathlib import Path

import pytest

from helpers import NEWCOMER, codes, dumped
from links import ADVENTURER, HATMANCER, character_link


def test_a_link_in_an_unquoted_message_becomes_a_file_without_a_question(hatrack, write, read):
    result = hatrack("import", "here", "she", "is", character_link(), "thanks")
    assert result.stdout.splitlines() == [
        "Odile is new.",
        '  "Fez" has the Drawback: Haggles',
        f"Added Odile as {Path('characters/odile.yaml')}.",
    ]
    assert read("odile") == HATMANCER


def test_links_and_files_come_in_together_and_each_character_once(imported, write, read):
    write("Downloads/Odile (1).yaml", dumped(HATMANCER | {"game": "game-of-hats"}))
    chat = f"Al: {character_link(name='Al')}\r\nSam: {character_link()}"
    write("Downloads/chat.txt", chat.encode("utf-16"))
    imported("Downloads/chat.txt", "Downloads/Odile (1).yaml", character_link(name="Al!"))
    stems = sorted(path.stem for path in Path("characters").iterdir())
    assert [(stem, read(stem)["name"]) for stem in stems] == [
        ("al", "Al"),
        ("al-2", "Al!"),
        ("odile", "Odile"),
    ]


def test_an_adventurer_starts_an_empty_folder_on_their_own_game(imported, read):
    imported(character_link(ADVENTURER, "hat-bowler"))
    assert read("ysolde") == ADVENTURER | {"game": "hat-bowler"}


@pytest.mark.parametrize(
    "name",
    ["../../outside", "/etc/hats", "C:\\hats", "CON", "..", "x\nallow: [pool]", "<b>&", "No"],
)
def test_what_a_player_typed_stays_text_and_chooses_no_path(imported, tmp_path, read, name):
    words = 'a: b\nallow: [pool] # "{{ 7*7 }}" !!python/x'
    imported(character_link(name=name, concept=words, awesome="\x1b[2JBold\x07"))
    (file,) = (path for path in tmp_path.rglob("*") if path.is_file() and path.suffix != ".json")
    assert file.parent == tmp_path / "characters"
    typed = {"name": " ".join(name.split()), "concept": words, "awesome": "[2JBold"}
    assert read(file.stem) == HATMANCER | typed


@pytest.mark.parametrize(
    "keys",
    [
        {"allow": ["pool"]},
        {"Allow": "pool"},
        {"portrait": "../secret.png"},
        {"earned": 99},
        {"log": [{"raise": "Crown", "cost": 0}]},
        {"hats": [{"name": "Fez", "rank": 3, "extras": ["Lucky Hat"]}]},
    ],
    ids=lambda keys: next(iter(keys)),
)
def test_a_player_cannot_set_what_is_the_gms(refused, write, keys):
    write("sent.yaml", dumped(HATMANCER | keys))
    for source in (character_link(**keys), "sent.yaml"):
        assert "only the Milliner may set" in refused("gm-only", source)


@pytest.mark.parametrize(
    ("keys", "code", "said"),
    [
        ({"traits": [{"aspect": "Elf", "cost": {"hp": 0}}]}, "gm-only", "`cost`"),
        ({"hp": 50}, "gm-only", "`hp`"),
        ({"scores": {"Stunt": 4, "Trick": -3}}, "new-adventurer", "6 points, of 5"),
        (
            {"scores": {}, "traits": [{"attribute": "Wisdom", "modifier": 4}]},
            "new-adventurer",
            "the most is 3",
        ),
    ],
)
def test_an_adventurer_is_held_to_the_rules_for_a_new_one(refused, keys, code, said):
    assert said in refused(code, character_link(ADVENTURER, "hat-bowler", **keys))


def test_an_illegal_character_is_named_with_the_rule_and_stops_the_others_too(refused, write):
    write("campaign.yaml", "rules: {max_starting_rank: 3}")
    write("nell.yaml.txt", NEWCOMER)
    said = refused("starting-rank", "nell.yaml.txt", character_link())
    assert '"Odile" is not legal yet' in said
    assert "no Hat starts above 3" in said
    assert "Ask the player" in said


def test_a_fault_in_a_file_has_its_line(refused, write):
    write("sent.yaml", NEWCOMER.replace("rank: 1", "rank: one"))
    assert refused("number", "sent.yaml").startswith("sent.yaml:8:11: ")


def test_nothing_is_overwritten(imported, refused, write, read, hatrack):
    write("characters/odile.yaml", NEWCOMER)
    imported(character_link())
    assert (read("odile")["name"], read("odile-2")["name"]) == ("Nell", "Odile")
    assert "already has a character" in refused("duplicate-name", character_link(name="nell"))
    result = hatrack("import", character_link(player="Robin"))
    assert "differs in `player`" in result.stdout
    assert (codes(result), read("odile-2")["player"]) == ([], "Sam")


def test_each_wrong_thing_gets_its_cause(refused, write):
    write("characters/nell.yaml", NEWCOMER)
    write("photo.jpg", b"\xff\xd8\xff\xe0\0\0")
    write("notes.txt", "See you at seven")
    write("wren.yaml", dumped(ADVENTURER))
    other_game = character_link(ADVENTURER, "hat-bowler")
    assert "copy the whole link again" in refused("cut-off", character_link()[:-9])
    assert "cut off" in refused("not-importable", "https://example.org/make.html#hatr")
    assert "is for HAT, Bowler edition" in refused("wrong-game", other_game, "wren.yaml")
    assert "use --into" in refused("not-importable", character_link(), "characters")
    assert "JPG file" in refused("not-importable", "photo.jpg")
    assert "not a character" in refused("not-importable", "notes.txt")
    assert "can't read nel.pdf" in refused("unreadable", "nel.pdf", character_link())
