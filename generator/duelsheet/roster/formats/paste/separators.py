"""Finding where a design's items end: commas, stops, labels and figures."""

from duelsheet.roster.formats.paste.phrase import Phrase
from duelsheet.roster.tokens import DASH
from duelsheet.roster.vocabulary import Vocabulary


class Splitter:
    def __init__(self, text: str, words: Vocabulary) -> None:
        self.whole = Phrase.of(text, words)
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
