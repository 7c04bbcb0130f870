"""Blank record sheets, with the odds for any handling and skill."""

from dataclasses import dataclass, replace
from functools import partial

from duelsheet.content.game import Game
from duelsheet.content.vehicle.driving import DIFFICULTIES, Driving, banded, d_band, status_band
from duelsheet.content.vehicle.sheet import Sheet, sheet
from duelsheet.figures import alike_runs
from duelsheet.odds.handling import Handling, speeds_of
from duelsheet.roster.fitted import Unit
from duelsheet.roster.models import Driver
from duelsheet.rules.values import HIGHEST_SKILL

# Handling plus skill bonus, over the column that is D1 for each.
_RATINGS = range(7, -2, -1)
# Whose wrecks the shading warns of, under a track.
_TYPICAL_HC = 3


@dataclass(frozen=True)
class ToCount:
    """What a blank sheet's player counts for themselves."""

    # Empty under a track.
    ratings: list[int]
    # The bonus of each run of skill levels. An unskilled driver's is under None.
    skill_bonuses: list[tuple[list[int] | None, int]]
    unskilled_hc: int
    regains_skill: bool
    # Whether skill comes off a crash roll.
    skill_counts: bool
    # Handling that a spoiler adds, and the speed from which it does.
    spoiler: tuple[int, int] | None
    road_hc: int


@dataclass(frozen=True)
class Blank:
    sheet: Sheet
    to_count: ToCount


def blank(game: Game, unit: Unit) -> Blank:
    rules, calculator = game.rules, game.calculator
    own = sheet(game, replace(unit, numbers=range(0)), Driver())
    road, spoiler = rules.surfaces.get(game.surface), rules.usual_spoiler
    bonuses: list[tuple[list[int] | None, int]] = []
    if not rules.has_track:
        runs = alike_runs(range(HIGHEST_SKILL + 1), calculator.skill_bonus)
        bonuses = [(None, calculator.skill_bonus(None))]
        bonuses += [(run, calculator.skill_bonus(run[0])) for run in runs]
    from_speed = next((v for v in rules.speeds() if spoiler and v in (spoiler.speed or [v])), 0)
    has_spoiler = from_speed and rules.handling.spoiler_counts
    return Blank(
        replace(own, driving=_for_anyone(game, unit, own.driving), equipment=[]),
        ToCount(
            ratings=[] if rules.has_track else list(_RATINGS),
            skill_bonuses=bonuses,
            unskilled_hc=rules.handling.unskilled_in(unit.body.shape),
            regains_skill=rules.handling.regains_skill,
            skill_counts=rules.crash_roll.skill_counts,
            spoiler=(spoiler.by, from_speed) if spoiler and has_spoiler else None,
            road_hc=road.hc.get(unit.body.body_class, 0) if road else 0,
        ),
    )


def _for_anyone(game: Game, unit: Unit, own: Driving) -> Driving:
    """Only the surface's D is counted."""
    calculator, speeds = game.calculator, speeds_of(unit, game.rules)

    def handling(hc: int) -> Handling:
        return replace(game.handling(unit, Driver()), hc=hc, hc_changes=())

    if own.track:
        columns = list(game.rules.control.statuses)
        bands = banded(partial(status_band, calculator, handling(_TYPICAL_HC), columns), speeds)
        return replace(
            own, hc=[], columns=columns, bands=bands, track=replace(own.track, statuses=columns)
        )
    # A point of rating is worth a point of D, so all ratings share the columns.
    best = handling(_RATINGS[0] - calculator.skill_bonus(0))
    columns = list(range(1, len(_RATINGS) + len(DIFFICULTIES)))
    bands = banded(partial(d_band, calculator, best, columns), speeds)
    return replace(own, hc=[], columns=columns, key_columns=list(DIFFICULTIES), bands=bands)
