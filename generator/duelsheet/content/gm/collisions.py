"""Collisions between the vehicles of this roster: what each takes, and the speed that it keeps."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from duelsheet.content.game import Game
from duelsheet.content.gm.counters import counter_list
from duelsheet.content.hits import metal_in_a_collision
from duelsheet.content.phrases import Reminder, in_book, in_brief, joined, roll, share_in_words
from duelsheet.content.wording import AFTER_A_RAM, RAM_SPEEDS
from duelsheet.figures import amount, capital, listed, mixed
from duelsheet.odds.collisions import (
    Prow,
    hazard_of,
    multiplier_of,
    prow_of,
    ram_dice,
    rounded_up,
    share_kept,
)
from duelsheet.odds.handling import speeds_of
from duelsheet.roster.fitted import Unit
from duelsheet.rules.combat import CollisionKind
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import SPEED_STEP

_PLAIN = Prow(Fraction(1), Fraction(1), ())
# Of two speeds added. Faster collisions are too rare to be worth their room.
_FASTEST_TABLED = 240
# The table grows as the square of this.
_MOST_PARTIES = 16


@dataclass(frozen=True)
class Party:
    """All who collide alike. A ramplate is a party of its own, beside its vehicle's."""

    who: str
    detail: str
    multiplier: Fraction
    prow: Prow = _PLAIN
    is_on_foot: bool = False
    count: int = 0


class Toll(NamedTuple):
    """For one of the two."""

    # Times the roll of the ram dice.
    takes: str
    # Of its speed.
    keeps: str


@dataclass(frozen=True)
class BySpeed:
    speeds: range
    # By caption. A row stops where no collision of this roster can use it.
    rows: dict[str, list[str]]


@dataclass(frozen=True)
class Collisions:
    instruction: str
    page: str
    parties: list[Party]
    # For each party that can ram and each of `parties`: the rammer's toll, then the other's.
    pairs: list[tuple[Party, list[tuple[Toll, Toll]]]]
    kinds: list[Reminder]
    by_speed: BySpeed
    notes: str


def collisions(game: Game) -> Collisions:
    """Of a game with at least one vehicle."""
    rules, units = game.rules, game.roster.units
    every_party = _parties(units, rules)
    commonest = sorted(every_party, key=lambda party: -party.count)[:_MOST_PARTIES]
    parties = [party for party in every_party if party in commonest]
    rammers = [party for party in parties if not party.is_on_foot]
    shares = {
        share_kept(rules.collisions, *pair)
        for rammer in rammers
        for other in parties
        for pair in ((rammer.multiplier, other.multiplier), (other.multiplier, rammer.multiplier))
    }
    by_speed = _by_speed(units, shares, rules)
    each = f"Past the table, each {SPEED_STEP}\u00a0mph adds {rules.ram.further_dice}d."
    further = by_speed.speeds[-1] >= _FASTEST_TABLED and each
    return Collisions(
        instruction="Roll the dice once, for both, and round damage down. "
        "Then each has a hazard, at its old speed.",
        page=in_book(rules.collisions.page),
        parties=parties,
        pairs=[
            (one, [(_toll(one, other, rules), _toll(other, one, rules)) for other in parties])
            for one in rammers
        ],
        kinds=[_kind(name, kind) for name, kind in rules.collisions.kinds.items()],
        by_speed=by_speed,
        notes=joined(_notes(units, len(parties) < len(every_party), rules), further, by=" "),
    )


def ram_gear(unit: Unit) -> list[str]:
    return [
        gear.key
        for gear in unit.working_gear
        if not gear.hull
        and (gear.item.ram_dealt != 1 or gear.item.ram_taken != 1 or gear.item.ram_adds)
    ]


def _parties(units: list[Unit], rules: Ruleset) -> list[Party]:
    """Lightest first. The usual weights stand in for any that was not given."""
    members: dict[tuple[Fraction, bool, str, Prow], list[int]] = {}
    stand_ins = []
    for unit in units:
        multiplier = multiplier_of(unit, rules.ram)
        if multiplier is None:
            stand_ins = sorted(rules.ram.multipliers.items())
            continue
        for gear, prow in {"": _PLAIN, listed(ram_gear(unit)): prow_of(unit)}.items():
            key = multiplier, unit.is_pedestrian, gear, prow
            members.setdefault(key, []).extend(unit.numbers)
    parties = [
        Party(counter_list(own), _detail(times, on_foot, gear), times, prow, on_foot, len(own))
        for (times, on_foot, gear, prow), own in members.items()
    ]
    present = {party.multiplier for party in parties}
    parties += [
        Party(f"to {amount(pounds)} lb", _detail(times), times)
        for pounds, times in stand_ins
        if times not in present
    ]
    return sorted(parties, key=lambda party: (party.multiplier, party.prow != _PLAIN))


def _detail(multiplier: Fraction, is_on_foot: bool = False, gear: str = "") -> str:
    if gear:
        return f"×{mixed(multiplier)}, {gear}"
    return "on foot" if is_on_foot else f"ram ×{mixed(multiplier)}"


def _toll(own: Party, other: Party, rules: Ruleset) -> Toll:
    times = other.multiplier * other.prow.dealt * own.prow.taken
    share = share_kept(rules.collisions, own.multiplier, other.multiplier)
    return Toll(
        takes=joined(*(f"+{roll(more)}" for more in other.prow.adds), f"×{mixed(times)}", by=" "),
        keeps=share_in_words(share),
    )


def _has_own_row(kind: CollisionKind) -> bool:
    return kind.share != 1 or kind.afterwards == "unchanged"


def _kind(name: str, kind: CollisionKind) -> Reminder:
    rammer, rammed = kind.armor
    where = f"its own row{'s' * (kind.afterwards == 'unchanged')}" if _has_own_row(kind) else "dice"
    afterwards = joined(AFTER_A_RAM[kind.afterwards], kind.reminder)
    return Reminder(
        capital(name), f"{rammer} into {rammed}; {where} at {RAM_SPEEDS[kind.speed]}. {afterwards}."
    )


def _by_speed(units: list[Unit], shares: set[Fraction], rules: Ruleset) -> BySpeed:
    tops = sorted(
        speeds_of(unit, rules)[-1]
        for unit in units
        if not unit.is_pedestrian
        for _ in unit.numbers[:2]
    )
    own = range(SPEED_STEP, tops[-1] + 1, SPEED_STEP)
    fastest = max(tops[-1], min(sum(tops[-2:]), _FASTEST_TABLED))
    closing = range(SPEED_STEP, fastest + 1, SPEED_STEP)

    def hazard(mph: int) -> str:
        return f"D{hazard_of(rules.collisions, mph)}"

    rows = {"ram dice": [roll(ram_dice(rules.ram, speed)) for speed in closing]}
    for name, kind in rules.collisions.kinds.items():
        if _has_own_row(kind):
            felt = [rounded_up(speed * kind.share) for speed in closing]
            rows[name] = [roll(ram_dice(rules.ram, speed)) for speed in felt]
            if kind.afterwards == "unchanged":
                rows[f"{name} D"] = [hazard(speed) for speed in felt]
    # Here the rammer's hazard follows from its own speed alone, so it needs no sum.
    slowing = [n for n, kind in rules.collisions.kinds.items() if kind.afterwards == "rammer slows"]
    for share in sorted(shares - {0, 1}, reverse=True):
        kept = {speed: rounded_up(speed * share) for speed in own}
        rows[f"keeps {mixed(share)}"] = [*map(str, kept.values())]
        if slowing:
            rows[f"{mixed(share)}: {slowing[0]} D"] = [
                hazard(old - new) for old, new in kept.items()
            ]
    rows["change’s D"] = [hazard(speed) for speed in own]
    return BySpeed(closing, rows)


def _notes(units: list[Unit], is_cut_short: bool, rules: Ruleset) -> str:
    collisions, ram = rules.collisions, rules.ram
    unweighed = [n for unit in units if multiplier_of(unit, ram) is None for n in unit.numbers]
    weights = (
        f"×{mixed(times)} to {amount(lb)} lb" for lb, times in sorted(ram.multipliers.items())
    )
    prows = {key: rules.equipment[key] for unit in units for key in ram_gear(unit)}
    on_foot = [
        f"Hitting a pedestrian is D{hazard.d}."
        for name, hazard in rules.hazards.others.items()
        if "pedestrian" in name.lower() and any(unit.is_pedestrian for unit in units)
    ]
    adds = [key for key, item in prows.items() if item.ram_adds]
    return joined(
        f"Each one’s hazard is the D for its change of speed, at least D{collisions.least_hazard}.",
        *on_foot,
        prows and f"Read {listed(prows, 'or')} only when that front is involved.",
        adds and "Added dice go in before multiplying.",
        *(f"{capital(key)}: {item.reminder}." for key, item in prows.items() if item.reminder),
        in_brief(collisions.damage_goes, "Past the armor, share it out evenly (p. 29–30)."),
        any(unit.has_metal_armor for unit in units) and metal_in_a_collision(rules),
        unweighed
        and f"No weight was given for {counter_list(unweighed)}: ram is {', '.join(weights)}, "
        f"and 1 more for each further {amount(ram.further_weight)} lb or part.",
        (is_cut_short or unweighed)
        and "For a pair that is not here, each takes the other’s ram ×, and keeps its own ram ×’s "
        f"share of both, to the nearest {mixed(collisions.kept_step)}.",
        by=" ",
    )
