"""The `hatrack` command. Each subcommand is the module of its name, imported when it is run."""

import atexit
import errno
import gc
import keyword
import os
import sys
from importlib import import_module
from typing import Any

import click

from hatrack import __version__
from hatrack.core.diagnostics import CommandError, UsageError

COMMANDS = (
    "one-shot",
    "init",
    "pregen",
    "adventure",
    "check",
    "show",
    "build",
    "serve",
    "log",
    "import",
    "rename",
)

_FULL = "; free some disk space, and run this again"
_LOCKED = "; close it if a program has it open, check that you may change it, and run this again"
_FIXES: dict[int | None, str] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), _FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EBUSY, errno.EROFS), _LOCKED),
}


class Commands(click.Group):
    """The group of commands, which turns each failure into a message and an exit status."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        """Return the commands' names, in the order of the help."""
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Return a command, importing its module."""
        if cmd_name not in COMMANDS:
            return None
        name = cmd_name.replace("-", "_") + "_" * keyword.iskeyword(cmd_name)
        command: click.Command = getattr(import_module(f"hatrack.cli.{name}"), name)
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        """Return the command that is named first, or refuse it with the nearest."""
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from hatrack.core.text import did_you_mean, quoted

            ctx.fail(f"There is no command {quoted(args[0])}; {did_you_mean(args[0], COMMANDS)}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        """Run a command."""
        from hatrack.core.rollbacks import hearing_rollbacks

        # Taken now, since `serve` has a thread that swaps it while WeasyPrint loads.
        stream = sys.stderr
        try:
            with hearing_rollbacks(lambda found: click.echo("\n".join(map(str, found)), stream)):
                return super().invoke(ctx)
        except click.UsageError as error:
            if "unexpected extra argument" not in error.message:
                raise
            fix = 'put quotes around anything that has a space in it, "like this"'
            raise click.UsageError(f"{error.message}; {fix}.", error.ctx) from None
        except UsageError as error:
            name = ctx.invoked_subcommand or ""
            inner = click.Context(self.get_command(ctx, name) or self, ctx, name)
            raise click.UsageError(str(error), inner) from None
        except CommandError as error:
            click.echo(f"hatrack: error: {error}", err=True)
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            fix = _FIXES.get(error.errno, "")
            click.echo(f"hatrack: error: {where}{error.strerror or error}{fix}", err=True)
        except KeyboardInterrupt:
            click.echo("\nhatrack: interrupted; every file is whole.", err=True)
            raise click.exceptions.Exit(130) from None
        raise click.exceptions.Exit(1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="hatrack")
def main() -> None:
    """Rules-checked printouts and a reference site for The Game of Hats and HAT.

    \b
    For a game tonight, list the hats that you own in a text file, and run:
      hatrack one-shot tonight --hats cupboard.txt --open

    Add -h to any command for its options and an example.
    """
    # We make many small objects and few cycles; looking for those less often saves a fifth.
    gc.set_threshold(100_000, 2, 2)
    atexit.register(gc.freeze)  # nor need they be looked for on the way out
    # pydantic would otherwise read every installed package's metadata, looking for plug-ins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # A name that the terminal can't show must not stop the command.
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
