"""What each Car Wars page shows."""
