"""A page for each group of vehicles that handle alike, then what the house rules change."""

from dataclasses import dataclass

from duelsheet.content.comparison import Comparison, Subject, comparison
from duelsheet.content.game import Game
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.cards.pieces import terms
from duelsheet.layout.compare.heat_maps import heat_maps
from duelsheet.layout.flow import Band, Page, Section, fit_in, paginate, spread
from duelsheet.layout.footer import full_notice
from duelsheet.layout.text import Bold, paragraph
from duelsheet.layout.theme import BODY, HEADLINE, PAGE_WIDTH, ROOMY

# Of the names at the top of a later page.
_NAMES_WIDTH = 150.0
_WIDEST_GAP = 4.0


@dataclass(frozen=True)
class ComparisonPages:
    pages: list[Page]
    subjects: list[Subject]


def comparison_pages(first: Game, second: Game, fonts: Fonts, room: float) -> ComparisonPages:
    whole = comparison(first, second)
    pages = [page for subject in whole.subjects for page in _pages(subject, whole, fonts, room)]
    for title, changes in whole.changes.items():
        lines = terms("", changes, PAGE_WIDTH, fonts)
        fit_in(Section(fonts, "house", lines, "What the house rule changes", title), pages)
    fit_in(full_notice(first.rules.full_notice, fonts), pages)
    return ComparisonPages([spread(page, _WIDEST_GAP, fonts) for page in pages], whole.subjects)


def _pages(subject: Subject, whole: Comparison, fonts: Fonts, room: float) -> list[Page]:
    opening = [
        *paragraph(Bold(subject.names), PAGE_WIDTH, fonts, HEADLINE),
        *paragraph([Bold(f"{whole.title}."), f"{subject.handling}."], PAGE_WIDTH, fonts, ROOMY),
        Band(0.6),
        *(line for text in subject.findings for line in paragraph(text, PAGE_WIDTH, fonts, BODY)),
    ]
    sections = [Section(fonts, "findings", opening, data=subject)]
    for maps in subject.maps:
        bands = heat_maps(maps, whole.captions, fonts)
        sections.append(Section(fonts, "maps", bands, maps.title, maps.instruction, data=maps))
    names, *more = fonts.wrap(subject.names, HEADLINE.bold, _NAMES_WIDTH)
    words = Bold(f"{names}{'…' * bool(more)}, continued")
    continued = Section(fonts, "findings", paragraph(words, PAGE_WIDTH, fonts, HEADLINE))
    opens, *later = paginate(sections, room, room - continued.height)
    return [opens, *(Page(room, [continued, *page.blocks]) for page in later)]
