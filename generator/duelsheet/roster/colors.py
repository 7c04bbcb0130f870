"""The colours that a roster can name, and those that vehicles get when it names none."""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle
from math import dist

from duelsheet.reading.fields import scalar
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import quoted

# Handed out in this order, which alternates dark and light so that neighbours differ in grey.
_CHOSEN = {
    "blue": "#1f5fa8",
    "orange": "#f28c28",
    "green": "#26773c",
    "yellow": "#f7d438",
    "red": "#c62f2a",
    "light blue": "#86c5ec",
    "purple": "#6d3d99",
    "lime": "#a9d44a",
    "brown": "#7a4a26",
    "pink": "#f4a3c0",
    "teal": "#0f7c80",
    "silver": "#c3c7cc",
}
NAMED = _CHOSEN | {
    "black": "#262626",
    "white": "#ffffff",
    "grey": "#8b8f94",
    "gray": "#8b8f94",
    "gold": "#d4a72c",
    "tan": "#d2b48c",
    "beige": "#e8dcc0",
    "cream": "#f8f0d4",
    "copper": "#b8692f",
    "bronze": "#8c6a2f",
    "maroon": "#741c2a",
    "crimson": "#b5173a",
    "magenta": "#c02a8a",
    "violet": "#8a55c8",
    "navy": "#1a2c5c",
    "cyan": "#3cc6dc",
    "turquoise": "#40cfc0",
    "olive": "#6b6f2a",
    "dark red": "#841b1b",
    "dark blue": "#1a2c5c",
    "dark green": "#17492a",
    "light green": "#a5dc9c",
}
# Colours nearer than this, as points of red, green and blue, pass for each other across a table.
_ALIKE = 70


def read_color(value: object) -> str:
    """A name in NAMED, or `#rrggbb`."""
    typed = scalar(value)
    if digits := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", typed.lower()):
        return "#" + (digits[1] or "".join(digit * 2 for digit in digits[2]))
    if name := next((name for name in NAMED if fold(name) == fold(typed)), None):
        return name
    fix = suggestion(typed, NAMED)
    raise ValueError(f'{quoted(typed)} is neither a known colour nor a code like "#1f5fa8"; {fix}')


def channels(code: str) -> bytes:
    return bytes.fromhex(code[1:])


def color_codes(given: Sequence[str]) -> Iterator[str]:
    """Each as `#rrggbb`. A blank gets one unlike the others, for as long as there are any."""
    codes = [NAMED.get(color, color) for color in given]
    taken = {channels(code) for code in codes if code}
    free = [
        code
        for code in _CHOSEN.values()
        if all(dist(channels(code), other) >= _ALIKE for other in taken)
    ]
    spare = cycle(free or _CHOSEN.values())
    return (code or next(spare) for code in codes)
