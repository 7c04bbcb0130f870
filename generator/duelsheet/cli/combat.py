"""duelsheet shot and duelsheet ram: the numbers of a fight, without the paper."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from pydantic import BeforeValidator

from duelsheet.cli.numbers import options_as
from duelsheet.figures import amount, mixed, signed
from duelsheet.odds.collisions import Collision, collide, ram_multiplier
from duelsheet.odds.gunnery import (
    hit_chance,
    range_modifier,
    reach_by_hand,
    skill_modifier,
    speed_modifier,
    unskilled_by_hand,
)
from duelsheet.reading.fields import Flag, Modifier, Name, measure, read_choice, scalar
from duelsheet.reading.forms import Form
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import Place, Report, quoted, refusal
from duelsheet.reading.tree import place_of
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.gear import computer_name
from duelsheet.roster.loading import Roster
from duelsheet.roster.models import Pounds, WeaponSkillField
from duelsheet.roster.vocabulary import Vocabulary, vocabulary_of
from duelsheet.rules.combat import CollisionKind, Ram
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.weapons import DirectShot, Grenades

Speed = Annotated[float, measure(0, 1000, "mph")]


class Shot(Form):
    verbatim = ("gunner",)

    weapon: Name
    range: Annotated[float, measure(0, 1000, 'inch(?:es)?|in|"|′′')]
    gunner: WeaponSkillField = None
    computer: Name = ""
    speed: Speed | None = None
    still: Flag = False
    lay: Flag = False
    modifier: Modifier = 0


@dataclass(frozen=True)
class _Aimed:
    name: str
    to_hit: int
    reach: float | None
    unskilled: int
    takes_computer: bool
    is_grenade: bool
    at_target: DirectShot | None = None


def _weapon(typed: str, words: Vocabulary) -> _Aimed:
    rules, place = words.rules, place_of(typed)
    shooting = rules.shooting
    if key := words.weapons.get(typed):
        stock = rules.weapons[key]
        if stock.to_hit is None:
            raise refusal(place, f"the {stock.name} takes no roll to hit; name an aimed weapon")
        numbers = stock.to_hit, stock.range, shooting.unskilled
        return _Aimed(stock.name, *numbers, True, stock.grenade, stock.at_target)
    for key, _ in Catalog(words).hand_weapons(typed):
        hand = rules.hand_weapons[key]
        numbers = hand.to_hit, reach_by_hand(shooting, hand), unskilled_by_hand(shooting, hand)
        return _Aimed(key, *numbers, False, hand.grenade)
    names = [name for key, kind in rules.weapons.items() for name in (kind.name, key)]
    fix = suggestion(typed, (*names, *rules.hand_weapons), "see `duelsheet rules equipment`")
    raise refusal(place, f"unknown weapon {quoted(typed)}; {fix}")


def _check(asked: Shot, weapon: _Aimed, report: Report) -> None:
    if weapon.reach and asked.range > weapon.reach:
        report.error(
            Place(option="range"), f"the {weapon.name} reaches {weapon.reach:g}″; get closer"
        )
    if asked.computer and not weapon.takes_computer:
        report.error(Place(option="computer"), "no computer helps a hand weapon; leave it out")
    if asked.lay and not weapon.at_target:
        problem = f"the {weapon.name} has one number for every shot"
        report.error(Place(option="lay"), f"{problem}; leave it out")
    if asked.speed == 0 and not asked.still:
        problem = "0 is taken for a target that keeps pace with the firer"
        report.note(Place(option="speed"), f"{problem}; if it is not moving, add --still")


def shot(options: Mapping[str, object], roster: Roster, as_json: bool, report: Report) -> None:
    rules, words = roster.rules, vocabulary_of(roster.rules)
    asked = options_as(Shot, options, report)
    weapon, computer = _weapon(asked.weapon, words), computer_name(asked.computer, words, report)
    _check(asked, weapon, report)
    report.raise_errors()
    shooting, direct = rules.shooting, None if asked.lay else weapon.at_target
    by_speed = speed_modifier(shooting, asked.speed or 0, asked.still)
    modifiers = {
        "at a target": direct.modifier if direct else 0,
        "gunner": skill_modifier(asked.gunner, weapon.unskilled),
        computer: rules.computers[computer].bonus if computer else 0,
        roster.surface: rules.surfaces[roster.surface].to_hit if roster.surface else 0,
        "range": range_modifier(shooting, asked.range),
        "still target" if asked.still else "speed": by_speed,
        "other": asked.modifier,
    }
    target = weapon.to_hit - sum(modifiers.values())
    chance = hit_chance(shooting, target)
    if as_json:
        print(json.dumps({"target": target, "hit": float(chance)}, indent=2))
        return
    terms = (f"{why} {signed(-by)}" for why, by in modifiers.items() if by)
    print(f"Need {target} or more on {shooting.dice}: {float(chance):.2%} ({chance}) to hit.")
    print(", ".join((f"{weapon.name} {weapon.to_hit}", *terms)))
    if direct and direct.harms:
        print(f"It harms only {' and '.join(direct.harms)}. For a shot at the road, add --lay.")
    if weapon.is_grenade:
        print(_landing(rules.grenades))


def _landing(grenades: Grenades) -> str:
    turns = grenades.lands_after_turns
    when = {0: "at once", 1: "a turn later"}.get(turns, f"{turns} turns later")
    return (
        f"The grenade lands {when}. Unless the dice show {grenades.exact_on}, "
        f"even a hit rolls for scatter (p. {grenades.page})."
    )


def _read_on_foot(value: object) -> object:
    return None if fold(scalar(value)) in map(fold, ("pedestrian", "ped", "on foot")) else value


# None is a pedestrian.
Weight = Annotated[Pounds | None, BeforeValidator(_read_on_foot)]


class Crash(Form):
    kind: Name
    speeds: tuple[Speed, Speed]
    weights: tuple[Weight, Weight]


def ram(
    options: Mapping[str, object], opposed: bool, rules: Ruleset, as_json: bool, report: Report
) -> None:
    asked = options_as(Crash, options, report)
    try:
        kind: CollisionKind = read_choice(asked.kind, rules.collisions.kinds)
    except ValueError as error:
        raise refusal(Place(option="kind"), str(error)) from error
    if opposed and kind.speed != "closing":
        raise refusal(Place(option="opposed"), f"a {asked.kind} has no such choice; leave it out")
    if kind.speed == "difference" and asked.speeds[0] < asked.speeds[1]:
        raise refusal(Place(option="speeds"), "the rammer is the slower; give its speed first")
    (first, first_walks), (second, second_walks) = (_party(w, rules.ram) for w in asked.weights)
    on_foot = first_walks, second_walks
    result = collide(rules, kind, asked.speeds, (first, second), opposed, on_foot)
    print(_as_json(result) if as_json else _in_words(result, kind))


def _party(weight: float | None, ram: Ram) -> tuple[Fraction, bool]:
    """Its multiplier, and whether it is a pedestrian."""
    if weight is None or weight <= ram.pedestrian_up_to:
        return ram.pedestrian, True
    return ram_multiplier(ram, weight), False


def _as_json(result: Collision) -> str:
    data = {
        "collision_speed": result.speed,
        "dice": str(result.dice),
        "multipliers": result.multipliers,
        "new_speeds": result.new_speeds,
        "hazards": result.hazards,
    }
    return json.dumps(data, indent=2, default=float)


def _in_words(result: Collision, kind: CollisionKind) -> str:
    def line(who: str, index: int, times: Fraction) -> str:
        if result.hazards[index] is None:
            return f"The pedestrian takes the roll × {mixed(times)}, rounded down."
        return (
            f"{who} takes the roll × {mixed(times)} on its {kind.armor[index]}, rounded down; "
            f"is at {amount(result.new_speeds[index])} mph; "
            f"and rolls a D{result.hazards[index]} hazard at its old speed."
        )

    return "\n".join(
        (
            f"Collision speed {result.speed} mph: roll {result.dice}, once.",
            line("The rammer", 0, result.multipliers[1]),
            line("The other", 1, result.multipliers[0]),
        )
    )
