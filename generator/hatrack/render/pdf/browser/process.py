"""A headless browser's process: started with a throw-away profile, and always stopped again.

It is spoken to through two pipes and opens no port. If we are killed, the pipes close and it quits.
"""

import json
import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from hatrack.core.diagnostics import CommandError
from hatrack.core.temporary import temporary_folder
from hatrack.render.pdf.browser.devtools import DevTools

# On Windows, a new profile tries to log on with an empty password, to learn whether the account
# has one, and ten failures in ten minutes lock the account. This says that it has already tried.
_LOCAL_STATE = {
    "password_manager": {"os_password_blank": False, "os_password_last_changed": str(2**63 - 1)}
}
_DISABLED_FEATURES = (
    *("AutofillAiWalletPrivatePasses", "AutofillAmbientAutofill"),  # they ask for that logon
    "MacAppCodeSignClone",  # a killed Chrome would leave a copy of itself
    # Edge would sign the profile in, and make itself the version that macOS opens.
    *("msForceBrowserSignIn", "msEdgeUpdateLaunchServicesPreferredVersion"),
)
_FLAGS = (
    f"--disable-features={','.join(_DISABLED_FEATURES)}",  # a second list would replace this one
    *("--headless", "--remote-debugging-pipe", "--no-first-run", "--no-default-browser-check"),
    *("--disable-gpu", "--disable-extensions", "--disable-dev-shm-usage", "--disable-breakpad"),
    *("--use-mock-keychain", "--password-store=basic", "--font-render-hinting=none"),
    # No name or address resolves, so nothing can be reached.
    *("--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server", "--disable-quic"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    # On Windows, either would start the browser afresh, without our pipes.
    *("--edge-skip-compat-layer-relaunch", "--do-not-de-elevate"),
)
_CLOSING_SECONDS = 5
_LONGEST_TMPDIR = 55  # it makes a socket in there, and a socket's whole path has a limit of 103
_FORBIDDEN = "disallowed by the system admin"


class RefusalError(Exception):
    """A browser would not start. The message names it, and quotes what it said."""


@contextmanager
def running(program: str) -> Iterator[DevTools]:
    """Yield the connection to a new browser. Afterwards no process or file of it is left."""
    name = Path(program).name
    with temporary_folder() as folder, (folder / "errors").open("wb") as errors:
        (profile := folder / "profile").mkdir()
        (profile / "Local State").write_text(json.dumps(_LOCAL_STATE), encoding="utf-8")
        flags = [*_FLAGS, f"--user-data-dir={profile}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            flags.append("--no-sandbox")  # it won't start as root otherwise
        (its_input, our_output), (our_input, its_output) = os.pipe(), os.pipe()
        with DevTools(name, our_input, our_output) as devtools:
            try:
                process = _start([program, *flags], its_input, its_output, errors, str(folder))
            except OSError as error:
                raise RefusalError(f"{name} could not be run ({error.strerror})") from None
            finally:
                os.close(its_input)
                os.close(its_output)
            try:
                _wait_until_ready(devtools, Path(errors.name))
                yield devtools
            finally:
                _close(process, devtools)


def _wait_until_ready(devtools: DevTools, errors: Path) -> None:
    def said() -> list[str]:
        """Return its lines, less the process numbers and times in front of them."""
        text = errors.read_text(encoding="utf-8", errors="replace")
        return [line for line in re.sub(r"(?m)^\[.*?\] ", "", text).splitlines() if line.strip()]

    def notice_a_policy() -> None:
        # When remote debugging is forbidden it says so, and then runs on without answering.
        if any(_FORBIDDEN in line for line in said()):
            devtools.end("refused")

    try:
        devtools.result(devtools.send("Browser.getVersion"), meanwhile=notice_a_policy)
    except CommandError:
        words = " ".join([line for line in said() if _FORBIDDEN in line] or said()[-3:])[-400:]
        saying = f', saying "{words}"' if words else ""
        raise RefusalError(f"{devtools.name} {devtools.failure or 'refused'}{saying}") from None


def _start(
    command: list[str], commands: int, replies: int, errors: BinaryIO, folder: str
) -> subprocess.Popen[bytes]:
    if sys.platform == "win32":
        import msvcrt

        handles = [msvcrt.get_osfhandle(pipe) for pipe in (commands, replies)]
        for handle in handles:
            os.set_handle_inheritable(handle, True)
        return subprocess.Popen(
            [*command, f"--remote-debugging-io-pipes={handles[0]},{handles[1]}"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            startupinfo=subprocess.STARTUPINFO(lpAttributeList={"handle_list": handles}),
            creationflags=subprocess.CREATE_NEW_PROCESS_GROUP,
        )
    folders = ["XDG_CONFIG_HOME", "XDG_CACHE_HOME"]
    if len(os.fsencode(folder)) <= _LONGEST_TMPDIR:
        folders.append("TMPDIR")
    # It reads descriptor 3 and writes 4, which only a shell can arrange safely.
    return subprocess.Popen(
        ["/bin/sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", *command],
        stdin=commands,
        stdout=replies,
        stderr=errors,
        env=os.environ | dict.fromkeys(folders, folder),
        start_new_session=True,
    )


def _close(process: subprocess.Popen[bytes], devtools: DevTools) -> None:
    """Ask it to quit, so that it clears up after itself, and only then end all that it started."""
    try:
        if not devtools.failure:
            devtools.send("Browser.close")
            with suppress(subprocess.TimeoutExpired):
                process.wait(_CLOSING_SECONDS)
        if sys.platform != "win32":  # where this is no request, and would orphan its children
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(1)
    finally:
        if sys.platform == "win32":
            if process.poll() is None:
                command = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
                subprocess.run(command, capture_output=True, check=False)
                process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()
