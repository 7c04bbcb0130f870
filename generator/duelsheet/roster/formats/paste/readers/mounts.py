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
_ROUND_THE_HULL = ("front", "left", "right", "back", "top", "under")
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
    spaces = next(
        (scan.take_amount("spaces") for i in scan.find("spaces") if _sizes_housing(scan, i)), None
    )
    housings = {index: scan.take_at(index, "housing") for index in scan.find("housing")}
    turrets = [index for index, housing in housings.items() if housing in notation.turrets]
    options = [
        f"{spaces}-space {housing}" if spaces else housing
        for housing in dict.fromkeys(housings.values())
        if spaces or housing != "turret"
    ]
    is_armored = housings and scan.find("armor") and not scan.find("component_armor")
    if is_armored and (points := scan.take_amount("points")):
        scan.take("armor", "armor_type")
        options.append(f"{points}-point {housings[max(housings)]} armor")
    found = {index: ["turret"] for index in turrets}
    turret_sides: list[str] = []
    for index in scan.find("side"):
        sides = sides_at(scan, index)
        scan.use(index)
        is_remaining = scan.text(index) == "left" and scan.sense(index - 1, "shots", "ammo")
        if found and is_remaining and not scan.is_plural(name, "weapon"):
            continue  # `MG front (12 rounds left)`
        several = [
            t for t in turrets if scan.is_plural(t, "housing") and not found.keys() - turrets
        ]
        if several and scan.sense(index - 1, "number") == "1":  # `(one top front, one top back)`
            scan.use(index - 1)
        if turret := several or [t for t in turrets if _are_neighbours(scan, index, t)]:
            turret_sides += sides
            found[turret[0]] = ["turret"] * len(turret_sides if several else sides)
        else:
            found[index] = sides
    options += [f"{side.replace('_', ' ')} turret" for side in turret_sides]
    if not found and set(housings.values()) & set(notation.on_the_roof):
        found[min(housings)] = ["top"]
    pods = [i for i in housings if scan.is_plural(i, "housing") or scan.text(i - 1) == "each"]
    if pods and not found:
        found[pods[0]] = _PAIRED["both_sides"]  # Pods and sponsons come in pairs.
    elif (
        pods
        and pods[0] > name
        and pods[0] not in found
        and scan.sense(pods[0] - 1, "number") == "2"
    ):
        scan.use(pods[0] - 1)  # `in 2 EWPs (R and L)`
    scan.take_words(*["sloped"] * bool(turrets))
    scan.take_words("corner", "corners")
    places: Places = []
    each = None  # `two each front, back and left`
    for index, sides in sorted(found.items()):
        before = _before_mount(scan, index, housings)
        count = scan.take_count_at(before) if before > name else None
        if count == len(sides) > 1 and index in housings:  # `in 2 turrets, left and right`
            count = None
        if count:
            each = count if scan.text(index - 1) == "each" and len(sides) == 1 else None
        places += [(side, count or each) for side in sides]
    return places, options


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
    if places == [("left", 1), ("right", 1)] and count in (4, 6):  # `4 PDGs, one on each side`
        return _ROUND_THE_HULL[:count]
    mounts = [mount for mount, _ in places] or [""]
    if any(number is not None for _, number in places):
        numbers = [1 if number is None else number for _, number in places]
        adds_up = count == sum(numbers) if count else all(number for _, number in places)
        numbers = numbers if adds_up or (count == 1 and not is_plural) else []
    elif count is None:
        numbers = [] if is_plural and len(mounts) < 2 else [1] * len(mounts)
    elif count == 1 or (len(mounts) > 1 and (_is_for_each_place(scan) or is_grouped_export(scan))):
        numbers = [count] * len(mounts)
    else:
        numbers = [] if count % len(mounts) else [count // len(mounts)] * len(mounts)
    if not numbers or sum(numbers) > limits.WEAPONS or "all_sides" in mounts:
        return ()
    return tuple(m for m, number in zip(mounts, numbers, strict=True) for _ in range(number))


def is_grouped_export(scan: Scan) -> bool:
    """Combat Garage counts and links at one place, and then lists the places that are alike."""
    return bool(_GROUPED.match(scan.written) and _EXPORTED.search(scan.source))


def _is_for_each_place(scan: Scan) -> bool:
    """`2 MGs each side`, and `2 MGs left and right each`."""
    fresh = scan.part()
    eaches = [index for index in range(len(scan)) if scan.text(index) == "each"]
    ends_in_each = any(
        scan.text(i + 1) in ("", ",") and fresh.sense(scan.skip(i - 1, (")",), -1), "side")
        for i in eaches
    )
    is_first_housing = len(fresh.find("housing")) == 1
    opens_with_each = any(
        fresh.sense(i + 1, "side") or (is_first_housing and fresh.sense(i + 1, "housing"))
        for i in eaches
    )
    per_side = scan.has("eachside", "perside", "eitherside") and not scan.has("one")
    return ends_in_each or opens_with_each or per_side


def linked_places(
    scan: Scan, name: int, mounts: tuple[str, ...], count: int | None
) -> tuple[str, ...]:
    """The mounts that each have a link of their own; none if one link joins them all."""
    crowded = [mount for mount in dict.fromkeys(mounts) if mounts.count(mount) > 1]
    if count and count < len(mounts) and not scan.has("all"):
        return tuple(crowded)
    within = []
    # `4 MGs (two linked front, two linked back)`
    for part in scan.split(index for index in scan.find("number") if index > name)[1:]:
        if any(part.text(index - 1) not in ("all", ",", ")") for index in part.find("linked")):
            within += [side for index in part.find("side") for side in sides_at(part, index)]
            within += ["turret"] * bool(part.find("housing"))
    return tuple(mount for mount in crowded if mount in within)
