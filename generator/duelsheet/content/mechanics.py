"""Each way of keeping control supplies its own columns and words, so that no page asks which."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cached_property
from itertools import takewhile

from duelsheet.content import wording
from duelsheet.content.control_tables import (
    DIFFICULTIES,
    Cell,
    ControlTable,
    EasyRegion,
    Row,
    cell_of,
)
from duelsheet.content.phrases import joined
from duelsheet.figures import alike_runs, minus, signed, span
from duelsheet.odds.control import Calculator, Need, Odds
from duelsheet.odds.handling import Changes, Handling
from duelsheet.rules.control import CAUSES, Cause
from duelsheet.rules.driving import Event
from duelsheet.rules.values import HIGHEST_SKILL, SPEED_STEP

# No D in the rules comes near this.
_FURTHEST_D = 30


class Mechanic(ABC):
    # The handling statuses to keep track of, best first; empty if there is no track. Without one,
    # a table's columns are plain Ds, and have counted what the road and the gear add to them.
    statuses: tuple[int, ...] = ()
    # Over the columns of `at_speed`.
    speed_caption = "modifiers"
    # Of the blank for a change of HC, and of all that a strip leaves blank for driving.
    hc_caption = "HC lost"
    records: tuple[str, ...] = ("speed", hc_caption)
    # On the GM's page: what heads a table's columns if not D, how to find the column, and where
    # the surface is counted.
    columns_caption = ""
    how_to_find_the_column = "Read the D"
    surface_is_in = "the tables"

    def __init__(self, calculator: Calculator) -> None:
        self.calculator = calculator
        self.rules = calculator.rules

    @abstractmethod
    def table(self, handling: Handling, speeds: range) -> ControlTable:
        """For maneuvers, and for hazards too unless they have a `hazard_table`."""

    def hazard_table(self, handling: Handling, speeds: range) -> ControlTable | None:
        return None

    @property
    @abstractmethod
    def how_to_drive(self) -> str: ...

    @property
    @abstractmethod
    def how_to_drive_at_length(self) -> str:
        """For a beginner."""

    @property
    def how_status_recovers(self) -> str:
        return ""

    def left_out_of_tables(self, handling: Handling) -> dict[Cause, Changes]:
        """The changes to a D that the table's columns have not counted."""
        return {}

    def road_to_add(self, surface: str) -> str:
        """What is left to count of the standing surface."""
        return ""

    def hc_in_words(self, handling: Handling, speed: int) -> str:
        return f"HC\u00a0{minus(self.calculator.hc(handling, speed))}"

    def note_on(self, event: Event) -> str:
        return ""

    @property
    @abstractmethod
    def how_to_find_the_number(self) -> str:
        """For any vehicle, from `at_speed`."""

    @abstractmethod
    def at_speed(self, speed: int) -> dict[str, Cell]:
        """The rules' own entries, by heading."""

    @abstractmethod
    def needs(self) -> dict[Need, str]:
        """Every roll that can be needed, easiest first, with its number as printed."""

    @property
    def wreck_legend(self) -> str:
        return "Boxed: % wrecked by a maneuver."

    @abstractmethod
    def reading_notes(self, table: ControlTable) -> str:
        """What a table's own entries leave to be explained."""

    def lost_corner(self, event: Event, handling: Handling | None = None) -> str:
        """What losing a corner's last tire does at once."""
        return f"a D{event.d} hazard"

    def _crash_text(self, modifier: int) -> str:
        return signed(modifier) if self.rules.uses_crash_roll else ""


class Formula(Mechanic):
    """A target is added up from D, HC, skill and speed."""

    @property
    def how_to_drive(self) -> str:
        return wording.how_to_roll(self.rules, "the bold number")

    @property
    def how_to_drive_at_length(self) -> str:
        return f"Find the D and your speed. {self.how_to_drive}"

    @property
    def skill_bonuses(self) -> dict[str, int]:
        """By levels of skill, such as `1–2` and `6+`."""
        bonus = self.calculator.skill_bonus
        *runs, last = alike_runs(range(HIGHEST_SKILL + 1), bonus)
        return {span(run): bonus(run[0]) for run in runs} | {f"{last[0]}+": bonus(last[0])}

    @property
    def how_to_find_the_number(self) -> str:
        unskilled = self.calculator.skill_bonus(None)
        told = (f"{signed(bonus)} at {levels}" for levels, bonus in self.skill_bonuses.items())
        return (
            f"{wording.formula(self.rules)} "
            f"Skill bonus: {signed(unskilled)} unskilled, {', '.join(told)}."
        )

    def at_speed(self, speed: int) -> dict[str, Cell]:
        return {"speed": Cell(signed(self.rules.control.speed_modifiers[speed]), "", "", "")}

    def needs(self) -> dict[Need, str]:
        """Past either end, every roll has the same result."""
        control, crash = self.rules.control, self.rules.crash
        worst = max(band.low or 0 for cause in CAUSES for band in crash.bands(cause).values())
        last = control.dice.totals[-1] + min(max(worst, 1), _FURTHEST_D)
        low, high = control.lowest_target, control.highest_target
        last = last if high is None else min(last, high)
        first = min(last, self.easy_target if low is None else max(self.easy_target, low))
        labels = {Need(target): minus(target) for target in range(first, last + 1)}
        if first != low:
            labels[Need(first)] = f"≤{labels[Need(first)]}"
        if last != high and worst <= _FURTHEST_D:
            labels[Need(last)] += "+"
        return labels

    @cached_property
    def easy_target(self) -> int:
        """The highest target that every roll meets just as it would any lower one."""
        totals, miss = self.rules.control.dice.totals, self.calculator.miss
        lowest = Need(totals[0] - _FURTHEST_D)
        alike = takewhile(
            lambda target: all(miss(Need(target), t) == miss(lowest, t) for t in totals),
            range(totals[0] - 1, totals[-1] + 1),
        )
        return max(alike, default=totals[0] - 1)

    @cached_property
    def easy(self) -> EasyRegion:
        control, crash = self.rules.control, self.rules.crash
        odds = self.calculator.resolve(Need(self.easy_target), 0, "maneuver")
        cell = replace(cell_of(odds, self.rules, is_easy=True), wreck="")
        if not control.always_fails:
            return EasyRegion("Cannot fail", "no need to roll", cell)
        title = f"Only a{wording.natural(control.always_fails, control.dice)[1:]} fails"
        miss = self.rules.is_one_roll and f"then missed by {crash.least_miss}"
        return EasyRegion(title, joined(cell.keep, miss, by="; "), cell)

    def is_easy(self, odds: Odds) -> bool:
        return (
            odds.need.target is not None and odds.need.target <= self.easy_target and not odds.wreck
        )

    def cell(self, odds: Odds) -> Cell:
        return cell_of(odds, self.rules, self.is_easy(odds))

    def table(self, handling: Handling, speeds: range) -> ControlTable:
        # After one roll, only a hazard goes on to the crash roll.
        has_crash = not (self.rules.is_one_roll and self._hazards_differ(handling, speeds))
        return self._table(handling, speeds, tuple(DIFFICULTIES), "maneuver", has_crash)

    def hazard_table(self, handling: Handling, speeds: range) -> ControlTable | None:
        if not self._hazards_differ(handling, speeds):
            return None
        return self._table(handling, speeds, tuple(DIFFICULTIES[:-1]), "hazard", True)

    def wide_table(self, handling: Handling, speeds: range, columns: int) -> ControlTable:
        """From D1 on, with its columns left for a player to head."""
        table = self._table(handling, speeds, tuple(range(1, columns + 1)), "maneuver", False)
        cause: Cause = "hazard" if self.rules.is_one_roll else "maneuver"
        rows = (
            Row(
                row.speed,
                self._crash_text(self.calculator.crash_modifier(handling, row.speed, cause)),
                # A crash roll depends on the D, which is not known.
                tuple(
                    replace(cell, reach="", wreck=cell.wreck if self.rules.is_one_roll else "")
                    for cell in row.cells
                ),
            )
            for row in table.rows
        )
        return ControlTable(("",) * columns, tuple(rows), self.easy)

    def _hazards_differ(self, handling: Handling, speeds: range) -> bool:
        added = self.calculator.added_d
        return any(added(handling, v, "maneuver") != added(handling, v, "hazard") for v in speeds)

    def _table(
        self,
        handling: Handling,
        speeds: range,
        difficulties: tuple[int, ...],
        cause: Cause,
        has_crash: bool,
    ) -> ControlTable:
        calculator = self.calculator

        def row(speed: int) -> Row:
            def odds(d: int) -> Odds:
                return calculator.odds(handling, speed, d, cause)

            cells = [self.cell(odds(d)) for d in difficulties]
            if cells[-1].risk == "easy":
                further = range(difficulties[-1], _FURTHEST_D)
                *_, reach = takewhile(lambda d: self.is_easy(odds(d)), further)
                # Either way, there is something to count on from.
                last, goes_on = cells[-1], reach > difficulties[-1]
                cells[-1] = (
                    replace(last, reach=f"to\u00a0D{reach}") if goes_on else replace(last, risk="")
                )
            if cause == "hazard":  # The legend gives the boxed figure to maneuvers.
                cells = [replace(cell, wreck="") for cell in cells]
            crash = self._crash_text(calculator.crash_modifier(handling, speed, cause))
            return Row(speed, crash if has_crash else "", tuple(cells))

        return ControlTable(
            tuple(f"D{d}" for d in difficulties), tuple(map(row, speeds)), self.easy
        )

    def reading_notes(self, table: ControlTable) -> str:
        highest = self.rules.control.highest_target
        return joined(
            "Extra D or lost HC: one right each; past the end, add 1"
            + (f" (up to {highest})" if highest is not None else "")
            + ".",
            any(row.cells[-1].reach for row in table.rows) and "A D in a cell: grey goes on to it.",
            by=" ",
        )


class Track(Mechanic):
    """Each D lowers a handling status, and the target is looked up by status and speed."""

    speed_caption = "handling status, once lowered"
    hc_caption = "HC now"
    records = ("speed", hc_caption, "status")
    columns_caption = "by handling status"
    how_to_find_the_column = "Lower status by the D, and read it"
    surface_is_in = "the key, the strips and the table"

    def __init__(self, calculator: Calculator) -> None:
        super().__init__(calculator)
        self.statuses = self.rules.control.statuses

    @property
    def how_to_drive(self) -> str:
        return f"D lowers status. {wording.how_to_roll(self.rules, 'this')}"

    @property
    def how_to_drive_at_length(self) -> str:
        control = self.rules.control
        success = "more than that" if control.tie_fails else "that or more"
        steps = "Find the D (below), move your status right by it, read down"
        return f"{steps}, roll {success} on {control.dice}."

    @property
    def how_status_recovers(self) -> str:
        handling = self.rules.handling
        skill = " + driver skill" if handling.regains_skill else ""
        least = f" (at least {handling.least_regained})" if handling.least_regained else ""
        return f"Each turn regain HC{skill}{least}, up to HC."

    def left_out_of_tables(self, handling: Handling) -> dict[Cause, Changes]:
        return {"maneuver": handling.maneuver_d, "hazard": handling.hazard_d}

    def road_to_add(self, surface: str) -> str:
        """Only the key's Ds have counted it."""
        road = self.rules.surfaces.get(surface)
        if not (road and road.d):
            return ""
        whose = "any" if road.hazards_too else "a maneuver’s"
        return f"For {surface}, add {road.d} to {whose} D that is not from the key."

    def hc_in_words(self, handling: Handling, speed: int) -> str:
        regained = self.calculator.regained(handling, speed)
        return f"{super().hc_in_words(handling, speed)}, regains\u00a0{regained}"

    def note_on(self, event: Event) -> str:
        return event.track_note

    @property
    def wreck_legend(self) -> str:
        """A crash roll depends on D, which a table by status does not show."""
        if self.rules.is_one_roll:
            return super().wreck_legend
        return "Boxed: % wrecked by one maneuver from full status."

    @property
    def how_to_find_the_number(self) -> str:
        cells = {cell for v in self.rules.speeds() for cell in self.at_speed(v).values()}
        return joined(
            f"Status starts at HC, and each D lowers it, to {minus(self.statuses[-1])} at worst.",
            "Read the number at your speed and new status. Safe needs no roll.",
            self._entries(cells),
            by=" ",
        )

    def at_speed(self, speed: int) -> dict[str, Cell]:
        calculator = self.calculator
        needs = {minus(status): calculator.need_at(speed, status) for status in self.statuses}
        return {
            status: replace(
                cell_of(calculator.resolve(need, 0, "maneuver"), self.rules, need.safe), wreck=""
            )
            for status, need in needs.items()
        }

    def needs(self) -> dict[Need, str]:
        table = self.rules.control.table
        needs = {self.calculator.need_for(one) for row in table.values() for one in row.values()}
        rolled = (need for need in needs if need.target is not None)
        in_order = sorted(rolled, key=lambda need: (need.target, -need.roll_modifier))
        return {need: minus(need.target) for need in in_order}

    def columns(self, speeds: range) -> list[int]:
        """Statuses from the last one that is safe at all these speeds."""
        table = self.rules.control.table
        safe = list(takewhile(lambda s: all(table[v][s] == "safe" for v in speeds), self.statuses))
        return [*safe[-1:], *self.statuses[len(safe) :]]

    def table(self, handling: Handling, speeds: range, drop: int | None = None) -> ControlTable:
        """The wreck chance is for a D of `drop`. Left out, that is the whole fall from full status,
        which is the worst way to get there.
        """
        calculator, statuses = self.calculator, self.columns(speeds)

        def row(speed: int) -> Row:
            # The D that lowered the status has the road's and the gear's in it already.
            crash = calculator.crash_modifier(handling, speed, "maneuver")
            crash -= calculator.added_d(handling, speed, "maneuver")
            full = calculator.hc(handling, speed)
            cells = []
            for status in statuses:
                need = calculator.need_at(speed, status)
                odds = calculator.resolve(need, crash + (drop or max(1, full - status)), "maneuver")
                cells.append(cell_of(odds, self.rules, need.safe))
            return Row(speed, self._crash_text(crash), tuple(cells))

        headings = (f"≥{minus(statuses[0])}", *map(minus, statuses[1:]))
        easy = EasyRegion("Safe", "no roll", Cell("safe", "", "", "easy"))
        return ControlTable(headings, tuple(map(row, speeds)), easy)

    def reading_notes(self, table: ControlTable) -> str:
        return self._entries({cell for row in table.rows for cell in row.cells})

    def _entries(self, cells: set[Cell]) -> str:
        unmodified = ", unless it always fails" if self.rules.control.always_fails else ""
        return joined(
            any(cell.need == "XX" for cell in cells) and "XX: control lost.",
            any(cell.at for cell in cells) and f"“At −1” comes off your roll{unmodified}.",
            by=" ",
        )

    def lost_corner(self, event: Event, handling: Handling | None = None) -> str:
        """A vehicle's own D counts the road, as those in its key do."""
        d = (
            self.calculator.difficulty(handling, SPEED_STEP, event.d, "hazard")
            if handling
            else event.d
        )
        if handling and handling.rides_out_lost_wheel:
            return f"a D{d} hazard"
        crash = f" (D{d} if it crashes)" if self.rules.uses_crash_roll else ""
        return f"fall to status {minus(self.statuses[-1])} and roll{crash}"


def mechanic_of(calculator: Calculator) -> Mechanic:
    return (Track if calculator.rules.has_track else Formula)(calculator)
