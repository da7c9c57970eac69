"""What is skipped must be exactly what --force would give."""

import io
import os
import shutil

import pytest
from PIL import Image

from hatrack.build import manifest
from helpers import NEWCOMER, codes, example, tree

NELL = NEWCOMER + "portrait: nell.png\nconcept: Writes \U00016fe1\n"
FLAGS = ("--only", "sheets,gm", "--jobs", 1)


def png(colour):
    stream = io.BytesIO()
    Image.new("RGB", (9, 9), colour).save(stream, "PNG")
    return stream.getvalue()


@pytest.fixture
def campaign(write):
    write("characters/nell.yaml", NELL)
    write("characters/omar.yaml", NEWCOMER.replace("Nell", "Omar"))
    write("characters/nell.png", png("red"))
    write("pages/a.md", "# Plot\n<GM>\nOne.")
    write("style.css", ":root { --accent: navy }")


@pytest.fixture
def laid_out(monkeypatch):
    """The HTML of each document that was really laid out."""
    printer = pytest.importorskip("hatrack.render.pdf.weasyprint.printer", exc_type=OSError)
    seen, real = [], printer.print_pdf
    monkeypatch.setattr(printer, "print_pdf", lambda step: seen.append(step.html) or real(step))
    return seen


CHANGES = {
    "character": ("characters/nell.yaml", NELL.replace("Nell", "Nela")),
    "catalogue": ("hats.yaml", "- {name: Fez, powers: New}"),
    "page": ("pages/a.md", "# Plot\n<GM>\nTwo."),
    "image": ("characters/nell.png", png("blue")),
    "stylesheet": ("style.css", ":root { --accent: teal }"),
    "settings": ("campaign.yaml", "title: New"),
    "foes": ("foes.yaml", "- name: Moth"),
    "new character": ("characters/pia.yaml", NEWCOMER),
    "option": None,
}


def test_after_each_kind_of_change_a_rebuild_matches_a_forced_one(
    campaign, write, hatrack, tmp_path
):
    (tmp_path / "characters/omar.yaml").unlink()
    hatrack("build", *FLAGS)
    for change, edit in CHANGES.items():
        before, flags = tree(tmp_path / "output"), FLAGS if edit else (*FLAGS, "--paper", "letter")
        if edit:
            os.utime(write(*edit), (0, 0))  # only the bytes may count
        rebuilt = hatrack("build", *flags)
        after = tree(tmp_path / "output")
        forced = hatrack("build", *flags, "--force")
        assert before != after == tree(tmp_path / "output"), change
        assert (rebuilt.stderr, codes(rebuilt)) == (forced.stderr, ["missing-glyph"]), change


def test_only_what_changed_is_laid_out_again_and_named(campaign, write, hatrack, laid_out):
    first = hatrack("build", *FLAGS)
    laid_out.clear()
    unchanged = hatrack("build", *FLAGS)
    assert (laid_out, unchanged.stderr) == ([], first.stderr)
    assert "Nothing has changed" in unchanged.stdout
    assert hatrack("build", *FLAGS, "--strict").exit_code == 1
    write("characters/omar.yaml", NEWCOMER.replace("Nell", "Omar") + "awesome: Very")
    assert "Sheets to print: omar\n" in hatrack("build", *FLAGS).stdout
    assert len(laid_out) == 1


def test_a_change_to_our_own_files_makes_everything_again(
    campaign, hatrack, tmp_path, laid_out, monkeypatch
):
    hatrack("build", *FLAGS)
    count = len(laid_out)
    changed = shutil.copytree(manifest.TEMPLATES, tmp_path / ".templates")
    (changed / "print/base.css").write_text("/* newer */")
    monkeypatch.setattr(manifest, "TEMPLATES", changed)
    manifest.own_version.cache_clear()
    try:
        hatrack("build", *FLAGS)
    finally:
        manifest.own_version.cache_clear()
    assert len(laid_out) == 2 * count


def test_a_deleted_output_returns_and_an_edited_one_is_kept_aside(
    campaign, write, hatrack, tmp_path
):
    hatrack("build", *FLAGS)
    expected = tree(tmp_path / "output")
    for number in (1, 2):
        (tmp_path / "output/print/gm.pdf").unlink()
        write("output/print/sheets/omar.pdf", f"filled in {number}")
        assert "kept" in codes(hatrack("build", *FLAGS))
        expected[f"print/sheets/omar.kept-{number}.pdf"] = f"filled in {number}".encode()
        assert tree(tmp_path / "output") == expected
    assert "kept" not in codes(hatrack("build", *FLAGS))


def test_damaged_records_are_never_trusted(campaign, hatrack, tmp_path):
    hatrack("build", *FLAGS)
    expected = tree(tmp_path / "output")
    for path in (tmp_path / "output/.hatrack").rglob("*"):
        if path.is_file():
            path.write_bytes(path.read_bytes()[:-9])
    assert (hatrack("build", *FLAGS).exit_code, tree(tmp_path / "output")) == (0, expected)


def test_only_a_full_build_removes_stale_printouts_and_never_the_users_files(
    campaign, write, hatrack, tmp_path
):
    html = ("--format", "html", "--jobs", 1)
    mine = {"notes.txt": b"a", "print/sheets/mine.html": b"b", "site/CNAME": b"c"}
    for name, content in mine.items():
        write(f"output/{name}", content)
    hatrack("build", *html)
    (tmp_path / "characters/omar.yaml").unlink()
    assert codes(hatrack("build", *html, "--only", "sheets,site")) == []
    assert not (tmp_path / "output/site/characters/omar.html").exists()
    assert (tmp_path / "output/print/sheets/omar.html").exists()
    assert "Sheets removed: omar" in hatrack("build", *html).stdout
    left = tree(tmp_path / "output")
    assert not [name for name in left if "omar" in name]
    assert mine.items() <= left.items()


def test_one_file_builds_just_its_sheet(campaign, hatrack, tmp_path):
    hatrack("build", "characters/omar.yaml", "--format", "pdf")
    assert list(tree(tmp_path / "output")) == ["print/sheets/omar.pdf"]


def test_a_site_rebuilt_as_html_keeps_no_download_that_is_out_of_date(
    built, hatrack, write, tmp_path
):
    shutil.copytree(example("hat-bowler"), tmp_path, dirs_exist_ok=True)
    shutil.copytree(built("hat-bowler"), tmp_path / "output")
    downloads, html = tmp_path / "output/site/downloads", ("--format", "html")
    before = set(tree(downloads))
    assert (codes(hatrack("build", *html)), set(tree(downloads))) == ([], before)
    page = tmp_path / "pages/the-road.md"
    page.write_text("<GM>\n" + page.read_text())
    assert codes(hatrack("build", *html, "--only", "site")) == ["gm-tag"]
    assert set(tree(downloads)) == {"blank.pdf", "summary.pdf"}


def test_a_changed_file_that_is_stale_stays_with_a_warning(campaign, write, hatrack, tmp_path):
    html = ("--format", "html")
    hatrack("build", *html)
    mine = write("output/site/characters/omar.html", "mine")
    (tmp_path / "characters/omar.yaml").unlink()
    assert hatrack("build", *html, "--strict").exit_code == 1
    assert (codes(hatrack("build", *html)), mine.read_text()) == (["stale"], "mine")
    assert codes(hatrack("build", *html)) == []


def test_a_strict_build_stops_for_a_file_in_its_way(write, hatrack, tmp_path):
    write("output/print/blank.html", "mine")
    result = hatrack("build", "--only", "blank", "--format", "html", "--strict")
    assert (result.exit_code, codes(result)) == (1, ["kept"])
    assert tree(tmp_path / "output") == {"print/blank.html": b"mine"}


@pytest.mark.parametrize("forgotten", [False, True], ids=["with records", "without"])
def test_any_build_of_the_site_removes_unpublished_characters(
    campaign, write, hatrack, tmp_path, forgotten
):
    flags = ("--only", "site", "--format", "html", "--jobs", 1)
    write("characters/nell.yaml", NELL.replace("Nell", "Zanzibar"))
    hatrack("build", *flags)
    write("output/site/characters/omar.html", "Zanzibar, changed by hand")
    if forgotten:
        shutil.rmtree(tmp_path / "output/.hatrack")
    write("campaign.yaml", "publish_characters: false")
    assert hatrack("build", *flags).exit_code == 0
    site = tree(tmp_path / "output/site")
    assert [
        n for n, data in site.items() if b"Zanzibar" in data or "own/" in n or "characters" in n
    ] == []
    assert (tmp_path / "output/unpublished/characters/omar.html").exists()


def test_only_sheets_with_news_are_named_to_print(campaign, write, hatrack):
    flags = ("--only", "sheets", "--format", "html")
    write("characters/old.yaml", NEWCOMER + "retired: true")
    assert "Sheets to print: nell, omar\n" in hatrack("build", *flags).stdout
    hatrack("log", ".", "--session", "One")
    assert "Sheets to print" not in hatrack("build", *flags).stdout
    hatrack("log", "Omar", "--mark", "Fez")
    assert "Sheets to print: omar\n" in hatrack("build", *flags).stdout
