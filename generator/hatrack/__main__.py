"""The start of the `hatrack` command, which answers Ctrl-C even during imports."""

import signal
import sys


def run() -> None:
    """Run the command line. After Ctrl-C, say so and end with status 130, whatever was raised."""
    interrupted = False

    def on_interrupt(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        raise KeyboardInterrupt

    def on_unraisable(unraisable: "sys.UnraisableHookArgs") -> None:
        # Python only prints an exception that is raised while it tidies up, and then carries on.
        if isinstance(unraisable.exc_value, KeyboardInterrupt):
            _interrupt_again()
        else:
            sys.__unraisablehook__(unraisable)

    try:
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, on_interrupt)
            sys.unraisablehook = on_unraisable
        try:
            from hatrack.cli import main

            main()
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)  # nothing is left to stop
    except BaseException as error:
        # An import may wrap the KeyboardInterrupt in an error of its own.
        answered = isinstance(error, SystemExit) and error.code in (0, 130)
        if answered or not interrupted:
            raise
        sys.stderr.write("\nhatrack: interrupted; every file is whole.\n")
        sys.exit(130)


def _interrupt_again() -> None:
    import threading

    threading.Timer(0.01, signal.raise_signal, [signal.SIGINT]).start()


if __name__ == "__main__":
    run()
