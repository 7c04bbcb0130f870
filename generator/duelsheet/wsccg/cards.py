"""The faces of poker-size cards. They are drawn, so what fits is known before printing."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from duelsheet.drawing.boxes import BOX, boxes_across, boxes_size, draw_boxes
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, abreast, height_of, stacked
from duelsheet.layout.text import Bold, Column, paragraph, row, widest
from duelsheet.layout.theme import BODY, INCH, LARGE, SMALL, Type
from duelsheet.wsccg import content
from duelsheet.wsccg.content import Result, VehicleCard
from duelsheet.wsccg.loading import Deck
from duelsheet.wsccg.models import Vehicle

WIDTH, HEIGHT = 2.5 * INCH, 3.5 * INCH
_SIDE, _END = 3.0, 2.6
_ROOM = WIDTH - 2 * _SIDE
# A card takes the airiest of these that holds all its text.
_SPACINGS = (*map(BODY.spaced, (4.2, 3.6)), *map(SMALL.spaced, (3.1, 2.85, 2.65)))
_STAT = 7.0
_MOST_BOXES = 30
_BLANK = 14.0


@dataclass(frozen=True)
class Card:
    body: Sequence[Band]
    foot: Band

    @property
    def lines_over(self) -> int:
        over = height_of(self.body) + self.foot.height + 2 * _END - HEIGHT
        return max(0, math.ceil(over / _SPACINGS[-1].line))

    def drawing(self, fonts: Fonts) -> Drawing:
        drawing = Drawing(fonts, WIDTH, HEIGHT)
        stacked(self.body).paint(drawing, _SIDE, _END)
        self.foot.paint(drawing, _SIDE, HEIGHT - _END - self.foot.height)
        return drawing


def _first_that_fits(cards: Iterable[Card]) -> Card:
    """Or else the last."""
    for card in cards:
        if not card.lines_over:
            break
    return card


def vehicle_card(vehicle: Vehicle, deck: Deck, fonts: Fonts) -> Card:
    """Where boxes for its hits have no room, it has a blank to write them in."""
    full = content.vehicle_card(vehicle, deck.rules)
    boxes = vehicle.hits if vehicle.hits is not None and vehicle.hits <= _MOST_BOXES else None
    return _first_that_fits(
        Card(_vehicle_body(card, type, fonts), _hits_and_rules(count, deck, fonts))
        for count in dict.fromkeys((boxes, None))
        for card in (full, content.in_brief(full, vehicle, deck.rules))
        for type in _SPACINGS
    )


def _vehicle_body(card: VehicleCard, type: Type, fonts: Fonts) -> list[Band]:
    gap = Band(type.line - 2.3)
    bands = [
        _name(card.name, fonts),
        *paragraph(card.facts, _ROOM, fonts, type),
        _stats(card.stats, fonts),
        gap,
        *_moves(card.moves, type._replace(size=SMALL.size), fonts),
    ]
    keys = [result.key for attack in card.attacks for result in attack.results]
    for name, results in card.attacks:
        bands += [gap, *_results([Bold(name), "by the target’s D"], results, keys, type, fonts)]
    running = min(type, BODY)
    notes = (line for text in card.notes for line in paragraph(text, _ROOM, fonts, running))
    return [*bands, gap, *notes]


def rules_card(deck: Deck, fonts: Fonts) -> Card:
    results = content.margin_table(deck.rules)

    def body(type: Type) -> list[Band]:
        bands = [_name("Vehicle rules", fonts)]
        for text in content.rules_in_brief(deck.rules):
            bands += [*paragraph(text, _ROOM, fonts, type), Band(type.line - 2.4)]
        keys = [result.key for result in results]
        return bands + _results([Bold("Result"), "by the margin"], results, keys, type, fonts)

    return _first_that_fits(Card(body(type), _rules(deck, fonts)) for type in _SPACINGS)


def change_cards(deck: Deck, fonts: Fonts) -> list[Card]:
    cards: list[Card] = []
    for change in deck.changes:
        lines = [*paragraph(change, _ROOM, fonts), Band(1)]
        if cards and not (longer := Card([*cards[-1].body, *lines], cards[-1].foot)).lines_over:
            cards[-1] = longer
        else:
            cards.append(Card([_name("House rule changes", fonts), *lines], _rules(deck, fonts)))
    return cards


def _name(name: str, fonts: Fonts) -> Band:
    lines, pitch = fonts.wrap(name, LARGE.bold, _ROOM - 3), 4.1
    height = 1.2 + pitch * len(lines)

    def paint(drawing: Drawing, left: float, top: float) -> None:
        drawing.rect("solid", left, top, _ROOM, height, 1)
        for number, line in enumerate(lines):
            drawing.text(
                line, left + 1.5, top + 0.6 + (number + 0.5) * pitch, LARGE.reversed, "left"
            )

    return Band(height + 0.4, paint)


def _stats(stats: dict[str, str], fonts: Fonts) -> Band:
    widths = [
        max(5.0, fonts.width(caption, SMALL.plain) + 0.9, fonts.width(value, LARGE.bold) + 0.5)
        for caption, value in stats.items()
    ]
    space = 0.4
    more = (_ROOM - sum(widths) - space * (len(stats) - 1)) / len(stats)

    def paint(drawing: Drawing, left: float, top: float) -> None:
        for (caption, value), least in zip(stats.items(), widths, strict=True):
            width = least + more
            drawing.rect("tag" if value else "blank", left, top + 0.2, width, _STAT, 0.9)
            drawing.text(value, left + width / 2, top + 2.4, LARGE.bold)
            drawing.text(caption, left + width / 2, top + 5.5, SMALL.plain)
            left += width + space

    return Band(_STAT + 0.3, paint)


def _moves(moves: dict[str, list[str]], type: Type, fonts: Fonts) -> list[Band]:
    caption = Column(widest(moves, type.plain, fonts))
    (head, skills), *others = moves.items()
    columns = [
        caption,
        *(Column((_ROOM - caption.width) / len(skills), align="center") for _ in skills),
    ]
    return [
        row(columns, [head, *map(Bold, skills)], fonts, type, ink="band", is_ruled=False),
        *(
            row(columns, [name, *map(kind, cells)], fonts, type, is_ruled=False)
            for (name, cells), kind in zip(others, (Bold, str), strict=True)
        ),
    ]


def _results(
    heading: list[str], results: list[Result], keys: list[str], type: Type, fonts: Fonts
) -> list[Band]:
    """Passengers stand at the right of a result, or under a long one."""
    key = Column(max(7.0, widest(keys, type.bold, fonts) + 1.8), align="center")
    bands = [row([Column(_ROOM)], [heading], fonts, type, ink="band", is_ruled=False)]
    for result in results:
        room, aside = _ROOM - key.width, fonts.width(result.passengers, type.plain) + 0.1
        if result.passengers and widest([result.text], type.plain, fonts) + aside <= room:
            columns = [key, Column(room - aside), Column(aside, align="right")]
            cells = [Bold(result.key), result.text, result.passengers]
        else:
            columns = [key, Column(room)]
            cells = [Bold(result.key), "; ".join(filter(None, result[1:]))]
        bands.append(row(columns, cells, fonts, type))
    return bands


def _rules(deck: Deck, fonts: Fonts) -> Band:
    column = Column(_ROOM, align="right")
    return row([column], [f"Rules: {deck.rules_title}"], fonts, SMALL, is_ruled=False)


def _hits_and_rules(boxes: int | None, deck: Deck, fonts: Fonts) -> Band:
    """On one line, if they have room there."""
    label = widest(["hits"], SMALL.bold, fonts) * (boxes != 0)
    across = boxes_across(_ROOM - label)
    width, height = (_BLANK, BOX) if boxes is None else boxes_size(boxes, across)

    def paint(drawing: Drawing, left: float, top: float) -> None:
        drawing.text("hits" if label else "", left, top + 0.2 + BOX / 2, SMALL.bold, "left")
        if boxes is None:
            drawing.rect("blank", left + label, top + 0.2, width, height, 0.6)
        else:
            draw_boxes(drawing, left + label, top + 0.2, boxes, across)

    hits, rules = Band(height + 0.2, paint), _rules(deck, fonts)
    if label + width + widest([f"Rules: {deck.rules_title}"], SMALL.plain, fonts) > _ROOM:
        return stacked([hits, rules])
    return abreast((0, [hits]), (0, [Band(0.3), rules]))
