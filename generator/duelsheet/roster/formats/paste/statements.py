"""A design's clauses as statements: joined or cut again until each is one whole phrase."""

from collections.abc import Iterator

from duelsheet.reading.problems import Place
from duelsheet.roster.formats.paste.clauses import Clause
from duelsheet.roster.formats.paste.cutting import Cutter
from duelsheet.roster.formats.paste.facts import (
    NOT_UNDERSTOOD,
    Attachment,
    Figure,
    Joint,
    Plate,
    Statement,
)
from duelsheet.roster.formats.paste.joining import Joiner
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.formats.paste.spans import Span, Spans

_FEWEST_IN_PROSE = 4  # unknown words in one phrase

Sentence = list[tuple[Span, Joint]]


def read_statements(whole: Scan, clauses: list[Clause]) -> list[Statement]:
    spans, statements = Spans(whole), []
    for sentence in _sentences(spans, clauses):
        if _is_prose([span for span, _ in sentence]):
            (first, joint), (last, _) = sentence[0], sentence[-1]
            sentence = [(spans.read(first.start, last.stop).saying((NOT_UNDERSTOOD,)), joint)]
        for span, joint in sentence:
            line = whole.source.count("\n", 0, span.scan.terms[0].start)
            scan = span.scan
            statements.append(
                Statement(scan.phrase, Place("", line), span.facts, joint, scan.written)
            )
    return statements


def _sentences(spans: Spans, clauses: list[Clause]) -> Iterator[Sentence]:
    joiner, cutter = Joiner(spans, clauses), Cutter(spans)
    sentence: Sentence = []
    index = 0
    while index < len(clauses):
        joint = clauses[index].joint
        if sentence and joint in ("sentence", "line"):
            yield sentence
            sentence = []
        span, last = joiner.phrase_at(index)
        first, *others = [span] if span.is_understood else cutter.cut(span)
        sentence.append((first, joint))
        sentence.extend((other, "word") for other in others)
        index = last + 1
    if sentence:
        yield sentence


def _is_prose(sentence: list[Span]) -> bool:
    """In a sentence of chatter, `twin lasers` between two commas are no part."""
    unread = [span.scan for span in sentence if not span.is_understood]
    strangest = max((sum(map(scan.is_unknown, range(len(scan)))) for scan in unread), default=0)
    is_mostly_unread = 2 * sum(map(len, unread)) > sentence[-1].stop - sentence[0].start
    is_design = any(span.says(Figure, Plate, Attachment) for span in sentence)
    return strangest >= _FEWEST_IN_PROSE and is_mostly_unread and not is_design
