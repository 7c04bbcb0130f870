"""Phrases that list weapons, with the links between them."""

from dataclasses import replace

from duelsheet.roster.formats.paste.facts import (
    AsWritten,
    Doubt,
    Fact,
    Facts,
    Gear,
    Link,
    Options,
    People,
    Property,
    Reference,
    Target,
    Weapons,
)
from duelsheet.roster.formats.paste.readers.mounts import (
    sides_at,
)
from duelsheet.roster.formats.paste.readers.references import read_references
from duelsheet.roster.formats.paste.readers.weapon_groups import Group, read_groups
from duelsheet.roster.formats.paste.scan import Scan


def read_weapons(scan: Scan) -> Facts | None:
    """`2 linked MGs front w/HD ammo`, `MD and OJ back` or `SD back linked to the RLs`."""
    if manned := _read_manned(scan) or _read_firer(scan):
        return manned
    subject, linked_to = _split_link(_with_rockets_as_shots(scan))
    groups = read_groups(subject)
    if not groups:
        return None
    targets = [_target(group, groups, is_said_of=bool(linked_to)) for group in groups]
    targets = [_beside(target, linked_to) for target in targets] if linked_to else targets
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


def _read_firer(scan: Scan) -> Facts | None:
    """`The gunner has an MG in a turret`. With no mount, it would be a hand weapon."""
    at = scan.skip(0, ("the", "a"))
    role, armed = scan.sense(at, "role"), scan.part(at + 2)
    is_told = role and scan.text(at + 1) in ("has", "with", "gets") and armed.find("weapon")
    facts = read_weapons(armed) if is_told and armed.text(0) != "the" else None
    listed = [fact for fact in facts or () if isinstance(fact, Weapons)]
    if not (facts and listed and all(weapons.mounts[0] for weapons in listed)):
        return None
    if scan.text(at + 1) == "with":
        return People(role), *facts
    person = Reference("person", role, role, otherwise=People(role))
    return Property((person,), Gear(())), *facts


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


def _facts(groups: list[Group], targets: list[Weapons | Reference]) -> list[Fact]:
    facts: list[Fact] = []
    for group, target in zip(groups, targets, strict=True):
        values = [*group.values, *([Options(group.housings)] if group.housings else [])]
        if group.is_linked and (len(group.weapons.mounts) > 1 or group.is_plural):
            values.append(group.link)
        facts += [target] if isinstance(target, Weapons) else []
        facts += [*(Property((target,), value) for value in values), *group.remarks]
    return facts


def _target(group: Group, groups: list[Group], is_said_of: bool) -> Weapons | Reference:
    """A weapon with no place of its own, of which something is said, may be one already listed."""
    is_said_of = is_said_of or bool(group.values) or any(other.is_linked for other in groups)
    if not is_said_of or (group.is_placed and not group.is_definite):
        return group.weapons
    return _mention(group, group.weapons if group.weapons.mounts else None)


def _beside(target: Weapons | Reference, linked_to: Scan) -> Weapons | Reference:
    """If no other phrase lists the SS of `SS linked to OJ back`, it is at the back too."""
    if not isinstance(target, Reference) or not isinstance(brought := target.otherwise, Weapons):
        return target
    groups = read_groups(linked_to.part(2)) or []
    mounts = {mount for group in groups if not group.is_definite for mount in group.weapons.mounts}
    if any(brought.mounts) or len(mounts) != 1:
        return target
    return replace(target, otherwise=Weapons(brought.type, (*mounts,) * len(brought.mounts)))


def _mention(group: Group, otherwise: Weapons | None) -> Reference:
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
        if (
            index
            and joins
            and (is_target or named.text(0) == "#")
            and not named.sense(0, "load", "magazine")
        ):
            return scan.only([*range(index), *range(stop, len(scan))]), scan.part(index, stop)
    return scan, None


def _read_link_target(scan: Scan, subjects: tuple[Target, ...]) -> list[Fact] | None:
    """The OJ of `FT back linked to OJ back` is new, if no other phrase lists it."""
    option, named = scan.sense(0, "option"), scan.part(2)
    groups = None if named.find("link") else read_groups(named.part())
    if (
        groups
        and groups[-1].values
        and not _suits_count(named, len(groups[-1].weapons.mounts) or 2)
    ):
        return None  # `…, both w/HEAT` is said of the subject too.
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
