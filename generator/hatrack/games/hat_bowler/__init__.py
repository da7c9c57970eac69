"""HAT (HP, AC, Twenty-sided), Bowler edition, by JasonP."""

NAME_LISTS = ("allow", "traits")
