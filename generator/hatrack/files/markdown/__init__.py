"""Markdown: a page's text as sections of safe HTML."""
