"""From roster files to numbered vehicles, ready to play."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import accumulate, compress, groupby
from typing import Any

from duelsheet.reading import limits
from duelsheet.reading.fields import is_blank, read_choice
from duelsheet.reading.forms import validate
from duelsheet.reading.problems import Place, Report, refusal
from duelsheet.reading.roster_files import RosterFile
from duelsheet.reading.tree import Table, Text, place_of
from duelsheet.roster.adjusting import Adjust, Adjustment, adjustments
from duelsheet.roster.campaign import Wear, with_rockets_spent_singly
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.colors import color_codes
from duelsheet.roster.completing import Completer
from duelsheet.roster.drivers import AtHand
from duelsheet.roster.fitted import Stranger, Unit
from duelsheet.roster.fitting import body_of, fitted_gear, fitted_hulls
from duelsheet.roster.formats.paste.design import Pasted
from duelsheet.roster.listing import Listing, list_files, vehicle_tables
from duelsheet.roster.models import TALLIES, Driver, Vehicle
from duelsheet.roster.parts import parts_of
from duelsheet.rules.equipment import Body
from duelsheet.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Roster:
    rules: Ruleset
    title: str = ""
    # The name of a standing surface in the rules, or "".
    surface: str = ""
    units: list[Unit] = field(default_factory=list)
    # In one player's share of a pack, all the others.
    strangers: tuple[Stranger, ...] = ()

    def counter(self, number: int) -> Unit:
        """The one vehicle with this number, apart from the rest of its gang."""
        for unit in self.units:
            if number in unit.numbers:
                index = unit.index + unit.numbers.index(number)
                return replace(unit, numbers=range(number, number + 1), index=index)
        raise refusal(Place(option="number"), f"no vehicle is number {number}; choose another")

    @property
    def listed(self) -> list[Unit]:
        """One for each vehicle as the roster lists it, however many copies it has."""
        return [unit for unit in self.units if not unit.index]

    @property
    def teams(self) -> list[str]:
        """In the order that the roster first names them."""
        return list(dict.fromkeys(unit.team for unit in self.units if unit.team))

    @property
    def seats(self) -> list[tuple[Unit, Driver]]:
        """Each vehicle with each of its drivers: one for every record sheet."""
        return [(u, driver) for u in self.units if not u.is_pedestrian for driver in u.drivers]


def load_roster(
    files: list[RosterFile],
    catalog: Catalog,
    surface: Text | None,
    report: Report,
    adjust: Adjust | None = None,
) -> Roster:
    """`surface` is the caller's, which overrides the rosters'. Errors are left in the report."""
    words, rules = catalog.words, catalog.rules
    listings = list_files(files, words, report)
    loader = _Loader(catalog, report)
    if all(file.stands_alone for file in files):
        for file in files:
            loader.take_from(_read_alone(file, catalog))
    else:
        loader.read(listings, adjust)
    surfaces = [surface] if surface else [listing.surface for listing in listings]
    title = next((listing.title for listing in listings if listing.title), "")
    return Roster(rules, title, _surface(surfaces, rules, report), _painted(loader.units))


@lru_cache(maxsize=2 * limits.VEHICLES)
def _read_alone(file: RosterFile, catalog: Catalog) -> "_Loader":
    loader = _Loader(catalog, Report())
    if file.rest.get("vehicles"):
        with loader.report.collecting():
            listings = list_files([file], catalog.words, loader.report)
            loader.read(listings, lambda found: [Adjustment(crossed=file.crossed)] * len(found))
    return loader


def _painted(units: list[Unit]) -> list[Unit]:
    """A gang has one colour and pattern, however it is parted."""
    leads = [not unit.index % unit.vehicle.count for unit in units]
    codes = list(color_codes([unit.vehicle.color for unit in compress(units, leads)]))
    return [
        replace(unit, order=n - 1, hulls=tuple(replace(h, color=codes[n - 1]) for h in unit.hulls))
        for unit, n in zip(units, accumulate(leads), strict=True)
    ]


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
            problem = f"another roster says {chosen}; choose one for all"
            report.error(place_of(typed).mended_by("surface"), problem)
        chosen = name
    return chosen


class _Loader:
    def __init__(self, catalog: Catalog, report: Report) -> None:
        self.words = catalog.words
        self.catalog = catalog
        self.report = report
        self.units: list[Unit] = []
        self.sheets = 0
        self.teams: dict[str, str] = {}

    def read(self, listings: list[Listing], adjust: Adjust | None) -> None:
        tables = list(vehicle_tables(listings, self.words, self.report))
        for table, adjustment in zip(tables, adjustments(tables, adjust), strict=True):
            with self.report.collecting():
                self.add(table, adjustment)
            self.check_totals(table.place)

    def take_from(self, other: "_Loader") -> None:
        self.report.include(other.report)
        before = self.units[-1].numbers[-1] if self.units else 0
        for unit in other.units:
            if (team := self.first_spelling(unit.team)) != unit.team:
                unit = replace(unit, vehicle=unit.vehicle.changed(team=team))
            numbers = range(unit.numbers.start + before, unit.numbers.stop + before)
            self.units.append(replace(unit, numbers=numbers))
            self.sheets += len(unit.drivers)
            self.check_totals(unit.place)

    def add(self, table: Table, adjustment: Adjustment) -> None:
        place, report, catalog = table.place, self.report, self.catalog
        # Without a name the report already refuses the roster; a stand-in lets the checks run.
        given = validate(Vehicle, table, report) or validate(
            Vehicle, Table(table | {"name": "?"}, place), report
        )
        if given is None:
            return
        body = body_of(given.body, self.words)
        is_on_foot = body.shape == "pedestrian"
        suits_everyone = not is_on_foot and given.copies in (1, len(given.driver))
        if isinstance(table["driver"], AtHand) and not suits_everyone:
            given = given.changed(driver=table["driver"].instead)
        given = adjustment.applied(given, place, report)
        given = given.changed(team=self.first_spelling(given.team))
        vehicle = Completer(body, place, catalog, report).completed(given)
        unit = self.fitted(vehicle, body, place)
        if vehicle.ammo_spent:
            unit = self.fitted(with_rockets_spent_singly(unit, catalog, report), body, place)
        pasted = [key for key in TALLIES if isinstance(table.get(key), Pasted)]
        unit = replace(unit, excerpt=table.excerpt if isinstance(table, Pasted) else None)
        self.number(Wear(unit, pasted, catalog, report).counters(adjustment.crossed), place)
        self.note_limits(vehicle, place)

    def number(self, counters: list[Unit], place: Place) -> None:
        """Neighbours in a gang stay one unit for as long as they carry the same."""
        vehicle, index = counters[0].vehicle, 0
        first = self.units[-1].numbers.stop if self.units else 1
        for drivers in self.drivers_by_copy(vehicle, place):
            gang = counters[index : index + vehicle.count]
            for _, run in groupby(gang, lambda one: (one.parts, one.hc_loss)):
                alike = list(run)
                numbers = range(first + index, first + index + len(alike))
                self.units.append(replace(alike[0], drivers=drivers, numbers=numbers, index=index))
                self.sheets += len(drivers)
                index += len(alike)

    def first_spelling(self, team: str) -> str:
        return self.teams.setdefault("".join(team.casefold().split()), team)

    def fitted(self, vehicle: Vehicle, body: Body, place: Place) -> Unit:
        hulls = fitted_hulls(vehicle, body, self.catalog)
        gear, parts = fitted_gear(hulls, body, self.catalog), tuple(parts_of(hulls, self.words))
        return Unit(vehicle, body, hulls, gear, parts, (), range(0), place)

    def drivers_by_copy(self, vehicle: Vehicle, place: Place) -> list[tuple[Driver, ...]]:
        drivers, copies = vehicle.driver or (Driver(),), vehicle.copies
        if copies == 1 or len(drivers) == 1:
            return [drivers] * copies
        if len(drivers) > copies:
            fix = "name one driver for each copy"
            self.report.error(place, f"{copies} copies have {len(drivers)} drivers; {fix}")
        return [(driver,) for driver in (*drivers, *[Driver()] * copies)[:copies]]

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
        if self.units and self.units[-1].numbers[-1] > limits.NUMBERED:
            raise refusal(
                place, f"over the limit of {limits.NUMBERED} vehicles with counts; split the roster"
            )
        if self.sheets > limits.SHEETS:
            raise refusal(
                place, f"over the limit of {limits.SHEETS:,} sheets; give vehicles a `driver`"
            )
