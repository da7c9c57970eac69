"""No temporary folder outlasts its run or, if that is killed, the next one."""

import os
import signal
import subprocess
import sys
import tempfile
import time

import pytest

from hatrack.core.temporary import remove_abandoned_folders, temporary_folder
from helpers import COMMAND, run


@pytest.fixture
def temporary(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("t")
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def test_a_folder_that_is_in_use_or_is_not_ours_stays(temporary):
    others = {temporary / "hatrack-0123456789ab", temporary / "hatrack-main"}
    for other in others:
        other.mkdir()
    with temporary_folder() as folder:
        remove_abandoned_folders()
        assert folder.is_dir()
    assert set(temporary.iterdir()) == others


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize(
    ("name", "flags", "busy"),
    [
        ("SIGHUP", "--jobs 2", "*/*.lock"),
        ("SIGTERM", "--jobs 1", "*/tmp*"),
        ("SIGINT", "--engine browser", "*/profile/Default"),
        ("SIGKILL", "--jobs 1", "*/tmp*/*"),
    ],
)
def test_a_stopped_build_leaves_nothing(write, temporary, name, flags, busy):
    number = signal.Signals[name]
    command = [*COMMAND, "build", "--only", "rulebook,blank", *flags.split()]
    with subprocess.Popen(command, start_new_session=True, stderr=subprocess.PIPE) as process:
        while not any(temporary.glob(busy)):
            assert process.poll() is None
            time.sleep(0.01)
        os.killpg(process.pid, number)
        assert b"Traceback" not in process.stderr.read()
    if name == "SIGKILL":
        assert any(temporary.iterdir())
        run("--version")
    else:
        assert process.returncode == 128 + number
    assert list(temporary.iterdir()) == []
