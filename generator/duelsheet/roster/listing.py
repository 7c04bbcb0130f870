"""From roster files of any format to vehicles under the roster's keys, with drivers seated."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from duelsheet.reading.names import fold
from duelsheet.reading.problems import Place, Report, refusal
from duelsheet.reading.roster_files import RosterFile, check_length, entries
from duelsheet.reading.tree import Table, place_of
from duelsheet.roster.drivers import Drivers, Skills, take_skills
from duelsheet.roster.formats.paste.design import Design, Pasted
from duelsheet.roster.formats.paste.garage import read_garage
from duelsheet.roster.formats.shorthand import Shorthand
from duelsheet.roster.formats.spreadsheet import read_spreadsheet
from duelsheet.roster.models import Driver, Vehicle
from duelsheet.roster.vocabulary import Vocabulary

# Of a YAML roster, beside its heading. What `check --json` and the web page add is passed over.
SECTIONS = ("vehicles", "drivers", "surface", "audits", "kept")
# Holds a vehicle's text that the web page saved while it was not valid YAML.
UNFINISHED = "unfinished"


@dataclass
class Listing:
    vehicles: list[Any]
    title: str = ""
    surface: Any = ""
    drivers: list[Any] = field(default_factory=list)
    names_own_drivers: bool = False


def list_files(files: list[RosterFile], words: Vocabulary, report: Report) -> list[Listing]:
    listings = []
    for file in files:
        with report.collecting():
            listings.append(_list(file, words, report))
    vehicles = [vehicle for listing in listings for vehicle in listing.vehicles]
    check_length(vehicles, "vehicles")
    if files and not vehicles and not report.errors:
        raise refusal(Place(files[0].label, 1), "has no vehicles; add one with a name and hc")
    return listings


def _list(file: RosterFile, words: Vocabulary, report: Report) -> Listing:
    if file.format == "text":
        designs = read_garage(file.text, Place(file.label, 1), words, report)
        return Listing(designs, names_own_drivers=True)
    if file.format == "csv":
        sheet = read_spreadsheet(file, words, report)
        return Listing(sheet.rows, sheet.title, names_own_drivers=True)
    sections = file.sections(SECTIONS, report)
    vehicles = entries(sections.get("vehicles"), Vehicle, "vehicles")
    _note_lost_colors(vehicles, report)
    drivers = entries(sections.get("drivers"), Driver, "drivers")
    return Listing(vehicles, file.heading.title, sections.get("surface", ""), drivers)


def _note_lost_colors(vehicles: list[Any], report: Report) -> None:
    """YAML reads `color: #f00` as a blank and a comment."""
    for vehicle in vehicles:
        for key, value in vehicle.items() if isinstance(vehicle, Table) else ():
            if value == "" and Vehicle.key_for(key) == "color":
                fix = 'a # starts a comment, so put a code in quotes, like "#1f5fa8"'
                report.note(place_of(key), f"color is empty, and one is chosen; {fix}")


def vehicle_tables(listings: list[Listing], words: Vocabulary, report: Report) -> Iterator[Table]:
    shorthand, drivers = Shorthand(words, report), Drivers(report)
    for listing in listings:
        for entry in listing.drivers:
            drivers.enlist(entry)
    read: list[tuple[Table, Skills, Skills]] = []
    for listing in listings:
        for given in listing.vehicles:
            with report.collecting():
                read += filter(None, [read_entry(given, listing, shorthand, drivers)])
    drivers.note_slips()
    for table, skills, defaults in read:
        table["driver"] = drivers.seat(table["driver"], skills, defaults, table.place)
        yield table


def read_entry(
    given: Any, listing: Listing, shorthand: Shorthand, drivers: Drivers
) -> tuple[Table, Skills, Skills] | None:
    """The vehicle, the skills that override its driver's own, and those that yield to them."""
    place = place_of(given)
    if isinstance(given, list):
        raise refusal(place, "a vehicle needs keys and values; remove the extra dash")
    entry = Table(given if isinstance(given, Table) else {"design": given}, place)
    if UNFINISHED in entry:
        raise refusal(place, "this vehicle was saved unfinished; mend it on the web page")
    skills = take_skills(entry, drivers.report)
    keys = [key for key, value in entry.items() if Vehicle.key_for(key) == "driver" and value]
    named = entry.pop(keys[0]) if len(keys) == 1 else None
    if (table := shorthand.vehicle(entry)) is None:
        return None
    if isinstance(given, Design):
        table = Pasted(table, given.excerpt)
    designed = take_skills(table, drivers.report)
    if not named:
        skills, designed = designed | skills, {}
    elif fold(str(table.get("driver") or named)) != fold(str(named)):
        designed = {}  # They are somebody else's.
    if "layout" in skills and not listing.names_own_drivers:
        designed["layout"] = skills.pop("layout")  # A person's needs come before a vehicle's.
    table["driver"] = named or table.get("driver")
    if listing.names_own_drivers or not named:
        drivers.introduce(table["driver"], skills)
    return table, skills, designed
