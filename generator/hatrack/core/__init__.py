"""What knows nothing of games, such as diagnostics and dice. Imports nothing else of ours."""
