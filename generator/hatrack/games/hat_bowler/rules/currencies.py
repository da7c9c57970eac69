"""HP, AC and XP."""

XP_AN_ADVANCEMENT = 10
DRAFT_HP = 2  # a round, at most


def advancements_earned(xp: int) -> int:
    return xp // XP_AN_ADVANCEMENT


def after_discount(hp: int, attack_levels: int) -> int:
    return max(0, hp - attack_levels)


def after_draft(hp: int, full_hp: int, full_ac: int) -> tuple[int, int]:
    """HP and AC after a round's best Draft."""
    return min(full_hp, hp + DRAFT_HP), full_ac


def collapses(hp: int) -> bool:
    return hp <= 0
