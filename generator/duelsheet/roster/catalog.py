"""Telling which item or hand weapon of the rules a line of a roster names."""

import re
from typing import NamedTuple

from duelsheet.reading import limits
from duelsheet.roster.vocabulary import Lexicon, Vocabulary

# What follows these cannot change which item it is.
_EXTRAS = re.compile(r"\(|\bwith\b|\bw/", re.IGNORECASE)
_UNITS = ("points", "armor", "pounds", "spaces", "mph", "dp", "shots")


class Named(NamedTuple):
    key: str
    number: int


class Catalog:
    def __init__(self, words: Vocabulary) -> None:
        self.words = words
        self.rules = rules = words.rules
        notation = rules.notation
        spellings = {"body armor": notation.nouns["body_armor"]}
        for table in (notation.accessories, notation.personal_gear):
            spellings |= table
        for listed in (rules.equipment, rules.hand_weapons):
            for key, entry in listed.items():
                spellings[key] = (*spellings.get(key, ()), *entry.aliases)
        self.lexicon = Lexicon(spellings)

    def named(self, text: str) -> list[Named]:
        """`spoiler`, `2 airdams` or `10-pt windshell`, but not `fake spoiler`."""
        words = self.words
        if key := self.lexicon.get(text[: limits.PHRASE]):
            return [Named(key, 1)]
        keys, rest = self.lexicon.split(_EXTRAS.split(text[: limits.PHRASE])[0])
        for lexicon in (words.sides, words.armor_types):
            _, rest = lexicon.split(rest)
        has_points, rest = words.nouns["points"].split(rest)
        numbers, rest = words.numbers.split(rest)
        numbers += [word for word in rest.split() if word.isdecimal()]
        if not all(word.isdecimal() or word in words.fillers for word in rest.split()):
            return []
        count = int(numbers[0][:3]) if numbers and not has_points else 1
        return [Named(key, count) for key in keys]

    def items(self, text: str) -> list[str]:
        """Those that count."""
        return [] if self.is_in_doubt(text) else self._equipment(text)

    def _equipment(self, text: str) -> list[str]:
        return [key for key, _ in self.named(text) if key in self.rules.equipment]

    def is_in_doubt(self, text: str) -> bool:
        """Whether an item's brackets hold more than a place, a size or a price: `(broken)`."""
        rest = text[: limits.PHRASE].partition("(")[2]
        if not rest or self.lexicon.get(text[: limits.PHRASE]) or not self._equipment(text):
            return False
        words = self.words
        units = (words.nouns[noun] for noun in _UNITS)
        for lexicon in (self.lexicon, words.sides, words.armor_types, words.grades, *units):
            _, rest = lexicon.split(rest)
        _, rest = words.kinds["figure"].split(words.numbers.split(rest)[1])
        return any(word.isalpha() and word not in words.fillers for word in rest.split())

    def hand_weapons(self, text: str) -> list[Named]:
        return [named for named in self.named(text) if named.key in self.rules.hand_weapons]

    def is_personal(self, text: str) -> bool:
        items = (self.rules.equipment[key] for key in self.items(text))
        return bool(self.hand_weapons(text)) or any(item.personal for item in items)
