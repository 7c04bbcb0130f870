"""The weapons of each type in a phrase: how many, where, and what comes with them."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from duelsheet.roster.formats.paste.facts import (
    Computer,
    Detail,
    Doubt,
    Fact,
    Facts,
    Link,
    Options,
    Value,
    Weapons,
)
from duelsheet.roster.formats.paste.readers.extras import (
    take_ammunition,
    take_catalog_figures,
    take_shell,
)
from duelsheet.roster.formats.paste.readers.mounts import (
    is_grouped_export,
    linked_places,
    share_out,
    take_places,
)
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.tokens import DASH

_BEFORE_NAME = ("number", "linked", "option", "load", "side", "housing", "spaces", "pairs")
_BETWEEN = ("and", ",", ";", "+", "plus", "/", DASH)
_DICE = re.compile(r"\dd6?(?:[+-]\d\d?)?")
_MOST_IN_A_ROW = 9
_MOST_IN_BRACKETS = 4  # `MGs (2)` is a count, and `MG (20)` its shots.
_SHELL_EACH = Doubt("is taken to armor each by itself; add `each`, or `on the pair` for one shell")


@dataclass(frozen=True)
class Group:
    """The weapons of one type in a phrase."""

    weapons: Weapons
    written: str
    values: tuple[Value, ...]
    housings: tuple[str, ...]
    count: int | None
    is_plural: bool
    is_linked: bool
    # How they are linked, if they are.
    link: Link
    # Its place stands before its name, as in `turret with MG`.
    place_leads: bool
    # It reads as a mention: `the MG`, `front MG`.
    is_definite: bool
    remarks: Facts

    @property
    def is_placed(self) -> bool:
        return bool(self.weapons.mounts and self.weapons.mounts[0])


def read_groups(scan: Scan) -> list[Group] | None:
    names = _names(scan)
    cuts = []
    for before, name in pairwise(names):
        between = [i for i in range(before + 1, name) if scan.text(i) in _BETWEEN]
        if not between:
            return None
        cuts.append(between[-1])
    groups = [_read_group(part) for part in scan.split(cuts)] if names else [None]
    found = [group for group in groups if group]
    if len(found) < len(groups):
        return None
    *others, last = found
    tail = scan.part(names[-1])
    if tail.has("both", "all") or (tail.has("each") and len(last.weapons.mounts) == 1):
        # `MG front and RL back, each with 10 pts CA`
        found = [replace(group, values=group.values or last.values) for group in others] + [last]
    return _with_shared_places(found)


def _names(scan: Scan) -> list[int]:
    """`L` and `FT` are sides, and `OD` an accessory, unless they stand where a weapon would."""
    names: list[int] = []
    for index in scan.find("weapon"):
        is_side = scan.sense(index, "side")
        is_placed = scan.sense(
            scan.skip(index + 1, ("in", "a", "the", "mounted")), "side", "housing"
        )
        is_housed = scan.part(0, index).find("housing") and len(scan.find("weapon")) == 1
        is_among_sides = scan.sense(index - 1, "side")
        if scan.text(index) == "l" and (is_among_sides or not (is_placed or is_housed)):
            continue
        if not (is_side and names and not is_placed and scan.text(index - 1) not in _BETWEEN):
            names.append(index)
    return names


def _with_shared_places(groups: list[Group]) -> list[Group]:
    """`MD and OJ back` and `turret with RR and laser` name one place for both."""
    shared = []
    for index, group in enumerate(groups):
        leading = [g for g in groups[:index] if g.is_placed][-1:]
        following = [g for g in groups[index + 1 :] if g.is_placed][:1]
        donors = [g for g in leading if g.place_leads] or [
            g for g in following if not g.place_leads
        ]
        if not group.is_placed and donors and len(set(donors[0].weapons.mounts)) == 1:
            mounts = donors[0].weapons.mounts[:1] * len(group.weapons.mounts)
            weapons = Weapons(group.weapons.type, mounts)
            group = replace(group, weapons=weapons, housings=donors[0].housings)
        shared.append(group)
    return shared


def _read_group(scan: Scan) -> Group | None:
    names = _names(scan)
    if len(names) != 1 or not _opens_as_part(scan, name := names[0]):
        return None
    written = scan.part(name, name + 1).written
    is_plural, key = scan.is_plural(name, "weapon"), scan.take_at(name, "weapon")
    head = scan.part(0, name)
    scan.use(*_field_nouns(scan))
    values: list[Value] = []
    if shell := take_shell(scan):
        values.append(shell)
    values += [Computer(computer) for computer in scan.take("computer")]
    values += _take_numbers(scan)
    for index in scan.find("option"):  # `HR front on a front bumper trigger`
        beside = [at for at in (index - 1, index + 1) if scan.sense(at, "side") and at > name + 1]
        if scan.sense(index, "option") == "bumper trigger" and len(scan.find("side")) > 1:
            scan.use(*[at for at in beside if at > scan.find("side")[0]][-1:])
    if options := scan.take("option"):
        values.append(Options(tuple(options)))
    is_linked = bool(scan.take("linked", "link"))
    several_housings = any(scan.is_plural(i, "housing") for i in head.find("housing"))
    places, housings = take_places(scan, name)
    remarks: list[Fact] = []
    take_catalog_figures(scan)
    count = _take_count(scan, name, is_plural, several_housings)
    stock = scan.words.rules.weapons[key]
    if (count or 0) > 1 and not is_plural and stock.shots != 1 and scan.sense(name + 1, "ammo"):
        return None  # `5 Spear 1000 mines` counts shots.
    if count and head.has("pairs"):
        count *= 2
    scan.take_words("pairs")
    if scan.text(name - 1) == "both" and not count:
        count = 2
    if ammunition := take_ammunition(scan, name):
        values.append(ammunition)
    is_armor = scan.terms[0].senses.get("side") and (count or 0) > _MOST_IN_A_ROW  # `Front 35 MG`
    if not scan.is_read or count == 0 or is_armor:
        return None
    mounts = share_out(scan, count, places, is_plural)
    is_definite = head.has("the", "both", "all") or bool(head.sense(name - 1, "side") and not count)
    if not mounts and is_linked and is_plural and places and not (count or is_definite):
        mounts = share_out(scan, 2, places, is_plural)
        remarks.append(Doubt("does not say how many, so two are printed; give the number"))
    if not mounts and (places or count):
        return None
    if scan.has("t") and stock.kind == "aimed" and stock.shots != 1 and not housings:
        mounts = tuple("turret" if mount == "top" else mount for mount in mounts)
        remarks.append(Doubt("is taken to be in a turret; if it is fixed there, write `top`"))
    if count and count < len(mounts) and is_grouped_export(scan):
        remarks.append(Doubt(f"is taken for {count} at each place; if not, list each place apart"))
    if shell and shell.is_shared is None and len(mounts) > 1:
        values[0] = replace(shell, is_shared=False)
        remarks += [_SHELL_EACH] * (len(set(mounts)) == 1)
    place_leads = bool(head.find("housing", "side"))
    return Group(
        Weapons(key, mounts),
        written,
        tuple(values),
        tuple(housings),
        count,
        is_plural,
        is_linked or ("smart link" in options and len(mounts) > 1),
        Link(within=linked_places(scan.part(), name, mounts, count), in_pairs=scan.has("pairs")),
        place_leads,
        is_definite and not head.has(":", "with"),
        tuple(remarks),
    )


def _opens_as_part(scan: Scan, name: int) -> bool:
    """`CA around the MG`, `bumper trigger (HR)` and `MG ammo` only mention a weapon."""
    head = scan.part(0, name)
    is_housed = bool(head.find("housing"))
    if head.has("for", "to", "around", "protecting", "between") or head.find("ammo", "magazine"):
        return False
    if head.has("on", "(", "with", ":") and head.find("option", "load") and not is_housed:
        before = head.part(0, head.first("on", "(", "with", ":"))
        if before.find("option", "load"):
            return False
    if scan.sense(name + 1, "magazine", "ammo") and not scan.find("side", "housing"):
        return False
    head.take(*_BEFORE_NAME)
    head.take_words("cyberlinked", "corner")
    head.use(*_field_nouns(head))
    return head.is_read


def _field_nouns(scan: Scan) -> list[int]:
    """The second word of `Front weapons:`."""
    nouns = [index for index in scan.find("weapons") if index and scan.text(index + 1) == ":"]
    return nouns + scan.find("dropped") * bool(nouns)


def _take_count(scan: Scan, name: int, is_plural: bool, several_housings: bool) -> int | None:
    count = scan.take_count(0, name)
    if count and several_housings and scan.has("each"):  # `2 turrets with one RR each`
        return count * (scan.take_count(0, name) or 1)
    if count == 1 and (second := scan.take_count(0, name)):  # `one pair of MGs`
        return second
    for index in scan.find("number") if count is None else ():
        before, after = scan.text(index - 1), scan.text(index + 1)
        is_few = scan.text(index).isdecimal() and 1 < float(scan.text(index)) <= _MOST_IN_BRACKETS
        is_times = before == "x" and not scan.sense(index - 2, "load", "magazine", "ammo")
        if is_times or (
            (before, after) == ("(", ")") and is_few and (is_plural or index == name + 2)
        ):
            return scan.take_count_at(index)
    return count


def _take_numbers(scan: Scan) -> list[Detail]:
    """`(to hit 7, 1d+1 damage, 3 DP)`."""
    details = []
    for index in scan.find("to_hit")[:1]:
        after = scan.skip(index + 1, (":",))
        if number := scan.take_at(after, "number") or scan.take_at(index - 1, "number"):
            scan.use(index)
            details.append(Detail("to_hit", number))
    for index in scan.find("number"):
        dice = scan.text(index + 1) == "d" and _DICE.match(scan.source, scan.terms[index].start)
        if dice:
            scan.use(*(i for i in range(index, len(scan)) if scan.terms[i].end <= dice.end()))
            scan.take("damage")
            details.append(Detail("damage", dice[0].replace("d6", "d")))
    return details + [Detail("dp", dp) for dp in filter(None, [scan.take_labelled("dp")])]
