"""Our own chapters, read by Python-Markdown. They have no private text and no footnotes."""

from functools import cache
from html.entities import html5
from xml.etree.ElementTree import fromstring

from markdown import Markdown
from markdown.extensions.smarty import SmartyExtension, substitutions
from markdown.extensions.tables import TableExtension

from hatrack.files.markdown.addresses import Addresses
from hatrack.files.markdown.document import Document
from hatrack.files.markdown.sections import SectionWriter
from hatrack.files.markdown.source import Source
from hatrack.model.pages import Page


@cache
def _markdown() -> Markdown:
    # Given by name, each extension would be looked for among all the installed packages.
    characters = {name: html5[entity[1:]] for name, entity in substitutions.items()}
    markdown = Markdown(extensions=[TableExtension(), SmartyExtension(substitutions=characters)])
    markdown.preprocessors.deregister("html_block")  # <PRINT> and <INSERT …> stay as text
    markdown.inlinePatterns.deregister("html")
    return markdown


def read_chapter(source: Source, path: str, title: str) -> Page:
    """Return a chapter. Its blocks are counted in place of its lines."""
    document, prints = Document(), []
    html = _markdown().reset().convert(source.text.replace("\n<PRINT>\n", "\n\n<PRINT>\n\n"))
    for number, block in enumerate(fromstring(f"<div>{html}</div>")):
        if block.text == "<PRINT>":
            prints.append(number)
        else:
            document.root.append(block)
            document.lines |= dict.fromkeys(block.iter(), range(number, number + 1))
    addresses = Addresses(source, path, None, secret=False)
    writer = SectionWriter(document, addresses, read_inline=lambda _: None)
    writer.convert(title, prints)
    return Page(path, source.file, writer.sections(one_title=True), (), tuple(addresses.links))
