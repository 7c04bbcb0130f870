"""The cards of the control roll and the crash."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from duelsheet.content import wording
from duelsheet.content.cards.card import CardTitle, CrossTable
from duelsheet.content.control_tables import Cell, cell_of
from duelsheet.content.crashes import CrashRow, CrashTables, crash_tables, short_name
from duelsheet.content.game import Game
from duelsheet.content.phrases import joined
from duelsheet.figures import alike_runs, percent, signed, span
from duelsheet.odds.control import Need
from duelsheet.odds.handling import Handling
from duelsheet.rules.control import CAUSES, Cause

# What is usually added to a crash roll.
_CRASH_MODIFIERS = range(-3, 11)


class Outcome(NamedTuple):
    """The short names of the results."""

    maneuver: str
    hazard: str
    is_wreck: bool


@dataclass(frozen=True)
class ResultRow:
    need: str
    keep: str
    # For each total of the dice; None where control is kept.
    outcomes: tuple[Outcome | None, ...]


@dataclass(frozen=True)
class SpeedChart:
    caption: str
    headings: list[str]
    # By band of speeds.
    rows: dict[str, tuple[Cell, ...]]


@dataclass(frozen=True)
class ControlCard:
    title: CardTitle
    steps: list[str]
    speeds: SpeedChart
    totals: list[int]
    # Empty where a crash roll, not the miss, picks the result.
    results: list[ResultRow]
    # Of keeping control, where there is no grid of results to give them.
    chances: CrossTable


@dataclass(frozen=True)
class CrashCard:
    title: CardTitle
    tables: CrashTables
    # Whether the control card uses the results' short names.
    has_short_names: bool
    # Empty where there is no crash roll.
    wreck_chances: CrossTable
    notes: str

    def name_of(self, row: CrashRow) -> str:
        """With its name on the grid, unless that is how its own begins."""
        is_plain = not self.has_short_names or row.name.startswith(row.short.rstrip(".+"))
        return row.name if is_plain else f"{row.name} (“{row.short}”)"


def control_card(game: Game) -> ControlCard:
    rules = game.rules
    results = result_rows(game) if rules.is_one_roll else []
    then = any(result.then_crash for result in rules.results.values())
    reading = (
        "Find the number, and go across to your roll. Bold is for a maneuver, plain for a hazard"
        + ("; + is “then Table\u00a01”" if then else "")
        + ". In darker cells a maneuver wrecks."
    )
    road = game.surface and f"First count what {game.surface} does to D and HC."
    return ControlCard(
        CardTitle(
            "Control",
            "For any vehicle. Each record sheet has its own numbers worked out.",
            f"{rules.name} rules",
        ),
        steps=[
            joined(game.mechanic.how_to_find_the_number, road, by=" "),
            wording.how_to_roll(rules),
            *[reading] * bool(results),
        ],
        speeds=speed_chart(game),
        totals=list(rules.control.dice.totals),
        results=results,
        chances={} if results else _chances(game),
    )


def _chances(game: Game) -> CrossTable:
    rows = [_bare_row(game, need, label) for need, label in game.mechanic.needs().items()]
    return {"number": [row.need for row in rows], "keeps control": [row.keep for row in rows]}


def _bare_row(game: Game, need: Need, label: str) -> ResultRow:
    cell = cell_of(game.calculator.resolve(need, 0, "maneuver"), game.rules)
    return ResultRow(joined(label, cell.at, by="\u00a0"), cell.keep, ())


def speed_chart(game: Game) -> SpeedChart:
    rules, mechanic = game.rules, game.mechanic
    surface = rules.surfaces.get(game.surface)
    # As on a record sheet, the column is all that is added but for D and skill.
    anyone = Handling(0, crash_roll=surface.crash_roll if surface else 0)

    def columns(speed: int) -> dict[str, Cell]:
        crash = Cell(signed(game.calculator.crash_modifier(anyone, speed, "hazard")), "", "", "")
        return mechanic.at_speed(speed) | ({"crash": crash} if rules.uses_crash_roll else {})

    def cells(speed: int) -> tuple[Cell, ...]:
        return tuple(columns(speed).values())

    speeds = rules.speeds()
    rows = {span(run): cells(run[0]) for run in alike_runs(speeds, cells)}
    return SpeedChart(mechanic.speed_caption, list(columns(speeds[0])), rows)


def result_rows(game: Game) -> list[ResultRow]:
    """Every number that can be needed."""
    rules, calculator = game.rules, game.calculator

    def outcome(need: Need, total: int) -> Outcome | None:
        if (miss := calculator.miss(need, total)) is None:
            return None
        maneuver, hazard = (rules.crash.result(cause, miss) for cause in CAUSES)
        return Outcome(
            short_name(rules, maneuver), short_name(rules, hazard), rules.results[maneuver].wreck
        )

    def row(need: Need, label: str) -> ResultRow:
        outcomes = tuple(outcome(need, total) for total in rules.control.dice.totals)
        return replace(_bare_row(game, need, label), outcomes=outcomes)

    return [row(need, label) for need, label in game.mechanic.needs().items()]


def crash_card(game: Game) -> CrashCard:
    rules = game.rules
    has_skill = rules.uses_crash_roll and rules.crash_roll.skill_counts
    tables = crash_tables(
        rules, wording.how_to_crash(rules, "crash column − skill" if has_skill else "crash column")
    )
    surface = rules.surfaces.get(game.surface)
    road = surface.crash_roll if surface and rules.uses_crash_roll else 0
    return CrashCard(
        CardTitle("Crash", tables.instruction, tables.page),
        tables,
        has_short_names=rules.is_one_roll,
        wreck_chances=wreck_chances(game) if rules.uses_crash_roll else {},
        notes=joined(
            road and f"The crash column has counted {signed(road)} for {game.surface}.",
            has_skill and "A record sheet’s crash column has counted skill.",
            "“Shots” adds to the number to hit, or bars aiming, for the rest of the turn.",
            rules.trailer_note,
            by=" ",
        ),
    )


def wreck_chances(game: Game) -> CrossTable:
    rules, calculator = game.rules, game.calculator

    def wreck(modifier: int, cause: Cause) -> Fraction:
        if not rules.is_one_roll:
            return calculator.resolve(Need(None), modifier, cause).wreck
        results = calculator.crash_chances(modifier, cause).items()
        return sum((chance for key, chance in results if rules.results[key].wreck), Fraction())

    captions = {"maneuver": "a wreck on Table 1", "hazard": "on Table 2, then 1"}
    return {"added to a crash roll": [signed(by) for by in _CRASH_MODIFIERS]} | {
        captions[cause]: [f"{percent(wreck(by, cause))}%" for by in _CRASH_MODIFIERS]
        for cause in CAUSES[: 1 if rules.is_one_roll else 2]
    }
