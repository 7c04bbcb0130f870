"""Lists of counters that are too long for their place."""

from duelsheet.drawing.fonts import Face, Fonts


def cut_to(text: str, face: Face, width: float, fonts: Fonts) -> str:
    """Each counter's strip says the rest."""
    if fonts.width(text, face) <= width:
        return text
    return fonts.wrap(text, face, width - fonts.width(" …", face))[0] + " …"
