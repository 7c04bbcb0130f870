"""The card game's rule files and rosters, as models."""

from dataclasses import dataclass
from typing import Any

from duelsheet.reading import limits
from duelsheet.reading.fields import read_choice
from duelsheet.reading.forms import validate
from duelsheet.reading.problems import Place, Report, refusal
from duelsheet.reading.roster_files import RosterFile, check_length, entries
from duelsheet.reading.rule_files import Change, Layer, stack
from duelsheet.reading.spreadsheets import read_table
from duelsheet.reading.tree import place_of
from duelsheet.wsccg.models import Rules, Vehicle


@dataclass(frozen=True)
class Deck:
    rules: Rules
    rules_title: str
    # Those of a house rule.
    changes: list[Change]
    title: str
    vehicles: list[Vehicle]

    def as_data(self) -> dict[str, Any]:
        given = [{key: value for key, value in one if value is not None} for one in self.vehicles]
        return {"vehicles": given}


def load_deck(files: list[RosterFile], layers: list[Layer], report: Report) -> Deck:
    merged = stack(layers, report)
    rules = validate(Rules, merged.tree, report)
    report.raise_errors()
    assert rules
    listed = [entry for file in files for entry in _entries(file, report)]
    check_length(listed, "vehicles")
    if not listed and not report.errors:
        raise refusal(Place(files[0].label, 1), "has no vehicles; add one with a name")
    vehicles = []
    for entry in listed:
        if vehicle := validate(Vehicle, entry, report):
            vehicles.append(_with_known_type(vehicle, rules, report))
    if sum(vehicle.count for vehicle in vehicles) > limits.NUMBERED:
        report.error(
            place_of(listed[-1]), f"over the limit of {limits.NUMBERED} cards; split the roster"
        )
    report.raise_errors()
    title = next((file.heading.title for file in files if file.heading.title), "")
    return Deck(rules, merged.title, list(merged.changes), title, vehicles)


def _entries(file: RosterFile, report: Report) -> list[Any]:
    if file.format == "text":
        problem = "pasted designs are for Car Wars; use YAML or a spreadsheet"
        report.error(Place(file.label, 1), problem)
        return []
    if file.format == "csv":
        return read_table(file, Vehicle.key_for, Vehicle.model_fields, report).rows
    return entries(file.sections(("vehicles", "kept"), report).get("vehicles"), Vehicle, "vehicles")


def _with_known_type(vehicle: Vehicle, rules: Rules, report: Report) -> Vehicle:
    try:
        return vehicle.changed(
            type=vehicle.type and read_choice(vehicle.type, {t: t for t in rules.types})
        )
    except ValueError as error:
        report.error(place_of(vehicle.type), f"type: {error}")
        return vehicle
