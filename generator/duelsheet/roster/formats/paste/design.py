"""The passages of one design as a vehicle, remembered for as long as its text stays the same."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from duelsheet.reading import limits
from duelsheet.reading.problems import Excerpt, Place, Report, quoted
from duelsheet.reading.tree import Items, Table, Text
from duelsheet.roster.formats.paste.assembly.vehicle import assemble
from duelsheet.roster.formats.paste.facts import (
    LABELLED,
    NOT_UNDERSTOOD,
    TALK,
    Attachment,
    Craft,
    Figure,
    Statement,
)
from duelsheet.roster.formats.paste.naming import clean
from duelsheet.roster.formats.paste.passages import REMEMBERED, Passage
from duelsheet.roster.models import ATTACHMENTS, TALLIES
from duelsheet.roster.vocabulary import Vocabulary

NOT_COVERED = "is left out, since aircraft and boats are not covered; keep its record by hand"

_TOP = Place("", 0)


class Entry(NamedTuple):
    passage: Passage
    # Counted from its design's place.
    line: int
    # It is a sidecar's, trailer's or carrier's own paragraph.
    is_attached: bool


class Design(Text):
    """A design's name, with all that has been read of it."""

    table: Table
    excerpt: Excerpt


class Pasted(Table):
    """Values that were read from pasted text."""

    def __init__(self, table: Table, excerpt: Excerpt) -> None:
        super().__init__(table, table.place)
        self.excerpt = excerpt


def read_design(
    entries: tuple[Entry, ...],
    name: str,
    start: Place,
    excerpt: Excerpt,
    words: Vocabulary,
    report: Report,
) -> Design:
    table, found = _assembled(entries, name, words)
    report.notes += [replace(note, place=_below(note.place, start)) for note in found.notes]
    report.errors += [replace(error, place=_below(error.place, start)) for error in found.errors]
    design = Design(table["name"], start)
    design.table, design.excerpt = _located_below(table, start), excerpt
    design.table |= {key: Pasted(design.table[key], excerpt) for key in TALLIES if key in table}
    return design


@lru_cache(maxsize=REMEMBERED)
def _assembled(entries: tuple[Entry, ...], name: str, words: Vocabulary) -> tuple[Table, Report]:
    report = Report()
    statements = [statement for entry in entries for statement in _statements_of(entry)]
    table = assemble(statements, _TOP, words, report, is_whole=True)
    unnamed = f"Unnamed {table.get('body', 'vehicle')}"[: limits.NAME]
    table["name"] = Text(name or clean(table.get("name", "")) or unnamed, _TOP)
    for entry in entries:
        if entry.is_attached:
            _note_attachment(entry, table, report)
        _refuse_second_hc(entry, report)
    return table, report


def _statements_of(entry: Entry) -> list[Statement]:
    passage, statements = entry.passage, []
    for statement in (*passage.remarks, *passage.statements):
        if statement.says(Craft):
            statement = statement.saying(NOT_UNDERSTOOD)
        if entry.is_attached and statement is passage.statements[0]:
            name = passage.name * (passage.name.lower() not in ATTACHMENTS)
            facts = statement.facts
            named = (replace(f, name=name) if isinstance(f, Attachment) else f for f in facts)
            statement = statement.saying(*named)
        if TALK not in statement.facts:
            statements.append(statement.below(Place("", entry.line)))
    return statements


def _note_attachment(entry: Entry, vehicle: Table, report: Report) -> None:
    first = entry.passage.statements[0].below(Place("", entry.line))
    attachment = first.all(Attachment)[0]
    is_carrier = vehicle.get("carrier", {}).get("type") == attachment.type
    kind = attachment.kind or ("carrier" if is_carrier else "trailer")
    if kind != "sidecar":
        whose = f"the {kind} of {quoted(vehicle['name'])}"
        problem = f"{quoted(entry.passage.name or first.written)} is taken for {whose}"
        fix = "if it is another's, paste it below that one"
        report.note(first.place, f"{problem}; {fix}", first.phrase)


def _refuse_second_hc(entry: Entry, report: Report) -> None:
    """It is probably two designs, whose parts would be mixed."""
    plain = [
        statement.below(Place("", entry.line))
        for statement in entry.passage.statements
        if [(f.key, f.rank) if isinstance(f, Figure) else f for f in statement.facts]
        == [("hc", LABELLED)]
    ]
    if len(plain) > 1 and not entry.passage.says(Attachment):
        problem = "this design gives HC twice; part two designs with a blank line"
        report.error(plain[1].place, problem, plain[1].phrase)


def _below(place: Place, start: Place) -> Place:
    return Place(start.file, start.line + place.line)


def _located_below(value: Any, start: Place) -> Any:
    place = _below(value.place, start)
    if isinstance(value, Table):
        pairs = ((Text(key, place), _located_below(item, start)) for key, item in value.items())
        return Table(pairs, place)
    if isinstance(value, Items):
        return Items((_located_below(item, start) for item in value), place)
    return Text(value, place)
