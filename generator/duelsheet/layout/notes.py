"""What is left of a page is ruled, to write on."""

from dataclasses import replace

from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, Page, Section
from duelsheet.layout.theme import BODY, PAGE_WIDTH, TITLE, Type

# Left free on a record sheet where it can be, for the line that a user's template adds.
SLACK = 3.5
_PITCH = 6.0


def with_notes(
    pages: list[Page],
    fonts: Fonts,
    types: tuple[Type, Type] = (TITLE, BODY),
    least: float = 14.0,
    slack: float = SLACK,
) -> list[Page]:
    """Less room than `least` is not worth ruling, and `slack` stays free below."""
    notes = Section(fonts, "notes", [], "Notes", types=types)
    for page in pages:
        if (room := page.spare - notes.height - slack) >= least:
            page.blocks.append(replace(notes, bands=[Band(_PITCH, _rule)] * int(room / _PITCH)))
    return pages


def _rule(drawing: Drawing, left: float, top: float) -> None:
    drawing.line("rule", left, top + _PITCH, left + PAGE_WIDTH, top + _PITCH)
