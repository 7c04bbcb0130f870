"""Sharing out the front page of a record sheet. Heights are in mm."""

from dataclasses import dataclass

USUAL_ROW = 4.4
_TIGHT_ROW, _ROOMY_ROW = 3.7, 5.4
_USUAL_ROWS = 24
_NOTE_LINE = 6.0
_OVERLEAF_NOTE = 3.2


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
    ideal_right_column: float
    weapons: float
    equipment: float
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
    without_hints = needs.room - needs.weapons - needs.equipment
    with_hints = without_hints - needs.shooting_hints

    def fits(rows: int, room: float) -> bool:
        return max(needs.right_column, needs.table_frame + rows * _TIGHT_ROW) <= room

    rows, frame = needs.speeds_that_fit, needs.table_frame
    if rows == needs.speeds and fits(rows, without_hints):
        room = with_hints if fits(rows, with_hints) else without_hints
    else:
        # The weapons stay on the front, if the usual speeds leave them room.
        usual = min(rows, _USUAL_ROWS)
        room = next((r for r in (with_hints, without_hints) if fits(usual + 1, r)), needs.room)
        if needs.right_column > room:
            room = max(needs.room - needs.equipment, min(needs.room, frame + usual * _TIGHT_ROW))
        if rows < needs.speeds or frame + rows * _TIGHT_ROW > room:
            frame += _OVERLEAF_NOTE
            comfortable = max(usual, int((room - frame) / USUAL_ROW) // 2 * 2)
            rows = max(1, min(rows, comfortable, int((room - frame) / _TIGHT_ROW)))
    row_height = max(_TIGHT_ROW, min(_ROOMY_ROW, (room - frame) / rows))
    left_column = frame + rows * row_height
    overleaf = needs.right_column > needs.room
    height = max(left_column, needs.right_column, min(room, needs.ideal_right_column))
    # Ruled lines fill the foot of the page, or the column that the drawing has left.
    spare = left_column * 0.75 if overleaf else min(room, without_hints) - height
    has_hints = overleaf or room != without_hints
    return Plan(rows, row_height, height, has_hints, overleaf, int(max(0, spare) / _NOTE_LINE))
