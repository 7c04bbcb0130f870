"""Page data to HTML, and HTML to PDF. Knows no game."""
