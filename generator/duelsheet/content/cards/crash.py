"""From a failed control roll to its result, and what a lost tire does."""

from dataclasses import dataclass

from duelsheet.content.cards.events import Ends, Event, ends_of, events
from duelsheet.content.fight import Fight
from duelsheet.content.game import Game
from duelsheet.figures import alike_runs
from duelsheet.odds.handling import Handling
from duelsheet.rules.control import Cause
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import Aim, Dice


@dataclass(frozen=True)
class Outcome:
    key: str
    # Those that give it. None where that way never does.
    misses: Ends | None
    crash_rolls: Ends | None
    name: str
    effect: str
    way_out: str
    # With the book's sign.
    shooting: Aim
    is_wreck: bool
    then_crash: bool


@dataclass(frozen=True)
class SpeedRun:
    first: int
    last: int
    adds: int


@dataclass(frozen=True)
class CrashCard:
    page: str
    fight: Fight
    by_miss: bool
    least_miss: int
    # A fishtail that goes on to Table 1 reads the same miss there.
    keeps_miss: bool
    dice: Dice
    skill_counts: bool
    # What a crash roll adds besides the D and skill. The surface is counted.
    speeds: list[SpeedRun]
    surface: str
    maneuver: list[Outcome]
    hazard: list[Outcome]
    braking_at_once: bool
    hazards: list[Event]
    # None without a handling track.
    worst_status: int | None
    lost_tire_hc: int
    lost_wheel_hc: int
    wrecked_slowing: int
    wrecked_d: int
    trailer_note: str


def crash_card(game: Game) -> CrashCard:
    rules, damage = game.rules, game.rules.damage
    return CrashCard(
        page=rules.crash_roll.page,
        fight=game.fight,
        by_miss=rules.is_one_roll,
        least_miss=rules.crash.least_miss,
        keeps_miss=rules.is_one_roll and rules.crash.follow_up == "same_miss",
        dice=rules.crash_roll.dice,
        skill_counts=rules.crash_roll.skill_counts,
        speeds=_speeds(game),
        surface=game.surface,
        maneuver=outcomes(rules, "maneuver"),
        hazard=outcomes(rules, "hazard"),
        braking_at_once=rules.maneuvers.braking_crash_at_once,
        hazards=events(rules.hazards.others, game),
        worst_status=rules.control.statuses[-1] if rules.has_track else None,
        lost_tire_hc=damage.lost_tire_hc,
        lost_wheel_hc=damage.lost_wheel_hc,
        wrecked_slowing=damage.wrecked_slowing,
        wrecked_d=damage.crash_d,
        trailer_note=rules.trailer_note if game.fight.has_trailers else "",
    )


def outcomes(rules: Ruleset, cause: Cause) -> list[Outcome]:
    """Mildest first. Table 1 always has its crash rolls, since lost wheels send a driver there."""
    misses = rules.crash.bands(cause) if rules.is_one_roll else {}
    rolls = {} if rules.is_one_roll and cause == "hazard" else rules.crash_roll.bands(cause)
    results = {key: rules.results[key] for key in (*misses, *rolls)}
    return [
        Outcome(
            key=key,
            misses=ends_of(misses.get(key)),
            crash_rolls=ends_of(rolls.get(key)),
            name=result.name,
            effect=result.effect,
            way_out=result.way_out,
            shooting=result.shooting,
            is_wreck=result.wreck,
            then_crash=result.then_crash,
        )
        for key, result in results.items()
    ]


def _speeds(game: Game) -> list[SpeedRun]:
    rules, road = game.rules, game.rules.surfaces.get(game.surface)
    # Under a track, the Ds on a sheet have the surface in them already.
    harder = road.d if road and road.hazards_too and not rules.has_track else 0
    anyone = Handling(0, crash_roll=road.crash_roll + harder if road else 0)

    def adds(speed: int) -> int:
        return game.calculator.crash_modifier(anyone, speed, "hazard")

    runs = alike_runs(rules.speeds(game.fight.top_speed), adds)
    return [SpeedRun(run[0], run[-1], adds(run[0])) for run in runs]
