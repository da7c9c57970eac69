import json
from collections import Counter

from hatrack.core.text import match_key
from hatrack.files.campaign import load_campaign
from hatrack.files.starter import pregen_tables
from hatrack.games import game_named
from helpers import NEWCOMER, ROOT, codes, ruleset


def test_the_catalogue_is_a_whole_d66_table():
    hats, id_of = ruleset("game-of-hats").hats, ruleset("game-of-hats").id_of
    words = pregen_tables(game_named("game-of-hats")).words
    assert len(hats) == 36
    assert all(hat.powers and len(hat.drawbacks) == 6 and id_of(hat) in words for hat in hats)
    drawings = {(ROOT / "content/game-of-hats" / hat.art).read_bytes() for hat in hats}
    assert len(drawings) == 36
    texts = Counter(match_key(t) for hat in hats for t in (hat.name, *hat.aliases, *hat.drawbacks))
    assert max(texts.values()) == 1


def test_an_entry_with_a_bundled_name_overrides_only_what_it_gives(write, tmp_path):
    write("hats.yaml", "- name: FEZ\n  powers: Time travel\n")
    write("characters/nell.yaml", NEWCOMER.replace("Fez", "Tarboosh"))
    hat = load_campaign(tmp_path)[0].characters[0].sheet.hats[1]
    assert (hat.name, hat.powers, hat.art) == ("Tarboosh", "Time travel", "art/fez.svg")
    assert len(hat.table.drawbacks) == 6


def test_the_campaigns_names_and_aliases_win(write, tmp_path):
    write(
        "hats.yaml",
        """
        - {name: Thinking Cap, aliases: Fez, powers: Ideas}
        - {name: Tiara, powers: Sparkle}
        - {name: Crown, powers: Rule}
        """,
    )
    write("characters/nell.yaml", NEWCOMER.replace("Top Hat", "tiara"))
    campaign, problems = load_campaign(tmp_path)
    assert not problems
    assert [hat.powers for hat in campaign.characters[0].sheet.hats] == ["Sparkle", "Ideas", "Rule"]


def test_a_homebrew_extra_changes_the_odds(write, hatrack):
    write(
        "extras.yaml",
        """
        - name: Plume
          cost: 1
          scope: character
          effect: {dice: 1, match: 4, bonus: 5, control: 2}
        """,
    )
    write("nell.yaml", NEWCOMER + "earned: 1\nextras: Plume\n")
    shown = json.loads(hatrack("show", "nell.yaml", "--json").stdout)
    assert (shown["control"], shown["extras"]) == (8, {"Plume": 1})
    assert [shown["hats"][0]["odds"][key] for key in ("10", "14", "15")] == [
        "5/1296",
        "1/1296",
        "0",
    ]


def test_two_of_the_campaigns_hats_cannot_share_an_alias(write, hatrack):
    write("hats.yaml", "- {name: A, aliases: [Lid]}\n- {name: B, aliases: [LID]}\n")
    assert codes(hatrack("check")) == ["duplicate-name"]
