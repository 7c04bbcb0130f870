"""duelsheet check."""

import json
import textwrap
from pathlib import Path

from duelsheet.commands.console import counted
from duelsheet.commands.inputs import CARD_GAME, open_inputs
from duelsheet.commands.output import note_foreign_characters, open_templates
from duelsheet.drawing.figures import amount, span
from duelsheet.files.problems import Report
from duelsheet.pages.equipment import equipment, facts
from duelsheet.pages.wording import driver_skills
from duelsheet.roster.export import as_data
from duelsheet.roster.loading import Entry, Roster
from duelsheet.roster.parts import Part
from duelsheet.wsccg.cards import card_pages
from duelsheet.wsccg.loading import Deck, load_deck


def check(rosters: list[Path], rules: str | None, as_json: bool, report: Report) -> None:
    inputs = open_inputs(rosters, rules, report)
    fonts = open_templates(None, "letter").fonts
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
    lines = [f"{counted(len(deck.vehicles), 'vehicle')}, under {deck.rules_title} rules"]
    for vehicle in deck.vehicles:
        stats = (f"{key.replace('_', ' ')} {value}" for key, value in vehicle if type(value) is int)
        flags = (key.replace("_", " ") for key, value in vehicle if value is True)
        lines += [
            "",
            vehicle.name,
            _line(vehicle.type or "stats", [*stats, *flags]),
            _line("special", [*vehicle.special]),
        ]
    return "\n".join(lines).replace("\n\n\n", "\n\n").rstrip()


def _roster_summary(roster: Roster) -> str:
    total = counted(roster.entries[-1].numbers[-1], "vehicle")
    setting = [
        roster.title,
        f"{total}, under {roster.rules.title} rules",
        roster.surface and f"on {roster.surface}",
    ]
    return "\n\n".join((" - ".join(filter(None, setting)), *map(_vehicle_summary, roster.entries)))


def _line(caption: str, items: list[str]) -> str:
    text = textwrap.fill(
        "; ".join(items), 98, initial_indent=f"  {caption:11}", subsequent_indent=" " * 13
    )
    return text if items else ""


def _points(part: Part) -> str:
    crossed = f" ({part.crossed} crossed off)" if part.crossed else ""
    return f"{part.name} {'(blank)' if part.points is None else part.points}{crossed}"


def _vehicle_summary(entry: Entry) -> str:
    vehicle = entry.vehicle
    figures = (("acceleration", vehicle.acceleration), ("top speed", vehicle.top_speed))
    handling = [
        f"HC {vehicle.hc}",
        *([f"+{vehicle.hc_bonus} at speed"] if vehicle.hc_bonus else []),
    ]
    handling += [f"{vehicle.hc_loss} HC lost"] if vehicle.hc_loss else []
    handling += [
        f"{name} {'(blank)' if value is None else amount(value)}" for name, value in figures
    ]
    weapons = [
        " ".join(
            filter(
                None,
                (
                    f"{n}.",
                    w.type,
                    w.mount.replace("_", " "),
                    "linked" * w.linked,
                    w.load and f"with {w.load}",
                ),
            )
        )
        for n, w in enumerate(vehicle.all_weapons, 1)
    ]
    points = {
        kind: [_points(p) for p in entry.parts if p.kind == kind]
        for kind in ("armor", "wheel", "inside", "ammo")
    }
    lines = (
        f"{span(entry.numbers[0], entry.numbers[-1])}  {' - '.join((vehicle.name, *facts(vehicle)))}",
        _line("handling", handling),
        _line(
            "driver",
            [
                f"{driver.name} ({driver_skills(driver)})" if driver.name else driver_skills(driver)
                for driver in entry.drivers
            ],
        ),
        _line("armor", points["armor"]),
        _line("parts", points["wheel"] + points["inside"]),
        _line("weapons", weapons),
        _line("ammo", points["ammo"]),
        _line("equipment", equipment(vehicle)),
        _line("notes", vehicle.notes.splitlines()),
    )
    return "\n".join(filter(None, lines))
