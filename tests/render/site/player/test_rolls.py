"""The play page's dice, held to the rules core for every way that they can fall."""

from itertools import combinations_with_replacement, product

import pytest

from hatrack.files.campaign import load_campaign
from hatrack.games.game_of_hats.rules import actions, control
from hatrack.games.hat_bowler.rules import rolling
from hatrack.model.player_pages import chance_text
from helpers import dumped
from player_helpers import LOADED_DICE, load_dice, press

pytestmark = pytest.mark.xdist_group("rolls")

# Sets the menus and rolls, for each case. Gives the values that show, and the terms of the sum.
ROLL_ALL = f"""([action, sides, cases]) => {{
  const result = document.querySelector(".result");
  // Thousands of rolls needn't each be laid out.
  result.focus = result.scrollIntoView = Element.prototype.animate = () => {{}};
  return cases.map(([dice, menus]) => {{
    for (const [selector, value] of Object.entries(menus)) {{
      const menu = document.querySelector(selector);
      if (menu.value === String(value)) continue;
      menu.value = value;
      menu.dispatchEvent(new Event("change", {{ bubbles: true }}));
    }}
    ({LOADED_DICE})(dice, sides);
    document.querySelector(`.rolling > p > [data-action=${{action}}]`).click();
    const shown = (selector) =>
      [...result.querySelectorAll(selector)].filter((e) => !e.closest("[hidden]"));
    const numbers = (selector) =>
      shown(selector).map((e) => Number(e.textContent.replace("−", "-").replace(" ", "")));
    const values = shown("[data-text]").map((e) => [e.dataset.text, e.textContent]);
    const [terms, faces] = [numbers("[data-text=number]"), numbers(".die")];
    const chance = document.querySelector("[data-text=chance]")?.textContent;
    const verdict = shown(".verdict b")[0].textContent;
    if (menus["[name=pushes]"]) document.querySelector("[data-action=undo]").click();
    return {{ ...Object.fromEntries(values), terms, chance, verdict, dice: faces }};
  }});
}}"""
EXTRAS = [
    {"name": "Feather", "cost": 0, "effect": {"match": 4, "bonus": 5}},
    {"name": "Gloom", "cost": 0, "scope": "character", "effect": {"bonus": -2}},
]
EVERYTHING = ["Lucky Hat", "Hat Trick", "Power Overwhelming", "Feather", "Feather"]
VETERAN = {
    "name": "Nell",
    "earned": 200,
    "extras": ["Gloom", "Strong Will"],
    "hats": [
        {"name": "Fez", "rank": 3},
        {"name": "Crown", "rank": 2, "extras": ["Lucky Hat", "Hat Trick", "My Hat Know No Limit"]},
        {"name": "Wig", "rank": 1, "extras": EVERYTHING + ["My Hat Know No Limit"] * 3},
        {"name": "Beret", "rank": 3},
    ],
}


def only_sheet(folder):
    campaign, _ = load_campaign(folder)
    return campaign.characters[0].sheet


def number(text):
    return int(text.replace("−", "-"))


def test_every_action_and_control_check(visit, write, own_site, tmp_path):
    write("extras.yaml", dumped(EXTRAS))
    write("characters/nell.yaml", dumped(VETERAN))
    page, sheet = visit(own_site() / "characters/nell.html"), only_sheet(tmp_path)
    faces = range(1, 7)
    for hat in sheet.hats[:3]:
        page.locator(f"[name=worn][value={hat.name}]").check()
        # Six dice fall in 46,656 orders, so each set of their faces is tried in one.
        sets = (d[2:] + d[:2] for d in combinations_with_replacement(faces, hat.roll.dice))
        rolls = list(product(faces, repeat=hat.roll.dice) if hat.roll.dice < 6 else sets)
        # The modifier and the number to reach change every few rolls, through all their values.
        cases = [(dice, n // 5 % 7 - 3, n // 5 % 20 + 1) for n, dice in enumerate(rolls)]
        menus = [(d, {"[name=modifier]": m, "[name=against]": target}) for d, m, target in cases]
        results = page.evaluate(ROLL_ALL, ["action", 6, menus])
        for (dice, modifier, against), shown in zip(cases, results, strict=True):
            total = actions.total(dice, hat.rank, modifier, hat.roll)
            steps = actions.exceptional_steps(total, against)
            verdict = "Success." if actions.succeeds(total, against) else "Failure."
            assert shown["dice"] == list(dice)
            assert number(shown["total"]) == sum(shown["terms"]) == total
            assert shown["verdict"] == ("Exceptional success." if steps else verdict)
            assert shown.get("steps") == (str(steps) if steps > 1 else None)
            assert shown["chance"] == chance_text(hat.chance(against - modifier))

    rolls = list(product(faces, repeat=control.CHECK_DICE))
    results = page.evaluate(ROLL_ALL, ["check", 6, [(dice, {}) for dice in rolls]])
    assert sheet.control == 5
    for dice, shown in zip(rolls, results, strict=True):
        assert number(shown["total"]) == sum(shown["terms"]) == control.check_total(dice)
        assert shown["verdict"] == ("Passed." if control.passes(dice, sheet.control) else "Failed.")


def test_every_outcome(visit, write, own_site):
    traits = [
        {"attribute": "Strength", "modifier": -3},
        {"attribute": "Dexterity", "modifier": 9, "adjectives": ["Quick!"]},
    ]
    adventurer = {"game": "hat-bowler", "name": "Wren", "hp": 9, "traits": traits}
    write("characters/wren.yaml", dumped({**adventurer, "scores": {"Stunt": 2}}))
    page = visit(own_site() / "characters/wren.html")
    page.get_by_label("Additional").select_option("2")
    page.get_by_label("Quick!").check()
    cases = [
        ((die, 1, min(die, 7))[: rolling.dice_for(2 - opposed, pushes)], modifier, opposed, pushes)
        for modifier in (-3, 0, 9)
        for opposed, pushes in ((5, 0), (1, 0), (0, 0), (0, 1), (0, 2))
        for die in range(1, 21)
    ]
    menus = [
        (dice, {"[data-modifier]": modifier, "[name=opposed]": opposed, "[name=pushes]": pushes})
        for dice, modifier, opposed, pushes in cases
    ]
    results = page.evaluate(ROLL_ALL, ["roll", 20, menus])
    for (dice, modifier, _, pushes), shown in zip(cases, results, strict=True):
        roll = rolling.kept(dice), modifier + 2, pushes
        assert shown["dice"] == list(dice)
        assert number(shown["total"]) == sum(shown["terms"]) == roll[0] + roll[1]
        assert number(shown["outcome"].split()[0]) == rolling.outcome(*roll)
        assert number(shown.get("price", "0")) == rolling.low_die_price(*roll)

    page.get_by_label("Pushes").select_option("1")
    load_dice(page, [4, 2], sides=20)
    press(page, "Roll 2d20")
    press(page, "Pay 4 HP to rescue it")
    assert page.locator(".verdict b").inner_text() == "Your Outcome is 4 levels."
    assert page.locator("[data-text=hp]").inner_text() == "4"
