"""The passages of one design as a vehicle, remembered for as long as its text stays the same."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from duelsheet.reading import limits
from duelsheet.reading.problems import Place, Report, quoted
from duelsheet.reading.tree import Items, Table, Text
from duelsheet.roster.formats.paste.assembly.vehicle import assemble
from duelsheet.roster.formats.paste.facts import (
    LABELLED,
    NOT_UNDERSTOOD,
    Attachment,
    Craft,
    Figure,
    OnHull,
    Statement,
    opens_hull,
)
from duelsheet.roster.formats.paste.passages import REMEMBERED, Passage
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.formats.paste.talk import name_in_talk
from duelsheet.roster.formats.paste.titles import clean, read_title
from duelsheet.roster.models import ATTACHMENTS
from duelsheet.roster.vocabulary import Vocabulary

NOT_COVERED = "is left out, since aircraft and boats are not covered; keep its record by hand"

# What a passage is. "More" continues the design before it.
Kind = Literal["design", "more", "attachment", "title", "variant", "remark"]

_TOP = Place("", 0)


class Entry(NamedTuple):
    passage: Passage
    kind: Kind
    # Counted from its design's first.
    line: int


class Design(Text):
    """A design's name, with all that has been read of it."""

    table: Table


def read_design(
    entries: tuple[Entry, ...], title: str, start: Place, words: Vocabulary, report: Report
) -> Design | None:
    """None for an aircraft or boat."""
    table, found = _assembled(entries, title, words)
    report.notes += [replace(note, place=_below(note.place, start)) for note in found.notes]
    report.errors += [replace(error, place=_below(error.place, start)) for error in found.errors]
    if table is None:
        return None
    design = Design(table["name"], start)
    design.table = _located_below(table, start)
    return design


def note_variant(text: str, place: Place, report: Report) -> None:
    report.note(place, f"the variant {quoted(text)} is left out; paste it whole to print it", text)


@lru_cache(maxsize=REMEMBERED)
def _assembled(
    entries: tuple[Entry, ...], title: str, words: Vocabulary
) -> tuple[Table | None, Report]:
    report, first = Report(), entries[0].passage
    listed = [statement for entry in entries for statement in _statements_of(entry)]
    called = name_in_talk(title) or name_in_talk(" ".join(entry.passage.text for entry in entries))
    is_named = bool(called) or any(statement.gives("name") for statement in listed)
    name, statements = read_title(
        title or first.name, is_named and not (title and first.name), words
    )
    name = first.name if title and first.name else name  # The title may be in capitals.
    statements += listed
    body = next((statement for statement in statements if opens_hull(statement.facts)), None)
    if not body and first.statements and _names_craft(first.statements[0], words):
        body = first.statements[0].saying(Craft())
    if body and body.says(Craft):
        report.note(body.place, f"{quoted(name or body.written)} {NOT_COVERED}", body.phrase)
        return None, report
    statements = [s.saying(NOT_UNDERSTOOD) if s.says(Craft) else s for s in statements]
    table = assemble(statements, _TOP, words, report, is_whole=True)
    unnamed = f"Unnamed {table.get('body', 'vehicle')}"[: limits.NAME]
    table["name"] = Text(name or clean(table.get("name") or called[: limits.NAME]) or unnamed, _TOP)
    for passage, kind, line in entries:
        if kind == "attachment":
            _note_attachment(passage, table, Place("", line), report)
        if passage.variant and kind != "remark":
            note_variant(
                passage.variant.phrase, Place("", line + passage.variant.place.line), report
            )
    _refuse_second_hc(first, report)
    return table, report


def _names_craft(statement: Statement, words: Vocabulary) -> bool:
    """Whatever else its body's phrase says, it must not be drawn as a car."""
    scan = Scan.of(statement.phrase, words)
    return NOT_UNDERSTOOD in statement.facts and bool(
        scan.part(0, scan.first("with")).find("craft")
    )


def _statements_of(entry: Entry) -> list[Statement]:
    passage, place = entry.passage, Place("", entry.line)
    if entry.kind == "remark":
        return [Statement(passage.text, place, (NOT_UNDERSTOOD, OnHull("")))]
    statements = [statement.below(place) for statement in passage.statements]
    if entry.kind == "attachment":
        facts = statements[0].facts
        name = passage.name * (passage.name.lower() not in ATTACHMENTS)
        named = (replace(f, name=name) if isinstance(f, Attachment) else f for f in facts)
        statements[0] = statements[0].saying(*named)
    return statements


def _note_attachment(passage: Passage, vehicle: Table, place: Place, report: Report) -> None:
    first = passage.statements[0].below(place)
    attachment = first.all(Attachment)[0]
    is_carrier = vehicle.get("carrier", {}).get("type") == attachment.type
    kind = attachment.kind or ("carrier" if is_carrier else "trailer")
    if kind != "sidecar":
        whose = f"the {kind} of {quoted(vehicle['name'])}"
        problem = f"{quoted(passage.name or first.written)} is taken for {whose}"
        fix = "if it is another's, paste it below that one"
        report.note(first.place, f"{problem}; {fix}", first.phrase)


def _refuse_second_hc(passage: Passage, report: Report) -> None:
    """It is probably two designs, whose parts would be mixed."""
    plain = [
        statement
        for statement in passage.statements
        if [(f.key, f.rank) if isinstance(f, Figure) else f for f in statement.facts]
        == [("hc", LABELLED)]
    ]
    if len(plain) > 1 and not passage.says(Attachment):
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
