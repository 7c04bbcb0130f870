"""Vehicle cards for the WildStorms card game."""
