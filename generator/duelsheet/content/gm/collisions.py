"""Collisions between the vehicles of this roster: what each takes, and the speed that it keeps."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from duelsheet.content.game import Game
from duelsheet.content.gm.driving import counter_of
from duelsheet.content.vehicle.shooting import Counter
from duelsheet.odds.collisions import (
    PLAIN_PROW,
    Prow,
    collide_with_object,
    hazard_of,
    multiplier_of,
    prow_of,
    ram_dice,
    rounded_up,
    share_kept,
)
from duelsheet.odds.handling import speeds_of
from duelsheet.roster.fitted import Unit
from duelsheet.rules.rolls import Roll
from duelsheet.rules.ruleset import Ruleset

# The table grows as the square of this.
_MOST_PARTIES = 9


@dataclass(frozen=True)
class Party:
    """All who collide alike. A front with ram gear is a party of its own."""

    counters: list[Counter]
    multiplier: Fraction
    prow: Prow
    gear: list[str]
    is_on_foot: bool
    # Of one that stands in for the weights that were not given.
    up_to: int | None = None


@dataclass(frozen=True)
class Toll:
    # Added to the ram dice, before they are multiplied.
    adds: list[Roll]
    takes: Fraction
    # Of its speed.
    keeps: Fraction


@dataclass(frozen=True)
class Wall:
    """Running into a fixed object."""

    takes: Fraction
    # If the object breaks.
    keeps: Fraction
    # For each wall, the least roll of the ram dice that breaks it.
    breaking_rolls: list[int]


@dataclass(frozen=True)
class Row:
    party: Party
    # What each party does to this one.
    tolls: list[Toll | None]
    wall: Wall | None


@dataclass(frozen=True)
class AtSpeed:
    speed: int
    dice: Roll
    # For each of the shares.
    kept: list[int]
    # Of a change of this much.
    hazard: int
    # For each kind that counts only part of the speed: its dice, and its hazard if that follows.
    glancing: list[tuple[Roll, int | None]]


@dataclass(frozen=True)
class Collisions:
    rows: list[Row]
    # Some vehicle is in no row.
    is_partial: bool
    # The DP that a vehicle must break, by wall.
    walls: dict[str, int]
    kept_step: Fraction
    shares: list[Fraction]
    glancing: list[str]
    speeds: list[AtSpeed]


def collisions(game: Game) -> Collisions:
    """Of a game with at least one vehicle."""
    rules, units = game.rules, game.roster.units
    everyone = _parties(units, rules)
    commonest = sorted(everyone, key=lambda party: -_size(party))[:_MOST_PARTIES]
    parties = [party for party in everyone if party in commonest]
    rows = [
        Row(own, [_toll(own, other, rules) for other in parties], _wall(own, rules))
        for own in parties
    ]
    kept = {one.keeps for row in rows for one in (*row.tolls, row.wall) if one}
    shares = sorted(kept - {0, 1}, reverse=True)
    speeds = max((speeds_of(unit, rules) for unit, _ in game.roster.seats), key=len)
    objects = rules.collisions.fixed_objects
    return Collisions(
        rows=rows,
        is_partial=len(parties) < len(everyone) or any(p.up_to for p in everyone),
        walls={name: dp * objects.breaches_in_a_wall for name, dp in _walls(rules).items()},
        kept_step=rules.collisions.kept_step,
        shares=shares,
        glancing=[name for name, kind in rules.collisions.kinds.items() if kind.share != 1],
        speeds=[_at_speed(speed, shares, rules) for speed in speeds],
    )


def _size(party: Party) -> int:
    return sum(counter.last - counter.first + 1 for counter in party.counters)


def _parties(units: list[Unit], rules: Ruleset) -> list[Party]:
    """Lightest first. The usual weights stand in for any that was not given."""
    members: dict[tuple[Fraction, Prow, tuple[str, ...], bool], list[Unit]] = defaultdict(list)
    stand_ins: dict[int, Fraction] = {}
    for unit in units:
        if (multiplier := multiplier_of(unit, rules.ram)) is None:
            stand_ins = dict(rules.ram.multipliers)
            continue
        members[multiplier, PLAIN_PROW, (), unit.is_pedestrian].append(unit)
        if (prow := prow_of(unit)) != PLAIN_PROW:
            members[multiplier, prow, _ram_gear(unit), False].append(unit)
    parties = [
        Party([*map(counter_of, own)], multiplier, prow, list(gear), is_on_foot)
        for (multiplier, prow, gear, is_on_foot), own in members.items()
    ]
    for pounds, multiplier in stand_ins.items():
        alike = [p for p in parties if (p.multiplier, p.prow) == (multiplier, PLAIN_PROW)]
        parties = [party for party in parties if party not in alike]
        counters = [counter for party in alike for counter in party.counters]
        parties.append(Party(counters, multiplier, PLAIN_PROW, [], False, pounds))
    return sorted(parties, key=lambda party: (party.multiplier, party.gear))


def _ram_gear(unit: Unit) -> tuple[str, ...]:
    items = {gear.key: gear.item for gear in unit.working_gear if not gear.hull}
    return tuple(k for k, i in items.items() if i.ram_dealt != 1 or i.ram_taken != 1 or i.ram_adds)


def _toll(own: Party, other: Party, rules: Ruleset) -> Toll | None:
    """None where the two cannot meet."""
    is_alone = own.counters == other.counters and _size(own) == 1 and not own.up_to
    if is_alone or (own.is_on_foot and other.is_on_foot):
        return None
    return Toll(
        list(other.prow.adds),
        other.multiplier * other.prow.dealt * own.prow.taken,
        share_kept(rules.collisions, own.multiplier, other.multiplier),
    )


def _walls(rules: Ruleset) -> dict[str, int]:
    kinds = rules.collisions.fixed_objects.kinds.items()
    return {n: k.dp.low for n, k in kinds if k.is_wall and k.dp.low and k.dp.low == k.dp.high}


def _wall(own: Party, rules: Ruleset) -> Wall | None:
    if own.is_on_foot:
        return None
    collisions, times = rules.collisions, own.multiplier
    kind = next(iter(collisions.kinds.values()))
    prow = own.prow if collisions.fixed_objects.ram_gear_counts else PLAIN_PROW
    dealt = times * prow.dealt
    hits = (collide_with_object(rules, kind, 0, dealt, dp, True) for dp in _walls(rules).values())
    keeps = share_kept(collisions, times, collisions.fixed_objects.multiplier or times)
    return Wall(times * prow.taken, keeps, [hit.breaking_roll for hit in hits])


def _at_speed(speed: int, shares: list[Fraction], rules: Ruleset) -> AtSpeed:
    collisions = rules.collisions
    felt = [(k, rounded_up(speed * k.share)) for k in collisions.kinds.values() if k.share != 1]
    return AtSpeed(
        speed=speed,
        dice=ram_dice(rules.ram, speed),
        kept=[rounded_up(speed * share) for share in shares],
        hazard=hazard_of(collisions, speed),
        glancing=[
            (
                ram_dice(rules.ram, v),
                hazard_of(collisions, v) if k.afterwards == "unchanged" else None,
            )
            for k, v in felt
        ],
    )
