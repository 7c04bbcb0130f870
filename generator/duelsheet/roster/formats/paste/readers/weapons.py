"""Phrases that list weapons, with the links between them."""

from dataclasses import replace

from duelsheet.roster.formats.paste.facts import (
    AsWritten,
    Doubt,
    Fact,
    Facts,
    Link,
    Options,
    Property,
    Reference,
    Target,
    Weapons,
)
from duelsheet.roster.formats.paste.readers.mounts import sides_at
from duelsheet.roster.formats.paste.readers.references import read_references
from duelsheet.roster.formats.paste.readers.weapon_groups import Group, read_groups
from duelsheet.roster.formats.paste.scan import Scan

_LINKABLE = ("weapon", "weapons", "housing", "discharger", "ammo")


def read_weapons(scan: Scan) -> Facts | None:
    """`2 linked MGs front w/HD ammo`, `MD and OJ back` or `SD back linked to the RLs`."""
    subject, linked_to = _split_link(scan)
    groups = read_groups(subject)
    if not groups or _reaches_back(subject, groups):
        return None
    targets = tuple(_target(group, groups, is_said_of=bool(linked_to)) for group in groups)
    if any(isinstance(target, Weapons) and not target.mounts for target in targets):
        return None
    is_one_link = _is_one_link(subject, groups, bool(linked_to))
    if is_one_link and len(subject.find("linked")) == 1:
        groups = [replace(group, is_linked=False) for group in groups]
    facts = (*_facts(groups, targets), *[Property(targets, Link())] * is_one_link)
    if not linked_to:
        return facts
    more = _read_link_target(linked_to, targets)
    return more and facts + more


def read_by_load(scan: Scan) -> Facts | None:
    """`Smoke in back`."""
    keys = scan.take("dropped_load")
    mounts = tuple(side for index in scan.find("side") for side in sides_at(scan, index))
    scan.take("side")
    stock = scan.words.rules.weapons.get(keys[0])
    is_placed = 0 < len(mounts) < 3 and "all_sides" not in mounts
    if not (stock and len(keys) == 1 and scan.is_read and is_placed):
        return None
    doubt = Doubt(f"is taken for the {stock.name}; if not, name the weapon")
    return Weapons(keys[0], mounts), doubt


def _facts(groups: list[Group], targets: tuple[Weapons | Reference, ...]) -> Facts:
    facts: list[Fact] = []
    for group, target in zip(groups, targets, strict=True):
        values = [*group.values, *([Options(group.housings)] if group.housings else [])]
        if group.is_linked and (len(group.weapons.mounts) > 1 or group.is_plural):
            values.append(group.link)
        facts += [target] if isinstance(target, Weapons) else []
        facts += [*(Property((target,), value) for value in values), *group.remarks]
    return tuple(facts)


def _target(group: Group, groups: list[Group], is_said_of: bool) -> Weapons | Reference:
    """A weapon with no place of its own, of which something is said, may be one already listed."""
    is_said_of = is_said_of or bool(group.values) or any(other.is_linked for other in groups)
    if not is_said_of or (group.is_placed and not group.is_definite):
        return group.weapons
    return _mention(group, group.weapons if group.weapons.mounts else None)


def _mention(group: Group, otherwise: Weapons | None) -> Reference:
    mounts = tuple(dict.fromkeys(filter(None, group.weapons.mounts)))
    named = Reference("weapon", group.weapons.type, group.written, mounts)
    return replace(named, count=group.count, is_plural=group.is_plural, otherwise=otherwise)


def _reaches_back(scan: Scan, groups: list[Group]) -> bool:
    """After a comma, `both` and `all` may speak of the weapons of earlier phrases too."""
    total = sum(len(group.weapons.mounts) or 2 for group in groups)
    following = {scan.text(i + 1) for i in scan.where(",", "(")}
    if "all" in following and scan.has(","):
        return total < 3 or scan.text(len(scan) - 1) == "linked"
    return total == 1 and ("both" in following or ("each" in following and scan.has(",")))


def _is_one_link(scan: Scan, groups: list[Group], is_linked_to: bool) -> bool:
    """`MG and RL linked front`, or a weapon by itself that is `linked` to its neighbour."""
    marks = scan.find("linked")
    is_single = any(g.is_linked and len(g.weapons.mounts) == 1 and not g.is_plural for g in groups)
    if len(groups) == 1:
        return is_single and not (is_linked_to or any(scan.text(i + 1) == "to" for i in marks))
    closes = (scan.text(i - 1) in ("all", ",", "(") for i in marks if i + 2 >= len(scan))
    return is_single or any(closes)


def _split_link(scan: Scan) -> tuple[Scan, Scan | None]:
    """The phrase without its `linked to …`, and those words."""
    for index in filter(None, scan.find("linked", "link", "option")):
        joiners = ("to",) if scan.sense(index, "option") else ("to", "with")
        start = index + 2
        stop = start + scan.part(start).first(")") if index in scan.bracketed else len(scan)
        named = scan.part(start, stop)
        is_target = named.part(0, named.first("with")).find(*_LINKABLE) or named.text(0) == "#"
        if scan.text(index + 1) in joiners and is_target and not named.sense(0, "load", "magazine"):
            return scan.without(range(index, stop)), scan.part(index, stop)
    return scan, None


def _read_link_target(scan: Scan, subjects: tuple[Target, ...]) -> Facts | None:
    """The OJ of `FT back linked to OJ back` is new, if no other phrase lists it."""
    option, named = scan.sense(0, "option"), scan.part(2)
    groups = read_groups(named.part()) or []
    if named.find("link") or (groups and groups[-1].values and _reaches_back(named, groups)):
        return None  # `…, both w/HEAT` is said of the subject too.
    facts: Facts = ()
    targets = read_references(named)
    if groups and (not targets or all(group.is_placed for group in groups)):
        targets = tuple(
            _mention(group, group.weapons if group.is_listed else None) for group in groups
        )
        facts = _facts(groups, targets)
    if not targets:
        return None
    if option:
        facts += (Property(subjects, Options((option,))),)
    is_link = option in ("", "smart link")
    return *facts, Property((*subjects, *targets), Link()) if is_link else AsWritten()
