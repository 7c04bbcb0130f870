"""The order of the turn, and the maneuvers."""

from dataclasses import dataclass

from duelsheet.content.cards.events import Event, events
from duelsheet.content.fight import Fight
from duelsheet.content.game import Game
from duelsheet.rules.rolls import Roll
from duelsheet.rules.values import SPEED_STEP


@dataclass(frozen=True)
class TurnCard:
    page: str
    phases: int
    # The rules' own sentences, by heading.
    phase: dict[str, str]
    end: dict[str, str]
    has_track: bool


@dataclass(frozen=True)
class Braking:
    mph: int
    d: int
    tires: Roll | None


@dataclass(frozen=True)
class Road:
    name: str
    d: int
    hazards_too: bool
    shots_add: int
    crash_roll: int
    # By class of vehicle.
    hc: dict[str, int]
    reminder: str


@dataclass(frozen=True)
class DrivingCard:
    page: str
    fight: Fight
    # The D for up to so many degrees.
    bends: dict[int, int]
    swerve_adds: int
    free_braking: int
    braking: list[Braking]
    drifts: list[Event]
    others: list[Event]
    additions: list[Event]
    d0_is_rolled: bool
    # None without a handling track.
    worst_status: int | None
    between_rows: str
    on_foot: str
    long_vehicles: str
    # The one that the sheets have counted, or "".
    surface: str
    roads: list[Road]


def turn_card(game: Game) -> TurnCard:
    rules, turn = game.rules, game.rules.turn
    phases = len(rules.movement.phase_order)
    return TurnCard(turn.page, phases, dict(turn.phase), dict(turn.end), rules.has_track)


def driving_card(game: Game) -> DrivingCard:
    rules, moves, fight = game.rules, game.rules.maneuvers, game.fight
    others = events(moves.others, game)
    braking = sorted(moves.braking.items())
    return DrivingCard(
        page=moves.page,
        fight=fight,
        bends=dict(sorted(moves.bends.items())),
        swerve_adds=moves.swerve_adds,
        free_braking=max(0, min(moves.braking, default=0) - SPEED_STEP),
        braking=[Braking(mph, d, moves.braking_tire_damage.get(mph)) for mph, d in braking],
        drifts=[move for move in others if move.aside],
        others=[move for move in others if not move.aside],
        additions=events(moves.additions, game),
        d0_is_rolled=rules.control.d0_is_rolled,
        worst_status=rules.control.statuses[-1] if rules.has_track else None,
        between_rows=rules.movement.between_rows,
        on_foot=rules.movement.on_foot if fight.has_pedestrians else "",
        long_vehicles=moves.long_vehicles if fight.has_long_vehicles else "",
        surface=game.surface,
        roads=[
            road_of(game, name)
            for name in rules.surfaces
            if name == game.surface or (fight.is_general and not game.surface)
        ],
    )


def road_of(game: Game, name: str) -> Road:
    road = game.rules.surfaces[name]
    hc = {kind: by for kind, by in road.hc.items() if kind in game.fight.classes}
    return Road(name, road.d, road.hazards_too, -road.to_hit, road.crash_roll, hc, road.reminder)
