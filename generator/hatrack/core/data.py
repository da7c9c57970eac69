"""The types of plain data, before a model has read it or after one has written it."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

# YAML is read with every number as text, and only a model says what the text means.
YamlValue: TypeAlias = "str | list[YamlValue] | dict[str, YamlValue] | None"
JsonValue: TypeAlias = "str | int | float | Sequence[JsonValue] | Mapping[str, JsonValue] | None"
