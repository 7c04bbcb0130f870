"""The top of a record sheet: who it is, its figures, and a row of turns to write in."""

from dataclasses import dataclass

from duelsheet.content.sheet import TURNS, Header, Tile
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import stacked
from duelsheet.layout.livery import draw_badge
from duelsheet.layout.text import Bold, paragraph
from duelsheet.layout.theme import (
    BADGE,
    FIGURE,
    HEADLINE,
    LARGE,
    NAME,
    NUMBER,
    PAGE_WIDTH,
    ROOMY,
    SMALL,
    Type,
)
from duelsheet.roster.fitted import Unit

_HEIGHT = 13.4
_TILE, _TURN, _CAPTION = 10.8, 4.7, 8.6
_DETAILS = ROOMY.spaced(3.1)


@dataclass(frozen=True)
class Title:
    """The name is a real heading, which the template lays over the drawing."""

    drawing: Drawing
    left: float
    type: Type
    lines: list[str]


def draw_header(header: Header, unit: Unit, fonts: Fonts) -> Title:
    turns_left = PAGE_WIDTH - TURNS * _TURN - _CAPTION
    tiles_left = turns_left - len(header.tiles) * _TILE
    title = draw_title(header, unit, fonts, tiles_left - 1.5, _HEIGHT, _DETAILS)
    for index, tile in enumerate(header.tiles):
        draw_tile(title.drawing, tile, tiles_left + index * _TILE, 0, _TILE - 0.7, _HEIGHT, SMALL)
    rows = {"speed": 4.6, "shot": 3.0, "on fire": 3.0}
    draw_turns(title.drawing, rows, turns_left + _CAPTION, -0.1, _TURN, SMALL)
    return title


def draw_title(
    header: Header, unit: Unit, fonts: Fonts, right: float, height: float, details: Type
) -> Title:
    left = height + 2.2
    room = right - left
    fits = (type for type in (NAME, FIGURE) if fonts.width(header.name, type.bold) <= room)
    type = next(fits, HEADLINE)
    lines = fonts.wrap(header.name, type.bold, room)
    who = [Bold(header.driver), header.skills]
    below = stacked(
        paragraph(" · ".join(header.facts), room, fonts, details)
        + paragraph(who, room, fonts, details)
    )
    top = len(lines) * type.line
    drawing = Drawing(fonts, PAGE_WIDTH, max(height, top + below.height))
    below.paint(drawing, left, top)
    if header.number:
        faces = (type.bold for type in (BADGE, FIGURE, LARGE, NUMBER))
        face = next((f for f in faces if fonts.width(header.number, f) <= height - 4), SMALL.bold)
        draw_badge(drawing, unit, header.number, 0, 0, height, height, face)
    else:
        drawing.rect("blank", 0.1, 0.1, height, height - 0.2, 1.5)
        for y in (height / 2, height):
            drawing.line("rule", left, y, right, y)
    return Title(drawing, left, type, lines)


def draw_tile(
    drawing: Drawing, tile: Tile, left: float, top: float, width: float, height: float, type: Type
) -> None:
    drawing.rect("tag" if tile.value else "blank", left, top + 0.1, width, height - 0.2, 1.5)
    faces = (FIGURE.bold, HEADLINE.bold, LARGE.bold)
    face = next((f for f in faces if drawing.fonts.width(tile.value, f) < width - 0.8), SMALL.bold)
    middle, foot = left + width / 2, top + height - 0.5
    drawing.text(tile.value, middle, (top + foot) / 2 - type.line + 0.3, face, beside=FIGURE.bold)
    drawing.text(tile.caption, middle, foot - 1.5 * type.line, type.plain)
    drawing.text(tile.note, middle, foot - 0.5 * type.line, type.bold)


def draw_turns(
    drawing: Drawing, rows: dict[str, float], left: float, top: float, width: float, type: Type
) -> None:
    """`rows` has each caption's height, and `width` is one turn's."""
    drawing.text("turn", left - 0.8, top + type.line / 2, type.soft, "right")
    for turn in range(TURNS):
        drawing.text(str(turn + 1), left + (turn + 0.5) * width, top + type.line / 2, type.soft)
    first = top = top + type.line
    for caption, height in rows.items():
        drawing.text(caption, left - 0.8, top + height / 2, type.plain, "right")
        drawing.rect("box", left, top, TURNS * width - 0.1, height)
        top += height
    for turn in range(1, TURNS):
        x = left + turn * width
        drawing.line("box" if turn % 5 else "cross", x, first, x, top)
