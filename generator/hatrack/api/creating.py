"""Creating a campaign, characters, adventures, or a whole evening."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from hatrack.api.building import default_output
from hatrack.api.reading import load_or_raise
from hatrack.api.result import use_case
from hatrack.build import run
from hatrack.build.listener import Listener
from hatrack.build.run import BuildRequest
from hatrack.core.diagnostics import Diagnostic
from hatrack.files.reading import campaign_root
from hatrack.files.transaction import transaction
from hatrack.model.documents import Kind
from hatrack.model.options import Options

if TYPE_CHECKING:
    from hatrack.edits.adventures import AdventureOptions, ListedPlot, NewAdventures
    from hatrack.edits.new_campaign import InitOptions
    from hatrack.edits.one_shot import OneShot, OneShotOptions
    from hatrack.edits.pregens import NewPregens, PregenOptions


@use_case
def init(folder: Path, options: InitOptions) -> tuple[list[Path], list[Diagnostic]]:
    """Start a small campaign that builds as it is, and return the files written."""
    from hatrack.edits.new_campaign import new_campaign

    with transaction(folder) as write:
        files = new_campaign(folder, options)
        write(files)
        (folder / "characters").mkdir(exist_ok=True)
    return list(files), []


@use_case
def pregen(folder: Path, options: PregenOptions) -> tuple[NewPregens, list[Diagnostic]]:
    """Write ready-to-play characters into a campaign, and return them."""
    from hatrack.edits.pregens import new_pregens

    with transaction(campaign_root(folder)) as write:
        made = new_pregens(folder, options)
        write(made.files)
    return made, []


@use_case
def adventure(folder: Path, options: AdventureOptions) -> tuple[NewAdventures, list[Diagnostic]]:
    """Write an adventure for the party, or one for each of its tables, and return them."""
    from hatrack.edits.adventures import new_adventures

    with transaction(campaign_root(folder)) as write:
        made = new_adventures(load_or_raise(folder)[0], options)
        write(made.files)
    return made, []


@use_case
def plots(folder: Path) -> tuple[list[ListedPlot], list[Diagnostic]]:
    """Return the plots of a campaign's game."""
    from hatrack.edits.adventures import listed_plots
    from hatrack.files.campaign import load_campaign

    campaign = load_campaign(folder)[0]
    return listed_plots(campaign.game, [each.adventure.plot for each in campaign.adventures]), []


@use_case
def deal_one_shot(folder: Path, options: OneShotOptions) -> tuple[OneShot, list[Diagnostic]]:
    """Start a campaign with a party and adventures, as `one_shot` does, but build nothing."""
    from hatrack.edits.one_shot import one_shot_campaign

    with one_shot_campaign(folder, options) as made:
        return made, []


@use_case
def one_shot(
    folder: Path, options: OneShotOptions, listener: Listener | None = None
) -> tuple[OneShot, list[Diagnostic]]:
    """Start a campaign with a party and adventures, and build it. A failure leaves nothing."""
    from hatrack.build.workers import Workers, usual_jobs
    from hatrack.edits.one_shot import one_shot_campaign

    listener, kinds = listener or Listener(), (Kind.PACKET, Kind.ROSTER)
    printing = Options(kinds, ("pdf",), duplex=options.duplex, engine=options.engine)
    with Workers(usual_jobs(), options.engine, listener) as workers:
        workers.start_early()
        # Here, `duplex` is for this build alone, and is not saved as a setting.
        with one_shot_campaign(folder, replace(options, duplex=None)) as made:
            request = BuildRequest(default_output(folder), printing)
            return made, run.build(folder, request, listener, workers)[1]
