"""Car Wars vehicles and drivers, from YAML, CSV and pasted designs."""
