"""Changing an adventure that is there: a refit, another plot, or how it went."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from hatrack.adventures.writer import Order
from hatrack.core.diagnostics import CommandError
from hatrack.core.seeded_random import SeededRandom
from hatrack.core.text import did_you_mean, listed, match_key, quoted
from hatrack.edits import adventures
from hatrack.edits.adventure_files import adventure_file, digest_of, is_edited, kept_path
from hatrack.edits.character_names import names_file
from hatrack.edits.file_names import free_paths
from hatrack.edits.plan import EditPlan, bytes_in, plan_of
from hatrack.files.reading import display_path
from hatrack.files.yaml.text_edit import with_key
from hatrack.model.adventures import OUTCOMES, LoadedAdventure, Outcome
from hatrack.model.campaign import Campaign

_INSTEAD = "edit it yourself, or move it out of its folder and run `hatrack adventure` for another"


@dataclass
class Refits:
    """The files that some refits write, what is done, and why any adventure is left alone."""

    files: dict[Path, bytes | None] = field(default_factory=dict)
    summary: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def plan_refit(campaign: Campaign, name: str | None) -> EditPlan:
    """Return the plan that fits one adventure, or all the unplayed ones, to the party as it is."""
    chosen = unplayed(campaign) if name is None else [_unplayed_one(campaign, name)]
    done = refits(campaign, chosen)
    if name is not None and done.remarks:
        raise CommandError(done.remarks[0].removesuffix("."))
    summary = done.summary if chosen else ["There is no unplayed adventure to refit."]
    return plan_of(campaign.root, done.files, summary, done.remarks)


def refits(campaign: Campaign, chosen: Iterable[LoadedAdventure]) -> Refits:
    """Return these adventures written again: the same story, for the party as it is."""
    done, book = Refits(), adventures.plot_book(campaign.game)
    for loaded in chosen:
        old, left = loaded.adventure, f"{loaded.file} is left as it is, since"
        if not old.plot:
            done.remarks.append(f"{left} it was not made from a plot; edit it yourself.")
        elif old.seed is None:
            done.remarks.append(f"{left} it has no `seed`, as in earlier versions; {_INSTEAD}.")
        elif old.plot not in book.plots:
            done.remarks.append(f"{left} this version no longer has its plot; {_INSTEAD}.")
        elif not campaign.party_at(old.table):
            done.remarks.append(f"{left} nobody is at its table; seat someone, or change `table`.")
        else:
            order = Order(old.plot, old.seed, old.length, old.table)
            data = adventures.written(campaign, book, order, old)
            new = adventure_file(
                campaign.root, data, old.number or adventures.next_number(campaign)
            )
            if digest_of(new) == old.digest:
                done.summary.append(f"{loaded.file} already fits the party.")
                continue
            kept, note = _kept(campaign, loaded)
            done.files |= {loaded.path: new, **kept}
            done.summary.append(f"{loaded.file} is fitted to the party as it is now.{note}")
    return done


def plan_new_plot(
    campaign: Campaign, name: str | None, options: adventures.AdventureOptions
) -> EditPlan:
    """Return the plan that puts another plot in an unplayed adventure's place, at its table."""
    loaded, book = _unplayed_one(campaign, name), adventures.plot_book(campaign.game)
    old = loaded.adventure
    if not campaign.party_at(old.table):
        raise CommandError(f"nobody is at the table of {loaded.file}; seat someone first")
    seed = secrets.randbelow(10**6) if options.seed is None else options.seed
    rng, allowed = SeededRandom(seed), adventures.allowed_plots(campaign, book, options)
    others = [id_ for id_ in allowed if id_ != old.plot] or allowed
    plot = adventures.least_used(others, [a.adventure.plot for a in campaign.adventures], rng)
    order = Order(plot, rng.below(10**6), options.length or old.length, old.table)
    data = adventures.written(campaign, book, order)
    path = (
        loaded.path if plot == old.plot else free_paths(loaded.path.parent, [str(data["title"])])[0]
    )
    kept, note = _kept(campaign, loaded)
    files: dict[Path, bytes | None] = {loaded.path: None, **kept}
    files[path] = adventure_file(
        campaign.root, data, old.number or adventures.next_number(campaign)
    )
    files |= adventures.kids_setting(campaign, options)
    summary = f"{data['title']}, in {display_path(path)}, takes the place of {old.title}.{note}"
    return plan_of(campaign.root, files, [summary], seed=seed)


def plan_played(campaign: Campaign, outcome: Outcome, name: str | None) -> EditPlan:
    """Return the plan that records how an adventure went. Named, a played one is corrected."""
    if outcome not in OUTCOMES:
        raise CommandError(f"{quoted(outcome)} is no outcome; {did_you_mean(outcome, OUTCOMES)}")
    loaded = _unplayed_one(campaign, None) if name is None else _named(campaign, name)
    old, file = loaded.adventure, loaded.file
    data = with_key(bytes_in(campaign.root, loaded.path), file, "played", True, after="title")
    data = with_key(data, file, "outcome", outcome, after="played")
    here = [a for a in campaign.adventures if not old.table or a.adventure.is_for(old.table)]
    numbers = [a.adventure.number or 0 for a in here if a.adventure.played]
    if not old.played and max(numbers, default=0) >= (old.number or 0):
        data = with_key(data, file, "number", adventures.next_number(campaign), after="outcome")
    remarks = [
        f"For {each.file} to remember it, run: hatrack adventure --refit"
        for each in here
        if each is not loaded and each.adventure.can_be_refitted and not each.adventure.played
    ]
    summary = f"{file} is marked as played, and {outcome}. The next adventure will remember it."
    return plan_of(campaign.root, {loaded.path: data}, [summary], remarks)


def unplayed(campaign: Campaign) -> list[LoadedAdventure]:
    """Return the adventures that have yet to be played."""
    return [loaded for loaded in campaign.adventures if not loaded.adventure.played]


def _kept(campaign: Campaign, loaded: LoadedAdventure) -> tuple[dict[Path, bytes], str]:
    """Return a copy of a file that is to be replaced, if the GM has edited it, and a note of it."""
    data, path = bytes_in(campaign.root, loaded.path), kept_path(loaded.path)
    if not is_edited(data):
        return {}, ""
    return {path: data}, f" Your edited one is kept as {display_path(path)}."


def _unplayed_one(campaign: Campaign, name: str | None) -> LoadedAdventure:
    found = unplayed(campaign) if name is None else [_named(campaign, name)]
    if not found:
        raise CommandError("there is no unplayed adventure; `hatrack adventure` writes one")
    if found[1:]:
        choices = listed((f"--name {each.stem}" for each in found), "or")
        raise CommandError(f"more than one adventure is unplayed; say which, with {choices}")
    if found[0].adventure.played:
        raise CommandError(f"{found[0].file} has been played, so it is left as it is")
    return found[0]


def _named(campaign: Campaign, name: str) -> LoadedAdventure:
    """Return the adventure with this file name, or else the only one with this title."""
    every = campaign.adventures
    found = [each for each in every if names_file(name, each.path)]
    found = found or [each for each in every if match_key(each.adventure.title) == match_key(name)]
    if len(found) != 1:
        fix = did_you_mean(name, (each.stem for each in every)) if every else "there are none"
        raise CommandError(f"no adventure's file is called {quoted(name)}; {fix}")
    return found[0]
