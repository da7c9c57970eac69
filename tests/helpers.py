"""What several test files need: sample files, and ways to read what came out."""

import re
import subprocess
import sys
from functools import cache
from math import hypot
from pathlib import Path
from types import SimpleNamespace

import pdfplumber
import pypdfium2
import yaml

from hatrack.files.catalogues import read_catalogue
from hatrack.games import game_named

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "hatrack"]
MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}

NEWCOMER = """\
name: Nell
hats:
  - name: Top Hat
    rank: 3
  - name: Fez
    rank: 3
  - name: Crown
    rank: 1
"""
ADVENTURER = """\
game: hat-bowler
name: Wren
traits:
  - attribute: Dexterity
    modifier: +2
  - ability: Smash
"""


def example(game):
    return ROOT / "content" / game / "example"


def dumped(data):
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False)


def hats(*ranks):
    return [{"name": f"Hat {number}", "rank": rank} for number, rank in enumerate(ranks, 1)]


def numbered_words(count, stem="w"):
    """Words that are all different, so that a lost one shows."""
    return " ".join(f"{stem}{number}x" for number in range(count))


@cache
def ruleset(key, **rules):
    source = SimpleNamespace(
        house_rules=lambda model: model(**rules),
        entries=lambda catalogue: read_catalogue(key, catalogue, None, None).entries,
    )
    made, problems = game_named(key).make_ruleset(source)
    assert not problems
    return made


def derive(key, character, **rules):
    """The sheet, and the code of each problem."""
    game = game_named(key)
    typed = game.character_model.model_validate({"name": "Nell", **character})
    sheet, problems = game.derive(typed, ruleset(key, **rules))
    return sheet, sorted(problem.code for problem in problems)


def problems(result):
    """Each line of standard error as (file, line, column, severity, code)."""
    line = re.compile(r"(.+?):(\d+):(\d+): (error|warning): .+ \[([\w-]+)\]")
    said = [
        text for text in result.stderr.splitlines() if not re.match(r"hatrack:| +\d+ \| ", text)
    ]
    found = list(map(line.fullmatch, said))
    assert all(found), result.stderr
    return [(m[1].replace("\\", "/"), int(m[2]), int(m[3]), m[4], m[5]) for m in found]


def codes(result):
    return [problem[-1] for problem in problems(result)]


def run(*args, **settings):
    """The command in a process of its own."""
    return subprocess.run([*COMMAND, *map(str, args)], capture_output=True, text=True, **settings)


def tree(folder):
    """Every file's bytes, bar the build's own records."""
    paths = (path.relative_to(folder) for path in Path(folder).rglob("*") if path.is_file())
    return {p.as_posix(): (folder / p).read_bytes() for p in paths if ".hatrack" not in p.parts}


def pages(pdf):
    """Each page's text, as poppler reads it, with spacing evened out."""
    text = subprocess.run(["pdftotext", "-raw", pdf, "-"], capture_output=True, check=True).stdout
    return [" ".join(page.split()) for page in text.decode().split("\f")[:-1]]


def text(pdf):
    return " ".join(pages(pdf))


def holds(printed, wanted):
    """Whatever the line breaks and the case."""
    return "".join(wanted.casefold().split()) in "".join(printed.casefold().split())


def sizes_mm(pdf):
    sizes = (page.get_size() for page in pypdfium2.PdfDocument(pdf))
    return {(round(width / MM, 1), round(height / MM, 1)) for width, height in sizes}


def letters(pdf):
    """Each page's characters, with their size and place."""
    with pdfplumber.open(pdf) as document:
        return [[c for c in page.chars if c["text"].strip()] for page in document.pages]


def smallest_points(pdf):
    def points(text):
        matrix = text.get_matrix()
        return text.get_font_size() * hypot(matrix.a, matrix.b)

    only_text = [pypdfium2.raw.FPDF_PAGEOBJ_TEXT]
    return min(
        points(t) for page in pypdfium2.PdfDocument(pdf) for t in page.get_objects(only_text)
    )


def picture(pdf, page=0, scale=1.0, forms=False):
    document = pypdfium2.PdfDocument(pdf)
    if forms:
        document.init_forms()
    return document[page].render(scale=scale).to_pil().convert("RGB")


def ink_box(image):
    return image.convert("L").point(lambda level: 255 * (level < 245)).getbbox()
