"""Each game's description of its log verbs is enough to offer them, and agrees with its rules."""

from typing import get_args

import pytest

from hatrack import api
from hatrack.cli.log import log
from hatrack.games import GAMES, game_named
from hatrack.model.log_verbs import offered_fields


@pytest.mark.parametrize("key", GAMES)
def test_the_verbs_describe_every_key_of_an_entry_and_no_other(key):
    game = game_named(key)
    (entry, _) = get_args(game.character_model.model_fields["log"].annotation)
    details = {key for verb in game.log_verbs.values() for key in verb.detail_keys}
    assert {"note", *game.log_verbs, *details} == set(entry.file_keys().values())


@pytest.mark.parametrize("key", GAMES)
def test_a_form_has_a_list_for_each_field_that_chooses_among_names(key, tmp_path):
    api.init(tmp_path, api.InitOptions(key))
    campaign = api.load(tmp_path).value
    names = campaign.game.views().log_names(campaign.party[0].sheet)
    fields = offered_fields(campaign.game.log_verbs.values()).values()
    assert {field.among for field in fields if field.kind == "name"} == set(names)


def test_an_entry_can_be_logged_from_its_description_alone(tmp_path):
    api.init(tmp_path, api.InitOptions("game-of-hats"))
    campaign = api.load(tmp_path).value
    loaded, field = campaign.party[0], campaign.game.log_verbs["lose_hat"].field
    first, *others = campaign.game.views().log_names(loaded.sheet)[field.among]
    (logged,) = api.log(loaded.path, [(field.key, first)]).value
    assert [hat.name for hat in logged.after.hats] == others
    (undone,) = api.undo_log(loaded.path).value
    assert (undone.outcome, undone.lines) == ("lines removed", [f"- lose_hat: {first}"])


def test_every_offered_field_is_an_option_with_that_help():
    options = {option.name: getattr(option, "help", "") for option in log.params}
    fields = [field for verb in api.every_log_verb() if verb.offered for field in verb.fields]
    assert [field.key for field in fields if options[field.key] != field.help] == []
    assert "take" not in options
