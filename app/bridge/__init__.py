"""Runs in the page's worker, between the page and the library's public names."""
