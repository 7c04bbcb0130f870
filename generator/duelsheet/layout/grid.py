"""The ruling, header and movement columns that every speed table shares."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Face
from duelsheet.layout.control_table import ControlTable, movement_row
from duelsheet.rules.ruleset import Ruleset

HEADER = 4.0
SPEED_WIDTH = 6.8
MOVEMENT_WIDTH = 32.3

NUMBER = Face(9, bold=True)
PLAIN = Face(8)
SMALL = Face(6.2)
FAINT = Face(6, tone="faint")
CHANCE = Face(6.2, tone="soft")
HEADING = Face(7.5, bold=True, tone="reversed")
SMALL_HEADING = Face(6.2, bold=True, tone="reversed")

_PHASE = 3.9


@dataclass(frozen=True)
class Grid:
    """Rows of speeds under a black header whose top is at `top`."""

    drawing: Drawing
    speeds: Sequence[int]
    top: float
    pitch: float

    @property
    def header(self) -> float:
        return self.top + HEADER / 2

    @property
    def bottom(self) -> float:
        return self.edge(len(self.speeds))

    def edge(self, row: int) -> float:
        return self.top + HEADER + row * self.pitch

    def middle(self, row: int) -> float:
        return self.edge(row) + self.pitch / 2

    def rule(self, left: float, right: float) -> None:
        self.drawing.rect("solid", left, self.top, right - left, HEADER)
        for row, speed in enumerate(self.speeds, 1):
            following = self.speeds[row] if row < len(self.speeds) else None
            strong = following is None or min(speed, following) % 20 == 0
            self.drawing.line(
                "line" if strong else "rule", left, self.edge(row), right, self.edge(row)
            )

    def divide(self, x: float, ink: str = "rule") -> None:
        self.drawing.line(ink, x, self.edge(0), x, self.bottom)

    def shade(self, left: float, width: float, inks: Sequence[str]) -> None:
        """Tint a column, row by row."""
        row = 0
        for ink, run in groupby(inks):
            length = len(list(run))
            if ink:
                self.drawing.rect(ink, left, self.edge(row), width, length * self.pitch)
            row += length

    def speed_column(self) -> None:
        self.drawing.text("mph", SPEED_WIDTH / 2, self.header, HEADING)
        for row, speed in enumerate(self.speeds):
            self.drawing.text(str(speed), SPEED_WIDTH - 1, self.middle(row), NUMBER, "right")

    def movement_columns(self, rules: Ruleset) -> None:
        """Speed, inches in each phase, and ram dice."""
        drawing = self.drawing
        self.speed_column()
        phases = [SPEED_WIDTH + (phase + 0.5) * _PHASE for phase in range(5)]
        ram = (SPEED_WIDTH + 5 * _PHASE + MOVEMENT_WIDTH) / 2
        drawing.text("inches in phase", phases[2] - 2, self.top - 1.5, SMALL)
        for phase, x in enumerate(phases, 1):
            drawing.text(str(phase), x, self.header, HEADING)
        drawing.text("ram", ram, self.header, HEADING)
        for row, speed in enumerate(self.speeds):
            inches, dice = movement_row(rules, speed)
            for length, x in zip(inches, phases, strict=True):
                drawing.text(length, x, self.middle(row), PLAIN, beside=NUMBER)
            drawing.text(dice, ram, self.middle(row), SMALL, beside=NUMBER)
        self.divide(SPEED_WIDTH)
        self.divide(SPEED_WIDTH + 5 * _PHASE)

    def plain_column(self, heading: str, values: Sequence[str], left: float, width: float) -> None:
        face = SMALL_HEADING if heading.isalpha() else HEADING
        self.drawing.text(heading, left + width / 2, self.header, face, beside=HEADING)
        self.divide(left, "line")
        for row, value in enumerate(values):
            self.drawing.text(value, left + width / 2, self.middle(row), PLAIN, beside=NUMBER)

    def compact_table(self, table: ControlTable, left: float, cell: float) -> None:
        """Targets alone, for the speeds that both the grid and the table have."""
        rows = {row.speed: row.cells for row in table.rows}
        for column, heading in enumerate(table.headings):
            x = left + column * cell
            cells = [rows[speed][column] if speed in rows else None for speed in self.speeds]
            self.drawing.text(heading, x + cell / 2, self.header, HEADING)
            self.shade(x, cell, [one.ink if one else "" for one in cells])
            self.divide(x, "rule" if column else "line")
            for row, one in enumerate(cells):
                if one:
                    face = CHANCE if one.need == "safe" else NUMBER
                    self.drawing.text(one.need, x + cell / 2, self.middle(row), face, beside=NUMBER)
