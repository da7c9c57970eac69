import os
import re
import subprocess
from threading import Thread
from types import SimpleNamespace

import pytest
from werkzeug.test import Client

from hatrack.server.app import App
from hatrack.server.local_port import listen
from hatrack.server.preview import Printing
from hatrack.server.served import Served
from helpers import COMMAND, NEWCOMER


@pytest.fixture
def command(write, tmp_path):
    """Runs `hatrack serve` inside a campaign, and sees that nothing is left behind."""
    write("game/characters/nell.yaml", NEWCOMER)
    (temporary := tmp_path / "temporary").mkdir()
    with subprocess.Popen(
        [*COMMAND, "serve", "--port", "0"],
        cwd="game",
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"TMPDIR": str(temporary)},
    ) as process:
        address = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
        yield SimpleNamespace(process=process, address=address)
        process.terminate()
    assert process.returncode == 0
    assert list(temporary.iterdir()) == []
    assert not (tmp_path / "game/output").exists()


@pytest.fixture
def app(write, tmp_path):
    """The preview of a campaign in game/. It looks for saves only when it is asked for a page."""
    write("game/characters/nell.yaml", NEWCOMER)
    (tmp_path / "steps").mkdir()
    return App(Served(tmp_path / "game", Printing(tmp_path / "steps")))


@pytest.fixture
def client(app):
    return Client(app)


@pytest.fixture
def address(app):
    server = listen(app, 0)
    Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()


@pytest.fixture
def page(browser):
    page = browser.new_page()
    yield page
    page.close()
