"""A garage's pages. A vehicle with an error is left out of them, and the rest go on."""

import json
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from duelsheet import api
from duelsheet.building.audit import Audit
from duelsheet.content.records import as_json
from duelsheet.garage.entries import is_keys, keys_beside, typed_entry
from duelsheet.garage.model import Garage, Player, Vehicle, rule_texts, rules_of
from duelsheet.garage.settling import words_of
from duelsheet.garage.yaml_text import as_typed, table_of
from duelsheet.inputs import CAR_WARS, CARD_GAME, read_inputs
from duelsheet.layout.livery import is_dark
from duelsheet.reading import limits
from duelsheet.reading.forms import validate
from duelsheet.reading.heading import Heading
from duelsheet.reading.problems import Place, Problem, Report
from duelsheet.reading.roster_files import RosterFile
from duelsheet.reading.tree import Items, Table, located
from duelsheet.results import Plan, Result, Rules
from duelsheet.roster.export import plain
from duelsheet.roster.fitted import Unit
from duelsheet.roster.loading import Roster

_FOR_CARDS = ("paper",)


@dataclass
class Reading:
    """What was made of one vehicle. Its problems' lines are those of its own text."""

    problems: list[Problem] = field(default_factory=list)
    is_yaml: bool = False
    # Its place in the plan's lists, or None if it is left out.
    index: int | None = None
    numbers: range = range(0)
    # The names of its documents.
    sheets: list[str] = field(default_factory=list)
    unit: Unit | None = field(default=None, repr=False)
    card: dict[str, Any] = field(default_factory=dict, repr=False)
    audited: Audit | None = field(default=None, repr=False)

    @property
    def audit(self) -> dict[str, Any] | None:
        """As among a plan's `audits`."""
        return as_json(self.audited) if self.audited else None

    @property
    def is_pedestrian(self) -> bool:
        return bool(self.unit and self.unit.is_pedestrian)

    @property
    def colors(self) -> tuple[str, str] | None:
        """Its own, and that of a number on it."""
        color = self.unit.color if self.unit else ""
        return (color, "#fff" if is_dark(color) else "#111") if color else None

    def understood(self, *keys: str) -> dict[str, Any]:
        """Under a roster's keys: these, or all."""
        if not keys:
            return dict(plain(self.unit.vehicle)) if self.unit else self.card
        given = vars(self.unit.vehicle) if self.unit else self.card
        return {key: plain(given[key]) for key in keys if given.get(key) not in (None, "")}


class Planned:
    """Of a garage that is `settled`. Only the vehicles that are new to it are read."""

    def __init__(self, garage: Garage) -> None:
        self.garage = garage
        self.fetch = rule_texts(garage).get
        is_cards = words_of(garage) is None
        self.game = CARD_GAME if is_cards else CAR_WARS
        # Those that apply. Any other has a note.
        self.options = {
            key: value
            for key, value in (
                {"title": garage["title"]} | dict(sorted(garage["options"].items()))
            ).items()
            if value and key != "rules" and (not is_cards or key in ("title", *_FOR_CARDS))
        }
        # Those that are about no one vehicle.
        self.problems: list[Problem] = []
        self.readings: dict[str, Reading] = {}
        self.files: dict[str, RosterFile] = {}
        spare = json.dumps(garage["spare_drivers"])
        for vehicle in garage["vehicles"]:
            file, problems = _opened(json.dumps(vehicle), None if is_cards else spare)
            self.readings[vehicle["id"]] = Reading([*problems], is_keys(vehicle["text"]))
            self.files |= {vehicle["id"]: file} if file else {}
        self.plan = self._plan()
        while self._set_aside(self.plan.report.errors):
            self.plan = self._plan()
        self._deal_out()

    def _opened(self) -> list[RosterFile]:
        return [_heading(json.dumps(self.options))[0], *self.files.values()]

    def _plan(self) -> Plan:
        plan = api.plan({}, rules=rules_of(self.garage), fetch=self.fetch, opened=self._opened())
        plan.report.errors += _heading(json.dumps(self.options))[1]
        return plan

    def _set_aside(self, errors: list[Problem]) -> bool:
        """The vehicles and options that these are about. False if there are none."""
        failing = {error.file for error in errors} & self.files.keys()
        for problem in self.plan.problems:
            if problem.file in failing:
                self.readings[problem.file].problems.append(problem)
        for label in failing:
            del self.files[label]
        wrong = [error for error in errors if not error.file and error.option in self.options]
        for error in dict.fromkeys(wrong):
            self.options.pop(error.option, None)
            self.problems.append(replace(error, severity="note"))
        return bool(failing or wrong)

    def _deal_out(self) -> None:
        plan, sheets = self.plan, defaultdict(list)
        # With no vehicle left, all that the plan can say is that it has none.
        for problem in (p for p in plan.problems if self.files or p.file or p.option == "rules"):
            reading = self.readings.get(problem.file)
            (reading.problems if reading else self.problems).append(problem)
        for listed in plan.contents:
            sheets[listed.number].append(listed.name)
        units = plan.understood.listed if isinstance(plan.understood, Roster) else None
        for index, (place, numbers) in enumerate(zip(plan.places, plan.numbers, strict=True)):
            reading = self.readings[place.file]
            reading.index, reading.numbers = index, numbers
            reading.sheets = [name for number in numbers for name in sheets[number]]
            if units:
                reading.unit, reading.audited = units[index], plan.audited[index]
            else:
                reading.card = plan.roster["vehicles"][index]

    @property
    def settings(self) -> dict[str, str]:
        """The options that this game has, as they are in force."""
        return {
            key: self.options[key] if isinstance(value, dict) else as_typed(value)
            for key, value in self.plan.settings.items()
        }

    def blank_sheets(self) -> Result:
        plan = self.plan
        page: Any = {"paper": plan.paper, "surface": plan.surface, "layout": plan.layout}
        return api.build({}, rules=rules_of(self.garage), fetch=self.fetch, blank=True, **page)

    def comparison(self, other: str) -> Result:
        """What changing from the `other` rules to those in force does to the odds."""
        own = self.plan.rules.name if self.plan.rules else ""
        return api.compare({}, other, own, fetch=self.fetch, opened=self._opened())


@lru_cache(maxsize=2 * limits.VEHICLES)
def _opened(stored: str, spare: str | None) -> tuple[RosterFile | None, list[Problem]]:
    """A roster of this one vehicle. In the card game there are no `spare` drivers, or any."""
    vehicle: Vehicle = json.loads(stored)
    label, report = vehicle["id"], Report()
    top = Place(label, 1)
    with report.collecting():
        entry = typed_entry(vehicle["text"], label, report)
        report.raise_errors()
        if spare is None and not is_keys(vehicle["text"]):
            report.error(top, "this is a Car Wars design; choose one of its rulesets")
        rest = Table({"vehicles": Items([entry], top)}, top)
        if spare is not None:
            drivers: list[Player] = json.loads(spare)
            entry |= located(keys_beside(vehicle, entry, bool(drivers)), top)
            rest["drivers"] = located(drivers, top)
        report.raise_errors()
        file = RosterFile(label, "yaml", vehicle["text"], Heading(), rest, stands_alone=True)
        return replace(file, crossed=vehicle["marks"]), report.problems
    return None, report.problems


def in_place(key: str, text: str) -> Table | None:
    """The option `arena` holds a name, or the whole text of a user's own."""
    return table_of(text) if key == "arena" else None


@lru_cache(maxsize=8)
def _heading(stored: str) -> tuple[RosterFile, list[Problem]]:
    """The options, as the top of a roster."""
    options = {
        key: located(json.loads(json.dumps(in_place(key, text) or text)), Place(option=key))
        for key, text in json.loads(stored).items()
    }
    rest = Table({"surface": options.pop("surface")} if "surface" in options else {}, Place())
    report = Report()
    heading = validate(Heading, Table(options, Place()), report) or Heading()
    return RosterFile("", "yaml", "", heading, rest, stands_alone=True), report.errors


def house_rule(garage: Garage, name: str) -> tuple[Rules | None, list[Problem]]:
    """None if it does not load."""
    return _house_rule(name, tuple(rule_texts(garage).items()))


@lru_cache(maxsize=32)
def _house_rule(
    name: str, texts: tuple[tuple[str, str], ...]
) -> tuple[Rules | None, list[Problem]]:
    report = Report()
    with report.collecting():
        inputs = read_inputs({}, name, report, dict(texts).get)
        return api.describe(inputs), report.problems
    return None, report.problems
