"""HAT (HP, AC, Twenty-sided), Bowler edition, by JasonP."""
