"""Another pre-made character in the place of one who has yet to play."""

import secrets
from dataclasses import replace
from pathlib import Path

from hatrack.core.diagnostics import CommandError
from hatrack.edits.adventure_changes import refits, unplayed
from hatrack.edits.character_names import character_named
from hatrack.edits.file_names import free_paths
from hatrack.edits.plan import EditPlan, loaded_with, plan_of
from hatrack.edits.pregens import pregen_file, pregen_request, seated
from hatrack.edits.rename import NewName
from hatrack.files.reading import display_path
from hatrack.files.yaml.text_edit import with_texts
from hatrack.model.campaign import Campaign
from hatrack.model.pregen import Seat


def plan_redeal(campaign: Campaign, typed: str, seed: int | None) -> EditPlan:
    """Return the plan that replaces a character. Ties and unplayed adventures follow."""
    loaded = character_named(campaign, typed)
    old = loaded.character
    if campaign.has_played(old):
        raise CommandError(
            f"{old.name} has played, so nothing was changed; to replace them, make sure that "
            f"{loaded.file} says `retired: true`, and run `hatrack pregen --count 1`"
        )
    seed = secrets.randbelow(10**6) if seed is None else seed
    seat = Seat(old.player, old.table)
    others = [each.sheet for each in campaign.party if each is not loaded]
    request = replace(pregen_request(campaign, [seat], seed), party=others)
    data = campaign.game.redeal(request, old).characters[0]
    new_name = NewName(campaign, loaded, str(data["name"]))
    path = free_paths(loaded.path.parent, [str(data["name"])])[0]

    renamed = new_name.files()
    character = pregen_file(campaign.game, seated(data, seat))
    character = with_texts(character, loaded.file, new_name.rewrite)  # for the ties that it keeps
    after = loaded_with(campaign.root, renamed | {loaded.path: character})
    generated = (each for each in unplayed(after) if each.adventure.can_be_refitted)
    done = refits(after, (each for each in generated if each.adventure.is_for(old.table)))
    files: dict[Path, bytes | None] = {**renamed, **done.files, loaded.path: None, path: character}
    player = f", for {old.player}" if old.player else ""
    summary = [
        f"{data['name']} takes the place of {old.name}{player}, and knows the same people.",
        f"{display_path(path)}: {data['concept']}.",
        f"{loaded.file} is removed.",
    ]
    remarks = [*done.remarks, *new_name.remarks()]
    return plan_of(campaign.root, files, summary + done.summary, remarks, seed)
