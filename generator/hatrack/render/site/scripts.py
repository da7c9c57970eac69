"""The site's scripts: ES modules joined into one file, and data in a form that a page can load.

A page that is opened from a disk can load neither a module nor JSON, but only a classic script.
"""

import json
import posixpath
import re

from hatrack.core.resources import TEMPLATES
from hatrack.render.assets import bundled_bytes

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(.+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|const|class) (\w+))", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^(?://.*|/\*\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)


def bundle(entry: str) -> bytes:
    """Return a module of templates/site/scripts/, with all that it imports, as one script.

    It knows only `import { a, b } from "./path.js";`, and `export` before a declaration.
    Indents and lines of comment are left out, so no string may run over several lines.
    """
    modules: dict[str, str] = {}

    def add(name: str) -> None:
        def imported(match: re.Match[str]) -> str:
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
            if other not in modules:
                add(other)
            return f'const {match[1]} = modules["{other}"];'

        lines = bundled_bytes(TEMPLATES / "site/scripts" / name).decode().splitlines()
        source = _IMPORT.sub(imported, _COMMENT_LINES.sub("", "\n".join(map(str.strip, lines))))
        body = f"{_EXPORT.sub('', source)}\nreturn {{ {', '.join(_EXPORT.findall(source))} }};"
        modules[name] = f'modules["{name}"] = (() => {{\n{body}\n}})();\n'

    add(entry)
    return f'"use strict";\n((modules) => {{\n{"".join(modules.values())}}})({{}});\n'.encode()


def data_script(name: str, data: object) -> bytes:
    """Return a script that sets one global to a value that JSON can hold."""
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f"window.{name} = {text};\n".encode()
