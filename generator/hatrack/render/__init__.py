"""Models to documents: HTML, the site, and the steps that make each PDF."""
