"""The simulation plays by the rules, and a quick run of it meets the targets."""

import yaml

from hatrack.edits.one_shot import OneShotOptions, one_shot_campaign
from hatrack.edits.pregens import PregenOptions, new_pregens
from hatrack.files.campaign import load_campaign


def test_only_a_one_shot_starts_with_an_x_and_it_is_on_the_best_hat(tmp_path):
    with one_shot_campaign(tmp_path, OneShotOptions(seed=3)) as made:
        logs = [yaml.safe_load(text)["log"] for text in made.pregens.files.values()]
    assert [entry["note"].startswith("Our advice") for log in logs for entry in log] == [True] * 5
    campaign, problems = load_campaign(tmp_path)
    assert list(problems) == []
    for loaded in campaign.party:
        hats = sorted(loaded.sheet.hats, key=lambda hat: -hat.rank)
        assert [hat.marks for hat in hats] == [1, 0, 0]
    later = new_pregens(tmp_path, PregenOptions(2, seed=3)).characters.values()
    assert ["log" in character for character in later] == [False, False]
