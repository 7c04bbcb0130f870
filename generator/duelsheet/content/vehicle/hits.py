"""Where a hit goes in one vehicle, with the faces of the die for each choice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from duelsheet.odds.wear import wheelguard_takes
from duelsheet.roster.fitted import FittedHull, Unit
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import Dice, Span

_FACES = 6


@dataclass(frozen=True)
class Spot:
    kind: Literal["weapon", "plant", "tank", "cargo", "crew", "person", "tire"]
    # The id of its part, if it is one.
    part: str = ""
    weapon: int = 0
    # The rolls that pick it. There are none if it is alone, or one of too many for a die.
    faces: tuple[int, ...] = ()


# One of these is hit.
Choice = list[Spot]


@dataclass(frozen=True)
class Path:
    """What lies between one side's armor and the far side's. The far side's is its reverse."""

    side: Literal["front", "left", "under"]
    steps: list[Choice]


@dataclass(frozen=True)
class Hits:
    """Of one hull."""

    hull: str
    shape: str
    paths: list[Path]
    # Which of the plant, the crew and the cargo a hit from a side or below finds.
    inside: Choice
    # Whether it has cargo or unused space is not known, so `inside` has that for a choice.
    may_lack_cargo: bool
    crew: Choice
    turret: Choice
    weapons: Choice
    # Its people and weapons together, as in a sidecar.
    contents: Choice
    # A cycle's parts, and a cycle's or a trike's lone wheel, go by these dice.
    dice: Dice
    by_dice: Choice
    lone_wheel: list[int]
    # On one die: a sidecar is hit from its own side, and through the cycle, by its size.
    sidecar_is_hit: list[int]
    through_to_sidecar: dict[str, list[int]]
    # The faces on which a wheelguard takes the hit, by the wheels that have one.
    wheelguards: dict[str, list[int]]


def on_a_die(span: Span | None) -> list[int]:
    return [face for face in range(1, _FACES + 1) if span and face in span]


def one_of(spots: Sequence[Spot]) -> Choice:
    """Each gets as many faces as the others; any face that is left over is rolled again."""
    each = _FACES // len(spots) if len(spots) > 1 else 0
    return [
        Spot(spot.kind, spot.part, spot.weapon, tuple(range(1 + n * each, 1 + (n + 1) * each)))
        for n, spot in enumerate(spots)
    ]


def _weapons(hull: FittedHull, *sides: str) -> Choice:
    """With no side named, all of them. One with no boxes of its own stops nothing."""
    return one_of(
        [
            Spot("weapon", f"weapon {weapon.number}", weapon.number)
            for weapon in hull.weapons
            if weapon.given.dp != 0 and (not sides or weapon.given.mount.partition("_")[0] in sides)
        ]
    )


def _locations(unit: Unit, hull: FittedHull, rules: Ruleset) -> dict[str, Choice]:
    """What is in the plant's, the crew's and the cargo's place, from the front."""
    held: dict[str, list[Spot]] = {name: [] for name in hull.inner_order}
    for part in unit.parts:
        if part.hull == hull.name and part.kind in ("plant", "tank"):
            place = "plant" if part.kind == "plant" else rules.damage.tank_is_in
            held[place].append(Spot("plant" if part.kind == "plant" else "tank", part.id))
    if hull.crew:
        alone = Spot("person", hull.crew[0].seat)
        held["crew"].insert(0, alone if len(hull.crew) == 1 else Spot("crew"))
    if (hull.has_cargo_space and not held["cargo"]) or not any(held.values()):
        held["cargo"].append(Spot("cargo"))
    return {name: one_of(spots) for name, spots in held.items()}


def _one_location(locations: list[Choice]) -> Choice:
    """Those that share a location share its faces, as far as they go round."""
    picked = one_of([spots[0] for spots in locations])
    return [
        Spot(spot.kind, spot.part, faces=place.faces)
        for place, spots in zip(picked, locations, strict=True)
        for spot in spots
    ]


def hits(unit: Unit, hull: FittedHull, rules: Ruleset) -> Hits:
    damage, dice = rules.damage, rules.damage.location_dice
    locations = _locations(unit, hull, rules)
    filled = [spots for spots in locations.values() if spots]
    is_open = hull.has_cargo_space is None and not locations["cargo"]
    inside = _one_location([*filled, *[[Spot("cargo")]] * is_open])
    paths = [
        Path("front", [_weapons(hull, "front"), *filled, _weapons(hull, "back")]),
        Path("left", [_weapons(hull, "left"), inside, _weapons(hull, "right")]),
        Path("under", [_weapons(hull, "under"), inside, _weapons(hull, "turret", "top")]),
    ]
    crew = [Spot("person", person.seat) for person in hull.crew]
    size = getattr(hull.given, "type", "").lower().split()
    through = {name: on_a_die(span) for name, span in damage.through_to_sidecar.items()}
    has_lone_wheel = hull.shape == "cycle" or hull.shape.endswith("trike")
    return Hits(
        hull=hull.name,
        shape=hull.shape,
        paths=[Path(path.side, [step for step in path.steps if step]) for path in paths],
        inside=inside,
        may_lack_cargo=is_open,
        crew=one_of(crew),
        turret=_weapons(hull, "turret"),
        weapons=_weapons(hull),
        contents=one_of([*crew, *_weapons(hull)]),
        dice=dice,
        by_dice=_cycle_side(rules) if hull.shape == "cycle" else [],
        lone_wheel=dice.totals_in(damage.lone_wheel) if has_lone_wheel else [],
        sidecar_is_hit=on_a_die(damage.sidecar_is_hit) if hull.name == "sidecar" else [],
        through_to_sidecar={name: through[name] for name in size if name in through} or through,
        wheelguards=_wheelguards(unit, hull, rules),
    )


def _cycle_side(rules: Ruleset) -> Choice:
    spots = {
        "driver": Spot("person", "driver"),
        "plant": Spot("plant", "power plant"),
        "weapon": Spot("weapon"),
        "tire": Spot("tire"),
    }
    totals = rules.damage.location_dice.totals_in
    return [
        Spot(spots[name].kind, spots[name].part, faces=tuple(totals(span)))
        for name, span in rules.damage.cycle_side.items()
    ]


def _wheelguards(unit: Unit, hull: FittedHull, rules: Ruleset) -> dict[str, list[int]]:
    guards = [p for p in unit.parts if (p.kind, p.hull) == ("wheelguard", hull.name)]
    return {
        guard.place: on_a_die(wheelguard_takes(unit, guard.place, rules.damage)) for guard in guards
    }
