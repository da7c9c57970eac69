"""Each limit refuses by name, in little memory, and what is just within it is accepted."""

import io
import sys

import pytest
from PIL import Image

from helpers import ADVENTURER, NEWCOMER, codes, dumped, hats, problems, run

VETERAN = {"name": "V", "earned": 9999, "allow": ["self-lost", "drawback-owed", "extra-limit"]}
MB = 2**20


def png(width, height):
    stream = io.BytesIO()
    Image.new("1", (width, height)).save(stream, "PNG")
    return stream.getvalue()


def character(text):
    return {"characters/a.yaml": text}


def with_portrait(data):
    return character(NEWCOMER + "portrait: a.png") | {"characters/a.png": data}


def dice(count):
    hat = {"name": "Big", "rank": 1, "extras": ["My Hat Know No Limit"] * (count - 3)}
    return character(dumped(VETERAN | {"hats": [hat, *hats(1, 1)]}))


def traits(count):
    listed = "".join(f"  - {{attribute: A{n}, modifier: 0}}\n" for n in range(count - 2))
    return character(ADVENTURER + listed + "allow: trait-count")


# Each takes an amount, and is listed with the most that is allowed.
LIMITS = {
    "file": (MB, lambda n: character(NEWCOMER + "#" * (n - len(NEWCOMER)))),
    "hats": (30, lambda n: character(dumped(VETERAN | {"hats": hats(*[1] * n)}))),
    "traits": (30, traits),
    "rank": (50, lambda n: character(dumped(VETERAN | {"hats": hats(n, 1, 1)}))),
    "dice": (12, dice),
    "effect": (20, lambda n: {"extras.yaml": f"- {{name: X, cost: 1, effect: {{bonus: -{n}}}}}"}),
    "number": (9999, lambda n: character(NEWCOMER + f"log:\n- award: {n}")),
    "log": (5000, lambda n: character(NEWCOMER + "log:\n" + "- award: 1\n" * n)),
    "text": (2000, lambda n: character(NEWCOMER + "concept: " + "x" * n)),
    "notes": (20_000, lambda n: character(NEWCOMER + "notes: " + "x" * n)),
    "links": (100, lambda n: {"pages/a.md": "# A\n" + "[a](#a) " * n + "\n- [a](#a)" * 200}),
    "files": (
        2000,
        lambda n: {f"characters/{i}.yaml": NEWCOMER.replace("Nell", f"N{i}") for i in range(n)},
    ),
    "picture": (40 * MB, lambda n: with_portrait(png(1, 1).ljust(n, b"\0"))),
    "pixels": (5200, lambda n: with_portrait(png(10_000, n))),
}


def cap_memory():
    import resource  # which Windows lacks

    resource.setrlimit(resource.RLIMIT_AS, (300 * MB, 300 * MB))


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit(write, hatrack, tmp_path, name):
    most, files = LIMITS[name]
    for folder, amount in (("within", most), ("over", most + 1)):
        for file, content in files(amount).items():
            write(f"{folder}/{file}", content.encode() if isinstance(content, str) else content)
    assert problems(hatrack("check", "within")) == []
    refused = run("check", "over", preexec_fn=cap_memory if sys.platform == "linux" else None)
    assert (refused.returncode, codes(refused)) == (1, ["limit"])


@pytest.mark.parametrize(
    ("file", "text", "code"),
    [
        ("characters/a.yaml", "name: " + "[" * 500_000, "limit"),
        ("characters/a.yaml", "a: &a [x, x]\nb: [*a, *a]", "syntax"),
        ("characters/a.yaml", "name: !!python/name:os.system", "syntax"),
        ("pages/a.md", "> " * 400 + "deep", "limit"),
        ("pages/a.md", "[" * 15_000, "limit"),
        ("style.css", "a{" * 100_000, "limit"),
    ],
    ids=["nesting", "aliases", "tags", "quotes", "brackets", "css"],
)
def test_files_made_to_exhaust_us(write, file, text, code):
    write(file, text.encode())
    refused = run("check", preexec_fn=cap_memory if sys.platform == "linux" else None)
    assert (refused.returncode, codes(refused)) == (1, [code])
