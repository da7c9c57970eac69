import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from hatrack.cli.report import report, report_or_exit
from hatrack.core.diagnostics import CommandError, Diagnostic, has_errors
from hatrack.core.text import did_you_mean, listed, match_key, quoted
from hatrack.games import not_for

if TYPE_CHECKING:
    from hatrack.core.campaign import Campaign, LoadedCharacter

# Each log key, in the order that an entry is written.
_KEYS = {
    "session": ("TITLE", "Start a session first."),
    "date": ("TEXT", "The session's date, printed as typed."),
    "award": ("N", "Give Advancement Points; negative takes them back."),
    "raise": ("HAT", "Raise a Hat by one Rank."),
    "new_hat": ("NAME", "Buy a new Hat."),
    "kind": ("HAT", "The new Hat's catalogue entry."),
    "powers": ("TEXT", "What the new Hat can do."),
    "extra": ("NAME", "Buy an Extra."),
    "mark": ("HAT", "Put an X on a Hat."),
    "drawback": ("TEXT", "Give the --hat a Drawback."),
    "lift": ("TEXT", "Take a Drawback off the --hat."),
    "lose_hat": ("HAT", "Remove a Hat."),
    "check": ("passed|failed", "A purchase's Control Check, or one that the --hat owes."),
    "hat": ("HAT", "The Hat that the entry is about."),
    "cost": ("N", "A purchase's price, if not the usual one."),
    "note": ("TEXT", "For your own record."),
}
_FOR_A_PARTY = ("session", "date", "award", "note")
_DETAILS = ("kind", "powers", "check", "hat", "cost", "note")


def _flag(key: str) -> str:
    return f"--{key.replace('_', '-')}"


def _key_options(command: Callable[..., None]) -> Callable[..., None]:
    for key, (metavar, text) in reversed(_KEYS.items()):
        kind = click.INT if metavar == "N" else click.STRING
        # `multiple`, so that a flag given twice is refused and not half ignored.
        option = click.option(_flag(key), key, metavar=metavar, type=kind, multiple=True, help=text)
        command = option(command)
    return command


@click.command()
@click.argument("path", default=".", type=click.Path(exists=True, path_type=Path))
@_key_options
@click.option("--except", "absent", metavar="NAME", multiple=True, help="Leave one of a party out.")
def log(path: Path, absent: tuple[str, ...], **flags: tuple[Any, ...]) -> None:
    """Add to one character's log or, given a folder, to the whole party's."""
    from hatrack.files.campaign import load_campaign
    from hatrack.files.reading import display_path, read_bytes
    from hatrack.files.writing import write_together
    from hatrack.files.yaml.log_append import append_to_log

    entries = _entries(flags)
    before, earlier = load_campaign(path)
    if before.game.describe_changes is None:
        raise not_for(before.game, "`log`", lambda game: game.describe_changes)
    if not before.single and any(key not in _FOR_A_PARTY for entry in entries for key in entry):
        raise click.UsageError("A party takes --session and --award; for more, name one's file.")
    if before.single and absent:
        raise click.UsageError("--except is for a whole party; give the campaign's folder.")
    # An award may be just what mends a file, but one that can't be read can't be added to.
    if not all(any(_names_file(typed, file) for typed in absent) for file in before.unread):
        report_or_exit(earlier)
    characters = before.characters if before.single else _present(before, absent)
    texts = {loaded.file: read_bytes(loaded.path, loaded.file) for loaded in characters}
    files = {m.path: append_to_log(texts[m.file], m.file, entries) for m in characters}
    after, problems = load_campaign(path, files)
    others = {*map(display_path, before.unread), *(loaded.file for loaded in before.characters)} - {
        *texts
    }
    problems = [
        p
        for p in problems
        if p.location.file in texts or (p.severity == "error" and p.location.file not in others)
    ]
    if has_errors(problems):
        old = {(p.location.file, p.message) for p in earlier}
        errors = [p for p in problems if p.severity == "error"]
        errors = [p if (p.location.file, p.message) in old else _of_flags(p, texts) for p in errors]
        if misuse := [p.message for p in errors if p.code in ("log-entry", "choice")]:
            raise click.UsageError(misuse[0])
        report(errors)
        raise CommandError("nothing was logged, and no file has changed")
    write_together(files)
    report(problems)
    sheets = {loaded.file: loaded.sheet for loaded in after.characters}
    for loaded in characters:
        click.echo(f"Logged for {loaded.character.name}.")
        for line in before.game.describe_changes(loaded.sheet, sheets[loaded.file]):
            click.echo(f"  {line}")


def _of_flags(problem: Diagnostic, texts: dict[str, bytes]) -> Diagnostic:
    """A fault in the new entry, which was typed as flags and is in no file."""
    from hatrack.files.reading import decode

    location = problem.location
    if location.file not in texts:
        return problem
    last = len(decode(texts[location.file], location.file).splitlines())
    message = re.sub(
        rf"`({'|'.join(_KEYS)})(?::( [^`]+))?`",
        lambda m: _flag(m[1]) + (m[2] or ""),
        problem.message,
    )
    return replace(
        problem,
        location=replace(location, line=min(location.line, last), column=1),
        message=message,
    )


def _entries(flags: dict[str, tuple[Any, ...]]) -> list[dict[str, Any]]:
    from hatrack.files.reading import CONTROL

    for key, values in flags.items():
        flag = _flag(key)
        if len(values) > 1:
            raise click.UsageError(f"{flag} is given twice; log one entry at a time.")
        if values and not str(values[0]).strip():
            raise click.UsageError(f"{flag} is empty.")
        if values and re.search(f"{CONTROL.pattern}|[\ud800-\udfff]", str(values[0])):
            raise click.UsageError(f"{flag} has a character that is not text; type it again.")
    entry = {key: flags[key][0] for key in _KEYS if flags[key]}
    session: dict[str, Any] = {key: entry.pop(key) for key in ("session", "date") if key in entry}
    if session and "session" not in session:
        raise click.UsageError("--date goes with --session.")
    if len(verbs := [_flag(key) for key in entry if key not in _DETAILS]) > 1:
        raise click.UsageError(f"{listed(verbs)} are separate entries; log one at a time.")
    if set(entry) <= {"note"}:
        if not session:
            raise click.UsageError("Say what happened, such as --award 4 or --mark HAT.")
        return [session | entry]
    return [session, entry] if session else [entry]


def _present(campaign: "Campaign", absent: Sequence[str]) -> list["LoadedCharacter"]:
    left = list(campaign.party)
    for typed in absent:
        if any(_names_file(typed, path) for path in campaign.unread):
            continue
        named = [
            m
            for m in campaign.characters
            if match_key(typed) == match_key(m.character.name) or _names_file(typed, m.path)
        ] or [m for m in campaign.party if match_key(typed) in map(match_key, _nicknames(m))]
        if len(named) != 1:
            fix = did_you_mean(typed, (m.character.name for m in named or campaign.party))
            many = "more than one character" if named else "nobody in the party"
            raise CommandError(f"--except {quoted(typed)} names {many}; {fix}")
        left = [loaded for loaded in left if loaded is not named[0]]
    if not left:
        raise CommandError("there is nobody in the party to log for")
    return left


def _names_file(typed: str, path: Path) -> bool:
    return match_key(Path(typed).name) in (match_key(path.stem), match_key(path.name))


def _nicknames(loaded: "LoadedCharacter") -> tuple[str, ...]:
    return loaded.character.player, *loaded.character.name.split()
