"""The tables that several pages share."""
