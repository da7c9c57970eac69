"""`hatrack serve`: the GM's pages and the preview, for this computer alone."""
