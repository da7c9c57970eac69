"""YAML: reading it with positions, explaining its syntax errors, and writing it."""
