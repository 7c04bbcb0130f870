"""The one-paragraph notation in which players swap designs."""
