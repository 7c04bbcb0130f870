"""Reading a run of items into a draft."""

from collections.abc import Callable, Sequence

from duelsheet.roster.notation.armor import read_armor, read_component_armor, read_guards
from duelsheet.roster.notation.crew import read_crew, read_loose_gear
from duelsheet.roster.notation.draft import Draft
from duelsheet.roster.notation.figures import figure_of, read_figure
from duelsheet.roster.notation.phrase import Phrase
from duelsheet.roster.notation.running_gear import (
    read_body,
    read_chassis,
    read_gas_tank,
    read_power_plant,
    read_tires,
)
from duelsheet.roster.notation.weapons import read_link, read_weapons

# A reader takes the phrase into the draft and says True, or says False.
Reader = Callable[[Phrase, Draft], bool]

_LONGEST_ITEM = 80  # tokens


def read_accessory(phrase: Phrase, draft: Draft) -> bool:
    terms = phrase.take_meanings(phrase.words.accessories)
    if terms and not phrase.left_over():
        draft.add("accessories", *terms)
        return True
    # With a count or a place, as in `Bumper Spikes (Front)`. `OD left` is a discharger.
    if phrase.take_noun("spare") and phrase.take_noun("tires"):
        terms += ["spare tire", *phrase.take_meanings(phrase.words.tires)]
    phrase.take_number()
    phrase.take_all(phrase.words.sides)
    phrase.take_all(phrase.words.armor_types)
    phrase.take_all(phrase.words.grades)
    phrase.take_noun("points")
    if not terms or phrase.left_over() or any(phrase.part(0).find(phrase.words.weapons)):
        return False
    draft.keep_as_written(phrase)
    return True


READERS: tuple[Reader, ...] = (
    read_armor,
    read_figure,
    read_accessory,
    read_link,
    read_guards,
    read_crew,
    read_loose_gear,
    read_body,
    read_chassis,
    read_gas_tank,
    read_power_plant,
    read_tires,
    read_weapons,
    read_component_armor,
)


def without_heading(phrase: Phrase) -> Phrase:
    heading = phrase.term_at(0, phrase.words.headings)
    is_heading = heading and phrase.text_at(heading.stop) == ":"
    return phrase.part(heading.stop + 1) if heading and is_heading else phrase


def read_item(phrase: Phrase, draft: Draft, readers: Sequence[Reader] = READERS) -> bool:
    item = without_heading(phrase).part(0)
    if not item.left_over():
        return True
    for reader in readers if len(item) <= _LONGEST_ITEM else ():
        item.taken = set()
        if reader(item, draft):
            if reader is not read_armor:
                draft.armor_style = ""
            return True
    return False


def read_items(phrases: list[Phrase], draft: Draft) -> None:
    lesser = _lesser_figures(phrases)
    aside = None
    for index, phrase in enumerate(phrases):
        words = phrase.words
        if aside and not (figure_of(phrase) or phrase.has(":")):
            aside.tokens.append(phrase.tokens[-1])
            draft["accessories"][-1] = aside.written
        elif (heading := phrase.term_at(0, words.asides)) and phrase.text_at(heading.stop) == ":":
            aside = phrase.part(0)
            draft.keep_as_written(aside)
        else:
            aside = None
            if phrase.term_at(0, words.allowances):
                draft.keep_as_written(phrase)
            elif index in lesser or not read_item(phrase, draft):
                draft.add("unread", phrase.written)
        if phrase.ends_sentence:
            aside = None


def _lesser_figures(phrases: list[Phrase]) -> set[int]:
    """Of several weights or costs, all but the labelled one, or the one nearest the HC."""
    keys = {
        index: figure[0] for index, phrase in enumerate(phrases) if (figure := figure_of(phrase))
    }
    anchor = next((index for index, key in keys.items() if key == "hc"), len(phrases))
    lesser: set[int] = set()
    for wanted in ("weight", "cost"):
        found = [index for index, key in keys.items() if key == wanted]
        found.sort(
            key=lambda i: (
                not phrases[i].tokens[0].is_word,
                not {i - 1, i + 1} & keys.keys(),
                abs(i - anchor),
            )
        )
        lesser.update(found[1:])
    return lesser
