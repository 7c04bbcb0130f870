"""Every weapon's number and chance against one target. As on the sheet, + is harder."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from duelsheet.content.game import Game
from duelsheet.content.vehicle.sheet import Sheet
from duelsheet.content.vehicle.shooting import USUAL_KINDS
from duelsheet.content.vehicle.weapons import Weapon
from duelsheet.odds.gunnery import hit_chance, range_modifier, speed_modifier
from duelsheet.odds.targets import Target, every_target
from duelsheet.roster.fitted import Unit

# A sheet has no room for these.
_FROM_THE_CARD = ("outside its arc", "fog or night")
# The player's own speed settles this one.
_STOPPED = "stopped"


@dataclass(frozen=True)
class Aim:
    # Among `Shoot.targets`.
    target: int = 0
    is_at_end: bool = False
    speed: float = 0
    is_same_way: bool = False
    inches: float = 4
    # How many times each case counts, by its name in the rules.
    cases: Mapping[str, int] = field(default_factory=dict)
    other: int = 0


@dataclass(frozen=True)
class Choice:
    # Both are empty in the general case.
    numbers: list[int]
    name: str
    target: Target


@dataclass(frozen=True)
class Shot:
    seats: list[str]
    need: int
    hit: Fraction


@dataclass(frozen=True)
class Shoot:
    targets: list[Choice]
    # The one that is aimed at. `size` is None where the rules leave it to the referee.
    target: int
    size: int | None
    highest_speed: int
    # Whether the gap between two speeds can be worked out.
    knows_gap: bool
    cases: dict[str, int]
    stopped: int
    # For each of the sheet's weapons, by those who need the same. None if it is out of reach.
    shots: list[list[Shot] | None]


def shoot(game: Game, unit: Unit, sheet: Sheet, own_speed: float | None, aim: Aim) -> Shoot:
    shooting, targets = game.rules.shooting, _targets(game, unit)
    chosen = aim.target if 0 <= aim.target < len(targets) else 0
    target = targets[chosen].target
    size = target.end if aim.is_at_end else target.side
    cases = sheet.shots.cases | {
        name: -by for name in _FROM_THE_CARD if (by := shooting.cases.get(name))
    }
    stopped = cases.pop(_STOPPED, 0) * (own_speed == 0)
    is_usual = not sheet.shots.which_speed
    knows_gap = is_usual and bool(own_speed and aim.speed)
    speed = abs(aim.speed - (own_speed or 0)) if knows_gap and aim.is_same_way else aim.speed
    speed /= 2 if is_usual and aim.is_at_end else 1
    adds = aim.other + stopped + sum(by * aim.cases.get(name, 0) for name, by in cases.items())
    adds -= (size or 0) + range_modifier(shooting, aim.inches)
    adds -= speed_modifier(shooting, speed, is_still=not aim.speed)

    def shots(weapon: Weapon) -> list[Shot] | None:
        if weapon.needs and weapon.reach and aim.inches > weapon.reach:
            return None
        own = adds + weapon.moving * (own_speed != 0) + (weapon.at_target or (0,))[0]
        seats: dict[int, list[str]] = {}
        for seat, need in weapon.needs.items():
            seats.setdefault(need + own, []).append(seat)
        return [Shot(who, need, hit_chance(shooting, need)) for need, who in seats.items()]

    return Shoot(
        targets=targets,
        target=chosen,
        size=size and -size,
        highest_speed=game.rules.movement.highest_speed,
        knows_gap=knows_gap,
        cases=cases,
        stopped=stopped,
        shots=[shots(weapon) for weapon in sheet.weapons],
    )


def _targets(game: Game, own: Unit) -> list[Choice]:
    """With no opponents, the usual kinds."""
    return [
        Choice(list(other.numbers), other.name, target)
        for other in game.others(own)
        for target in other.targets
    ] or [Choice([], "", t) for t in every_target(game.rules.shooting) if t.kind in USUAL_KINDS]
