"""A design's text as terms: the longest runs of words that the vocabulary knows."""

import re
from typing import NamedTuple

from duelsheet.roster.tokens import Token, tokenize
from duelsheet.roster.vocabulary import LONGEST_TERM, Senses, Vocabulary

_UNKNOWN = Senses({}, set())
_NOUNS = (
    *("figure", "heading", "chassis", "suspension", "power_plant", "gas_tank", "tires", "armor"),
    *("computer", "wheelguards", "wheelhubs", "sidecar", "trailer", "carrier"),
)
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


def find_terms(
    text: str, words: Vocabulary, item_starts: frozenset[int] = frozenset()
) -> list[Term]:
    tokens = _without_abbreviating_stops(tokenize(text), text, words)
    terms: list[Term] = []
    index = 0
    while index < len(tokens):
        first = tokens[index]
        key, stop = _longest(tokens, index, text, words, item_starts)
        is_counted = bool(terms) and "number" in terms[-1].senses
        if _stands_alone(first, key, is_counted, text, words):
            key, stop = first.text, index + 1
        senses = words.senses.get(key) or _run_together(key, words)
        if senses is _UNKNOWN and len(terms) > 1 and terms[-1].text == "and":
            senses = _sharing_a_grade(key, text[terms[-2].start : terms[-2].end], words)
        if stop == index + 1 and first.is_number:
            senses = Senses({"number": key}, set())
        gap = text[terms[-1].end if terms else 0 : first.start].replace("\n\n", "\n")
        terms.append(Term(key, first.start, tokens[stop - 1].end, *senses, first.in_brackets, gap))
        index = stop
    return _with_names_rejoined(_with_plain_labels(terms), words)


def _stands_alone(first: Token, key: str, is_counted: bool, text: str, words: Vocabulary) -> bool:
    """`Twin lasers` are two, and `3x Heavy Rocket` has nothing extra-heavy in it."""
    if first.text == "twin":
        return key.endswith("s") and not is_counted
    is_times = first.text == "x" and is_counted and text[first.end : first.end + 1] != "-"
    return is_times and bool(words.grades.get(key))


def opens_item(start: int, gap: str, item_starts: frozenset[int]) -> bool:
    """`item_starts` are the places of the lines that are items."""
    return "\n" in gap and start - len(gap.rpartition("\n")[2]) in item_starts


def _with_plain_labels(terms: list[Term]) -> list[Term]:
    """`Chassis type:` and `Final cost:` are one term each."""
    plain: list[Term] = []
    for term in terms:
        if term.text == ":" and len(plain) > 1 and plain[-1].gap == " ":
            first, last = plain[-2:]
            for noun, other in ((last, first), (first, last)):
                if "label_word" in other.senses and not noun.senses.keys().isdisjoint(_NOUNS):
                    plain[-2:] = [noun._replace(start=first.start, end=last.end, gap=first.gap)]
                    break
        plain.append(term)
    return plain


def _with_names_rejoined(terms: list[Term], words: Vocabulary) -> list[Term]:
    """`Heavy pulse laser` reads as `a pulse heavy laser`, and so for `light AP rockets`."""
    for index, term in enumerate(terms):
        grade = term.senses.get("grade") or term.text * (term.text == "twin")
        inside, *named = terms[index + 1 : index + 3] or [term]
        if not (grade and named) or inside.senses.keys().isdisjoint(("option", "load")):
            continue
        is_two = grade == "twin" and named[0].plural_kinds
        if not is_two and (weapon := words.weapons.get(f"{grade} {named[0].text}")):
            plural = {"weapon"} if named[0].plural_kinds else set()
            terms[index + 2] = named[0]._replace(senses={"weapon": weapon}, plural_kinds=plural)
            terms[index] = term._replace(text="a", senses={"filler": "a"})
    return terms


def _without_abbreviating_stops(tokens: list[Token], text: str, words: Vocabulary) -> list[Token]:
    texts = ["", "", *(token.text for token in tokens), "", ""]

    def abbreviates(index: int) -> bool:
        earlier, before, _, after, later = texts[index : index + 5]
        if before in words.abbreviations or after in (",", ";", ")", "/", "+"):
            return True
        is_initial = len(before) == 1 and before.isalpha()
        is_close = (
            len(after) == 1 and after.isalpha() and tokens[index + 1].start == tokens[index].end
        )
        if is_initial and ("." in (earlier, later) or is_close):
            return True  # `H.C.`
        if before not in words.senses and after and before + after in words.senses:
            return before.isalpha()  # `targ. comp`
        if before == "in" and "cu" in texts[index - 1 : index + 1]:
            return True
        runs_on = after == "(" or (after.isalpha() and text[tokens[index + 1].start].islower())
        return runs_on and before in ("lbs", "in") and not text.islower()

    return [t for index, t in enumerate(tokens) if t.text != "." or not abbreviates(index)]


def _longest(
    tokens: list[Token], index: int, text: str, words: Vocabulary, item_starts: frozenset[int]
) -> tuple[str, int]:
    key = tokens[index].text
    best, is_spaced = (key, index + 1), False
    for stop in range(index + 1, min(len(tokens), index + LONGEST_TERM)):
        token = tokens[stop]
        gap = text[tokens[stop - 1].end : token.start]
        if token.text in ",.(:" or ("-" not in gap and opens_item(token.start, gap, item_starts)):
            break
        if token.text == "top" and [t.text for t in tokens[stop + 1 : stop + 2]] == ["speed"]:
            break  # `OJ back Top speed 90`
        key += token.text
        is_spaced = is_spaced or gap.isspace()
        if key in words.senses and not key.isdecimal():
            best = best if is_spaced and len(key) < _SHORTEST_SPACED else (key, stop + 1)
    return best


def _run_together(key: str, words: Vocabulary) -> Senses:
    """`ORPR` is off-road and puncture-resistant, and `PRR` a puncture-resistant radial."""
    letters = key.removesuffix("s")
    if not 2 < len(letters) < 10:
        return _UNKNOWN
    pairs = ("radial" if pair == "r" else pair for pair in re.findall("..?", letters))
    kinds = [words.tires.exact.get(pair, "") for pair in pairs]
    return Senses({"tire": " ".join(kinds)}, set()) if all(kinds) else _UNKNOWN


def _sharing_a_grade(key: str, before: str, words: Vocabulary) -> Senses:
    """The brakes of `HD shocks and brakes`."""
    grades, _ = words.grades.split(before)
    name = words.accessories.get(f"{grades[0]} {key}") if grades else None
    return Senses({"accessory": name}, set()) if name else _UNKNOWN
