"""From roster files to numbered vehicles, ready to play."""

from dataclasses import dataclass, field
from typing import Any

from duelsheet.reading import limits
from duelsheet.reading.fields import is_blank, read_choice
from duelsheet.reading.forms import validate
from duelsheet.reading.problems import Place, Report, refusal
from duelsheet.reading.roster_files import RosterFile
from duelsheet.reading.tree import Table, Text, place_of
from duelsheet.roster.campaign import cross_off
from duelsheet.roster.fitting import Fitter, body_of
from duelsheet.roster.listing import list_files, vehicle_tables
from duelsheet.roster.models import Driver, Vehicle
from duelsheet.roster.parts import Part, parts_of
from duelsheet.roster.vocabulary import Vocabulary
from duelsheet.rules.equipment import Body
from duelsheet.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Entry:
    """A vehicle, or a gang of like ones."""

    vehicle: Vehicle
    body: Body
    parts: list[Part]
    numbers: range
    place: Place

    @property
    def drivers(self) -> tuple[Driver, ...]:
        return self.vehicle.driver or (Driver(),)


@dataclass(frozen=True)
class Roster:
    rules: Ruleset
    title: str = ""
    # The name of a standing surface in the rules, or "".
    surface: str = ""
    entries: list[Entry] = field(default_factory=list)


def load_roster(
    files: list[RosterFile], rules: Ruleset, surface: Text | None, report: Report
) -> Roster:
    """`surface` is the command line's, which overrides the rosters'."""
    words = Vocabulary(rules)
    listings = list_files(files, words, report)
    loader = _Loader(words, report)
    for table in vehicle_tables(listings, words, report):
        with report.collecting():
            loader.add(table)
        loader.check_totals(table.place)
    surfaces = [surface] if surface else [listing.surface for listing in listings]
    title = next((listing.title for listing in listings if listing.title), "")
    roster = Roster(rules, title, _surface(surfaces, rules, report), loader.entries)
    report.raise_errors()
    return roster


def _surface(given: list[Any], rules: Ruleset, report: Report) -> str:
    names = {name: name for name in rules.surfaces}
    chosen = ""
    for typed in given:
        try:
            name = chosen if is_blank(typed) else read_choice(typed, names)
        except ValueError as error:
            report.error(place_of(typed), f"surface: {error}")
            continue
        if chosen and name != chosen:
            report.error(place_of(typed), f"another roster says {chosen}; choose with --surface")
        chosen = name
    return chosen


class _Loader:
    def __init__(self, words: Vocabulary, report: Report) -> None:
        self.words = words
        self.report = report
        self.entries: list[Entry] = []
        self.sheets = 0

    def add(self, table: Table) -> None:
        vehicle = validate(Vehicle, table, self.report)
        if vehicle is None:
            # The report already refuses the roster; stand-ins let the other checks run.
            vehicle = validate(
                Vehicle, Table(table | {"name": "?", "hc": "0"}, table.place), self.report
            )
        if vehicle is None:
            return
        vehicle = Fitter(vehicle, table.place, self.words, self.report).fitted()
        body = body_of(vehicle, self.words)
        parts = cross_off(parts_of(vehicle, body, self.words), vehicle, self.words, self.report)
        first = self.entries[-1].numbers.stop if self.entries else 1
        self.entries.append(
            Entry(vehicle, body, parts, range(first, first + vehicle.count), table.place)
        )
        self.sheets += len(self.entries[-1].drivers)
        self.note_limits(vehicle, table.place)

    def note_limits(self, vehicle: Vehicle, place: Place) -> None:
        rules = self.words.rules
        highest = rules.movement.highest_speed
        if (vehicle.top_speed or 0) > highest:
            self.report.note(place, f"the rules stop at {highest} mph, and so does this table")
        for driver in vehicle.driver:
            if driver.reflex and not rules.handling.reflex_bonus:
                where = place_of(driver.name, place)
                self.report.note(
                    where, f"{rules.name} has no reflex roll, so the bonus is not used"
                )

    def check_totals(self, place: Place) -> None:
        if self.entries and self.entries[-1].numbers[-1] > limits.NUMBERED:
            raise refusal(
                place, f"over the limit of {limits.NUMBERED} vehicles with counts; split the roster"
            )
        if self.sheets > limits.SHEETS:
            raise refusal(
                place, f"over the limit of {limits.SHEETS:,} sheets; give vehicles a `driver`"
            )
