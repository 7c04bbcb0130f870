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
    for index in scan.find("component_armor")[:1]:
        if scan.sense(index - 1, "spaces"):  # `10-pt. 2-space CA`
            scan.take_amount("spaces")
        first = min(scan.find("number"), default=index)
        second = scan.skip(first + 1, ("x", "set", "sets", "of"))
        is_counted = second < index and bool(scan.sense(second, "number"))
        if is_counted := is_counted and not scan.part(0, first).left_over():
            scan.use(*range(first, second))  # `two 10-pt. CA`
        points = (
            scan.take_amount("points")
            or scan.take_at(index - 1, "number")
            or scan.take_at(scan.skip(index + 1, ("(", ":")), "number")
        )
        if not points:
            return None
        scan.take("component_armor", "points")
        kinds = []
        for step in (-1, 1):
            near = scan.skip(index + step, ("(",))
            while word := scan.take_at(near, "armor_type", "armor"):
                kinds += [word] * (word not in ("plastic", "armor"))
                near += step
        together = [
            at
            for at in range(index, len(scan))
            if scan.text(at) in ("pair", "set", "group", "both", "all", "them", "three", "trio")
            and scan.text(at - 1) in ("the", "on", "around")
            and not scan.sense(at + 1, "weapon", "role", "crew", "weapons")
        ]
        scan.use(*together)
        scan.take_words("shared")
        is_apart = is_each(scan) or is_counted
        is_shared = True if together or scan.has("shared") else False if is_apart else None
        return Shell(points, is_shared, " ".join(kinds))
    return None


def take_catalog_figures(scan: Scan) -> bool:
    """A part's own weight, size and price, as in `(190 lbs., 2 spaces, $400)`."""
    units = [unit for unit in ("pounds", "spaces") if scan.bracketed & {*scan.find(unit)}]
    found = [scan.take_amount(unit) for unit in (*units, "power_factors")]
    if (share := scan.first("%")) in scan.bracketed and scan.take_at(share - 1, "number"):
        scan.use(share, *[share - 2] * (scan.text(share - 2) == "-"))  # A chassis's load.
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
    number, is_counted = 0, True
    for index in magazines:
        if scan.sense(index - 1, "spaces") and scan.take_at(index - 2, "number"):
            scan.use(index - 1)
        before = scan.skip(index - 1, ("extra", "additional", "x"), -1)
        before -= bool(scan.sense(before, "load")) and before > name
        before = scan.skip(before - (before == name), ("extra", "additional"), -1)
        is_of_last = scan.text(before - 1) == "x" and before > 1  # `ammo x10`
        count = None if is_of_last else scan.take_count_at(before)
        if count is None and scan.text(index + 1) == "x":
            count = scan.take_count_at(index + 2)
        is_counted = count is not None or not scan.is_plural(index, "magazine")
        is_mention = number and scan.text(scan.skip(index - 1, ("the",), -1)) == "in"
        number += 0 if is_mention else count or 1
    for index in scan.find("number") if magazines else ():  # `2 magazines (one per MG)`
        is_share = scan.text(scan.skip(index + 1, ("for", "on"))) in ("each", "per", "apiece")
        if is_share and index > magazines[0]:
            number, is_counted = scan.take_count_at(index) or number, False
            scan.take_words("per")
    shots = _take_shots(scan, name, magazines)
    scan.use(*magazines)
    if not (shots or magazines):
        return None
    return Ammunition(tuple(shots), number, is_each(scan) or not is_counted)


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
        is_count_of_last = found and not load and found[-1].count is None
        if found and not (found[-1].load or count or in_magazine or found[-1].in_magazine):
            found[-1] = replace(found[-1], load=load)  # `10 shots, HD ammo`
        elif is_count_of_last and (not in_magazine or found[-1].in_magazine):
            found[-1] = replace(found[-1], count=count)  # `HEAT (5 shots)`
        else:
            said = scan.part(start, index)
            found.append(
                Shots(load, count, in_magazine, said.has("with") or not said.find(*_UNITS))
            )
    return _without_total(found) if scan.bracketed or scan.has(":", ",") else found


def _without_total(shots: list[Shots]) -> list[Shots]:
    """The 40 of `40 rounds (10 HD, 10 AP)` counts those in the bracket too."""
    if len(shots) < 2 or shots[0].load or not all(one.count and one.load for one in shots[1:]):
        return shots
    others = (shots[0].count or 0) - sum(one.count or 0 for one in shots[1:])
    return shots if others < 0 else [replace(shots[0], count=others)] * bool(others) + shots[1:]


def _take_load(scan: Scan, index: int, name: int) -> tuple[int | None, str, int]:
    """`10 shots of HEAT`, `20/HD`, `AP ammo` or `(20)`, and where it ends."""
    start, load = index, ""
    has_number = index > name and bool(scan.sense(index, "number"))
    index += has_number
    used = []
    while index < len(scan) and index != name:
        if scan.sense(index, "load") and not load:
            load = scan.part(index, index + 1).written
        elif not scan.sense(index, *_UNITS):
            passes = index in scan.taken or scan.text(index) in ("of", "/", "x", "extra")
            passes = passes or (has_number and scan.text(index) == "with")
            if not passes or index == start or load:
                break
            index += 1
            continue
        used.append(index)
        index += 1
    strange = _strange_load(scan, index, bool(used)) if not load and index > name >= 0 else []
    if strange:
        load = scan.only(strange).written[: limits.NAME]
        index = strange[-1] + 1
        used += strange + [index] * bool(scan.sense(index, *_UNITS))
    is_alone = scan.text(start - 1) in ("(", "x") and scan.text(start + 1) in ("", ")", ",", "and")
    if has_number and scan.text(start - 1) == ":" and start > 1:  # `Ammo: 20`
        is_alone = not scan.terms[start - 2].senses.keys().isdisjoint(_UNITS)
    if not used and not (has_number and is_alone):
        return None, "", start
    count = scan.take_count_at(start) if has_number else None
    scan.use(*used)
    return count, load, index


def _strange_load(scan: Scan, index: int, follows_unit: bool) -> list[int]:
    """The `uranium` of `uranium ammo` or of `10 shots uranium`."""
    stop = index
    while stop < len(scan) and scan.is_unknown(stop) and stop not in scan.taken:
        stop += 1
    follows_count = follows_unit and "shots" in scan.terms[scan.skip(index - 1, ("of",), -1)].senses
    is_load = follows_count or scan.sense(stop, *_UNITS)
    is_denied = scan.text(index) in ("not", "less", "fewer", "half", "partial")
    return (
        list(range(index, stop))
        if is_load and stop - index <= _LONGEST_LOAD and not is_denied
        else []
    )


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
