"""`hatrack log`."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from hatrack import api
from hatrack.cli.report import note_wrong_folder, report, value_of
from hatrack.core.diagnostics import CommandError, Diagnostic
from hatrack.core.text import CONTROL_CHARACTER, columns
from hatrack.model.log_verbs import Option, flag

# Each log key that can be typed as an option, with its value's name and its help.
_KEYS = {
    "session": ("TITLE", "Start a session."),
    "date": ("TEXT", "The session's date, printed as typed."),
    "recap": ("TEXT", "What happened in the session, for the site's chronicle."),
    "award": ("N", "Give Advancement Points, or XP. A negative number takes them back."),
    "raise": ("HAT", "Raise a Hat by one Rank."),
    "new_hat": ("NAME", "Buy a new Hat."),
    "kind": ("HAT", "The new Hat's entry in the catalogue."),
    "powers": ("TEXT", "What the new Hat can do."),
    "extra": ("NAME", "Buy an Extra."),
    "mark": ("HAT", "Put an X on a Hat."),
    "drawback": ("TEXT|ROW", "Give the --hat a Drawback, in words or by its row in the table."),
    "lift": ("TEXT", "Take a Drawback off the --hat."),
    "lose_hat": ("HAT", "Remove a Hat."),
    "give": ("HAT", "Give a Hat --to another character."),
    "rename": ("HAT", "Rename a Hat --to something else."),
    "to": ("NAME", "Who is given the Hat, or its new name."),
    "check": ("passed|failed", "A purchase's Control Check, or one that the --hat owes."),
    "hat": ("HAT", "The Hat that the entry is about."),
    "cost": ("N", "A purchase's price, if it is not the usual one."),
    "spend": ("N", "In HAT, spend or lose XP."),
    "advance": ("TEXT", "In HAT, take an Advancement, naming the choices."),
    "debt": ("TEXT", "In HAT, add a Story Debt."),
    "rating": ("N", "The Story Debt's rating."),
    "pay": ("TEXT", "In HAT, settle a Story Debt."),
    "note": ("TEXT", "A note on the entry, for your own record."),
}
_UNDONE = {
    "lines removed": "Removed from {}:",
    "file removed": "Removed {}, which that command had added.",
    "put back": "Put {} back as it was.",
    "already undone": "That command was already undone by hand in {}.",
}
_NOT_TEXT = re.compile(f"{CONTROL_CHARACTER.pattern}|[\ud800-\udfff]")


class _KeepingOrder(click.Command):
    """A command that notes the order in which its options were typed, which click forgets."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Parse the arguments, having put their order in `ctx.meta`."""
        ctx.meta["order"] = [
            param.name for param in self.make_parser(ctx).parse_args(list(args))[2]
        ]
        return super().parse_args(ctx, args)


def _key_options(command: Callable[..., None]) -> Callable[..., None]:
    for key, (metavar, text) in reversed(_KEYS.items()):
        kind = click.INT if metavar == "N" else click.STRING
        option = click.option(flag(key), key, metavar=metavar, type=kind, multiple=True, help=text)
        command = option(command)
    return command


@click.command(cls=_KeepingOrder)
@click.argument("path", metavar="[PATH|NAME]", default=".", type=click.Path(path_type=Path))
@_key_options
@click.option("--except", "absent", metavar="NAME", multiple=True, help="Leave one of a party out.")
@click.option("--undo", is_flag=True, help="Take back the last log or import.")
@click.pass_context
def log(
    ctx: click.Context,
    /,
    path: Path,
    absent: tuple[str, ...],
    undo: bool,
    **values: tuple[str | int, ...],
) -> None:
    """Record what happened, for one character or the party.

    \b
    Examples:
      hatrack log . --session "The wedding" --award 4
      hatrack log Odile --mark fez --raise "top hat" --check passed
      hatrack log Odile --undo
    """
    options = list(_in_order(ctx.meta["order"], values))
    note_wrong_folder(path)
    if undo:
        if options or absent:
            raise click.UsageError("--undo takes no other option.")
        for undone in value_of(api.undo_log(path)):
            click.echo("\n  ".join([_UNDONE[undone.outcome].format(undone.file), *undone.lines]))
        return
    result = api.log(path, options, absent)
    _report(result.diagnostics)
    if result.value is None:
        raise CommandError("nothing was logged, and no file has changed")
    if path.is_dir():
        rows = [
            [f"Logged for {each.after.character.name}:", *each.game.views().after_award(each.after)]
            for each in result.value
        ]
        click.echo("\n".join(line.lstrip() for line in columns(rows, range(len(rows[0])))))
    else:
        for logged in result.value:
            changes = logged.game.views().describe_changes(logged.before, logged.after)
            click.echo("\n  ".join([f"Logged for {logged.after.character.name}.", *changes]))


def _in_order(order: Sequence[str], values: dict[str, tuple[str | int, ...]]) -> Iterator[Option]:
    remaining = {key: iter(each) for key, each in values.items()}
    for key in (key for key in order if key in _KEYS):
        value = next(remaining[key])
        if not str(value).strip():
            raise click.UsageError(f"{flag(key)} is empty.")
        if _NOT_TEXT.search(str(value)):
            raise click.UsageError(f"{flag(key)} has a character that is not text; type it again.")
        yield key, value


def _report(diagnostics: Sequence[Diagnostic]) -> None:
    """Report a new entry's faults with its keys named as the options that they were typed as."""
    keys = re.compile(rf"`({'|'.join(_KEYS)})(?::( [^`]+))?`")
    reworded = []
    for each in diagnostics:
        if each.path[:1] == ("entries",) or each.code in ("check-owed", "drawback-owed"):
            each = replace(
                each, message=keys.sub(lambda m: flag(m[1]) + (m[2] or ""), each.message)
            )
            if each.code in ("log-entry", "choice"):
                raise click.UsageError(each.message)
        reworded.append(each)
    report(reworded)
