"""A pasted text as passages, each read once: a design, a part of one, a title or a remark."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from duelsheet.reading import limits
from duelsheet.reading.names import fold
from duelsheet.reading.problems import Place, refusal
from duelsheet.roster.formats.paste.clauses import find_clauses
from duelsheet.roster.formats.paste.columns import is_row, is_ruler, without_columns
from duelsheet.roster.formats.paste.facts import (
    AsWritten,
    Attachment,
    Component,
    Doubt,
    Figure,
    People,
    Statement,
    opens_hull,
)
from duelsheet.roster.formats.paste.naming import read_opening
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.formats.paste.statements import read_statements
from duelsheet.roster.formats.paste.talk import MAIL_HEADER
from duelsheet.roster.formats.paste.titles import is_name, split_remark
from duelsheet.roster.formats.paste.variants import first_of_variant, heads_change, opens_variant
from duelsheet.roster.vocabulary import Vocabulary

REMEMBERED = 1024  # passages and designs, which is more than a roster can hold

_LINES_IN_DESIGN = 100
_LINES_IN_LEAD_IN = 4
_WIDEST_WRAP = 100  # characters
_RULE = re.compile(r"[\W_]*")  # An empty line, or one of dashes.
_BULLET = re.compile(r"^(?:[*+] |\[\*\] ?)")
_MARKUP = re.compile(
    r"^(?:\s*>)+|^#+ |\[/?(?:[biu]|quote|code|size|color|list|center|url)(?:=[^\]]{0,40})?\]",
    re.IGNORECASE,
)
_HC = re.compile(r"\b(?:H\.?C\.?|handling(?:\s+class)?)\W{0,6}\d", re.IGNORECASE)
_CLOSES = re.compile(rf"{_HC.pattern}|\$\d|\bpedestrian", re.IGNORECASE)
_FIGURES = re.compile(rf"{_HC.pattern}|\blbs?\b|[$,]", re.IGNORECASE)
# The start of a line, and of a sentence that follows a price.
_BREAK = re.compile(r"\n|\$[\d,]*\d\.? +(?=\S[^,.$]{0,80}(?:--|—|: ))")


@dataclass(frozen=True, eq=False)
class Passage:
    text: str
    name: str
    has_body: bool
    statements: tuple[Statement, ...]
    # A variant at its end, or all of it.
    variant: Statement | None
    # It would be a variant, if a design stood before it.
    may_be_variant: bool

    def says(self, *kinds: type) -> bool:
        return any(statement.says(*kinds) for statement in self.statements)

    def gives(self, *keys: str) -> bool:
        return any(statement.gives(*keys) for statement in self.statements)

    @property
    def understood(self) -> int:
        return sum(bool(s.facts) and not s.says(Doubt) for s in self.statements)

    @property
    def is_parts(self) -> bool:
        return 3 * self.understood > len(self.statements)


def find_passages(text: str, start: Place, words: Vocabulary) -> Iterator[tuple[Passage, Place]]:
    lines = [_BULLET.sub("- ", _MARKUP.sub("", line).strip()) for line in text.split("\n")]
    if len(_HC.findall(text)) > limits.VEHICLES or sum(map(bool, lines)) > limits.TEXT_LINES:
        raise refusal(
            start,
            f"is over the limit of {limits.VEHICLES} designs or {limits.TEXT_LINES:,} lines; "
            "split the roster",
        )
    found = []
    first = 0
    for index, line in enumerate([*lines, ""]):
        if _RULE.fullmatch(line) and not _is_inside(lines, first, index, words):
            paragraph = "\n".join(without_columns(lines[first:index], words))
            parts = _split(paragraph, words) if paragraph else ()
            found += [(part, Place(start.file, start.line + first + at)) for part, at in parts]
            first = index + 1
    for part, place in found:
        check_length(len(part), place)
    return ((read_passage(part, words), place) for part, place in found)


def _is_inside(lines: list[str], first: int, index: int, words: Vocabulary) -> bool:
    """A table's ruler parts nothing, nor does a blank line in text that is double-spaced."""
    if index == len(lines):
        return False
    if lines[index] or index == first or index - first > _LINES_IN_DESIGN:
        return lines[index] == "--" or is_ruler(lines, index, words)
    above, below = lines[index - 1], "".join(lines[index + 1 : index + 2])
    if not below or any(lines[first + 1 : index : 2]) or max(len(above), len(below)) > _WIDEST_WRAP:
        return False
    so_far = "\n".join(lines[first:index])
    if is_row(above, words) and is_row(below, words):
        opens_form = Scan.of(below, words).sense(0, "heading") in ("name", "body")
        return not (opens_form and _CLOSES.search(so_far))
    if read_opening(below, words).has_body:
        return False
    runs_on = above[-1] in ",-" or below[0].islower()
    if index > first + 1 and not is_row(lines[first], words):
        return runs_on or not (_CLOSES.search(so_far) and ("$" in so_far or above.endswith(".")))
    runs_on = runs_on or not (_CLOSES.search(so_far) or above[-1] in ".!?:)")
    is_list = sum(not s.says(Doubt, AsWritten) for s in read_passage(above, words).statements) > 1
    return runs_on and (is_list or (above.endswith(",") and read_opening(above, words).has_body))


def check_length(characters: int, place: Place) -> None:
    if characters > limits.DESIGN:
        problem = f"this design is over the limit of {limits.DESIGN:,} characters"
        raise refusal(place, f"{problem}; part designs with blank lines")


@lru_cache(maxsize=REMEMBERED)
def _split(paragraph: str, words: Vocabulary) -> tuple[tuple[str, int], ...]:
    """Blank lines part designs, and so does a name or body that plainly starts another."""
    parts, start, line = [], 0, 0
    for found in _BREAK.finditer(paragraph):
        at = found.end()
        if at - start > limits.DESIGN or paragraph.count("\n", start, at) > _LINES_IN_DESIGN:
            break
        if _starts_design(paragraph[start:at], paragraph[at : at + limits.PHRASE], words):
            parts.append((paragraph[start:at].rstrip(), line))
            start, line = at, line + paragraph.count("\n", start, at)
    return (*parts, (paragraph[start:], line))


def _starts_design(before: str, text: str, words: Vocabulary) -> bool:
    is_closed = bool(_CLOSES.search(before))
    is_lead_in = not is_closed and before.count("\n") <= _LINES_IN_LEAD_IN
    last_line = before.rstrip().rpartition("\n")[2]
    if not (is_closed or is_lead_in) or last_line.endswith((",", "-", "—")):
        return False
    opening = read_opening(text, words)
    name, _ = split_remark(opening.name, words)
    if not opening.has_body or _FIGURES.search(name) or heads_change(Scan.of(text, words)):
        return False
    if is_lead_in or last_line.endswith(":"):
        follows_sentence = last_line[-1:] in ":.!?" and (
            opening.mark != "." or is_name(name, words)
        )
        is_set_apart = (
            opening.mark in ("--", "-", "—", "–", ":")
            or (opening.mark != "," and follows_sentence)
            or (not opening.mark and (", " in last_line or not is_name(last_line, words)))
        )
        is_headed = fold(name) == fold(before) or _is_lead_in(before, words)
        return bool(name) and is_set_apart and (is_closed or is_headed)
    is_wrapped = not opening.mark and text[opening.end :][:1].islower()
    is_named = opening.mark != "," and not (name[:1].islower() or is_wrapped)
    return (is_named if name else _opens_vehicle(text, words)) and _names_body(before, words)


def _is_lead_in(text: str, words: Vocabulary) -> bool:
    """`Cycles` or `Here is mine:`, but not a design's start, nor the first half of a name."""
    if MAIL_HEADER.match(text):
        return True
    scan = Scan.of(text, words)
    is_heading = len(scan) > 1 or text.isupper() or bool(scan.find("body", "allowance"))
    is_named = scan.sense(0, "heading") == "name" and scan.text(1) == ":"
    return (
        is_heading and not is_named and (len(scan) == 1 or not read_opening(text, words).has_body)
    )


def _opens_vehicle(text: str, words: Vocabulary) -> bool:
    """A wrapped line may start with `van trailer` or `cycle` too, but not with a capital."""
    statements = read_passage(text.partition("\n")[0], words).statements
    is_body = bool(statements) and not statements[0].says(Attachment)
    return is_body and text[0].isalnum() and not text[0].islower()


def _names_body(text: str, words: Vocabulary) -> bool:
    """Or is a variant, which needs none."""
    kinds = ("body", "craft", "cargo_body", "variant", "variant_verb")
    return bool(Scan.of(text[: limits.DESIGN], words).find(*kinds))


@lru_cache(maxsize=REMEMBERED)
def read_passage(text: str, words: Vocabulary) -> Passage:
    opening = read_opening(text, words)
    # The name is blanked out, so that lines keep their numbers.
    rest = "\n" * text.count("\n", 0, opening.end) + _unbracketed(text[opening.end :])
    whole, clauses = find_clauses(rest, words)
    end = first_of_variant(whole, clauses)
    statements = read_statements(whole, clauses[:end])
    variant = None
    if clauses[end:]:
        scan = whole.part(clauses[end].start)
        variant = Statement(scan.phrase, Place("", rest.count("\n", 0, scan.terms[0].start)), ())
    first = Scan.of(text[: limits.PHRASE], words)
    first = first.part(0, first.first(",", ";", ".") or None)
    may_be_variant = opens_variant(first, after_design=not opening.has_body) or heads_change(first)
    passage = Passage(
        text, opening.name, opening.has_body, tuple(statements), variant, may_be_variant
    )
    return _with_own_body(passage, words)


def _unbracketed(text: str) -> str:
    """The body of `Viper (Sedan): …` is an item like any other."""
    found = re.match(r"\(([^()]*)\)[\s*_]*?[:—–-]*", text)
    return f"{found[1]}, {text[found.end() :]}" if found else text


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
