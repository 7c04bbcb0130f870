"""The speed ladder, and the control tables and crash columns that like drivers share."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import count, groupby, product
from string import ascii_uppercase

from duelsheet.content import wording
from duelsheet.content.control_tables import ControlTable, Move, Row, move_at
from duelsheet.content.figures import minus
from duelsheet.content.game import Game
from duelsheet.content.gm.counters import counter_list
from duelsheet.content.phrases import joined
from duelsheet.odds.handling import Handling, speeds_of

# For maneuvers, then for hazards if they differ.
_Tables = tuple[ControlTable, ...]


@dataclass
class SharedTable:
    """The control table of all who need the same numbers, up to the fastest one's top speed."""

    tables: _Tables
    speeds: range
    numbers: set[int] = field(default_factory=set)
    # Blank if it is the only one.
    letter: str = ""

    @property
    def users(self) -> str:
        return f"for {counter_list(self.numbers)}" if self.letter else "for everyone"

    @property
    def captioned(self) -> list[tuple[str, ControlTable]]:
        cut = [replace(table, rows=table.rows[: len(self.speeds)]) for table in self.tables]
        captions = [self.users] if len(cut) == 1 else [f"maneuvers, {self.users}", "hazards"]
        return list(zip(captions, cut, strict=True))

    def serves(self, tables: _Tables, speeds: range) -> bool:
        def rows(own: _Tables) -> list[tuple[Row, ...]]:
            return [table.rows[: len(speeds)] for table in own]

        return rows(tables) == rows(self.tables)


class Ladder:
    """Of a game with at least one vehicle."""

    def __init__(self, game: Game) -> None:
        self.game = game
        seats = [
            (game.handling(unit, driver), speeds_of(unit, game.rules), unit.numbers)
            for unit, driver in game.roster.seats
        ]
        # The fastest go first, so that a slower one can use the foot of their table.
        self._seats = sorted(seats, key=lambda seat: -len(seat[1]))
        self.speeds = self._seats[0][1]
        self._tables_of = cache(self._work_out)

    @property
    def moves(self) -> list[Move]:
        """In the order of moving: fastest first, down to standing still."""
        return [move_at(self.game.rules, speed) for speed in (*self.speeds[::-1], 0)]

    def _work_out(self, handling: Handling) -> tuple[_Tables, tuple[str, ...]]:
        """The tables, bare of all that is the driver's own, and the crash column."""
        mechanic = self.game.mechanic
        own = mechanic.table(handling, self.speeds), mechanic.hazard_table(handling, self.speeds)
        tables = [table for table in own if table]
        return tuple(map(_bare, tables)), tuple(row.crash for row in tables[-1].rows)

    @cached_property
    def tables(self) -> list[SharedTable]:
        """The most used first."""
        shared: list[SharedTable] = []
        for handling, speeds, numbers in self._seats:
            if not (table := self._first_to_serve(shared, handling, speeds)):
                shared.append(table := SharedTable(self._tables_of(handling)[0], speeds))
            table.numbers.update(numbers)
        self._as_found = shared
        ordered = sorted(shared, key=lambda table: (-len(table.numbers), min(table.numbers)))
        for table, letter in zip(ordered if len(ordered) > 1 else (), _letters(), strict=False):
            table.letter = letter
        return ordered

    def _first_to_serve(
        self, shared: list[SharedTable], handling: Handling, speeds: range
    ) -> SharedTable | None:
        tables = self._tables_of(handling)[0]
        return next((table for table in shared if table.serves(tables, speeds)), None)

    def letter_of(self, handling: Handling, speeds: range) -> str:
        table = self.tables and self._first_to_serve(self._as_found, handling, speeds)
        assert table
        return table.letter

    @cached_property
    def crash_columns(self) -> dict[str, tuple[str, ...]]:
        """By heading, slowest speed first. Drivers of one skill whose gear differs get a letter."""
        if not self.game.rules.uses_crash_roll:
            return {}
        found = dict.fromkeys((h.skill or 0, self._tables_of(h)[1]) for h, *_ in self._seats)
        if len(alike := {column for _, column in found}) == 1:
            return {"all": alike.pop()}
        columns, seen = {}, Counter[int]()
        for skill, column in sorted(found, key=lambda pair: pair[0]):
            columns[minus(skill) + chr(ord("a") + seen[skill]) * bool(seen[skill])] = column
            seen[skill] += 1
        return columns

    def odd_crash_column(self, handling: Handling) -> str:
        """Its heading, unless that is plain from the driver's skill."""
        own, skill = self._tables_of(handling)[1], minus(handling.skill or 0)
        if len(self.crash_columns) < 2 or self.crash_columns[skill] == own:
            return "0" * (handling.skill is None and len(self.crash_columns) > 1)
        return next(
            heading
            for heading, column in self.crash_columns.items()
            if column == own and heading[:-1] == skill
        )

    @property
    def instruction(self) -> str:
        return self.game.mechanic.how_to_drive

    @property
    def how_to_crash(self) -> str:
        whose = " for the driver’s skill" * (len(self.crash_columns) > 1)
        return wording.how_to_crash(self.game.rules, f"the crash column{whose}")

    @property
    def notes(self) -> str:
        game, rules = self.game, self.game.rules
        tables = [table for shared in self.tables for _, table in shared.captioned]
        every_row = replace(tables[0], rows=tuple(row for table in tables for row in table.rows))
        risks = {cell.risk for row in every_row.rows for cell in row.cells}
        has_track = bool(game.mechanic.statuses)
        where = "the D key, HC and crash column" if has_track else "the tables"
        return joined(
            "risky" in risks and "Shaded: under 90%.",
            "danger" in risks and "Darker: a maneuver can wreck.",
            game.mechanic.reading_notes(every_row),
            has_track and wording.how_status_recovers(rules),
            wording.how_to_roll_reflexes(rules),
            game.surface and f"Counted in {where}: {game.surface}.",
            by=" ",
        )


def _bare(table: ControlTable) -> ControlTable:
    rows = (
        Row(row.speed, "", tuple(replace(cell, keep="", wreck="") for cell in row.cells))
        for row in table.rows
    )
    return replace(table, rows=tuple(rows))


def _letters() -> Iterator[str]:
    """D is for difficulty alone."""
    letters = ascii_uppercase.replace("D", "")
    return ("".join(name) for size in count(1) for name in product(letters, repeat=size))


def speed_bands(tables: list[ControlTable]) -> list[list[int]]:
    """The runs of speeds over which none of these tables changes, fastest first."""
    speeds = [row.speed for row in max((table.rows for table in tables), key=len)]

    def cells(index: int) -> list[object]:
        return [table.rows[index].cells for table in tables if index < len(table.rows)]

    return [[speeds[i] for i in run] for _, run in groupby(range(len(speeds)), key=cells)][::-1]
