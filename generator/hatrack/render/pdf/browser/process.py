"""A headless browser's process: started with a throw-away profile, and always stopped again.

It is spoken to through two pipes and opens no port. If we are killed, the pipes close and it quits.
"""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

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


@contextmanager
def running(program: str) -> Iterator[DevTools]:
    """Yield the connection to a new browser. Afterwards no process of it is left."""
    with TemporaryDirectory(prefix="hatrack-", ignore_cleanup_errors=True) as folder:
        (profile := Path(folder, "profile")).mkdir()
        (profile / "Local State").write_text(json.dumps(_LOCAL_STATE), encoding="utf-8")
        flags = [*_FLAGS, f"--user-data-dir={profile}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            flags.append("--no-sandbox")  # it won't start as root otherwise
        (its_input, our_output), (our_input, its_output) = os.pipe(), os.pipe()
        try:
            process = _start([program, *flags], its_input, its_output, folder)
        finally:
            os.close(its_input)
            os.close(its_output)
        try:
            with DevTools(Path(program).name, our_input, our_output) as devtools:
                yield devtools
        finally:
            _stop(process)


def _start(command: list[str], commands: int, replies: int, folder: str) -> subprocess.Popen[bytes]:
    quiet = subprocess.DEVNULL
    if sys.platform == "win32":
        import msvcrt

        handles = [msvcrt.get_osfhandle(pipe) for pipe in (commands, replies)]
        for handle in handles:
            os.set_handle_inheritable(handle, True)
        return subprocess.Popen(
            [*command, f"--remote-debugging-io-pipes={handles[0]},{handles[1]}"],
            stdin=quiet,
            stdout=quiet,
            stderr=quiet,
            startupinfo=subprocess.STARTUPINFO(lpAttributeList={"handle_list": handles}),
            creationflags=subprocess.CREATE_NEW_PROCESS_GROUP,
        )
    # It reads descriptor 3 and writes 4, which only a shell can arrange safely.
    return subprocess.Popen(
        ["/bin/sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", *command],
        stdin=commands,
        stdout=replies,
        stderr=quiet,
        env=os.environ | {"XDG_CONFIG_HOME": folder, "XDG_CACHE_HOME": folder},
        start_new_session=True,
    )


def _stop(process: subprocess.Popen[bytes]) -> None:
    """Give it a moment to quit now that its pipe has closed, and then end all that it started."""
    try:
        with suppress(subprocess.TimeoutExpired):
            process.wait(2)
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
