"""The lookup cards."""
