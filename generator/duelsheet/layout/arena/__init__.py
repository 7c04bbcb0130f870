"""An arena on paper: its pieces, and a small plan of the whole."""
