"""The main path in Firefox and WebKit, on a screen. `make browsers` runs it, and CI doesn't."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from helpers import holds, text
from player_helpers import payload_of, serving


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request):
    # Each driver is named, so Selenium never goes looking for one to download.
    if request.param == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
        started = webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))
    else:
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
        started = webdriver.WebKitGTK(service=service)
    with started:
        started.set_window_size(500, 900)
        yield started


def showing(driver, selector, by=By.CSS_SELECTOR):
    """Wait for something to show, and return the first such element."""

    def first(_):
        return next((e for e in driver.find_elements(by, selector) if e.is_displayed()), None)

    return WebDriverWait(driver, 60).until(first, selector)


def click(driver, element):
    driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
    element.click()


def press(driver, name):
    click(driver, showing(driver, f"//main//button[contains(., '{name}')]", By.XPATH))


def link_of(driver):
    return showing(driver, ".link-box input").get_property("value")


def make_a_character(driver, address):
    driver.get(address)
    press(driver, "Surprise me")
    driver.refresh()
    press(driver, "Do it all for me")
    press(driver, "Name")
    name = showing(driver, "[name=name]")
    name.clear()
    name.send_keys("Nell Quill")
    press(driver, "Next")
    return link_of(driver)


@pytest.mark.parametrize("published", [False, True], ids=["from a disk", "from a server"])
@pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])
def test_from_the_builder_to_play_and_back(driver, hatrack, write, tmp_path, game, published):
    def command(*arguments):
        result = hatrack(*arguments)
        assert result.exit_code == 0, result.stderr

    write("campaign.yaml", f"game: {game}")
    command("build", "--only", "site", "--format", "html")
    with serving(tmp_path) as port:
        site = f"{f'http://127.0.0.1:{port}' if published else tmp_path.as_uri()}/output/site"
        link = make_a_character(driver, f"{site}/make.html")
        driver.get(link)
        assert showing(driver, ".finished h2").text == "Nell Quill"
        command("import", link)
        command("build", "--only", "site,sheets")
        concept = payload_of(link)["character"]["concept"]
        assert holds(text(tmp_path / "output/print/sheets/nell-quill.pdf"), concept)

        driver.get(f"{site}/characters/nell-quill.html")
        press(driver, "Roll an action" if game == "game-of-hats" else "Roll 1d20")
        assert showing(driver, ".result .verdict").text
        click(driver, showing(driver, ".marks input, [data-action=raise-xp]"))
        if published:
            showing(driver, "[data-if=offline]")

    # The server is gone. A driver's refresh would go round the service worker, in Firefox.
    driver.get(driver.current_url)
    assert showing(driver, ".tonight li").text.endswith((" got an X.", " earned 1 XP."))
    command("import", link_of(driver), "--yes")
    command("build", "--only", "site", "--format", "html")
    with serving(tmp_path, port):
        driver.get(driver.current_url)
        assert showing(driver, "[data-if=logged]")
        assert not driver.find_elements(By.CSS_SELECTOR, ".tonight li")
