import json
import re
from collections import Counter

import pytest

from hatrack.core.text import match_key, without_accents
from hatrack.files.campaign import load_campaign
from hatrack.files.starter import pregen_word_lists
from hatrack.games import game_named
from hatrack.games.game_of_hats.rules.roll_tables import roll_table
from helpers import NEWCOMER, ROOT, codes, ruleset


def test_the_catalogue_has_sixty_whole_hats():
    hats, id_of = ruleset("game-of-hats").hats, ruleset("game-of-hats").id_of
    words = pregen_word_lists(game_named("game-of-hats")).words
    assert len(hats) == 60
    assert all(hat.powers and len(hat.drawbacks) == 6 and id_of(hat) in words for hat in hats)
    drawings = {(ROOT / "content/game-of-hats" / hat.art).read_bytes() for hat in hats}
    assert len(drawings) == 60
    texts = Counter(match_key(t) for hat in hats for t in (hat.name, *hat.aliases, *hat.drawbacks))
    assert max(texts.values()) == 1


def test_every_drawing_keeps_to_the_palette_and_stroke():
    for hat in ruleset("game-of-hats").hats:
        svg = (ROOT / "content/game-of-hats" / hat.art).read_text()
        assert set(re.findall(r"#\w+", svg)) <= {"#2b2230", "#8a2346", "#f6ead3", "#ffffff"}
        assert set(re.findall(r'stroke-width="(.*?)"', svg)) == {"2.4"}


def test_three_dice_pick_a_hat_unless_the_first_is_a_six():
    table = roll_table(ruleset("game-of-hats").hats)
    faces = [faces for faces, _ in table.rows]
    assert (faces[:3], faces[-1]) == (["111–113", "114–116", "121–123"], "564–566")
    assert table.again == "611–666"


def test_every_line_of_the_word_tables_can_be_filled_in():
    for parts in pregen_word_lists(game_named("game-of-hats")).words.values():
        for part in ("roles", "jobs", "quirks", "motivations", "awesome"):
            assert all(line.format(hat="Fez") for line in parts[part])
        for tie in parts["ties"]:
            sides = tie.format(friend="Ada", hat="Fez", their_hat="Wig").splitlines()
            assert ["Ada" in side for side in sides] == [True, True]


@pytest.mark.parametrize("name", ["béret", "BÉRET", "be\u0301ret"])
def test_an_accent_does_not_hide_a_hat(name):
    assert ruleset("game-of-hats").kind(name).name == "Beret"


def test_hats_that_differ_by_an_accent_stay_apart(write, tmp_path):
    write("hats.yaml", "- {name: Béret, powers: Mime}\n- {name: Rosé}\n- {name: Rose}\n")
    write("characters/nell.yaml", NEWCOMER.replace("Fez", "Béret").replace("Crown", "Beret"))
    campaign, problems = load_campaign(tmp_path)
    assert not problems
    assert [hat.powers[:9] for hat in campaign.characters[0].sheet.hats[1:]] == [
        "Mime",
        "Paintings",
    ]
    assert [campaign.ruleset.kind(name).name for name in ("rosé", "rose")] == ["Rosé", "Rose"]


def test_a_campaigns_own_hats_may_have_names_that_are_bundled_too(write, tmp_path):
    write(
        "hats.yaml",
        """
        - {name: Colander, powers: Radio}
        - {name: Sieve, aliases: [Strainer, Wig], powers: Flour}
        - {name: Tea Cosy, aliases: [Tea Cozy, Bucket], powers: Tea}
        """,
    )
    campaign, problems = load_campaign(tmp_path)
    rules, names = campaign.ruleset, ("Colander", "Sieve", "Strainer", "Wig", "Bucket")
    assert not problems
    assert [rules.kind(name).powers for name in names] == ["Radio", *["Flour"] * 3, "Tea"]
    assert [hat.name for hat in rules.hats if rules.is_homebrew(hat)] == [
        "Colander",
        "Tea Cosy",
        "Sieve",
    ]


def test_an_entry_with_a_bundled_name_overrides_only_what_it_gives(write, tmp_path):
    write("hats.yaml", "- name: FEZ\n  powers: Time travel\n")
    write("characters/nell.yaml", NEWCOMER.replace("Fez", "Tarboosh"))
    hat = load_campaign(tmp_path)[0].characters[0].sheet.hats[1]
    assert (hat.name, hat.powers, hat.art) == ("Tarboosh", "Time travel", "art/fez.svg")
    assert len(hat.drawback_kind.drawbacks) == 6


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


def test_accents_go_but_letters_of_their_own_stay():
    typed = ("Béret", "Ελένη", "Ёлка", "Май", "Київ", "ぼうし")
    assert list(map(without_accents, typed)) == ["Beret", "Ελενη", "Елка", "Май", "Київ", "ぼうし"]
    assert without_accents("Мари\u0301на") == "Марина"
