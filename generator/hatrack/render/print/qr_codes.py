"""The QR codes that lead from a printed sheet to the published site."""

from dataclasses import dataclass
from itertools import groupby
from urllib.parse import quote

from hatrack.model.campaign import PublicCampaign
from hatrack.model.player_pages import BUILDER_PATH, play_path


@dataclass(frozen=True)
class QrCode:
    """An address, drawn on a square grid."""

    address: str
    size: int  # squares along one side
    outline: str  # the dark squares, as an SVG path


@dataclass(frozen=True)
class QrCodes:
    """A campaign's codes. There are none unless it says where its site is published."""

    campaign: PublicCampaign

    def builder(self) -> QrCode | None:
        """Return the code for the character builder."""
        return self._code(BUILDER_PATH)

    def character(self, stem: str) -> QrCode | None:
        """Return the code for a character's page, if they have one."""
        return self._code(play_path(stem)) if stem in self.campaign.published else None

    def _code(self, path: str) -> QrCode | None:
        if not self.campaign.site_url:
            return None
        import segno

        address = self.campaign.site_url + quote(path, errors="surrogateescape")
        try:
            rows = segno.make_qr(address).matrix
        except segno.DataOverflowError:
            return None
        runs = (
            (y, [x for x, _ in run])
            for y, row in enumerate(rows)
            for dark, run in groupby(enumerate(row), lambda square: square[1])
            if dark
        )
        outline = "".join(f"M{xs[0]} {y}h{len(xs)}v1H{xs[0]}z" for y, xs in runs)
        return QrCode(address, len(rows), outline)
