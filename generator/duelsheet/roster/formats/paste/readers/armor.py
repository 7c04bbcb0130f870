"""The armor of a hull's sides, and of its wheels."""

import re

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
_BETWEEN_LAYERS = ("+", "and", "over")
_EXCEPT = ("except", "but")
_USUAL_ORDER = ("front", "right", "left", "back", "top", "under")  # of magazines
_LEAST_TOP_SPEED = 50
_STRUCK_OUT = re.compile(r":? ?[-–—]+ ?(?:[,;.]|$)")


def read_armor(scan: Scan) -> Facts | None:
    """`Armor: F30, R8/6`, `30 front and back`, `14 pts. armor` or `sloped armor`."""
    if in_order := _read_without_sides(scan.part()):
        return in_order
    is_named = bool(scan.take("armor"))
    facts: list[Fact] = [
        Accessory(scan.take_at(index, "accessory", "body_option"))
        for index in scan.find("accessory", "body_option")
        if scan.text(scan.skip(index - 1, ("a",), -1)) in ("(", "with", "and", "+", "including")
    ]
    totals = _take_totals(scan)
    materials = {i: scan.sense(i, "armor_type") for i in scan.find("armor_type")}
    types = scan.take("armor_type")
    if not (is_named or scan.find("side") or totals or set(types) - {"plastic", "fireproof"}):
        return None
    is_counted = bool(scan.take("points"))
    scan.take("total")
    scan.use(*[1] * (is_named and scan.text(1) == "was"))
    excepted = scan.first(*_EXCEPT)
    if "all_sides" in scan.part(0, excepted).take("side") and scan.part(excepted).find("number"):
        scan.take_words(*_EXCEPT)
    segments = _take_marks(scan, materials)
    paired = _pair(segments) if scan.is_read and segments is not None else None
    if paired is None:
        return None
    points, loose = paired
    parted = [layer for layers in loose for layer in layers]
    if len(parted) == 2 and not totals and set(_MATERIALS) <= set(types):
        totals, loose = [layer for layer in parted if layer.isdecimal()], []
    if len(loose) > 1 or (loose and (totals or len(loose[0]) > 1)):
        return None
    opens_with_side = bool(scan.part().sense(0, "side")) and not loose
    is_plain = is_named or opens_with_side or (is_counted and (types or points))
    is_count = scan.terms[0].is_digits and not set(types) & set(_MATERIALS)  # `2 LR front`
    if not (is_plain or (types and not loose and not is_count)) or _ends_in_speed(
        scan, points, is_named
    ):
        return None
    if not (points or loose or totals or types) and facts:
        return None
    is_metal = "metal" in types and not {"plastic", "composite"} & set(types)
    if is_metal and any(layers[1:] == ("0",) for layers in points.values()):
        is_metal, types = False, [*types, "plastic"]
    facts += [Plate(side, layers, is_metal) for side, layers in points.items()]
    if types:
        facts.append(ArmorType(tuple(types)))
    if loose or len(totals) == 1:
        facts.append(Figure("armor_total", loose[0][0] if loose else totals[0]))
    elif totals:
        facts.append(Figure("armor_total", str(sum(map(int, totals)))))
    return tuple(facts)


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


def _take_marks(scan: Scan, materials: dict[int, str]) -> list[list[Mark]] | None:
    """The sides and points in order, for each stretch between commas."""
    heading = [kind for kind in materials.values() if kind in _MATERIALS]
    segments: list[list[Mark]] = [[]]
    metal = _points_in_metal(scan, materials)
    for index, term in enumerate(scan.terms):
        marks = segments[-1]
        if term.text in (",", ";", *_EXCEPT) or (marks and "\n" in term.gap and _is_paired(marks)):
            segments.append(marks := [])
        is_flank = term.text == "side" and scan.text(index + 1) in ("armor", "armour")
        if sides := ["left", "right"] if is_flank else sides_at(scan, index):
            if scan.sense(index, "weapon") and scan.sense(index + 1, "side") and len(term.text) > 1:
                return None  # `2 FT back`
            scan.use(index)
            if marks and isinstance(marks[-1], list):
                marks[-1] += sides
            else:
                marks.append(sides)
            if _STRUCK_OUT.match(scan.source, term.end):
                marks.append(("0",))
        elif term.is_digits and index not in scan.taken:
            layers = _take_layers(scan, index, materials, heading)
            marks.append((*layers, "0") if index in metal and len(layers) == 1 else layers)
        elif _says_none(scan, index, follows_side=bool(marks)):
            scan.use(index)
            marks.append(("0",))
        elif term.text == "or" and marks[:1] == [("0",)]:
            scan.use(index)
    return segments


def _says_none(scan: Scan, index: int, follows_side: bool) -> bool:
    """`top none`, `no top` or `nothing on top`."""
    is_none = bool(scan.sense(index, "none"))
    leads_side = scan.sense(scan.skip(index + 1, ("on", "the")), "side")
    return (is_none and follows_side) or bool(leads_side and (is_none or scan.text(index) == "no"))


def _points_in_metal(scan: Scan, materials: dict[int, str]) -> list[int]:
    """The 10 of `F10 metal, B20`, where only some sides are metal."""
    first_side = min(scan.find("side"), default=len(scan))
    numbers = [index for index in scan.find("number") if index >= first_side - 1]
    marked = [
        index
        for index in numbers
        if materials.get(scan.skip(index + 1, ("(", "pts", "points", "of"))) == "metal"
    ]
    is_for_all = marked == numbers or (
        marked == numbers[-1:] and "plastic" not in materials.values()
    )
    return [] if is_for_all else marked


def _is_paired(marks: list[Mark]) -> bool:
    return len(marks) == 2 and isinstance(marks[0], list)


def _take_layers(scan: Scan, index: int, materials: dict[int, str], heading: list[str]) -> Layers:
    """`8`, `8/6` or `6 plastic/8 metal`, with the metal first."""
    layers, own = [], []
    while True:
        layers.append(scan.take_at(index, "number"))
        index += 1
        while index in scan.taken and scan.text(index):
            own += [materials[index]] if materials.get(index) in _MATERIALS else []
            index += 1
        joins = scan.text(index) == "/" or (len(own) == 1 and scan.text(index) in _BETWEEN_LAYERS)
        if not (joins and scan.sense(index + 1, "number")):
            break
        scan.use(index)
        index += 1
    is_reversed = len(layers) == 2 and (own if len(own) == 2 else heading)[:2] == [
        "plastic",
        "metal",
    ]
    return tuple(layers[::-1] if is_reversed else layers)


def _pair(segments: list[list[Mark]]) -> tuple[dict[str, Layers], list[Layers]] | None:
    """Points by side, and points that belong to no side."""
    pairs: list[tuple[list[str], Layers]] = []
    loose: list[Layers] = []
    waiting: list[str] = []
    points_lead = False
    for marks in filter(None, segments):
        if len(marks) == 1 and isinstance(marks[0], list) and points_lead:
            pairs.append((marks[0], pairs[-1][1]))  # `30 front, back and sides`
            continue
        points_lead = isinstance(marks[-1], list) and len(marks) > 1
        for mark in marks[::-1] if points_lead else marks:
            if isinstance(mark, list):
                waiting += mark
            elif waiting:
                pairs.append((waiting, mark))
                waiting = []
            else:
                loose.append(mark)
        if waiting and points_lead:
            return None
    by_side: list[tuple[str, Layers]] = []
    for sides, layers in pairs:
        if len(layers) == len(sides) > 2:  # `F/R/L/B 30/20/20/25`
            by_side += [(side, (layer,)) for side, layer in zip(sides, layers, strict=True)]
        else:
            by_side += [(side, layers) for side in sides]
    is_sound = all(len(layers) < 3 and "".join(layers).isdecimal() for _, layers in by_side)
    if waiting or not is_sound or len(dict(by_side)) < len(by_side):
        return None
    return dict(by_side), loose


def _ends_in_speed(scan: Scan, points: dict[str, Layers], is_named: bool) -> bool:
    """`F10, B8, Top 120` ends in a speed; `Back 8, Top 5` does not."""
    if scan.text(scan.skip(len(scan) - 2, (":", "="), -1)) != "top" or "top" not in points:
        return False
    top, others = float(points["top"][0]), [float(p[-1]) for s, p in points.items() if s != "top"]
    return top >= _LEAST_TOP_SPEED and top > max(others, default=top * is_named)


def read_guards(scan: Scan) -> Facts | None:
    """`2 10-pt wheelguards back`, or `10-pt hubs front and guards back`."""
    value = scan.part(2) if scan.text(1) == ":" else scan.part(0, 0)
    if value.part(0, value.first("and", ",")).find("wheelguards", "wheelhubs"):
        scan = value  # `Wheel armor: 10-pt hubs front`
    nouns = scan.find("wheelguards", "wheelhubs")
    cuts = [i for i in range(nouns[0], nouns[-1]) if scan.text(i) in ("and", ",")]
    found: list[tuple[str, str | None, int | None, list[str]]] = []
    is_typed = False
    for part in scan.split(cuts[-1:]):
        named = part.find("wheelguards", "wheelhubs")
        points = part.take_amount("points")
        times = part.first("x")
        if not points and part.sense(times - 1, "number"):  # `2 x 10`
            points = part.take_at(times + 1, "number")
        count = part.take_count(0, named[0]) if named else None
        if named and not points and part.text(part.skip(named[0] + 1, (":", "("))).isdecimal():
            points = part.take_at(part.skip(named[0] + 1, (":", "(")), "number")
        if named and not points and part.sense(named[0] + 1, "side"):  # `hubs front 10`
            points = part.take_at(part.skip(named[0] + 2, (":",)), "number")
        points = points or (count and part.take_at(named[0] - 1, "number")) or None
        count = count or part.take_count()
        keys = part.take("wheelguards", "wheelhubs")
        ends = [end for end in part.take("side") if end != "all_sides"]
        is_typed = bool(set(part.take("armor_type")) - {"plastic"}) or is_typed
        is_typed = bool(part.part().find("accessory")) or is_typed  # They retract.
        part.take("armor", "wheels", "tires", "cycle")
        if part.has("all") and part.part(part.first("all")).take("body_option"):
            part.take("body_option")  # `on all six wheels`
        take_catalog_figures(part)
        is_pair = any(part.text(i) == "/" and part.terms[i - 1].is_digits for i in range(len(part)))
        if is_pair or not (keys and part.is_read and set(ends) <= {"front", "back"}):
            return None
        found += [(key, points, count, ends) for key in keys]
    shared = next((points for _, points, _, _ in found if points), None)
    if not shared:
        return None
    guards = (
        Guards(key, points or shared, count, ends[0])
        if len(ends) == 1
        else Guards(key, points or shared, None if ends else count, "")
        for key, points, count, ends in found
    )
    return (*guards, *[AsWritten()] * is_typed)
