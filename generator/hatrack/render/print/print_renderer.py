"""A print template, made into an HTML file and into the step that lays it out."""

from dataclasses import dataclass
from functools import cached_property

from hatrack.core.campaign import PublicCampaign
from hatrack.core.documents import OnePage
from hatrack.core.resources import TEMPLATES
from hatrack.render import html_tree
from hatrack.render.assets import (
    FACES,
    LARGE_PRINT_FACES,
    Face,
    asset_bytes,
    bundled_bytes,
    licence_files,
)
from hatrack.render.pdf.printer import PrintJob
from hatrack.render.pdf.steps import Layout
from hatrack.render.templating import Templates

PAPER_MM = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_STYLESHEETS = ("base", "sheet", "prose", "book", "cards", "gm")


@dataclass(frozen=True)
class Rendered:
    """A print template's HTML, before its pictures and stylesheets have addresses."""

    html: str
    pictures: tuple[str, ...]  # asset names


class PrintRenderer:
    """Renders print templates for one campaign, on one paper and in one style."""

    def __init__(self, campaign: PublicCampaign, paper: str, style: str) -> None:
        self.campaign, self.paper, self.style = campaign, paper, style
        self.large = style == "large-print"
        self.size = PAPER_MM[paper]
        self.templates = Templates(campaign)
        self.faces: tuple[Face, ...] = (*FACES, *(LARGE_PRINT_FACES if self.large else ()))

    def render(self, template: str, **context: object) -> Rendered:
        """Return a template's HTML, less the pictures that the style leaves out."""
        settings = {"style": self.style, "paper": self.paper, "size": self.size, "half": False}
        tree = html_tree.parse_page(self.templates.render(template, **settings | context))
        html_tree.relink(tree, lambda _: None)
        if self.style == "ink-saver":
            html_tree.remove_pictures(tree)
        return Rendered(html_tree.page_html(tree), tuple(sorted(html_tree.pictures_in(tree))))

    def html_file(self, rendered: Rendered, depth: int = 0) -> bytes:
        """Return the file that a browser prints, `depth` folders below print/."""
        tree, assets = html_tree.parse_page(rendered.html), "../" * depth + "assets/"
        html_tree.locate_pictures(tree, assets)
        for name in (*self.stylesheets, "browser.css", *self._own_stylesheet):
            link = html_tree.element(tree, "link", {"rel": "stylesheet", "href": assets + name})
            tree.css("head")[0].insert_child(link)
        classes = html_tree.attribute(tree, "class").split()
        if "handout" in classes and not self.large:  # a browser can't try the roomy fit first
            tree.attrs["class"] = " ".join([*classes, "tight"])
        return html_tree.page_html(tree).encode()

    def html_assets(self, pictures: set[str]) -> dict[str, bytes]:
        """Return what print/assets/ must hold."""
        texts = self.stylesheets | self._own_stylesheet
        texts["browser.css"] = _css("print/browser.css")
        files = {name: text.encode() for name, text in texts.items()}
        files |= {f"fonts/{face.file_name}": bundled_bytes(face.path) for face in self.faces}
        return files | licence_files(self.faces) | self._files(*sorted(pictures))

    def layout(
        self,
        rendered: Rendered,
        *,
        tagged: bool = False,
        fillable: bool = False,
        one_page: OnePage = "no",
    ) -> Layout:
        """Return the step that makes a PDF of it."""
        tree = html_tree.parse_page(rendered.html)
        html_tree.locate_pictures(tree, "")
        job = PrintJob(
            html=html_tree.page_html(tree),
            css="\n".join(self.stylesheets.values()),
            own_css=self.campaign.stylesheet.css,
            faces=self.faces,
            files=tuple(self._files(*rendered.pictures).items()),
            tagged=tagged,
            fillable=fillable,
            one_page="no" if self.large else one_page,  # the promise doesn't bind large print
        )
        return Layout(job)

    def has_own_font(self, rendered: Rendered) -> bool:
        """Return whether the campaign's style.css changes how wide any of its text is."""
        selectors = self.campaign.stylesheet.font_selectors
        return bool(selectors) and html_tree.matches_any(
            html_tree.parse_page(rendered.html), selectors
        )

    @cached_property
    def stylesheets(self) -> dict[str, str]:
        """Our CSS, named for the style, so that a build in another leaves earlier pages alone."""
        fonts = self.templates.render("print/fonts.css", faces=self.faces)
        names = [f"print/{name}.css" for name in _STYLESHEETS]
        names.insert(0, "shared/origins.css")
        names += [f"{self.campaign.game.key}/{name}.css" for name in ("theme", "print")]
        names += [f"print/{self.style}.css"] if self.style != "color" else []
        return {f"{self.style}.css": "\n".join([fonts, *map(_css, names)])}

    @property
    def _own_stylesheet(self) -> dict[str, str]:
        return {"style.css": css} if (css := self.campaign.stylesheet.css) else {}

    def _files(self, *pictures: str) -> dict[str, bytes]:
        names = (*pictures, *self.campaign.stylesheet.assets)
        return {name: asset_bytes(self.campaign, name) for name in names}


def _css(name: str) -> str:
    return bundled_bytes(TEMPLATES / name).decode()
