"""duelsheet check."""

import json
import textwrap
from pathlib import Path

from duelsheet import api
from duelsheet.cli.console import counted
from duelsheet.cli.inputs import Disk
from duelsheet.content.figures import amount, span
from duelsheet.layout.equipment import equipment, facts
from duelsheet.layout.wording import driver_skills
from duelsheet.reading.problems import Report
from duelsheet.roster.loading import Entry, Roster
from duelsheet.roster.models import Vehicle, Weapon
from duelsheet.roster.parts import Part
from duelsheet.wsccg.loading import Deck


def check(rosters: list[Path], rules: str | None, as_json: bool, report: Report) -> None:
    disk = Disk(report)
    plan = api.plan(disk.sources(rosters), rules=rules, fetch=disk.fetch)
    if isinstance(plan.understood, Deck):
        plan.build()  # Whether a card's text fits shows only when it is laid out.
    report.include(plan.report)
    report.raise_errors()
    if as_json:
        print(json.dumps(plan.roster, indent=2))
    elif isinstance(plan.understood, Deck):
        print(_deck_summary(plan.understood))
    elif plan.understood:
        print(_roster_summary(plan.understood))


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


def _roster_summary(roster: Roster) -> str:
    total = counted(roster.entries[-1].numbers[-1], "vehicle")
    setting = [
        roster.title,
        f"{total}, under {roster.rules.title} rules",
        roster.surface and f"on {roster.surface}",
    ]
    return "\n\n".join((" - ".join(filter(None, setting)), *map(_vehicle_summary, roster.entries)))


def _block(heading: str, **rows: list[str]) -> str:
    lines = (
        textwrap.fill(
            "; ".join(items), 98, initial_indent=f"  {caption:11}", subsequent_indent=" " * 13
        )
        for caption, items in rows.items()
        if items
    )
    return "\n".join((heading, *lines))


def _points(part: Part) -> str:
    crossed = f" ({part.crossed} crossed off)" if part.crossed else ""
    return f"{part.name}: {'blank' if part.points is None else part.points}{crossed}"


def _weapon(number: int, weapon: Weapon) -> str:
    words = (weapon.type, weapon.mount.replace("_", " "), "linked" * weapon.linked)
    extras = ", ".join(filter(None, (weapon.load, *weapon.options)))
    return f"{number}. {' '.join(filter(None, words))}" + (extras and f" ({extras})")


def _handling(vehicle: Vehicle) -> list[str]:
    items = [f"HC {vehicle.hc}"]
    items += [f"+{vehicle.hc_bonus} at speed"] if vehicle.hc_bonus else []
    items += [f"{vehicle.hc_loss} HC lost"] if vehicle.hc_loss else []
    for name, value in (("acceleration", vehicle.acceleration), ("top speed", vehicle.top_speed)):
        items.append(f"{name} {'(blank)' if value is None else amount(value)}")
    return items


def _vehicle_summary(entry: Entry) -> str:
    vehicle = entry.vehicle

    def points(*kinds: str) -> list[str]:
        return [_points(part) for part in entry.parts if part.kind in kinds]

    return _block(
        f"{span(entry.numbers)}  {' - '.join((vehicle.name, *facts(vehicle)))}",
        handling=_handling(vehicle),
        driver=[f"{driver.name} {driver_skills(driver)}".strip() for driver in entry.drivers],
        armor=points("armor"),
        parts=points("wheel", "inside"),
        weapons=[_weapon(*numbered) for numbered in enumerate(vehicle.all_weapons, 1)],
        ammo=points("ammo"),
        equipment=equipment(vehicle),
        notes=vehicle.notes.splitlines(),
    )
