"""People, with their names, skills and gear."""

from dataclasses import replace

from duelsheet.reading import limits
from duelsheet.roster.formats.paste.facts import (
    Accessory,
    AsWritten,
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
_LONGEST_NAME = 4  # words


def read_crew(scan: Scan) -> Facts | None:
    """`Driver w/BA`, `driver and gunner, both with BA` or `Player: Ines (Driver +1)`."""
    scan = scan.part(2) if scan.text(0) in ROOM and scan.text(1) == "for" else scan
    scan, shared = _without_shared_gear(_without_head_count(scan))
    joined = [index for index in range(1, len(scan)) if _joins_roles(scan, index)]
    cuts = [
        index
        for index in range(1, len(scan))
        if index in joined
        or (
            scan.text(index) in _BETWEEN
            and index not in scan.bracketed
            and scan.sense(_after_count(scan, index + 1), "role")
            and _level_at(scan, _after_count(scan, index + 1)) is None
        )
    ]
    groups = [_read_people(part) for part in scan.split(cuts)]
    found = [group for group in groups if group]
    if len(found) < len(groups):
        return None
    people = [target for target, _, _ in found]
    is_one = len(people) == 1 and isinstance(people[0], People) and people[0].count == 1
    if is_one and (shared or scan.has("both", "each", "all")):
        return None  # It reaches back to those listed before.
    facts: list[Fact] = [_TWO_PEOPLE] if joined and len(people) == 2 else []
    *others, (_, last_values, _) = found
    if others and not any(values for _, values, _ in others) and last_values:
        is_plain = scan.has("both", "each", "all", "have", "wear", "carry") or any(
            scan.is_plural(index, "computer") for index in scan.find("computer")
        )
        is_worn = all(isinstance(v, Gear) and "armor" in " ".join(v.names) for v in last_values)
        if is_plain or is_worn:
            found = [(target, last_values, more) for target, _, more in found]
            facts += [] if is_plain else [_BOTH]
    for target, values, more in found:
        if isinstance(target, People) and scan.has(*_VERBS):
            target = Reference("person", target.role, target.role, is_plural=True, otherwise=target)
        facts += [target] if isinstance(target, People) else []
        facts += [*(Property((target,), value) for value in (*values, *shared)), *more]
    return tuple(facts)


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


def _without_head_count(scan: Scan) -> Scan:
    """The people of `crew of two (driver and gunner)`."""
    for start in (scan.first("(", DASH), scan.first(":")):
        if read_head_count(scan.part(0, start)) is not None:
            return scan.part(start + 1, -1 if scan.text(start) == "(" else None)
    return scan


def _after_count(scan: Scan, index: int) -> int:
    index = scan.skip(index, ("a", "an", "the", "both", "each", "all", "upto"))
    return scan.skip(index + bool(scan.sense(index, "number")), ("x",))


def _read_people(scan: Scan) -> tuple[Target, list[Value], list[Fact]] | None:
    start = scan.skip(0, (*_BETWEEN, "with", "just", "only", "also", "my", "our"))
    at = _after_count(scan, start)
    role = scan.sense(at, "role") or ("driver" if scan.sense(at, "player") else "")
    if not role:
        return _read_named(scan, start)
    is_plural = scan.is_plural(at, "role") and not set("'’") & set(scan.part(at, at + 1).phrase)
    count = scan.take_count(start, at)
    if scan.text(at + 1) == "x" or (is_plural and scan.text(at + 1) in (":", "(")):
        count = count or scan.take_count_at(at + 2)
    values: list[Value] = []
    own = "skill" if role == "driver" else "gunner"
    if (level := _level_at(scan, at)) is not None:
        values.append(Detail(own, scan.take_at(level, "number")))
        scan.use(*range(at, level))
    scan.use(at)
    scan.take_words("upto")
    is_player = "player" in scan.terms[at].senses
    is_introduced = scan.sense(at + 1, "heading") == "name" and scan.text(at + 2) in ("is", ":")
    scan.use(*[at + 1] * is_introduced)  # `Driver's name is …`
    if name := _take_name(scan, at + 1 + is_introduced, is_labelled=is_player):
        is_real = is_player and scan.text(at) not in _CHARACTERS
        values.append(Detail("player" if is_real else "name", name))
    values += take_personal(scan, own)
    more: list[Fact] = [Accessory(name) for name in scan.take("accessory")]
    take_catalog_figures(scan)
    if scan.part().take_labelled("dp") == str(scan.words.rules.crew.dp):
        scan.take_labelled("dp")
    if (instead := scan.part(scan.first("or"))).find("allowance"):  # `2 passengers or cargo`
        instead.take("allowance", "number", "condition", "spaces", "pounds")
        scan.use(*range(scan.first("or"), len(scan)) if instead.is_read else ())
        more.append(AsWritten())
    if not scan.find("weapon") and scan.has("in") and (housings := scan.take("housing")):
        values.append(Gear((f"in the {housings[0]}",)))
    if not scan.is_read or count == 0 or (count or 1) > limits.CREW:
        return None
    people = People(role, count or 1)
    is_mention = scan.text(at + 1) == ":" or scan.text(at - 1) in ("the", "both", "each", "all")
    if name and role != "driver" and is_mention and not (count or is_plural):
        return (
            Reference("person", role, role, count=1, otherwise=people, is_named=True),
            values,
            more,
        )
    if (is_plural and not count) or (is_mention and values and not name):
        otherwise = None if is_plural and not count else people
        return (
            (Reference("person", role, role, is_plural=True, otherwise=otherwise), values, more)
            if values
            else None
        )
    return people, values, more


def _read_named(scan: Scan, start: int) -> tuple[Target, list[Value], list[Fact]] | None:
    """`Ines (Driver +1, Gunner +2)`, whose first skill tells her role."""
    bracket = scan.first("(")
    role = scan.sense(bracket + 1, "role")
    is_skilled = role and _level_at(scan, bracket + 1)
    if not (is_skilled and (name := _take_name(scan, start, is_labelled=False))):
        return None
    values = [Detail("name", name), *take_personal(scan, "skill" if role == "driver" else "gunner")]
    return (People(role), values, []) if scan.is_read else None


def _take_name(scan: Scan, start: int, is_labelled: bool) -> str:
    """Capitalized words after a colon, or before the bracket that holds their skills."""
    has_colon = scan.text(start) in (":", DASH, "is", "named")
    start += has_colon
    stop = start + scan.part(start).first("(", "with", ",", DASH, "has")
    fresh_lines = (i for i in range(start + 1, stop) if "\n" in scan.terms[i].gap)
    stop = next((index for index in fresh_lines if not scan.is_unknown(index)), stop)
    named = scan.part(start, stop)
    words = named.written.split()
    if not 0 < len(words) <= _LONGEST_NAME or named.has(":") or len(named.written) > limits.NAME:
        return ""
    is_known = not any(map(named.is_unknown, range(len(named))))
    has_skills = any(_level_at(scan, index) is not None for index in range(stop, len(scan)))
    is_proper = all(word.lstrip("\"“'")[:1].isupper() for word in (words[0], words[-1]))
    is_proper = is_proper or (scan.source.islower() and (is_labelled or has_skills))
    if (
        (is_known and not is_labelled)
        or not is_proper
        or not (is_labelled or has_colon or has_skills)
    ):
        return ""
    scan.use(*range(start - has_colon, stop))
    return named.written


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
    """`own` is the skill that `skill 2` or `(+2)` means for this person."""
    values: list[Value] = []
    for index in scan.find("skill_name", "skill"):
        if (level := _level_at(scan, index)) is not None:
            key = own if scan.text(index) == "skill" else scan.sense(index, "skill_name")
            written = scan.part(index, level + 1).written
            number = scan.take_at(level, "number")
            values.append(Gear((written,)) if key in ("other", "") else Detail(key, number))
            scan.use(*range(index, level))
    for index in scan.find("number"):
        if scan.text(index - 2) + scan.text(index - 1) + scan.text(index + 1) == "(+)":
            values.append(Detail(own, scan.take_at(index, "number")))
    for index in scan.find("skill_name") if values else ():
        if index in scan.bracketed or (scan.sense(0, "skill") and index):
            key, written = scan.take_at(index, "skill_name"), scan.part(index, index + 1).written
            values.append(Gear((written,)) if key == "other" else Detail(key, "0"))  # Base level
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
        before -= bool(scan.take_at(before, "set"))
        count = scan.take_count_at(before)
        is_bracketed = scan.text(index + 1) + scan.text(index + 3) == "()"
        if count is None and (scan.text(index + 1) == "x" or is_bracketed):
            count = scan.take_count_at(index + 2)
        name = scan.take_at(index, "gear")
        names.append(f"{count} {name.removesuffix('s')}s" if count and count > 1 else name)
    if len(names) > 1:
        scan.take_words("over")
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
