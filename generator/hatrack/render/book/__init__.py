"""The rules text and the campaign's pages, shared by the printouts and the site."""
