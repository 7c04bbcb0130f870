"""A roster with its gaps filled from its parts, and a note on each design that is amiss."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from duelsheet.building.audit import Audit, Auditor
from duelsheet.building.repairs import bill_of
from duelsheet.reading import limits
from duelsheet.reading.problems import Report, quoted
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.fitted import Unit
from duelsheet.roster.loading import Roster


class Audited(NamedTuple):
    roster: Roster
    # One for each vehicle as the roster lists it.
    audits: list[Audit]


def audited(roster: Roster, catalog: Catalog, division: int | None, report: Report) -> Audited:
    entries: list[list[Unit]] = []
    for unit in roster.units:
        entries += [[]] * (not unit.index)
        entries[-1].append(unit)
    units: list[Unit] = []
    # Where a mistake has left a part out, the sums would only mislead.
    audits, told = [], Report(report.errors) if report.errors else report
    for entry in entries:
        marks = tuple((id(unit.vehicle), unit.numbers, unit.order, unit.color) for unit in entry)
        filled, audit, found = _audit(_Entry(marks, entry), catalog, division)
        units += filled
        audits.append(audit)
        told.include(found)
    return Audited(replace(roster, units=units), audits)


@dataclass(frozen=True)
class _Entry:
    """It is the same for as long as its vehicle is not read again, numbered or painted anew."""

    marks: tuple[object, ...]
    units: list[Unit] = field(compare=False)


@lru_cache(maxsize=limits.VEHICLES)
def _audit(
    entry: _Entry, catalog: Catalog, division: int | None
) -> tuple[list[Unit], Audit, Report]:
    auditor, report = Auditor(entry.units[0], catalog, division), Report()
    audit = auditor.audit(tuple(bill_of(entry.units, catalog)))
    _tell(auditor, audit, report)
    return [_filled(unit, auditor, audit) for unit in entry.units], audit, report


def _filled(unit: Unit, auditor: Auditor, audit: Audit) -> Unit:
    vehicle = unit.vehicle.changed(**audit.filled)
    if audit.sidecar and vehicle.sidecar:
        vehicle = vehicle.changed(sidecar=vehicle.sidecar.changed(**audit.sidecar.filled))
    room = {tally.frame.hull.name: tally.has_cargo_space for tally in auditor.tallies}
    given = vehicle.hulls
    hulls = (replace(h, given=given[h.name], has_cargo_space=room.get(h.name)) for h in unit.hulls)
    return replace(unit, vehicle=vehicle, hulls=tuple(hulls))


def _tell(auditor: Auditor, audit: Audit, report: Report) -> None:
    unit, vehicle = auditor.unit, auditor.vehicle
    place, name = unit.place, quoted(vehicle.name)
    if not (unit.is_pedestrian or "hc" in vehicle.model_fields_set or "hc" in audit.filled):
        report.error(place, "hc is missing; add the handling class, such as HC 3")
    if audit.disagreement:
        stop = "" if audit.disagreement.endswith("?") else "."
        report.note(place, f"{name}: {audit.disagreement}{stop} It prints as stated")
    # Of a sketch, or a design with an unpriced part, only what was asked is told.
    for fault in auditor.division_faults() if auditor.weight is None else audit.faults:
        report.note(place, f"{name}: {fault}; change it, unless the referee allows it")
    is_open = audit.cost is None and vehicle.cost is None and not unit.is_pedestrian
    if auditor.division and is_open and not auditor.division_faults():
        problem = f"{name} may or may not fit Division {auditor.division}"
        report.note(place, f"{problem}, since its cost is not known; give its cost")
