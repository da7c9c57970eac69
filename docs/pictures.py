"""Makes the README's pictures from the built example. Run by `make pictures`."""

import io
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter
from playwright.sync_api import sync_playwright

DOCS = Path(__file__).parent
EXAMPLE = DOCS.parent / "content" / "game-of-hats" / "example"
OUTPUT = DOCS.parent / "output" / "game-of-hats"
TABLE = (233, 224, 214)


def page(name, number=0, scale=1.6):
    document = pypdfium2.PdfDocument(OUTPUT / "print" / f"{name}.pdf")
    return document[number].render(scale=scale).to_pil().convert("RGBA")


def phone():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 375, "height": 720}, device_scale_factor=1.5)
        tab.goto((OUTPUT / "site/characters/odile.html").absolute().as_uri())
        return Image.open(io.BytesIO(tab.screenshot())).convert("RGBA")


def gm_screen():
    """Return the GM screen, at the second place of the example's adventure."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        # A copy, since the screen saves its place in the campaign.
        shutil.copytree(EXAMPLE, folder, dirs_exist_ok=True)
        command = [sys.executable, "-m", "hatrack", "serve", folder, "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r"http\S+", server.stdout.readline())[0]
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                tab = browser.new_page(viewport={"width": 1440, "height": 932})
                tab.goto(f"{address}screen")
                tab.click("#start")
                tab.click("#from-0-1")
                tab.wait_for_selector("#place-1[aria-current]")
                tab.click("#tick")
                tab.wait_for_selector("#clock-1[aria-pressed=true]")
                tab.goto(f"{address}screen")  # without the note about the tick
                return Image.open(io.BytesIO(tab.screenshot())).convert("RGBA")
            finally:
                server.terminate()


def lay(table, paper, centre, degrees):
    paper = paper.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    left, top = centre[0] - paper.width // 2, centre[1] - paper.height // 2
    shadow = Image.new("L", table.size)
    shadow.paste(90, (left + 6, top + 12), paper)
    table.paste((60, 40, 50), mask=shadow.filter(ImageFilter.GaussianBlur(14)))
    table.paste(paper, (left, top), paper)


def save(image, name, width):
    image = image.convert("RGB").resize(
        (width, width * image.height // image.width), Image.Resampling.LANCZOS
    )
    image.quantize(128, Image.Quantize.FASTOCTREE).save(DOCS / name, optimize=True)


tonight = Image.new("RGB", (3000, 1480), TABLE)
lay(tonight, page("print-sections"), (2465, 745), -2)
lay(tonight, page("adventures/uncollected"), (535, 745), 2)
lay(tonight, page("sheets/odile"), (1500, 735), -0.5)
save(tonight, "tonight.png", 1800)

kit = Image.new("RGB", (3900, 2350), TABLE)
tent = page("tents")
lay(kit, page("rulebook"), (560, 760), 4)
lay(kit, page("summary"), (1470, 740), -1.5)
lay(kit, page("gm"), (2430, 750), 1.5)
lay(kit, page("cards"), (3350, 760), -3)
lay(kit, tent.crop((0, tent.height // 4 - 12, tent.width, tent.height // 2)), (760, 1900), -3)
lay(kit, page("sheets/marisol"), (1950, 1620), 2)
lay(kit, phone(), (3080, 1750), -4)
save(kit, "kit.png", 1800)

screen = Image.new("RGB", (1520, 1012), TABLE)
lay(screen, gm_screen(), (760, 503), 0)
save(screen, "screen.png", 1520)
