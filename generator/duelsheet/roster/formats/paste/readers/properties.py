"""Phrases that bring no part, and say something of parts that are listed elsewhere."""

import re
from dataclasses import replace

from duelsheet.reading.problems import quoted
from duelsheet.roster.formats.paste.facts import (
    Accessory,
    AsWritten,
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
# Nobody wears two.
_WORN = re.compile(r"(\d+) ([\w -]+ (?:armor|seat|suit|vest|jacket|mask))s")


def read_link(scan: Scan) -> Facts | None:
    """`Link (OJ, MD)`, `link connecting all MGs`, `front weapons linked` or `all linked`."""
    smart = [index for index in scan.find("option") if scan.sense(index, "option") == "smart link"]
    marks = [*scan.find("link", "linked"), *smart]
    if not marks:
        return None
    mark = min(marks)
    is_noun = bool(scan.sense(mark, "link")) or scan.text(mark) == "smartlink"
    count = scan.take_count(0, mark) if is_noun else None
    if not is_noun and (
        scan.has(",") or (mark + 1 < len(scan) and not scan.has("to", "with", "together", ":"))
    ):
        return None  # `linked MGs` are parts.
    scan.use(mark)
    if scan.text(0) == "all" and mark == 2 and (number := scan.take_count_at(1)) and scan.is_read:
        return (Property((Reference("before", written=scan.written, count=number),), Link()),)
    if ((count or 1) > 1 or scan.text(mark) == "links") and (links := _read_links(scan.rest())):
        return links
    others = [i for i in scan.find("accessory") if _is_linkable(scan, i, is_noun and not mark)]
    scan.use(*others, *(i - 1 for i in others if scan.sense(i - 1, "number")))
    targets = read_references(scan.rest())
    if targets is None or any(target.kind != "weapon" for target in targets):
        return None
    if others:  # `Link (HRs, rocket booster)`
        return (AsWritten(), *[Property(targets, Link())] * _are_several(targets))
    if not targets and is_noun and ((count or 1) > 1 or scan.text(mark) == "links"):
        return (Doubt("does not say what they join; write `link (MG, RL)` for each", True),)
    link = Property(targets or (_those_before(scan),), Link(is_noun and not targets, bool(smart)))
    return (link, Accessory("smart link")) if smart else (link,)


def _is_linkable(scan: Scan, index: int, is_listed: bool) -> bool:
    """An accessory that is no weapon nor a weapon's option, but for `Link (bumper trigger, HR)`."""
    return scan.sense(index, "weapon", "option") in ("", "bumper trigger" * is_listed)


def read_smart_link(scan: Scan) -> Facts | None:
    """It is an accessory too, but never only that."""
    return read_link(scan) if len(scan) == 1 and scan.sense(0, "accessory") else None


def _read_links(scan: Scan) -> Facts | None:
    """`links (MGs, OJ and SS)` are two, since each part of the list is a link by itself."""
    between = ";" if scan.has(";") else ","
    parts = scan.split(index for index in range(len(scan)) if scan.text(index) == between)
    links = [read_references(part) or () for part in parts]
    is_sound = all(_are_several(link) and {r.kind for r in link} == {"weapon"} for link in links)
    return tuple(Property(link, Link()) for link in links) if is_sound else None


def _are_several(references: tuple[Reference, ...]) -> bool:
    return len(references) > 1 or any(reference.is_plural for reference in references)


def _those_before(scan: Scan) -> Reference:
    count = None if scan.has("all") else 2
    return Reference("before", written=scan.written, count=count, is_plural=scan.has("each"))


def read_property(scan: Scan) -> Facts | None:
    """`10-pt CA (power plant)`, `body armor for driver and gunner` or `HD ammo for the MGs`."""
    if (listed := _read_shell_list(scan.part())) is not None:
        return listed
    if any(scan.text(i) == "," and scan.text(i + 1) in _CARRY_ON for i in range(len(scan))):
        return None  # What stands before the comma is a part, and no mention of one.
    opens_as_part = scan.sense(
        next(i for i in range(len(scan) + 1) if not scan.sense(i, "number", "linked")), "weapon"
    )
    if opens_as_part and scan.find("side") and scan.has("with", "both"):
        return None
    opens_with_all = scan.text(0) in _QUANTIFIERS
    values: list[Value] = [*filter(None, [take_shell(scan)])]
    computers = scan.find("computer")
    count = scan.take_count(0, computers[0]) if computers else None
    is_several = (count or 0) > 1 or any(scan.is_plural(i, "computer") for i in computers)
    values += [Computer(name) for name in scan.take("computer")]
    is_armed = scan.find("weapon", "weapons", "housing", "discharger", "ammo", "magazine")
    is_armed += scan.find("load", "option") if opens_with_all else []
    is_carried = scan.find("role", "crew") and not (values and scan.find("weapon"))
    if is_carried or not scan.find("weapon", "weapons", "magazine"):
        values += filter(None, [take_gear(scan)])
    if is_armed and not values:
        values += _take_armament(scan)
    targets = read_references(scan.rest())
    if not values or targets is None:
        return None
    if opens_with_all and not targets and not isinstance(values[-1], Gear):
        targets = (_those_before(scan),)
    people = tuple(target for target in targets if target.kind == "person")
    weapons = tuple(target for target in targets if target.kind == "weapon")
    if len(values) == 1 and isinstance(values[0], Computer) and people and weapons:
        # `SWC (driver, MG)`, and `SWCs (driver/MG, gunner/RL)`
        in_step = [((one,), (its,)) for one, its in zip(people, weapons, strict=False)]
        pairs = in_step if len(people) == len(weapons) else [(people, weapons)]
        return tuple(Property(who, replace(values[0], serves=its)) for who, its in pairs)
    if targets:
        return tuple(Property(targets, value) for value in values)
    return _for_nobody(values, count, is_several or scan.has(*_QUANTIFIERS))


def read_belongings(scan: Scan) -> Facts | None:
    """After `Personal equipment:`, a grenade launcher is a hand weapon, and nothing is a part."""
    if not scan.sense(0, "belongings"):
        return None
    listed = scan.part(2)
    if listed.part().take("none") and len(listed) == 1:
        return ()
    commas = (i for i in range(len(listed)) if listed.text(i) == "," and i not in listed.bracketed)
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
        values.append(replace(ammunition, is_each=ammunition.is_each or scan.has("each")))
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
        elif isinstance(value, Gear) and (worn := _WORN.fullmatch(", ".join(value.names))):
            facts.append(
                Property((replace(_CREW, name="firer", count=int(worn[1])),), Gear((worn[2],)))
            )
        elif isinstance(value, Gear):
            facts += map(Accessory, value.names)
        elif isinstance(value, Shell):
            facts.append(Property((), value))
        else:
            return None
    return tuple(facts)


def _read_shell_list(scan: Scan) -> Facts | None:
    """`Component armor: driver 10, power plant 5`, or `10 pts. CA on driver and 5 on plant`."""
    is_one = scan.sense(scan.skip(1, (":", "(")), "number") and len(scan.find("points")) < 2
    nouns, numbers = scan.find("component_armor"), scan.find("number")
    is_told_each = len(numbers) == 2 and scan.part(numbers[0], numbers[1]).has("and")
    is_listed = scan.sense(0, "component_armor") and not is_one
    if len(nouns) != 1 or not (is_listed or is_told_each):
        return None
    scan = scan.only(index for index in range(len(scan)) if index != nouns[0])
    between = (",", "and") if is_told_each else (",",)
    facts = []
    for part in scan.split(index for index in range(len(scan)) if scan.text(index) in between):
        numbers = part.find("number")
        points = part.take_amount("points") or (numbers and part.take_at(numbers[-1], "number"))
        targets = read_references(part.rest())
        counted = part.sense(max(part.taken, default=0) + 1, "weapon", "role")
        is_count = counted and not part.part().find("points")
        if not points or not targets or is_count:
            return None
        facts.append(Property(targets, Shell(points)))
    return tuple(facts)
