"""Choosing a look that fits each card, by the heights that the pager works out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from duelsheet.drawing.boxes import boxes_across, boxes_size, draw_boxes
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.theme import INCH
from duelsheet.paging.markup import parse
from duelsheet.paging.pages import Pager
from duelsheet.reading.problems import Report, quoted
from duelsheet.reading.tree import place_of
from duelsheet.wsccg.content import VehicleCard
from duelsheet.wsccg.loading import Deck

# Of a line of the smallest type.
_LINE = 2.55
# Keeps the outer lines of boxes inside their picture.
_EDGE = 0.1

# A template's macro, which sets something in a look.
Macro = Callable[[Any, str], str]


@dataclass(frozen=True)
class Fitter:
    """Each method gives the first of the looks that fits, and reports a card that none does."""

    deck: Deck
    fonts: Fonts
    report: Report
    width: float = 2.5 * INCH
    height: float = 3.5 * INCH

    def vehicle(self, pager: Pager, face: Macro, card: VehicleCard, looks: Sequence[str]) -> str:
        html, over = self._best(pager, face, card, looks)
        name, special = card.given["name"], card.given["special"]
        self._check(over, next(iter(special), name), quoted(name), "special or name")
        return html

    def rules(self, pager: Pager, face: Macro, shown: Any, looks: Sequence[str]) -> str:
        html, over = self._best(pager, face, shown, looks)
        self._check(over, self.deck.rules.name, "the rules", "the house rule's wording")
        return html

    def dealt(self, pager: Pager, face: Macro, items: list[Any], looks: Sequence[str]) -> list[str]:
        """As many cards as the items need."""
        hands: list[list[Any]] = []
        for item in items:
            if hands and not self._best(pager, face, [*hands[-1], item], looks[:1])[1]:
                hands[-1].append(item)
            else:
                hands.append([item])
        return [self.rules(pager, face, hand, looks) for hand in hands]

    def boxes(self, count: int, room: float) -> Drawing:
        across = boxes_across(room)
        drawing = Drawing(self.fonts, *(n + 2 * _EDGE for n in boxes_size(count, across)))
        draw_boxes(drawing, _EDGE, _EDGE, count, across)
        return drawing

    def _best(self, pager: Pager, face: Macro, shown: Any, looks: Sequence[str]) -> tuple[str, int]:
        """With the lines that it is too long by."""
        for look in looks:
            html = face(shown, look)
            over = pager.height(*parse(str(html)).elements) - self.height
            if over <= 0:
                break
        return html, max(0, ceil(over / _LINE))

    def _check(self, lines: int, typed: str, subject: str, what: str) -> None:
        if lines:
            fix = f"shorten {what} by {lines} line{'s' * (lines > 1)}"
            self.report.error(place_of(typed), f"the text of {subject} does not fit a card; {fix}")
