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
from hatrack.model.log_verbs import Option, flag, offered_fields

_VERBS = api.every_log_verb()
_FIELDS = offered_fields(_VERBS)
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
    for key, field in reversed(_FIELDS.items()):
        option = click.option(
            flag(key),
            key,
            metavar=field.placeholder or field.sample,
            type=click.INT if field.kind == "number" else click.STRING,
            multiple=True,
            help=field.help,
        )
        command = option(command)
    return command


@click.command(cls=_KeepingOrder)
@click.argument("path", metavar="[PATH|NAME]", default=".", type=click.Path(path_type=Path))
@_key_options
@click.option("--except", "absent", metavar="NAME", multiple=True, help="Leave one of a party out.")
@click.option("--undo", is_flag=True, help="Take back the last log, import or other edit.")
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
    for key in (key for key in order if key in _FIELDS):
        value = next(remaining[key])
        if not str(value).strip():
            raise click.UsageError(f"{flag(key)} is empty.")
        if _NOT_TEXT.search(str(value)):
            raise click.UsageError(f"{flag(key)} has a character that is not text; type it again.")
        yield key, value


def _report(diagnostics: Sequence[Diagnostic]) -> None:
    """Report a new entry's faults with its keys named as the options that they were typed as."""
    keys = re.compile(rf"`({'|'.join(_FIELDS)})(?::( [^`]+))?`")
    reworded = []
    for each in diagnostics:
        if each.path[:1] == ("entries",) or any(each.code == verb.answers for verb in _VERBS):
            each = replace(
                each, message=keys.sub(lambda m: flag(m[1]) + (m[2] or ""), each.message)
            )
            if each.code in ("log-entry", "choice"):
                raise click.UsageError(each.message)
        reworded.append(each)
    report(reworded)
