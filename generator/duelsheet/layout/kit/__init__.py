"""The table kit: all that is cut out."""
