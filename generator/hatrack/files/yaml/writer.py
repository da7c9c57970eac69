"""Tidy YAML, in block style, that reads back exactly as it was given."""

import yaml


class _Dumper(yaml.SafeDumper):
    """A dumper that indents lists and writes no aliases."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)  # lists stand in from their key, as people type them

    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    # Double quotes keep any line break on one line, and no-break spaces out of the layout.
    unusual = not text.isprintable() or "#" in text
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, '"' if unusual else None)


_Dumper.add_representer(str, _text)


def to_yaml(data: object) -> str:
    """Return data as YAML."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)
