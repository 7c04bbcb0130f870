"""Weapons, with their counts, mounts, links and loads."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from duelsheet.roster.formats.paste.facts import (
    AsWritten,
    Computer,
    Detail,
    Doubt,
    Fact,
    Facts,
    Link,
    Options,
    People,
    Property,
    Reference,
    Target,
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
    sides_at,
    take_places,
)
from duelsheet.roster.formats.paste.readers.references import read_references
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.tokens import DASH

_BEFORE_NAME = ("number", "linked", "option", "load", "side", "housing", "spaces", "pairs")
_BETWEEN = ("and", ",", ";", "+", "plus", "/", DASH)
_DICE = re.compile(r"\dd6?(?:[+-]\d\d?)?")
_MOST_IN_A_ROW = 9
_MOST_IN_BRACKETS = 4  # `MGs (2)` is a count, and `MG (20)` its shots.
_SHELL_EACH = Doubt("is taken to armor each by itself; add `each`, or `on the pair` for one shell")


@dataclass(frozen=True)
class _Group:
    """The weapons of one type in a phrase."""

    weapons: Weapons
    written: str
    values: tuple[Value, ...]
    housings: tuple[str, ...]
    count: int | None
    is_plural: bool
    is_linked: bool
    linked_within: tuple[str, ...]
    # Its place stands before its name, as in `turret with MG`.
    place_leads: bool
    # It reads as a mention: `the MG`, `front MG`.
    is_definite: bool
    remarks: Facts

    @property
    def is_placed(self) -> bool:
        return bool(self.weapons.mounts and self.weapons.mounts[0])


def read_weapons(scan: Scan) -> Facts | None:
    """`2 linked MGs front w/HD ammo`, `MD and OJ back` or `SD back linked to the RLs`."""
    if manned := _read_manned(scan):
        return manned
    subject, linked_to = _split_link(_with_rockets_as_shots(scan))
    groups = _read_groups(subject)
    if not groups:
        return None
    targets = [_target(group, groups, is_said_of=bool(linked_to)) for group in groups]
    if not all(isinstance(t, Reference) or t.mounts for t in targets):
        return None
    links_all = len(groups) > 1 and _links_all(subject)
    if len(groups) > 1 and subject.has("pairs"):
        groups = [replace(group, is_linked=groups[-1].is_linked) for group in groups]
    elif links_all and len(subject.find("linked")) == 1:
        groups = [replace(group, is_linked=False) for group in groups]
    facts = _facts(groups, targets)
    total = sum(len(group.weapons.mounts) or 2 for group in groups)
    if not _suits_count(subject, total):
        return None
    alone = [g for g in groups if g.is_linked and len(g.weapons.mounts) == 1 and not g.is_plural]
    if links_all or (len(groups) > 1 and alone):
        facts.append(Property(tuple(targets), Link()))
    elif (
        alone
        and not linked_to
        and not any(subject.text(i + 1) == "to" for i in subject.find("linked"))
    ):
        facts.append(Property((targets[0],), Link()))
    if linked_to:
        if not (more := _read_link_target(linked_to, tuple(targets))):
            return None
        facts += more
    return tuple(facts)


def read_by_load(scan: Scan) -> Facts | None:
    """`Smoke in back`."""
    keys = scan.take("dropped_load")
    mounts = tuple(side for index in scan.find("side") for side in sides_at(scan, index))
    scan.take("side")
    stock = scan.words.rules.weapons.get(keys[0])
    if (
        not (stock and len(keys) == 1 and scan.is_read and 0 < len(mounts) < 3)
        or "all_sides" in mounts
    ):
        return None
    return Weapons(keys[0], mounts), Doubt(
        f"is taken for the {stock.name}; if not, name the weapon"
    )


def _read_manned(scan: Scan) -> Facts | None:
    """`Cupola with gunner and MG`."""
    gunners = [index for index in scan.find("role") if scan.sense(index, "role") == "gunner"]
    is_cupola = any("cupola" in scan.sense(index, "housing") for index in scan.find("housing"))
    if len(gunners) != 1 or not is_cupola or scan.is_plural(gunners[0], "role"):
        return None
    facts = read_weapons(scan.only(index for index in range(len(scan)) if index != gunners[0]))
    return facts and (People("gunner"), *facts)


def _with_rockets_as_shots(scan: Scan) -> Scan:
    """The `3 HRs` of `HR with a rocket magazine holding 3 HRs` are no weapons."""
    magazine = min(scan.find("rocket_magazine"), default=len(scan))
    name = scan.sense(min(scan.find("weapon")), "weapon")
    terms = [
        term._replace(senses={"ammo": "ammo"})
        if index > magazine and term.senses.get("weapon") == name
        else term
        for index, term in enumerate(scan.terms)
    ]
    return Scan(terms, scan.source, scan.words)


def _facts(groups: list[_Group], targets: list[Weapons | Reference]) -> list[Fact]:
    facts: list[Fact] = []
    for group, target in zip(groups, targets, strict=True):
        values = [*group.values, *([Options(group.housings)] if group.housings else [])]
        if group.is_linked and (len(group.weapons.mounts) > 1 or group.is_plural):
            values.append(Link(within=group.linked_within))
        facts += [target] if isinstance(target, Weapons) else []
        facts += [*(Property((target,), value) for value in values), *group.remarks]
    return facts


def _target(group: _Group, groups: list[_Group], is_said_of: bool) -> Weapons | Reference:
    """A weapon with no place of its own, of which something is said, may be one already listed."""
    is_said_of = is_said_of or bool(group.values) or any(other.is_linked for other in groups)
    if not is_said_of or (group.is_placed and not group.is_definite):
        return group.weapons
    return _mention(group, group.weapons if group.weapons.mounts else None)


def _mention(group: _Group, otherwise: Weapons | None) -> Reference:
    mounts = tuple(dict.fromkeys(filter(None, group.weapons.mounts)))
    return Reference(
        "weapon",
        group.weapons.type,
        group.written,
        mounts,
        (),
        group.count,
        group.is_plural,
        otherwise,
    )


def _suits_count(scan: Scan, total: int) -> bool:
    """After a comma, `both` and `all` may reach back to weapons of earlier phrases."""
    if total == 1 and any(scan.text(i + 1) == "both" for i in scan.bracketed):
        return False
    following = {scan.text(i + 1) for i in range(len(scan)) if scan.text(i) == ","}
    if "all" in following and (total < 3 or scan.text(len(scan) - 1) == "linked"):
        return False
    return total > 1 or not following & {"both", "each", "linked"} or not scan.has("both", "each")


def _links_all(scan: Scan) -> bool:
    return any(
        scan.text(i - 1) in ("all", ",", "(")
        for i in scan.find("linked")[-1:]
        if i + 2 >= len(scan)
    )


def _split_link(scan: Scan) -> tuple[Scan, Scan | None]:
    """The phrase without its `linked to …`, and those words."""
    for index in scan.find("linked", "link", "option"):
        option = scan.sense(index, "option")
        joins = scan.text(index + 1) == "to" or (scan.text(index + 1) == "with" and not option)
        start = index + 2
        stop = start + scan.part(start).first(")") if index in scan.bracketed else len(scan)
        named = scan.part(start, stop)
        extras = named.first("with")
        is_target = named.part(0, extras).find("weapon", "weapons", "housing", "discharger", "ammo")
        if index and joins and is_target and not named.sense(0, "load", "magazine"):
            return scan.only([*range(index), *range(stop, len(scan))]), scan.part(index, stop)
    return scan, None


def _read_link_target(scan: Scan, subjects: tuple[Target, ...]) -> list[Fact] | None:
    """The OJ of `FT back linked to OJ back` is new, if no other phrase lists it."""
    option, named = scan.sense(0, "option"), scan.part(2)
    groups = None if named.find("link") else _read_groups(named.part())
    facts: list[Fact] = []
    targets: tuple[Target, ...] | None
    if groups and (all(g.is_placed for g in groups) or not read_references(named.part())):
        is_new = [bool(g.is_placed or g.count) and bool(g.weapons.mounts) for g in groups]
        mentions: list[Weapons | Reference] = [
            _mention(g, g.weapons if new else None) for g, new in zip(groups, is_new, strict=True)
        ]
        facts, targets = _facts(groups, mentions), tuple(mentions)
    else:
        targets = read_references(named)
    if not targets:
        return None
    if option:
        facts.append(Property(subjects, Options((option,))))
    if not option or option == "smart link":
        return [*facts, Property((*subjects, *targets), Link())]
    return [*facts, AsWritten()]


def _read_groups(scan: Scan) -> list[_Group] | None:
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


def _with_shared_places(groups: list[_Group]) -> list[_Group]:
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


def _read_group(scan: Scan) -> _Group | None:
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
    if not mounts and is_linked and is_plural and places and not count:
        mounts = share_out(scan, 2, places, is_plural)
        remarks.append(Doubt("does not say how many, so two are printed; give the number"))
    if not mounts and (places or count):
        return None
    stock = scan.words.rules.weapons[key]
    if scan.has("t") and stock.kind == "aimed" and stock.shots != 1 and not housings:
        mounts = tuple("turret" if mount == "top" else mount for mount in mounts)
        remarks.append(Doubt("is taken to be in a turret; if it is fixed there, write `top`"))
    if count and count < len(mounts) and is_grouped_export(scan):
        remarks.append(Doubt(f"is taken for {count} at each place; if not, list each place apart"))
    if shell and shell.is_shared is None and len(mounts) > 1:
        values[0] = replace(shell, is_shared=False)
        remarks += [_SHELL_EACH] * (len(set(mounts)) == 1)
    place_leads = bool(head.find("housing", "side"))
    is_definite = head.has("the", "both", "all") or bool(head.sense(name - 1, "side") and not count)
    return _Group(
        Weapons(key, mounts),
        written,
        tuple(values),
        tuple(housings),
        count,
        is_plural,
        is_linked or ("smart link" in options and len(mounts) > 1),
        linked_places(scan.part(), name, mounts, count),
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
