"""What each kind of vehicle does to a shot at it. Modifiers have the book's sign: -3 is harder."""

from dataclasses import dataclass, replace

from duelsheet.roster.fitted import FittedHull, Unit
from duelsheet.roster.vocabulary import vocabulary_of
from duelsheet.rules.combat import Shooting
from duelsheet.rules.ruleset import Ruleset

# The cases in `shooting.modifiers` that add up to each kind's side, and to its end.
_CASES: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "car": ((), ("car’s end",)),
    "compact": (("compact",), ("compact", "car’s end")),
    "subcompact": (("compact",), ("compact", "car’s end")),
    "cycle": (("cycle’s side",), ("cycle’s end",)),
    "sidecar": (("sidecar",), ("sidecar’s end",)),
    "pedestrian": (("pedestrian",), ("pedestrian",)),
}
_KIND_OF_SHAPE = {
    **{shape: shape for shape in ("cycle", "sidecar", "pedestrian", "tractor", "bus", "truck")},
    **dict.fromkeys(("cab", "carrier"), "truck"),
    "semi-trailer": "trailer",
    "trailer": "car trailer",
}


@dataclass(frozen=True)
class Target:
    kind: str
    # None is a blank: no source gives it, or the roster does not give a trike's size.
    side: int | None
    end: int | None
    # What a shot at a trike's top adds, from its front or side.
    top: int | None = None
    # The name of the hull, which is "" for the unit's own.
    hull: str = ""


def _sizes(shooting: Shooting) -> dict[str, tuple[int, int]]:
    return {kind: size for name, size in shooting.sizes.items() for kind in name.split(" or ")}


def target_of_kind(shooting: Shooting, kind: str) -> Target:
    top = shooting.trike_top if kind.endswith("trike") else None
    if size := _sizes(shooting).get(kind):
        return Target(kind, size[1], size[0], top)
    if kind in _CASES:
        side, end = (sum(shooting.cases.get(case, 0) for case in own) for own in _CASES[kind])
        return Target(kind, side, end)
    return Target(kind, None, shooting.oversized_end if kind == "truck" else None, top)


def every_target(shooting: Shooting) -> list[Target]:
    """The general case: each kind that the rules have numbers for."""
    *vehicles, pedestrian = _CASES
    kinds = dict.fromkeys((*vehicles, *_sizes(shooting), pedestrian))
    return [target_of_kind(shooting, kind) for kind in kinds]


def targets_of(unit: Unit, rules: Ruleset) -> list[Target]:
    """One for each hull, in order."""
    return [
        replace(target_of_kind(rules.shooting, _kind_of(hull, unit, rules)), hull=hull.name)
        for hull in unit.hulls
    ]


def _kind_of(hull: FittedHull, unit: Unit, rules: Ruleset) -> str:
    words, body = vocabulary_of(rules), unit.vehicle.body
    sizes = _sizes(rules.shooting)
    named = [] if hull.name else words.bodies.split(body)[0]
    if hull.shape.endswith("trike"):
        graded = (f"{grade} trike" for grade in words.grades.split(body)[0])
        return next((kind for kind in graded if kind in sizes), "trike")
    # A house rule may give any body a size of its own.
    if own := next((name for name in named if name in sizes), None):
        return own
    if hull.shape == "small car":
        return "subcompact" if "subcompact" in named else "compact"
    return _KIND_OF_SHAPE.get(hull.shape, "car")
