"""The foot of every page."""

from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Section
from duelsheet.layout.text import Soft, paragraph
from duelsheet.layout.theme import PAGE_HEIGHT, PAGE_WIDTH, SMALL
from duelsheet.render.documents import Footer

# At the right of the first line, for the document's title and the page's number.
_PAGE_NUMBER = 34.0
_SPACE_ABOVE = 0.5


def footer_of(colophon: str, notice: str, fonts: Fonts) -> Footer:
    lines = fonts.wrap(f"{colophon} {notice}", SMALL.plain, PAGE_WIDTH, indent=_PAGE_NUMBER)
    return Footer(lines, PAGE_HEIGHT - len(lines) * SMALL.line - _SPACE_ABOVE)


def full_notice(notice: str, fonts: Fonts) -> Section:
    """It stands once in a pack."""
    return Section(fonts, "notice", paragraph(Soft(notice), PAGE_WIDTH, fonts, SMALL))
