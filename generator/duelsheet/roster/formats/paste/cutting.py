"""A clause that is not one phrase: several, or else what can be saved of it."""

from duelsheet.roster.formats.paste.facts import (
    Figure,
    People,
    Plate,
    Property,
    Skill,
    Weapons,
    opens_hull,
)
from duelsheet.roster.formats.paste.rescue import rescue
from duelsheet.roster.formats.paste.slips import read_with_slips
from duelsheet.roster.formats.paste.spans import Span, Spans
from duelsheet.roster.tokens import DASH

# This keeps the work in step with the length of the text.
_MOST_CUTS = 14
_BETWEEN_ITEMS = ("and", "plus", "+", DASH, "/")
_BEFORE_EXTRAS = ("with", "(", ",", ";", ":")
_JOINING = (*_BETWEEN_ITEMS, *_BEFORE_EXTRAS, "towing", "pulling")


class Cutter:
    def __init__(self, spans: Spans) -> None:
        self.spans = spans
        self.whole = spans.whole

    def cut(self, clause: Span) -> list[Span]:
        if pieces := self.as_several(clause) or self.at_line(clause):
            return pieces
        return [clause.saying(read_with_slips(clause.scan) or rescue(clause.scan) or clause.facts)]

    def at_line(self, clause: Span) -> list[Span]:
        """A line that is not understood costs nothing on the lines above or below it."""
        ends = [i for i in range(clause.start + 1, clause.stop) if self.may_start(i)][:_MOST_CUTS]
        for end in reversed(ends):
            if pieces := self.as_several(self.spans.read(clause.start, end)):
                return pieces + self.cut(self.spans.read(end, clause.stop))
        for end in ends:
            if pieces := self.as_several(self.spans.read(end, clause.stop)):
                return self.cut(self.spans.read(clause.start, end)) + pieces
        return []

    def may_start(self, index: int) -> bool:
        """A line that only carries on a wrapped phrase is no item by itself."""
        whole, term = self.whole, self.whole.terms[index]
        if term.in_brackets or term.gap.startswith("-") or whole.sense(index - 1, "filler"):
            return False
        return "\n" in term.gap and term.text not in _JOINING

    def as_several(self, clause: Span) -> list[Span]:
        """Phrases that are all understood. A line may break anywhere, so that cut comes last."""
        cuts = [index for index in range(clause.start + 1, clause.stop) if self.may_cut(index)]
        firm = [
            i for i in cuts if self.whole.terms[i].gap != "\n" or self.whole.text(i) in _JOINING
        ]
        return self.cut_at(firm, clause) or (self.cut_at(cuts, clause) if firm != cuts else [])

    def cut_at(self, cuts: list[int], clause: Span) -> list[Span]:
        """Each phrase is as long as it can be."""
        dead_ends: set[int] = set()

        def from_here(at: int, before: list[Span]) -> list[Span]:
            if at == clause.stop:
                return before
            start = self.whole.skip(at, (*_BETWEEN_ITEMS, *_BEFORE_EXTRAS)) if before else at
            for stop in (clause.stop, *reversed(cuts)):
                if stop <= start or stop in dead_ends:
                    continue
                span = self.without_stray_bracket(start, stop)
                is_sound = span.is_counted and self.may_follow(before, at, span)
                if is_sound and (pieces := from_here(stop, [*before, span])):
                    return pieces
            dead_ends.add(at)
            return []

        return from_here(clause.start, []) if len(cuts) <= _MOST_CUTS else []

    def may_cut(self, index: int) -> bool:
        term = self.whole.terms[index]
        is_graded = "." in term.gap and self.whole.sense(index - 1, "grade")
        has_gap = (len(term.gap) > 1 and not is_graded) or term.gap in ("\n", "\t")
        return has_gap or term.text in _JOINING

    def without_stray_bracket(self, start: int, stop: int) -> Span:
        is_stray = self.whole.text(stop - 1) == ")" and not self.whole.part(start, stop).has("(")
        return self.spans.read(start, max(start + 1, stop - is_stray))

    def may_follow(self, before: list[Span], at: int, span: Span) -> bool:
        """A hull comes with anything, but in `link (MG, spoiler)` the MG is no new part."""
        if not before or any(opens_hull(earlier.facts) for earlier in before):
            return True
        last, is_and = before[-1], self.whole.text(at) == "and"
        if is_and and span.says(People) and last.says(Property) and not last.says(Weapons, People):
            return False
        if self.whole.text(at) not in _BEFORE_EXTRAS and not self.whole.terms[at].in_brackets:
            return True
        if span.scan.text(0) in ("both", "all") and span.says(Property):
            return True  # `RR back (both w/HEAT)`
        is_figure = any(figure.key not in ("chassis", "suspension") for figure in span.all(Figure))
        is_theirs = last.says(Weapons, People) and span.scan.find("computer", "gear")
        return not (is_figure or is_theirs or span.says(Weapons, People, Plate, Property, Skill))
