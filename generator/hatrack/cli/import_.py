"""`hatrack import`."""

from pathlib import Path
from typing import TypeVar

import click

from hatrack import api
from hatrack.cli.plans import ask
from hatrack.cli.report import note_wrong_folder, report
from hatrack.core.diagnostics import CommandError

T = TypeVar("T")


@click.command("import")
@click.argument("arguments", metavar="SOURCE...", nargs=-1, required=True)
@click.option(
    "--into",
    "folder",
    metavar="DIR",
    default=".",
    type=click.Path(file_okay=False, path_type=Path),
    help="The campaign's folder, if it is not the current one.",
)
@click.option(
    "--for",
    "character",
    metavar="CHARACTER",
    default="",
    help="Whose news it is, if a link or a form doesn't settle that.",
)
@click.option("--yes", is_flag=True, help="Write the log entries without asking anything.")
def import_(arguments: tuple[str, ...], folder: Path, character: str, yes: bool) -> None:
    """Add the characters and the news that players send.

    A SOURCE is a link from the site's builder or play page (the rest of the message may come with
    it), the builder's file, a filled-in PDF form, or a text file of links. A new character becomes
    a file. News of a known one becomes log entries, which are shown first.

    \b
    Examples:
      hatrack import "https://example.org/hats/make.html#hatrack1..."
      hatrack import nell.pdf chat.txt --into my-game
    """
    note_wrong_folder(folder)
    sources = _imported(api.read_sources(folder, arguments))
    answers: dict[str, bool] = {}
    nobody_there = False
    while True:
        plan = _imported(api.plan_import(folder, sources, answers=answers, character=character))
        unanswered = [question for question in plan.questions if question.id not in answers]
        if yes or nobody_there or not unanswered:
            break
        for question in unanswered:
            if nobody_there := (answer := ask(question.text, question.default)) is None:
                break
            answers[question.id] = bool(answer)
            if question.kind == "whose" and not answer:
                break  # the questions about that news are not needed
    if yes and (whose := [each.text for each in plan.questions if each.kind == "whose"]):
        raise CommandError(
            f"nothing was imported, since --yes can't answer this: {whose[0]} "
            "Leave out --yes, or say whose it is with --for CHARACTER"
        )
    for item in plan.items:
        _show(item)
    asks = not yes and any(item.action == "log" for item in plan.items)
    if nobody_there and not (asks or plan.new_files):
        return
    if asks or nobody_there:
        if nobody_there or (agreed := ask("Log this?", False)) is None:
            raise CommandError("nothing was imported, since nobody answered; add --yes")
        if not agreed:
            click.echo("Nothing was imported, and no file has changed.")
            return
    if plan.logs or plan.new_files:
        shown = None if yes else plan
        done = api.apply_import(folder, sources, shown, answers=answers, character=character)
        for item in _imported(done).items:
            if item.action == "add":
                click.echo(f"Added {item.name} as {item.file}.")
            elif item.action == "log":
                click.echo(f"Logged for {item.name}.")
        report(done.diagnostics)


def _imported(result: api.Result[T]) -> T:
    if result.value is None:
        report(result.diagnostics)
        raise CommandError("nothing was imported, and no file has changed")
    return result.value


def _show(item: "api.Imported") -> None:
    if item.action == "log":
        click.echo(f"To log for {item.name}, in {item.file}:")
        click.echo("\n".join(f"  {line}" for line in item.lines))
        click.echo("\n".join(f"  {line}" for line in item.changes))
    elif item.action == "nothing":
        click.echo(f"There is nothing new for {item.name}, who is already in {item.file}.")
    elif item.remarks:
        click.echo(f"{item.name} is new.")
    for remark in item.remarks:
        click.echo(f"  {remark}")
