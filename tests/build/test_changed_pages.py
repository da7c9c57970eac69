"""`hatrack build --changed`: one PDF of the pages that have news."""

from helpers import NEWCOMER, pages

PDF = "output/print/changes.pdf"


def test_it_holds_what_changed_since_the_first_packet_and_then_since_itself(hatrack, write):
    def holds(*flags):
        result = hatrack("build", "--changed", "--jobs", 1, *flags)
        assert result.exit_code == 0, result.stderr
        return [line.strip() for line in result.stdout.splitlines() if line[0] == " "]

    write("campaign.yaml", "packet: [gm, sheets]")
    write("characters/nell.yaml", NEWCOMER + "table: 1")
    write("characters/omar.yaml", NEWCOMER.replace("Nell", "Omar") + "table: 2")
    hatrack("build", "--only", "packet", "--jobs", 1)
    assert holds() == []
    hatrack("log", "Omar", "--mark", "Fez")
    hatrack("build", "--only", "packet", "--jobs", 1)  # which may never have been printed
    for flags in ((), ("--duplex", "long")):
        assert holds(*flags) == ["Table 2: Milliner’s sheet", "Table 2: Omar"]
    printed = pages(PDF)
    assert len(printed) == 4 and "Omar" in printed[2] and "Nell" not in "".join(printed)
    assert "The PDF’s pages are: 1" in printed[0]
    hatrack("log", "Nell", "--mark", "Fez")
    assert holds() == ["Table 1: Milliner’s sheet", "Table 1: Nell"]


def test_it_is_for_a_whole_campaign_and_chooses_its_own_parts(hatrack, write):
    nell = write("characters/nell.yaml", NEWCOMER)
    assert "give its folder" in hatrack("build", nell, "--changed").stderr
    assert "--only doesn't go with" in hatrack("build", "--changed", "--only", "gm").stderr
