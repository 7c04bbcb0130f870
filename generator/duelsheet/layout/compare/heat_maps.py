"""Heat maps of chances under two rulesets, and of their difference. Every cell has its number."""

from fractions import Fraction

from duelsheet.drawing.canvas import PAGE_WIDTH, Drawing
from duelsheet.content.figures import percent, points_between, signed
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.layout.grid import SMALL

# For each row's label, each column's chance under the first ruleset and the second.
Pairs = dict[str, list[tuple[Fraction, Fraction]]]

_MAP, _LABELS, _PITCH = 59.0, 12.0, 3.2
_VALUE = Face(7)
_ON_DARK = Face(7, bold=True, tone="reversed")
_TITLE = Face(8, bold=True)
# Where each darker tint starts, in points of risk or of change.
_RISK_STEPS, _CHANGE_STEPS = (1, 10, 25, 50), (1, 10, 20, 35)


def draw_heat_maps(
    rows: Pairs, columns: list[str], names: tuple[str, str], high_is_good: bool, fonts: Fonts
) -> Drawing:
    cell = (_MAP - _LABELS) / len(columns)
    titles = [
        fonts.wrap(title, _TITLE, _MAP - _LABELS) for title in (*names, "The change, in points")
    ]
    top = 3.6 + 3.2 * max(map(len, titles))
    drawing = Drawing(fonts, PAGE_WIDTH, top + len(rows) * _PITCH + 0.5)
    for index, title in enumerate(titles):
        left = index * (PAGE_WIDTH - _MAP) / 2 + _LABELS
        for number, line in enumerate(title):
            drawing.text(line, left, 1.7 + 3.2 * number, _TITLE, "left")
        drawing.text("mph", left - 1, top - 1.6, SMALL, "right")
        for column, heading in enumerate(columns):
            drawing.text(heading, left + (column + 0.5) * cell, top - 1.6, SMALL)
        drawing.rect("outline", left, top, cell * len(columns), len(rows) * _PITCH)
        for row, (label, pairs) in enumerate(rows.items()):
            y = top + row * _PITCH
            drawing.text(label, left - 1, y + _PITCH / 2, _VALUE, "right")
            for column, pair in enumerate(pairs):
                x = left + column * cell
                text, inks = (
                    _chance(pair[index], high_is_good)
                    if index < 2
                    else _change(*pair, high_is_good)
                )
                for ink in inks:
                    inset = 0.3 if ink == "kinder" else 0
                    drawing.rect(ink, x + inset, y + inset, cell - 2 * inset, _PITCH - 2 * inset)
                drawing.text(
                    text, x + cell / 2, y + _PITCH / 2, _ON_DARK if "heat4" in inks else _VALUE
                )
    return drawing


def _chance(chance: Fraction, high_is_good: bool) -> tuple[str, list[str]]:
    risk = 1 - chance if high_is_good else chance
    level = sum(100 * risk >= step for step in _RISK_STEPS)
    return percent(chance), [f"heat{level}"] * bool(level)


def _change(first: Fraction, second: Fraction, high_is_good: bool) -> tuple[str, list[str]]:
    """A frame tells a kinder change from a harsher one in grey."""
    points = points_between(first, second)
    level = sum(abs(points) >= step for step in _CHANGE_STEPS)
    if not points:
        return "·", []
    if (points > 0) == high_is_good:
        return signed(points), ["kinder", *[f"cool{level}"] * (level > 1)]
    return signed(points), [f"heat{level}"]
