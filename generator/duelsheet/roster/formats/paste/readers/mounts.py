"""Where the weapons of one item sit, and how many are at each place."""

import re

from duelsheet.reading import limits
from duelsheet.roster.formats.paste.scan import Scan

# Meanings of `sides` that stand for two.
_PAIRED = {
    "both_sides": ["left", "right"],
    "back_corners": ["left_back", "right_back"],
    "front_corners": ["left_front", "right_front"],
}
_GROUPED = re.compile(r"\d+(?: Linked|x) [A-Z][^(,]* [A-Z][a-z]+ and (?:Left|Right|Back|Top|Under)")
_EXPORTED = re.compile(r"(?:Plastic|Metal)\sArmor:\sF\d(?s:.){0,600},\sAcceleration\s\d")
_BEFORE_MOUNT = (
    *("in", "on", "the", "to", "a", "at", "each", "mounted", "facing", "firing", "x", "linked"),
)

# Each mount, with the number that the phrase puts there.
Places = list[tuple[str, int | None]]


def sides_at(scan: Scan, index: int) -> list[str]:
    side = scan.sense(index, "side")
    sides = _PAIRED.get(side, [side] if side else [])
    return sides[:: -1 if scan.text(index) == "r/l" else 1]


def take_places(scan: Scan, name: int) -> tuple[Places, list[str]]:
    """The places of the weapon whose name is at this term, and its housings as options."""
    notation = scan.words.rules.notation
    sized = [index for index in scan.find("spaces") if _sizes_housing(scan, index)]
    size = f"{spaces}-space " if sized and (spaces := scan.take_amount("spaces")) else ""
    housings = {index: scan.take_at(index, "housing") for index in scan.find("housing")}
    turrets = [index for index, housing in housings.items() if housing in notation.turrets]
    found, turret_places = _take_sides(scan, turrets)
    named = [size + one for one in dict.fromkeys(housings.values()) if size or one != "turret"]
    places: Places = []
    for index, sides in sorted((found or _implied_sides(scan, housings)).items()):
        before = _before_mount(scan, index, housings)
        count = scan.take_count_at(before) if before > name else None
        is_of_housings = count == len(sides) > 1 and index in housings  # `in 2 turrets`
        places += [(side, None if is_of_housings else count) for side in sides]
    return places, named + turret_places


def _implied_sides(scan: Scan, housings: dict[int, str]) -> dict[int, list[str]]:
    """A platform is on the roof, and pods and sponsons come in pairs."""
    for index, housing in housings.items():
        if housing in scan.words.rules.notation.on_the_roof:
            return {index: ["top"]}
        if scan.is_plural(index, "housing") or scan.text(index - 1) == "each":
            return {index: _PAIRED["both_sides"]}
    return {}


def _take_sides(scan: Scan, turrets: list[int]) -> tuple[dict[int, list[str]], list[str]]:
    """The mounts by the term that names them, and where the turrets sit."""
    found = {index: ["turret"] for index in turrets}
    several = [index for index in turrets if scan.is_plural(index, "housing")]
    sitting: list[str] = []
    for index in scan.find("side"):
        sides = sides_at(scan, index)
        scan.use(index)
        if found and scan.text(index) == "left" and scan.sense(index - 1, "shots", "ammo"):
            continue  # `MG front (12 rounds left)`
        if several and scan.sense(index - 1, "number") == "1":  # `(one top front, one top back)`
            scan.use(index - 1)
        if turret := several or [t for t in turrets if _are_neighbours(scan, index, t)]:
            sitting += sides
            found[turret[0]] = ["turret"] * len(sitting if several else sides)
        else:
            found[index] = sides
    scan.take_words("corner", "corners", *["sloped"] * bool(turrets))
    if sitting and set(sitting) <= set(_PAIRED["both_sides"]):
        return found | {turrets[0]: sitting}, ["side turret"]
    return found, [f"{side.replace('_', ' ')} turret" for side in sitting]


def _sizes_housing(scan: Scan, index: int) -> bool:
    ahead = any(scan.sense(near, "housing") for near in range(index + 1, index + 4))
    return ahead or bool(scan.sense(index - 3, "housing") and scan.text(index - 2) == "(")


def _are_neighbours(scan: Scan, side: int, turret: int) -> bool:
    """`left turret`, `top-mounted turret` and `turret on top` are one place."""
    is_roof = scan.terms[side].senses["side"] == "top"
    before = scan.skip(side + 1, ("mounted", "side", *("in", "a", ",", "(") * is_roof))
    while before in scan.taken and before < turret:
        before += 1
    return turret in (
        before,
        scan.skip(side - 1, ("on", "the", "(", "mounted", *"," * is_roof), -1),
    )


def _before_mount(scan: Scan, index: int, housings: dict[int, str]) -> int:
    index -= 1
    while index in housings or scan.text(index) in _BEFORE_MOUNT:
        index -= 1
    return index


def share_out(scan: Scan, count: int | None, places: Places, is_plural: bool) -> tuple[str, ...]:
    """A mount for each weapon; nothing if the phrase does not settle how many are where."""
    mounts = [mount for mount, _ in places] or [""]
    own = [number for _, number in places]
    if any(number is not None for number in own):
        numbers = [1 if number is None else number for number in own]
        adds_up = count == sum(numbers) if count else all(own)
        numbers = numbers if adds_up or (count == 1 and not is_plural) else []
    else:
        numbers = [_at_each(scan, count, len(mounts), is_plural)] * len(mounts)
    if not numbers or sum(numbers) > limits.WEAPONS or "all_sides" in mounts:
        return ()
    return tuple(m for m, number in zip(mounts, numbers, strict=True) for _ in range(number))


def _at_each(scan: Scan, count: int | None, places: int, is_plural: bool) -> int:
    if count is None:
        return 0 if is_plural and places < 2 else 1
    if count == 1 or (places > 1 and (_is_for_each_place(scan) or is_grouped_export(scan))):
        return count
    return 0 if count % places else count // places


def is_grouped_export(scan: Scan) -> bool:
    """Combat Garage counts and links at one place, and then lists the places that are alike."""
    return bool(_GROUPED.match(scan.written) and _EXPORTED.search(scan.source))


def _is_for_each_place(scan: Scan) -> bool:
    """`2 MGs each side`, and `2 MGs left and right each`."""
    fresh = scan.part()
    for index in scan.where("each"):
        before = fresh.sense(scan.skip(index - 1, (")",), -1), "side")
        if fresh.sense(index + 1, "side", "housing") or (
            before and scan.text(index + 1) in ("", ",")
        ):
            return True
    return scan.has("eachside", "perside", "eitherside") and not scan.has("one")


def linked_places(scan: Scan, mounts: tuple[str, ...], count: int | None) -> tuple[str, ...]:
    """The mounts that each have a link of their own; none if one link joins them all."""
    is_for_each = count and count < len(mounts) and not scan.has("all")
    if not (is_for_each or len(scan.find("linked")) > 1):
        return ()
    return tuple(mount for mount in dict.fromkeys(mounts) if mounts.count(mount) > 1)
