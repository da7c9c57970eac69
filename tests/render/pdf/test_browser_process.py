"""Starting and stopping the browser that prints, without troubling the computer."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from urllib.request import urlopen

import pytest

from hatrack.render.pdf.browser import finding
from helpers import NEWCOMER

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")
BUILD = ("build", "--only", "blank", "--engine", "browser")


def test_a_new_profile_has_no_reason_to_try_a_windows_logon(write, hatrack, tmp_path, monkeypatch):
    script = """#!/bin/sh
        for flag; do
          echo "$flag" >> flags
          case $flag in --user-data-dir=*) cp "${flag#*=}/Local State" state;; esac
        done"""
    write("browser", script).chmod(0o755)
    monkeypatch.setenv("HATRACK_BROWSER", str(tmp_path / "browser"))
    hatrack(*BUILD)
    assert json.loads((tmp_path / "state").read_text())["password_manager"] == {
        "os_password_blank": False,
        "os_password_last_changed": "9223372036854775807",
    }
    flags = (tmp_path / "flags").read_text().splitlines()
    (features,) = (flag.partition("=")[2] for flag in flags if "--disable-features" in flag)
    assert {"AutofillAiWalletPrivatePasses", "AutofillAmbientAutofill"} < {*features.split(",")}


@pytest.fixture
def chromium(write, tmp_path):
    """A real browser, which notes its process id in `starts` and its exit status in `ends`."""
    real = finding.find_browsers()[0]
    script = f'#!/bin/sh\necho $$ >> {tmp_path}/starts\n{real} "$@"\necho $? >> {tmp_path}/ends'
    (program := write("chromium", script)).chmod(0o755)
    return program


def test_a_refusal_is_quoted_and_the_next_browser_prints(
    write, hatrack, tmp_path, monkeypatch, chromium
):
    policy = "DevTools remote debugging is disallowed by the system admin."
    write("edge", f"#!/bin/sh\necho '{policy}' >&2\nexec sleep 600").chmod(0o755)
    write("chrome", "#!/bin/sh\necho '[1:2:ERROR:main.cc:3] No room.' >&2").chmod(0o755)
    installed = [str(tmp_path / "edge"), str(tmp_path / "chrome")]
    monkeypatch.setattr(finding, "_candidates", lambda: installed)
    quotes = f'edge refused, saying "{policy}"; chrome stopped unexpectedly, saying "No room."'
    result = hatrack(*BUILD)
    assert (result.exit_code, quotes in result.stderr) == (1, True)
    installed.append(str(chromium))
    result = hatrack(*BUILD)
    assert (result.exit_code, f"{quotes}. So chromium is printing." in result.stderr) == (0, True)
    assert (tmp_path / "output/print/blank.pdf").read_bytes().startswith(b"%PDF")
    assert (tmp_path / "ends").read_text() == "0\n"  # it quit, and was not killed


WITHOUT_PANGO = """
from hatrack.render.pdf import engines
engines._weasyprint_loads = lambda: False
from hatrack.__main__ import run
run()
"""


def test_serve_keeps_one_browser_until_that_dies_or_the_terminal_closes(
    write, tmp_path, tmp_path_factory, chromium
):
    write("game/characters/nell.yaml", NEWCOMER)
    temporary = tmp_path_factory.mktemp("t")
    command = [sys.executable, "-c", WITHOUT_PANGO, "serve", "game", "--port", "0"]
    settings = os.environ | {"HATRACK_BROWSER": str(chromium), "TMPDIR": str(temporary)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=settings) as serve:
        try:
            address = re.search(r"http://\S+", serve.stdout.readline())[0]
            for name in ("blank", "sheets/nell"):
                assert urlopen(f"{address}print/{name}.pdf").read().startswith(b"%PDF")
            (browser,) = (tmp_path / "starts").read_text().split()
            os.killpg(int(browser), signal.SIGTERM)
            time.sleep(1)
            assert urlopen(f"{address}print/tents.pdf").read().startswith(b"%PDF")
        finally:
            serve.send_signal(signal.SIGHUP)
    assert (serve.returncode, list(temporary.glob("hatrack*"))) == (0, [])
    assert len((tmp_path / "starts").read_text().split()) == 2
