"""Messages that were written for the command line, as the GM's pages say them."""

import re

_BY_HAND = "the page After the game"
# Advice to run a command, and the advice that takes its place.
_ADVICE = {
    r"If what was left out is a separate change, log it with `.*": "",  # a tick asks this
    r"Left out .*, which is taken to be the same change\.": "",  # and says this
    r"run `hatrack adventure` for another": f"deal another on {_BY_HAND}",
    r"; run `hatrack adventure --refit`": "",  # there is a button
    r"or run `hatrack adventure --refit`": f"or fit it to the party again on {_BY_HAND}",
    r"`retired: true` while": "retire them while",
    r"lower --earned": "give them less",
    r"say whose with `hatrack import --for CHARACTER`": "choose whose it is",
    r"name their campaign's folder with --into DIR, or the character with --for CHARACTER": (
        "choose whose it is, or import it in their own campaign"
    ),
    r"Say whose it is with --for": "Choose whose it is",
    r" with --into DIR| or, if it is the campaign, use --into": "",
    r"--for can't stand": "one choice can't stand",
    r"--for (?=doesn't apply|\S+.* fits )": "your choice ",
    r"that `hatrack build --fillable` makes": "that Print and publish makes as a form",
    r"built without --fillable": "that was not made as a form",
    r"a --fillable sheet": "a sheet that is a form",
    r"with `hatrack log( --award)?`": f"on {_BY_HAND}",
    r"use `log --lift`": f"lift it on {_BY_HAND}",
    r"`hatrack log`": _BY_HAND,
    r"type some characters, or make some with `hatrack pregen`": "add some on the page Party",
    r"make sure that .* says `retired: true`, and run `.*`": "retire them, and add a character",
    r"; `hatrack adventure( --list)?` (shows them all|writes one)": "",
    r",? or waive the rule with `allow: .*`| \(`allow: .*` plays on\)": "",
    r"run this again with just --undo": "press Undo",
}


def for_a_page(message: str) -> str:
    """Return a message with no command or flag in it, and with its keys in quotation marks."""
    for advice, instead in _ADVICE.items():
        message = re.sub(advice, instead, message)
    return re.sub(r"`([^`]+)`", r"“\1”", message)
