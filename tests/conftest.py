import shutil
import sys
import textwrap
from functools import cache

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from hatrack.cli import main
from helpers import codes, example, run

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "long", parent=settings.get_profile("quick"), derandomize=False, max_examples=5000
)
settings.load_profile("quick")

# On Windows, as `make wine` runs them: only the tests that need no PDF, browser or POSIX.
WINDOWS = sys.platform == "win32"
if WINDOWS:  # Wine 8 crashes in this, and shutil can copy without it
    vars(__import__("_winapi")).pop("CopyFile2", None)
collect_ignore = WINDOWS * [
    *("build/test_failures.py", "render/pdf", "project/test_layers.py", "project/test_install.py"),
    *("render/book/test_books.py", "edits/imports/test_forms.py"),
    "files/media/test_confinement.py",  # making a symbolic link needs an administrator
]
NOT_ON_WINDOWS = {
    "test_awkward_file_names_still_link": "no file's name may hold a question mark",
    "test_it_carries_on_when_the_folder_that_it_runs_in_is_replaced": "that folder is locked",
    "test_five_pregens_take_at_most_20_pages_or_15_leaves": "it needs a PDF",
    "test_a_generated_one_for_six_is_four_pages_and_its_handouts": "it needs a PDF",
    "test_any_folders_name_stays_whole_in_its_addresses": "no name may hold a question mark",
}

UNWANTED_FEATURES = (
    # Each new window would load its toolbar as pages, which takes longer than many a test.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("WebUIReloadButton", "SpareRendererForSitePerProcess"),
    # This list replaces Playwright's, which has these.
    *("DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding", "MediaRouter"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch"),
    "AvoidUnnecessaryBeforeUnloadCheckSync",
)


def pytest_collection_modifyitems(items):
    for item in items if WINDOWS else ():
        if {"built", "build", "browser"} & set(item.fixturenames) or "pdf" in item.name:
            item.add_marker(pytest.mark.skip(reason="it needs a PDF or a browser"))
        if reason := NOT_ON_WINDOWS.get(item.originalname):
            item.add_marker(pytest.mark.skip(reason=reason))


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory, worker_id):
    """Keep the tests out of the user's own cache, in one that the workers share."""
    base = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(
            "HATRACK_CACHE", str((base if worker_id == "master" else base.parent) / "cache")
        )
        yield


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file into an empty campaign, which is also the current folder."""
    monkeypatch.chdir(tmp_path)

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else textwrap.dedent(content).encode()
        path.write_bytes(data)
        return path

    return write


@pytest.fixture(scope="session")
def hatrack():
    """Run the command in this process. A traceback fails the test."""

    def invoke(*args):
        result = CliRunner().invoke(main, [str(arg) for arg in args], catch_exceptions=False)
        if WINDOWS and "PDFs need" in result.stderr:
            pytest.skip("it needs a PDF")
        return result

    return invoke


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """A game's example, built whole. Workers share the folder, so it is made only once."""
    base = tmp_path_factory.getbasetemp()
    shared = base if worker_id == "master" else base.parent

    @cache
    def build(game, *flags):
        output = shared / "-".join(["built", game, *flags])
        result = run("build", example(game), "-o", output, "--strict", *flags)
        assert result.returncode == 0, result.stderr
        return output

    return build


@pytest.fixture
def build(hatrack, write, tmp_path):
    """Build the campaign that `write` made, and give its print folder."""

    def build(kinds, *flags, warnings=()):
        result = hatrack("build", "--only", kinds, "--format", "pdf", "--jobs", 1, *flags)
        assert (result.exit_code, set(codes(result))) == (0, set(warnings)), result.stderr
        return tmp_path / "output" / "print"

    return build


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=path,
            channel=None if path else "chrome",
            args=["--disable-gpu", f"--disable-features={','.join(UNWANTED_FEATURES)}"],
        )
        yield chromium
        chromium.close()
