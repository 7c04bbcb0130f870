"""duelsheet check."""

import json
import textwrap
from pathlib import Path

from duelsheet import api
from duelsheet.building.audit import Audit
from duelsheet.cli.audits import audit_lines
from duelsheet.cli.console import captioned, counted
from duelsheet.cli.inputs import Disk
from duelsheet.content.fittings import facts, fittings
from duelsheet.content.phrases import joined
from duelsheet.figures import amount, listed, span
from duelsheet.reading.cleaning import one_line
from duelsheet.reading.problems import Excerpt, Report
from duelsheet.roster.fitted import FittedWeapon, Part, Unit
from duelsheet.roster.loading import Roster
from duelsheet.roster.models import Driver
from duelsheet.wsccg.loading import Deck


def check(
    rosters: list[Path], rules: str | None, division: str | None, as_json: bool, report: Report
) -> None:
    disk = Disk(report)
    plan = api.plan(disk.sources(rosters), rules=rules, division=division, fetch=disk.fetch)
    if isinstance(plan.understood, Deck):
        plan.build()  # Whether a card's text fits shows only when it is laid out.
    report.include(plan.report)
    report.raise_errors()
    if as_json:
        print(json.dumps(plan.roster | ({"audits": plan.audits} if plan.audits else {}), indent=2))
    elif isinstance(plan.understood, Deck):
        print(_deck_summary(plan.understood))
    elif plan.understood:
        print(_roster_summary(plan.understood, plan.audited))
        if plan.arena:
            print(f"\nArena: {plan.arena.title}, with {counted(plan.arena.cars, 'starting place')}")
        if plan.left_out:
            print("\nLeft out", *map(_omission, plan.left_out), sep="\n")


def _omission(excerpt: Excerpt) -> str:
    file, first, last, text = excerpt
    lines = f"{first}-{last}" if last > first else first
    shown = one_line(f"{file}:{lines}: {text}")
    return textwrap.fill(shown, 98, initial_indent="  ", subsequent_indent=" " * 4)


def _deck_summary(deck: Deck) -> str:
    blocks = [f"{counted(len(deck.vehicles), 'vehicle')}, under {deck.rules_title} rules"]
    for vehicle in deck.vehicles:
        stats = [f"{key} {value}" for key, value in vehicle if type(value) is int]
        flags = [key.replace("_", " ") for key, value in vehicle if value is True]
        blocks.append(
            _block(
                " - ".join(filter(None, (vehicle.name, vehicle.type))),
                stats=stats + flags,
                special=[*vehicle.special],
            )
        )
    return "\n\n".join(blocks)


def _roster_summary(roster: Roster, audits: list[Audit]) -> str:
    total = counted(roster.units[-1].numbers[-1], "vehicle")
    setting = [
        roster.title,
        f"{total}, under {roster.rules.title} rules",
        roster.surface and f"on {roster.surface}",
    ]
    blocks, sums = [" - ".join(filter(None, setting))], iter(audits)
    for unit in roster.units:
        audit = None if unit.index else next(sums)
        own = audit_lines(audit) if audit and not unit.is_pedestrian else []
        blocks.append("\n".join((_vehicle_summary(unit), *own)))
    return "\n\n".join(blocks)


def _block(heading: str, **rows: list[str]) -> str:
    return "\n".join((heading, *captioned(**rows)))


def _points(part: Part) -> str:
    crossed = f" ({part.crossed} crossed off)" if part.crossed else ""
    return f"{part.name}: {'blank' if part.points is None else part.points}{crossed}"


def _links(weapon: FittedWeapon) -> str:
    partners = ([n for n in link if n != weapon.number] for link in weapon.links)
    if told := ["+".join(map(str, numbers)) for numbers in partners if numbers]:
        return f"linked to\u00a0{listed(told, 'or')}"
    return "linked" if weapon.given.linked else ""


def _skills(driver: Driver) -> str:
    driving = "unskilled" if driver.skill is None else f"skill {driver.skill}"
    skills = [driving + ("" if driver.skill_given else " (none given)")]
    for name, level in (("gunner", driver.gunner), ("handgunner", driver.handgunner)):
        if level is not None:
            skills.append(f"unskilled {name}" if level == "none" else f"{name} {level}")
    return ", ".join(skills)


def _weapon(weapon: FittedWeapon) -> str:
    given = weapon.given
    extras = joined(_links(weapon), given.load, *given.options, by=", ")
    words = joined(
        given.type, weapon.hull, given.mount.replace("_", " "), extras and f"({extras})", by=" "
    )
    return f"{weapon.number}. {words}"


def _handling(unit: Unit) -> list[str]:
    vehicle = unit.vehicle
    if vehicle.hc is None:
        return []
    items = [f"HC {vehicle.hc}"]
    items += [] if vehicle.hc_off_road is None else [f"{vehicle.hc_off_road} off-road"]
    items += [f"+{vehicle.hc_bonus} at speed"] if vehicle.hc_bonus else []
    items += [f"{unit.hc_loss} HC lost"] if unit.hc_loss else []
    for name, value in (("acceleration", vehicle.acceleration), ("top speed", vehicle.top_speed)):
        items.append(f"{name} {'(blank)' if value is None else amount(value)}")
    return items


def _driver(driver: Driver) -> str:
    layout = driver.layout and f"({driver.layout} sheet)"
    return " ".join(filter(None, (driver.name, _skills(driver), layout)))


def _vehicle_summary(unit: Unit) -> str:
    vehicle = unit.vehicle

    def points(*zones: str) -> list[str]:
        return [_points(part) for part in unit.parts if part.zone in zones]

    return _block(
        f"{span(unit.numbers)}  {' - '.join((vehicle.name, *facts(vehicle)))}",
        team=[unit.team] if unit.team else [],
        handling=_handling(unit),
        driver=[_driver(driver) for driver in unit.drivers],
        armor=points("armor"),
        parts=points("wheel", "inside"),
        weapons=[_weapon(weapon) for weapon in unit.weapons],
        ammo=points("ammo"),
        equipment=fittings(unit),
        notes=vehicle.notes.splitlines(),
    )
