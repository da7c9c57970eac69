"""The signals that ask a command to stop."""

import signal

# Ctrl-C, `kill`, a closed terminal, and Windows' Ctrl-Break. No system has all four.
STOP_SIGNALS = tuple(
    number
    for number in signal.Signals
    if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
)
