"""The weapons of each type in a phrase: how many, where, and what comes with them."""

from dataclasses import dataclass, replace
from itertools import pairwise

from duelsheet.roster.formats.paste.facts import (
    Computer,
    Doubt,
    Facts,
    Link,
    Options,
    Shell,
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

_BEFORE_NAME = ("number", "linked", "option", "load", "side", "housing", "spaces")
_BETWEEN = ("and", ",", ";", "+", "plus", "/", DASH)
_MOST_IN_A_ROW = 9
_FEW = ("2", "3", "4")  # `MGs (2)` is a count, and `MG (20)` its shots.
_TWO = Doubt("does not say how many, so two are printed; give the number")
_IN_TURRET = Doubt("is taken to be in a turret; if it is fixed there, write `top`")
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

    @property
    def is_listed(self) -> bool:
        return self.is_placed or bool(self.count and self.weapons.mounts)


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
        after = scan.skip(index + 1, ("in", "a", "the", "mounted"))
        is_placed = scan.sense(after, "side", "housing")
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
        donors = [g for g in leading if g.place_leads]
        donors += [g for g in following if not g.place_leads]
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
    head, written = scan.part(0, name), scan.part(name, name + 1).written
    is_plural, key = scan.is_plural(name, "weapon"), scan.take_at(name, "weapon")
    values = _take_fittings(scan)
    is_linked = bool(scan.take("linked", "link"))
    places, housings = take_places(scan, name)
    count = _take_count(scan, name, is_plural)
    if _counts_no_weapons(scan, name, count, is_plural):
        return None
    values += filter(None, [take_ammunition(scan, name)])
    is_definite = head.has("the", "both", "all") or bool(head.sense(name - 1, "side") and not count)
    is_pair = is_linked and is_plural and len(places) == 1 and not (count or is_definite)
    mounts = share_out(scan, count, places, is_plural)
    remarks = [_TWO] * (is_pair and not mounts)
    mounts = share_out(scan, 2, places, is_plural) if remarks else mounts
    if not scan.is_read or (not mounts and (places or count)):
        return None
    group = Group(
        Weapons(key, mounts),
        written,
        tuple(values),
        tuple(housings),
        count,
        is_plural,
        is_linked or scan.has("smartlinked"),
        Link(within=linked_places(scan.part(), mounts, count)),
        place_leads=bool(head.find("housing", "side")),
        is_definite=is_definite and not head.has(":", "with"),
        remarks=tuple(remarks),
    )
    return _with_shell_settled(_with_places_settled(group, scan))


def _take_fittings(scan: Scan) -> list[Value]:
    scan.use(*_field_nouns(scan))
    take_catalog_figures(scan)
    values: list[Value] = [*filter(None, [take_shell(scan)]), *map(Computer, scan.take("computer"))]
    options = tuple(scan.take("option"))
    return [*values, Options(options)] if options else values


def _counts_no_weapons(scan: Scan, name: int, count: int | None, is_plural: bool) -> bool:
    """`5 Spear 1000 mines` counts shots, and `Front 35 MG` armor."""
    if not count:
        return count == 0
    stock = scan.words.rules.weapons[scan.terms[name].senses["weapon"]]
    is_shots = count > 1 and not is_plural and stock.shots != 1 and scan.sense(name + 1, "ammo")
    return bool(is_shots) or ("side" in scan.terms[0].senses and count > _MOST_IN_A_ROW)


def _with_places_settled(group: Group, scan: Scan) -> Group:
    weapons, remarks = group.weapons, group.remarks
    stock = scan.words.rules.weapons[weapons.type]
    if scan.has("t") and stock.kind == "aimed" and stock.shots != 1 and not group.housings:
        mounts = tuple("turret" if mount == "top" else mount for mount in weapons.mounts)
        weapons, remarks = Weapons(weapons.type, mounts), (*remarks, _IN_TURRET)
    if group.count and group.count < len(weapons.mounts) and is_grouped_export(scan):
        problem = f"is taken for {group.count} at each place"
        remarks = (*remarks, Doubt(f"{problem}; if not, list each place apart"))
    return replace(group, weapons=weapons, remarks=remarks)


def _with_shell_settled(group: Group) -> Group:
    """Several weapons have a shell each, unless the phrase says that they share one."""
    shell, mounts = next(iter(group.values), None), group.weapons.mounts
    if not isinstance(shell, Shell) or shell.is_shared is not None or len(mounts) < 2:
        return group
    remarks = (*group.remarks, *[_SHELL_EACH] * (len(set(mounts)) == 1))
    values = (replace(shell, is_shared=False), *group.values[1:])
    return replace(group, values=values, remarks=remarks)


def _opens_as_part(scan: Scan, name: int) -> bool:
    """`CA around the MG`, `bumper trigger (HR)` and `MG ammo` only mention a weapon."""
    head = scan.part(0, name)
    if head.has("for", "to", "around", "protecting", "between") or head.find("ammo", "magazine"):
        return False
    joint = head.first("on", "(", "with", ":")
    if joint < name and head.part(0, joint).find("option", "load") and not head.find("housing"):
        return False
    if scan.sense(name + 1, "magazine", "ammo") and not scan.find("side", "housing"):
        return False
    head.take(*_BEFORE_NAME)
    head.take_words("cyberlinked", "corner")
    head.use(*_field_nouns(head))
    return head.is_read


def _field_nouns(scan: Scan) -> list[int]:
    """The second word of `Front weapons:`."""
    return [index for index in scan.find("weapons") if index and scan.text(index + 1) == ":"]


def _take_count(scan: Scan, name: int, is_plural: bool) -> int | None:
    """`2 MGs`, `one pair of MGs`, `MG x2` or `MGs (2)`."""
    count = scan.take_count(0, name)
    if count is not None:
        return (count == 1 and scan.take_count(0, name)) or count
    for index in scan.find("number"):
        before, after = scan.text(index - 1), scan.text(index + 1)
        is_few = scan.text(index) in _FEW and (is_plural or index == name + 2)
        is_times = before == "x" and not scan.sense(index - 2, "load", "magazine", "ammo")
        if is_times or ((before, after) == ("(", ")") and is_few):
            return scan.take_count_at(index)
    return 2 if scan.text(name - 1) == "both" else None
