"""One vehicle's driving, with one driver: its tables, and the words around them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

from duelsheet.content.control_tables import ControlTable, Move, move_at
from duelsheet.content.difficulties import BRAKING, DifficultyKey, difficulty_key
from duelsheet.content.events import after_a_lost_corner, after_a_lost_tire, tire_damage
from duelsheet.content.figures import alike_runs, amount, minus, signed
from duelsheet.content.game import Game
from duelsheet.content.phrases import Reminder, at_speeds, capital, joined, roll
from duelsheet.odds.handling import UNSTATED_TOP_SPEED, Change, Changes, Handling, speeds_of
from duelsheet.roster.fitted import Unit
from duelsheet.roster.models import Driver
from duelsheet.rules.values import SPEED_STEP

READ_DOWN = "new status: read down"
STOPPED = "no control roll"


class StatusTrack(NamedTuple):
    # Best first. Those above `start` take a bonus to reach.
    statuses: range
    start: int | None
    instruction: str


@dataclass(frozen=True)
class SpeedTables:
    """The tables for some of a vehicle's speeds."""

    speeds: range
    table: ControlTable
    # Where hazards take other numbers than maneuvers.
    hazards: ControlTable | None
    # With 0 mph before the slowest.
    moves: list[Move]
    legend: str


@dataclass(frozen=True)
class Driving:
    game: Game
    unit: Unit
    driver: Driver

    @cached_property
    def handling(self) -> Handling:
        return self.game.handling(self.unit, self.driver)

    @cached_property
    def speeds(self) -> range:
        return speeds_of(self.unit, self.game.rules)

    @cached_property
    def key(self) -> DifficultyKey:
        return difficulty_key(self.game, self.unit, self.handling)

    @property
    def instruction(self) -> str:
        return self.game.mechanic.how_to_drive

    def tables(self, speeds: range) -> tuple[ControlTable, ControlTable | None]:
        mechanic = self.game.mechanic
        return mechanic.table(self.handling, speeds), mechanic.hazard_table(self.handling, speeds)

    def drive(self, speeds: range) -> SpeedTables:
        mechanic = self.game.mechanic
        table, hazards = self.tables(speeds)
        has_wrecks = any(cell.wreck for row in table.rows for cell in row.cells)
        legend = joined(
            "Small: % to keep control.",
            has_wrecks and mechanic.wreck_legend,
            mechanic.reading_notes(table),
            by=" ",
        )
        rows = [0, *speeds] if speeds[0] == SPEED_STEP else [*speeds]
        moves = [move_at(self.game.rules, speed) for speed in rows]
        return SpeedTables(speeds, table, hazards, moves, legend)

    def _by_speed(self, figure: Callable[[Handling, int], int]) -> list[tuple[int, int]]:
        """Each speed at which the figure changes, and what it is from there."""
        at = partial(figure, self.handling)
        return [(run[0], at(run[0])) for run in alike_runs(self.speeds, at)]

    @cached_property
    def hc(self) -> tuple[str, str]:
        """At low speed, and like `65+: 4` if it changes."""
        (_, slow), *later = self._by_speed(self.game.calculator.hc)
        return minus(slow), "".join(f"{speed}+: {minus(hc)}" for speed, hc in later[:1])

    @property
    def awaits_reflex_roll(self) -> bool:
        return bool(self.game.rules.handling.reflex_bonus) and self.driver.reflex is None

    @cached_property
    def status(self) -> StatusTrack | None:
        """It runs up to the best status that speed and reflexes could give."""
        rules, calculator = self.game.rules, self.game.calculator
        if not (statuses := self.game.mechanic.statuses):
            return None
        handling, lowest = self.handling, statuses[-1]
        regained = self._by_speed(calculator.regained)
        later = "".join(f"; {points} from {speed}\u00a0mph" for speed, points in regained[1:])
        how = "HC+skill" if rules.handling.regains_skill else "HC"
        instruction = f"at turn’s end regain {how} (now {regained[0][1]}{later}), up to HC."
        if self.awaits_reflex_roll:
            best = Change(max(rules.handling.reflex_bonus.values()))
            handling = replace(handling, hc_changes=(*handling.hc_changes, best))
        highest = max(lowest, *(calculator.hc(handling, speed) for speed in self.speeds))
        start = max(lowest, calculator.hc(self.handling, self.speeds[0]))
        return StatusTrack(range(highest, lowest - 1, -1), start, instruction)

    def notes(self, columns: list[int]) -> list[list[Reminder]]:
        """In paragraphs. `columns` are the Ds that the key shows."""
        harms, lost = tire_damage(self.game.rules), self._lost_tires()
        paragraphs = (
            [*harms, *self._hard_braking(columns)],
            [*lost],
            [*self.counted(), *self._limits()],
        )
        return [own for lines in paragraphs if (own := [line for line in lines if line.text])]

    def _hard_braking(self, columns: list[int]) -> Iterator[Reminder]:
        """And whatever else the key has no column for."""
        harms = self.game.rules.maneuvers.braking_tire_damage
        if any(gear.item.spares_tires_in_braking for gear in self.unit.working_gear):
            harms = {}
        by_text = {amount(mph): roll(harm) for mph, harm in harms.items()}
        lead, where = BRAKING, " to each tire"
        for entry in (entry for entry in self.key.entries if entry.caption == BRAKING):
            harm = by_text.get(entry.text, "")
            if does := joined(
                entry.d not in columns and f"D{entry.d}", harm and harm + where, by=", "
            ):
                yield Reminder(capital(f"{lead} {entry.text}"), f"{does}.")
                lead, where = "by", "" if harm else where
        others = replace(self.key, entries=[e for e in self.key.entries if e.caption != BRAKING])
        yield Reminder("", others.beyond(columns))

    def _lost_tires(self) -> Iterator[Reminder]:
        game, unit = self.game, self.unit
        heading = "A corner’s last tire" if unit.has_paired_tires else "Tire gone"
        slowing = f"−{game.rules.damage.wrecked_slowing}\u00a0mph a turn"
        wheel = f"If shot or mined off: Table\u00a01, no more driving, and {slowing}"
        for hazard in (h for h in game.rules.hazards.others.values() if h.loses_corner):
            if unit.needs_every_wheel:
                after = f"{after_a_lost_tire(hazard, game, self.handling)}. {wheel}"
            else:
                after = after_a_lost_corner(hazard, game, self.handling)
            yield Reminder(heading, f"{after}.")

    def counted(self) -> Iterable[Reminder]:
        """Gear that depends on speed tells of itself under Gear."""
        handling = self.handling

        def told(changes: Changes, what: str) -> list[str]:
            return [f"{signed(c.by)}\u00a0{what} ({c.why})" for c in changes if not c.speed]

        hc = [f"{signed(c.by)} {c.why}" for c in handling.hc_changes if not c.speed]
        road = [c for c in handling.maneuver_d if c.why == self.game.surface]
        causes = "D" if road and road[0] in handling.hazard_d else "D on maneuvers"
        counted = joined(
            hc and f"HC {minus(handling.hc)} as built, {', '.join(hc)}",
            *told(tuple(road), causes),
            handling.crash_roll and f"{signed(handling.crash_roll)} on the crash roll",
        )
        yield Reminder("Counted", counted and f"{counted}.")
        for what, changes in self.game.mechanic.left_out_of_tables(handling).items():
            for change in (c for c in changes if c.speed):
                when = f"{signed(change.by)}\u00a0D {at_speeds(change.speed)} ({change.why})."
                yield Reminder(f"Add to each {what}", when)
        if surface := self.game.rules.surfaces.get(self.game.surface):
            yield Reminder("", surface.reminder)

    def _limits(self) -> Iterator[Reminder]:
        rules, vehicle = self.game.rules, self.unit.vehicle
        figures = (vehicle.acceleration, vehicle.top_speed)
        highest = rules.movement.highest_speed
        sentences = (
            any(figure and figure % SPEED_STEP for figure in figures)
            and rules.movement.between_rows,
            vehicle.top_speed is None
            and f"No top speed was given, so the table runs to {UNSTATED_TOP_SPEED}\u00a0mph.",
            (vehicle.top_speed or 0) > highest and f"The rules stop at {highest}\u00a0mph.",
            self.driver.reflex
            and not rules.handling.reflex_bonus
            and "These rules have no reflex bonus.",
        )
        yield Reminder("", capital(joined(*sentences, by=" ")))
