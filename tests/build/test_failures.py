"""Each ends in a clear message and whole files, and the next build puts things right."""

import errno
import os
import pty
import resource
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from helpers import COMMAND, NEWCOMER, run, tree

pytestmark = pytest.mark.xdist_group("failures")
BUILD = ("build", "--only", "sheets", "--jobs", "2")


@pytest.fixture(scope="module")
def untroubled(hatrack, tmp_path_factory):
    root = tmp_path_factory.mktemp("untroubled")
    (root / "characters").mkdir()
    for name in "ab":
        (root / f"characters/{name}.yaml").write_text(NEWCOMER.replace("Nell", name))
    assert hatrack(*BUILD[:-1], 1, root).exit_code == 0
    return root


@pytest.fixture
def fixed(untroubled, write, hatrack, tmp_path):
    """Call it to see that a further build gives what an untroubled one does, and nothing else."""
    shutil.copytree(untroubled / "characters", tmp_path / "characters")

    def check():
        clean = tree(untroubled / "output")
        assert tree(tmp_path / "output").items() <= clean.items()
        assert (hatrack(*BUILD[:-1], 1).stderr, tree(tmp_path / "output")) == ("", clean)

    return check


def start(command=COMMAND):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*command, *BUILD], start_new_session=True, **pipes)


def workers_of(process):
    while process.poll() is None:
        listing = subprocess.run(["pgrep", "-P", str(process.pid)], capture_output=True, text=True)
        if len(found := listing.stdout.split()) >= 2:
            return list(map(int, found))
        time.sleep(0.01)
    raise AssertionError("the build ended before its workers were seen")


def test_ctrl_c(fixed):
    process = start()
    workers_of(process)
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate()[1].strip(), process.returncode) == (
        "hatrack: interrupted; every file is whole.",
        130,
    )
    fixed()


CTRL_C_AT_FORK = """
import os, signal
os.register_at_fork(after_in_parent=lambda: os.killpg(0, signal.SIGINT))
from hatrack.cli import main
main()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked on Linux only")
def test_ctrl_c_just_as_a_worker_starts(fixed):
    process = start([sys.executable, "-c", CTRL_C_AT_FORK])
    assert (process.communicate()[1].strip(), process.returncode) == (
        "hatrack: interrupted; every file is whole.",
        130,
    )
    fixed()


CTRL_C_IN_AN_IMPORT = """
import signal, sys
class Interrupting:
    def __set_name__(self, *_): signal.raise_signal(signal.SIGINT)
class Finder:
    def find_spec(self, name, *_):
        if name == "MODULE": type("Wraps", (), {"the_interrupt": Interrupting()})
sys.meta_path.insert(0, Finder())
from hatrack.__main__ import run
run()
"""


@pytest.mark.parametrize("module", ["hatrack.cli", "pydantic"])
def test_ctrl_c_during_an_import(write, module):
    script = CTRL_C_IN_AN_IMPORT.replace("MODULE", module)
    result = subprocess.run([sys.executable, "-c", script, "check"], capture_output=True, text=True)
    assert (result.stderr, result.returncode) == (
        "\nhatrack: interrupted; every file is whole.\n",
        130,
    )


def test_a_killed_worker(fixed):
    process = start()
    os.kill(workers_of(process)[0], signal.SIGKILL)
    said = process.communicate()[1]
    assert (
        said.startswith("hatrack: error: a worker process was stopped"),
        process.returncode,
    ) == (True, 1)
    fixed()


def test_a_killed_build_leaves_no_worker_holding_the_folder(fixed):
    process = start()
    workers_of(process)
    process.kill()
    process.communicate()  # the pipes close only when the workers have gone too
    fixed()


def test_a_full_disk(fixed):
    result = run(
        *BUILD, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
    )
    assert (
        result.returncode,
        result.stderr.count("\n"),
        "free some disk space" in result.stderr,
    ) == (1, 1, True)
    fixed()


@pytest.mark.parametrize(
    ("method", "name"),
    [("mkdir", "output"), ("replace", "b.pdf")],
    ids=["read-only folder", "open PDF"],
)
def test_a_refusal_by_the_system(fixed, hatrack, monkeypatch, method, name):
    """Simulated, since permissions don't bind root, and only Windows locks an open file."""
    real = getattr(Path, method)

    def refuse(*paths, **settings):
        if paths[-1].name == name:
            raise PermissionError(errno.EACCES, "Permission denied", str(paths[-1]))
        return real(*paths, **settings)

    with monkeypatch.context() as patch:
        patch.setattr(Path, method, refuse)
        result = hatrack(*BUILD[:-1], 1)
    assert (result.exit_code, f"{name}: Permission denied; close it" in result.stderr) == (1, True)
    fixed()


def test_two_builds_at_once(fixed):
    first = start()
    workers_of(first)
    os.killpg(first.pid, signal.SIGSTOP)
    second = start()
    assert "Another build is writing" in second.stderr.readline()
    os.killpg(first.pid, signal.SIGCONT)
    assert [process.communicate() and process.returncode for process in (first, second)] == [0, 0]
    fixed()


WITHOUT_PANGO = """
import sys, cffi
def missing(*args): raise OSError("cannot load library")
cffi.FFI.dlopen = missing
from hatrack.cli import main
try: main()
finally: print("weasyprint" in sys.modules, file=sys.stderr)
"""


def test_with_no_printer_only_pdfs_fail_and_they_say_what_to_install(write, monkeypatch):
    write("characters/a.yaml", NEWCOMER)

    def without_pango(*args):
        return subprocess.run(
            [sys.executable, "-c", WITHOUT_PANGO, *args], capture_output=True, text=True
        )

    for args in (["check"], ["show", "characters/a.yaml"], ["build", "--format", "html"]):
        result = without_pango(*args)
        assert (result.returncode, result.stderr) == (0, "False\n")
    monkeypatch.setenv("PATH", "")  # where it would find a browser
    for engine in ("auto", "weasyprint"):
        result = without_pango("build", "--only", "blank", "--engine", engine)
        assert (result.returncode, "Traceback" in result.stderr) == (1, False)
        assert "install" in result.stderr and "pango" in result.stderr


def test_progress_shows_on_a_terminal_only(write):
    screen, terminal = pty.openpty()
    subprocess.run(
        [*COMMAND, "build", "--only", "blank"],
        stderr=terminal,
        stdout=subprocess.DEVNULL,
        check=True,
    )
    os.close(terminal)
    shown = b""
    with suppress(OSError):
        while more := os.read(screen, 4096):
            shown += more
    assert b"100%" in shown
    assert run("build", "--only", "blank", "--force").stderr == ""
