"""Runs every command as a game master would, in a folder with spaces and accents in its name.

It needs only Hatrack itself, so it can try an installed copy on any system. The console is made
to be one that isn't UTF-8. Where nothing can print a PDF, that refusal is what is checked.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import urlopen

COMMAND = [sys.executable, "-m", "hatrack"]
OLD_CONSOLE = os.environ | {"PYTHONIOENCODING": "cp437", "PYTHONUTF8": "0"}
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}


def hatrack(*args, exits=(0,)):
    done = subprocess.run([*COMMAND, *map(str, args)], env=OLD_CONSOLE, check=False, **PIPES)
    said = done.stdout.decode("cp437", "replace")
    assert done.returncode in exits and "Traceback" not in said, (args, done.returncode, said)
    print("ok:", args[0], flush=True)
    return said


def try_game(folder, game, entry):
    quote = '"' if sys.platform == "win32" else "'"
    assert f"build {quote}" in hatrack("init", folder, "--game", game, "--title", "Zoë’s 帽子")
    sample = folder / "characters" / "sample.yaml"
    sample.write_bytes(b"table: CON\n" + sample.read_bytes())
    players = folder / "joueurs é.csv"
    players.write_text("Name;Table\r\nŁucja;CON\r\nSam;con.\r\nAux;a/b: c?\r\n", "utf-8-sig")
    hatrack("pregen", folder, "--players", players, "--seed", 1)
    hatrack("adventure", folder, "--seed", 1)
    hatrack("pregen", folder, "--redeal", "Sam", "--yes")
    hatrack("rename", sample, "Zoë O’Hara", "--yes")
    hatrack("adventure", folder, "--refit")
    hatrack("log", folder, "--session", "Noël", "--award", 4, "--recap", "All went well.")
    before = sample.read_bytes()
    hatrack("log", sample, *entry)
    hatrack("log", sample, "--undo")
    assert sample.read_bytes() == before
    hatrack("check", folder, "--strict")
    assert "ucja" in hatrack("show", folder)
    assert len(json.loads(hatrack("show", folder, "--json"))) == 4
    hatrack("import", sample, "--into", folder, "--yes", exits=(0, 1))
    hatrack("build", folder, "--format", "html", "--jobs", 2, "--strict")
    assert "Nothing has changed" in hatrack("build", folder, "--format", "html", "--strict")
    assert not list(folder.rglob(".hatrack-*"))


def try_a_file_held_open(folder):
    page = folder / "output" / "print" / "blank.html"
    with page.open("rb"):  # as a viewer holds a PDF
        said = hatrack("build", folder, "--format", "html", "--paper", "letter", exits=(0, 1))
    assert sys.platform != "win32" or ("blank.html" in said and "close it" in said), said
    hatrack("build", folder, "--format", "html", "--paper", "letter", "--strict")


def try_serve(folder):
    with subprocess.Popen([*COMMAND, "serve", folder, "--port", "0"], **PIPES) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline().decode())
            assert "Zoë" in urlopen(f"{address[0]}site/index.html").read().decode()
            for page in ("", "party", "screen", "after", "print", "files"):
                assert "Zoë" in urlopen(address[0] + page).read().decode(), page
            assert "in use" in hatrack("serve", folder, "--port", address[1], exits=(1,))
        finally:
            server.terminate()


def try_one_shot(folder):
    said = hatrack("one-shot", folder, "--seed", 1, exits=(0, 1))
    if "PDFs need" in said:
        print("skipped: PDFs, since this machine has neither Pango nor a browser")
    else:
        assert (folder / "output" / "print" / "packet.pdf").read_bytes()[:4] == b"%PDF", said


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        home = Path(temporary, "Jeux de Zoë")
        try_game(home / "bowler é", "hat-bowler", ["--spend", 1])
        try_game(home / "hats é", "game-of-hats", ["--new-hat", "Béret", "--check", "passed"])
        try_a_file_held_open(home / "hats é")
        try_serve(home / "hats é")
        try_one_shot(home / "ce soir")
    print("Every command ran.")
