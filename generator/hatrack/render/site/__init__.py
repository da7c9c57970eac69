"""The reference site: plain files that work from a disk, a sub-path or any host."""

from hatrack.render.site.pages import site_files

__all__ = ["site_files"]
