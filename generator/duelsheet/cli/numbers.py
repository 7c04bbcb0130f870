"""duelsheet odds and duelsheet table: the printed numbers, without the paper."""

import csv
import json
import sys
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from pathlib import Path

from duelsheet.cli.inputs import open_inputs
from duelsheet.odds.control import Calculator, Handling, Odds
from duelsheet.odds.handling import handling_of, speeds_of, surface_difficulty
from duelsheet.reading.forms import validate
from duelsheet.reading.problems import Place, Report
from duelsheet.reading.tree import located
from duelsheet.roster.models import Driver
from duelsheet.rules.control import CAUSES, Cause
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.tables import Event

_TABLE_DIFFICULTIES = range(1, 13)


@dataclass(frozen=True)
class Question:
    hc: int
    skill: str
    speed: int
    difficulty: str
    cause: Cause
    status: int | None


def odds(
    question: Question, rules_name: str | None, surface: str | None, as_json: bool, report: Report
) -> None:
    roster = open_inputs([], rules_name, report).roster(surface, report)
    rules = roster.rules
    driver = validate(Driver, located({"skill": question.skill}, Place("--skill")), report)
    if question.speed not in (speeds := rules.speeds()):
        fix = f"use {speeds[0]} to {speeds[-1]}, in steps of {speeds.step}"
        report.error(Place("--speed"), f"the rules have no row for {question.speed} mph; {fix}")
    if question.status is not None and not rules.has_track:
        report.error(
            Place("--status"),
            f"{rules.name} has no handling track; leave it out, or add --rules classic",
        )
    elif question.status is not None and question.status < (lowest := rules.control.statuses[-1]):
        report.error(Place("--status"), f"status never falls below {lowest}; use that")
    event = validate(Event, located({"d": question.difficulty}, Place("--difficulty")), report)
    report.raise_errors()
    assert driver and event
    handling = Handling(question.hc, driver.skill, surface=surface_difficulty(roster))
    answer = Calculator(rules).odds(
        handling, question.speed, event.d, question.cause, question.status
    )
    print(_as_json(answer) if as_json else _in_words(answer, rules))


def _as_json(answer: Odds) -> str:
    data = {
        "target": answer.need.target,
        "roll_modifier": answer.need.roll_modifier,
        "keep": answer.keep,
        "wreck": answer.wreck,
        "outcomes": answer.outcomes,
        "follow_ups": answer.follow_ups,
    }
    return json.dumps(data, indent=2, default=float)


def _in_words(answer: Odds, rules: Ruleset) -> str:
    need, control = answer.need, rules.control
    if need.target is None:
        roll = "Safe: no roll." if need.safe else "Control is lost, with no roll."
    else:
        success = f"more than {need.target}" if control.tie_fails else f"{need.target} or more"
        roll = f"Need {success} on {control.dice}" + (
            f", at {need.roll_modifier}." if need.roll_modifier else "."
        )

    def line(label: str, chance: Fraction) -> str:
        return f"{label:34}{float(chance):8.2%}  {chance}"

    def results(chances: dict[str, Fraction], prefix: str) -> list[str]:
        named = ((rules.results[key], chance) for key, chance in chances.items())
        return [
            line(prefix + result.name + ", then Table 1" * result.then_crash, chance)
            for result, chance in named
        ]

    return "\n".join(
        (
            f"{rules.title}. {roll} {rules.caveat}".strip(),
            line("Keep control", answer.keep),
            *results(answer.outcomes, "  "),
            *results(answer.follow_ups, "    and then "),
            line("Wreck", answer.wreck),
        )
    )


def _as_text(name: str) -> str:
    """A spreadsheet would run `=1+1` as a formula."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@")) else name


def table(rosters: list[Path], rules_name: str | None, surface: str | None, report: Report) -> None:
    roster = open_inputs(rosters, rules_name, report).roster(surface, report)
    calculator = Calculator(roster.rules)
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(
        ("vehicle", "driver", "speed", "difficulty", "cause", "target", "keep", "wreck")
    )
    for entry in roster.entries:
        for driver in entry.drivers:
            names = _as_text(entry.vehicle.name), _as_text(driver.name)
            handling = handling_of(entry.vehicle, driver, roster)
            for speed, difficulty, cause in product(
                speeds_of(entry.vehicle, roster.rules), _TABLE_DIFFICULTIES, CAUSES
            ):
                answer = calculator.odds(handling, speed, difficulty, cause)
                chances = (f"{float(chance):.6f}" for chance in (answer.keep, answer.wreck))
                writer.writerow((*names, speed, difficulty, cause, answer.need.target, *chances))
