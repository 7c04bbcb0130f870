"""A clause that is not one phrase: several, or else what can be saved of it."""

from functools import cached_property
from itertools import pairwise

from duelsheet.roster.formats.paste.facts import (
    BARE,
    Accessory,
    Doubt,
    Figure,
    People,
    Plate,
    Property,
    Skill,
    Weapons,
    opens_hull,
)
from duelsheet.roster.formats.paste.lines import FULL_LINE, PAGE_NUMBER
from duelsheet.roster.formats.paste.phrases import read_phrase
from duelsheet.roster.formats.paste.readers.figures import read_doubtful_figure
from duelsheet.roster.formats.paste.readers.running_gear import read_strange_attachment
from duelsheet.roster.formats.paste.slips import read_with_slips
from duelsheet.roster.formats.paste.spans import Span, Spans
from duelsheet.roster.tokens import DASH

# This keeps the work in step with the length of the text.
_MOST_CUTS = 14
_FEWEST_IN_CHATTER = 4  # unknown words
_BETWEEN_ITEMS = ("and", "plus", "+", DASH, "/")
_BEFORE_EXTRAS = ("with", "(", ",", ";", ":")
_JOINING = (*_BETWEEN_ITEMS, *_BEFORE_EXTRAS, "towing", "pulling")
_PAGE_FURNITURE = Doubt("looks like a page's number or heading, and is left out; delete it")


class Cutter:
    def __init__(self, spans: Spans) -> None:
        self.spans = spans
        self.whole = spans.whole

    def cut(self, clause: Span) -> list[Span]:
        if pieces := self.as_several(clause) or self.around_page_break(clause):
            return pieces
        cuts = [index for index in range(clause.start + 1, clause.stop) if self.ends_line(index)]
        lines = (self.spans.read(*ends) for ends in pairwise((clause.start, *cuts, clause.stop)))
        return [piece for line in lines for piece in self.as_several(line) or self.saved(line)]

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
                is_sound = span.is_understood and self.may_follow(before, at, span)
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
        if any(figure.rank == BARE for figure in span.all(Figure)):
            return False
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
        is_theirs = (
            last.says(Weapons, People)
            and span.says(Accessory)
            and span.scan.find("computer", "gear")
        )
        return not (is_figure or is_theirs or span.says(Weapons, People, Plate, Property, Skill))

    def around_page_break(self, clause: Span) -> list[Span]:
        """A page's number, and the heading beside it, in the middle of text copied from a PDF."""
        ends = range(clause.start, min(clause.stop + 1, len(self.whole)))
        lines = list(pairwise(i for i in ends if "\n" in self.whole.terms[i].gap))[:_MOST_CUTS]
        for number, line in enumerate(lines):
            if not PAGE_NUMBER.fullmatch(self.whole.part(*line).phrase):
                continue
            near = lines[max(0, number - 1) : number + 2]
            for start, stop in (
                (a, b) for a in (line[0], near[0][0]) for b in (line[1], near[-1][1])
            ):
                kept = [*range(clause.start, start), *range(stop, clause.stop)]
                if kept and (facts := read_phrase(self.whole.only(kept))):
                    furniture = self.spans.read(start, stop).saying((_PAGE_FURNITURE,))
                    return [self.spans.read(kept[0], kept[-1] + 1).saying(facts), furniture]
        return []

    def ends_line(self, index: int) -> bool:
        """Whether the line before stops short of the margin, so that it was not wrapped."""
        whole, term = self.whole, self.whole.terms[index]
        runs_on = term.in_brackets or term.gap.startswith("-") or whole.sense(index - 1, "filler")
        if "\n" not in term.gap or runs_on:
            return False
        start = whole.source.rfind("\n", 0, whole.terms[index - 1].end) + 1
        opens_item = whole.source[term.start].isupper() or term.is_digits
        is_short = term.end - start < FULL_LINE * self.margin
        return opens_item and (is_short or self.opens_talk(index))

    def opens_talk(self, index: int) -> bool:
        """A line like `Hope that helps`, which can qualify no part."""
        ahead = range(index + 1, min(len(self.whole), index + _MOST_CUTS))
        stop = next((i for i in ahead if "\n" in self.whole.terms[i].gap), ahead.stop)
        line = self.whole.part(index, stop)
        known = [i for i in line.left_over() if line.terms[i].is_word and not line.is_unknown(i)]
        is_joined = line.text(0) in _JOINING
        return not is_joined and sum(map(line.is_unknown, range(len(line)))) > 1 + len(known)

    @cached_property
    def margin(self) -> int:
        return max(map(len, self.whole.source.split("\n")))

    def saved(self, span: Span) -> list[Span]:
        """Chatter in brackets undoes nothing, nor any remark a body, its armor or a figure."""
        scan = span.scan
        for read in (read_with_slips, read_doubtful_figure, read_strange_attachment):
            if facts := read(scan.part()):
                return [span.saying(facts)]
        brackets = [index for index in range(1, len(scan)) if scan.text(index) == "("]
        if brackets and scan.text(len(scan) - 1) == ")":
            head = self.spans.read(span.start, span.start + brackets[-1])
            is_chatter = (
                sum(map(scan.is_unknown, range(brackets[-1], len(scan)))) >= _FEWEST_IN_CHATTER
            )
            is_plain = opens_hull(head.facts) or head.says(Plate) or head.gives("armor_total")
            if is_plain or (is_chatter and head.is_understood):
                return [head, self.spans.read(head.stop, span.stop).saying(span.facts)]
        return [span]
