"""Joining phrases, for the few lines that no template words."""


def joined(*parts: object, by: str = "; ") -> str:
    """Those of the parts that say something."""
    return by.join(str(part) for part in parts if part)
