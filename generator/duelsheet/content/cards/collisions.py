"""Collisions between the vehicles of one fight, and with what stands still."""

from dataclasses import dataclass
from fractions import Fraction

from duelsheet.content.cards.events import Ends
from duelsheet.content.fight import Fight
from duelsheet.content.game import Game
from duelsheet.odds.collisions import (
    PLAIN_PROW,
    hazard_of,
    multiplier_of,
    prow_of,
    ram_dice,
    ram_multiplier,
    rounded_up,
    share_kept,
)
from duelsheet.rules.rolls import Roll
from duelsheet.rules.ruleset import Ruleset

# So many columns of speeds fit across a page.
_MOST_SPEEDS = 24
# With a weight unknown, so many multipliers are listed past the rules' own, for big rigs.
_HEAVY = 3


@dataclass(frozen=True)
class Kind:
    name: str
    # The rammer's side that is hit, then the other's.
    armor: tuple[str, str]
    # These three are as `rules/combat.py` has them.
    speed: str
    share: Fraction
    afterwards: str
    reminder: str
    rest_of_move: str


@dataclass(frozen=True)
class AtSpeed:
    mph: int
    dice: Roll
    # For each of the card's `shares`.
    kept: list[int]
    # Of a change of this much.
    hazard: int


@dataclass(frozen=True)
class Weight:
    multiplier: Fraction
    # Of its speed, against each of the card's `weights`.
    keeps: list[Fraction]


@dataclass(frozen=True)
class FixedObject:
    name: str
    # Of all the breaches that a vehicle must make.
    dp: Ends


@dataclass(frozen=True)
class MetalInCollision:
    stops: int
    most_lost: Fraction
    rounds: str


@dataclass(frozen=True)
class CollisionCard:
    page: str
    fight: Fight
    within_degrees: int
    kinds: list[Kind]
    shares: list[Fraction]
    speeds: list[AtSpeed]
    further_dice: int
    weights: list[Weight]
    # The multiplier up to each weight. Empty where every vehicle's is known.
    by_pounds: dict[int, Fraction]
    further_weight: int
    pedestrian: Fraction
    pedestrian_d: int | None
    hazard_per: int
    least_hazard: int
    hazard_note: str
    damage_goes: str
    pushing: str
    objects: list[FixedObject]
    # None if an object that breaks has the vehicle's own multiplier.
    object_multiplier: Fraction | None
    kept_against_own: Fraction
    # Against a fixed object. None if nobody has any.
    ram_gear_counts: bool | None
    metal: MetalInCollision


def collision_card(game: Game) -> CollisionCard:
    rules, ram, collisions = game.rules, game.rules.ram, game.rules.collisions
    objects, metal = collisions.fixed_objects, rules.damage.metal
    own = [multiplier_of(unit, ram) for unit in game.roster.listed]
    is_open = game.fight.is_general or None in own
    weights = _weights(rules, {*filter(None, (*own, objects.multiplier)), *_usual(game) * is_open})
    alike = share_kept(collisions, Fraction(1), Fraction(1))
    kept = {share for one in weights for share in one.keeps}
    shares = sorted({*kept, *(k.share for k in collisions.kinds.values())} - {0, 1}, reverse=True)
    has_gear = any(prow_of(unit) != PLAIN_PROW for unit in game.roster.listed)
    # Two vehicles can meet head-on.
    speeds = rules.speeds(2 * game.fight.top_speed)[:_MOST_SPEEDS]
    return CollisionCard(
        page=collisions.page,
        fight=game.fight,
        within_degrees=collisions.within_degrees,
        kinds=[
            Kind(name, k.armor, k.speed, k.share, k.afterwards, k.reminder, k.rest_of_move)
            for name, k in collisions.kinds.items()
        ],
        shares=shares,
        speeds=[
            AtSpeed(
                mph,
                ram_dice(ram, mph),
                [rounded_up(mph * share) for share in shares],
                hazard_of(collisions, mph),
            )
            for mph in speeds
        ],
        further_dice=ram.further_dice,
        weights=weights,
        by_pounds=dict(sorted(ram.multipliers.items())) if is_open else {},
        further_weight=ram.further_weight,
        pedestrian=ram.pedestrian,
        pedestrian_d=rules.pedestrian_hazard.d if rules.pedestrian_hazard else None,
        hazard_per=collisions.hazard_per,
        least_hazard=collisions.least_hazard,
        hazard_note=collisions.hazard_note,
        damage_goes=collisions.damage_goes,
        pushing=collisions.pushing,
        objects=[
            FixedObject(name, objects.to_break(one.dp, one.is_wall))
            for name, one in objects.kinds.items()
        ],
        object_multiplier=objects.multiplier,
        kept_against_own=alike,
        ram_gear_counts=objects.ram_gear_counts if has_gear or game.fight.is_general else None,
        metal=MetalInCollision(
            metal.stops_in_collision, metal.most_lost_in_collision, metal.collision_losses_round
        ),
    )


def _usual(game: Game) -> list[Fraction]:
    ram = game.rules.ram
    steps = _HEAVY if "oversized" in game.fight.classes else 1
    heavy = (max(ram.multipliers) + step * ram.further_weight for step in range(1, steps + 1))
    on_foot = [ram.pedestrian] * game.fight.has_pedestrians
    return [*on_foot, *(ram_multiplier(ram, pounds) for pounds in (*ram.multipliers, *heavy))]


def _weights(rules: Ruleset, multipliers: set[Fraction]) -> list[Weight]:
    ordered = sorted(multipliers)
    return [
        Weight(own, [share_kept(rules.collisions, own, other) for other in ordered])
        for own in ordered
    ]
