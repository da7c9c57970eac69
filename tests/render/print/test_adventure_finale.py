"""What an adventure's finale shows, and the words that depend on the party and the story."""

import pytest

from hatrack.render.html_tree import parse_page
from helpers import ADVENTURER, NEWCOMER, holds

FINALE = "scenes: {title: Sea, finale: true, rolls: {obstacle: Swim., rank: 5, suits: Top Hat}}\n"


@pytest.fixture
def page(hatrack, write, tmp_path):
    def page(adventure, character=NEWCOMER):
        write("characters/nell.yaml", character)
        write("adventures/tide.yaml", f"title: Tide\n{adventure}")
        result = hatrack("build", "--only", "adventures", "--format", "html", "--jobs", 1)
        assert result.exit_code == 0, result.stderr
        return parse_page((tmp_path / "output/print/adventures/tide.html").read_text("utf-8"))

    return page


def columns(page):
    return " ".join(each.text() for each in page.css(".things [scope=col]"))


@pytest.mark.parametrize(
    ("events", "shown"),
    [
        ("", "None"),
        ("clock: [{harder: Sea}, {easier: Sea}]", "−1 None One"),
        ("choice: {options: [{easier: Sea}, {easier: Sea, by: 2}]}", "None One Two"),
        ("weakness: Salt\nclock: {easier: Sea}", "None One Two"),
    ],
)
def test_the_table_has_a_column_for_what_they_could_have(page, events, shown):
    printed = page(FINALE + events)
    assert columns(printed) == shown
    assert holds(printed.text(), "The weakness (once): 1 easier") == ("weakness" in events)


def test_a_task_that_can_get_no_harder_says_so(page):
    scene = "scenes: {title: Sea, finale: true, level: 3, suits: Smash}\n"
    printed = page(scene + "clock: [{harder: Sea}, {easier: Sea}]", ADVENTURER)
    assert columns(printed) == "None One"
    assert holds(printed.text(), "“1 harder” changes nothing here")


@pytest.mark.parametrize(
    ("character", "reward"), [(NEWCOMER, "4 Advancement Points"), (ADVENTURER, "3 XP")]
)
def test_advice_and_payoffs_come_before_the_finale_and_the_reward_after(page, character, reward):
    advice = "Play all three"
    scene = "endings: All dry off.\nscenes: {title: Sea, finale: true, obstacle: Swim.}\n"
    printed = page(scene + "threads: {who: everyone, payoff: It bows.}", character)
    finale = printed.css_first(".finale").text()
    assert finale.index(advice) < finale.index("It bows.") < finale.index("Swim.")
    assert [printed.text().count(each) for each in (advice, "It bows.")] == [1, 1]
    assert holds(printed.text(), f"Endings Our advice Give each player {reward}")


def test_one_player_is_not_called_everyone(page):
    roll = "{everyone: true, difficulty: 8, suits: Fez, temptation: Dive!, bonus: 1}"
    printed = page(f"scenes: {{rolls: {roll}}}\ncomplications: {{costs: everyone}}").text()
    assert holds(printed, "With +1: Nell 88%") and holds(printed, "Control Check: Nell.")
    assert "everyone" not in printed.lower()


def test_a_handout_is_not_promised_before_its_time(page):
    printed = page(FINALE + "handouts: [{title: A bill, at: Sea}, {title: A poem}]").text()
    assert holds(printed, "Handout, when it comes up: A bill")
    assert holds(printed, "Handout, when it comes up: A poem")
