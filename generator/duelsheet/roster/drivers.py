"""Putting drivers in their seats."""

from typing import Any

from duelsheet.reading.fields import is_blank
from duelsheet.reading.forms import validate
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import Report, quoted
from duelsheet.reading.tree import Items, Table, Text, as_list, place_of
from duelsheet.roster.models import Driver


def read_drivers(listed: list[Any], report: Report) -> dict[str, Driver]:
    """A roster's `drivers`, by folded name."""
    drivers: dict[str, Driver] = {}
    for entry in listed:
        if not (driver := validate(Driver, entry, report)):
            continue
        if not driver.name:
            report.error(place_of(entry), "this driver's name is missing; add it")
        elif _key(driver.name) in drivers:
            report.error(
                place_of(entry), f"two drivers are called {quoted(driver.name)}; rename one"
            )
        else:
            drivers[_key(driver.name)] = driver
    return drivers


def _key(name: str) -> str:
    return fold(name) or name


def take_skills(entry: Table) -> Table:
    """Remove and return the driver's skills from among a vehicle's own keys."""
    typed = [
        key for key in entry if Driver.key_for(key) not in (None, "name") and fold(key) != "driver"
    ]
    skills = {key: entry.pop(key) for key in typed}
    given = {k: v for k, v in skills.items() if not is_blank(v) or v.lower() == "none"}
    return Table(given, entry.place)


def introduce(names: Any, skills: Table, known: dict[str, Driver], report: Report) -> None:
    """A spreadsheet has no list of drivers: the rows that name them stand for it."""
    for name in as_list(names or []):
        is_news = _key(name) not in known or (skills and not known[_key(name)].skill_given)
        row = Table({"name": name} | skills, skills.place)
        if is_news and (driver := validate(Driver, row, report)):
            known[_key(name)] = driver


def seat(
    named: Any, skills: Table, known: dict[str, Driver], everyone: list[Driver], report: Report
) -> Items:
    """The drivers that a vehicle gets a sheet for. Skills beside it override a driver's own."""
    overrides = validate(Driver, skills, report) or Driver()
    changes = {key: getattr(overrides, key) for key in overrides.model_fields_set}
    if isinstance(named, str) and _key(named) not in known and "," in named:
        named = [Text(name.strip(), place_of(named)) for name in named.split(",")]
    drivers = []
    for one in as_list(named or []):
        if not isinstance(one, str):
            drivers.append(validate(Driver, one, report))
        elif _key(one) in known:
            drivers.append(known[_key(one)])
        elif skills:
            drivers.append(validate(Driver, one, report))
        elif not is_blank(one):
            names = [driver.name for driver in known.values()]
            fix = suggestion(one, names, "list them under `drivers:`, or give `skill` beside it")
            report.error(place_of(one), f"unknown driver {quoted(one)}; {fix}")
    if not named:
        drivers = [Driver()] if skills else [*everyone]
    return Items((driver.changed(**changes) for driver in drivers if driver), skills.place)
