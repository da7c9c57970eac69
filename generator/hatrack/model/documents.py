"""The table of document kinds: everything that a build can make."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from hatrack.model.game import AnyGame

OnePage = Literal["no", "if it can", "promised"]


class Assembly(Enum):
    """How a kind's template becomes files. render/print/printouts.py has a method for each."""

    SINGLE = auto()  # one document, from the players' `contents` alone
    EACH_CHARACTER = auto()
    RULES_AND_SUMMARY = auto()  # two documents joined, as the summary is also printed alone
    GM_TABLES = auto()  # its template is given secrets
    EACH_ADVENTURE = auto()  # so is its template
    ROSTER = auto()  # made only if the characters sit at tables
    CARD_PAGES = auto()
    TENTS = auto()
    BOOKLET = auto()  # half-size pages, paired for folding
    PACKET = auto()  # other documents, for everyone and for each table
    SITE = auto()


@dataclass(frozen=True)
class Document:
    """One row of the table."""

    id: str  # as typed after --only, and the name of its files in print/
    title: str  # {sheet} and {gm} stand for the game's own words
    template: str
    assembly: Assembly = Assembly.SINGLE
    one_page: OnePage = "no"
    fillable: bool = False  # --fillable makes it a form
    has_pages: bool = False  # it prints the campaign's pages, so their broken links are reported
    # Its pieces of bundled text are laid out once for each computer: see render/pdf/pieces.py.
    # Its template must mark every word of a user's with `data-typed` or `data-homebrew`.
    shares_pieces: bool = False
    # What the packet's list of contents says to do with it, if anything. None: it can't be a part.
    in_packet: str | None = None
    download: str = ""  # its line among the site's downloads; without one it is not published

    about: str = ""  # what it is and who it is for, as the GM's pages say
    private: bool = False  # it is not for players' eyes

    def title_in(self, game: "AnyGame") -> str:
        """Return its title, in a game's own words."""
        return self.title.format(sheet=game.sheet_title, gm=game.gm_title)

    @property
    def pdf_only(self) -> bool:
        """Whether it is made from other PDFs, and so has no HTML version."""
        return self.assembly in (Assembly.BOOKLET, Assembly.PACKET)


class Kind(Enum):
    """Each kind of document. To add one, write its template and add its row here."""

    SHEETS = Document(
        "sheets",
        "{sheet}",
        "sheet.html",
        Assembly.EACH_CHARACTER,
        one_page="if it can",
        fillable=True,
        in_packet="one each",
        about="A sheet for each player, with their character, to keep and write on.",
    )
    BLANK = Document(
        "blank",
        "Blank {sheet}",
        "print/blank.html",
        one_page="promised",
        fillable=True,
        in_packet="copy it for each player",
        download="One page, with the steps for making a character.",
        about="For a player who makes a character by hand. It has the steps for doing so.",
    )
    SUMMARY = Document(
        "summary",
        "Summary",
        "print/summary.html",
        one_page="promised",
        shares_pieces=True,
        in_packet="to share",
        download="The whole game on one page.",
        about="The whole game on one page, for the middle of the table.",
    )
    PRINT_SECTIONS = Document(
        "print-sections",
        "Rules for the table",
        "print/sections.html",
        Assembly.RULES_AND_SUMMARY,
        has_pages=True,
        shares_pieces=True,
        in_packet="read these first",
        download="The few pages that are enough to run a game.",
        about="The few pages that are enough to run a game, for anyone to read first.",
    )
    CARDS = Document(
        "cards",
        "Cards",
        "print/cards.html",
        Assembly.CARD_PAGES,
        in_packet="cut on the lines",
        about="Cards to cut out and hand to the players, so that nobody has to look things up.",
    )
    TENTS = Document(
        "tents",
        "Name tents",
        "print/tents.html",
        Assembly.TENTS,
        in_packet="cut on the line, and fold on the dashes",
        about="One to fold and stand in front of each player, with their character’s name.",
    )
    GM = Document(
        "gm",
        "{gm}’s sheet",
        "gm.html",
        Assembly.GM_TABLES,
        has_pages=True,
        in_packet="keep it hidden",
        about="The party at a glance, with their secrets, your foes and your private notes.",
        private=True,
    )
    ADVENTURES = Document(
        "adventures",
        "Adventure",
        "print/adventure.html",
        Assembly.EACH_ADVENTURE,
        in_packet="keep it hidden",
        about="What you run the evening from. Only its handouts are for the players.",
        private=True,
    )
    ROSTER = Document(
        "roster",
        "Roster",
        "roster.html",
        Assembly.ROSTER,
        about="Who sits at which table, for whoever welcomes the players.",
    )
    RULEBOOK = Document(
        "rulebook",
        "Rulebook",
        "print/rulebook.html",
        has_pages=True,
        shares_pieces=True,
        in_packet="",
        download="Every chapter, with contents and page numbers.",
        about="Every rule, with your own public pages, for anyone who wants to look one up.",
    )
    BOOKLET = Document(
        "booklet",
        "Rulebook, to fold",
        "print/rulebook.html",
        Assembly.BOOKLET,
        has_pages=True,
        shares_pieces=True,
        download="Half size. Print on both sides, flipping on the short edge, and fold.",
        about="The same at half size. Print on both sides, flipping on the short edge, and fold.",
    )
    PACKET = Document(
        "packet",
        "The whole packet",
        "print/packet.html",
        Assembly.PACKET,
        has_pages=True,
        about="All that an evening needs. Print it, keep your own pages, and hand out the rest.",
        private=True,
    )
    SITE = Document("site", "The site", "site/frame.html", Assembly.SITE, has_pages=True)


DOWNLOADS = tuple(kind for kind in Kind if kind.value.download)
DEFAULT_PACKET = (
    Kind.GM,
    Kind.ADVENTURES,
    Kind.PRINT_SECTIONS,
    Kind.SHEETS,
    Kind.SUMMARY,
    Kind.TENTS,
    Kind.CARDS,
)
PACKET_PARTS = {
    kind.value.id: kind for kind in (*DEFAULT_PACKET, *Kind) if kind.value.in_packet is not None
}
