"""One item of a design, read by taking known words out until none is left."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from duelsheet.roster.tokens import Token, tokenize
from duelsheet.roster.vocabulary import Lexicon, Vocabulary

_LONGEST_TERM = 8  # tokens


class Term(NamedTuple):
    meaning: str
    start: int
    stop: int
    plural: bool = False


class Phrase:
    def __init__(self, tokens: list[Token], source: str, words: Vocabulary) -> None:
        self.tokens = tokens
        self.source = source
        self.words = words
        self.taken: set[int] = set()
        self.ends_sentence = False
        self.follows_and = False
        self._spellings: dict[int, list[tuple[str, int]]] = {}

    @classmethod
    def of(cls, text: str, words: Vocabulary) -> Self:
        return cls(tokenize(text), text, words)

    def __len__(self) -> int:
        return len(self.tokens)

    @property
    def written(self) -> str:
        return " ".join(self.source[self.tokens[0].start : self.tokens[-1].end].split())

    def part(self, start: int, stop: int | None = None) -> Self:
        return type(self)(self.tokens[start:stop], self.source, self.words)

    def text_at(self, index: int) -> str:
        return self.tokens[index].text if 0 <= index < len(self) else ""

    def has(self, *texts: str) -> bool:
        return any(token.text in texts for token in self.tokens)

    def term_at(self, index: int, lexicon: Lexicon) -> Term | None:
        """The longest term that starts here and is not yet taken."""
        if index not in self._spellings:
            self._spellings[index] = self._spell(index)
        for key, stop in self._spellings[index]:
            if key in lexicon.meanings and self.taken.isdisjoint(range(index, stop)):
                return Term(lexicon.meanings[key], index, stop, key not in lexicon.exact)
        return None

    def _spell(self, index: int) -> list[tuple[str, int]]:
        key, spellings = "", []
        for stop, token in enumerate(self.tokens[index : index + _LONGEST_TERM], index + 1):
            if token.text != ".":
                key += token.text
                spellings.append((key, stop))
            elif not key:
                break
        return spellings[::-1]

    def find(self, lexicon: Lexicon, start: int = 0) -> Iterator[Term]:
        index = start
        while index < len(self):
            term = self.term_at(index, lexicon)
            if term:
                yield term
            index = term.stop if term else index + 1

    def use(self, term: Term) -> Term:
        self.taken.update(range(term.start, term.stop))
        return term

    def take(self, lexicon: Lexicon) -> Term | None:
        term = next(self.find(lexicon), None)
        return term and self.use(term)

    def take_all(self, lexicon: Lexicon) -> list[Term]:
        return [self.use(term) for term in self.find(lexicon)]

    def take_meanings(self, lexicon: Lexicon) -> list[str]:
        return list(dict.fromkeys(term.meaning for term in self.take_all(lexicon)))

    def take_noun(self, noun: str) -> Term | None:
        """The first use of the noun; any repeats are taken too."""
        return next(iter(self.take_all(self.words.nouns[noun])), None)

    def number_at(self, index: int) -> Term | None:
        if index in self.taken or not 0 <= index < len(self):
            return None
        if self.tokens[index].is_number:
            return Term(self.text_at(index), index, index + 1)
        return self.term_at(index, self.words.numbers)

    def take_number(self, start: int = 0, stop: int | None = None) -> str | None:
        numbers = map(self.number_at, range(start, len(self) if stop is None else stop))
        term = next(filter(None, numbers), None)
        return self.use(term).meaning if term else None

    def take_number_before(self, index: int, passing: tuple[str, ...] = (".",)) -> str | None:
        """The number just left of here, looking past these words."""
        for left in range(index - 1, max(index - 6, -1), -1):
            if term := self.number_at(left):
                return self.use(term).meaning
            if self.text_at(left) not in passing:
                break
        return None

    def take_amount(self, unit: str) -> str | None:
        """The 10 of `10 pts`."""
        for term in self.find(self.words.nouns[unit]):
            if number := self.number_at(term.start - 1):
                self.use(term)
                return self.use(number).meaning
        return None

    def left_over(self) -> list[int]:
        return [
            index
            for index, token in enumerate(self.tokens)
            if index not in self.taken and token.text not in self.words.fillers
        ]

    def first_extra(self) -> int:
        """Where `with …` or a bracket starts; the end if neither does."""
        starts = (index for index, token in enumerate(self.tokens) if token.text in ("with", "("))
        return next(starts, len(self))

    def head_is_read(self) -> bool:
        """A strange word in the head may change what the item is; in the extras it cannot."""
        return min(self.left_over(), default=len(self)) >= self.first_extra()


def written(phrases: list[Phrase]) -> str:
    """A run of phrases as it stood in the text."""
    first, last = phrases[0], phrases[-1]
    return Phrase([first.tokens[0], last.tokens[-1]], first.source, first.words).written
