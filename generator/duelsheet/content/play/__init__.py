"""What a screen shows of one vehicle during a game."""
