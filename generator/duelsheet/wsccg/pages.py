"""A deck's cards, nine to a page, between marks to cut by."""

from dataclasses import dataclass

from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.reading.problems import Place, Report, quoted
from duelsheet.reading.tree import place_of
from duelsheet.wsccg.cards import HEIGHT, WIDTH, Card, change_cards, rules_card, vehicle_card
from duelsheet.wsccg.loading import Deck

_ACROSS = 3
_MARK = 3.0


@dataclass(frozen=True)
class CardPage:
    cut_marks: Drawing
    # With the left and top of each, in mm.
    cards: list[tuple[float, float, Drawing]]


def card_pages(deck: Deck, fonts: Fonts, report: Report) -> list[CardPage]:
    def drawn(card: Card, place: Place, subject: str, what: str) -> Drawing:
        if lines := card.lines_over:
            fix = f"shorten {what} by {lines} line{'s' * (lines > 1)}"
            report.error(place, f"the text of {subject} does not fit a card; {fix}")
        return card.drawing(fonts)

    cards = []
    for vehicle in deck.vehicles:
        card = vehicle_card(vehicle, deck, fonts)
        place = place_of(next(iter(vehicle.special), vehicle.name))
        cards += [drawn(card, place, quoted(vehicle.name), "special or name")] * vehicle.count
    for card in (rules_card(deck, fonts), *change_cards(deck, fonts)):
        cards.append(
            drawn(card, place_of(deck.rules.name), "the rules", "the house rule's wording")
        )
    return [
        _page(cards[start : start + _ACROSS**2], fonts)
        for start in range(0, len(cards), _ACROSS**2)
    ]


def _page(cards: list[Drawing], fonts: Fonts) -> CardPage:
    columns, rows = min(len(cards), _ACROSS), -(-len(cards) // _ACROSS)
    marks = Drawing(fonts, _ACROSS * WIDTH + 2 * _MARK, _ACROSS * HEIGHT + 2 * _MARK)
    right, bottom = _MARK + columns * WIDTH, _MARK + rows * HEIGHT
    for column in range(columns + 1):
        x = _MARK + column * WIDTH
        marks.line("rule", x, _MARK, x, bottom)
        for y in (0, bottom):
            marks.line("line", x, y, x, y + _MARK)
    for row in range(rows + 1):
        y = _MARK + row * HEIGHT
        marks.line("rule", _MARK, y, right, y)
        for x in (0, right):
            marks.line("line", x, y, x + _MARK, y)
    placed = [
        (_MARK + i % _ACROSS * WIDTH, _MARK + i // _ACROSS * HEIGHT, card)
        for i, card in enumerate(cards)
    ]
    return CardPage(marks, placed)
