"""The pages that players use on their phones: the builder, play, and keeping them offline."""

import hashlib
import json
from collections.abc import Mapping
from urllib.parse import quote

from hatrack.core.resources import TEMPLATES
from hatrack.files.starter import pregen_word_lists
from hatrack.model.characters import CharacterSheet
from hatrack.model.outputs import Step
from hatrack.model.player_pages import BUILDER_PATH, Lookups, play_path
from hatrack.render.assets import bundled_bytes
from hatrack.render.site.scripts import bundle
from hatrack.render.site.site import Site

_BUILDER_TITLE = "Make a character"
# What every phone keeps. A character's page and the campaign's pictures are kept once seen.
_KEPT = ("index.html", "characters.html", BUILDER_PATH, "explorer.html", "rules/", "assets/")
_NOT_KEPT = ("assets/own/",)


def add_pages(site: Site) -> None:
    """Add the builder, and a page for each published character."""
    game, published = site.campaign.game, site.campaign.published
    site.add_asset("player.css", bundled_bytes(TEMPLATES / "site/player.css"))
    site.add_script(f"builder/{game.key}.js", "make.js")
    _add_builder(site)
    if published:
        site.add_script(f"play/{game.key}.js", "play.js")
    for stem, sheet in published.items():
        _add_play_page(site, stem, sheet)


def _add_builder(site: Site) -> None:
    game = site.campaign.game
    words = pregen_word_lists(game, kids=site.campaign.kids)
    builder = game.views().builder(site.campaign.ruleset, words.words)
    names = {"given": words.given_names, "family": words.family_names}
    keys = ("noun", "mix", "count", "pool", "limits", "scores", "rules")
    lookups = {key: getattr(builder, key) for key in keys}
    lookups["forms"] = {"name": ["{given} {family}"], **builder.forms}
    site.add_page(
        BUILDER_PATH,
        "site/builder.html",
        _BUILDER_TITLE,
        builder=builder,
        ideas={**builder.ideas, **names},
        data=_page_data(site, BUILDER_PATH, lookups),
    )
    site.add_menu_item("tools", BUILDER_PATH, _BUILDER_TITLE)
    about = "<p>Make a character on this page, step by step, in a couple of minutes.</p>"
    site.add_search_entry(BUILDER_PATH, "The builder", about)


def _add_play_page(site: Site, stem: str, sheet: CharacterSheet) -> None:
    character, path = sheet.character, play_path(stem)
    lookups = site.campaign.game.views().play(site.campaign.ruleset, sheet)
    who = {"stem": stem, "name": character.name, "id": character.id}
    data = _page_data(site, path, {**who, "imported": character.imported_ids, **lookups})
    context = {"character": character, "sheet": sheet}
    site.add_page(path, "site/play.html", character.name, lookups=lookups, data=data, **context)
    words = site.render("site/character-words.html", **context)
    site.add_search_entry(path, character.name, words, "Characters", own=True)


def _page_data(site: Site, path: str, lookups: Lookups) -> Lookups:
    campaign = site.campaign
    return {
        "game": campaign.game.key,
        "campaign": campaign.title,
        "address": campaign.site_url and campaign.site_url + quote(path, errors="surrogateescape"),
        "lookups": lookups,
    }


def root_files(site: Site, files: Mapping[str, bytes | Step]) -> dict[str, bytes]:
    """Return the service worker, which differs whenever any other file does."""
    digest = hashlib.sha256()
    for _, content in sorted(files.items()):
        digest.update(content if isinstance(content, bytes) else content.key.encode())
    kept = [quote(p) for p in files if p.startswith(_KEPT) and not p.startswith(_NOT_KEPT)]
    listing = json.dumps({"build": digest.hexdigest()[:16], "files": kept})
    script = f"self.hatrackOffline = {listing};\n".encode() + bundle("offline/service-worker.js")
    return {"offline.js": script}
