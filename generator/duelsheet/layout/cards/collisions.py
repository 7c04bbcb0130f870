"""The card of collisions."""

from duelsheet.content.cards.collisions import Case, CollisionCard
from duelsheet.drawing.canvas import Drawing, Point
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.cards.pieces import (
    BETWEEN,
    GAP,
    card,
    cross_table,
    halves,
    note,
    shared_out,
    steps_down,
)
from duelsheet.layout.flow import Band, Section, abreast
from duelsheet.layout.text import Bold, Soft, paragraph
from duelsheet.layout.theme import BODY, PAGE_WIDTH, ROOMY, SMALL

_ABREAST = 4
_SHARES = 106.0
# Of a car in a picture, and of the picture.
_LENGTH, _BREADTH, _PICTURE = 5.6, 2.8, 7.4
# The way that the other car faces, by its side that a rammer's front meets from below.
_FACING = {"front": (0, 1), "back": (0, -1), "side": (1, 0)}


def collisions(content: CollisionCard, fonts: Fonts) -> Section:
    cases = content.cases
    texts = [case.speed + case.afterwards for case in cases]
    bands = shared_out(texts, lambda index, width: _case(cases[index], width, fonts), _ABREAST)
    narrow = PAGE_WIDTH - _SHARES - BETWEEN
    words = steps_down(content.steps, narrow, fonts) + note(content.notes, fonts, narrow)
    bands += [
        GAP,
        halves(words, cross_table(content.shares, _SHARES, fonts, type=SMALL), narrow),
        GAP,
        *cross_table(content.by_speed, PAGE_WIDTH, fonts),
        *note(content.beyond, fonts),
    ]
    return card("collisions", content.title, bands, fonts, content)


def _case(case: Case, width: float, fonts: Fonts) -> list[Band]:
    room = width - _PICTURE
    words = [
        *paragraph([Bold(case.name), Soft(" to ".join(case.armor))], room, fonts, ROOMY),
        *paragraph([Bold(case.speed), case.afterwards], room, fonts, BODY),
    ]
    cars = Band(2 * _LENGTH + 1, lambda d, left, top: _draw_cars(d, case, left, top + 0.5))
    return [abreast((0, [cars]), (_PICTURE, words))]


def _draw_cars(drawing: Drawing, case: Case, left: float, top: float) -> None:
    """The rammer is black."""
    own, other = case.armor
    x = left + _LENGTH / 2 + 0.2
    if own == other == "side":
        _draw_car(drawing, "tag", (x - _BREADTH / 2, top + _LENGTH * 0.7), (0, -1))
        _draw_car(drawing, "solid", (x + _BREADTH / 2, top + _LENGTH * 1.2), (0, -1))
        return
    depth = {"front": _LENGTH / 2, "back": _LENGTH / 2, "side": _BREADTH / 2}
    across, down = _FACING[own]
    _draw_car(drawing, "tag", (x, top + _LENGTH - depth[other]), _FACING[other])
    _draw_car(drawing, "solid", (x, top + _LENGTH + depth[own]), (across, -down))


def _draw_car(drawing: Drawing, ink: str, middle: Point, facing: Point) -> None:
    (x, y), (dx, dy), nose, side = middle, facing, _LENGTH / 2, _BREADTH / 2
    outline = [(-nose, -side), (nose / 2, -side), (nose, 0), (nose / 2, side), (-nose, side)]
    drawing.polygon(ink, *((x + a * dx - b * dy, y + a * dy + b * dx) for a, b in outline))
