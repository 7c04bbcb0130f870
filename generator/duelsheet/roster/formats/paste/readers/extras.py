"""What may come with a part: component armor, a computer, ammunition, and its catalog figures."""

from dataclasses import replace

from duelsheet.reading import limits
from duelsheet.roster.formats.paste.facts import Ammunition, Shell, Shots
from duelsheet.roster.formats.paste.scan import Scan

_UNITS = ("shots", "ammo")
_LONGEST_LOAD = 3  # words, of one that the rules do not know


def is_each(scan: Scan) -> bool:
    return scan.has("each", "apiece", "ea")


def take_shell(scan: Scan) -> Shell | None:
    """`10-pt CA`, `CA (10 points)` or `10 pts. of FP CA on the pair`."""
    index = min(scan.find("component_armor"), default=-1)
    if index < 0:
        return None
    if scan.sense(index - 1, "spaces"):  # `10-pt. 2-space CA`
        scan.take_amount("spaces")
    after = scan.skip(index + 1, ("(", ":"))
    points = scan.take_amount("points") or scan.take_at(index - 1, "number")
    if not (points := points or scan.take_at(after, "number")):
        return None
    scan.take("component_armor", "points")
    kinds = []
    for step in (-1, 1):
        near = scan.skip(index + step, ("(",))
        while word := scan.take_at(near, "armor_type", "armor"):
            kinds += [word] * (word not in ("plastic", "armor"))
            near += step
    together = [at for at in range(index, len(scan)) if _says_together(scan, at)]
    scan.use(*together)
    return Shell(points, True if together else False if is_each(scan) else None, " ".join(kinds))


def _says_together(scan: Scan, at: int) -> bool:
    """`on the pair`, where `around both MGs` names them instead."""
    is_led = scan.text(at - 1) in ("the", "on", "around")
    is_last = not scan.sense(at + 1, "weapon", "role", "crew", "weapons")
    return is_led and is_last and scan.text(at) in ("pair", "set", "group", "both", "all", "them")


def take_catalog_figures(scan: Scan) -> bool:
    """A part's own weight, size and price, as in `(190 lbs., 2 spaces, $400)`."""
    units = [unit for unit in ("pounds", "spaces") if scan.bracketed & {*scan.find(unit)}]
    found = [scan.take_amount(unit) for unit in (*units, "power_factors")]
    if (sign := scan.first("$")) in scan.bracketed and scan.take_at(sign + 1, "number"):
        scan.use(sign)
        return True
    return any(found)


def take_ammunition(scan: Scan, name: int = -1) -> Ammunition | None:
    """Loads and magazines. `name` is where the weapon's name stands, if it does."""
    magazines = scan.find("magazine", "rocket_magazine")
    if not (magazines or scan.find("load", *_UNITS, "number")):
        return None
    scan.take("full")
    counts = [_take_magazine_count(scan, index, name) for index in magazines]
    is_uncounted = any(count is None for count in counts)
    shots = _take_shots(scan, name, magazines)
    scan.use(*magazines)
    if not (shots or magazines):
        return None
    number = sum(1 if count is None else count for count in counts)
    is_shared_out = number > 1 and not shots and scan.part(magazines[0]).has("one")
    return Ammunition(tuple(shots), number, is_uncounted or (is_each(scan) and not is_shared_out))


def _take_magazine_count(scan: Scan, index: int, name: int) -> int | None:
    """None for several that are not counted, which are one for each weapon."""
    if scan.sense(index - 1, "spaces") and scan.take_at(index - 2, "number"):
        scan.use(index - 1)
    before = scan.skip(index - 1, ("extra", "additional", "x"), -1)
    before -= bool(scan.sense(before, "load")) and before > name
    before = scan.skip(before - (before == name), ("extra", "additional"), -1)
    count = None if scan.text(before - 1) == "x" else scan.take_count_at(before)  # `ammo x10`
    if count is None and scan.text(index + 1) == "x":
        count = scan.take_count_at(index + 2)
    is_first = index == scan.find("magazine", "rocket_magazine")[0]
    if not is_first and scan.text(scan.skip(index - 1, ("the",), -1)) == "in":
        return 0  # It is the one already named.
    return count or (None if scan.is_plural(index, "magazine") else 1)


def _take_shots(scan: Scan, name: int, magazines: list[int]) -> list[Shots]:
    found: list[Shots] = []
    index = 0
    while index < len(scan):
        start = index
        count, load, index = _take_load(scan, index, name)
        if count is None and not load:
            index = max(index, start + 1)
            continue
        in_magazine = any(_is_in_magazine(scan, start, index, at) for at in magazines)
        found[-1:] = _merged(found[-1:], Shots(load, count, in_magazine))
    # The 40 of `40 rounds (20 HD, 20 AP)` is their total.
    is_total = found[1:] and found[0] == Shots("", sum(one.count or 0 for one in found[1:]))
    return found[1:] if is_total and scan.bracketed else found


def _merged(before: list[Shots], shots: Shots) -> list[Shots]:
    """`10 shots, HD ammo` and `HEAT (5 shots)` are one load each."""
    for last in before:
        if not (last.load or shots.count or shots.in_magazine or last.in_magazine):
            return [replace(last, load=shots.load)]
        if not shots.load and last.count is None and shots.in_magazine <= last.in_magazine:
            return [replace(last, count=shots.count)]
    return [*before, shots]


def _take_load(scan: Scan, start: int, name: int) -> tuple[int | None, str, int]:
    """`10 shots of HEAT`, `20/HD`, `AP ammo` or `(20)`, and where it ends."""
    has_number = start > name and bool(scan.sense(start, "number"))
    used, load, index = _find_load(scan, start, name, has_number)
    if not load and index > name >= 0 and (strange := _strange_load(scan, index, bool(used))):
        load, index = scan.only(strange).written[: limits.NAME], strange[-1] + 1
        used += strange + [index] * bool(scan.sense(index, *_UNITS))
    if not (used or (has_number and _is_bare_count(scan, start))):
        return None, "", start
    scan.use(*used)
    return scan.take_count_at(start) if has_number else None, load, index


def _find_load(scan: Scan, start: int, name: int, has_number: bool) -> tuple[list[int], str, int]:
    """The terms of a load and its units, the load, and where they end."""
    used, load, index = [], "", start + has_number
    passing = ("of", "/", "x", "extra", *["with"] * has_number)
    while index < len(scan) and index != name:
        if scan.sense(index, "load") and not load:
            load = scan.part(index, index + 1).written
            used.append(index)
        elif scan.sense(index, *_UNITS):
            used.append(index)
        elif load or index == start or not (index in scan.taken or scan.text(index) in passing):
            break
        index += 1
    return used, load, index


def _is_bare_count(scan: Scan, at: int) -> bool:
    """`(20)`, `x20` or `Ammo: 20`."""
    if scan.text(at - 1) == ":" and at > 1:
        return not scan.terms[at - 2].senses.keys().isdisjoint(_UNITS)
    return scan.text(at - 1) in ("(", "x") and scan.text(at + 1) in ("", ")", ",", "and")


def _strange_load(scan: Scan, index: int, follows_unit: bool) -> list[int]:
    """The `uranium` of `uranium ammo` or of `10 shots uranium`."""
    stop = index
    while stop < len(scan) and scan.is_unknown(stop) and stop not in scan.taken:
        stop += 1
    follows_count = follows_unit and "shots" in scan.terms[scan.skip(index - 1, ("of",), -1)].senses
    is_load = follows_count or scan.sense(stop, *_UNITS)
    is_denied = scan.text(index) in ("not", "less", "fewer", "half", "partial")
    is_short = stop - index <= _LONGEST_LOAD
    return list(range(index, stop)) if is_load and is_short and not is_denied else []


def _is_in_magazine(scan: Scan, start: int, stop: int, magazine: int) -> bool:
    """`magazine of HEAT`, `magazines (1 HD, 1 AP)`, `HEAT magazine` or `3 shots in magazine`."""
    if magazine >= stop:
        after = scan.skip(stop, ("in", "a", "an", "the", "extra"))
        while after in scan.taken and after < magazine:
            after += 1
        return after == magazine
    if scan.text(magazine + 1) == "(":
        is_inside = all(index in scan.bracketed for index in range(magazine + 1, start + 1))
        return is_inside and scan.text(start - 1) != "all"
    leads = ("of", "with", "holding", "containing", "loaded", "each")
    if scan.text(magazine + 1) == "," and scan.text(magazine + 3) in ("of", "with"):
        return scan.is_plural(magazine, "magazine")  # `2 magazines, one of HEAT`
    return magazine < start <= scan.skip(magazine + 1, leads) and scan.text(start - 1) != "each"
