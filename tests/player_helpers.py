"""Ways to drive the builder and the play page, and to read the links that they make."""

import base64
import json
import threading
import zlib
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PHONE = {"viewport": {"width": 320, "height": 640}}

# Gives the page's next dice, in place of chance.
LOADED_DICE = """(faces, sides) => {
  const left = [...faces];
  Math.random = () => (left.shift() - 0.5) / sides;
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def load_dice(page, faces, sides=6):
    page.evaluate(f"([faces, sides]) => ({LOADED_DICE})(faces, sides)", [faces, sides])


def link_of(page):
    return page.locator(".link-box input:visible").last.input_value()


def xs(page):
    return page.locator(".hat:visible .marks :checked").count()


def add_x(page):
    page.locator(".hat:visible .marks input:not(:checked)").first.click()


def tonight(page):
    return page.locator(".tonight li").all_inner_texts()


def token(payload):
    data = json.dumps(payload, ensure_ascii=False, separators=(",", ":")).encode()
    text = base64.b32encode(data).decode().rstrip("=").lower()
    return f"hatrack1.{len(text)}.{zlib.crc32(data):08x}.{text}"


def payload_of(link):
    text = link.rpartition(".")[2].upper()
    payload = json.loads(base64.b32decode(text + "=" * (-len(text) % 8)))
    assert link.endswith(f"#{token(payload)}")
    return payload


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def send_head(self):
        # This server tells changes by the second, and a test is quicker than that.
        del self.headers["If-Modified-Since"]
        return super().send_head()


class DropsEndings(_Quiet):
    """A host that redirects `page.html` to `page`, as Cloudflare Pages does."""

    def send_head(self):
        if self.path.endswith(".html"):
            self.send_response(308)
            self.send_header("Location", self.path.removesuffix(".html").removesuffix("index"))
            return self.end_headers()
        if Path(self.translate_path(f"{self.path}.html")).is_file():
            self.path += ".html"
        return super().send_head()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # a service worker asks for the whole site at once


@contextmanager
def serving(folder, port=0, handler=_Quiet):
    """Serve a folder on this machine, and give the port."""
    with _Server(("127.0.0.1", port), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()
