"""The speed ladder, and the control tables and crash columns that like drivers share."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, groupby, product
from string import ascii_uppercase
from typing import NamedTuple

from duelsheet.content import wording
from duelsheet.content.control_tables import Cell, ControlTable, Move, Risk, Row, move_at
from duelsheet.content.game import Game
from duelsheet.content.gm.counters import counter_list
from duelsheet.content.phrases import joined
from duelsheet.figures import minus
from duelsheet.odds.handling import Handling, speeds_of

# For maneuvers, then for hazards if they differ.
_Tables = tuple[ControlTable, ...]


class _Own(NamedTuple):
    """One handling's tables, bare of their chances, and its crash column."""

    tables: _Tables
    crash: tuple[str, ...]


@dataclass(frozen=True)
class SharedTable:
    """The control table of all who need the same numbers."""

    # Blank if it is the only one.
    letter: str
    # Each with its caption. Hazards have a second, where they take other numbers than maneuvers.
    tables: list[tuple[str, ControlTable]]


class Ladder:
    """Of a game with at least one vehicle."""

    def __init__(self, game: Game) -> None:
        self.game = game
        seats = game.roster.seats
        self.speeds = max((speeds_of(unit, game.rules) for unit, _ in seats), key=len)
        drivers: dict[Handling, set[int]] = {}
        for unit, driver in seats:
            drivers.setdefault(game.handling(unit, driver), set()).update(unit.numbers)
        self._own = {handling: self._work_out(handling) for handling in drivers}
        users: dict[_Tables, set[int]] = {}
        for handling, numbers in drivers.items():
            users.setdefault(self._own[handling].tables, set()).update(numbers)
        most_used = sorted(users, key=lambda tables: -len(users[tables]))
        letters = dict(zip(most_used, _letters() if len(users) > 1 else [""], strict=False))
        self.tables = [self._shared(own, letters[own], users[own]) for own in most_used]
        self.letters = {handling: letters[own.tables] for handling, own in self._own.items()}

    def _work_out(self, handling: Handling) -> _Own:
        mechanic = self.game.mechanic
        maneuvers = mechanic.table(handling, self.speeds)
        hazards = mechanic.hazard_table(handling, self.speeds)
        if not hazards:
            return _Own((_bare(maneuvers),), tuple(row.crash for row in maneuvers.rows))
        rows = zip(maneuvers.rows, hazards.rows, strict=True)
        crash = (joined(*dict.fromkeys(row.crash for row in pair), by="/") for pair in rows)
        # Whether a hazard can wreck goes by the driver's skill, which would part like tables.
        return _Own((_bare(maneuvers), _bare(hazards, worst="risky")), tuple(crash))

    def _shared(self, tables: _Tables, letter: str, numbers: set[int]) -> SharedTable:
        first, *hazards = tables
        whose = letter and f"for {counter_list(numbers)}"
        by = self.game.mechanic.columns_caption
        caption = joined(hazards and "maneuvers", whose, by, by=" ") or "for everyone"
        return SharedTable(letter, [(caption, first), *(("hazards", table) for table in hazards)])

    @cached_property
    def moves(self) -> list[Move]:
        """In the order of moving: fastest first, down to standing still."""
        return [move_at(self.game.rules, speed) for speed in (*self.speeds[::-1], 0)]

    @cached_property
    def crash_columns(self) -> dict[str, tuple[str, ...]]:
        """By heading, slowest speed first. Drivers of one skill whose gear differs get a letter."""
        if not self.game.rules.uses_crash_roll:
            return {}
        found = dict.fromkeys((h.skill or 0, own.crash) for h, own in self._own.items())
        if len(alike := {column for _, column in found}) == 1:
            return {"all": alike.pop()}
        columns, seen = {}, Counter[int]()
        for skill, column in sorted(found, key=lambda pair: pair[0]):
            letter = chr(ord("a") + seen[skill]) if seen[skill] else ""
            columns[minus(skill) + letter] = column
            seen[skill] += 1
        return columns

    def odd_crash_column(self, handling: Handling) -> str:
        """Its heading, unless that is plain from the driver's skill."""
        own, skill = self._own[handling].crash, minus(handling.skill or 0)
        if len(self.crash_columns) < 2 or self.crash_columns[skill] == own:
            return "0" if handling.skill is None and len(self.crash_columns) > 1 else ""
        return next(
            heading
            for heading, column in self.crash_columns.items()
            if column == own and heading[:-1] == skill
        )

    @property
    def instruction(self) -> str:
        by = self.game.mechanic.how_to_find_the_column
        roll = wording.how_to_roll(self.game.rules, "that number")
        return f"Fastest first. {by} at the vehicle’s speed. {roll}"

    @property
    def how_to_crash(self) -> str:
        whose = " for the driver’s skill" if len(self.crash_columns) > 1 else ""
        return wording.how_to_crash(self.game.rules, f"the crash column{whose}")

    @property
    def notes(self) -> str:
        game, rules = self.game, self.game.rules
        tables = [table for shared in self.tables for _, table in shared.tables]
        every_row = replace(tables[0], rows=tuple(row for table in tables for row in table.rows))
        risks = {cell.risk for row in every_row.rows for cell in row.cells}
        return joined(
            "risky" in risks and "Shaded: under 90%.",
            "danger" in risks and "Darker: it can wreck.",
            game.mechanic.reading_notes(every_row),
            game.mechanic.how_status_recovers,
            wording.how_to_roll_reflexes(rules),
            game.surface and f"Counted in {game.mechanic.surface_is_in}: {game.surface}.",
            game.mechanic.road_to_add(game.surface),
            any("/" in value for column in self.crash_columns.values() for value in column)
            and "The crash column has a maneuver’s, then a hazard’s.",
            by=" ",
        )


def _bare(table: ControlTable, worst: Risk = "danger") -> ControlTable:
    def bare(cell: Cell) -> Cell:
        return replace(cell, keep="", wreck="", risk=worst if cell.risk == "danger" else cell.risk)

    rows = (Row(row.speed, "", tuple(map(bare, row.cells))) for row in table.rows)
    return replace(table, rows=tuple(rows))


def _letters() -> Iterator[str]:
    """D is for difficulty, and I and O look like numbers."""
    letters = [letter for letter in ascii_uppercase if letter not in "DIO"]
    return ("".join(name) for size in count(1) for name in product(letters, repeat=size))


def speed_bands(group: list[SharedTable]) -> list[list[int]]:
    """The runs of speeds over which none of these tables changes, fastest first."""
    by_speed = zip(*(table.rows for shared in group for _, table in shared.tables), strict=True)
    runs = groupby(by_speed, key=lambda rows: [row.cells for row in rows])
    return [[rows[0].speed for rows in run] for _, run in runs][::-1]
