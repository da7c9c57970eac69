"""Whose words are whose. Whatever has no origin is the author's rule, in our words."""

from typing import Literal

from hatrack.core.fields import Model

Origin = Literal["ruling", "advice", "stopgap", "ideas", "example", "homebrew", "house-rule"]

LABELS: dict[Origin, str] = {
    "ruling": "Our ruling",
    "advice": "Our advice",
    "stopgap": "Our stopgap",
    "ideas": "Our ideas",
    "example": "Our example",
    "homebrew": "Homebrew",
    "house-rule": "House rule",
}
FROM_CAMPAIGN: tuple[Origin, ...] = ("homebrew", "house-rule")


def house_rules(rules: Model) -> dict[str, object]:
    """Return the usual value of each rule that a campaign has changed."""
    usual = type(rules)()
    return {key: value for key, value in usual if getattr(rules, key) != value}
