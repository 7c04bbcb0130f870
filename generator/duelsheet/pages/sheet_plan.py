"""Sharing out the front page of a record sheet. Heights are in mm."""

from dataclasses import dataclass

USUAL_ROW = 4.4
_TIGHT_ROW, _ROOMY_ROW = 3.7, 5.4
_USUAL_ROWS = 24
_NOTE_LINE = 6.0


@dataclass(frozen=True)
class Needs:
    # For the two columns and all below them but the crash tables, which never leave the front.
    room: float
    # The driving table, less its rows.
    table_frame: float
    speeds: int
    # How many of those have room for their columns on the front.
    speeds_that_fit: int
    right_column: float
    weapons_and_equipment: float
    shooting_hints: float


@dataclass(frozen=True)
class Plan:
    rows: int
    row_height: float
    column_height: float
    has_hints: bool
    diagram_overleaf: bool
    note_lines: int


def plan_front(needs: Needs) -> Plan:
    """One page if at all possible: the hints give way first, since a lookup card has them."""
    without_hints = needs.room - needs.weapons_and_equipment
    with_hints = without_hints - needs.shooting_hints

    def fits(rows: int, room: float) -> bool:
        return max(needs.right_column, needs.table_frame + rows * _TIGHT_ROW) <= room

    rows = needs.speeds_that_fit
    if rows == needs.speeds and fits(rows, without_hints):
        room = with_hints if fits(rows, with_hints) else without_hints
    else:
        # The weapons stay on the front, if the usual speeds leave them room.
        usual = min(rows, _USUAL_ROWS)
        room = next((r for r in (with_hints, without_hints) if fits(usual, r)), needs.room)
        for_rows = room - needs.table_frame
        if rows < needs.speeds or rows * _TIGHT_ROW > for_rows:
            comfortable = max(usual, int(for_rows / USUAL_ROW) // 2 * 2)
            rows = max(1, min(rows, comfortable, int(for_rows / _TIGHT_ROW)))
    row_height = max(_TIGHT_ROW, min(_ROOMY_ROW, (room - needs.table_frame) / rows))
    left_column = needs.table_frame + rows * row_height
    overleaf = needs.right_column > room
    height = left_column if overleaf else max(left_column, needs.right_column)
    # Ruled lines fill the foot of the page, or the column that the drawing has left.
    spare = height * 0.75 if overleaf else 0 if room == needs.room else room - height
    return Plan(
        rows, row_height, height, room != without_hints, overleaf, int(max(0, spare) / _NOTE_LINE)
    )
