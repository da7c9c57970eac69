"""The verbs of a Hatmancer's log. `LogEntry` in schema.py says what their keys may hold."""

from dataclasses import replace

from hatrack.model.log_verbs import SESSION, LogField, Verb, award, by_key


def _own_hat(key: str, label: str, text: str) -> LogField:
    return LogField(key, "name", label, text, "HAT", among="hats")


_HAT = _own_hat("hat", "Hat", "The Hat that the entry is about.")
_WHICH_HAT = replace(_HAT, needed_for="which Hat")
_COST = LogField("cost", "number", "Cost", "A purchase's price, if it is not the usual one.")
_CHECK = LogField(
    "check",
    "choice",
    "Control Check",
    "A purchase's Control Check, or one that the --hat owes.",
    choices=("passed", "failed"),
)
_KIND = LogField(
    "kind", "name", "Kind", "The new Hat's entry in the catalogue.", "HAT", among="kinds"
)
_POWERS = LogField("powers", "text", "Powers", "What the new Hat can do.")
_DRAWBACK = "Give the --hat a Drawback, in words or by its row in the table."
_LIFT = "Take a Drawback off the --hat."
_TO = "Who is given the Hat, or its new name."

VERBS = by_key(
    SESSION,
    award("Award points"),
    Verb(_own_hat("raise", "Raise a Hat", "Raise a Hat by one Rank."), (_CHECK, _COST)),
    Verb(
        LogField("new_hat", "text", "Buy a Hat", "Buy a new Hat.", "NAME"),
        (_CHECK, _COST, _KIND, _POWERS),
    ),
    Verb(LogField("extra", "name", "Buy an Extra", "Buy an Extra.", among="extras"), (_HAT, _COST)),
    Verb(_own_hat("mark", "Mark an X", "Put an X on a Hat."), in_play=True),
    Verb(
        LogField("drawback", "text", "Add a Drawback", _DRAWBACK, "TEXT|ROW"),
        (_WHICH_HAT,),
        in_play=True,
        answers="drawback-owed",
    ),
    Verb(
        LogField("lift", "name", "Lift a Drawback", _LIFT, "TEXT", among="drawbacks"), (_WHICH_HAT,)
    ),
    Verb(_own_hat("lose_hat", "Lose a Hat", "Remove a Hat.")),
    Verb(
        _own_hat("rename", "Rename a Hat", "Rename a Hat --to something else."),
        (LogField("to", "text", "New name", _TO, "NAME", needed_for="the new name"),),
    ),
    Verb(
        _own_hat("give", "Give a Hat", "Give a Hat --to another character."),
        (LogField("to", "character", "To", _TO, needed_for="who gets the Hat"),),
    ),
    Verb(
        LogField("take", "text", "Take a Hat", "Take a Hat that another character gives."),
        (LogField("rank", "number", "Rank", "The Hat's Rank.", needed_for="the Hat's Rank"),),
        ("from", "kind", "powers", "marks", "drawbacks", "extras", "drawbacks_owed", "checks_owed"),
        offered=False,
    ),
    Verb(_CHECK, (_WHICH_HAT,), answers="check-owed"),
)
# The keys whose value is one of the character's own Hats.
NAMING_A_HAT = {each.key for verb in VERBS.values() for each in verb.fields if each.among == "hats"}
