"""Several tables: each one's own GM's sheet and packet, and the roster."""

import pypdf
from selectolax.lexbor import LexborHTMLParser

from helpers import NEWCOMER, dumped, holds, pages, text


def seat(write, name, table, **keys):
    write(f"characters/{name}.yaml", NEWCOMER.replace("Nell", name) + dumped(table | keys))


def html(hatrack, tmp_path, kind):
    result = hatrack("build", "--only", kind, "--format", "html")
    assert result.exit_code == 0, result.stderr
    return LexborHTMLParser((tmp_path / f"output/print/{kind}.html").read_text())


def test_each_table_has_its_own_packet_and_the_whole_has_them_all(write, build):
    write("campaign.yaml", "packet: [gm, adventures, sheets]")
    seat(write, "Ada", {"table": 10}, secret="Is a heron")
    seat(write, "Bo", {"table": "../Con"})
    scenes = [{"title": "Arrival", "text": "It rains."}]
    write("adventures/a.yaml", dumped({"title": "Wet Tuesday", "table": 10, "scenes": scenes}))
    write("adventures/b.yaml", dumped({"title": "Old News", "played": True, "scenes": scenes}))
    climb = {"title": "Wall", "obstacle": "Climb it.", "difficulty": 7, "suits": ["Fez"]}
    write("adventures/c.yaml", dumped({"title": "For All", "scenes": [climb]}))
    folder = build("packet")
    con, ten = (pages(folder / f"packets/{stem}.pdf") for stem in ("con-file", "10"))
    for wanted in ("Ada", "Is a heron", "Wet Tuesday", "Table 10"):
        assert (holds(" ".join(ten), wanted), wanted in " ".join(con)) == (True, False), wanted
    assert (holds(con[1], "Bo, Fez"), holds(con[-1], "../Con")) == (True, True)
    whole = pages(folder / "packet.pdf")
    assert (len(whole), "Old News" in text(folder / "packet.pdf")) == (len(con + ten), False)
    assert holds(whole[len(con)], f"pages are: {len(con) + 1} Milliner’s sheet")
    marks = pypdf.PdfReader(folder / "packet.pdf").outline
    assert [mark.title for mark in marks[::2]] == ["../Con", "Table 10"]


def test_the_roster_says_who_sits_where_and_counts_a_shared_hat_once(write, hatrack, tmp_path):
    seat(write, "Ada", {"table": 10}, player="Priya")
    seat(write, "Dee", {"concept": "Late"})
    for name, other in (("Bo", "Cy"), ("Cy", "Bo")):
        shared = NEWCOMER.replace("Nell", name) + f"    shared_with: {other}\ntable: 2\n"
        write(f"characters/{name}.yaml", shared)
    roster = html(hatrack, tmp_path, "roster")
    tables = [" ".join(table.text(separator=" ").split()) for table in roster.css("section")]
    assert tables == ["Table 2 Bo Cy", "Table 10 Priya plays Ada", "No table yet Dee"]
    assert holds(roster.css_first(".bring").text(), "Crown ×3 Fez ×4 Top Hat ×4")


def test_the_roster_says_who_brings_which_hat(write, hatrack, tmp_path):
    write("list.csv", 'Name,Table,Hats\nAnn,1,"fez, wig, crown"\nBo,1,Beret\nCy,2,\n')
    write("box.txt", "Fez x2\nBucket x2\nColander\n")
    assert hatrack("pregen", "--players", "list.csv", "--hats", "box.txt").exit_code == 0
    roster = html(hatrack, tmp_path, "roster")
    said = {p.css_first("b").text(): " ".join(p.text().split()) for p in roster.css(".seat")}
    assert said["Ann"].endswith(" Brings Fez, Wig and Crown.")
    assert (" Brings Beret. Borrows " in said["Bo"], "Brings" in said["Cy"]) == (True, False)
    assert roster.css("h2")[-1].text() == "The Milliner brings"
    left = " ".join(roster.css_first(".bring").text().split())
    assert left.lower() == "bucket ×2 colander fez ×2"


def test_without_tables_there_is_no_roster(write, hatrack, tmp_path):
    seat(write, "Ada", {"concept": "Alone"})
    hatrack("build", "--only", "roster,sheets", "--format", "html")
    assert [path.name for path in (tmp_path / "output/print").rglob("*.html")] == ["Ada.html"]


def test_the_gms_sheet_has_whole_names_and_the_foes_still_in_play(write, hatrack, tmp_path):
    seat(write, "El Jefe", {"concept": "Boss"})
    moth = {"name": "Moth", "motivation": "Wants wool", "notes": "Lisps", "traits": []}
    gone = {"name": "Gone", "retired": True, "secret": "Was a coat", "traits": []}
    write("foes.yaml", dumped([moth, gone]))
    sheet = html(hatrack, tmp_path, "gm")
    assert sheet.css(".matchups thead th")[-1].text() == "El Jefe"
    found = [word in sheet.text() for word in ("Wants wool", "Lisps", "Gone", "Was a coat")]
    assert found == [True, True, False, False]


def test_a_table_that_falls_at_the_foot_of_a_page_is_on_the_roster_once(write, build):
    names = [f"N{number}x" for number in range(70)]
    for number, name in enumerate(names):
        seat(write, name, {"table": number // 5})
    printed = text(build("roster") / "roster.pdf").split()
    assert [name for name in names if printed.count(name) != 1] == []
