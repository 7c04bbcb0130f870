"""A record sheet's driving table, with its key and its status track."""

from duelsheet.content.control_tables import DIFFICULTIES, ControlTable
from duelsheet.content.driving import READ_DOWN, STOPPED, Driving, SpeedTables, StatusTrack
from duelsheet.content.figures import minus
from duelsheet.content.phrases import Reminder
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, stacked
from duelsheet.layout.tables.control import draw_control
from duelsheet.layout.tables.difficulties import key_rows, key_table
from duelsheet.layout.tables.speeds import USUAL, Grid, TableSize
from duelsheet.layout.text import Bold, in_one_paragraph, paragraph

# A hazard column's width, as a share of a maneuver column's.
_HAZARD_SHARE = 0.66
_BETWEEN_TABLES = 1.0
_AIR = Band(0.5)


class DrivingTable:
    """Measured when it is made; `bands` then sets it with rows of any height."""

    def __init__(
        self, driving: Driving, speeds: range, width: float, fonts: Fonts, size: TableSize = USUAL
    ) -> None:
        self.driving = driving
        self.width = width
        self.fonts = fonts
        self.size = size
        self.drive, self.rows, self.left = self._set_out(driving.drive(speeds))
        table, hazards = self.drive.table, self.drive.hazards
        room = width - self.left - size.crash * table.has_crash
        shares: float = len(table.headings)
        if hazards:
            room -= size.crash * hazards.has_crash + _BETWEEN_TABLES
            shares += _HAZARD_SHARE * len(hazards.headings)
        self.column = room / shares
        self.is_first = speeds[0] == driving.speeds[0]
        self.above, self.below = self._under_a_track() if driving.status else self._under_a_key()

    def _set_out(self, drive: SpeedTables) -> tuple[SpeedTables, list[int], float]:
        """What is shown, the speed of each row, and where the first table starts."""
        width = self.size.movement_width(len(drive.moves[0].inches))
        return drive, [move.speed for move in drive.moves], width

    def _draw_speeds(self, grid: Grid) -> None:
        grid.movement_columns(self.drive.moves)
        if self.is_first:
            grid.drawing.text(STOPPED, self.left + 1, grid.middle(0), self.size.small.soft, "left")

    @property
    def is_cramped(self) -> bool:
        """Too narrow for a number and its chance."""
        return self.column < self.size.ram - 0.2

    def bands(self, pitch: float) -> list[Band]:
        table = Band(
            self.size.header + len(self.rows) * pitch,
            lambda drawing, _, top: self._paint(drawing, top, pitch),
        )
        return [stacked([*self.above, table]), *self.below]

    def _paint(self, drawing: Drawing, top: float, pitch: float) -> None:
        drive, size = self.drive, self.size
        grid = Grid(drawing, self.rows, top, pitch, size)
        self._draw_speeds(grid)
        x = self._table(grid, drive.table, self.left, self.column)
        if drive.hazards:
            self._table(grid, drive.hazards, x + _BETWEEN_TABLES, self.column * _HAZARD_SHARE)

    def _table(self, grid: Grid, table: ControlTable, left: float, column: float) -> float:
        # Narrow hazard columns keep to their numbers, whose chances the maneuvers show.
        has_room = table is not self.drive.hazards or column >= self.size.ram
        right = draw_control(grid, table, left, column, with_chances=has_room)
        if not table.has_crash:
            return right
        by_speed = {row.speed: row.crash for row in table.rows}
        values = [by_speed.get(speed, "") for speed in grid.speeds]
        return grid.merged_column("crash", values, right, self.size.crash)

    def _notes(self, columns: list[int], *first: Reminder) -> list[Band]:
        own = [[*first], *self.driving.notes(columns)] if self.is_first else []
        bands = [_AIR]
        for lines in [[Reminder("", self.drive.legend)], *own]:
            bands += in_one_paragraph(lines, self.width, self.fonts, self.size.small)
        return bands

    def _under_a_key(self) -> tuple[list[Band], list[Band]]:
        """Each maneuver and hazard stands over its column."""
        key, type, columns = self.driving.key, self.size.small, list(DIFFICULTIES)
        widths, hazards = [self.column] * len(columns), self.drive.hazards
        if not hazards:
            rows = key_rows(key.rows(columns), self.left, widths, self.fonts, type, is_ruled=False)
            return [self._ruled(rows, widths)], self._notes(columns)
        moves = key.of("maneuver")
        rows = key_rows(moves.rows(columns), self.left, widths, self.fonts, type, is_ruled=False)
        over = self._ruled(rows, widths)
        left = self.left + sum(widths) + self.size.crash * self.drive.table.has_crash
        room = self.width - left - _BETWEEN_TABLES
        listed = [word for d, names in key.of("hazard").listed() for word in (Bold(d), names)]
        beside = stacked(paragraph([Bold("Hazards:"), *listed], room, self.fonts, type))
        height = max(over.height, beside.height)

        def paint(drawing: Drawing, x: float, top: float) -> None:
            over.paint(drawing, x, top + height - over.height)
            beside.paint(drawing, x + left + _BETWEEN_TABLES, top + height - beside.height)

        return [Band(height, paint)], self._notes(columns)

    def _ruled(self, rows: list[Band], widths: list[float]) -> Band:
        key = stacked(rows)

        def paint(drawing: Drawing, left: float, top: float) -> None:
            key.paint(drawing, left, top)
            for index in range(len(widths) + 1):
                x = left + self.left + sum(widths[:index])
                drawing.line("rule", x, top, x, top + key.height)

        return Band(key.height, paint)

    def _under_a_track(self) -> tuple[list[Band], list[Band]]:
        """The track stands over its columns, and the key below, where nobody can read down."""
        driving, type = self.driving, self.size.small
        status, key = driving.status, driving.key
        assert status
        if not self.is_first:
            return self._captions(), self._notes([])
        rows = key.in_brief().rows(key.usual)
        table = key_table(rows, key.usual, self.width, self.fonts, type, "status drops")
        notes = self._notes(key.usual, Reminder("Status", status.instruction))
        return [self._track(status), *self._captions()], [_AIR, _AIR, stacked(table), *notes]

    def _captions(self) -> list[Band]:
        """Level with the one that the movement columns draw."""
        type = self.size.small

        def paint(drawing: Drawing, left: float, top: float) -> None:
            drawing.text(READ_DOWN, left + self.left + 1, top + type.line / 2, type.soft, "left")

        return [Band(type.line, paint)]

    def _track(self, track: StatusTrack) -> Band:
        size, headings = self.size, self.drive.table.headings
        tall, first = size.number.line + 1.6, track.statuses[-1] + len(headings) - 1
        higher = [status for status in track.statuses if status > first]
        narrow = min(self.column, self.left / max(1, len(higher)))
        cells = {
            status: (self.left - (status - first) * narrow, narrow)
            if status > first
            else (self.left + (first - status) * self.column, self.column)
            for status in track.statuses
        }

        def paint(drawing: Drawing, left: float, top: float) -> None:
            for status, (x, width) in cells.items():
                is_start = status == track.start
                is_bonus = track.start is not None and status > track.start
                ink = "solid" if is_start else "blank" if is_bonus else "tag"
                drawing.rect(ink, left + x + 0.2, top + 0.2, width - 0.4, tall - 0.4, 0.8)
                type = size.number if width > 4 else size.small
                face = type.reversed if is_start else type.bold
                drawing.text(minus(status), left + x + width / 2, top + tall / 2, face)

        return Band(tall, paint)
