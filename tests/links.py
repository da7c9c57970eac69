"""Links as the builder and the play page write them."""

import base64
import json
import zlib

HATMANCER = {
    "name": "Odile",
    "player": "Sam",
    "hats": [
        {"name": "Fez", "rank": 4, "drawbacks": ["Haggles"]},
        {"name": "Gran's tea towel", "rank": 2, "powers": "Dries anything"},
        {"name": "Crown", "rank": 1},
    ],
}
ADVENTURER = {
    "name": "Ysolde",
    "scores": {"Acumen": 1, "Stunt": 2},
    "traits": [
        {"attribute": "Dexterity", "modifier": 2, "adjectives": ["Quick"]},
        {"ability": "Smash"},
        {"aspect": "Ferrywoman", "usurp": "Gets anyone across"},
    ],
}


def link_holding(data):
    text = base64.b32encode(data).decode().rstrip("=").lower()
    return f"https://example.org/make.html#hatrack1.{len(text)}.{zlib.crc32(data):08x}.{text}"


def character_link(character=HATMANCER, game="game-of-hats", **changed):
    return link_holding(json.dumps({"game": game, "character": character | changed}).encode())


def report_link(*changes, game="game-of-hats", campaign="", undone=(), **whose):
    """Each change is a log entry, what its tally reaches and, unless the site is old, its id."""

    def listed(some):
        return [dict(zip(("entry", "reaches", "id"), change, strict=False)) for change in some]

    report = {"stem": "nell", "name": "Nell", **whose, "changes": listed(changes)}
    report |= {"undone": listed(undone)} if undone else {}
    return link_holding(json.dumps({"game": game, "campaign": campaign, "report": report}).encode())
