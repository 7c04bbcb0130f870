"""Making the static site and the single file."""
