"""Who a roster's own keys put in each vehicle, so that this can stand apart from its text."""

from typing import Any, NamedTuple

from duelsheet.garage.entries import is_keys, meaning
from duelsheet.garage.model import Player, Vehicle
from duelsheet.garage.yaml_text import Lines, table_of, without
from duelsheet.reading.forms import validate
from duelsheet.reading.problems import Report
from duelsheet.reading.tree import Table
from duelsheet.roster import models
from duelsheet.roster.drivers import AtHand, Drivers, skills_of, take_skills
from duelsheet.roster.fitting import body_of
from duelsheet.roster.formats.shorthand import Shorthand
from duelsheet.roster.listing import Listing, read_entry
from duelsheet.roster.vocabulary import Vocabulary

_OF_THE_VEHICLE = ("copies", "team")
_APART = {"driver", *_OF_THE_VEHICLE, *models.Driver.model_fields} - {"name"}


class Seating(NamedTuple):
    players: list[Player]
    is_shared: bool
    team: str


def as_player(driver: models.Driver) -> Player:
    given = {"name": driver.name} | skills_of(driver)
    if "skill" in given and driver.skill is None:
        given["skill"] = "none"
    return {key: str(value) for key, value in given.items() if value not in (None, "")}


def seatings(listings: list[Listing], words: Vocabulary, drivers: Drivers) -> list[Seating | None]:
    """One for each vehicle, or None where a mistake in those keys must first be mended."""
    shorthand, report = Shorthand(words, Report()), drivers.report
    for listing in listings:
        for entry in listing.drivers:
            drivers.enlist(entry)
    read = []
    for listing in listings:
        for given in listing.vehicles:
            errors, found = len(report.errors), None
            with report.collecting():
                found = read_entry(given, listing, shorthand, drivers)
            read.append(found if len(report.errors) == errors else None)
    drivers.note_slips()
    return [found and _seating(*found, words, drivers) for found in read]


def _seating(
    table: Table, skills: Any, defaults: Any, words: Vocabulary, drivers: Drivers
) -> Seating | None:
    errors = len(drivers.report.errors)
    seats: Any = drivers.seat(table["driver"], skills, defaults, table.place)
    own = {key: table[key] for key in _OF_THE_VEHICLE if key in table} | {"name": "?"}
    vehicle = validate(models.Vehicle, Table(own, table.place), drivers.report)
    if not vehicle or len(drivers.report.errors) > errors:
        return None
    copies, shape = vehicle.copies, body_of(str(table.get("body", "")), words).shape
    if isinstance(seats, AtHand) and (shape == "pedestrian" or copies not in (1, len(seats))):
        seats = seats.instead
    players = list(map(as_player, seats)) or [{}]
    if len(players) > copies:
        return Seating(players, True, vehicle.team) if copies == 1 else None
    others = players[0] if len(players) == 1 else {}
    return Seating([*players, *[others] * (copies - len(players))], False, vehicle.team)


def keys_apart(table: Table) -> list[str]:
    return [key for key in table if meaning(key) in _APART]


def seated(vehicle: Vehicle, seating: Seating | None) -> Vehicle:
    """With these players, and without the keys that gave them."""
    if seating is None:
        return vehicle
    text = vehicle["text"]
    if is_keys(text) and (typed := table_of(text)):
        text = bare(without(text, typed, keys) if (keys := keys_apart(typed)) else text)
    given, is_shared, team = seating
    # What the text says, and they lack, is somebody else's.
    players = [dict.fromkeys(vehicle["said"], "") | player for player in given]
    return {**vehicle, "text": text, "players": players, "is_shared": is_shared, "team": team}


def bare(text: str) -> str:
    """If `design` is its only key, the design itself."""
    table: dict[str, Any] = table_of(text) or {}
    design = table.get("design")
    is_bare = len(table) == 1 and isinstance(design, str) and not is_keys(design)
    return str(design) if is_bare and not Lines(text).comments else text


def said_of_driver(entry: Table, words: Vocabulary, report: Report) -> tuple[str, Player] | None:
    """Its name, and what its design or its crew says of the driver. None if it cannot be read."""
    table = None
    own = {key: value for key, value in entry.items() if meaning(key) not in _APART}
    with report.collecting():
        table = Shorthand(words, report).vehicle(Table(own, entry.place))
    if not table:
        return None
    table = Table(table, table.place)
    name, driver = table.get("name"), table.get("driver")
    said = as_player(models.Driver().changed(**take_skills(table, report)))
    return str(name or ""), ({"name": str(driver)} if driver else {}) | said
