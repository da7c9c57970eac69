"""Simulated evenings, which `make playtest` reports on. docs/adventures.md has the method."""
