"""From roster files to numbered vehicles, ready to play."""

from dataclasses import dataclass, field
from typing import Any

from duelsheet.files import limits
from duelsheet.files.fields import is_blank, read_choice
from duelsheet.files.forms import validate
from duelsheet.files.problems import Place, Report, refusal
from duelsheet.files.roster_files import RosterFile, check_length, entries
from duelsheet.files.tree import Table, Text, place_of
from duelsheet.roster.campaign import cross_off
from duelsheet.roster.drivers import introduce, read_drivers, seat, take_skills
from duelsheet.roster.fitting import Fitter, body_of
from duelsheet.roster.models import Driver, Vehicle
from duelsheet.roster.notation.garage import read_garage
from duelsheet.roster.notation.vocabulary import Vocabulary
from duelsheet.roster.parts import Part, parts_of
from duelsheet.roster.shorthand import Shorthand
from duelsheet.roster.spreadsheet import read_spreadsheet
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


@dataclass
class _Listing:
    vehicles: list[Any]
    title: str = ""
    surface: Any = ""
    drivers: dict[str, Driver] = field(default_factory=dict)
    names_own_drivers: bool = False


def load_roster(
    files: list[RosterFile], rules: Ruleset, surface: Text | None, report: Report
) -> Roster:
    """`surface` is the command line's, which overrides the rosters'."""
    words = Vocabulary(rules)
    listings = []
    for file in files:
        with report.collecting():
            listings.append(_list(file, words, report))
    vehicles = [vehicle for listing in listings for vehicle in listing.vehicles]
    check_length(vehicles, "vehicles")
    if files and not vehicles and not report.errors:
        raise refusal(Place(files[0].label, 1), "has no vehicles; add one with a name and hc")
    shared = {key: driver for listing in listings for key, driver in listing.drivers.items()}
    loader = _Loader(words, report)
    for listing in listings:
        loader.add_all(listing, shared)
    surfaces = [surface] if surface else [listing.surface for listing in listings]
    title = next((listing.title for listing in listings if listing.title), "")
    roster = Roster(rules, title, _surface(surfaces, rules, report), loader.entries)
    report.raise_errors()
    return roster


def _list(file: RosterFile, words: Vocabulary, report: Report) -> _Listing:
    if file.format == "text":
        return _Listing(read_garage(file.text, Place(file.label, 1), words, report))
    if file.format == "csv":
        sheet = read_spreadsheet(file, report)
        return _Listing(sheet.rows, sheet.title, names_own_drivers=True)
    sections = file.sections(("vehicles", "drivers", "surface"), report)
    vehicles = entries(sections.get("vehicles"), Vehicle, "vehicles")
    drivers = read_drivers(entries(sections.get("drivers"), Driver, "drivers"), report)
    return _Listing(vehicles, file.heading.title, sections.get("surface", ""), drivers)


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
        self.shorthand = Shorthand(words, report)
        self.entries: list[Entry] = []
        self.sheets = 0

    def add_all(self, listing: _Listing, shared: dict[str, Driver]) -> None:
        known = shared | listing.drivers
        everyone = list((listing.drivers or shared).values())
        tables = []
        for given in listing.vehicles:
            place = place_of(given)
            if isinstance(given, list):
                self.report.error(place, "a vehicle needs keys and values; remove the extra dash")
                continue
            entry = Table(given if isinstance(given, Table) else {"design": given}, place)
            skills = take_skills(entry)
            if listing.names_own_drivers:
                introduce(entry.get("driver"), skills, known, self.report)
            tables.append((entry, skills))
        for entry, skills in tables:
            with self.report.collecting():
                table = self.shorthand.vehicle(entry)
                table["driver"] = seat(table.get("driver"), skills, known, everyone, self.report)
                self.add(table)
            self.check_totals(entry.place)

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
