"""The mistakes of someone who is new to a terminal each get a message that says what to do."""

import pytest

from helpers import NEWCOMER


@pytest.mark.parametrize(
    "command",
    [
        "check",
        "show",
        "show Nell",
        "adventure",
        "log . --award 1",
        "log Nell --mark fez",
        "build --only summary --format html",
    ],
)
def test_a_command_run_above_its_campaign_names_the_folder(write, hatrack, command):
    write("friday/characters/nell.yaml", NEWCOMER)
    assert "first run: cd friday" in hatrack(*command.split()).stderr
    write("campaign.yaml", "title: A campaign too")
    assert "cd friday" not in hatrack(*command.split()).stderr


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("oneshot x", 'did you mean "one-shot"?'),
        ("log . --session The bakery", "put quotes around"),
        ("one-shot x --players four", "in digits"),
        ("one-shot x --hats hats.txt", 'did you mean "hats.txt.txt"?'),
        ("pregen --hats box.rtf", "Make Plain Text"),
        ("pregen --players box.rtf", "Make Plain Text"),
    ],
)
def test_a_mistake_gets_advice(write, hatrack, command, advice):
    write("hats.txt.txt", "fez")
    write("box.rtf", "{\\rtf1\\ansi fez\\\ntop hat}")
    result = hatrack(*command.split())
    assert result.exit_code and advice in result.stderr


def test_show_takes_a_name(write, hatrack):
    write("characters/one.yaml", NEWCOMER)
    assert hatrack("show", "nell").stdout == hatrack("show", "characters/one.yaml").stdout != ""


def test_log_says_what_is_owed_in_its_own_options(write, hatrack):
    write("characters/one.yaml", "name: Nell\nhats: Fez 3, Crown 3, Wig 1")
    assert "--check passed" in hatrack("log", "nell", "--award", 4, "--raise", "fez").stderr
