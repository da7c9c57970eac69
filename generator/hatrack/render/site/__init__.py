"""The reference site: plain files that work from a disk, a sub-path or any host."""
