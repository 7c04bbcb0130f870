"""The range ruler, in strips that join."""

from collections.abc import Iterator
from math import ceil

from duelsheet.content.kit import Kit
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.figures import inches
from duelsheet.layout.text import Bold, draw_line, wrapped
from duelsheet.layout.theme import HEADLINE, INCH, NUMBER, PAGE_WIDTH, SMALL

HEIGHT = 14.0
# The next strip is glued over it.
_TAB = 8.0
# By how many quarters a tick is a multiple of.
_TICKS = {4: 6.0, 2: 3.2, 1: 1.9}
_BAND_TOP = 6.0


def draw_ruler(kit: Kit, fonts: Fonts) -> Iterator[Drawing]:
    quarter = INCH * kit.scale / 4
    total = ceil(kit.ruler[-1].end * 4)
    most = int((PAGE_WIDTH - _TAB) / quarter + 1e-6)
    # Whole inches are easier to join, where they waste little.
    each = most - most % 4 * (most >= 8)
    for number, first in enumerate(range(0, total, each), 1):
        last = min(first + each, total)
        length = (last - first) * quarter
        strip = Drawing(fonts, length + _TAB * (last < total), HEIGHT)
        _ticks(strip, first, last, quarter)
        _bands(strip, kit, first / 4, last / 4, length)
        if last < total:
            strip.line("line", length, 0, length, HEIGHT)
            strip.text("glue", length + _TAB / 2, 4.2, SMALL.soft)
            strip.text(
                f"strip {number + 1}" if number < 9 else str(number + 1),
                length + _TAB / 2,
                7,
                SMALL.soft,
            )
            strip.text("here", length + _TAB / 2, 9.8, SMALL.soft)
        strip.rect("outline", 0, 0, strip.width, HEIGHT)
        yield strip


def _ticks(strip: Drawing, first: int, last: int, quarter: float) -> None:
    for index in range(first, last):
        x = (index - first) * quarter
        strip.line("line", x, 0, x, next(size for n, size in _TICKS.items() if index % n == 0))
        if index % 4 == 0 or index == first:
            strip.text(inches(index / 4), x + 0.7, 3.9, NUMBER.bold, "left")


def _bands(strip: Drawing, kit: Kit, start: float, end: float, length: float) -> None:
    """Every strip names each band that it has a stretch of."""
    fonts, middle = strip.fonts, (_BAND_TOP + HEIGHT) / 2
    for index, reach in enumerate(kit.ruler):
        left, right = (
            (min(max(edge, start), end) - start) / (end - start) * length
            for edge in (reach.start, reach.end)
        )
        if right - left < 0.01:
            continue
        strip.rect(("shade", "easy")[index % 2], left, _BAND_TOP, right - left, HEIGHT - _BAND_TOP)
        if reach.start >= start:
            strip.line("cross", left, _BAND_TOP, left, HEIGHT)
        x = left + 1 + strip.text(reach.adds, left + 1, middle, HEADLINE.bold, "left") + 1.2
        is_last = reach is kit.ruler[-1] and reach.end <= end
        for words in (
            [f"{reach.counted}.", Bold(kit.past_the_ruler)] if is_last else [reach.counted],
            [reach.counted],
        ):
            lines = wrapped(words, SMALL, max(1, right - x - 0.4), fonts)
            if len(lines) <= 2:
                for number, line in enumerate(lines):
                    draw_line(strip, line, x, middle + (number - (len(lines) - 1) / 2) * SMALL.line)
                break
