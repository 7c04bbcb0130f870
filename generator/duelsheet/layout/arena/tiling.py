"""How an arena is parted into pieces of a page each."""

from dataclasses import dataclass
from math import ceil, floor
from typing import NamedTuple

from duelsheet.layout.theme import INCH

# In true inches. A piece has a margin all round, for the words at its edges.
_WIDEST, _TALLEST = 7, 9
MARGIN = 3.2
# The true inch and the heading, above a piece.
_HEAD = 10.5
_SLACK = 1e-6


class Piece(NamedTuple):
    # From 1, as a page is read.
    number: int
    row: int
    column: int
    # In game inches.
    left: float
    top: float
    width: float
    length: float


@dataclass(frozen=True)
class Tiling:
    scale: float
    # Where it is cut, with both of its ends, in game inches.
    across: list[float]
    down: list[float]

    @property
    def columns(self) -> int:
        return len(self.across) - 1

    @property
    def rows(self) -> int:
        return len(self.down) - 1

    @property
    def pieces(self) -> list[Piece]:
        xs, ys = self.across, self.down
        return [
            Piece(
                r * self.columns + c + 1, r, c, xs[c], ys[r], xs[c + 1] - xs[c], ys[r + 1] - ys[r]
            )
            for r in range(self.rows)
            for c in range(self.columns)
        ]


def tiling(width: float, length: float, scale: float, room: float) -> Tiling:
    """`room` is the page's height above its footer, in mm."""
    tallest = min(_TALLEST, (room - _HEAD - 2 * MARGIN) / INCH)
    return Tiling(scale, _cuts(width, _WIDEST / scale), _cuts(length, tallest / scale))


def _cuts(whole: float, most: float) -> list[float]:
    """As few as will do, evenly, along the grid. An inch line is the easiest to match."""
    most = floor(most * 4 + _SLACK) / 4
    count = ceil(whole / most - _SLACK)
    each = ceil(whole / count - _SLACK)
    step = each if each <= most else ceil(whole / count * 4 - _SLACK) / 4
    return [*(step * index for index in range(count)), whole]
