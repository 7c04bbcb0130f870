"""Lines, boxes and text placed in millimetres. Knows no game."""
