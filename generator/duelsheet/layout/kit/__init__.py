"""The table kit: what is cut out and put on the map."""
