"""Markdown: a page's text as sections of safe HTML, with the private ones apart.

`page.read_page` runs the stages. Private text is cut out of the source before the public part
is converted, so no later stage can publish it.
"""
