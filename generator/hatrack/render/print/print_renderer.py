"""A print template, made into an HTML file and into the step that lays it out."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from hatrack.core.campaign import Campaign
from hatrack.core.options import Options
from hatrack.core.pages import pictures_in, relink, without_pictures
from hatrack.core.resources import TEMPLATES
from hatrack.render.assets import (
    FACES,
    LARGE_PRINT_FACES,
    Face,
    asset_bytes,
    bundled_bytes,
    licence_files,
)
from hatrack.render.pdf.steps import Layout
from hatrack.render.templating import Templates

PAPER_MM = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_STYLESHEETS = ("base", "sheet", "prose", "book", "cards", "gm")


@dataclass(frozen=True)
class Document:
    html: str  # its pictures are still `asset:` names
    pictures: tuple[str, ...]


class PrintRenderer:
    def __init__(self, campaign: Campaign, options: Options) -> None:
        self.campaign = campaign
        self.options = options
        self.paper = options.paper or campaign.paper
        self.style = options.style or campaign.style
        self.large = self.style == "large-print"
        self.size = PAPER_MM[self.paper]
        self.templates = Templates(campaign)
        self.faces: tuple[Face, ...] = (*FACES, *(LARGE_PRINT_FACES if self.large else ()))

    def compose(self, template: str, **context: Any) -> Document:
        settings = {"style": self.style, "paper": self.paper, "size": self.size, "half": False}
        html = self.templates.render(template, **settings | context)
        if self.style == "ink-saver":
            html = without_pictures(html)
        return Document(html, tuple(sorted(pictures_in(html))))

    def html_file(self, document: Document, depth: int = 0) -> bytes:
        assets = "../" * depth + "assets/"
        names = (*self.stylesheets, "browser.css", *self._own_stylesheet)
        links = "".join(f'<link rel="stylesheet" href="{assets}{name}">\n' for name in names)
        html = relink(document.html, lambda _: None, lambda name: assets + name)
        if not self.large:  # a browser can't try the roomy fit first
            html = html.replace(' handout">', ' handout tight">', 1)
        return html.replace("</head>", f"{links}</head>", 1).encode()

    def html_assets(self, pictures: set[str]) -> dict[str, bytes]:
        """What print/assets/ must hold."""
        texts = self.stylesheets | self._own_stylesheet
        texts["browser.css"] = _css("print/browser.css")
        files = {name: text.encode() for name, text in texts.items()}
        files |= {f"fonts/{face.file_name}": bundled_bytes(face.path) for face in self.faces}
        return files | licence_files(self.faces) | self._files(*sorted(pictures))

    def layout(self, document: Document, **settings: Any) -> Layout:
        step = Layout(
            html=relink(document.html, lambda _: None, str),
            css="\n".join(self.stylesheets.values()),
            own_css=self.campaign.stylesheet,
            faces=self.faces,
            files=tuple(self._files(*document.pictures).items()),
            **settings,
        )
        # One-page promises don't bind large print.
        return replace(step, one_page="no") if self.large else step

    @cached_property
    def stylesheets(self) -> dict[str, str]:
        """Named for the style, so that a build in another one leaves earlier pages as they were."""
        fonts = self.templates.render("print/fonts.css", faces=self.faces)
        names = [f"print/{name}.css" for name in _STYLESHEETS]
        names += [f"{self.campaign.game.key}/{name}.css" for name in ("theme", "print")]
        names += [f"print/{self.style}.css"] if self.style != "color" else []
        return {f"{self.style}.css": "\n".join([fonts, *map(_css, names)])}

    @property
    def _own_stylesheet(self) -> dict[str, str]:
        return {"style.css": self.campaign.stylesheet} if self.campaign.stylesheet else {}

    def _files(self, *pictures: str) -> dict[str, bytes]:
        names = (*pictures, *self.campaign.stylesheet_assets)
        return {name: asset_bytes(self.campaign, name) for name in names}


def _css(name: str) -> str:
    return bundled_bytes(TEMPLATES / name).decode()
