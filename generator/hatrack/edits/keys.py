"""Setting or removing top-level keys: a campaign's settings, or a character's `retired`."""

from collections.abc import Mapping
from pathlib import Path

from hatrack.core.diagnostics import CommandError, Diagnostic, InputError, has_errors
from hatrack.edits.plan import EditPlan, bytes_in, plan_of, yaml_files
from hatrack.files.campaign import load_campaign
from hatrack.files.folder import CampaignFolder
from hatrack.files.reading import campaign_root, display_path
from hatrack.files.yaml.text_edit import with_key
from hatrack.files.yaml.writer import to_yaml
from hatrack.games import DEFAULT_GAME


def plan_keys(path: Path, values: Mapping[str, object]) -> tuple[EditPlan, list[Diagnostic]]:
    """Return the plan for a file or, given a folder, its settings, and the warnings that it adds.

    None removes a key. It is refused for the errors that it adds, but not for those already there.
    """
    root = campaign_root(path)
    if path.is_dir():
        files = settings_with(root, values)
    elif own := [file for file in yaml_files(root) if file.resolve() == path.resolve()]:
        files = {own[0]: _with_keys(bytes_in(root, own[0]), own[0], values)}
    else:
        raise CommandError(f"{display_path(path)} is not one of the campaign's YAML files")
    known = {(each.location.file, each.code, each.message) for each in _problems(root, {})}
    added = [p for p in _problems(root, files) if (p.location.file, p.code, p.message) not in known]
    if has_errors(added):
        raise InputError(*added)
    summary = [
        f"`{key}` is {'removed from' if value is None else 'set in'} {display_path(file)}."
        for file in files
        for key, value in values.items()
    ]
    return plan_of(root, files, summary), added


def settings_with(root: Path, values: Mapping[str, object]) -> dict[Path, bytes]:
    """Return campaign.yaml with these settings. It is made, if there is none."""
    if path := CampaignFolder(root).named("campaign"):
        return {path: _with_keys(bytes_in(root, path), path, values)}
    # From now on the game is read from this file, and not from the characters.
    game, path = load_campaign(root)[0].game.key, root / "campaign.yaml"
    stated = "" if game == DEFAULT_GAME else to_yaml({"game": game})
    return {path: _with_keys(stated.encode(), path, values)}


def _with_keys(data: bytes, path: Path, values: Mapping[str, object]) -> bytes:
    for key, value in values.items():
        data = with_key(data, display_path(path), key, value)
    return data


def _problems(root: Path, replaced: Mapping[Path, bytes]) -> list[Diagnostic]:
    try:
        return load_campaign(root, replaced)[1]
    except InputError as error:
        return list(error.problems)
