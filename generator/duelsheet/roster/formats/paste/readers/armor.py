"""The armor of a hull's sides, and of its wheels."""

import re
from dataclasses import replace

from duelsheet.roster.formats.paste.facts import (
    Accessory,
    ArmorType,
    AsWritten,
    Doubt,
    Fact,
    Facts,
    Figure,
    Guards,
    Plate,
)
from duelsheet.roster.formats.paste.readers.extras import take_catalog_figures
from duelsheet.roster.formats.paste.readers.mounts import sides_at
from duelsheet.roster.formats.paste.scan import Scan

Layers = tuple[str, ...]
# Sides, or the points that some of them have.
Mark = list[str] | Layers

_MATERIALS = ("metal", "plastic")
_USUAL_ORDER = ("front", "right", "left", "back", "top", "under")  # of magazines
_LEAST_TOP_SPEED = 50
_STRUCK_OUT = re.compile(r":? ?[-–—]+ ?(?:[,;.]|$)")


def read_armor(scan: Scan) -> Facts | None:
    """`Armor: F30, R8/6`, `30 front and back`, `14 pts. armor` or `sloped armor`."""
    if in_order := _read_without_sides(scan.part()):
        return in_order
    is_named = bool(scan.take("armor"))
    accessories = _take_accessories(scan)
    totals = _take_totals(scan)
    materials = {index: scan.sense(index, "armor_type") for index in scan.find("armor_type")}
    if _is_metal_in_places(scan, materials):
        return None
    types = scan.take("armor_type")
    is_counted = bool(scan.take("points"))
    scan.take("total")
    scan.take_words("except")
    paired = _pair(_take_marks(scan, materials))
    if paired is None or not scan.is_read:
        return None
    points, loose = paired
    if loose[1:] or (loose and (totals or loose[0][1:])) or _ends_in_speed(scan, points, is_named):
        return None
    is_plain = is_named or (is_counted and (types or points))
    if not (is_plain or (not loose and _opens_as_armor(scan, types))):
        return None
    facts = _facts(points, types, [*totals, *(layers[0] for layers in loose)])
    return None if accessories and not facts else (*accessories, *facts)


def _take_accessories(scan: Scan) -> list[Accessory]:
    """`F40 (ramplate)`."""
    return [
        Accessory(scan.take_at(index, "accessory", "body_option"))
        for index in scan.find("accessory", "body_option")
        if scan.text(scan.skip(index - 1, ("a",), -1)) in ("(", "with", "and", "+", "including")
    ]


def _opens_as_armor(scan: Scan, types: list[str]) -> bool:
    """With a side or a type. `2 LR front` may be rockets, and `fireproof` alone may be tires."""
    fresh = scan.part()
    if fresh.sense(0, "side"):
        return not (fresh.sense(0, "weapon") and fresh.sense(1, "side"))
    if scan.terms[0].is_digits:
        return bool(set(types) & set(_MATERIALS))
    return bool(types and (fresh.find("side") or set(types) - {"plastic", "fireproof"}))


def _facts(points: dict[str, Layers], types: list[str], totals: list[str]) -> list[Fact]:
    is_metal = "metal" in types and not {"plastic", "composite"} & set(types)
    facts: list[Fact] = [Plate(side, layers, is_metal) for side, layers in points.items()]
    if types:
        facts.append(ArmorType(tuple(types)))
    if totals:
        total = str(sum(map(int, totals))) if totals[1:] else totals[0]
        facts.append(Figure("armor_total", total))
    return facts


def _read_without_sides(scan: Scan) -> Facts | None:
    """`Armor 50/30/30/30/15/10`."""
    points = [scan.take_at(index, "number") for index in scan.find("number")]
    is_named, types = scan.take("armor"), scan.take("armor_type")
    if not (is_named and scan.is_read and len(points) == len(_USUAL_ORDER)):
        return None
    plates = (Plate(side, (own,)) for side, own in zip(_USUAL_ORDER, points, strict=True))
    problem = f"is taken in the order {', '.join(_USUAL_ORDER)}"
    return *plates, ArmorType(tuple(types)), Doubt(f"{problem}; if not, write it like F30, L25")


def _take_totals(scan: Scan) -> list[str]:
    """`U5 (95 points)` and `(39 pts. metal, 64 pts. plastic)`, but not `F (35 points)`."""
    for start in sorted(scan.bracketed):
        if scan.text(start) != "(" or scan.sense(start - 1, "side"):
            continue
        stop = start + scan.part(start).first(")")
        inside = scan.part(start, stop)
        numbers = [inside.text(index) for index in inside.find("number")]
        inside.take("number", "points", "total", "armor", "armor_type")
        if numbers and inside.is_read and all(n.isdecimal() and len(n) < 6 for n in numbers):
            is_split = len(numbers) > 1
            scan.use(*(i for i in range(start, stop) if is_split or scan.sense(i, "number")))
            return numbers
    return []


def _take_marks(scan: Scan, materials: dict[int, str]) -> list[list[Mark]]:
    """The sides and points in order, for each stretch between commas."""
    segments: list[list[Mark]] = [[]]
    for index, term in enumerate(scan.terms):
        marks = segments[-1]
        if term.text in (",", ";", "except") or ("\n" in term.gap and _is_paired(marks)):
            segments.append(marks := [])
        is_weapon = term.text[1:] and scan.sense(index, "weapon") and scan.sense(index + 1, "side")
        if not is_weapon and (sides := sides_at(scan, index)):  # `2 FT back`
            scan.use(index)
            is_more = marks and isinstance(marks[-1], list)
            marks.append([*marks.pop(), *sides] if is_more else sides)
            marks += [("0",)] * bool(_STRUCK_OUT.match(scan.source, term.end))
        elif term.is_digits and index not in scan.taken:
            marks.append(_take_layers(scan, index, materials))
        elif _says_none(scan, index, follows_side=bool(marks)):
            scan.use(index)
            marks.append(("0",))
    return segments


def _says_none(scan: Scan, index: int, follows_side: bool) -> bool:
    """`top none`, `no top` or `nothing on top`."""
    is_none = bool(scan.sense(index, "none"))
    leads_side = scan.sense(scan.skip(index + 1, ("on", "the")), "side")
    return (is_none and follows_side) or bool(leads_side and (is_none or scan.text(index) == "no"))


def _is_metal_in_places(scan: Scan, materials: dict[int, str]) -> bool:
    """`F10 metal, B20` must not be read as all metal."""
    sides = scan.find("side")
    metal = [index for index, kind in materials.items() if kind == "metal"]
    return bool(sides and metal) and sides[0] < metal[0] < sides[-1] and not scan.has("/")


def _is_paired(marks: list[Mark]) -> bool:
    return len(marks) == 2 and isinstance(marks[0], list)


def _take_layers(scan: Scan, index: int, materials: dict[int, str]) -> Layers:
    """`8`, `8/6` or `6 plastic/8 metal`, with the metal first."""
    layers = []
    while True:
        layers.append(scan.take_at(index, "number"))
        index += 1
        while index in scan.taken:
            index += 1
        if not (scan.text(index) == "/" and scan.sense(index + 1, "number")):
            break
        index += 1
    order = [kind for kind in materials.values() if kind in _MATERIALS]
    is_reversed = len(layers) == 2 and order[:2] == ["plastic", "metal"]
    return tuple(layers[::-1] if is_reversed else layers)


def _pair(segments: list[list[Mark]]) -> tuple[dict[str, Layers], list[Layers]] | None:
    """Points by side, and points that belong to no side."""
    by_side: list[tuple[str, Layers]] = []
    loose: list[Layers] = []
    waiting: list[str] = []
    for marks in filter(None, segments):
        points_lead = isinstance(marks[-1], list) and len(marks) > 1
        for mark in marks[::-1] if points_lead else marks:
            if isinstance(mark, list):
                waiting += mark
            else:
                loose += [] if waiting else [mark]
                by_side += _spread(waiting, mark)
                waiting = []
        if waiting and points_lead:
            return None
    is_sound = all(len(layers) < 3 and "".join(layers).isdecimal() for _, layers in by_side)
    if waiting or not is_sound or len(dict(by_side)) < len(by_side):
        return None
    return dict(by_side), loose


def _spread(sides: list[str], layers: Layers) -> list[tuple[str, Layers]]:
    if len(layers) == len(sides) > 2:  # `F/R/L/B 30/20/20/25`
        return [(side, (layer,)) for side, layer in zip(sides, layers, strict=True)]
    return [(side, layers) for side in sides]


def _ends_in_speed(scan: Scan, points: dict[str, Layers], is_named: bool) -> bool:
    """`F10, B8, Top 120` ends in a speed; `Back 8, Top 5` does not."""
    if scan.text(scan.skip(len(scan) - 2, (":", "="), -1)) != "top" or "top" not in points:
        return False
    top, others = float(points["top"][0]), [float(p[-1]) for s, p in points.items() if s != "top"]
    return top >= _LEAST_TOP_SPEED and top > max(others, default=top * is_named)


def read_guards(scan: Scan) -> Facts | None:
    """`2 10-pt wheelguards back`, or `10-pt hubs front and guards back`."""
    nouns = scan.find("wheelguards", "wheelhubs")
    if nouns[0] == 0 and scan.text(1) == ":" and nouns[1:] and scan.first("and", ",") > nouns[1]:
        return read_guards(scan.part(2))  # `Wheel armor: 10-pt hubs front`
    cuts = [i for i in range(nouns[0], nouns[-1]) if scan.text(i) in ("and", ",")]
    found = [_read_guards_alike(part) for part in scan.split(cuts[-1:])]
    guards = [one for alike in found for one in alike]
    shared = next((one.points for one in guards if one.points), None)
    if not (shared and all(found)):
        return None
    # They retract, or are not plain plastic.
    is_special = scan.find("accessory") or set(scan.take("armor_type")) - {"plastic"}
    pointed = (replace(one, points=one.points or shared) for one in guards)
    return *pointed, *[AsWritten()] * bool(is_special)


def _read_guards_alike(scan: Scan) -> list[Guards]:
    noun = min(scan.find("wheelguards", "wheelhubs"), default=0)
    points = scan.take_amount("points")
    if not points and scan.sense(scan.first("x") - 1, "number"):  # `2 x 10`
        points = scan.take_at(scan.first("x") + 1, "number")
    count = scan.take_count(0, noun)
    beside = noun - 1 if count else scan.skip(noun + 1, (":", "("))
    points = points or scan.take_at(beside, "number")
    count = count or scan.take_count()
    keys = scan.take("wheelguards", "wheelhubs")
    ends = set(scan.take("side")) - {"all_sides"}
    scan.take("armor_type", "armor", "wheels", "tires", "cycle")
    take_catalog_figures(scan)
    if scan.has("/") or not (scan.is_read and ends <= {"front", "back"}):
        return []
    end = ends.pop() if len(ends) == 1 else ""
    return [Guards(key, points or "", None if ends else count, end) for key in keys]
