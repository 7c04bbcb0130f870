"""A text of several designs, with titles, trailers, variants and chatter between them."""

from dataclasses import dataclass, field, replace

from duelsheet.reading.names import fold
from duelsheet.reading.problems import Place, Report, quoted
from duelsheet.roster.formats.paste.assembly.vehicle import shape_of
from duelsheet.roster.formats.paste.design import Design, Entry, Kind, note_variant, read_design
from duelsheet.roster.formats.paste.facts import (
    NOT_UNDERSTOOD,
    ArmorType,
    AsWritten,
    Attachment,
    Craft,
    Detail,
    Doubt,
    Figure,
    OnHull,
    Plate,
    Property,
    Statement,
    Weapons,
    opens_hull,
)
from duelsheet.roster.formats.paste.passages import Passage, check_length, find_passages
from duelsheet.roster.formats.paste.talk import introduces_name, name_in_talk
from duelsheet.roster.formats.paste.titles import LINES_IN_TITLE, clean, is_name, read_title
from duelsheet.roster.vocabulary import Vocabulary


@dataclass
class _Block:
    """The passages of one design."""

    place: Place
    title: str
    entries: list[Entry] = field(default_factory=list)
    # A variant has followed it, and what comes after that is the variant's.
    is_closed: bool = False

    @property
    def passages(self) -> list[Passage]:
        return [entry.passage for entry in self.entries if entry.kind != "remark"]

    @property
    def statements(self) -> list[Statement]:
        return [statement for passage in self.passages for statement in passage.statements]

    def add(self, passage: Passage, kind: Kind, place: Place) -> None:
        self.entries.append(Entry(passage, kind, place.line - self.place.line))
        if kind != "remark":
            check_length(sum(len(passage.text) for passage in self.passages), self.place)


def read_garage(text: str, start: Place, words: Vocabulary, report: Report) -> list[Design]:
    """`start` is the place of the text's first line."""
    garage = _Garage(words, report)
    for passage, place in find_passages(text, start, words):
        garage.add(passage, place)
    garage.set_title_aside()
    for passage, place in garage.introductions:
        garage.set_aside(passage, place)
    designs = (
        read_design(tuple(b.entries), b.title, b.place, words, report) for b in garage.blocks
    )
    return [design for design in designs if design is not None]


class _Garage:
    def __init__(self, words: Vocabulary, report: Report) -> None:
        self.words = words
        self.report = report
        self.blocks: list[_Block] = []
        # What is said of the crew before the first design.
        self.introductions: list[tuple[Passage, Place]] = []
        self.title: tuple[Passage, Place] | None = None

    @property
    def last(self) -> _Block | None:
        return self.blocks[-1] if self.blocks else None

    def add(self, passage: Passage, place: Place) -> None:
        last, title = self.last, ""
        kind = _kind(passage, last, self.words)
        if kind == "remark" and not last and _introduces_crew(passage):
            self.introductions.append((passage, place))
            return
        if self.title and kind == "title" and _is_blurb(passage, self.title[0], self.words):
            kind = "remark"
        if self.title and kind == "remark":  # It may describe what the title names.
            self.set_aside(passage, place, is_heading=True)
            return
        if (
            self.title
            and kind in ("design", "attachment")
            and _is_title_of(self.title[0], passage, self.words)
        ):
            title, self.title = self.title[0].text, None
        self.set_title_aside(is_heading=kind == "design")
        if kind == "design":
            self.blocks.append(_Block(place, title, [Entry(passage, kind, 0)]))
            while self.introductions:
                introduction, above = self.introductions.pop(0)
                self.blocks[-1].add(introduction, "more", above)
        elif kind == "attachment":
            self.attach(replace(passage, name=clean(title)) if title else passage, place)
        elif kind == "title":
            self.title = passage, place
        elif kind == "variant":
            note_variant(passage.text, place, self.report)
            if last:
                last.is_closed = True
        elif kind == "more" and last:
            last.add(passage, kind, place)
        else:
            self.set_aside(passage, place)

    def attach(self, passage: Passage, place: Place) -> None:
        last = self.last
        is_taken = last and any(entry.kind == "attachment" for entry in last.entries)
        if last and not is_taken and shape_of(last.statements, self.words) != "pedestrian":
            last.add(passage, "attachment", place)
        else:
            self.leave_out(
                passage, place, "has nothing to pull or carry it", "paste it below its vehicle"
            )

    def set_title_aside(self, is_heading: bool = False) -> None:
        if self.title:
            self.set_aside(*self.title, is_heading)
        self.title = None

    def set_aside(self, passage: Passage, place: Place, is_heading: bool = False) -> None:
        if self.last and not self.last.is_closed and not is_heading:
            self.last.add(passage, "remark", place)
        else:
            self.leave_out(passage, place, "belongs to no design", "delete it, or join it to one")

    def leave_out(self, passage: Passage, place: Place, problem: str, fix: str) -> None:
        message = f"{quoted(passage.text)} {problem}, and is left out; {fix}"
        self.report.note(place, message, passage.text)


def _kind(passage: Passage, last: _Block | None, words: Vocabulary) -> Kind:
    statements, has_hc = list(passage.statements), passage.gives("hc")
    if not (statements or passage.name or passage.variant):
        return "remark"
    if last and passage.may_be_variant:
        return "variant"
    is_lone = len(statements) + bool(passage.name) == 1
    is_attached = (
        statements and statements[0].says(Attachment) and not (passage.gives("body") and has_hc)
    )
    if is_attached and (last or not is_lone):
        return "attachment"
    if last and not passage.name and _continues(passage, last, words):
        return "variant" if last.is_closed else "more"
    needs_no_hc = shape_of(statements, words) == "pedestrian" or (
        passage.has_body and passage.says(Craft)
    )
    if has_hc or (needs_no_hc and not is_lone):
        return "design"
    return _kind_without_hc(passage, is_first=not last, is_lone=is_lone, words=words)


def _kind_without_hc(passage: Passage, is_first: bool, is_lone: bool, words: Vocabulary) -> Kind:
    lines = passage.text.split("\n")
    lists_parts = (
        sum(bool(s.facts) and not s.says(Doubt, AsWritten) for s in passage.statements) > 1
    )
    is_short = len(lines) <= LINES_IN_TITLE and any(is_name(line, words) for line in lines)
    is_talk = introduces_name(passage.text) and not _introduces_crew(passage)
    if (is_short or is_talk) and (is_lone or not (passage.has_body or lists_parts)):
        return "title"
    if passage.has_body and passage.name and lines[1:] and all(":" in line for line in lines):
        return "design"  # The first section of a form
    stands_alone = passage.has_body or passage.name or (is_first and not _introduces_crew(passage))
    return "design" if passage.is_parts and lists_parts and stands_alone else "remark"


def _is_title_of(title: Passage, passage: Passage, words: Vocabulary) -> bool:
    """The design has no name of its own, or the very one that the title gives."""
    return not passage.name or fold(read_title(title.text, False, words)[0]) == fold(passage.name)


def _is_blurb(passage: Passage, title: Passage, words: Vocabulary) -> bool:
    """Talk under a title, which only repeats its name."""
    called = name_in_talk(passage.text)
    return bool(called) and fold(called) in fold(title.text) and not is_name(passage.text, words)


def _introduces_crew(passage: Passage) -> bool:
    facts = (fact for statement in passage.statements for fact in statement.all(Property))
    return any(isinstance(f.value, Detail) for f in facts) and not passage.says(Weapons, Figure)


def _continues(passage: Passage, last: _Block, words: Vocabulary) -> bool:
    earlier = last.statements
    if passage.has_body and any(opens_hull(statement.facts) for statement in earlier):
        return False
    has_hc = any(statement.gives("hc") for statement in earlier)
    if not has_hc and shape_of(earlier, words) != "pedestrian" and passage.is_parts:
        return True
    if passage.gives("hc") or not passage.statements:
        return False
    if passage.has_body and not any(statement.says(Weapons, Plate) for statement in earlier):
        return True  # Its figures stood first.
    if passage.understood == len(passage.statements) and not passage.gives("name", "body"):
        return True
    first = passage.statements[0]
    is_field = ":" in first.phrase or first.says(Figure, Plate, ArmorType, OnHull)
    return is_field and NOT_UNDERSTOOD not in first.facts and not first.gives("name", "body")
