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
            is_next_field = (
                whole.text(index - 1) == ":"
                and whole.sense(index, *LABELS)
                and whole.text(index + 1) == ":"
            )
            return None if whole.text(index - 1) in _RUNS_ON and not is_next_field else "line"
        is_told = opens_line and whole.terms[index - 1].is_digits and term.text in whole.words.verbs
        if is_told and whole.sense(self.start, "figure"):  # `HC 3` over `comes to 5,000 lbs.`
            return "line"
        if self.opens_figure(index) or self.opens_field(index, opens_line):
            return "line" if opens_line else "sentence" if "." in term.gap else "comma"
        return None

    def opens_figure(self, index: int) -> bool:
        whole, start = self.whole, self.whole.skip(self.start, (DASH, "and"))
        label = whole.sense(start, "figure")
        after_number = whole.terms[index - 1].is_digits or whole.sense(index - 1, "pounds", "mph")
        if whole.text(index) == "$":
            is_labelled = (
                whole.sense(whole.skip(index - 1, (":", "of", "is"), -1), "figure") == "cost"
            )
            return (
                label != "cost"
                and not is_labelled
                and not (index - start < 3 and whole.sense(start, "total"))
            )
        if whole.text(index - 2) == "$" and index - 2 >= start:
            return not (
                whole.sense(index, "total", "condition") or whole.text(index) in ("with", "(")
            )
        if whole.sense(index + 1, "pounds") and whole.terms[index].is_digits:
            follows_value = after_number or whole.text(index - 1) in (DASH, ")")
            return bool(label and label != "weight" and follows_value)
        figure = whole.sense(index, "figure")
        value = whole.skip(index + 1, (":", "=", "-", "$"))
        if not figure or not whole.text(value)[:1].isdecimal():
            return False
        if whole.text(index) == "top":  # Alone, it is more often a side.
            return bool(label) and bool(after_number or whole.text(index - 1) in (")", DASH))
        if after_number or whole.text(index - 1) in (")", DASH):
            return True
        is_qualified = index - start < 3 and whole.sense(index - 1, "condition", "grade", *HULLS)
        is_plain = figure in ("hc", "acceleration") or whole.text(index) == "topspeed"
        leads_up = whole.text(index - 1) in ("@", "at", "with", "and", "to", "+", "/", "a", "an")
        return is_plain and not (is_qualified or leads_up)

    def opens_field(self, index: int, opens_line: bool) -> bool:
        """`Label:` with no comma before it."""
        whole, term = self.whole, self.whole.terms[index]
        stop = index
        while stop < index + _LONGEST_LABEL and self.leads_label(stop):
            stop += 1
        stop -= stop > index and not whole.sense(stop, *LABELS)
        colon = stop + 1
        while colon < min(len(whole), stop + _LONGEST_LABEL) and whole.terms[colon].in_brackets:
            colon += 1  # `Armor (metal/plastic):`
        if whole.text(colon) != ":" or not term.is_word:
            return False
        if whole.sense(stop, "side") and len(term.gap) < 2 and not opens_line:
            return False  # `Left front:`, `F: 20 R: 15`
        if whole.text(index - 1) == "/" and not term.gap:
            return False  # `Accel./HC: 5/3`
        if not whole.sense(stop, *LABELS):
            # Among `Label: value` lines, one that we do not know is a field too.
            return self.has_colon and opens_line
        if not self.has_colon and all(map(self.leads_label, range(self.start, index))):
            return False
        is_fresh = whole.source[term.start].isupper() and (opens_line or "." in term.gap)
        follows_value = self.has_colon and whole.text(index - 1) != ":"
        return follows_value or is_fresh or bool(whole.sense(self.start, "figure"))

    def leads_label(self, index: int) -> bool:
        whole = self.whole
        after = whole.terms[min(index + 1, len(whole) - 1)]
        is_close = len(after.gap) < 2 and not opens_item(after.start, after.gap, self.item_starts)
        return is_close and bool(
            whole.text(index) == "/" or whole.sense(index, "armor_type", *HULLS)
        )
