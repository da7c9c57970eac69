"""The tags in the bundled rules text that say whose words follow."""

from hatrack.render import html_tree
from hatrack.render.templating import Templates

_PREFIX = "origin:"


def tag_origins(tree: html_tree.Node, templates: Templates) -> None:
    """Replace each piece of inline code such as `origin:ruling` with its tag."""
    for code in tree.css("code"):
        if code.text().startswith(_PREFIX):
            html = templates.render("shared/origin.html", id=code.text().removeprefix(_PREFIX))
            html_tree.replace_node(code, html_tree.parse_fragment(html).iter())
