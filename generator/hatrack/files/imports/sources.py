"""Telling what each thing given to `import` is: links, a character's file or a form."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath

import webencodings

from hatrack.core import limits
from hatrack.core.diagnostics import InputError, Location
from hatrack.files.imports.links import Link, read_links
from hatrack.files.reading import YAML_SUFFIXES, display_path, read_bytes
from hatrack.files.yaml.reader import YamlFile, read_yaml
from hatrack.model.imports.form import Form, SourceError
from hatrack.model.imports.source import MOST_BYTES, PASTED, Source

_TEXT_SUFFIXES = ("", ".txt", ".json", *YAML_SUFFIXES)


@dataclass(frozen=True)
class Sent:
    """One link, file or form, and what messages call it."""

    name: str
    content: Link | YamlFile | Form | SourceError


def sources_in(arguments: Sequence[str]) -> list[Source]:
    """Return the files that a command names, and its other words as one pasted text."""
    sources, words = [], []
    for argument in arguments:
        # A link is too long to be a path, which `os.path` takes as not existing.
        if os.path.isdir(argument):  # noqa: PTH112
            message = "this is a folder; name the files in it or, if it is the campaign, use --into"
            raise InputError(Location(argument).error("not-importable", message))
        if os.path.isfile(argument) or _looks_like_a_file(argument):  # noqa: PTH113
            file = display_path(Path(argument))
            sources.append(Source(file, read_bytes(Path(argument), file, MOST_BYTES)))
        else:
            words.append(argument)
    return [*sources, Source.pasted(" ".join(words))] if words else sources


def _looks_like_a_file(argument: str) -> bool:
    endings = (".pdf", ".txt", *YAML_SUFFIXES)
    return argument.lower().endswith(endings) and not read_links(argument)


def read_source(source: Source) -> Iterator[Sent]:
    """Yield everything in a source. An error in a YAML file is raised, with its line."""
    name, data, suffix = source.name, source.data, PurePath(source.name).suffix.lower()
    if len(data) > MOST_BYTES:
        message = f"this is over the limit of {MOST_BYTES // 2**20} MB, so it may be a scan"
        raise InputError(Location(name).error("limit", f"{message}; ask for the saved form"))
    if name != PASTED and (suffix == ".pdf" or data.lstrip()[:5] == b"%PDF-"):
        from hatrack.files.imports.forms import read_form  # slow to import

        try:
            yield Sent(name, read_form(data))
        except SourceError as error:
            yield Sent(name, error)
        return
    too_big = len(data) > limits.FILE_BYTES
    is_yaml = suffix in YAML_SUFFIXES
    links = [] if too_big or is_yaml else read_links(webencodings.decode(data, "utf-8")[0])
    if links:
        for number, link in enumerate(links, 1):
            which = f"link {number}" if len(links) > 1 else "link"
            yield Sent(which if name == PASTED else f"{name} ({which})", link)
    elif suffix not in _TEXT_SUFFIXES:
        message = (
            f"Hatrack can't read a character from a {suffix[1:].upper()} file; give it a link, the "
            "builder's .yaml file or a saved PDF form, or type the character into the builder"
        )
        yield Sent(name, SourceError("not-importable", message))
    elif too_big:
        message = f"this text is over the limit of {limits.FILE_BYTES // 2**20} MB; shorten it"
        raise InputError(Location(name).error("limit", message))
    elif name != PASTED and isinstance((file := read_yaml(data, name)).data, dict):
        yield Sent(name, file)
    else:
        what = "a file's name" if name == PASTED else "a character"
        message = (
            f"this is not {what}, and has no whole link from the builder or the play page in it; "
            "such a link has #hatrack1 and a long code at its end, so if that part is cut off, ask "
            "the player to copy it again"
        )
        yield Sent(name, SourceError("not-importable", message))
