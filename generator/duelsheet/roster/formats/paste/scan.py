"""One reader's attempt at a phrase: it takes out the terms that it knows until none is left."""

import re
from collections.abc import Container, Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Self

from duelsheet.roster.formats.paste.facts import on_one_line
from duelsheet.roster.formats.paste.terms import Term, find_terms
from duelsheet.roster.vocabulary import Vocabulary

_BROKEN_WORD = re.compile(r"\b(\w+)-\n+(\w+)")
_MOST_DIGITS = 6  # of a count


class Scan:
    def __init__(self, terms: Sequence[Term], source: str, words: Vocabulary) -> None:
        self.terms = terms
        self.source = source
        self.words = words
        self.taken: set[int] = set()

    @classmethod
    def of(cls, text: str, words: Vocabulary) -> Self:
        return cls(find_terms(text, words), text, words)

    def __len__(self) -> int:
        return len(self.terms)

    def part(self, start: int = 0, stop: int | None = None) -> Self:
        """A fresh attempt at some of its terms."""
        return type(self)(self.terms[start:stop], self.source, self.words)

    def only(self, indexes: Iterable[int]) -> Self:
        return type(self)([self.terms[index] for index in indexes], self.source, self.words)

    def rest(self) -> Self:
        return self.without(self.taken)

    def split(self, cuts: Iterable[int]) -> list[Self]:
        """Each part but the first starts with the term at a cut."""
        return [self.part(start, stop) for start, stop in pairwise((0, *cuts, len(self)))]

    @property
    def phrase(self) -> str:
        return self.source[self.terms[0].start : self.terms[-1].end] if self.terms else ""

    @property
    def written(self) -> str:
        """On one line. A word that was broken at a line's end loses its hyphen, if we know it."""

        def mend(broken: re.Match[str]) -> str:
            word = broken[1] + broken[2]
            known = (meaning.lower() for term in self.terms for meaning in term.senses.values())
            is_known = any(word.lower().removesuffix("s") in meaning for meaning in known)
            return word if is_known else f"{broken[1]}-{broken[2]}"

        return on_one_line(_BROKEN_WORD.sub(mend, self.phrase))

    @cached_property
    def bracketed(self) -> set[int]:
        """The terms inside brackets that open in this phrase."""
        inside, depth = set(), 0
        for index, term in enumerate(self.terms):
            depth += term.text == "("
            if depth:
                inside.add(index)
            depth -= bool(depth) and term.text == ")"
        return inside

    def text(self, index: int) -> str:
        return self.terms[index].text if 0 <= index < len(self.terms) else ""

    def has(self, *texts: str) -> bool:
        return any(term.text in texts for term in self.terms)

    def where(self, *texts: str) -> list[int]:
        return [index for index, term in enumerate(self.terms) if term.text in texts]

    def first(self, *texts: str) -> int:
        """Where one of these words first stands; the end if none does."""
        return min(self.where(*texts), default=len(self))

    def sense(self, index: int, *kinds: str) -> str:
        """What the term means as the first of these kinds that it can be; "" once it is taken."""
        if 0 <= index < len(self.terms) and index not in self.taken:
            senses = self.terms[index].senses
            for kind in kinds:
                if kind in senses:
                    return senses[kind]
        return ""

    def is_plural(self, index: int, kind: str) -> bool:
        return kind in self.terms[index].plural_kinds

    def is_unknown(self, index: int) -> bool:
        term = self.terms[index]
        return term.is_word and not term.senses and term.text not in self.words.fillers

    @property
    def unknown(self) -> list[int]:
        return [index for index in range(len(self)) if self.is_unknown(index)]

    def without(self, indexes: Container[int]) -> Self:
        return self.only(index for index in range(len(self)) if index not in indexes)

    def find(self, *kinds: str) -> list[int]:
        return [
            index
            for index, term in enumerate(self.terms)
            if not term.senses.keys().isdisjoint(kinds) and index not in self.taken
        ]

    def use(self, *indexes: int) -> None:
        self.taken.update(indexes)

    def take_at(self, index: int, *kinds: str) -> str:
        if meaning := self.sense(index, *kinds):
            self.taken.add(index)
        return meaning

    def take(self, *kinds: str) -> list[str]:
        """The meanings of all such terms, each once."""
        return list(dict.fromkeys([self.take_at(index, *kinds) for index in self.find(*kinds)]))

    def take_words(self, *texts: str) -> None:
        self.taken.update(self.where(*texts))

    def take_count_at(self, index: int) -> int | None:
        number = self.sense(index, "number")
        if not number.isdecimal() or len(number) > _MOST_DIGITS:
            return None
        self.taken.add(index)
        return int(number)

    def take_count(self, start: int = 0, stop: int | None = None) -> int | None:
        stop = len(self) if stop is None else stop
        numbers = (index for index in self.find("number") if start <= index < stop)
        return self.take_count_at(next(numbers, -1))

    def skip(self, index: int, passing: Iterable[str], step: int = 1) -> int:
        """The nearest term from here that is none of these words."""
        while self.text(index) in passing:
            index += step
        return index

    def take_amount(self, unit: str) -> str | None:
        """The 10 of `10 pts`."""
        for index in self.find(unit):
            if number := self.take_at(index - 1, "number"):
                self.taken.add(index)
                return number
        return None

    def take_labelled(self, label: str) -> str | None:
        """The 4 of `DP: 4`, `4 DP` or `DP 4`."""
        for index in self.find(label):
            after = self.skip(index + 1, (":", "="))
            for at in (after, index - 1) if after > index + 1 else (index - 1, after):
                if number := self.take_at(at, "number"):
                    self.taken.add(index)
                    return number
        return None

    def left_over(self) -> list[int]:
        content = (i for i, term in enumerate(self.terms) if term.text not in self.words.fillers)
        return [index for index in content if index not in self.taken]

    @property
    def is_read(self) -> bool:
        return not self.left_over()
