"""A design's clauses as statements: joined or cut again until each is one whole phrase."""

import re

from duelsheet.reading.problems import Place
from duelsheet.roster.formats.paste.clauses import Clause, find_clauses
from duelsheet.roster.formats.paste.cutting import Cutter
from duelsheet.roster.formats.paste.facts import (
    TALK,
    Attachment,
    Component,
    Figure,
    Joint,
    Plate,
    Statement,
)
from duelsheet.roster.formats.paste.joining import Joiner
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.formats.paste.spans import Span, Spans
from duelsheet.roster.formats.paste.talk import is_spoken, is_talk
from duelsheet.roster.vocabulary import Vocabulary

_LONGEST_STRANGE_ITEM = 3  # terms, after a design's price
# A phone number, a person's name, or a sentence.
_SIGNATURE = re.compile(r"[\d ()]{7,}|[A-Z][a-z]+(?: [A-Z][a-z]*|(?: [^\s:]+){3,})?")

Phrases = list[tuple[Span, Joint]]


def read_text(text: str, words: Vocabulary) -> list[Statement]:
    return read_statements(*find_clauses(text, words))


def read_statements(whole: Scan, clauses: list[Clause]) -> list[Statement]:
    phrases: Phrases = []
    for sentence in _sentences(whole, clauses):
        is_priced = any(span.gives("cost") for span, _ in _from_last_counted(phrases)[:1])
        if _is_talk(sentence, whole, is_priced):
            phrases.append(_as_talk(sentence, whole))
        else:
            phrases += sentence
    if signature := _signature(_from_last_counted(phrases)):
        phrases[-len(signature) :] = [_as_talk(signature, whole)]
    return [_statement(span, joint) for span, joint in phrases]


def _statement(span: Span, joint: Joint) -> Statement:
    scan = span.scan
    place = Place("", scan.source.count("\n", 0, scan.terms[0].start))
    facts = (TALK,) if not span.is_counted and is_spoken(scan.phrase) else span.facts
    return Statement(scan.phrase, place, facts, joint, scan.written)


def _sentences(whole: Scan, clauses: list[Clause]) -> list[Phrases]:
    spans = Spans(whole)
    joiner, cutter = Joiner(spans, clauses), Cutter(spans)
    sentences: list[Phrases] = []
    index = 0
    while index < len(clauses):
        span, last = joiner.phrase_at(index)
        for piece in [span] if span.is_counted else cutter.cut(span):
            is_line = not piece.is_counted and "\n" in piece.scan.terms[0].gap
            within: Joint = "line" if is_line else "word"
            joint = clauses[index].joint if piece.start == span.start else within
            if not sentences or joint in ("sentence", "line"):
                sentences.append([])
            sentences[-1].append((piece, joint))
        index = last + 1
    return sentences


def _is_talk(sentence: Phrases, whole: Scan, is_priced: bool) -> bool:
    """In a sentence of talk, `twin lasers` between two commas are no part."""
    spans = [span for span, _ in sentence]
    unread = [span.scan for span in spans if not span.is_counted]
    if not unread or any(span.says(Figure, Plate, Attachment) for span in spans):
        return False
    first, together = spans[0], whole.part(spans[0].start, spans[-1].stop)
    if is_priced and not first.is_counted and len(first.scan) > _LONGEST_STRANGE_ITEM:
        return not first.scan.has(":")
    return 2 * sum(map(len, unread)) > len(together) and any(map(is_talk, unread))


def _as_talk(phrases: Phrases, whole: Scan) -> tuple[Span, Joint]:
    (first, joint), (last, _) = phrases[0], phrases[-1]
    return Span(first.start, last.stop, whole.part(first.start, last.stop), (TALK,)), joint


def _from_last_counted(phrases: Phrases) -> Phrases:
    counted = (index for index in reversed(range(len(phrases))) if phrases[index][0].is_counted)
    return phrases[next(counted, len(phrases)) :]


def _signature(ending: Phrases) -> Phrases:
    """After the closing figures, a name or a sentence is talk, with all that stands by it."""
    starts = [i for i, (_, joint) in enumerate(ending) if i and joint in ("sentence", "line")]
    if not (starts and ending[0][0].says(Figure, Plate, Component)):
        return []
    tail = ending[starts[0] :]
    written = [span.scan.written for span, _ in tail]
    has_talk = any(TALK in span.facts for span, _ in tail) or any(map(is_spoken, written))
    return tail if has_talk or any(map(_SIGNATURE.fullmatch, written)) else []
