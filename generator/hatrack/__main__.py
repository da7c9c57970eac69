"""The start of the `hatrack` command, which answers Ctrl-C even during imports."""

import signal
import sys
from contextlib import suppress

from hatrack.core.signals import STOP_SIGNALS


def run() -> None:
    """Run the command line. After a signal, clear up, say so and end with 128 plus its number."""
    stopped_by = 0

    def on_signal(number: int, _: object) -> None:
        nonlocal stopped_by
        # A closing terminal may hang up twice, and the second must not stop the clearing up.
        if number == signal.SIGINT or not stopped_by:
            stopped_by = stopped_by or number
            raise KeyboardInterrupt

    def on_unraisable(unraisable: "sys.UnraisableHookArgs") -> None:
        # Python only prints an exception that is raised while it tidies up, and then carries on.
        if isinstance(unraisable.exc_value, KeyboardInterrupt):
            _interrupt_again()
        else:
            sys.__unraisablehook__(unraisable)

    try:
        for number in STOP_SIGNALS:
            if signal.getsignal(number) is not signal.SIG_IGN:  # as it is under `nohup`
                signal.signal(number, on_signal)
        sys.unraisablehook = on_unraisable
        try:
            from hatrack.cli import main
            from hatrack.core.temporary import remove_abandoned_folders

            remove_abandoned_folders()
            main()
        finally:
            for number in STOP_SIGNALS:  # nothing is left to stop
                signal.signal(number, signal.SIG_IGN)
    except BaseException as error:
        # An import may wrap the KeyboardInterrupt in an error of its own.
        status = error.code if isinstance(error, SystemExit) else None
        if status == 0 or not stopped_by:
            raise
        if status != 130:  # the command has not said so itself
            with suppress(OSError):  # the terminal may have gone
                sys.stderr.write("\nhatrack: interrupted; every file is whole.\n")
        sys.exit(128 + stopped_by)


def _interrupt_again() -> None:
    import threading

    threading.Timer(0.01, signal.raise_signal, [signal.SIGINT]).start()


if __name__ == "__main__":
    run()
