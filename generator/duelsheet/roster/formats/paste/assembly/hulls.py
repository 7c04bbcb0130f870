"""Telling a sidecar's, trailer's or carrier's phrases from the vehicle's own."""

from dataclasses import dataclass, field

from duelsheet.roster.formats.paste.facts import (
    HC_AT_SPEED,
    AsWritten,
    Attachment,
    Component,
    Doubt,
    Figure,
    OnHull,
    People,
    Plate,
    Skill,
    Statement,
    Tally,
    Tires,
    Weapons,
)
from duelsheet.roster.vocabulary import Vocabulary

PERFORMANCE = ("hc", "hc_off_road", "hc_bonus", HC_AT_SPEED, "acceleration", "top_speed")

_LONGEST_CARRIER = 20  # feet


@dataclass
class Section:
    """The statements of one hull."""

    statements: list[Statement] = field(default_factory=list)
    type: str = ""
    name: str = ""


def sort_into_hulls(
    statements: list[Statement], words: Vocabulary, only: str
) -> dict[str, Section]:
    """By the roster's key; the vehicle's own is ""."""
    sections = {"": Section()}
    doubled = set()
    hulls = [only] * len(statements) if only else _hulls_of(statements, words)
    for statement, hull in zip(statements, hulls, strict=True):
        if hull and (keys := _vehicles_alone(statement)):
            pairs = zip(statements, hulls, strict=True)
            if only or any(keys & _vehicles_alone(other) for other, its in pairs if not its):
                statement = statement.saying(AsWritten())  # `HC 1` with the trailer
            else:
                hull = ""
        section = sections.setdefault(hull, Section())
        for attachment in statement.all(Attachment):
            if section.type and attachment.type not in ("", section.type):
                doubled.add(hull)
            section.type = section.type or attachment.type
            section.name = section.name or attachment.name
        if hull in doubled:
            problem = f"is of a second {hull}, and is only printed as written; keep one"
            statement = statement.saying(Doubt(problem, is_unread=True))
        section.statements.append(statement)
    return sections


def _vehicles_alone(statement: Statement) -> set[str]:
    """What it gives that no attached hull can have."""
    keys = {f.key for f in statement.all(Figure) if f.key in (*PERFORMANCE, "body", "count")}
    keys |= {fact.key for fact in statement.facts if isinstance(fact, Component | Tally)}
    keys |= {"driver" for people in statement.all(People) if people.role == "driver"}
    return keys | {skill.key for skill in statement.all(Skill) if skill.key == "skill"}


def _hulls_of(statements: list[Statement], words: Vocabulary) -> list[str]:
    hulls = [""] * len(statements)
    current, until = "", 0
    for index, statement in enumerate(statements):
        marks = statement.all(OnHull)
        if attachments := statement.all(Attachment):
            own = [s for s, hull in zip(statements[:index], hulls, strict=False) if not hull]
            until = _reach(statements, index, own)
            current = attachments[0].kind or _kind(own, statements[index:until], words)
        elif index >= until or any(mark.is_heading for mark in marks):
            current = ""
        hulls[index] = marks[0].hull if marks else current
        if not marks and _prices_hull_before(statements, index):
            hulls[index] = hulls[index - 1]
    # A total, or a lone weight or price among the closing figures, is the whole vehicle's.
    for key in ("weight", "cost"):
        given = [index for index, statement in enumerate(statements) if statement.gives(key)]
        if len(given) == 1 and not statements[given[0]].says(OnHull):
            around = statements[max(0, given[0] - 2) : given[0] + 3]
            is_closing = any(statement.gives(*PERFORMANCE) for statement in around)
            has_own = any(s.gives("hc") for s in statements[: given[0]] if s not in around)
            is_whole = _is_total(statements[given[0]]) or (is_closing and not has_own)
            hulls[given[0]] = "" if is_whole else hulls[given[0]]
        elif len(totals := [i for i in given if _is_total(statements[i])]) == 1:
            hulls[totals[0]] *= statements[totals[0]].says(OnHull, Attachment)
    return hulls


def _prices_hull_before(statements: list[Statement], index: int) -> bool:
    """Each price of `tractor 9,000 lbs., $9,000; trailer 2,000 lbs., $4,000`."""
    before = statements[max(0, index - 1)]
    is_pair = before.says(OnHull) and before.gives("weight") and statements[index].gives("cost")
    return is_pair and sum(statement.gives("cost") for statement in statements) > 1


def _is_total(statement: Statement) -> bool:
    return statement.phrase.lower().startswith(("total", "combined", "overall"))


def _reach(statements: list[Statement], start: int, own: list[Statement]) -> int:
    """Where the phrases of the hull that is named at `start` end."""
    opening, later = statements[start], range(start + 1, len(statements))
    is_set_apart = opening.joint in ("sentence", "line") or opening.all(Attachment)[0].is_heading
    has_armor = any(statement.says(Plate) for statement in own)
    is_complete = has_armor or any(statement.gives("weight", "cost") for statement in own)
    if any(statement.gives("hc") for statement in own) and (is_set_apart or is_complete):
        return len(statements)
    figures = next((i for i in later if statements[i].gives(*PERFORMANCE)), len(statements))
    armor = [i for i in later if statements[i].says(Plate) and i < figures]
    unmarked = [i for i in armor if not statements[i].says(OnHull)]
    if has_armor and (is_set_apart or unmarked):
        return figures
    if is_set_apart and unmarked and unmarked[0] < armor[-1]:
        return unmarked[0] + 1
    joints = ("word", "comma") if is_set_apart else ("word",)
    return min(figures, next((i for i in later if statements[i].joint not in joints), figures))


def _kind(own: list[Statement], its: list[Statement], words: Vocabulary) -> str:
    """`15' Van` is a ten-wheeler's carrier, and anything else's trailer."""
    bodies = [figure.value for s in own for figure in s.all(Figure) if figure.key == "body"]
    named, _ = words.bodies.split(" ".join(bodies))
    is_oversized = any(words.rules.bodies[body].body_class == "oversized" for body in named)
    has_wheels = any(
        statement.says(Tires) or "kingpin" in statement.phrase.lower() for statement in its
    )
    feet = float(its[0].all(Attachment)[0].type.partition("'")[0])
    is_short = "ten-wheeler" in named or feet <= _LONGEST_CARRIER
    return "carrier" if is_oversized and is_short and not has_wheels else "trailer"


def weapons_in_doubt(statements: list[Statement], sections: dict[str, Section]) -> list[Statement]:
    """Hulls named in the middle of a list, whose next weapons are taken for the vehicle's own."""
    own = set(sections[""].statements)
    doubted = []
    for index, statement in enumerate(statements):
        is_listed = statement.says(Attachment) and statement.joint == "comma"
        for following in statements[index + 1 :] if is_listed else ():
            if following.joint not in ("word", "comma") or following.says(Attachment):
                break
            if following.says(Weapons) and following in own and not following.says(OnHull):
                doubted.append(statement)
                break
    return doubted
