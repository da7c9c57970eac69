"""How a game describes the verbs of its log, for commands and pages to offer them."""

Option = tuple[str, str | int]  # a log key, and its value


def flag(key: str) -> str:
    """Return the option that a log key is typed as."""
    return f"--{key.replace('_', '-')}"
