"""What every game and every stage shares. Imports nothing else of ours."""
