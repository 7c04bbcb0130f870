"""The GM's pages."""
