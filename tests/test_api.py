"""The use cases give values and diagnostics, and never print."""

from hatrack import api
from hatrack.model.documents import Kind
from hatrack.model.options import Options
from helpers import NEWCOMER


def test_from_nothing_to_a_build_without_a_word(tmp_path, capsys):
    settings = {"title": "No: #1", "paper": "letter"}
    api.init(tmp_path, api.InitOptions("game-of-hats", empty=True, settings=settings))
    assert len(api.pregen(tmp_path, api.PregenOptions(2, seed=1)).value.files) == 2
    logged = api.log(tmp_path, [("award", 3)]).value
    assert [(each.entries, each.before.unspent, each.after.unspent) for each in logged] == [
        ([{"award": 3}], 0, 3)
    ] * 2
    campaign = api.check(tmp_path, strict=True).value
    assert (campaign.title, campaign.paper, campaign.party[0].sheet.unspent) == (
        "No: #1",
        "letter",
        3,
    )
    request = api.BuildRequest(tmp_path / "output", Options((Kind.BLANK,), ("html",)))
    assert "print/blank.html" in api.build(tmp_path, request).value.changed
    assert capsys.readouterr() == ("", "")


def test_a_diagnostic_has_the_path_of_its_key(write):
    file = write("characters/a.yaml", NEWCOMER.replace("1", "one"))
    result = api.load(file)
    assert (result.value, [each.path for each in result.diagnostics]) == (
        None,
        [("hats", 2, "rank")],
    )
    write("characters/a.yaml", NEWCOMER + "log: {award: 1}")
    refused = api.log(file, [("award", 1), ("mark", "Lid")])
    assert (refused.value, [each.path for each in refused.diagnostics]) == (
        None,
        [("entries", 1, "mark")],
    )


def test_nothing_private_can_be_reached_from_the_public_campaign(write, tmp_path):
    write(
        "characters/a.yaml",
        NEWCOMER + "secret: zq1\nplayer: zq2\nnotes: zq3\nlog: {award: 1, note: zq4}",
    )
    write("foes.yaml", "- name: zq5")
    campaign = api.load(tmp_path).value
    assert "zq" not in repr(campaign.public) and "Nell" in repr(campaign.public)
    assert not any(
        hasattr(campaign.party[0].sheet.character, key) for key in ("secret", "notes", "player")
    )
