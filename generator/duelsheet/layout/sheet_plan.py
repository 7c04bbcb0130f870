"""Sharing out the front page of a record sheet. Heights are in mm."""

from dataclasses import dataclass
from typing import Literal

USUAL_ROW = 4.4
_TIGHT_ROW, _ROOMY_ROW = 3.7, 5.4
_USUAL_ROWS = 24
NOTE_LINE = 6.0
_OVERLEAF_NOTE = 3.2

# Across the foot of the page, or under the table or the drawing.
EquipmentPlace = Literal["foot", "left", "right"]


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
    shooting_hints: float
    equipment: dict[EquipmentPlace, float]


@dataclass(frozen=True)
class Plan:
    rows: int
    row_height: float
    right_column: float
    equipment_place: EquipmentPlace
    has_hints: bool
    diagram_overleaf: bool
    note_lines: int


def plan_front(needs: Needs) -> Plan:
    """One page if at all possible; failing that, all but the highest speeds on the front."""
    all_rows, usual_rows = needs.speeds_that_fit, min(needs.speeds_that_fit, _USUAL_ROWS)
    for rows in (all_rows, usual_rows):
        # The hints give way, since a lookup card has them.
        for has_hints in (True, False):
            for place in needs.equipment:
                if plan := _with_weapons(needs, rows, place, has_hints):
                    return plan
    return _without_weapons(needs)


def _rows_in(needs: Needs, rows: int, room: float) -> tuple[int, float, float]:
    """At least `rows`, or more if there is comfortable room. Their height, and the table's."""
    frame = needs.table_frame
    if rows < needs.speeds:
        frame += _OVERLEAF_NOTE
        rows = max(rows, min(needs.speeds_that_fit, int((room - frame) / USUAL_ROW) // 2 * 2))
    height = max(_TIGHT_ROW, min(_ROOMY_ROW, (room - frame) / rows))
    return rows, height, frame + rows * height


def _with_weapons(needs: Needs, rows: int, place: EquipmentPlace, has_hints: bool) -> Plan | None:
    foot, left, right = (needs.equipment[place] * (place == p) for p in ("foot", "left", "right"))
    room = needs.room - needs.weapons - needs.shooting_hints * has_hints - foot
    rows, row_height, table = _rows_in(needs, rows, room - left)
    if max(table + left, needs.right_column + right) > room + 0.01:
        return None
    diagram = max(needs.right_column, min(room - right, needs.ideal_right_column))
    spare = room - max(table + left, diagram + right) if place == "foot" else 0
    return Plan(rows, row_height, diagram, place, has_hints, False, int(spare / NOTE_LINE))


def _without_weapons(needs: Needs) -> Plan:
    """The weapons run on to the next page, and so does the drawing if it is too long."""
    overleaf = needs.right_column > needs.room
    room = needs.room - needs.equipment["foot"] * overleaf
    most = int((room - needs.table_frame - _OVERLEAF_NOTE) / _TIGHT_ROW)
    rows = needs.speeds_that_fit if needs.speeds_that_fit <= most else min(most, _USUAL_ROWS)
    rows, row_height, table = _rows_in(needs, max(1, rows), room)
    # Ruled lines fill the column that the drawing has left.
    lines = int(table * 0.75 / NOTE_LINE) if overleaf else 0
    return Plan(
        rows, row_height, min(room, needs.ideal_right_column), "foot", True, overleaf, lines
    )
