"""The options of `hatrack log`, grouped into entries."""

from collections.abc import Sequence

from hatrack.core.diagnostics import UsageError
from hatrack.model.log_verbs import SESSION, Option, Verbs, flag

Entry = dict[str, object]


def entries_from(options: Sequence[Option], verbs: Verbs) -> tuple[list[Entry], str]:
    """Return the entries in the order typed, and any recap for a session that is already logged.

    Each verb starts an entry. A detail joins the verb before it if it can, and else the next.
    """
    keys = [key for key, _ in options]
    recap = ""
    if "session" not in keys:
        if "date" in keys:
            raise UsageError("--date goes with --session.")
        recap = "\n\n".join(str(value) for key, value in options if key == "recap")
        options = [option for option in options if option[0] != "recap"]
    details = {detail for each in verbs.values() for detail in each.detail_keys}
    starting = [key for key in keys if key in verbs and key not in (*details, "session")]
    if len(starting) <= 1 and len(set(keys)) == len(keys):
        entries = _one_entry(options, verbs)
    else:
        entries = _several_entries(options, verbs)
    if not (entries or recap) or any(not entry.keys() & verbs for entry in entries):
        raise UsageError("Say what happened, such as --session TITLE or --award 4.")
    return entries, recap


def _one_entry(options: Sequence[Option], verbs: Verbs) -> list[Entry]:
    """Return a session, if there is one, and then the entry that the rest make in any order."""
    order = [*verbs, *SESSION.detail_keys]
    typed = sorted(options, key=lambda o: order.index(o[0]) if o[0] in order else len(order))
    session: Entry = {
        key: value for key, value in typed if key in ("session", *SESSION.detail_keys)
    }
    entry: Entry = {key: value for key, value in typed if key not in session}
    return list(filter(None, [session | entry] if set(entry) <= {"note"} else [session, entry]))


def _several_entries(options: Sequence[Option], verbs: Verbs) -> list[Entry]:
    entries: list[Entry] = []
    waiting: Entry = {}
    for key, value in options:
        sessions = [entry for entry in entries if "session" in entry]
        last = (sessions if key in SESSION.detail_keys else entries)[-1:]
        if last and key not in last[0] and key in ("note", *verbs[next(iter(last[0]))].detail_keys):
            last[0][key] = value
        elif key in verbs:
            entries.append({key: value})
            for detail in [each for each in waiting if each in ("note", *verbs[key].detail_keys)]:
                entries[-1][detail] = waiting.pop(detail)
        elif key in waiting:
            break
        else:
            waiting[key] = value
    if waiting:
        raise UsageError(
            f"{flag(next(iter(waiting)))} goes with no entry here; "
            "put it just after the one that it is for."
        )
    return entries
