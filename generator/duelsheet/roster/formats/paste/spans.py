"""Stretches of a design's terms, each read at most once."""

from dataclasses import dataclass, replace
from typing import Self

from duelsheet.roster.formats.paste.facts import NOT_UNDERSTOOD, Facts, Said
from duelsheet.roster.formats.paste.phrases import read_phrase
from duelsheet.roster.formats.paste.scan import Scan


@dataclass(frozen=True)
class Span(Said):
    start: int
    stop: int
    scan: Scan
    facts: Facts

    def saying(self, facts: Facts) -> Self:
        return replace(self, facts=facts)


class Spans:
    def __init__(self, whole: Scan) -> None:
        self.whole = whole
        self.known: dict[tuple[int, int], Span] = {}

    def read(self, start: int, stop: int) -> Span:
        if (start, stop) not in self.known:
            scan = self.whole.part(start, stop)
            facts = read_phrase(scan)
            span = Span(start, stop, scan, (NOT_UNDERSTOOD,) if facts is None else facts)
            self.known[start, stop] = span
        return self.known[start, stop]
