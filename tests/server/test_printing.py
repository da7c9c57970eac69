import io
from pathlib import Path
from zipfile import ZipFile

import pypdf
import pytest

from hatrack import api
from hatrack.model.documents import Kind
from hatrack.model.options import Options
from hatrack.model.outputs import StepResult
from hatrack.render.pdf import engines
from hatrack.render.pdf.steps import Impose, Layout, Merge
from helpers import NEWCOMER, tree
from server_pages import parsed, submit, words

SETTINGS = """\
title: Old   # mine
setting:
  place: Brimley   # by the canal
  # From the parish register
  names: [Ines, Tom]
"""


def save(client, **typed):
    return submit(client, client.get("/print/"), "settings", **typed)


def link(response, label):
    return parsed(response).css_first(f'[aria-label="{label}"]').attrs["href"]


def pdf(client, address):
    return pypdf.PdfReader(io.BytesIO(client.get(address).data))


def test_every_document_is_listed_with_the_packet_first_and_the_private_ones_marked(client, write):
    write("game/characters/nell.yaml", NEWCOMER + "table: 2")
    write("game/adventures/a.yaml", "title: <b>Tide</b>\nscenes: [{title: One}]")
    page = parsed(client.get("/print/"))
    links = [each.attrs["href"].partition("?")[0] for each in page.css(".kinds a")]
    planned = (output.path for output in api.plan(api.load(Path("game")).value, Options()))
    documents = [f"/{p}" for p in planned if p.startswith("print/") and "/assets/" not in p]
    assert (links[0], sorted(links)) == ("/print/packet.pdf", sorted(documents))
    private = [mark.parent.text(deep=False).strip() for mark in page.css(".private")]
    assert private == ["The whole packet", "Milliner’s sheet", "Adventure"]
    assert all(kind.value.about for kind in Kind if kind is not Kind.SITE)
    assert "<b>Tide</b>" in page.text()


def test_a_pdf_can_be_made_another_way_just_once(client):
    before = tree("game")
    page = client.get("/print/?paper=letter&style=ink-saver&sheets=form&sides=nonsense")
    sheet = pdf(client, link(page, "Nell, PDF"))
    assert (round(sheet.pages[0].mediabox.width), bool(sheet.get_fields())) == (612, True)
    html = client.get(address := link(page, "Nell, HTML"))
    style = parsed(html).css_first("link[rel=stylesheet]").attrs["href"]
    assert style == "../assets/ink-saver.css"
    assert client.get(address.replace("sheets/nell.html", style[3:])).status_code == 200
    assert parsed(html).css_first(".bar a").attrs["href"] == "/print/"
    fronts, both = (
        parsed(client.get(link(client.get(f"/print/?sides={sides}"), "Cards, HTML")))
        for sides in ("one", "long")
    )
    assert "long" in both.body.attrs["data-sides"]
    assert "long" not in fronts.body.attrs["data-sides"]
    assert client.get("/as/a3_color_one_plain/print/gm.html").status_code == 404
    assert tree("game") == before


def test_saving_the_settings_keeps_the_choices_above_them(client):
    submit(client, client.get("/print/?paper=letter&sides=long"), "settings")
    assert Path("game/campaign.yaml").read_text() == "paper: letter\nduplex: long\n"


def test_the_fillable_setting_makes_pdf_forms_in_a_build_and_here(client, hatrack):
    save(client, fillable="on")
    assert Path("game/campaign.yaml").read_text() == "fillable: true\n"
    hatrack("build", "game", "--only", "sheets", "--format", "pdf", "--jobs", "1")
    built = pypdf.PdfReader("game/output/print/sheets/nell.pdf").get_fields()
    assert built.keys() == pdf(client, "/print/sheets/nell.pdf").get_fields().keys()
    assert built["name"]["/V"] == "Nell"


def test_without_pango_it_says_why_there_are_no_forms(client, monkeypatch):
    monkeypatch.setattr(engines, "_weasyprint_loads", lambda: False)
    page = client.get("/print/")
    assert "Pango library is not installed. To get it," in words(page)
    assert not parsed(page).css("select[name=sheets]")


def test_only_changed_settings_are_written_among_the_comments_and_can_be_undone(client, write):
    path = write("game/campaign.yaml", SETTINGS)
    write("game/pages/Lore/Towns/a.md", "# A")
    assert "No setting had changed" in words(save(client))
    page = client.get("/print/")
    path.write_text(meanwhile := SETTINGS.replace("Old", "Changed meanwhile"))
    typed = {"place": "No: 1", "jobs": "lock keeper\n\n ringer", "public_folders": "Lore/Towns"}
    saved = submit(client, page, "settings", paper="letter", publish_characters=None, **typed)
    campaign = api.load(Path("game")).value
    assert (campaign.title, campaign.paper) == ("Changed meanwhile", "letter")
    assert (campaign.setting.place, campaign.setting.jobs) == ("No: 1", ("lock keeper", "ringer"))
    assert (campaign.publish_characters, campaign.pages[0].kept_back) == (False, False)
    assert "# by the canal\n  # From the parish register\n  names: [Ines, Tom]" in path.read_text()
    submit(client, saved, "undo")
    assert path.read_text() == meanwhile
    save(client, place="")
    assert "place" not in path.read_text()
    save(client, title="", names="")
    assert path.read_text().strip() == ""


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("site_url", "my site", "is not a web address"),
        ("language", "French!", "is not a language code"),
        ("place", "x" * 101, "100"),
        ("title", "a\0b", "not text"),
        ("packet", None, "at least one part"),
    ],
)
def test_a_bad_setting_is_refused_beside_its_field(client, field, value, message):
    before = tree("game")
    page = parsed(save(client, jobs="Typed", **{field: value}))
    assert message in page.css_first(f"[id$='{field}-notes'] .error").text()
    assert page.css_first("[name=jobs]").text() == "Typed"
    assert tree("game") == before


def test_the_zip_is_what_a_build_puts_in_the_site_pdfs_and_all(client, write, hatrack, monkeypatch):
    for step in (Layout, Merge, Impose):  # the books are slow; a step's key stands for its bytes
        monkeypatch.setattr(step, "run", lambda self, *_: StepResult(self.key.encode()))
    write("game/campaign.yaml", "title: Café 夜\nfillable: true")
    write("game/pages/a.md", "# A\n\nOpen.\n\n## B\n<GM>\n\nHidden.")
    response = client.get("/site.zip")
    hatrack("build", "game", "--only", "site", "--jobs", "1")
    site = Path("game/output/site")
    built = {p.relative_to(site).as_posix(): p.read_bytes() for p in site.rglob("*") if p.is_file()}
    with ZipFile(io.BytesIO(response.data)) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == built
    assert {"index.html", "pages/a.html", "downloads/rulebook.pdf"} <= built.keys()
    assert response.headers["Content-Disposition"] == "attachment; filename=cafe-site.zip"
