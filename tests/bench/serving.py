"""How long `serve` keeps the GM waiting. Each time runs from a request to the whole reply."""

import re
import subprocess
import time
from contextlib import contextmanager
from urllib.parse import urlencode, urljoin
from urllib.request import Request, urlopen

from measuring import HATRACK, compare, example, tonight
from selectolax.lexbor import LexborHTMLParser


@contextmanager
def serving(folder):
    command = [HATRACK, "serve", folder, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            yield re.search(r"http://[^/]+/", server.stdout.readline().decode())[0]
        finally:
            server.terminate()


def timed(request):
    start = time.perf_counter()
    with urlopen(request) as reply:
        reply.read()
    return time.perf_counter() - start, reply.url


def pressing(address, selector):
    """The request that a button on a page sends."""
    form = button = LexborHTMLParser(urlopen(address).read()).css_first(selector)
    while form.tag != "form":
        form = form.parent
    sent = form.css("input:not([type=radio], [type=checkbox], [type=file]), [checked]")
    fields = (each.attributes for each in (*sent, button))
    data = {each["name"]: each.get("value") or "" for each in fields if "name" in each}
    origin = {"Origin": urljoin(address, "/").rstrip("/")}
    return Request(urljoin(address, form.attributes["action"]), urlencode(data).encode(), origin)


def gm_pages(folder, _):
    evenings = folder / "evenings"
    evenings.mkdir()
    with serving(evenings) as address:
        time.sleep(3)  # the GM fills in the form

        def deal():
            return timed(pressing(f"{address}new", "#evening button"))

        def packet():
            _, dealt = deal()
            return timed(urljoin(dealt, "print/packet.pdf"))[0], 0

        def party():
            seconds, dealt = deal()
            timed(urljoin(dealt, "print/packet.pdf"))  # so that the next deal has the computer
            return seconds, 0

        compare("The party shown after a deal, against 1 s", 1, party, lambda: (1, 0))
        work = "The packet, asked for at once, against `one-shot`"
        compare(work, 0.6, packet, lambda: tonight(folder))

    with serving(example(folder)) as address:

        def click():
            seconds, logged = timed(pressing(f"{address}screen", "[name=mark]"))
            timed(pressing(logged, "#undo button"))
            return seconds, 0

        compare("A click that logs an X, against 0.3 s", 1, click, lambda: (0.3, 0))


def preview(folder, _):
    campaign = example(folder)
    with serving(campaign) as address:

        def after_a_save():
            before, start = urlopen(f"{address}.version").read(), time.perf_counter()
            (campaign / "campaign.yaml").write_text(f"title: Saved at {start}")
            while urlopen(f"{address}.version").read() == before:
                time.sleep(0.1)  # as the page does
            urlopen(f"{address}site/index.html").read()
            return time.perf_counter() - start, 0

        compare(
            "`serve`, from a save to the new page, against 1 s", 1, after_a_save, lambda: (1, 0)
        )
