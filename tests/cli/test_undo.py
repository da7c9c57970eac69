"""Undo takes back just what a command did, or refuses and says what to edit."""

import hashlib
import json

import pytest

from hatrack.edits.log_history import history_after
from hatrack.files.transaction import transaction
from helpers import NEWCOMER, codes, tree

OMAR = NEWCOMER.replace("Nell", "Omar").replace("Fez", "Beret")
GIFT = "log", "Nell", "--give", "Fez", "--to", "Omar"


@pytest.fixture
def nell(write):
    write("characters/omar.yaml", OMAR)
    return write("characters/nell.yaml", NEWCOMER)


@pytest.fixture
def record(tmp_path):
    """Change any files as one command."""

    def record(files):
        with transaction(tmp_path) as write:
            write(files | history_after(tmp_path, files))

    return record


@pytest.fixture
def refused(hatrack, tmp_path):
    """Undo, expecting nothing to change, and give the reason."""

    def refused(who):
        before = tree(tmp_path)
        result = hatrack("log", who, "--undo")
        assert (result.exit_code, tree(tmp_path)) == (1, before)
        return result.stderr

    return refused


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


@pytest.mark.parametrize("who", ["Nell", "."])
def test_a_recap_goes_before_the_award_from_a_file_edited_since(nell, hatrack, who):
    hatrack("log", ".", "--session", "One", "--award", 4)
    awarded = nell.read_text()
    hatrack("log", ".", "--recap", "We won")
    nell.write_text("# Mine\n" + nell.read_text())
    assert "recap: We won" in hatrack("log", who, "--undo").stdout
    assert nell.read_text() == "# Mine\n" + awarded
    hatrack("log", who, "--undo")
    assert nell.read_text() == "# Mine\n" + NEWCOMER


@pytest.mark.parametrize("who", ["Nell", "."])
def test_an_entry_that_was_corrected_is_left_for_the_gm_to_take_out(nell, hatrack, refused, who):
    hatrack("log", ".", "--award", 1)
    first = nell.read_text()
    hatrack("log", ".", "--session", "One", "--award", 4)
    edit(nell, "award: 4", "award: 5")
    said = refused(who)
    assert "nell.yaml has been edited" in said
    assert "- session: One\n  - award: 4" in said
    nell.write_text(first)
    assert "already undone" in hatrack("log", who, "--undo").stdout
    assert nell.read_text() == first


def test_an_entry_typed_since_goes_first(nell, hatrack, refused):
    hatrack("log", ".", "--award", 4)
    nell.write_text(nell.read_text() + "  - mark: Fez\n")
    assert "later entries" in refused(".")
    assert "mark: Fez" in hatrack("log", "Nell", "--undo").stdout
    hatrack("log", ".", "--undo")
    assert nell.read_text() == NEWCOMER


@pytest.mark.parametrize("who", ["Nell", "Omar", "."])
@pytest.mark.parametrize("stem", ["nell", "omar"])
def test_a_gift_waits_for_a_renamed_file(nell, hatrack, refused, tmp_path, stem, who):
    before, file = tree(tmp_path), nell.with_stem(stem)
    assert hatrack(*GIFT).exit_code == 0
    moved = file.rename(file.with_stem("moved"))
    assert f"{stem}.yaml is gone" in refused(who)
    moved.rename(file)
    hatrack("log", who, "--undo")
    assert tree(tmp_path) == before


@pytest.mark.parametrize(("who", "other"), [("Nell", "omar"), ("Omar", "nell")])
def test_half_of_an_unrecorded_gift_is_not_undone(nell, hatrack, refused, tmp_path, who, other):
    hatrack(*GIFT)
    (tmp_path / ".hatrack/log-history.json").unlink()
    assert f"{other}.yaml" in refused(who)


@pytest.mark.parametrize(("stem", "text"), [("nell", NEWCOMER), ("omar", OMAR)])
def test_check_warns_of_half_a_gift(nell, hatrack, stem, text):
    hatrack(*GIFT)
    assert codes(hatrack("check")) == []
    nell.with_stem(stem).write_text(text)
    assert codes(hatrack("check")) == ["half-gift"]


def test_a_gift_to_an_outsider_is_whole(nell, hatrack):
    nell.write_text(NEWCOMER + "log: [{give: Fez, to: The Mayor}]")
    assert codes(hatrack("check")) == []


def test_check_warns_of_two_characters_with_one_name(nell, write, hatrack):
    write("characters/other.yaml", NEWCOMER.replace("Nell", "NELL"))
    result = hatrack("check")
    assert (result.exit_code, codes(result)) == (0, ["same-name"])
    assert "nell.yaml" in result.stderr


def test_files_that_were_created_changed_and_removed_come_back(
    nell, write, record, hatrack, tmp_path
):
    page = write("pages/town.md", "# Town\n")
    hatrack("log", ".", "--session", "One")
    before = tree(tmp_path)
    new = NEWCOMER.replace("Nell", "Pia").encode()
    record({nell.with_stem("pia"): new, nell.with_stem("omar"): None, page: b"# City\n"})
    assert "Removed characters/pia.yaml" in hatrack("log", "--undo").stdout.replace("\\", "/")
    assert tree(tmp_path) == before


def test_a_new_file_that_was_edited_since_is_not_deleted(nell, record, refused):
    pia = nell.with_stem("pia")
    record({pia: NEWCOMER.replace("Nell", "Pia").encode()})
    pia.write_text(pia.read_text() + "notes: An hour's work\n")
    assert "delete it yourself" in refused(".")


@pytest.mark.parametrize(
    ("was", "now"),
    [
        ("", "imported:\n  - bbb ccc\n"),
        ("imported:\n  - aaa\n", "imported:\n  - aaa\n  - bbb ccc\n"),
        ("imported: [aaa]\n", "imported: [aaa, bbb ccc]\n"),
    ],
)
def test_imported_ids_go_with_their_entries_from_an_edited_file(nell, record, hatrack, was, now):
    nell.write_text(NEWCOMER + was)
    record({nell: f"{NEWCOMER}{now}log:\n  - mark: Fez\n".encode()})
    nell.write_text("# Mine\n" + nell.read_text())
    hatrack("log", "--undo")
    assert nell.read_text() == f"# Mine\n{NEWCOMER}{was}"


@pytest.mark.parametrize(("comment", "typed"), [("", ""), ("# Mine\n", ""), ("", "  - award: 1\n")])
def test_the_first_releases_history_is_undone(nell, write, hatrack, comment, typed):
    added = "log:\n  - session: One\n  - award: 4\n"
    change = {
        "file": "characters/nell.yaml",
        "digest": hashlib.sha256((NEWCOMER + added).encode()).hexdigest(),
        "at": len(NEWCOMER.encode()),
        "added": len(added),
        "replaced": "",
        "entries": [{"session": "One"}, {"award": "4"}],
        "linked": False,
    }
    write(".hatrack/log-history.json", json.dumps([[change]]))
    nell.write_bytes((comment + NEWCOMER + added + typed).encode())
    hatrack("log", "Omar", "--award", 2)  # which saves the history again
    for _ in range(1 + bool(typed)):
        hatrack("log", "Nell", "--undo")
    assert nell.read_text() == comment + NEWCOMER


@pytest.mark.parametrize(
    ("was", "now"),
    [("session: One", "session: The First"), ("log:\n", "log:\n  - note: Arrived late\n")],
)
def test_following_the_advice_ends_a_refusal_whatever_else_was_edited(
    nell, hatrack, refused, was, now
):
    hatrack("log", ".", "--session", "One", "--award", 1)
    hatrack("log", ".", "--award", 4)
    edit(nell, was, now)
    edit(nell, "award: 4", "award: 5")
    assert "- award: 4" in refused(".")
    edit(nell, "  - award: 5\n", "")
    by_hand = nell.read_text()
    assert "already undone by hand" in hatrack("log", ".", "--undo").stdout
    assert nell.read_text() == by_hand
    assert "award: 4" not in nell.with_stem("omar").read_text()


def test_an_award_that_moved_up_the_log_is_not_taken_as_undone(nell, hatrack, refused):
    hatrack("log", ".", "--session", "One", "--award", 1)
    hatrack("log", ".", "--award", 4)
    edit(nell, "  - award: 1\n", "")
    assert "- award: 4" in refused(".")


def test_a_gift_to_a_deleted_character_is_left_to_be_edited(nell, hatrack, refused):
    hatrack(*GIFT)
    nell.with_stem("omar").unlink()
    assert "if you deleted it, edit the other files yourself" in refused("Nell")
