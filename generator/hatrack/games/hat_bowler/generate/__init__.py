"""Seeded generators of pre-made characters."""
