"""Maneuvers, hazards and surfaces, a line each."""

from itertools import groupby
from typing import NamedTuple

from duelsheet.content.game import Game
from duelsheet.content.phrases import Reminder, at_speeds, in_brief, joined, roll, to_need
from duelsheet.figures import amount, capital, listed, signed
from duelsheet.odds.handling import Handling
from duelsheet.rules.driving import Event, Surface
from duelsheet.rules.ruleset import Ruleset

_SLIDING = "1 to each tire a full 20 mph; crash +1 a 20 or part"


class EventLine(NamedTuple):
    name: str
    difficulty: str
    note: str = ""


def event_note(event: Event, game: Game) -> str:
    aim = event.shooting
    return joined(
        event.per and f"for each {event.per}",
        at_speeds(event.speeds),
        event.slows and f"−{amount(event.slows)}\u00a0mph",
        event.tires and f"{roll(event.tires)} to each tire",
        event.loses_corner
        and after_a_lost_corner(event, game).removeprefix(f"a D{event.d} hazard; "),
        game.mechanic.note_on(event),
        in_brief(event.note, _SLIDING if event.sliding else event.note).removesuffix("."),
        aim and ("no aimed shot" if isinstance(aim, str) else f"shots {to_need(aim)}"),
        event.not_for and f"not {listed(event.not_for, 'or')}",
    )


def after_a_lost_tire(event: Event, game: Game, handling: Handling | None = None) -> str:
    lost = signed(game.rules.damage.lost_tire_hc)
    return f"{game.mechanic.lost_corner(event, handling)}; then HC {lost}"


def after_a_lost_corner(event: Event, game: Game, handling: Handling | None = None) -> str:
    """With what it costs if the wheel goes too."""
    tire = after_a_lost_tire(event, game, handling)
    if handling and handling.rides_out_lost_wheel:  # The gear says what a wheel costs.
        return tire
    return f"{tire} ({signed(game.rules.damage.lost_wheel_hc)} if shot or mined off)"


def tire_damage(rules: Ruleset) -> list[Reminder]:
    """Hazards that do the same to the tires share a line."""
    harms: dict[str, list[str]] = {}
    for name, hazard in rules.hazards.others.items():
        if hazard.tires:
            harms.setdefault(roll(hazard.tires), []).append(hazard.short or name.lower())
    return [
        Reminder(capital(", ".join(own)), f"{harm} to each tire.") for harm, own in harms.items()
    ]


def event_lines(events: dict[str, Event], game: Game, sign: str = "") -> list[EventLine]:
    return [EventLine(name, f"{sign}D{e.d}", event_note(e, game)) for name, e in events.items()]


def other_maneuver_lines(game: Game) -> list[EventLine]:
    moves = game.rules.maneuvers
    tires = {mph: f"{roll(harm)} to each tire" for mph, harm in moves.braking_tire_damage.items()}
    return [
        *event_lines(moves.others, game),
        *(
            EventLine(f"Brake by {amount(mph)} mph", f"D{d}", tires.get(mph, ""))
            for mph, d in moves.braking.items()
        ),
        *event_lines(moves.additions, game, "+"),
    ]


def hazard_lines(game: Game) -> list[EventLine]:
    hazards = game.rules.hazards
    hits = [
        EventLine(f"One attack doing {damage}", f"D{d}") for damage, d in hazards.damage.items()
    ]
    return hits + event_lines(hazards.others, game)


def surface_note(surface: Surface) -> str:
    losses = ", ".join(f"{kind} {signed(hc)}" for kind, hc in surface.hc.items())
    return joined(
        not surface.hazards_too and "maneuvers only",
        losses and f"HC: {losses}",
        surface.crash_roll and f"crash rolls {signed(surface.crash_roll)}",
        surface.to_hit and f"shots {to_need(surface.to_hit)}",
    )


def surface_lines(game: Game) -> list[EventLine]:
    return [
        EventLine(capital(name), f"+D{surface.d}", surface_note(surface))
        for name, surface in game.rules.surfaces.items()
    ]


def surfaces_in_brief(rules: Ruleset) -> list[EventLine]:
    """Surfaces that do the same to driving share a line."""

    def effect(name: str) -> tuple[int, str]:
        surface = rules.surfaces[name]
        return surface.d, surface_note(surface.model_copy(update={"to_hit": 0}))

    alike = groupby(sorted(rules.surfaces, key=effect), key=effect)
    return [EventLine(capital(", ".join(names)), f"+D{d}", note) for (d, note), names in alike]
