"""A print template, made into an HTML file and into the step that lays it out."""

from dataclasses import dataclass
from functools import cached_property

from hatrack.core.resources import TEMPLATES
from hatrack.model.campaign import PublicCampaign
from hatrack.model.documents import OnePage
from hatrack.render import html_tree
from hatrack.render.assets import (
    DISPLAY,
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
from hatrack.render.text_width import Fonts

PAPER_MM = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_STYLESHEETS = ("base", "sheet", "prose", "book", "cards", "tents", "gm", "adventure")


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
        self._changes_any_page = bool(campaign.stylesheet.css or self.templates.facts.house_rules)
        self.faces: tuple[Face, ...] = (*FACES, *(LARGE_PRINT_FACES if self.large else ()))

    def render(self, template: str, **context: object) -> Rendered:
        """Return a template's HTML, less the pictures that the style leaves out."""
        settings = {"style": self.style, "paper": self.paper, "size": self.size, "half": False}
        tree = html_tree.parse_page(self.templates.render(template, **settings | context))
        html_tree.relink(tree, lambda _: None)
        for typed in tree.css("[data-typed]"):  # a user's words, among our English
            typed.attrs["lang"] = self.campaign.language
        if self.style == "ink-saver":
            html_tree.remove_pictures(tree)
        return Rendered(html_tree.page_html(tree), tuple(sorted(html_tree.pictures_in(tree))))

    def html_file(self, rendered: Rendered, name: str, *, has_pdf: bool) -> bytes:
        """Return the file that a browser prints. `name` is its path in print/, with no ending."""
        tree, up = html_tree.parse_page(rendered.html), "../" * name.count("/")
        html_tree.locate_pictures(tree, f"{up}assets/")
        for node in tree.css("[data-pdf-only]"):
            node.decompose()
        for sheet in (*self.stylesheets, "browser.css", *self._own_stylesheet):
            attributes = {"rel": "stylesheet", "href": f"{up}assets/{sheet}"}
            tree.css("head")[0].insert_child(html_tree.element(tree, "link", attributes))
        body = tree.css("body")[0]
        bar = self.templates.render(
            "print/bar.html",
            up=up,
            pdf=f"{name.rpartition('/')[2]}.pdf" if has_pdf else "",
            paper=self.paper,
            sides=html_tree.attribute(body, "data-sides"),
        )
        for node in html_tree.parse_fragment(bar).iter():
            body.css("body > *:not(.bar, script)")[0].insert_before(node)
        classes = html_tree.attribute(tree, "class").split()
        if "handout" in classes and not self.large:  # the best guess, until a script measures it
            tree.attrs["class"] = " ".join([*classes, "tighter" if "tight" in classes else "tight"])
        return html_tree.page_html(tree).encode()

    def html_assets(self, pictures: set[str]) -> dict[str, bytes]:
        """Return what print/assets/ must hold."""
        texts = self.stylesheets | self._own_stylesheet
        texts |= {name: _bundled(f"print/{name}") for name in ("browser.css", "browser.js")}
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
        most_pages: int = 0,
        shares_pieces: bool = False,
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
            most_pages=0 if self.large else most_pages or int(one_page != "no"),
            # A form's fields don't survive being joined.
            shares_pieces=shares_pieces and not (self._changes_any_page or fillable),
        )
        return Layout(job)

    def fonts(self, own_font: bool) -> Fonts:
        """Return the faces to measure text in. We allow for a campaign's own font being wide."""
        family = "Atkinson Hyperlegible" if self.large else "Alegreya Sans"
        bold = Face(family, 700)
        display = DISPLAY if self.style == "color" else bold
        slack = 1.35 if own_font else 1.02
        return Fonts(Face(family), Face(family, italic=True), bold, display, slack)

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
        names = ["shared/origins.css", *names, "shared/markdown.css"]
        names += [f"{self.campaign.game.key}/{name}.css" for name in ("theme", "print")]
        names += [f"print/{self.style}.css"] if self.style != "color" else []
        return {f"{self.style}.css": "\n".join([fonts, *map(_bundled, names)])}

    @property
    def _own_stylesheet(self) -> dict[str, str]:
        return {"style.css": css} if (css := self.campaign.stylesheet.css) else {}

    def _files(self, *pictures: str) -> dict[str, bytes]:
        names = (*pictures, *self.campaign.stylesheet.assets)
        return {name: asset_bytes(self.campaign, name) for name in names}


def _bundled(name: str) -> str:
    return bundled_bytes(TEMPLATES / name).decode()
