"""The printed documents, as HTML and as the steps that make each PDF."""
