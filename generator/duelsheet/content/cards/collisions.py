"""The card of collisions."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from duelsheet.content.cards.card import CardTitle, CrossTable
from duelsheet.content.hits import metal_in_a_collision
from duelsheet.content.phrases import in_book, joined, roll, run_on, share_in_words
from duelsheet.content.wording import AFTER_A_RAM, RAM_SPEEDS
from duelsheet.figures import amount, capital
from duelsheet.odds.collisions import hazard_of, ram_dice, ram_multiplier, rounded_up, share_kept
from duelsheet.rules.combat import CollisionKind
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import SPEED_STEP

_SPEEDS = range(SPEED_STEP, 121, SPEED_STEP)
# How many multipliers are listed past the rules' own.
_HEAVY = 4


class Case(NamedTuple):
    name: str
    # The rammer's side that is hit, then the other's.
    armor: tuple[str, str]
    speed: str
    afterwards: str


@dataclass(frozen=True)
class CollisionCard:
    title: CardTitle
    cases: list[Case]
    # Dice, the hazard, and each share of the speed.
    by_speed: CrossTable
    # A column for each weight, and a row for each multiplier of the other vehicle.
    shares: CrossTable
    steps: list[str]
    notes: str
    beyond: str


def collision_card(rules: Ruleset) -> CollisionCard:
    collisions, ram = rules.collisions, rules.ram
    return CollisionCard(
        CardTitle("Collisions", "Counters that touch have collided.", in_book(collisions.page)),
        cases=[_case(name, kind) for name, kind in collisions.kinds.items()],
        by_speed=_by_speed(rules),
        shares=_shares(rules),
        steps=[
            "Roll the ram dice once. Each takes that times the other’s ram\u00a0×, rounded down.",
            "Look up the share that each keeps, and below, that share of its speed.",
            "Each has a hazard for its change of speed, rolled at the old speed: "
            f"at least D{collisions.least_hazard}.",
        ],
        notes=joined(
            *_prows(rules),
            collisions.damage_goes and f"Damage: {run_on(collisions.damage_goes)}",
            metal_in_a_collision(rules),
            collisions.pushing,
            by=" ",
        ),
        beyond=f"Past the tables, each {SPEED_STEP}\u00a0mph adds {ram.further_dice}d, and each "
        f"{amount(ram.further_weight)}\u00a0lb or part adds 1 to ram\u00a0×. "
        f"A hazard is D1 for each {amount(collisions.hazard_per)}\u00a0mph or part."
        + (rules.left_to_the_book and f" {rules.left_to_the_book}"),
    )


def _case(name: str, kind: CollisionKind) -> Case:
    speed, afterwards = RAM_SPEEDS[kind.speed], AFTER_A_RAM[kind.afterwards]
    if kind.share != 1:
        speed = f"{speed}: {kind.share} of that, rounded up"
    if kind.afterwards == "unchanged":
        afterwards += "; the hazard is for the ram speed"
    return Case(
        capital(name), kind.armor, f"Ram at {speed}.", f"{joined(afterwards, kind.reminder)}."
    )


def _prows(rules: Ruleset) -> list[str]:
    return [
        f"A {name} deals ×{item.ram_dealt} and takes ×{item.ram_taken}, at the front."
        for name, item in rules.equipment.items()
        if item.ram_dealt != 1 or item.ram_taken != 1
    ]


def _multipliers(rules: Ruleset) -> dict[str, Fraction]:
    ram = rules.ram
    heavy = (max(ram.multipliers) + step * ram.further_weight for step in range(1, _HEAVY + 1))
    weights = (*sorted(ram.multipliers), *heavy)
    return {"on foot": ram.pedestrian} | {amount(w): ram_multiplier(ram, w) for w in weights}


def _shares(rules: Ruleset) -> CrossTable:
    """Fractions are written out: in small print, their glyphs look alike."""
    own = _multipliers(rules)
    return {"its weight, to lb": list(own), "its ram ×": [*map(str, own.values())]} | {
        f"keeps, against ×{other}": [
            share_in_words(share_kept(rules.collisions, one, other), str) for one in own.values()
        ]
        for other in own.values()
    }


def _by_speed(rules: Ruleset) -> CrossTable:
    own = _multipliers(rules).values()
    shares = {share_kept(rules.collisions, one, other) for one in own for other in own} - {0, 1}
    rows = {
        "mph": [*map(str, _SPEEDS)],
        "ram dice": [roll(ram_dice(rules.ram, speed)) for speed in _SPEEDS],
    }
    for share in sorted(shares, reverse=True):
        rows[f"{share} of it"] = [str(rounded_up(speed * share)) for speed in _SPEEDS]
    return rows | {"change’s D": [f"D{hazard_of(rules.collisions, speed)}" for speed in _SPEEDS]}
