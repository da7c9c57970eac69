"""Campaigns share the pages that hold only bundled text, and nothing else."""

import os
import re
from concurrent.futures import ThreadPoolExecutor

import pypdf
import pytest
from selectolax.lexbor import LexborHTMLParser

from hatrack import api
from hatrack.build import shared_cache
from hatrack.build.shared_cache import SharedCache, shared_folder
from hatrack.build.step_cache import with_inputs
from hatrack.files.campaign import load_campaign
from hatrack.model.documents import Kind
from hatrack.model.options import Options
from hatrack.model.outputs import StepResult
from hatrack.render.pdf import pieces
from helpers import pages, tree

PAGE = "# Zzpage\n<PRINT>\nZztext.\n\n## Zzsecret\n<GM>\nZzhidden."
ADDED = {
    "game-of-hats": {
        "hats.yaml": "- {name: Zzhat, powers: Zzpowers, drawbacks: [Zzdrawback]}",
        "extras.yaml": "- {name: Zzextra, text: Zzeffect, cost: 1}",
    },
    "hat-bowler": {
        "traits.yaml": "- {ability: Zzability, text: Zzeffect, clauses: "
        "[{when: Zzwhen, earn: Zzearn, cost: {ac: 1}}]}"
    },
}
REWORDED = {
    "game-of-hats": {
        "hats.yaml": "- {name: Top Hat, powers: Zzpowers, drawbacks: [Zzdrawback]}",
        "extras.yaml": "- {name: Lucky Hat, text: Zzeffect}",
    },
    "hat-bowler": {"traits.yaml": "- {attribute: Strength, text: Zzeffect}"},
}


@pytest.fixture
def cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("HATRACK_CACHE", str(folder))
    return folder


@pytest.fixture
def laid_out(monkeypatch):
    """Each job that the printer was given."""
    printer = pytest.importorskip("hatrack.render.pdf.weasyprint.printer", exc_type=OSError)
    seen, real = [], printer.print_pdf
    monkeypatch.setattr(printer, "print_pdf", lambda job: seen.append(job) or real(job))
    return seen


@pytest.mark.parametrize("game", ADDED)
@pytest.mark.parametrize("files", [ADDED, REWORDED], ids=["added", "reworded"])
def test_no_shared_piece_holds_a_word_that_a_user_wrote(write, tmp_path, game, files):
    write("campaign.yaml", f"game: {game}\ntitle: Zztitle")
    write("pages/a.md", PAGE)
    for name, content in files[game].items():
        write(name, content)
    planned = api.plan(load_campaign(tmp_path)[0], Options(formats=("pdf",)))
    steps = [each.content for each in planned if each.path.endswith(".pdf")]
    jobs = [part.job for step in steps for part in with_inputs(step) if hasattr(part, "job")]
    jobs = [job for job in dict.fromkeys(jobs) if job.shares_pieces]
    cuts = [(job, cut) for job in jobs for cut in pieces._cuts(job)]
    shared = [pieces._numbered(job, cut, 1, {}) for job, cut in cuts if cut.is_bundled]
    assert shared
    assert "Zzeffect" in "".join(cut.html for _, cut in cuts)
    assert not [word for job in shared for word in re.findall(r"(?i)\bzz[a-z]{3,}", job.html)]


@pytest.mark.parametrize("game", ADDED)
@pytest.mark.parametrize(("files", "chapter"), [(ADDED, "own"), (REWORDED, "rules")])
def test_only_additions_leave_their_chapter(write, hatrack, tmp_path, game, files, chapter):
    write("campaign.yaml", f"game: {game}")
    for name, content in files[game].items():
        write(name, content)
    hatrack("build", "--only", "rulebook", "--format", "html")
    book = LexborHTMLParser((tmp_path / "output/print/rulebook.html").read_bytes())
    assert "Zzeffect" in "".join(each.text() for each in book.css(f".chapter.{chapter}"))


@pytest.mark.parametrize("game", ADDED)
def test_additions_leave_the_rules_chapters_as_they_were(write, tmp_path, game):
    def chapters():
        options = Options((Kind.RULEBOOK,), ("pdf",))
        (book,) = api.plan(load_campaign(tmp_path)[0], options)
        return max(pieces._cuts(book.content.job), key=lambda cut: len(cut.html))

    write("campaign.yaml", f"game: {game}")
    plain = chapters()
    for name, content in ADDED[game].items():
        write(name, content)
    assert (chapters() == plain, plain.is_bundled) == (True, True)


def test_a_second_campaign_gets_the_same_pdf_as_if_it_were_alone(
    write, build, cache, laid_out, monkeypatch
):
    write("campaign.yaml", "game: hat-bowler\ntitle: First title")
    build("rulebook")
    write("campaign.yaml", "game: hat-bowler\ntitle: Second title")
    write("pages/a.md", "# Town\nA well.")
    laid_out.clear()
    folder = build("rulebook")
    assert not any("of-lexicon" in job.html and "<dt" in job.html for job in laid_out)
    shared, printed = tree(folder), pages(folder / "rulebook.pdf")

    for number, page in enumerate(printed[1:-1], 2):
        assert ("Second title" in page, "First title" in page) == (True, False)
        assert re.search(rf"\b{number}\b", page)
    town = next(n for n, page in enumerate(printed, 1) if "A well." in page)
    assert re.search(rf"Town[ .]*{town}\b", printed[1])
    reader = pypdf.PdfReader(folder / "rulebook.pdf")
    links = [link.get_object() for link in reader.pages[1]["/Annots"]]
    assert reader.pages[town - 1].indirect_reference in [link["/Dest"][0] for link in links]

    monkeypatch.setenv("HATRACK_CACHE", "off")
    assert tree(build("rulebook", "--force")) == shared


@pytest.mark.parametrize(
    "file", [("style.css", ":root { --accent: navy }"), ("campaign.yaml", "rules: {pool: 8}")]
)
def test_a_campaign_with_its_own_styles_or_rules_shares_no_pdf(write, build, cache, file):
    write(*file)
    build("summary")
    assert not list(cache.iterdir())


def test_a_first_build_has_the_packet_pdf_ready_before_it_starts_a_book(write, tmp_path):
    write("campaign.yaml", "game: hat-bowler")
    seen = []

    def on_packet(path):
        seen.append((path.name, len(pages(path)) > 0, (path.parent / "rulebook.pdf").exists()))

    options = Options(kinds=(Kind.PACKET, Kind.RULEBOOK), formats=("pdf",))
    request = api.BuildRequest(tmp_path / "output", options, jobs=1)
    api.build(tmp_path, request, api.Listener(on_packet=on_packet))
    assert (tmp_path / "output/print/rulebook.pdf").exists()
    assert seen == [("packet.pdf", True, False)]


def result(size=10):
    return StepResult(b"x" * size)


def test_a_damaged_entry_is_made_again(tmp_path):
    shared = SharedCache(tmp_path, "")
    shared("key", result)
    assert shared("key", lambda: result(1)) == result()
    (entry,) = tmp_path.iterdir()
    entry.write_bytes(entry.read_bytes()[:-3])
    assert shared("key", lambda: result(2)) == result(2)
    assert shared("key", result) == result(2)


def test_force_and_another_browser_make_their_own(tmp_path):
    SharedCache(tmp_path, "")("key", result)
    assert SharedCache(tmp_path, "Chrome 131")("key", lambda: result(1)) == result(1)
    assert SharedCache(tmp_path, "", force=True)("key", lambda: result(2)) == result(2)


def test_what_was_used_longest_ago_goes_first_and_other_files_stay(tmp_path, monkeypatch):
    monkeypatch.setattr(shared_cache, "MOST_BYTES", 2500)
    (tmp_path / "mine.txt").write_bytes(b"x" * 5000)
    shared = SharedCache(tmp_path, "")
    for key in "ab":
        shared(key, lambda: result(1000))
    for path in tmp_path.iterdir():
        os.utime(path, (1, 1))
    shared("a", result)
    shared("c", lambda: result(1000))
    assert [len(shared(key, result).pdf) for key in "acb"] == [1000, 1000, 10]
    assert (tmp_path / "mine.txt").exists()


def test_builds_that_fill_and_trim_it_at_once_all_get_their_pages(tmp_path, monkeypatch):
    monkeypatch.setattr(shared_cache, "MOST_BYTES", 3000)
    shared, sizes = SharedCache(tmp_path, ""), [1000 + number % 7 for number in range(200)]
    with ThreadPoolExecutor(4) as pool:
        got = pool.map(lambda size: shared(str(size), lambda: result(size)), sizes)
    assert [len(each.pdf) for each in got] == sizes


def test_a_folder_that_cannot_be_written_stops_nothing(tmp_path):
    (tmp_path / "file").touch()
    assert SharedCache(tmp_path / "file" / "cache", "")("key", result) == result()


@pytest.mark.parametrize(("value", "name"), [("off", None), (" OFF", None), ("~/pages", "pages")])
def test_the_environment_names_the_folder(monkeypatch, value, name):
    monkeypatch.setenv("HATRACK_CACHE", value)
    assert getattr(shared_folder(), "name", None) == name
