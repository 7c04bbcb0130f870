"""duelsheet shot and duelsheet ram: the numbers of a fight, without the paper."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from duelsheet.cli.numbers import options_as
from duelsheet.content.figures import amount, mixed, signed
from duelsheet.odds.collisions import Collision, collide, ram_multiplier
from duelsheet.odds.gunnery import hit_chance, range_modifier, skill_modifier, speed_modifier
from duelsheet.reading.fields import Modifier, Name, measure, read_choice
from duelsheet.reading.forms import Form
from duelsheet.reading.names import suggestion
from duelsheet.reading.problems import Place, Report, quoted, refusal
from duelsheet.reading.tree import place_of
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.gear import computer_name
from duelsheet.roster.loading import Roster
from duelsheet.roster.models import Pounds, WeaponSkillField
from duelsheet.roster.vocabulary import Vocabulary, vocabulary_of
from duelsheet.rules.combat import CollisionKind
from duelsheet.rules.ruleset import Ruleset

Speed = Annotated[float, measure(0, 1000, "mph")]


class Shot(Form):
    verbatim = ("gunner",)

    weapon: Name
    range: Annotated[float, measure(0, 1000, 'inch(?:es)?|in|"|′′')]
    gunner: WeaponSkillField = None
    computer: Name = ""
    speed: Speed | None = None
    modifier: Modifier = 0


@dataclass(frozen=True)
class _Aimed:
    name: str
    to_hit: int
    reach: float | None
    unskilled: int
    takes_computer: bool


def _weapon(typed: str, words: Vocabulary) -> _Aimed:
    rules, place = words.rules, place_of(typed)
    if key := words.weapons.get(typed):
        stock = rules.weapons[key]
        if stock.to_hit is None:
            raise refusal(place, f"the {stock.name} takes no roll to hit; name an aimed weapon")
        return _Aimed(stock.name, stock.to_hit, stock.range, rules.shooting.unskilled, True)
    for key, _ in Catalog(words).hand_weapons(typed):
        hand, usual = rules.hand_weapons[key], rules.shooting.hand_weapons
        return _Aimed(key, hand.to_hit, hand.range or usual.range, usual.unskilled, False)
    names = [name for key, kind in rules.weapons.items() for name in (kind.name, key)]
    fix = suggestion(typed, (*names, *rules.hand_weapons), "see `duelsheet rules equipment`")
    raise refusal(place, f"unknown weapon {quoted(typed)}; {fix}")


def shot(options: Mapping[str, object], roster: Roster, as_json: bool, report: Report) -> None:
    rules, words = roster.rules, vocabulary_of(roster.rules)
    asked = options_as(Shot, options, report)
    weapon, computer = _weapon(asked.weapon, words), computer_name(asked.computer, words, report)
    if weapon.reach and asked.range > weapon.reach:
        report.error(
            Place(option="range"), f"the {weapon.name} reaches {amount(weapon.reach)}″; get closer"
        )
    if computer and not weapon.takes_computer:
        report.error(Place(option="computer"), "no computer helps a hand weapon; leave it out")
    report.raise_errors()
    shooting = rules.shooting
    modifiers = {
        "gunner": skill_modifier(asked.gunner, weapon.unskilled),
        computer: rules.computers[computer].bonus if computer else 0,
        roster.surface: rules.surfaces[roster.surface].to_hit if roster.surface else 0,
        "range": range_modifier(shooting, asked.range),
        "speed": 0 if asked.speed is None else speed_modifier(shooting, asked.speed),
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


class Crash(Form):
    kind: Name
    speeds: tuple[Speed, Speed]
    weights: tuple[Pounds, Pounds]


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
    first, second = (ram_multiplier(rules.ram, weight) for weight in asked.weights)
    result = collide(rules, kind, asked.speeds, (first, second), opposed)
    print(_as_json(result) if as_json else _in_words(result, kind))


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
