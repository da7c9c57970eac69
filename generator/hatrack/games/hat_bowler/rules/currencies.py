"""HP, AC and XP."""

XP_AN_ADVANCEMENT = 10
ADVANCEMENT_HP = 4
DRAFT_HP = 2  # a round, at most


def advancements_earned(xp: int) -> int:
    """Return how many Advancements this much XP has earned."""
    return xp // XP_AN_ADVANCEMENT


def after_draft(hp: int, full_hp: int, full_ac: int) -> tuple[int, int]:
    """Return HP and AC after a round's best Draft."""
    return min(full_hp, hp + DRAFT_HP), full_ac
