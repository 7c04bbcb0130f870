"""duelsheet check."""

import json
import textwrap
from pathlib import Path

from duelsheet.cli.console import counted
from duelsheet.cli.inputs import CARD_GAME, open_inputs
from duelsheet.cli.output import note_foreign_characters, open_templates
from duelsheet.drawing.figures import amount, span
from duelsheet.layout.equipment import equipment, facts
from duelsheet.layout.wording import driver_skills
from duelsheet.reading.problems import Report
from duelsheet.roster.export import as_data
from duelsheet.roster.loading import Entry, Roster
from duelsheet.roster.models import Vehicle, Weapon
from duelsheet.roster.parts import Part
from duelsheet.wsccg.cards import card_pages
from duelsheet.wsccg.loading import Deck, load_deck


def check(rosters: list[Path], rules: str | None, as_json: bool, report: Report) -> None:
    inputs = open_inputs(rosters, rules, report)
    fonts = open_templates(None, "letter", report).fonts
    note_foreign_characters(inputs.files, fonts, report)
    if inputs.game == CARD_GAME:
        deck = load_deck(inputs.files, inputs.layers, report)
        card_pages(deck, fonts, report)
        report.raise_errors()
        data = {
            "vehicles": [
                {key: value for key, value in v if value is not None} for v in deck.vehicles
            ]
        }
        print(json.dumps(data, indent=2) if as_json else _deck_summary(deck))
    else:
        roster = inputs.roster(None, report)
        print(json.dumps(as_data(roster), indent=2) if as_json else _roster_summary(roster))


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
