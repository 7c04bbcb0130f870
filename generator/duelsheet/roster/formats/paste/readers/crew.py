"""People, with their names, skills and gear."""

import re
from dataclasses import replace
from typing import NamedTuple

from duelsheet.reading import limits
from duelsheet.roster.formats.paste.facts import (
    Accessory,
    Computer,
    Detail,
    Doubt,
    Fact,
    Facts,
    Gear,
    People,
    Property,
    Reference,
    Skill,
    Target,
    Value,
)
from duelsheet.roster.formats.paste.readers.extras import take_catalog_figures, take_shell
from duelsheet.roster.formats.paste.readers.figures import ROOM
from duelsheet.roster.formats.paste.readers.references import read_references
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.tokens import DASH

_VERBS = ("has", "have", "wears", "wear", "carries", "carry", "uses", "is", "are")
_SIGNS = ("+", "-", ":", "=", DASH, "skill", "level", "of")
_BOTH = Doubt("is read as said of them all; if it is not, list each by themselves")
_TWO_PEOPLE = Doubt("is read as two people; for one who does both, write only `driver`")
_BETWEEN = ("and", ",", "+", "plus", "/")
_CHARACTERS = ("character", "duellist", "duelist")
_CAPITALIZED = r"[\"“']?[^\W\d_a-z][^\s:]*"
_NAME = re.compile(rf"(?:{_CAPITALIZED} (?:[^\s:]+ ){{0,2}})?{_CAPITALIZED}")


class _Group(NamedTuple):
    """People of one role, and what is said of them."""

    target: Target
    values: list[Value]
    accessories: list[Accessory]


def read_crew(scan: Scan) -> Facts | None:
    """`Driver w/BA`, `driver and gunner, both with BA` or `Player: Ines (Driver +1)`."""
    scan = scan.part(2) if scan.text(0) in ROOM and scan.text(1) == "for" else scan
    scan, shared = _without_shared_gear(scan)
    joined = [index for index in range(1, len(scan)) if _joins_roles(scan, index)]
    cuts = [i for i in range(1, len(scan)) if i in joined or _opens_another(scan, i)]
    groups = list(filter(None, map(_read_people, scan.split(cuts))))
    if len(groups) <= len(cuts):
        return None
    first = groups[0].target
    is_one = not cuts and isinstance(first, People) and first.count == 1
    if is_one and (shared or scan.has("both", "each", "all")):
        return None  # It reaches back to those listed before.
    groups, doubts = _with_last_gear_shared(groups, scan)
    facts: list[Fact] = [_TWO_PEOPLE] if joined else doubts
    for target, values, accessories in groups:
        if isinstance(target, People) and scan.has(*_VERBS):
            target = Reference("person", target.role, target.role, is_plural=True, otherwise=target)
        facts += [target] if isinstance(target, People) else []
        facts += [*(Property((target,), value) for value in (*values, *shared)), *accessories]
    return tuple(facts)


def _opens_another(scan: Scan, index: int) -> bool:
    role = _after_count(scan, index + 1)
    is_between = scan.text(index) in _BETWEEN and index not in scan.bracketed
    return is_between and bool(scan.sense(role, "role")) and _level_at(scan, role) is None


def _with_last_gear_shared(groups: list[_Group], scan: Scan) -> tuple[list[_Group], list[Fact]]:
    """`Driver and gunner with body armor` both wear it."""
    *others, (_, values, _) = groups
    if not (others and values) or any(group.values for group in others):
        return groups, []
    are_several = any(scan.is_plural(index, "computer") for index in scan.find("computer"))
    is_plain = are_several or scan.has("both", "each", "all", "have", "wear", "carry")
    is_worn = all(isinstance(value, Gear) and "armor" in " ".join(value.names) for value in values)
    if not (is_plain or is_worn):
        return groups, []
    return [group._replace(values=values) for group in groups], [] if is_plain else [_BOTH]


def _without_shared_gear(scan: Scan) -> tuple[Scan, list[Value]]:
    """The end of `driver (Driver +1) and gunner, both in body armor`."""
    for index in range(1, len(scan)):
        is_apart = scan.text(index - 1) in (",", "(", DASH)
        if is_apart and scan.text(index) in ("both", "all"):
            tail = scan.part(index)
            values = take_personal(tail, "gunner")
            head = scan.part(0, index - 1)
            is_of_last = scan.text(index) == "both" and any(  # `driver and 2 gunners, both …`
                head.is_plural(at, "role") for at in head.find("role")
            )
            if values and tail.is_read and not is_of_last:
                return head, values
    return scan, []


def _joins_roles(scan: Scan, index: int) -> bool:
    """At the hyphen of `driver-gunner`, or the slash of `driver/gunner`."""
    second = index + (scan.text(index) == "/")
    is_joined = second > index or scan.terms[index].gap.rstrip() == "-"
    roles = (scan.sense(index - 1, "role"), scan.sense(second, "role"))
    return is_joined and roles == ("driver", "gunner") and _level_at(scan, second) is None


def read_head_count(scan: Scan) -> Facts | None:
    """`Crew: 2`, or `two-man crew`."""
    scan.take_words("man", "person")
    count = scan.take_count()
    if not (scan.take("crew") and count and count <= limits.CREW and scan.is_read):
        return None
    doubt = Doubt("is taken for a driver, and gunners for the rest; if not, list them")
    return (People("gunner", count - 1), doubt) if count > 1 else ()


def _after_count(scan: Scan, index: int) -> int:
    index = scan.skip(index, ("a", "an", "the", "both", "each", "all", "upto"))
    return scan.skip(index + bool(scan.sense(index, "number")), ("x",))


def _read_people(scan: Scan) -> _Group | None:
    start = scan.skip(0, (*_BETWEEN, "with", "just", "only", "also", "my", "our"))
    at = _after_count(scan, start)
    is_player = bool(scan.sense(at, "player"))
    role = scan.sense(at, "role") or "driver" * is_player
    if not role:
        return None
    is_plural = scan.is_plural(at, "role") and not set("'’") & set(scan.part(at, at + 1).phrase)
    count = scan.take_count(start, at)
    if scan.text(at + 1) == "x" or (is_plural and scan.text(at + 1) in (":", "(")):
        count = count or scan.take_count_at(at + 2)
    values = _take_own_values(scan, at, "skill" if role == "driver" else "gunner", is_player)
    accessories = [Accessory(name) for name in scan.take("accessory")]
    if not scan.is_read or count == 0 or (count or 1) > limits.CREW:
        return None
    is_mention = scan.text(at + 1) == ":" or scan.text(at - 1) in ("the", "both", "each", "all")
    target = _target(role, count, is_plural, is_mention, values)
    return _Group(target, values, accessories) if target else None


def _take_own_values(scan: Scan, at: int, own: str, is_player: bool) -> list[Value]:
    """The name, skills and gear of the person whose role is at this term."""
    values: list[Value] = []
    if (level := _level_at(scan, at)) is not None:
        values.append(Detail(own, scan.take_at(level, "number")))
        scan.use(*range(at, level))
    scan.use(at)
    scan.take_words("upto")
    if name := _take_name(scan, at + 1, is_labelled=is_player):
        is_real = is_player and scan.text(at) not in _CHARACTERS
        values.append(Detail("player" if is_real else "name", name))
    values += take_personal(scan, own)
    take_catalog_figures(scan)
    return values


def _target(
    role: str, count: int | None, is_plural: bool, is_mention: bool, values: list[Value]
) -> Target | None:
    """New people, or those of this role that are listed elsewhere."""
    people, listed = People(role, count or 1), Reference("person", role, role, is_plural=True)
    is_named = any(isinstance(value, Detail) and value.key == "name" for value in values)
    if is_plural and not count:
        return listed if values else None
    return replace(listed, otherwise=people) if is_mention and values and not is_named else people


def _take_name(scan: Scan, start: int, is_labelled: bool) -> str:
    """Capitalized words after a colon, or before the bracket that holds their skills."""
    has_colon = scan.text(start) in (":", DASH, "is", "named")
    start += has_colon
    stop = start + scan.part(start).first("(", "with", ",", DASH, "has")
    fresh_lines = (i for i in range(start + 1, stop) if "\n" in scan.terms[i].gap)
    stop = next((index for index in fresh_lines if not scan.is_unknown(index)), stop)
    named = scan.part(start, stop)
    has_skills = any(_level_at(scan, index) is not None for index in range(stop, len(scan)))
    is_expected = is_labelled or (named.unknown and (has_colon or has_skills))
    if not (is_expected and _NAME.fullmatch(named.written)):
        return ""
    scan.use(*range(start - has_colon, stop))
    return named.written[: limits.NAME]


def _level_at(scan: Scan, index: int) -> int | None:
    """Where the level stands, if a skill is named here: `Gunner +1`, `Driver-2`."""
    if not scan.sense(index, "skill_name", "skill") or scan.is_plural(index, "skill_name"):
        return None
    level = scan.skip(index + 1, _SIGNS)
    counted = scan.sense(level + 1, "role", "points", "gear", "component_armor", "computer", "dp")
    is_counted = counted and _level_at(scan, level + 1) is None
    is_level = scan.sense(level, "number") and scan.terms[level].is_digits and not is_counted
    return level if is_level and scan.text(level - 1) != "-" else None


def take_skills(scan: Scan, own: str) -> list[Value]:
    """`own` is the skill that `skill 2` means for this person."""
    values: list[Value] = []
    for index in scan.find("skill_name", "skill"):
        if (level := _level_at(scan, index)) is not None:
            key = own if scan.text(index) == "skill" else scan.sense(index, "skill_name")
            written = scan.part(index, level + 1).written
            number = scan.take_at(level, "number")
            values.append(Gear((written,)) if key in ("other", "") else Detail(key, number))
            scan.use(*range(index, level))
    if values:
        scan.take("skill")
    return values


def take_gear(scan: Scan) -> Gear | None:
    """Canonical names, with a count as in `2 grenades`."""
    names = []
    for index in scan.find("gear"):
        if scan.sense(index, "weapon") and scan.sense(index + 1, "side"):
            continue  # `SS back` is no safety seat.
        before = scan.skip(index - 1, ("of", "x"), -1)
        count = scan.take_count_at(before)
        if count is None and scan.text(index + 1) in ("x", "("):
            count = scan.take_count_at(index + 2)
        name = scan.take_at(index, "gear")
        names.append(f"{count} {name.removesuffix('s')}s" if count and count > 1 else name)
    return Gear(tuple(names)) if names else None


def take_personal(scan: Scan, own: str) -> list[Value]:
    values = take_skills(scan, own)
    values += filter(None, (take_shell(scan), take_gear(scan)))
    for index in scan.find("computer")[:1]:
        computer = Computer(scan.take_at(index, "computer"))
        stop = index + 1
        while stop < len(scan) and stop not in scan.taken and not scan.sense(stop, "accessory"):
            stop += 1
        served = read_references(scan.part(index + 1, stop))
        is_next_item = scan.text(index + 1) in ("and", ",", "with")
        if served and all(reference.kind == "weapon" for reference in served) and not is_next_item:
            scan.use(*range(index, stop))
            computer = replace(computer, serves=served)
        values.append(computer)
    return values


def read_skills(scan: Scan) -> Facts | None:
    """`Skills: Driver +1, Gunner +2` are the driver's. Whose `Gunner +1` is depends on the crew."""
    is_labelled = scan.sense(0, "skill") and scan.text(1) == ":"
    if scan.phrase.startswith("gunner") and len(scan.find("number")) == 1:
        return None  # With no capital, it is one of the crew.
    values = take_skills(scan, "skill")
    if not values or not scan.is_read:
        return None
    driver = Reference("person", "driver", "driver")
    return tuple(
        Skill(value.key, value.value)
        if isinstance(value, Detail) and not is_labelled
        else Property((driver,), value)
        for value in values
    )
