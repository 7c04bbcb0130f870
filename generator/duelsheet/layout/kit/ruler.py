"""The range ruler, in strips that join. It names each band, and has nothing on it to add."""

from collections.abc import Callable, Iterator
from math import ceil

from duelsheet.content.kit import LONGEST_RULER, Kit
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.figures import amount, inches
from duelsheet.layout.kit.lettering import draw_centred
from duelsheet.layout.theme import HEADLINE, INCH, NUMBER, PAGE_WIDTH, SMALL

HEIGHT = 14.0
# The next strip is glued over it.
_TAB = 8.0
# By how many quarters a tick is a multiple of.
_TICKS = {4: 6.0, 2: 3.2, 1: 1.9}
_BAND_TOP = 6.0


def draw_ruler(
    kit: Kit, caption: str, tab: Callable[[int], str], fonts: Fonts
) -> Iterator[Drawing]:
    """`tab` gives the words under the strip of this number."""
    quarter = INCH * kit.scale / 4
    total = ceil(min(kit.ruler[-1][1], LONGEST_RULER) * 4)
    most = int((PAGE_WIDTH - _TAB) / quarter + 1e-6)
    # Whole inches are easier to join, where they waste little.
    each = most - most % 4 * (most >= 8)
    for number, first in enumerate(range(0, total, each), 1):
        last = min(first + each, total)
        length = (last - first) * quarter
        strip = Drawing(fonts, length + _TAB * (last < total), HEIGHT)
        _ticks(strip, first, last, quarter)
        _bands(strip, kit, caption, (first / 4, last / 4), length)
        if last < total:
            strip.line("line", length, 0, length, HEIGHT)
            middle = (length + _TAB / 2, HEIGHT / 2)
            draw_centred(strip, [(str(tab(number + 1)), SMALL.soft)], middle, _TAB - 0.6)
        strip.rect("outline", 0, 0, strip.width, HEIGHT)
        yield strip


def _ticks(strip: Drawing, first: int, last: int, quarter: float) -> None:
    for index in range(first, last):
        x = (index - first) * quarter
        strip.line("line", x, 0, x, next(size for n, size in _TICKS.items() if index % n == 0))
        if index % 4 == 0 or index == first:
            strip.text(inches(index / 4), x + 0.7, 3.9, NUMBER.plain, "left")


def _bands(
    strip: Drawing, kit: Kit, caption: str, stretch: tuple[float, float], length: float
) -> None:
    """Every strip names each band that it has a stretch of, as far as there is room."""
    (start, end), fonts, middle = stretch, strip.fonts, (_BAND_TOP + HEIGHT) / 2
    for index, band in enumerate(kit.ruler):
        left, right = ((min(max(at, start), end) - start) / (end - start) * length for at in band)
        if right - left < 0.01:
            continue
        if index % 2 == 0:
            strip.rect("shade", left, _BAND_TOP, right - left, HEIGHT - _BAND_TOP)
        if band[0] >= start:
            strip.line("cross", left, _BAND_TOP, left, HEIGHT)
        name, x = "–".join(map(amount, band)), left + 1.2
        spare = right - x - fonts.width(name, HEADLINE.bold)
        if spare > fonts.width(caption, NUMBER.plain) + 1.5:
            x += strip.text(caption, x, middle, NUMBER.plain, "left", HEADLINE.bold) + 1
        if spare > 0:
            strip.text(name, x, middle, HEADLINE.bold, "left")
    strip.line("rule", 0, _BAND_TOP, length, _BAND_TOP)
