"""Each mistake, beside where it is reported and the fix that it is given."""

import pytest

from helpers import ADVENTURER, NEWCOMER, codes, problems

HATS = NEWCOMER.partition("\n")[2]
CHARACTER = "characters/a.yaml"

# The file, its text, and the line, column, code and words expected.
MISTAKES = [
    (CHARACTER, NEWCOMER + "concpet: x", 9, 1, "unknown-key", 'did you mean "concept"?'),
    (CHARACTER, NEWCOMER + "colour:", 9, 1, "unknown-key", "colour"),
    (CHARACTER, NEWCOMER + "control: 6", 9, 1, "derived", "derived"),
    (CHARACTER, NEWCOMER + "Name: Again", 9, 1, "duplicate-key", "line 1"),
    (CHARACTER, HATS, 1, 1, "missing", "`name`"),
    (CHARACTER, NEWCOMER.replace("1", "one"), 8, 11, "number", "plain digits"),
    (CHARACTER, NEWCOMER.replace("1", "0"), 8, 11, "limit", "under the limit of 1"),
    (CHARACTER, NEWCOMER.replace("1", "2"), 2, 1, "pool", "lower them by 1"),
    (CHARACTER, NEWCOMER.replace("Crown", "FEZ"), 7, 11, "duplicate-name", "another name"),
    (CHARACTER, NEWCOMER + "    marks: 3", 9, 12, "marks", "third X"),
    (CHARACTER, NEWCOMER + "    kind: Crwon", 9, 11, "unknown-kind", 'did you mean "Crown"?'),
    (CHARACTER, NEWCOMER + "concept: Spy: retired", 9, 13, "syntax", "colon"),
    (CHARACTER, NEWCOMER + "concept: *very* tall", 9, 10, "syntax", "starts with *"),
    (CHARACTER, NEWCOMER + "concept: !loud", 9, 10, "syntax", "starts with !"),
    (CHARACTER, NEWCOMER + 'concept: "Doc" Brown', 9, 16, "syntax", "single quotes"),
    (CHARACTER, NEWCOMER.replace("- name: F", "-name: F"), 5, 3, "syntax", "needs a space"),
    (CHARACTER, NEWCOMER.replace(": Nell", ":Nell"), 1, 1, "syntax", "needs a space"),
    (CHARACTER, NEWCOMER + "      marks: 1", 9, 7, "syntax", "indented too far"),
    (CHARACTER, NEWCOMER + "hooks:\n  * One", 10, 3, "syntax", "starts with a dash"),
    (CHARACTER, NEWCOMER + "hooks: [One,\n\n", 9, 8, "syntax", "still open"),
    (CHARACTER, NEWCOMER + "retired:true\n", 9, 1, "syntax", "space"),
    (
        CHARACTER,
        NEWCOMER.replace("hats:", "hats"),
        2,
        1,
        "syntax",
        "`hats:`\x20[syntax]\n     2 | hats",
    ),
    (CHARACTER, "hats\n  - Fez 3\n  - Cap 2\nname: A", 1, 1, "syntax", "needs a colon"),
    (CHARACTER, "name: A\nhats Fez 3, Cap 2\nconcept: x", 2, 1, "syntax", "needs a colon"),
    (CHARACTER, NEWCOMER + "    drawbacks\n      - Hums", 9, 5, "syntax", "`drawbacks:`"),
    (CHARACTER, NEWCOMER.replace("rank: 1", "rank 1"), 8, 5, "syntax", "`rank:`"),
    (CHARACTER, "hats:\n- {name: A, rank: 3\n- {name: B, rank: 2}\n", 2, 3, "syntax", "with a }"),
    (CHARACTER, "hats:\n  - {name: A, rank: 3\nname: B\n", 2, 5, "syntax", "2 |   - {name"),
    (CHARACTER, "hats: [{name: A, rank: 3]\nname: B\n", 1, 8, "syntax", "with a }"),
    (CHARACTER, 'concept: "Spy\n' + NEWCOMER, 1, 10, "syntax", "never closed"),
    (CHARACTER, 'concept: "Spy\n' + NEWCOMER + 'notes: "a"', 1, 10, "syntax", "never closed"),
    (CHARACTER, "concept: 'Spy\n" + NEWCOMER + "notes: it's", 1, 10, "syntax", "never closed"),
    (CHARACTER, 'hats:\n- {name: "A, rank: 3}\n- {name: "B"}', 2, 10, "syntax", "never closed"),
    (CHARACTER, "name: A\nhats: Fez: 3, Cap: 2", 2, 10, "syntax", "without colons"),
    (CHARACTER, "name: A\nhats:\n  - Fez 3\n  - Cap", 4, 5, "type", '"Cap" needs a Rank'),
    (CHARACTER, "name: A\nhats:\n  Fez: 3\n  Cap: two\n  Lid: 2", 4, 8, "number", "plain digits"),
    (CHARACTER, NEWCOMER + "hooks:\n\t- x", 10, 1, "syntax", "tab"),
    (CHARACTER, NEWCOMER + "hooks:\n  - Motto: never", 10, 5, "type", "quotes"),
    (CHARACTER, NEWCOMER + "concept: The #1 detective", 9, 14, "cut-at-hash", "comment"),
    (CHARACTER, NEWCOMER + "hooks: [Says arr, matey]", 9, 19, "cut-at-comma", "splits"),
    (CHARACTER, f"```yaml\n{NEWCOMER}```", 1, 1, "syntax", "delete this line"),
    ("pages/a.md", "# A\n\n\x1b[32m## B", 3, 1, "syntax", "invisible"),
    (CHARACTER, NEWCOMER + "---\nname: Two", 10, 1, "syntax", "second document"),
    (CHARACTER, NEWCOMER + "format: 2\nnew_key: 1", 9, 9, "format", "upgrade hatrack"),
    (CHARACTER, NEWCOMER + "allow: pol", 9, 8, "choice", 'did you mean "pool"?'),
    (CHARACTER, NEWCOMER + "portrait: me.png", 9, 11, "picture", "there is no"),
    (CHARACTER, NEWCOMER + "log:\n  - mark: Top Hta", 10, 11, "unknown-hat", '"Top Hat"?'),
    (CHARACTER, NEWCOMER + "log:\n  - extra: Strong Wil", 10, 12, "unknown-extra", "Strong Will"),
    (CHARACTER, NEWCOMER + "log:\n  - award: 1\n    mark: Fez", 11, 11, "log-entry", "dash"),
    (CHARACTER, NEWCOMER + "log:\n  - drawback: Hums", 10, 15, "log-entry", "`hat: NAME`"),
    (CHARACTER, NEWCOMER + "log:\n  - mark: Fez\n    check: failed", 11, 12, "no-check", "mark"),
    (CHARACTER, (NEWCOMER + "concept: Café").encode("cp1252"), 9, 13, "encoding", "UTF-8"),
    (CHARACTER, ADVENTURER + "    modifier: 1", 7, 15, "substance", "`grants`"),
    (CHARACTER, ADVENTURER + "  - ability: Blits", 7, 14, "substance", '"Blitz"?'),
    (CHARACTER, ADVENTURER + "  - Blitz", 7, 5, "trait-type", "which type"),
    (CHARACTER, ADVENTURER + "scores: {Stunt: high}", 7, 17, "number", "plain digits"),
    (CHARACTER, ADVENTURER + "advancements: One", 7, 15, "advancements", "raise `xp` to 10"),
    (CHARACTER + ".txt", NEWCOMER, 1, 1, "unread-file", "a.yaml"),
    ("nell.yaml", NEWCOMER, 1, 1, "unread-file", "characters folder"),
    ("characters/nell", NEWCOMER, 1, 1, "unread-file", "named nell.yaml"),
    ("campain.yaml", "paper: letter", 1, 1, "unread-file", "name it campaign.yaml"),
    ("hats.yaml.txt", "- name: Lid", 1, 1, "unread-file", "named hats.yaml"),
    ("styles.css", "p {}", 1, 1, "unread-file", "name it style.css"),
    ("pages/a.markdown", "# A", 1, 1, "unread-file", "named a.md"),
    ("campaign.yaml", "paper: a5", 1, 8, "choice", "letter"),
    ("campaign.yaml", "rules:\n  pool: 13", 2, 9, "house-rules", "from 3 to 12"),
    ("hats.yaml", "- name: Lid\n- name: LID", 2, 3, "duplicate-name", "line 1"),
    ("extras.yaml", "- name: X\n  cost: 1\n  effect: {uses: 2}", 3, 18, "missing", "`per"),
    ("foes.yaml", "- name: Moth\n  traits: [{name: Dust}]", 2, 12, "missing", "`rank`"),
    ("pages/a.md", "# A\n\nSee [b](b.md).", 3, 9, "link", "no page"),
    ("pages/a.md", "# A\n\n[b](../rules/the-basics.html#tie)", 3, 5, "link", "#ties?"),
    ("pages/a.md", "# A\n\nThe butler <GM> did it.", 3, 12, "stray-tag", "whole section"),
    ("pages/a.md", "# A\n\nNo capes. <PRINT>", 3, 11, "stray-tag", "tags nothing"),
    ("style.css", "\n@import 'more.css';", 2, 1, "outside-campaign", "paste"),
]


@pytest.mark.parametrize("mistake", MISTAKES, ids=[f"{m[4]}: {m[5]}" for m in MISTAKES])
def test_a_mistake_is_located_and_given_its_fix(write, hatrack, mistake):
    file, content, line, column, code, words = mistake
    write(file, content)
    result = hatrack("check")
    ((*location, severity, found),) = problems(result)
    assert (*location, found) == (file, line, column, code)
    assert words in result.stderr
    assert result.exit_code == (severity == "error")
    assert hatrack("check", "--strict").exit_code == 1


def test_every_problem_is_found_in_one_run(write, hatrack):
    write("characters/a.yaml", NEWCOMER.replace("1", "2") + "concpet: x\nlog:\n  - mark: Beret\n")
    write("characters/b.yaml", "name: [")
    write("characters/b.yml", NEWCOMER)
    write("foes.yaml", "- concept: Nameless")
    assert sorted(codes(hatrack("check"))) == [
        "duplicate-file",
        "missing",
        "pool",
        "syntax",
        "unknown-hat",
        "unknown-key",
    ]


@pytest.mark.parametrize("folder", ["character", "characters/old"])
def test_a_folder_of_characters_that_is_not_read_is_named(write, hatrack, folder):
    write(f"{folder}/a.yaml", NEWCOMER)
    assert problems(hatrack("check")) == [(folder, 1, 1, "warning", "unread-file")]


def test_other_files_in_a_campaign_are_let_be(write, hatrack):
    for file in ("hats.txt", "characters/README", "characters/notes.txt", "pages/art/a.png"):
        write(file, "Fez")
    assert hatrack("check", "--strict").exit_code == 0


@pytest.mark.parametrize(
    ("character", "found"),
    [
        (NEWCOMER.replace("3", "x", 1) + "log:\n  - mark: Lid", ["number", "unknown-hat"]),
        (
            NEWCOMER + "log:\n  - award: x\n  - raise: Crown\n  - mark: Lid",
            ["number", "unknown-hat"],
        ),
        (NEWCOMER.replace("1", "2") + "    marks: 3\nretired: maybe", ["choice", "marks", "pool"]),
        (HATS.replace("1", "2"), ["missing", "pool"]),
        (NEWCOMER.replace("1", "2") + "allow: pol", ["choice"]),
        (NEWCOMER.replace("Fez", "[Fez]") + "log:\n  - mark: Fez", ["type"]),
        (ADVENTURER + "  - ability: Blits\nxp: x\nadvancements: One", ["number", "substance"]),
    ],
)
def test_a_bad_value_hides_no_problem_and_invents_none(write, hatrack, character, found):
    write(CHARACTER, character)
    assert sorted(codes(hatrack("check"))) == found


@pytest.mark.parametrize(("extras", "code"), [("- name: Plume", "missing"), ("- [", "syntax")])
def test_a_bad_catalogue_hides_no_problem_and_invents_none(write, hatrack, extras, code):
    write("extras.yaml", extras)
    write("hats.yaml", "- {powers: Nameless}\n- {name: Lid}\n- {name: Pot, aliases: Lid}")
    write(CHARACTER, NEWCOMER.replace("1", "2") + "log:\n  - {extra: Plume, hat: Fez}")
    assert [(p[0], p[1], p[-1]) for p in problems(hatrack("check"))] == [
        (CHARACTER, 2, "pool"),
        ("extras.yaml", 1, code),
        ("hats.yaml", 1, "missing"),
        ("hats.yaml", 3, "duplicate-name"),
    ]


def test_init_does_not_put_characters_in_the_wrong_game(write, hatrack, tmp_path):
    write(CHARACTER, ADVENTURER)
    result = hatrack("init", ".")
    assert (result.exit_code, "--game hat-bowler" in result.stderr) == (1, True)
    assert not (tmp_path / "campaign.yaml").exists()
    assert hatrack("init", ".", "--game", "hat-bowler").exit_code == 0


def test_a_build_with_errors_writes_nothing(write, hatrack, tmp_path):
    write("characters/a.yaml", HATS)
    assert (hatrack("build").exit_code, (tmp_path / "output").exists()) == (1, False)


@pytest.mark.parametrize(
    "args", [["check", "nowhere"], ["build", "--only", "shets"], ["frobnicate"]]
)
def test_wrong_usage_is_status_2(write, hatrack, args):
    assert hatrack(*args).exit_code == 2


@pytest.mark.parametrize("rules", ["{pool: lots}", "{pool: 99}", "[1]", "{starting_hats: 0}"])
def test_faulty_house_rules_hide_none_of_a_characters_own_errors(write, hatrack, rules):
    write("campaign.yaml", f"rules: {rules}")
    write(CHARACTER, NEWCOMER + "log:\n  - mark: Lid\n  - raise: Crown")
    found = [code for file, *_, code in problems(hatrack("check")) if file == CHARACTER]
    assert found == ["unknown-hat", "points"]


def test_a_faulty_house_rule_invents_no_error(write, hatrack):
    write("campaign.yaml", "rules: {pool: eight}")
    write(CHARACTER, NEWCOMER.replace("1", "2"))
    assert codes(hatrack("check")) == ["number"]


@pytest.mark.parametrize("name", ["x.pdf", "hats.pdf", "characters/nell.docx", "me.JPG"])
def test_a_document_is_not_taken_for_a_character(write, hatrack, name):
    write(name, b"%PDF-1.7\n\xe2\xe3")
    result = hatrack("check", name)
    assert (codes(result), "UTF-8" in result.stderr) == (["not-a-character"], False)
