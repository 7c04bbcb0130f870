"""Runs in the page's worker, between the page and the library. protocol.ts has its types."""
