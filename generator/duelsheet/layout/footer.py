"""The foot of every page."""

from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.theme import PAGE_HEIGHT, PAGE_WIDTH, SMALL, Type
from duelsheet.render.documents import Footer

# At the right of the first line, for the document's title and the page's number.
_PAGE_NUMBER = 34.0
_SPACE_ABOVE = 0.5


def footer_of(colophon: str, notice: str, fonts: Fonts, type: Type = SMALL) -> Footer:
    page_number = _PAGE_NUMBER * type.size / SMALL.size
    run_on = fonts.wrap(f"{colophon} {notice}", type.plain, PAGE_WIDTH, indent=page_number)
    apart = fonts.wrap(colophon, type.plain, PAGE_WIDTH, indent=page_number)
    lines = min(apart + fonts.wrap(notice, type.plain, PAGE_WIDTH), run_on, key=len)
    return Footer(lines, PAGE_HEIGHT - len(lines) * type.line - _SPACE_ABOVE, *type)
