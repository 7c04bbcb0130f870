"""The ruling, header and movement columns that every table of speeds shares."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, TypeVar

from duelsheet.content.control_tables import Move
from duelsheet.drawing.canvas import Drawing
from duelsheet.layout.theme import BODY, HEADER, HEADLINE, LARGE, NUMBER, SMALL, Type

T = TypeVar("T", bound=Hashable)
# Rows are ruled more strongly at each multiple of this speed.
_STRONG_RULE = 20


class TableSize(NamedTuple):
    number: Type
    plain: Type
    small: Type
    header: float
    # The widths of columns.
    speed: float
    phase: float
    ram: float
    crash: float

    def movement_width(self, phases: int) -> float:
        return self.speed + phases * self.phase + self.ram


USUAL = TableSize(NUMBER, BODY, SMALL, HEADER, speed=6.6, phase=3.7, ram=6.6, crash=6.8)
ENLARGED = TableSize(HEADLINE.spaced(4.7), LARGE, LARGE.spaced(4.2), 5.6, 10.5, 6.2, 11, 11)


def runs_of(values: Sequence[T]) -> Iterator[tuple[T, range]]:
    """Each value, with the rows that it fills without a break."""
    first = 0
    for value, run in groupby(values):
        rows = range(first, first + len(list(run)))
        yield value, rows
        first = rows.stop


@dataclass(frozen=True)
class Grid:
    """Rows of speeds, in either order, under a black header whose top is at `top`."""

    drawing: Drawing
    speeds: Sequence[int]
    top: float
    pitch: float
    size: TableSize = USUAL

    @property
    def bottom(self) -> float:
        return self.edge(len(self.speeds))

    def edge(self, row: int) -> float:
        return self.top + self.size.header + row * self.pitch

    def middle(self, rows: int | range) -> float:
        if isinstance(rows, int):
            return self.edge(rows) + self.pitch / 2
        return (self.edge(rows.start) + self.edge(rows.stop)) / 2

    def heading(self, text: str, left: float, width: float) -> None:
        size = self.size
        self.drawing.rect("solid", left, self.top, width + 0.05, size.header)
        self.drawing.text(text, left + width / 2, self.top + size.header / 2, size.plain.reversed)

    def is_strong(self, row: int) -> bool:
        """Of the rule above this row."""
        if row in (0, len(self.speeds)):
            return True
        return min(self.speeds[row - 1 : row + 1]) % _STRONG_RULE == 0

    def rule(self, left: float, right: float) -> None:
        for row in range(1, len(self.speeds) + 1):
            y = self.edge(row)
            self.drawing.line("cell" if self.is_strong(row) else "rule", left, y, right, y)

    def divide(self, x: float, ink: str = "rule") -> None:
        self.drawing.line(ink, x, self.edge(0), x, self.bottom)

    def speed_column(self, left: float = 0) -> float:
        """Like each that draws columns, it returns their right edge."""
        size, right = self.size, left + self.size.speed
        self.heading("mph", left, size.speed)
        self.rule(left, right)
        for row, speed in enumerate(self.speeds):
            self.drawing.text(str(speed), right - 1, self.middle(row), size.number.bold, "right")
        return right

    def movement_columns(self, moves: Sequence[Move], left: float = 0) -> float:
        """Speed, inches in each phase, and ram dice."""
        size, drawing = self.size, self.drawing
        first = x = self.speed_column(left)
        for phase, lengths in enumerate(zip(*(move.inches for move in moves), strict=True), 1):
            self.heading(str(phase), x, size.phase)
            for row, length in enumerate(lengths):
                y = self.middle(row)
                if not length:
                    drawing.rect("solid", x + size.phase / 2 - 0.15, y, 0.3, 0.3)
                drawing.text(
                    length, x + size.phase / 2, y, size.plain.plain, beside=size.number.bold
                )
            x += size.phase
        caption = self.top - size.small.line / 2
        drawing.text("inches in phase", first, caption, size.small.soft, "left")
        self.heading("ram", x, size.ram)
        for row, move in enumerate(moves):
            y = self.middle(row)
            drawing.text(move.ram, x + size.ram / 2, y, size.plain.plain, beside=size.number.bold)
        self.divide(first)
        self.divide(x)
        self.rule(first, x + size.ram)
        return x + size.ram

    def merged_column(
        self, heading: str, values: Sequence[str], left: float, width: float
    ) -> float:
        self.heading(heading, left, width)
        for value, rows in runs_of(values):
            if value:
                self.drawing.rect(
                    "cell", left, self.edge(rows.start), width, len(rows) * self.pitch
                )
            self.drawing.text(value, left + width / 2, self.middle(rows), self.size.plain.plain)
        return left + width
