"""Speed and memory, as ratios of whole processes run side by side. Run by `make bench`."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from measuring import HATRACK, RUNS, compare, example, run, tonight
from serving import gm_pages, preview

RELEASE = Path(sys.prefix) / "release"  # the Makefile installs it there
IMPORT = [sys.executable, "-c", "import weasyprint"]
PEER_CHARACTER = """
dungeonsheets_version = "0.19.0"
name = "Adventurer {number}"
player_name = "Player {number}"
classes = ["{kind}"]
levels = [3]
subclasses = [None]
background = "Soldier"
race = "Human"
alignment = "Neutral good"
hp_max = 24
strength, dexterity, constitution, intelligence, wisdom, charisma = 15, 14, 13, 12, 10, 8
skill_proficiencies = ("athletics", "perception")
weapons = ("longsword", "shortbow")
armor = "leather armor"
equipment = "A rope, a lantern and a week of bread."
personality_traits = "Counts the doors in every room."
"""
PEER_CLASSES = ("Fighter", "Rogue", "Wizard", "Cleric", "Bard", "Barbarian")


def cold(campaign, *flags):
    shutil.rmtree(campaign / "output", ignore_errors=True)
    return run(HATRACK, "build", campaign, *flags)


def crowd(folder, count):
    campaign = folder / f"crowd-{count}"
    if not campaign.exists():
        run(HATRACK, "pregen", campaign, "--count", count, "--seed", 1)
    return campaign


def peer(folder, makesheets, count):
    """What runs the peer on this many characters."""
    home = folder / f"peer-{count}"
    home.mkdir(exist_ok=True)
    for number, kind in enumerate(PEER_CLASSES[:count]):
        (home / f"{kind.lower()}.py").write_text(PEER_CHARACTER.format(number=number, kind=kind))

    def sheets():
        for old in home.glob("*.pdf"):
            old.unlink()
        measured = run(makesheets, cwd=home)
        assert len(list(home.glob("*.pdf"))) >= count, "the peer made no sheets"
        return measured

    return sheets


def use_the_cache(folder):
    """Fill the shared cache by building another campaign."""
    cold(crowd(folder, 2))


def kit(folder, makesheets):
    campaign = example(folder)
    theirs = example(folder / "release", RELEASE / "source")

    def first():
        shutil.rmtree(os.environ["HATRACK_CACHE"], ignore_errors=True)
        return cold(campaign)

    def released():
        shutil.rmtree(theirs / "output", ignore_errors=True)
        return run(RELEASE / "bin/hatrack", "build", theirs)

    def second():
        shutil.rmtree(os.environ["HATRACK_CACHE"])
        shutil.copytree(folder / "used", os.environ["HATRACK_CACHE"])
        return cold(campaign)

    compare("The whole kit with an empty cache, against the release", 1.0, first, released)
    shutil.rmtree(os.environ["HATRACK_CACHE"])
    use_the_cache(folder)
    shutil.copytree(os.environ["HATRACK_CACHE"], folder / "used")
    six = peer(folder, makesheets, 6)
    compare("The whole kit after another campaign's, against the peer's six", 0.8, second, six)


def one_shot(folder, _):
    use_the_cache(folder)
    compare(
        "`one-shot` for five, against the release",
        1.0,
        lambda: tonight(folder),
        lambda: tonight(folder, RELEASE / "bin/hatrack"),
    )


def sheets(folder, makesheets):
    campaign = example(folder)
    compare(
        "Six sheets, against the peer's six",
        0.3,
        lambda: cold(campaign, "--only", "sheets"),
        peer(folder, makesheets, 6),
    )

    def one():
        shutil.rmtree(campaign / "output", ignore_errors=True)
        return run(HATRACK, "build", campaign / "characters" / "odile.yaml")

    compare("One sheet, against the peer's one", 1.0, one, peer(folder, makesheets, 1))


def unchanged(folder, _):
    campaign = example(folder)
    cold(campaign)
    for work, command, target in (
        ("`check`", "check", 0.5),
        ("A build with nothing changed", "build", 0.7),
    ):
        compare(
            f"{work}, against importing WeasyPrint",
            target,
            lambda command=command: run(HATRACK, command, campaign),
            lambda: run(*IMPORT),
        )


def one_change(folder, makesheets):
    campaign = example(folder)
    cold(campaign)

    def after_a_change():
        # An X shows on the sheet, a card, the GM's sheet, the packet and the site.
        run(HATRACK, "log", campaign / "characters" / "kit.yaml", "--mark", "Knight Helmet")
        return run(HATRACK, "build", campaign)

    six = peer(folder, makesheets, 6)
    compare("A build after one X mark, against the peer's six", 0.45, after_a_change, six)


def scale(folder, _):
    many, few = crowd(folder, 200), crowd(folder, 20)
    compare("Every kind for 200, against 20", 11, lambda: cold(many), lambda: cold(few))


def tables(folder, _):
    def event(count):
        sheet = folder / "sign-up.csv"
        rows = (f"Player {number},{number // 5 + 1}" for number in range(5 * count))
        sheet.write_text("\n".join(["Name,Table", *rows]))
        shutil.rmtree(folder / "event", ignore_errors=True)
        return run(HATRACK, "one-shot", folder / "event", "--players", sheet, "--seed", 1)

    compare("`one-shot` for 24 tables, against 6", 4.4, lambda: event(24), lambda: event(6))


def long_page(folder, _):
    section = (
        "## Place {0}\n\n"
        + 3 * ("The road to place {0} runs *east* past the **old mill**. " * 9 + "\n\n")
        + "- A rumour about [the first place](#place-0)\n- Another rumour\n\n"
    )

    def rulebook(size):
        page = folder / f"long-{size}" / "pages" / "long.md"
        page.parent.mkdir(parents=True, exist_ok=True)
        page.write_text(
            ("# Gazetteer\n\n" + "".join(map(section.format, range(size // 1000))))[:size]
        )
        return cold(page.parents[1], "--only", "rulebook", "--format", "pdf")

    compare(
        "A 1 MB page in the rulebook, against 100 KB",
        11,
        lambda: rulebook(10**6),
        lambda: rulebook(10**5),
    )


def pregens(folder, _):
    def thousand():
        shutil.rmtree(folder / "thousand", ignore_errors=True)
        return run(HATRACK, "pregen", folder / "thousand", "--count", 1000, "--seed", 1)

    compare("1,000 pregens, against 5 s", 1, thousand, lambda: (5, 0))


if __name__ == "__main__":
    benchmarks = {
        f.__name__: f
        for f in (
            kit,
            one_shot,
            sheets,
            one_change,
            unchanged,
            long_page,
            scale,
            tables,
            gm_pages,
            preview,
            pregens,
        )
    }
    print(f"{os.cpu_count()} cores, Python {sys.version.split()[0]}, medians of {RUNS}\n")
    print("| Work | Ours | Against | Ratio | Target | Peak | |\n|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["HATRACK_CACHE"] = str(Path(temporary) / "cache")
        for name in sys.argv[2:] or benchmarks:
            benchmarks[name](Path(temporary), Path(sys.argv[1]).absolute())
