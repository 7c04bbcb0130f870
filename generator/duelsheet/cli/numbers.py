"""duelsheet odds and duelsheet table: the printed numbers, without the paper."""

import csv
import json
import sys
from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from typing import Annotated, Literal

from duelsheet.odds.control import Calculator, Odds
from duelsheet.odds.handling import Build, handling_for, handling_of, speeds_of
from duelsheet.reading.fields import Modifier, Name, whole
from duelsheet.reading.forms import Form, FormT, validate
from duelsheet.reading.names import suggestion
from duelsheet.reading.problems import Place, Report, quoted
from duelsheet.reading.tree import Table, located
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.fitting import body_of
from duelsheet.roster.loading import Roster
from duelsheet.roster.models import HC, Driver, Skill
from duelsheet.roster.vocabulary import vocabulary_of
from duelsheet.rules.control import CAUSES, Cause
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import Difficulty, Words

_TABLE_DIFFICULTIES = range(1, 13)

Event = Cause | Literal["lost tire"]


def options_as(form: type[FormT], options: Mapping[str, object], report: Report) -> FormT:
    """Options are read as a file's values are, and a problem names its option."""
    given = {
        key: located(value, Place(option=key))
        for key, value in options.items()
        if value is not None
    }
    asked = validate(form, Table(given, Place("duelsheet")), report)
    report.raise_errors()
    assert asked
    return asked


class Question(Form):
    verbatim = ("skill",)

    hc: HC
    skill: Skill = 0
    speed: Annotated[int, whole(-1000, 1000, "mph")]
    difficulty: Difficulty | None = None
    status: Modifier | None = None
    body: Name = ""
    gear: Words = ()


def odds(
    options: Mapping[str, object], event: Event, roster: Roster, as_json: bool, report: Report
) -> None:
    rules, asked = roster.rules, options_as(Question, options, report)
    lost_tire = next((h for h in rules.hazards.others.values() if h.loses_corner), None)
    difficulty = lost_tire.d if event == "lost tire" and lost_tire else asked.difficulty
    if difficulty is None:
        report.error(Place(option="difficulty"), "is missing; give one, such as 3")
    if asked.speed not in (speeds := rules.speeds()):
        fix = f"use {speeds[0]} to {speeds[-1]}, in steps of {speeds.step}"
        report.error(Place(option="speed"), f"the rules have no row for {asked.speed} mph; {fix}")
    if asked.status is not None and not rules.has_track:
        fix = "leave it out, or add --rules classic"
        report.error(Place(option="status"), f"{rules.name} has no handling track; {fix}")
    elif asked.status is not None and asked.status < (lowest := rules.control.statuses[-1]):
        report.error(Place(option="status"), f"status never falls below {lowest}; use that")
    driver = Driver.model_construct(skill=asked.skill)
    handling = handling_for(_build(asked, rules, report), driver, rules, roster.surface)
    report.raise_errors()
    assert difficulty is not None
    calculator = Calculator(rules)
    if event == "lost tire":
        answer = calculator.lost_corner(handling, asked.speed, difficulty, asked.status)
    else:
        answer = calculator.odds(handling, asked.speed, difficulty, event, asked.status)
    print(_as_json(answer) if as_json else _in_words(answer, rules))


def _build(asked: Question, rules: Ruleset, report: Report) -> Build:
    words = vocabulary_of(rules)
    catalog = Catalog(words)
    if asked.body and not words.bodies.split(asked.body)[0]:
        fix = suggestion(asked.body, rules.bodies)
        report.error(Place(option="body"), f"unknown body {quoted(asked.body)}; {fix}")
    for text in (text for text in asked.gear if not catalog.items(text)):
        fix = suggestion(text, rules.equipment, "see `duelsheet rules equipment`")
        report.error(Place(option="gear"), f"the rules give {quoted(text)} no effect; {fix}")
    body = body_of(asked.body, words)
    items = {key: rules.equipment[key] for text in asked.gear for key in catalog.items(text)}
    return Build(
        asked.hc, body, {k: i for k, i in items.items() if body.body_class not in i.not_for}
    )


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


def table(roster: Roster) -> None:
    rules, calculator = roster.rules, Calculator(roster.rules)
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(
        ("vehicle", "driver", "speed", "difficulty", "cause", "target", "keep", "wreck")
    )
    for unit, driver in roster.seats:
        names = _as_text(unit.vehicle.name), _as_text(driver.name)
        handling = handling_of(unit, driver, rules, roster.surface)
        for speed, difficulty, cause in product(
            speeds_of(unit, rules), _TABLE_DIFFICULTIES, CAUSES
        ):
            answer = calculator.odds(handling, speed, difficulty, cause)
            chances = (f"{float(chance):.6f}" for chance in (answer.keep, answer.wreck))
            writer.writerow((*names, speed, difficulty, cause, answer.need.target, *chances))
