"""Telling a sidecar's, trailer's or carrier's phrases from the vehicle's own."""

from dataclasses import dataclass, field

from duelsheet.roster.formats.paste.facts import (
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
    Tires,
)
from duelsheet.roster.vocabulary import Vocabulary

PERFORMANCE = ("hc", "hc_off_road", "hc_bonus", "acceleration", "top_speed")

_TOTALS = ("total", "combined", "overall")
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
    keys |= {component.key for component in statement.all(Component)}
    keys |= {"driver" for people in statement.all(People) if people.role == "driver"}
    return keys | {skill.key for skill in statement.all(Skill) if skill.key == "skill"}


def _hulls_of(statements: list[Statement], words: Vocabulary) -> list[str]:
    hulls: list[str] = []
    current, until = "", 0
    for index, statement in enumerate(statements):
        marks = statement.all(OnHull)
        if attachments := statement.all(Attachment):
            own = [s for s, hull in zip(statements, hulls, strict=False) if not hull]
            until = _reach(statements, index, own)
            current = attachments[0].kind or _kind(own, statements[index:until], words)
        elif index >= until or any(mark.is_heading for mark in marks):
            current = ""
        hulls.append(marks[0].hull if marks else "" if _is_total(statements, index) else current)
    return hulls


def _is_total(statements: list[Statement], index: int) -> bool:
    """A total, or a lone weight or price among the closing figures, is the whole vehicle's."""
    statement = statements[index]
    keys = [key for key in ("weight", "cost") if statement.gives(key)]
    if not keys:
        return False
    alike = [other for other in statements if other.gives(*keys)]
    totals = [other for other in alike if other.phrase.lower().startswith(_TOTALS)]
    is_closing = any(s.gives(*PERFORMANCE) for s in statements[max(0, index - 2) : index + 3])
    return totals == [statement] or (len(alike) == 1 and is_closing)


def _reach(statements: list[Statement], start: int, own: list[Statement]) -> int:
    """Where the phrases of the hull that is named at `start` end."""
    opening, end = statements[start], len(statements)
    is_set_apart = opening.joint in ("sentence", "line") or opening.all(Attachment)[0].is_heading
    has_armor = any(statement.says(Plate) for statement in own)
    is_complete = has_armor or any(statement.gives("weight", "cost") for statement in own)
    if (is_set_apart or is_complete) and any(statement.gives("hc") for statement in own):
        return end
    figures = next((i for i in range(start + 1, end) if statements[i].gives(*PERFORMANCE)), end)
    if has_armor and (is_set_apart or any(s.says(Plate) for s in statements[start:figures])):
        return figures
    joints = ("word", "comma") if is_set_apart else ("word",)
    return next(
        (i for i in range(start + 1, figures) if statements[i].joint not in joints), figures
    )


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
