"""Page data to HTML, PDF and the output folder. Knows no game."""
