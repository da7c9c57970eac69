"""Turning a plan into files: skipping the unchanged, running workers, and writing safely."""
