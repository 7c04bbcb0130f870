"""Users' files as located values and validated forms. Knows no game."""
