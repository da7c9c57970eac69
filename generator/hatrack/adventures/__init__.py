"""Making adventures: plots, casting and writing one out. It touches no file."""
