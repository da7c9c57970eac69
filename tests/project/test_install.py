import json
import os
import subprocess
import sys
import zipfile

import pytest

from helpers import ROOT, holds, pages, tree


def test_the_wheel_runs_outside_the_checkout(tmp_path):
    make = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(make, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "installed")

    def python(*args):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # or every command compiles the wheel
        done = subprocess.run(
            [sys.executable, *args], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    where = python("-c", "from hatrack.core.resources import CONTENT; print(CONTENT)")
    assert where.startswith(str(tmp_path))
    for game, name in (("game-of-hats", "Posy Tumbler"), ("hat-bowler", "Wren Halloway")):
        python("-m", "hatrack", "init", game, "--game", game)
        python("-m", "hatrack", "build", game, "--strict", "--format", "html")
        python("-m", "hatrack", "build", game, "--strict", "--only", "sheets")
        (sheet,) = pages(tmp_path / game / "output/print/sheets/sample.pdf")
        assert holds(sheet, name)


@pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])
def test_init_wires_in_schemas_and_overwrites_nothing(write, hatrack, tmp_path, game):
    hatrack("init", "new", "--game", game)
    made = tree(tmp_path / "new")
    for name in ("campaign.yaml", "characters/sample.yaml"):
        schema = made[name].decode().partition("\n")[0].partition("$schema=")[2]
        assert (
            "format"
            in json.loads((tmp_path / "new" / name).parent.joinpath(schema).read_text())[
                "properties"
            ]
        )
    assert (hatrack("init", "new").exit_code, tree(tmp_path / "new")) == (1, made)
    hatrack("init", "bare", "--game", game, "--empty")
    assert hatrack("check", "bare", "--strict").stdout == "Checked 0 characters: no problems.\n"
