"""A ruleset's words, indexed by spelling."""

from collections.abc import Iterable, Mapping

from duelsheet.roster.tokens import tokenize
from duelsheet.rules.ruleset import Ruleset

_LONGEST_TERM = 8  # tokens

# Meanings in `sides` that stand for two.
PAIRED_SIDES = {
    "both_sides": ("left", "right"),
    "back_corners": ("left_back", "right_back"),
    "front_corners": ("left_front", "right_front"),
}


def spelling(words: str) -> str:
    return "".join(token.text for token in tokenize(words) if token.text != ".")


class Lexicon:
    """Spellings to meanings."""

    def __init__(
        self, meanings: Mapping[str, Iterable[str]] | Iterable[str], plurals: bool = True
    ) -> None:
        listed = meanings if isinstance(meanings, Mapping) else dict.fromkeys(meanings, ())
        self.exact = {
            spelling(words): str(meaning)
            for meaning, others in listed.items()
            for words in (*others, meaning)
        }
        self.meanings: dict[str, str] = {}
        for key, meaning in self.exact.items() if plurals else ():
            self.meanings[key + ("es" if key.endswith(("s", "ch", "x")) else "s")] = meaning
            if key.endswith("s") and len(key) > 4:
                self.meanings[key[:-1]] = meaning
        self.meanings |= self.exact

    def get(self, words: str) -> str | None:
        return self.meanings.get(spelling(words))

    def split(self, text: str) -> tuple[list[str], str]:
        """The meanings that stand in the text, longest terms first, and its other words."""
        words = [token.text for token in tokenize(text) if token.text != "."]
        found, rest, start = [], [], 0
        while start < len(words):
            stops = range(min(len(words), start + _LONGEST_TERM), start, -1)
            stop = next((s for s in stops if "".join(words[start:s]) in self.meanings), None)
            if stop:
                found.append(self.meanings["".join(words[start:stop])])
            else:
                rest.append(words[start])
            start = stop or start + 1
        return found, " ".join(rest)


def _plus(spellings: Mapping[str, Iterable[str]], names: Iterable[str]) -> Lexicon:
    """With names that equipment, a house rule's too, brings along."""
    return Lexicon(dict.fromkeys(names, ()) | dict(spellings))


class Vocabulary:
    def __init__(self, rules: Ruleset) -> None:
        notation = rules.notation
        self.rules = rules
        self.nouns = {noun: Lexicon({noun: others}) for noun, others in notation.nouns.items()}
        self.figures = Lexicon(notation.figures)
        self.headings = Lexicon(notation.headings)
        self.numbers = Lexicon(notation.numbers, plurals=False)
        self.sides = Lexicon(notation.sides, plurals=False)
        self.armor_types = Lexicon(notation.armor_types)
        self.body_options = Lexicon(notation.body_options)
        self.housings = Lexicon(notation.housings)
        self.weapon_options = Lexicon(notation.weapon_options)
        self.roles = Lexicon(notation.roles)
        self.personal_gear = Lexicon(notation.personal_gear)
        self.asides = Lexicon(notation.asides)
        self.allowances = Lexicon(notation.allowances)
        self.variant_headings = Lexicon(notation.variant_headings)
        self.variant_verbs = Lexicon(notation.variant_verbs)
        self.fillers = {*map(spelling, notation.fillers), *"():,;./=+", "—"}
        self.abbreviations = set(map(spelling, notation.abbreviations))

        sizes = (size for plants in rules.power_plants.values() for size in plants)
        self.grades = _plus(notation.grades, (*sizes, *rules.gas_tanks))
        self.tires = _plus(notation.tires, (*rules.tires, *rules.tire_options))
        self.accessories = _plus(notation.accessories, rules.equipment)
        self.bodies = Lexicon({name: body.aliases for name, body in rules.bodies.items()})
        self.computers = Lexicon({name: kind.aliases for name, kind in rules.computers.items()})
        self.weapons = Lexicon(
            {key: (kind.name, *kind.aliases) for key, kind in rules.weapons.items()}
        )
        self.loads = _plus(notation.loads, (n for w in rules.weapons.values() for n in w.loads))
        self.labels = Lexicon(
            {**notation.figures, **notation.headings, **notation.nouns}
            | dict.fromkeys((*notation.asides, *notation.allowances), ())
        )

    def loads_of(self, weapon: str) -> Lexicon:
        """`explosive` is one load in a gun and another in a spikedropper."""
        others = self.rules.notation.loads
        return Lexicon({load: others.get(load, ()) for load in self.rules.weapons[weapon].loads})


_RULESETS_KEPT = 8
_vocabularies: dict[int, Vocabulary] = {}


def vocabulary_of(rules: Ruleset) -> Vocabulary:
    """One for each ruleset, which it keeps alive, so that no other can take its id."""
    if id(rules) not in _vocabularies:
        if len(_vocabularies) == _RULESETS_KEPT:
            del _vocabularies[next(iter(_vocabularies))]
        _vocabularies[id(rules)] = Vocabulary(rules)
    return _vocabularies[id(rules)]
