"""What people call their hats, and the Hat that each means, in Python and in the builder alike."""

HAT_NAMES = {
    "cowboy": "Cowboy Hat",
    "Viking": "Viking Helmet",
    "toque de chef": "Chef's Hat",
    "red toque": "Beanie",
    "old baseball cap": "Baseball Cap",
    "red bucket hat": "Sun Hat",
    "mon béret": "Beret",
    "fezzes (dented)": "Fez",
    "fedorra": "Fedora",
    "chefs hat": "Chef's Hat",
    "deerstakler": "Deerstalker",
    **dict.fromkeys(
        ("cap", "hats", "jockey cap", "gas mask", "fur hat", "cowboy boots", "clown"), "Any Hat"
    ),
}
