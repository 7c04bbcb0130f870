"""Arenas and roads, as small files that a user can copy and change."""
