"""Finding where a design's items plainly end: commas, stops, labels and figures."""

from typing import NamedTuple

from duelsheet.roster.formats.paste.facts import Joint
from duelsheet.roster.formats.paste.lines import find_item_starts
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.formats.paste.terms import find_terms, opens_item
from duelsheet.roster.tokens import DASH
from duelsheet.roster.vocabulary import Vocabulary

HULLS = ("sidecar", "trailer", "carrier", "cab", "cycle")
# The kinds of word that may stand before a field's colon.
LABELS = (
    *("figure", "heading", "aside", "allowance", "role", "player", "skill", "link", "chassis"),
    *("suspension", "power_plant", "gas_tank", "tires", "armor", "component_armor", "computer"),
    *("body_armor", "wheelguards", "wheelhubs", "housing", "discharger", "side", *HULLS),
    *("damage", "damage_taken", "ammo_spent"),
)
_RUNS_ON = (":", "with", "and", "to", "of", "in", "for", "on", "around")
_LEADS_UP = ("@", "at", "with", "and", "to", "+", "/", "a", "an")
_LONGEST_LABEL = 16  # terms, with its bracket


class Clause(NamedTuple):
    start: int
    stop: int
    joint: Joint


def find_clauses(
    text: str, words: Vocabulary, item_a_line: bool = False
) -> tuple[Scan, list[Clause]]:
    item_starts = find_item_starts(text, item_a_line)
    whole = Scan(find_terms(text, words, item_starts), text, words)
    return whole, _Divider(whole, item_starts).clauses()


class _Divider:
    def __init__(self, whole: Scan, item_starts: frozenset[int]) -> None:
        self.whole = whole
        self.item_starts = item_starts
        self.start = 0
        self.has_colon = False

    def clauses(self) -> list[Clause]:
        whole, clauses = self.whole, []
        joint: Joint = "sentence"
        for index in range(len(whole) + 1):
            ending = self.ending(index)
            opening = None if ending or index <= self.start else self.opening(index)
            if following := ending or opening:
                start = min(index, whole.skip(self.start, (DASH, "and", "-")))
                stop = max(start, whole.skip(index - 1, (DASH,), -1) + 1)
                if start < stop:
                    clauses.append(Clause(start, stop, joint))
                if start < stop or following == "sentence":
                    joint = following
                self.start, self.has_colon = index + bool(ending), False
            self.has_colon = self.has_colon or whole.text(index) == ":"
        return clauses

    def ending(self, index: int) -> Joint | None:
        """For a sign that parts two items, and belongs to neither."""
        whole, text = self.whole, self.whole.text(index)
        if text and whole.terms[index].in_brackets:
            return None
        if text in ("", ".", "!"):
            return "sentence"
        is_dot = text == DASH and whole.source[whole.terms[index].start] == "•"
        if is_dot and "\n" not in whole.terms[index].gap:
            return "comma"
        return "comma" if text in ",;|·" or (text == "/" and self.is_divider(index)) else None

    def is_divider(self, index: int) -> bool:
        """A slash with space around it, but for the layers of `F8 / 6`."""
        whole = self.whole
        if not (whole.terms[index].gap and whole.text(index + 1) and whole.terms[index + 1].gap):
            return False
        is_layer = whole.text(index + 1).isdecimal() and whole.text(index - 1).isdecimal()
        is_last = not whole.text(index + 2).isalpha() or "\n" in whole.terms[index + 2].gap
        is_last = is_last or bool(whole.sense(index + 2, "side", "grade"))
        return not (is_layer and is_last)

    def opening(self, index: int) -> Joint | None:
        """For a term that starts an item, with no sign before it."""
        whole, term = self.whole, self.whole.terms[index]
        if term.in_brackets and whole.terms[index - 1].in_brackets:
            return None
        opens_line = "\n" in term.gap and not term.gap.startswith("-")
        is_bullet = term.text == DASH and whole.source[term.start : term.end] in "-•"
        if opens_line and (is_bullet or opens_item(term.start, term.gap, self.item_starts)):
            is_field = whole.sense(index, *LABELS) and whole.text(index + 1) == ":"
            return None if whole.text(index - 1) in _RUNS_ON and not is_field else "line"
        if (
            self.opens_amount(index)
            or self.opens_figure(index)
            or self.opens_field(index, opens_line)
        ):
            return "line" if opens_line else "sentence" if "." in term.gap else "comma"
        return None

    @property
    def label(self) -> str:
        """The figure that the clause is about."""
        return self.whole.sense(self.whole.skip(self.start, (DASH, "and")), "figure")

    def follows_value(self, index: int) -> bool:
        whole = self.whole
        is_amount = whole.terms[index - 1].is_digits or whole.sense(index - 1, "pounds", "mph")
        return bool(is_amount) or whole.text(index - 1) in (DASH, ")")

    def opens_amount(self, index: int) -> bool:
        """A price or weight with no label, or whatever follows a price."""
        whole = self.whole
        if whole.text(index) == "$":
            before = whole.skip(index - 1, (":", "of", "is"), -1)
            is_total = index - self.start < 3 and whole.sense(self.start, "total")
            return "cost" not in (self.label, whole.sense(before, "figure")) and not is_total
        if whole.text(index - 2) == "$" and index - 2 >= self.start:
            return not (
                whole.sense(index, "total", "condition") or whole.text(index) in ("with", "(")
            )
        is_weight = whole.sense(index + 1, "pounds") and whole.terms[index].is_digits
        return bool(is_weight) and self.label not in ("", "weight") and self.follows_value(index)

    def opens_figure(self, index: int) -> bool:
        whole = self.whole
        figure, value = whole.sense(index, "figure"), whole.skip(index + 1, (":", "=", "-", "$"))
        if not figure or not whole.text(value)[:1].isdecimal():
            return False
        if self.follows_value(index):
            return whole.text(index) != "top" or bool(self.label)  # It is more often a side.
        is_qualified = index - self.start < 3 and whole.sense(
            index - 1, "condition", "grade", *HULLS
        )
        is_plain = figure in ("hc", "acceleration") or whole.text(index) == "topspeed"
        return is_plain and not (is_qualified or whole.text(index - 1) in _LEADS_UP)

    def opens_field(self, index: int, opens_line: bool) -> bool:
        """`Label:` with no comma before it."""
        whole, term = self.whole, self.whole.terms[index]
        noun = self.noun_of_label(index)
        if noun is None or (whole.text(index - 1) == "/" and not term.gap):
            return False
        if whole.sense(noun, "side") and len(term.gap) < 2 and not opens_line:
            return False  # `Left front:`, `F: 20 R: 15`
        if not whole.sense(noun, *LABELS):
            # Among `Label: value` lines, one that we do not know is a field too.
            return self.has_colon and opens_line
        if self.has_colon:
            return whole.text(index - 1) != ":" or opens_line
        is_fresh = whole.source[term.start].isupper() and (opens_line or "." in term.gap)
        is_inside = all(map(self.leads_label, range(self.start, index)))
        return bool(is_fresh or self.label) and not is_inside

    def noun_of_label(self, index: int) -> int | None:
        """If a colon follows: the `armor` of `Sloped armor (metal/plastic):`."""
        whole, noun = self.whole, index
        while noun < index + _LONGEST_LABEL and self.leads_label(noun):
            noun += 1
        noun -= noun > index and not whole.sense(noun, *LABELS)
        colon = noun + 1
        while colon < min(len(whole), noun + _LONGEST_LABEL) and whole.terms[colon].in_brackets:
            colon += 1
        return noun if whole.text(colon) == ":" and whole.terms[index].is_word else None

    def leads_label(self, index: int) -> bool:
        whole = self.whole
        after = whole.terms[min(index + 1, len(whole) - 1)]
        is_close = len(after.gap) < 2 and not opens_item(after.start, after.gap, self.item_starts)
        return is_close and bool(
            whole.text(index) == "/" or whole.sense(index, "armor_type", *HULLS)
        )
