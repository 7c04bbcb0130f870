"""What each page says: numbers and words, with no millimetres."""
