"""The GM's pages, one module for each. They call the api, and hold no rule."""
