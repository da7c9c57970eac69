"""A file as people really save or type it means the same as a clean one."""

import os
import re
import unicodedata

import pytest

from hatrack.files.campaign import load_campaign
from helpers import NEWCOMER, run

FILES = {
    "campaign.yaml": "title: Café Noël\npaper: letter\nrules:\n  pool: 7\n",
    "hats.yaml": "- name: Zoë's Cap\n  drawbacks:\n    - Hums\n",
    "foes.yaml": "- name: Moth\n  traits:\n    - name: Dust\n      rank: 2\n",
    "characters/nell.yaml": NEWCOMER
    + "log:\n  - award: 3\n  - new_hat: Zoë's Cap\n    check: passed\n",
    "pages/rules.md": "# Règles\n\n<PRINT>\n\n- One\n- Two\n\n## Hidden\n\n<GM>\n\nSecret.\n",
    "style.css": ":root { --accent: navy; }",
}
SAVED = {
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 from Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "trailing spaces": lambda text: text.replace("\n", " \n").encode(),
    "no-break indents": lambda text: re.sub(
        r"(?m)^ +", lambda m: "\xa0" * len(m[0]), text
    ).encode(),
    "capital keys": lambda text: re.sub(
        r"(?<![-\w])[a-z_]+(?=:\s)", lambda m: m[0].replace("_", " ").title(), text
    ).encode(),
}


def meaning(root):
    campaign, problems = load_campaign(root)
    assert not problems
    pages = [(page.sections, page.gm_sections) for page in campaign.pages]
    return (
        campaign.title,
        campaign.paper,
        campaign.characters[0].sheet,
        campaign.foes,
        pages,
        campaign.stylesheet,
    )


@pytest.mark.parametrize("way", SAVED)
def test_every_kind_of_file_saved_another_way(write, tmp_path, way):
    for name, text in FILES.items():
        write(f"clean/{name}", text.encode())
        write(f"saved/{name}", SAVED[way](text))
    assert meaning(tmp_path / "saved") == meaning(tmp_path / "clean")


@pytest.mark.parametrize(
    "text", ["No", "1984", "1:30", "010", "null", "~", "<b>", "a {{ x }}", "a **b**", "1e3"]
)
def test_text_stays_text(write, tmp_path, text):
    write("characters/nell.yaml", NEWCOMER.replace("Nell", text))
    assert load_campaign(tmp_path)[0].characters[0].character.name == text


def test_names_match_loosely_and_print_as_typed(write, tmp_path):
    typed = (
        NEWCOMER.replace("Top Hat", "WIZARD’S  cap")
        + "hooks: Just one\nnotes:\nlog:\n  Mark: wizard's-cap\n"
    )
    write("Characters/NELL.YML", typed)
    campaign, problems = load_campaign(tmp_path)
    hat = campaign.characters[0].sheet.hats[0]
    assert (problems, hat.name, hat.kind.name, hat.marks) == ([], "WIZARD’S cap", "Wizard's Cap", 1)
    assert campaign.characters[0].character.hooks == ("Just one",)


def test_a_characters_campaign_is_above_its_folder(write, tmp_path):
    write("campaign.yaml", "rules: {pool: 8}")
    file = write("characters/nell.yaml", NEWCOMER)
    assert [problem.code for problem in load_campaign(file)[1]] == ["pool-unspent"]


def test_a_terminal_that_knows_only_ascii_stops_nothing(write):
    write("characters/zoë.yaml", NEWCOMER.replace("Nell", "Zoë"))
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    for args in (["show", "characters/zoë.yaml"], ["build", "--format", "html"]):
        result = run(*args, env=ascii_only, errors="replace")
        assert (result.returncode, result.stderr) == (0, "")
