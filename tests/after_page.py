"""Driving the page After the game, as a browser that runs no script would."""

from pathlib import Path

from selectolax.lexbor import LexborHTMLParser
from werkzeug.test import Client

from hatrack.server.app import App
from hatrack.server.preview import Printing
from hatrack.server.served import Served

TICKED = ("radio", "checkbox")


class After:
    """A GM who fills in the page's own forms. Each new one has a server that has just started."""

    def __init__(self, path="/after"):
        Path("steps").mkdir(exist_ok=True)
        self.client = Client(App(Served(Path("game").absolute(), Printing(Path("steps")))))
        self.open(path)

    def open(self, path):
        self._show(self.client.get(path))

    def press(self, words, within="main", **typed):
        """Send the form of the first button that has these words, or that they unfold."""
        found = self.page.css(f"{within} :is(button, summary)")
        button = form = next(each for each in found if words in each.text())
        if button.tag == "summary":
            form = button.parent.css_first("form")
        while form.tag != "form":
            form = form.parent
        data = {}
        for field in (*form.css("input, select"), button):
            given = field.attributes
            if field.tag == "select":
                data[given["name"]] = field.css_first("option").attributes["value"] or ""
            elif "name" in given and ("checked" in given or given.get("type") not in TICKED):
                data[given["name"]] = given.get("value") or ""
        self.sent = form.attributes["action"].partition("#")[0], data | typed
        self.send_again()

    def send_again(self):
        action, data = self.sent
        reply = self.client.post(action, data=data, headers={"Origin": "http://localhost"})
        self._show(self.client.get(reply.location.partition("#")[0]) if reply.location else reply)

    def _show(self, reply):
        self.reply = reply
        if reply.mimetype == "text/html":
            self.page = LexborHTMLParser(reply.text)

    def all(self, selector):
        return [" ".join(each.text().split()) for each in self.page.css(selector)]
