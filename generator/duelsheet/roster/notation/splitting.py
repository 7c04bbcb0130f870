"""Cutting a design into its items."""

from duelsheet.roster.notation.phrase import Phrase
from duelsheet.roster.notation.tokens import DASH, tokenize
from duelsheet.roster.notation.vocabulary import Vocabulary

_CARRY_ON = ("with", "each", "both", "all", "loaded", "linked")


def split_phrases(text: str, words: Vocabulary) -> list[Phrase]:
    phrases: list[Phrase] = []
    for phrase in _Splitter(text, words).phrases():
        if phrases and _continues(phrases[-1], phrase):
            before = phrases.pop()
            comma = before.tokens[-1]._replace(text=",")
            before.tokens += [comma, *phrase.tokens]
            joined = before.part(0)
            joined.ends_sentence = phrase.ends_sentence
            phrases.append(joined)
        else:
            phrases.append(phrase)
    return [
        item
        for phrase in phrases
        for part in _split_at_and(phrase)
        for item in _open_brackets(part)
    ]


def _open_brackets(phrase: Phrase) -> list[Phrase]:
    """`Compact (hvy chassis, hvy suspension)` and `Van with hvy chassis` are several items."""
    words, extra = phrase.words, phrase.first_extra()
    head, extras = (
        phrase.part(0, extra),
        phrase.part(extra + 1, -1 if phrase.text_at(extra) == "(" else None),
    )
    has_parts = any(
        any(extras.find(words.nouns[noun])) for noun in ("chassis", "suspension", "tires")
    )
    if phrase.text_at(0) == "with" and len(phrase) > 1:
        return [phrase.part(1)]
    if has_parts and any(head.find(words.bodies)) and not any(phrase.find(words.nouns["sidecar"])):
        return [head, *_Splitter(extras.written, words).phrases()]
    return [phrase]


def _continues(before: Phrase, phrase: Phrase) -> bool:
    """`one right one left` or `both with HEAT` belongs to the item before it."""
    words = phrase.words
    if before.ends_sentence or len(before) > 60:
        return False
    if phrase.text_at(0) in _CARRY_ON:
        is_housed = any(before.find(words.housings)) and not any(before.find(words.weapons))
        if is_housed:
            return True
        brings_weapon = any(phrase.find(words.weapons)) and not phrase.has("to")
        if phrase.text_at(0) == "with" and _opens_item(phrase, 1, in_extras=True):
            return False
        return not (brings_weapon and phrase.text_at(0) != "with") and not any(
            phrase.find(words.nouns["armor"])
        )
    rest = phrase.part(0, phrase.first_extra() or None)
    if any(len(phrase.text_at(term.start)) > 1 for term in phrase.find(words.weapons)):
        return False
    if rest.has(":") or not rest.take_all(words.sides) + rest.take_all(words.housings):
        return False
    if any(before.find(words.nouns["armor"])):  # `Armor: 30 front, back and sides`
        return not rest.left_over() and any(
            term.stop == len(before) for term in before.find(words.sides)
        )
    while rest.take_number(0, len(rest) - 1) and len(rest) < 20:
        pass
    owners = (words.weapons, words.nouns["wheelguards"], words.nouns["wheelhubs"])
    is_pair = len(before) < 3 and before.tokens[-1].is_number  # L20 is no laser.
    return not (rest.left_over() or is_pair) and any(any(before.find(o)) for o in owners)


def _split_at_and(phrase: Phrase) -> list[Phrase]:
    """`MG front and RR back` is two items; `MG front and back` is one."""
    parts, start = [], 0
    in_extras = False
    for index, token in enumerate(phrase.tokens):
        if token.in_brackets:
            continue
        if token.text in ("to", "link", "links", "between"):
            break
        in_extras = in_extras or token.text == "with"
        if (
            token.text in ("and", "plus")
            and index > start
            and _opens_item(phrase, index + 1, in_extras)
        ):
            parts.append(phrase.part(start, index))
            start, in_extras = index + 1, False
    last = phrase.part(start)
    last.ends_sentence = phrase.ends_sentence
    return [*parts, last]


def _opens_item(phrase: Phrase, index: int, in_extras: bool) -> bool:
    words = phrase.words
    if number := phrase.number_at(index):
        index = number.stop
    while phrase.text_at(index) in ("a", "an", "linked"):
        index += 1
    if phrase.term_at(index, words.sides) or phrase.term_at(index, words.weapon_options):
        return False
    if phrase.term_at(index, words.weapons):
        # `Driver with BA and grenade launcher` carries it by hand.
        rest = phrase.part(index)
        is_mounted = any(rest.find(words.sides)) or any(rest.find(words.housings))
        return is_mounted or not (in_extras and any(phrase.part(0, index).find(words.roles)))
    if phrase.term_at(index, words.roles):
        return True
    if in_extras:
        return False
    ahead = phrase.part(index, index + 5)
    nouns = ("wheelguards", "wheelhubs", "suspension", "chassis", "tires", "power_plant")
    shares_grade = any(phrase.term_at(index, words.nouns[noun]) for noun in nouns)
    return bool(phrase.term_at(index, words.accessories)) or (
        not shares_grade and any(any(ahead.find(words.nouns[noun])) for noun in nouns)
    )


class _Splitter:
    def __init__(self, text: str, words: Vocabulary) -> None:
        self.whole = Phrase(tokenize(text), text, words)
        self.tokens = self.whole.tokens
        self.words = words
        self.start = 0
        self.has_colon = False
        lines = text.strip().split("\n")
        commas = sum(token.text in ",;" and not token.in_brackets for token in self.tokens)
        self.has_bullets = sum(line.lstrip().startswith(("- ", "•")) for line in lines) > 1
        # With hardly a comma, lines are items and not hard wraps.
        self.item_a_line = len(lines) > 3 and commas < len(lines) / 2

    def phrases(self) -> list[Phrase]:
        phrases = []

        def cut(stop: int, ends_sentence: bool) -> None:
            while self.start < stop and self.tokens[self.start].text in (DASH, "and", "."):
                self.start += 1
            if self.start < stop:
                phrases.append(self.whole.part(self.start, stop))
                phrases[-1].ends_sentence = ends_sentence
            self.start, self.has_colon = stop, False

        for index, token in enumerate(self.tokens):
            if token.in_brackets:
                continue
            if token.text in (",", ";", "|") or self.is_full_stop(index) or self.is_divider(index):
                cut(index, token.text == ".")
                self.start += 1
            elif index > self.start and self.opens_item(index):
                cut(index, self.opens_line(index))
            self.has_colon = self.has_colon or token.text == ":"
        cut(len(self.tokens), True)
        return phrases

    def is_full_stop(self, index: int) -> bool:
        text_at = self.whole.text_at
        if text_at(index) != "." or text_at(index - 1) in self.words.abbreviations:
            return False
        letter = len(text_at(index - 1)) == 1 and text_at(index - 1).isalpha()
        return not (letter and "." in (text_at(index - 2), text_at(index + 2)))

    def is_divider(self, index: int) -> bool:
        """A slash with space around it, but for the layers of `F8 / 6`."""
        token = self.tokens[index]
        if token.text != "/" or self.whole.source[token.start - 1 : token.end + 1].strip() != "/":
            return False
        is_layer = (
            self.whole.text_at(index + 1).isdecimal() and self.whole.text_at(index - 1).isdecimal()
        )
        return not is_layer or bool(self.whole.term_at(index + 2, self.words.nouns["pounds"]))

    def opens_line(self, index: int) -> bool:
        gap = self.whole.source[self.tokens[index - 1].end : self.tokens[index].start]
        return "\n" in gap

    def opens_item(self, index: int) -> bool:
        whole, words = self.whole, self.words
        is_line_item = self.item_a_line or (self.has_bullets and whole.text_at(index) == DASH)
        if is_line_item and self.opens_line(index) and whole.text_at(index - 1) != ":":
            return True
        figure = whole.term_at(self.start, words.figures)
        if figure and index < figure.stop:
            return False
        if whole.text_at(index) == "$":
            return not (figure and figure.meaning == "cost")
        if whole.text_at(index - 2) == "$" and index - 2 >= self.start:
            return True
        if self.tokens[index].is_number and whole.term_at(index + 1, words.nouns["pounds"]):
            return bool(figure and figure.meaning != "weight")
        if index - 2 == self.start and whole.term_at(index - 1, words.nouns["pounds"]):
            return not self.tokens[index].is_word or self.opens_line(index)
        return self.opens_figure(index, bool(figure)) or self.opens_field(index, bool(figure))

    def opens_figure(self, index: int, after_figure: bool) -> bool:
        term = self.whole.term_at(index, self.words.figures)
        if not term or self.whole.text_at(index - 1) in ("@", "at", "with", "and", "to"):
            return False
        # Alone, "top" is more often a side, and "speed" the end of another term.
        is_alone = (
            self.whole.text_at(term.stop - 1) == "top" or self.whole.text_at(index) == "speed"
        )
        if is_alone and not after_figure:
            return False
        after = term.stop
        while self.whole.text_at(after) in (".", ":", "=", "-", "$") and after < term.stop + 3:
            after += 1
        return self.whole.text_at(after)[:1].isdecimal() and self.tokens[index - 1].text != "+"

    def opens_field(self, index: int, after_figure: bool) -> bool:
        """`Label:` with no comma before it."""
        whole, words = self.whole, self.words
        stop = index
        while stop < index + 6 and (
            whole.text_at(stop) == "/" or whole.term_at(stop, words.armor_types)
        ):
            stop += 1
        label = whole.term_at(stop, words.labels)
        colon = label.stop if label else len(whole)
        while colon < min(len(whole), stop + 12) and self.tokens[colon].in_brackets:
            colon += 1  # `Armor (metal/plastic):`
        if whole.text_at(colon) != ":":
            # Among `Label: value` lines, one that we do not know is a field too.
            return self.has_colon and self.opens_line(index) and whole.text_at(index + 1) == ":"
        lead = whole.part(self.start, index) if index - self.start < 6 else None
        if lead and not self.has_colon and not after_figure:
            lead.take_all(words.armor_types)
            lead.take_noun("sidecar")
            inside_label = whole.term_at(self.start, words.labels)
            if not lead.left_over() or (inside_label and inside_label.stop > index):
                return False
        capital = whole.source[self.tokens[index].start].isupper()
        fresh = self.opens_line(index) or whole.text_at(index - 1) == "."
        return self.has_colon or after_figure or (capital and fresh)
