"""Timing a process, and printing a row that compares two."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = int(os.environ.get("RUNS", 5))
MOST_MB = 500
ROOT = Path(__file__).parents[2]
HATRACK = str(Path(sys.executable).with_name("hatrack"))


def run(*command, cwd=None):
    """Seconds, and the peak megabytes of the largest process in the tree."""
    with tempfile.TemporaryFile() as said:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=said, stderr=said, cwd=cwd)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            said.seek(0)
            sys.exit(f"{command} failed:\n{said.read().decode()}")
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def compare(work, target, ours, theirs):
    pairs = [(ours(), theirs()) for _ in range(RUNS)]  # in turn, so that noise falls on both
    mine, other = (statistics.median(pair[side][0] for pair in pairs) for side in (0, 1))
    peak = max(pair[0][1] for pair in pairs)
    verdict = "met" if mine / other <= target and peak <= MOST_MB else "MISSED"
    print(
        f"| {work} | {mine:.2f} s | {other:.2f} s | {mine / other:.2f} | {target} | "
        f"{f'{peak:.0f} MB' if peak else ''} | {verdict} |",
        flush=True,
    )


def example(folder, root=ROOT):
    source, ignore = root / "content/game-of-hats/example", shutil.ignore_patterns("output")
    return Path(shutil.copytree(source, folder / "example", ignore=ignore, dirs_exist_ok=True))


def tonight(folder, hatrack=HATRACK):
    shutil.rmtree(folder / "tonight", ignore_errors=True)
    return run(hatrack, "one-shot", folder / "tonight", "--seed", 1)
