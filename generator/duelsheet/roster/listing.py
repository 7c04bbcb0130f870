"""From roster files of any format to vehicles under the roster's keys, with drivers seated."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from duelsheet.reading.problems import Place, Report, refusal
from duelsheet.reading.roster_files import RosterFile, check_length, entries
from duelsheet.reading.tree import Table, place_of
from duelsheet.roster.drivers import introduce, read_drivers, seat, take_skills
from duelsheet.roster.formats.paste.garage import read_garage
from duelsheet.roster.formats.shorthand import Shorthand
from duelsheet.roster.formats.spreadsheet import read_spreadsheet
from duelsheet.roster.models import Driver, Vehicle
from duelsheet.roster.vocabulary import Vocabulary


@dataclass
class Listing:
    vehicles: list[Any]
    title: str = ""
    surface: Any = ""
    drivers: dict[str, Driver] = field(default_factory=dict)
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
        return Listing(read_garage(file.text, Place(file.label, 1), words, report))
    if file.format == "csv":
        sheet = read_spreadsheet(file, report)
        return Listing(sheet.rows, sheet.title, names_own_drivers=True)
    sections = file.sections(("vehicles", "drivers", "surface"), report)
    vehicles = entries(sections.get("vehicles"), Vehicle, "vehicles")
    drivers = read_drivers(entries(sections.get("drivers"), Driver, "drivers"), report)
    return Listing(vehicles, file.heading.title, sections.get("surface", ""), drivers)


def vehicle_tables(listings: list[Listing], words: Vocabulary, report: Report) -> Iterator[Table]:
    shorthand = Shorthand(words, report)
    shared = {key: driver for listing in listings for key, driver in listing.drivers.items()}
    for listing in listings:
        known = shared | listing.drivers
        everyone = list((listing.drivers or shared).values())
        tables = []
        for given in listing.vehicles:
            place = place_of(given)
            if isinstance(given, list):
                report.error(place, "a vehicle needs keys and values; remove the extra dash")
                continue
            entry = Table(given if isinstance(given, Table) else {"design": given}, place)
            skills = take_skills(entry)
            if listing.names_own_drivers:
                introduce(entry.get("driver"), skills, known, report)
            tables.append((entry, skills))
        for entry, skills in tables:
            with report.collecting():
                table = shorthand.vehicle(entry)
                table["driver"] = seat(table.get("driver"), skills, known, everyone, report)
                yield table
