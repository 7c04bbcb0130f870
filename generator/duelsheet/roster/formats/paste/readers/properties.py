"""Phrases that bring no part, and say something of parts that are listed elsewhere."""

from dataclasses import replace

from duelsheet.reading.problems import quoted
from duelsheet.roster.formats.paste.facts import (
    Accessory,
    Belongings,
    Computer,
    Doubt,
    Fact,
    Facts,
    Gear,
    Link,
    Options,
    Property,
    Reference,
    Shell,
    Value,
)
from duelsheet.roster.formats.paste.readers.crew import take_gear
from duelsheet.roster.formats.paste.readers.extras import take_ammunition, take_shell
from duelsheet.roster.formats.paste.readers.references import read_references
from duelsheet.roster.formats.paste.scan import Scan

_QUANTIFIERS = ("both", "all", "each")
_CARRY_ON = (*_QUANTIFIERS, "with", "loaded")
_CREW = Reference("person", written="crew", is_plural=True)
_NOT_OF_WEAPONS = Doubt("joins more than weapons; it is printed as written, and links none", True)
_ARMAMENT = ("weapon", "weapons", "housing", "discharger", "ammo", "magazine")


def read_link(scan: Scan) -> Facts | None:
    """`Link (OJ, MD)`, `link connecting all MGs`, `front weapons linked` or `all linked`."""
    smart = [index for index in scan.find("option") if scan.sense(index, "option") == "smart link"]
    mark = min([*scan.find("link", "linked"), *smart], default=len(scan))
    is_noun = bool(scan.sense(mark, "link")) or scan.text(mark) == "smartlink"
    is_told = mark + 1 == len(scan) or scan.has("to", "with", "together", ":")
    if not (is_noun or (is_told and mark < len(scan) and not scan.has(","))) or scan.has("links"):
        return None  # `linked MGs` are parts.
    if scan.text(0) == "link" and set(scan.find("accessory")) - set(scan.find("weapon")):
        return (_NOT_OF_WEAPONS,)
    scan.use(mark)
    targets = read_references(scan.rest())
    if targets is None or any(target.kind != "weapon" for target in targets):
        return None
    link = Property(targets or (_those_before(scan),), Link(is_noun and not targets))
    return (link, Accessory("smart link")) if smart else (link,)


def read_smart_link(scan: Scan) -> Facts | None:
    """It is an accessory too, but never only that."""
    return read_link(scan) if len(scan) == 1 and scan.sense(0, "accessory") else None


def _those_before(scan: Scan) -> Reference:
    count = None if scan.has("all") else 2
    return Reference("before", written=scan.written, count=count, is_plural=scan.has("each"))


def read_property(scan: Scan) -> Facts | None:
    """`10-pt CA (power plant)`, `body armor for driver and gunner` or `HD ammo for the MGs`."""
    if _lists_a_part(scan):
        return None
    computers = scan.find("computer")
    shell = take_shell(scan)
    count = scan.take_count(0, computers[0]) if computers else None
    values = _take_values(scan, shell)
    targets = read_references(scan.rest())
    if not values or targets is None:
        return None
    if scan.text(0) in _QUANTIFIERS and not targets and not isinstance(values[-1], Gear):
        targets = (_those_before(scan),)
    if targets:
        return _for_targets(values, targets)
    is_several = (count or 0) > 1 or any(scan.is_plural(i, "computer") for i in computers)
    return _for_nobody(values, count, is_several or scan.has(*_QUANTIFIERS))


def _lists_a_part(scan: Scan) -> bool:
    """What it starts with is a part, and no mention of one."""
    if any(scan.text(index + 1) in _CARRY_ON for index in scan.where(",")):
        return True
    name = next(i for i in range(len(scan) + 1) if not scan.sense(i, "number", "linked"))
    return bool(scan.sense(name, "weapon") and scan.find("side") and scan.has("with", "both"))


def _take_values(scan: Scan, shell: Shell | None) -> list[Value]:
    values: list[Value] = [*filter(None, [shell]), *map(Computer, scan.take("computer"))]
    is_armed = scan.find(*_ARMAMENT) or (
        scan.text(0) in _QUANTIFIERS and scan.find("load", "option")
    )
    is_carried = scan.find("role", "crew") and not (values and scan.find("weapon"))
    if is_carried or not scan.find("weapon", "weapons", "magazine"):
        values += filter(None, [take_gear(scan)])
    return values or (_take_armament(scan) if is_armed else [])


def _for_targets(values: list[Value], targets: tuple[Reference, ...]) -> Facts | None:
    people = tuple(target for target in targets if target.kind == "person")
    weapons = tuple(target for target in targets if target.kind == "weapon")
    if isinstance(values[0], Computer) and people and weapons:  # `SWC (driver, MG)`
        is_plain = len(values) == len(people) == 1
        return (Property(people, replace(values[0], serves=weapons)),) if is_plain else None
    return tuple(Property(targets, value) for value in values)


def read_belongings(scan: Scan) -> Facts | None:
    """After `Personal equipment:`, a grenade launcher is a hand weapon, and nothing is a part."""
    if not scan.sense(0, "belongings"):
        return None
    listed = scan.part(2)
    if listed.part().take("none") and len(listed) == 1:
        return ()
    commas = (index for index in listed.where(",") if index not in listed.bracketed)
    facts: list[Accessory | Doubt] = []
    for part in listed.split(commas):
        gear, written = take_gear(part), part.written.lstrip(", ")
        if gear and part.is_read:
            facts += map(Accessory, gear.names)
        elif written:
            problem = f"has {quoted(written)}, which is not understood; it is printed as written"
            facts += [Accessory(written), Doubt(problem)]
    return (Belongings(tuple(facts)),)


def _take_armament(scan: Scan) -> list[Value]:
    """The part of the phrase before the weapons that it is for, or after their names."""
    values: list[Value] = []
    stop = scan.first("for", "on", "to", "(", "in", ":")
    leads = stop < len(scan) and not scan.part(0, stop).find("weapon")
    leads = leads and not (scan.text(0) in _QUANTIFIERS or scan.sense(stop + 1, "number") == "1")
    lead = scan.part(0, stop if leads else None)
    lead.use(*(index for index in lead.find("number") if lead.sense(index + 1, "weapon")))
    kept = set(lead.taken)
    options = lead.take("option")
    if options and leads:
        lead.take("side", "linked")
    if options:
        values.append(Options(tuple(options)))
    if ammunition := take_ammunition(lead):
        is_shared_out = ammunition.magazines > 1 and scan.has("one")  # `one for each MG`
        is_each = ammunition.is_each or (scan.has("each") and not is_shared_out)
        values.append(replace(ammunition, is_each=is_each))
    scan.use(*(lead.taken - kept))
    return values


def _for_nobody(values: list[Value], count: int | None, is_for_all: bool) -> Facts | None:
    """Fitting hands out what is given to nobody, but `2 computers` are one for each of two."""
    facts: list[Fact] = []
    for value in values:
        if isinstance(value, Computer) and is_for_all:
            facts.append(Property((replace(_CREW, name="firer", count=count),), value))
        elif isinstance(value, Computer):
            facts.append(Accessory(value.name))
        elif isinstance(value, Gear) and is_for_all:
            facts.append(Property((_CREW,), value))
        elif isinstance(value, Gear):
            facts += map(Accessory, value.names)
        elif isinstance(value, Shell):
            facts.append(Property((), value))
        else:
            return None
    return tuple(facts)


def read_shell_list(scan: Scan) -> Facts | None:
    """`Component armor: driver 10, power plant 5`."""
    if not scan.sense(0, "component_armor") or scan.sense(scan.skip(1, (":", "(")), "number"):
        return None
    scan, facts = scan.part(1), []
    for part in scan.split(scan.where(",")):
        last = part.skip(len(part) - 1, (")",), -1)
        points = part.take_amount("points") or part.take_at(last, "number")
        targets = read_references(part.rest())
        if not points or not targets or any(target.count for target in targets):
            return None
        facts.append(Property(targets, Shell(points)))
    return tuple(facts)
