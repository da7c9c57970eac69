import pytest


@pytest.fixture
def visit(browser):
    """Opens a page. The test fails on any console error, or any request to another host."""
    contexts, faults = [], []

    def visit(address, **settings):
        contexts.append(browser.new_context(**settings))
        page = contexts[-1].new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on(
            "request",
            lambda r: r.url.startswith(("file:", "http://127.0.0.1:")) or faults.append(r.url),
        )
        page.goto(address if isinstance(address, str) else address.as_uri())
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def site_of(built):
    """Gives the folder of an example's site, which is quicker to build without its PDFs."""
    return lambda game: built(game, "--only", "site", "--format", "html") / "site"


@pytest.fixture
def own_site(hatrack, write, tmp_path):
    """Builds the site of the campaign that `write` made, and gives its folder."""

    def build():
        result = hatrack("build", "--only", "site", "--format", "html", "--jobs", 1)
        assert result.exit_code == 0, result.stderr
        return tmp_path / "output/site"

    return build
