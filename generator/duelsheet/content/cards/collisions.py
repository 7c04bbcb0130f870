"""The card of collisions."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from duelsheet.content.cards.card import Strip, Title
from duelsheet.content.figures import amount, mixed
from duelsheet.content.hits import metal_in_a_collision
from duelsheet.content.phrases import capital, in_book, joined, roll
from duelsheet.odds.collisions import hazard_of, ram_dice, ram_multiplier, rounded_up, share_kept
from duelsheet.rules.combat import CollisionKind
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import SPEED_STEP

_SPEEDS = range(SPEED_STEP, 121, SPEED_STEP)
# How many multipliers are listed past the rules' own.
_HEAVY = 4
_CLOSING = {
    "sum": "the sum of the speeds",
    "difference": "the difference of the speeds",
    "rammer": "the rammer’s speed",
    "closing": "the difference, or if opposed the sum",
}
_AFTERWARDS = {
    "difference": "the higher goes on at the difference of the two; the other stops",
    "together": "both go on at the sum of the two",
    "rammer slows": "the rammer goes on at its own; the other’s speed is unchanged",
    "unchanged": "no change of speed; the hazard goes by the collision speed",
}


class Kind(NamedTuple):
    name: str
    # The rammer's, then the other's.
    armor: tuple[str, str]
    speed: str
    afterwards: str


@dataclass(frozen=True)
class CollisionCard:
    title: Title
    kinds: list[Kind]
    # Dice, the hazard, and each share of the speed.
    by_speed: Strip
    # A column for each weight, and a row for each multiplier of the other vehicle.
    shares: Strip
    steps: list[str]
    notes: str


def collision_card(rules: Ruleset) -> CollisionCard:
    collisions, ram = rules.collisions, rules.ram
    per = f"D1 for each {amount(collisions.hazard_per)}\u00a0mph of change or part"
    return CollisionCard(
        Title("Collisions", "Counters that touch have collided.", in_book(collisions.page)),
        kinds=[_kind(name, kind) for name, kind in collisions.kinds.items()],
        by_speed=_by_speed(rules),
        shares=_shares(rules),
        steps=[
            "Roll the dice for the collision speed once. Each takes that times the other’s "
            "ram\u00a0×, rounded down.",
            "Find the share of its speed that each keeps, and from those the new speeds.",
            f"Each takes a hazard at its old speed: {per}, at least D{collisions.least_hazard}.",
        ],
        notes=joined(
            f"Past {_SPEEDS[-1]}\u00a0mph, add {ram.further_dice}d for each {SPEED_STEP}.",
            f"Each further {amount(ram.further_weight)}\u00a0lb adds 1 to ram\u00a0×.",
            collisions.damage_goes,
            metal_in_a_collision(rules),
            collisions.pushing,
            by=" ",
        ),
    )


def _kind(name: str, kind: CollisionKind) -> Kind:
    speed = _CLOSING[kind.speed]
    return Kind(
        capital(name),
        kind.armor,
        speed if kind.share == 1 else f"{mixed(kind.share)} of {speed}; round up",
        joined(_AFTERWARDS[kind.afterwards], kind.reminder),
    )


def _multipliers(rules: Ruleset) -> dict[str, Fraction]:
    ram = rules.ram
    heavy = (max(ram.multipliers) + step * ram.further_weight for step in range(1, _HEAVY + 1))
    weights = (*sorted(ram.multipliers), *heavy)
    return {"on foot": ram.pedestrian} | {amount(w): ram_multiplier(ram, w) for w in weights}


def _shares(rules: Ruleset) -> Strip:
    own = _multipliers(rules)
    return {"up to, lb": list(own), "ram ×": [*map(mixed, own.values())]} | {
        f"against {mixed(other)}": [
            _share(share_kept(rules.collisions, one, other)) for one in own.values()
        ]
        for other in own.values()
    }


def _share(share: Fraction) -> str:
    return "all" if share == 1 else mixed(share)


def _by_speed(rules: Ruleset) -> Strip:
    own = _multipliers(rules).values()
    shares = {share_kept(rules.collisions, one, other) for one in own for other in own} - {0, 1}
    return (
        {
            "mph": [*map(str, _SPEEDS)],
            "dice": [roll(ram_dice(rules.ram, speed)) for speed in _SPEEDS],
        }
        | {
            f"keeps {mixed(share)}": [str(rounded_up(speed * share)) for speed in _SPEEDS]
            for share in sorted(shares)
        }
        | {"hazard": [f"D{hazard_of(rules.collisions, speed)}" for speed in _SPEEDS]}
    )
