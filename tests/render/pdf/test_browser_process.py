"""Starting and stopping the browser that prints, without troubling the computer."""

import json
import sys

import pytest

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
