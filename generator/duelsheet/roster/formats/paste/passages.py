"""A stretch of pasted text, read once, and the test of whether it is a design."""

from dataclasses import dataclass, replace
from functools import lru_cache

from duelsheet.reading import limits
from duelsheet.reading.problems import Place
from duelsheet.roster.formats.paste.clauses import LABELS, find_clauses
from duelsheet.roster.formats.paste.facts import (
    TALK,
    Accessory,
    Attachment,
    Belongings,
    Component,
    Craft,
    Figure,
    People,
    Plate,
    Statement,
    Tires,
    Weapons,
    opens_hull,
)
from duelsheet.roster.formats.paste.naming import read_opening, unbracketed
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.formats.paste.statements import read_statements
from duelsheet.roster.formats.paste.variants import first_of_variant, heads_change, opens_variant
from duelsheet.roster.vocabulary import Vocabulary

REMEMBERED = 4096  # passages and designs, which is more than a roster can hold

_PARTS = (Weapons, People, Component, Tires, Plate, Accessory, Belongings)
_LONGEST_LONE = 3  # words


@dataclass(frozen=True, eq=False)
class Passage:
    """A design, a part of one, a title or talk. Its lines are counted from 0."""

    text: str
    name: str = ""
    statements: tuple[Statement, ...] = ()
    # What stands before its items, beside the name.
    remarks: tuple[Statement, ...] = ()
    # A label, a dash or quotes leave no doubt of its name.
    is_marked: bool = False
    # It starts with a label that we know, like `Extras:`.
    is_field: bool = False
    # A variant at its end.
    variant: Statement | None = None
    # It would be a variant, if a design stood before it.
    may_be_variant: bool = False

    def says(self, *kinds: type) -> bool:
        return any(statement.says(*kinds) for statement in self.statements)

    def gives(self, *keys: str) -> bool:
        return any(statement.gives(*keys) for statement in self.statements)

    @property
    def has_body(self) -> bool:
        return self.gives("body") or self.says(Craft)

    @property
    def has_body_first(self) -> bool:
        return bool(self.statements) and opens_hull(self.statements[0].facts)

    @property
    def opens_attachment(self) -> bool:
        return bool(self.statements) and self.statements[0].says(Attachment)

    @property
    def has_item(self) -> bool:
        return any(statement.is_counted for statement in self.statements)

    @property
    def has_talk(self) -> bool:
        return any(TALK in statement.facts for statement in (*self.remarks, *self.statements))

    @property
    def is_lone(self) -> bool:
        """It may be a name, though it reads as an item: `Overdrive`."""
        words = self.text.split()
        is_short = len(words) <= _LONGEST_LONE and all(map(str.isalpha, words))
        return is_short and self.text[0].isupper() and self.is_list and not self.name

    @property
    def is_list(self) -> bool:
        """At least half of its phrases are items, the first among them."""
        counted = [statement.is_counted for statement in self.statements if statement.facts]
        return bool(self.statements) and all(counted[:1]) and 2 * sum(counted) >= len(counted)

    @property
    def is_design(self) -> bool:
        return is_design([self], bool(self.name))


def is_design(passages: list[Passage], is_named: bool, is_on_foot: bool = False) -> bool:
    """The one test. A design gives its HC beside a name, a body or a part.

    So that a missing HC is an error, a body and a part will do where nothing is talk.
    """
    has_body = any(passage.has_body for passage in passages)
    has_part = any(passage.says(*_PARTS) for passage in passages)
    is_craft = any(passage.says(Craft) for passage in passages)
    if any(passage.gives("hc") for passage in passages):
        return is_named or has_body or has_part
    if is_craft or is_on_foot:
        return is_named or has_part
    return has_body and has_part and not _opens_in_talk(passages[0])


def _opens_in_talk(passage: Passage) -> bool:
    """Its first sentence is not all items."""
    ends = (
        i for i, one in enumerate(passage.statements) if i and one.joint in ("sentence", "line")
    )
    first = (*passage.remarks, *passage.statements[: next(ends, None)])
    return not (passage.name and passage.is_marked) and any(TALK in one.facts for one in first)


def only_talk(text: str) -> Passage:
    return Passage(text, statements=(Statement(text, Place("", 0), (TALK,)),))


@lru_cache(maxsize=REMEMBERED)
def read_passage(text: str, words: Vocabulary) -> Passage:
    opening = read_opening(text, words)
    # The name is blanked out, so that lines keep their numbers.
    rest = "\n" * text.count("\n", 0, opening.end) + unbracketed(text[opening.end :])
    whole, clauses = find_clauses(rest, words)
    end = first_of_variant(whole, clauses)
    statements = tuple(read_statements(whole, clauses[:end]))
    variant = None
    if clauses[end:]:
        scan = whole.part(clauses[end].start)
        variant = Statement(scan.phrase, Place("", rest.count("\n", 0, scan.terms[0].start)), ())
    is_field = not opening.name and bool(whole.sense(0, *LABELS)) and whole.text(1) == ":"
    passage = Passage(
        text, opening.name, statements, opening.remarks, opening.is_marked, is_field, variant
    )
    first = Scan.of(text[: limits.PHRASE], words)
    first = first.part(0, first.first(",", ";", ".") or None)
    may_be_variant = heads_change(first) or opens_variant(first, not passage.has_body_first)
    return _with_own_body(replace(passage, may_be_variant=may_be_variant), words)


def _with_own_body(passage: Passage, words: Vocabulary) -> Passage:
    """`20' van` is a trailer or carrier, unless it drives itself."""
    first = next((s for s in passage.statements if opens_hull(s.facts)), None)
    has_driver = any(p.role == "driver" for s in passage.statements for p in s.all(People))
    if not (has_driver or passage.says(Component) or passage.gives("hc")):
        return passage
    statements = (as_body(s, words) if s is first else s for s in passage.statements)
    return replace(passage, statements=tuple(statements))


def as_body(statement: Statement, words: Vocabulary) -> Statement:
    facts = (
        Figure("body", fact.type)
        if isinstance(fact, Attachment) and not fact.kind and words.bodies.split(fact.type)[0]
        else fact
        for fact in statement.facts
    )
    return statement.saying(*facts)


@lru_cache(maxsize=REMEMBERED)
def read_items(text: str, label: str, words: Vocabulary) -> tuple[Statement, ...]:
    """A value in a roster, whose lines are items. A label is read before each of them."""
    whole, clauses = find_clauses(text, words, item_a_line=True)
    if label:
        items = (whole.part(start, stop).written for start, stop, _ in clauses)
        whole, clauses = find_clauses(", ".join(f"{label}: {item}" for item in items), words)
    return tuple(read_statements(whole, clauses))
