"""A design's clauses as statements: joined or cut again until each is one whole phrase."""

from collections.abc import Iterator

from duelsheet.reading.problems import Place
from duelsheet.roster.formats.paste.clauses import Clause, find_clauses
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
from duelsheet.roster.vocabulary import Vocabulary

_FEWEST_IN_PROSE = 4  # unknown words in one phrase
_WHOLE = ("armor", "hc", "cost")

Sentence = list[tuple[Span, Joint]]


def read_text(text: str, words: Vocabulary) -> list[Statement]:
    return read_statements(*find_clauses(text, words))


def read_statements(whole: Scan, clauses: list[Clause]) -> list[Statement]:
    spans, statements = Spans(whole), []
    closing = Closing()
    for sentence in _sentences(spans, clauses):
        if _is_prose([span for span, _ in sentence], closing.is_closed):
            (first, joint), (last, _) = sentence[0], sentence[-1]
            sentence = [(spans.read(first.start, last.stop).saying((NOT_UNDERSTOOD,)), joint)]
        for span, joint in sentence:
            line = whole.source.count("\n", 0, span.scan.terms[0].start)
            scan = span.scan
            closing.hear(span)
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


class Closing:
    """Whether a hull has had its parts and its last figures, so that what follows is talk."""

    def __init__(self) -> None:
        self.lacking = set(_WHOLE)

    def hear(self, span: Span) -> None:
        if span.says(Attachment):
            self.lacking |= set(_WHOLE) - {"hc"}
        self.lacking -= {figure.key for figure in span.all(Figure)}
        if span.says(Plate):
            self.lacking = self.lacking - {"armor"} | (
                {"cost"} if "armor" in self.lacking else set()
            )

    @property
    def is_closed(self) -> bool:
        return not self.lacking


def _is_prose(sentence: list[Span], is_closed: bool) -> bool:
    """In a sentence of chatter, `twin lasers` between two commas are no part."""
    unread = [span.scan for span in sentence if not span.is_understood]
    strangest = max((sum(map(scan.is_unknown, range(len(scan)))) for scan in unread), default=0)
    is_mostly_unread = 2 * sum(map(len, unread)) > sentence[-1].stop - sentence[0].start
    is_design = any(span.says(Figure, Plate, Attachment) for span in sentence)
    if is_closed and strangest:
        return not is_design and (strangest > 1 or not sentence[0].is_understood)
    return strangest >= _FEWEST_IN_PROSE and is_mostly_unread and not is_design
