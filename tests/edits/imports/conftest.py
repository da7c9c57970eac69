from pathlib import Path

import pytest
import yaml

from helpers import codes, tree


@pytest.fixture
def imported(hatrack, write):
    """Import with a yes, and see that doing so again changes nothing."""

    def imported(*sources):
        result = hatrack("import", *sources, "--yes")
        assert result.exit_code == 0, result.stderr
        after = tree(".")
        again = hatrack("import", *sources, "--yes")
        assert (again.exit_code, "nothing new" in again.stdout, tree(".")) == (0, True, after)
        assert hatrack("check").exit_code == 0
        return result

    return imported


@pytest.fixture
def refused(hatrack, write):
    """See that an import is refused with one code and changes nothing, and give its message."""

    def refused(code, *sources):
        before = tree(".")
        result = hatrack("import", *sources, "--yes")
        assert (result.exit_code, set(codes(result)), tree(".")) == (1, {code}, before)
        return result.stderr

    return refused


@pytest.fixture
def read():
    """Give a character's file, less the ids."""

    def read(stem):
        data = yaml.safe_load(Path(f"characters/{stem}.yaml").read_bytes())
        return {key: value for key, value in data.items() if key not in ("id", "imported")}

    return read
