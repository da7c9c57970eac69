"""Windows refuses to replace a file that is open elsewhere. That is simulated here."""

import errno
from pathlib import Path
from types import SimpleNamespace

import pytest

from hatrack.files import writing


@pytest.fixture(
    params=[writing.write_whole, lambda path, data: writing.write_together({path: data})],
    ids=["output", "campaign"],
)
def save(request, monkeypatch):
    """Call it to write a file that another program holds for some seconds."""
    waited, real = [], Path.replace
    monkeypatch.setattr(writing, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(writing, "time", SimpleNamespace(sleep=waited.append))

    def save(path, held):
        def replace(source, target):
            if sum(waited) < held:
                raise PermissionError(errno.EACCES, "Access is denied", str(source))
            return real(source, target)

        monkeypatch.setattr(Path, "replace", replace)
        request.param(path, b"new")

    return save


def test_a_file_held_for_a_moment_is_written(save, write):
    save(path := write("a.pdf", "old"), held=1)
    assert path.read_text() == "new"


def test_a_file_that_stays_open_is_named_and_left_whole(save, write, tmp_path):
    with pytest.raises(PermissionError, match="open elsewhere") as refusal:
        save(path := write("a.pdf", "old"), held=5)
    assert (refusal.value.filename, path.read_text()) == (str(path), "old")
    assert list(tmp_path.glob(writing.TEMPORARY_FILES)) == []
