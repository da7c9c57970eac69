"""A Markdown file once read: a rules chapter, or one of a campaign's own pages."""

from dataclasses import dataclass

from hatrack.core.diagnostics import Location


@dataclass(frozen=True)
class Section:
    """A heading and the text down to the next one. A tag is set on its subsections too."""

    level: int  # 1 for a page's title, and no level is skipped
    title: str  # plain text
    anchor: str
    html: str  # safe, without the heading; pass it through `relink` before use
    printed: bool = False  # <PRINT>
    title_html: str = ""  # safe; the title with its emphasis, if it has any


@dataclass(frozen=True)
class Link:
    """A link from one of a campaign's pages to another page of the site."""

    target: str  # from the site's root, with any anchor: "rules/the-basics.html#conflicts"
    location: Location
    secret: bool = False  # it stands in a <GM> section


@dataclass(frozen=True)
class Page:
    """One Markdown file, split into its public sections and the GM's."""

    path: str  # from the site's root: "rules/the-basics.html", "pages/house-rules.html"
    file: str
    sections: tuple[Section, ...]  # the public ones, if any; the first is the title
    gm_sections: tuple[Section, ...] = ()  # <GM>: for the GM's sheet and nowhere else
    links: tuple[Link, ...] = ()

    @property
    def title(self) -> str:
        """The first public section's title."""
        return self.sections[0].title

    @property
    def stem(self) -> str:
        """Its name on the site, without the folder or the ending."""
        return self.path.rpartition("/")[2].removesuffix(".html")

    @property
    def folders(self) -> list[str]:
        """The folders that it is in under pages/, from the top down."""
        return self.path.split("/")[1:-1]

    @property
    def kept_back(self) -> bool:
        """Whether it is in a folder and prints nowhere. Only its name is known, for links."""
        return bool(self.folders) and not (self.sections or self.gm_sections)


def split_target(target: str) -> tuple[str, str]:
    """Return a link's page and anchor. A file's own name may have a # in it."""
    path, _, anchor = target.rpartition("#") if ".html#" in target else (target, "", "")
    return path, anchor
