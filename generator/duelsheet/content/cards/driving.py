"""The cards of the turn, maneuvers and hazards."""

from dataclasses import dataclass

from duelsheet.content import wording
from duelsheet.content.cards.card import CardTitle, CrossTable
from duelsheet.content.events import EventLine, event_lines, hazard_lines, surface_lines
from duelsheet.content.game import Game
from duelsheet.content.maneuvers import ManeuverPictures, maneuver_pictures
from duelsheet.content.phrases import Reminder, in_book, joined, roll, run_on
from duelsheet.figures import amount, capital


@dataclass(frozen=True)
class TurnCard:
    title: CardTitle
    phase: list[Reminder]
    end: list[Reminder]
    notes: str


@dataclass(frozen=True)
class ManeuverCard:
    title: CardTitle
    bends: CrossTable
    braking: CrossTable
    others: list[EventLine]
    additions: list[EventLine]
    pictures: ManeuverPictures


@dataclass(frozen=True)
class HazardCard:
    title: CardTitle
    hazards: list[EventLine]
    surfaces: list[EventLine]
    notes: str


def turn_card(game: Game) -> TurnCard:
    rules = game.rules
    turn, phases = rules.turn, len(rules.movement.phase_order)
    recovery = game.mechanic.how_status_recovers
    status = [Reminder("Status", recovery)] if recovery else []
    on_foot = rules.movement.on_foot
    return TurnCard(
        CardTitle(
            "The turn",
            f"One second, in {phases} phases. Each phase goes in this order.",
            in_book(turn.page),
        ),
        phase=[Reminder(*step) for step in turn.phase.items()],
        end=[*(Reminder(*step) for step in turn.end.items()), *status],
        notes=joined(
            wording.how_to_roll_reflexes(rules),
            on_foot,
            by=" ",
        ),
    )


def maneuver_card(game: Game) -> ManeuverCard:
    moves = game.rules.maneuvers
    harm = moves.braking_tire_damage

    return ManeuverCard(
        CardTitle(
            "Maneuvers",
            "Each is a control roll at its difficulty, D. “Shots +1” adds to the number to hit.",
            in_book(moves.page),
        ),
        bends={
            "turn up to": [f"{amount(angle)}°" for angle in moves.bends],
            "bend": [f"D{d}" for d in moves.bends.values()],
            "swerve": [f"D{d + moves.swerve_adds}" for d in moves.bends.values()],
        },
        braking={
            "brake by, mph": ["less", *map(amount, moves.braking)],
            "difficulty": ["no roll", *(f"D{d}" for d in moves.braking.values())],
            "to each tire": ["·", *(roll(harm.get(mph, "·")) for mph in moves.braking)],
        },
        others=event_lines(moves.others, game),
        additions=event_lines(moves.additions, game, "+"),
        pictures=maneuver_pictures(game.rules),
    )


def hazard_card(game: Game) -> HazardCard:
    rules = game.rules
    return HazardCard(
        CardTitle(
            "Hazards and surfaces",
            "Each hazard is a control roll of its own. A surface adds to the D.",
            in_book(rules.hazards.page),
        ),
        hazard_lines(game),
        surface_lines(game),
        joined(
            game.surface and f"This game’s surface is {game.surface}; the sheets have counted it.",
            *(
                f"{capital(name)}, {run_on(road.reminder)}"
                for name, road in rules.surfaces.items()
                if road.reminder
            ),
            by=" ",
        ),
    )
