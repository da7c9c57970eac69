"""Printing in another way than the settings say, as one part of an address.

It is a folder in the address, such as letter_color_long_form, so that a page's own links keep it.
"""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Self

from hatrack.model.campaign import Campaign
from hatrack.model.options import DUPLEXES, PAPERS, STYLES

_OFFERED = {
    "paper": PAPERS,
    "style": STYLES,
    "sides": ("one", *DUPLEXES),
    "sheets": ("plain", "form"),
}


@dataclass(frozen=True)
class PrintChoices:
    """How the documents are laid out."""

    paper: str
    style: str
    sides: str
    sheets: str

    @classmethod
    def of(cls, campaign: Campaign, asked: Mapping[str, str]) -> Self:
        """Return the campaign's own choices, bar those that are asked for and make sense."""
        sheets = "form" if campaign.fillable else "plain"
        own = cls(campaign.paper, campaign.style, campaign.duplex or "one", sheets)
        return replace(own, **{k: asked[k] for k in _OFFERED if asked.get(k) in _OFFERED[k]})

    @classmethod
    def named(cls, folder: str) -> Self | None:
        """Return the choices that a folder's name stands for, if any."""
        words = folder.split("_")
        known = len(words) == len(_OFFERED) and all(
            map(tuple.__contains__, _OFFERED.values(), words)
        )
        return cls(*words) if known else None

    @property
    def folder(self) -> str:
        """Its name in an address."""
        return "_".join(asdict(self).values())

    def applied_to(self, campaign: Campaign) -> Campaign:
        """Return the campaign as if these were its settings."""
        return replace(
            campaign,
            paper=self.paper,
            style=self.style,
            duplex=None if self.sides == "one" else self.sides,
            fillable=self.sheets == "form",
        )
