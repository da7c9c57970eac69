"""HP, AC and XP."""

XP_AN_ADVANCEMENT = 10
ADVANCEMENT_HP = 4
DRAFT_HP = 2  # a round, at most


def advancements_earned(xp: int) -> int:
    """Return how many Advancements this much XP has earned."""
    return xp // XP_AN_ADVANCEMENT
