"""A design's text as terms: the longest runs of words that the vocabulary knows."""

import re
from typing import NamedTuple

from duelsheet.roster.tokens import Token, tokenize
from duelsheet.roster.vocabulary import LONGEST_TERM, Senses, Vocabulary

_UNKNOWN = Senses({}, set())
_SHORTEST_SPACED = 4  # letters, so that `L R` is two sides and not laser-reflective


class Term(NamedTuple):
    text: str
    start: int
    end: int
    # Its meaning as each kind of word that it can be.
    senses: dict[str, str]
    plural_kinds: set[str]
    in_brackets: bool
    # What stands between it and the term before: space, and an abbreviation's stop.
    gap: str

    @property
    def is_digits(self) -> bool:
        return self.text[0].isdecimal() and "number" in self.senses

    @property
    def is_word(self) -> bool:
        return self.text[0].isalpha()


def find_terms(text: str, words: Vocabulary, item_a_line: bool = False) -> list[Term]:
    tokens = _without_abbreviating_stops(tokenize(text), text, words)
    terms: list[Term] = []
    index = 0
    while index < len(tokens):
        first = tokens[index]
        key, stop = _longest(tokens, index, text, words, item_a_line)
        senses = words.senses.get(key) or _run_together(key, words)
        if stop == index + 1 and first.is_number:
            senses = Senses({"number": key}, set())
        gap = text[terms[-1].end if terms else 0 : first.start]
        terms.append(Term(key, first.start, tokens[stop - 1].end, *senses, first.in_brackets, gap))
        index = stop
    return terms


def _without_abbreviating_stops(tokens: list[Token], text: str, words: Vocabulary) -> list[Token]:
    texts = ["", "", *(token.text for token in tokens), "", ""]

    def abbreviates(index: int) -> bool:
        earlier, before, _, after, later = texts[index : index + 5]
        if before in words.abbreviations or after in (",", ";", ")", "/"):
            return True
        if len(before) == 1 and before.isalpha() and "." in (earlier, later):
            return True  # `H.C.`
        runs_on = after == "(" or (after.isalpha() and text[tokens[index + 1].start].islower())
        return runs_on and before in ("lbs", "in") and not text.islower()

    return [t for index, t in enumerate(tokens) if t.text != "." or not abbreviates(index)]


def _longest(
    tokens: list[Token], index: int, text: str, words: Vocabulary, item_a_line: bool
) -> tuple[str, int]:
    key = tokens[index].text
    best, is_spaced = (key, index + 1), False
    for stop in range(index + 1, min(len(tokens), index + LONGEST_TERM)):
        token = tokens[stop]
        gap = text[tokens[stop - 1].end : token.start]
        if token.text in ",.(:" or (item_a_line and "\n" in gap and "-" not in gap):
            break
        if token.text == "top" and [t.text for t in tokens[stop + 1 : stop + 2]] == ["speed"]:
            break  # `OJ back Top speed 90`
        key += token.text
        is_spaced = is_spaced or gap.isspace()
        if key in words.senses and not key.isdecimal():
            best = best if is_spaced and len(key) < _SHORTEST_SPACED else (key, stop + 1)
    return best


def _run_together(key: str, words: Vocabulary) -> Senses:
    """`ORPR` is off-road and puncture-resistant."""
    letters = key.removesuffix("s")
    if len(letters) not in (4, 6, 8):
        return _UNKNOWN
    kinds = [words.tires.exact.get(pair, "") for pair in re.findall("..", letters)]
    return Senses({"tire": " ".join(kinds)}, set()) if all(kinds) else _UNKNOWN
