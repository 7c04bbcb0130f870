"""Pure readers. Each gives all the facts of a phrase of its kind, or None."""
