"""A ruleset's words, indexed by spelling."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from duelsheet.roster.tokens import tokenize
from duelsheet.rules.ruleset import Ruleset

LONGEST_TERM = 8  # tokens
_RULESETS_KEPT = 8

Spellings = Mapping[str, Iterable[str]]


@lru_cache(maxsize=8192)
def spelling(words: str) -> str:
    return "".join(token.text for token in tokenize(words) if token.text != ".")


@lru_cache(maxsize=512)
def _words_of(text: str) -> tuple[str, ...]:
    """A roster names the same few parts again and again."""
    return tuple(token.text for token in tokenize(text) if token.text != ".")


class Lexicon:
    """Spellings to meanings."""

    def __init__(self, meanings: Spellings | Iterable[str], plurals: bool = True) -> None:
        listed = meanings if isinstance(meanings, Mapping) else dict.fromkeys(meanings, ())
        self.listed = listed
        self.exact = {
            spelling(words): str(meaning)
            for meaning, others in listed.items()
            for words in (*others, meaning)
        }
        self.exact |= {spelling(meaning): str(meaning) for meaning in listed}
        self.meanings: dict[str, str] = {}
        for key, meaning in self.exact.items() if plurals else ():
            self.meanings[key + "s"] = meaning
            if key.endswith(("s", "ch", "x")):
                self.meanings[key + "es"] = meaning
            if key.endswith("s") and len(key) > 4:
                self.meanings[key[:-1]] = meaning
        self.meanings |= self.exact

    def get(self, words: str) -> str | None:
        return self.meanings.get(spelling(words))

    def split(self, text: str) -> tuple[list[str], str]:
        """The meanings that stand in the text, longest terms first, and its other words."""
        words = _words_of(text)
        found, rest, start = [], [], 0
        while start < len(words):
            stops = range(min(len(words), start + LONGEST_TERM), start, -1)
            stop = next((s for s in stops if "".join(words[start:s]) in self.meanings), None)
            if stop:
                found.append(self.meanings["".join(words[start:stop])])
            else:
                rest.append(words[start])
            start = stop or start + 1
        return found, " ".join(rest)


class Senses(NamedTuple):
    """All that one spelling can mean, by kind of word. `HD` is a grade, a tire and a load."""

    meanings: dict[str, str]
    plural_kinds: set[str]


def _merged(*tables: Spellings | Iterable[str]) -> dict[str, list[str]]:
    merged: dict[str, list[str]] = {}
    for table in tables:
        for meaning in table:
            merged.setdefault(meaning, []).extend(
                table[meaning] if isinstance(table, Mapping) else ()
            )
    return merged


def _graded(table: dict[str, list[str]], grades: Spellings) -> Lexicon:
    """A name that starts with a grade takes the spellings of both its parts, as in `hvy. MG`."""
    plain = Lexicon(table)
    mixed: dict[str, list[str]] = {}
    for meaning, others in table.items():
        for name in (meaning, *others):
            grade, _, rest = name.lower().partition(" ")
            if rest and grade in grades:
                base = plain.get(rest)
                rests = (rest, base, *table[base]) if base else (rest,)
                spelt = (f"{short} {end}" for short in (grade, *grades[grade]) for end in rests)
                mixed.setdefault(meaning, []).extend(s for s in spelt if not plain.get(s))
    return Lexicon(_merged(table, mixed))


class Vocabulary:
    def __init__(self, rules: Ruleset) -> None:
        notation = rules.notation
        self.rules = rules
        self.nouns = {noun: Lexicon({noun: others}) for noun, others in notation.nouns.items()}
        self.numbers = Lexicon(notation.numbers, plurals=False)
        self.columns = Lexicon(notation.columns)
        self.sides = Lexicon(notation.sides, plurals=False)
        self.armor_types = Lexicon(notation.armor_types, plurals=False)
        self.weapon_options = Lexicon(notation.weapon_options)
        self.occasions = Lexicon(notation.occasions)
        self.roles = Lexicon(notation.roles)
        self.verbs = set(map(spelling, notation.verbs))
        self.fillers = {*map(spelling, notation.fillers), *self.verbs, *"():,;./=+", "—"}
        self.abbreviations = set(map(spelling, notation.abbreviations))

        sizes = (size for plants in rules.power_plants.values() for size in plants)
        self.grades = Lexicon(_merged(sizes, list(rules.gas_tanks), notation.grades))
        self.tires = Lexicon(_merged([*rules.tires, *rules.tire_options], notation.tires))
        self.bodies = Lexicon(
            {
                name: [*body.aliases, *notation.bodies.get(name, ())]
                for name, body in rules.bodies.items()
            }
        )
        self.computers = Lexicon(
            {
                name: [*kind.aliases, *notation.computers.get(name, ())]
                for name, kind in rules.computers.items()
            }
        )
        weapons = {
            key: [kind.name, *kind.aliases, *notation.weapons.get(key, ())]
            for key, kind in rules.weapons.items()
        }
        self.weapons = _graded(weapons, notation.grades)
        loads = (load for weapon in rules.weapons.values() for load in weapon.loads)
        self.loads = Lexicon(_merged(loads, notation.loads))
        self._loads_of: dict[str, Lexicon] = {}

        items = {key: item for key, item in rules.equipment.items() if not self._is_built_in(key)}
        worn = {key: item.aliases for key, item in items.items() if item.personal}
        fitted = {key: item.aliases for key, item in items.items() if not item.personal}
        carried = {key: weapon.aliases for key, weapon in rules.hand_weapons.items()}
        elsewhere = {*worn, *notation.body_options, *notation.weapon_options}
        priced = [key for key in rules.building.equipment if key not in elsewhere]
        self.accessories = _graded(_merged(notation.accessories, fitted, priced), notation.grades)
        body_armor = {"body armor": notation.nouns["body_armor"]}
        gear = _merged(notation.personal_gear, body_armor, worn, carried)
        self.personal_gear = _graded(gear, notation.grades)

    def _is_built_in(self, item: str) -> bool:
        """`radial tires` and `metal armor` are equipment, but a design gives them as parts."""
        kind, _, noun = item.rpartition(" ")
        lexicons = {"tires": self.tires, "armor": self.armor_types, "weapons": self.weapon_options}
        return item == "off-road suspension" or bool(noun in lexicons and lexicons[noun].get(kind))

    def loads_of(self, weapon: str) -> Lexicon:
        """`explosive` is one load in a gun and another in a spikedropper."""
        if weapon not in self._loads_of:
            others = self.rules.notation.loads
            own = {load: others.get(load, ()) for load in self.rules.weapons[weapon].loads}
            self._loads_of[weapon] = Lexicon(own)
        return self._loads_of[weapon]

    @cached_property
    def kinds(self) -> dict[str, Lexicon]:
        """Each noun is a kind of word of its own."""
        notation = self.rules.notation
        return self.nouns | {
            "accessory": self.accessories,
            "allowance": Lexicon(notation.allowances),
            "armor_type": self.armor_types,
            "aside": Lexicon((*notation.asides, *notation.belongings)),
            "belongings": Lexicon(notation.belongings),
            "body": self.bodies,
            "body_option": Lexicon(notation.body_options),
            "cargo_body": Lexicon(notation.cargo_bodies),
            "computer": self.computers,
            "condition": Lexicon(notation.conditions, plurals=False),
            "craft": Lexicon(notation.other_craft),
            "craft_size": Lexicon(notation.craft_sizes),
            "dropped_load": Lexicon(notation.dropped_loads, plurals=False),
            "figure": Lexicon(notation.figures),
            "filler": Lexicon((*notation.fillers, *notation.verbs), plurals=False),
            "gear": self.personal_gear,
            "grade": self.grades,
            "heading": Lexicon(notation.headings),
            "housing": Lexicon(notation.housings),
            "label_word": Lexicon(notation.label_words),
            "load": self.loads,
            "number": self.numbers,
            "option": self.weapon_options,
            "role": self.roles,
            "side": self.sides,
            "skill_name": Lexicon(notation.skills),
            "tire": self.tires,
            "variant": Lexicon(notation.variant_headings),
            "variant_verb": Lexicon(notation.variant_verbs, plurals=False),
            "weapon": self.weapons,
        }

    @cached_property
    def single_words(self) -> set[str]:
        listed = (lexicon.listed for lexicon in self.kinds.values())
        texts = (text for table in listed for key in table for text in (key, *table[key]))
        return set(re.findall("[a-z]+", " ".join(map(str, texts)).lower()))

    @cached_property
    def senses(self) -> dict[str, Senses]:
        """Every spelling that a design may use."""
        senses: dict[str, Senses] = {}
        for kind, lexicon in self.kinds.items():
            for key, meaning in lexicon.meanings.items():
                is_plural = key not in lexicon.exact and key.endswith("s")
                if not (is_plural and key in self.fillers):
                    entry = senses.setdefault(key, Senses({}, set()))
                    entry.meanings[kind] = meaning
                    if is_plural:
                        entry.plural_kinds.add(kind)
        return senses


_vocabularies: dict[int, Vocabulary] = {}


def vocabulary_of(rules: Ruleset) -> Vocabulary:
    """One for each ruleset, which it keeps alive, so that no other can take its id."""
    if id(rules) not in _vocabularies:
        if len(_vocabularies) == _RULESETS_KEPT:
            del _vocabularies[next(iter(_vocabularies))]
        _vocabularies[id(rules)] = Vocabulary(rules)
    return _vocabularies[id(rules)]
