"""A whole vehicle's statements, under the roster's keys."""

import re

from duelsheet.reading.problems import Place, Report
from duelsheet.reading.tree import Table, Text
from duelsheet.roster.formats.paste.assembly.hull import HullAssembly
from duelsheet.roster.formats.paste.assembly.hulls import sort_into_hulls
from duelsheet.roster.formats.paste.facts import AsWritten, Belongings, Doubt, Figure, Statement
from duelsheet.roster.vocabulary import Vocabulary

_NOTES = re.compile(r"^notes\s*:\s*", re.IGNORECASE)
_NOBODYS = Doubt(
    "is printed as written, and is not counted; "
    "to count it, give it to one of the crew, like `driver with body armor and SMG`",
    is_unread=True,
)


def assemble(
    statements: list[Statement],
    place: Place,
    words: Vocabulary,
    report: Report,
    is_whole: bool = False,
    only: str = "",
) -> Table:
    """`is_whole` says that they are a whole design, so that what they lack is worth a note.

    `only` is the attached hull that they are all about, if there is one.
    """
    vehicle = Table({}, place)
    notes = [one for one in statements if one.says(AsWritten) and _NOTES.match(one.written)]
    if notes:
        # A statement has lost its full stop.
        lines = (re.sub(r"\w$", r"\g<0>.", _NOTES.sub("", note.written)) for note in notes)
        vehicle["notes"] = Text("\n".join(lines), notes[0].place)
    sections = sort_into_hulls([one for one in statements if one not in notes], words, only)
    for key, section in sections.items():
        shape = key or shape_of(section.statements, words)
        said = [_with_belongings(statement, shape) for statement in section.statements]
        assembly = HullAssembly(said, shape, not key, words)
        if is_whole:
            assembly.doubt_the_implausible()
        if key:
            start = section.statements[0].place
            called = {"type": section.type or key * (key == "sidecar"), "name": section.name}
            vehicle[key] = table = assembly.table(start, report)
            table |= {name: Text(value, start) for name, value in called.items() if value}
        else:
            vehicle |= assembly.table(place, report)
    return vehicle


def _with_belongings(statement: Statement, shape: str) -> Statement:
    for belongings in statement.all(Belongings):
        return statement.saying(*belongings.facts if shape == "pedestrian" else [_NOBODYS])
    return statement


def shape_of(statements: list[Statement], words: Vocabulary) -> str:
    bodies = [f.value for s in statements for f in s.all(Figure) if f.key == "body"]
    named, _ = words.bodies.split(bodies[0]) if bodies else ([], "")
    return words.rules.bodies[named[0]].shape if named else ""
