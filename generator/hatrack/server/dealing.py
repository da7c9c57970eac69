"""Dealing a character or a plot again and fitting an adventure, which several pages offer."""

from pathlib import Path

from hatrack import api
from hatrack.model.campaign import Campaign
from hatrack.server.wording import for_a_page
from hatrack.server.writes import OUT_OF_DATE, RefusedError, applied, named_character


def redeal(campaign: Campaign, stem: str) -> tuple[str, list[str]]:
    """Deal another character in one's place. Return their stem, and what to tell the GM."""
    loaded = named_character(campaign, stem)
    plan = applied(api.plan_redeal(campaign.root, loaded.path.name))
    return added_stem(plan), said(campaign, plan)


def replot(campaign: Campaign, stem: str, chosen: str | None = None) -> tuple[str, list[str]]:
    """Replace an adventure with this plot, or another of its tone. Return as `redeal` does."""
    before, plots = campaign.adventures, api.offered_plots(campaign.game, campaign.kids)
    if (old := next((each.adventure for each in before if each.stem == stem), None)) is None:
        raise RefusedError("that adventure has already been replaced")
    tone = None if chosen else next((plot.tone for plot in plots if plot.id == old.plot), None)
    plan = applied(
        api.plan_new_plot(campaign.root, stem, api.AdventureOptions(tone=tone, plot=chosen))
    )
    return added_stem(plan) or stem, said(campaign, plan)


def refit(campaign: Campaign, stem: str) -> list[str]:
    """Fit an unplayed adventure to the party as it is, and return what to tell the GM."""
    if (loaded := next((each for each in campaign.unplayed if each.stem == stem), None)) is None:
        raise RefusedError(OUT_OF_DATE)
    return said(campaign, applied(api.plan_refit(campaign.root, loaded.path.name)))


def added_stem(plan: "api.EditPlan") -> str:
    """Return the stem of the character or adventure that a plan adds, if it adds one."""
    added = (Path(edit.file) for edit in plan.edits if edit.action == "add")
    return next((file.stem for file in added if file.suffix != ".kept"), "")


def said(campaign: Campaign, plan: "api.EditPlan") -> list[str]:
    """Return a plan's sentences, with titles for adventures, less those on whole files."""
    files = tuple(edit.file for edit in plan.edits if edit.action != "change")
    lines = [for_a_page(s) for s in (*plan.summary, *plan.remarks) if not s.startswith(files)]
    for edit in plan.edits:
        lines = [line.replace(f", in {edit.file},", "") for line in lines]
    for each in campaign.adventures:
        lines = [line.replace(f"{each.file} ", f"“{each.adventure.title}” ") for line in lines]
    return lines
