"""Reading a run of items into a draft."""

from collections.abc import Callable, Sequence

from duelsheet.roster.formats.paste.armor import read_armor, read_component_armor, read_guards
from duelsheet.roster.formats.paste.crew import read_crew, read_loose_gear
from duelsheet.roster.formats.paste.draft import Draft
from duelsheet.roster.formats.paste.figures import figure_of, read_figure
from duelsheet.roster.formats.paste.links import read_link
from duelsheet.roster.formats.paste.phrase import Phrase
from duelsheet.roster.formats.paste.running_gear import (
    read_body,
    read_chassis,
    read_gas_tank,
    read_power_plant,
    read_tires,
)
from duelsheet.roster.formats.paste.weapons import read_mentioned_weapons, read_weapons
from duelsheet.roster.tokens import DASH

# A reader takes the phrase into the draft and says True, or says False.
Reader = Callable[[Phrase, Draft], bool]

_LONGEST_ITEM = 80  # tokens


def read_accessory(phrase: Phrase, draft: Draft) -> bool:
    words = phrase.words
    terms = phrase.take_meanings(words.accessories) + phrase.take_meanings(words.body_options)
    if terms and not phrase.left_over():
        draft.add("accessories", *terms)
        return True
    # With a count or a place, as in `Bumper Spikes (Front)`. `OD left` is a discharger.
    if phrase.take_noun("spare") and phrase.take_noun("tires"):
        terms += ["spare tire", *phrase.take_meanings(words.tires)]
    terms += phrase.take_meanings(words.personal_gear)
    for unit in ("feet", "pounds", "points"):
        phrase.take_amount(unit)
    phrase.take_number()
    for lexicon in (words.sides, words.armor_types, words.grades):
        phrase.take_all(lexicon)
    if not terms or phrase.left_over() or any(phrase.part(0).find(words.weapons)):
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
    item.follows_and = phrase.follows_and
    if not item.left_over():
        return True
    for reader in readers if len(item) <= _LONGEST_ITEM else ():
        item.taken = set()
        if reader(item, draft):
            if reader is not read_armor:
                draft.armor_style = ""
            if reader is not read_weapons:
                draft.unmounted = []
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
            elif index in lesser:
                draft.add("unread", phrase.written)
            else:
                pieces = _pieces(phrase)
                draft.add(
                    "unread", *[piece.written for piece in pieces if not read_item(piece, draft)]
                )
        if phrase.ends_sentence:
            aside = None
    read_mentioned_weapons(draft)


def is_understood(phrase: Phrase) -> bool:
    draft = Draft()
    return read_item(phrase, draft) and "unread" not in draft


def _pieces(phrase: Phrase) -> list[Phrase]:
    """A line break, dash or abbreviation's stop parts items, if only so do they make sense."""
    source, tokens = phrase.source, phrase.tokens
    gaps = {i: source[tokens[i - 1].end : tokens[i].start] for i in range(1, len(tokens))}
    cuts = [
        index
        for index, gap in gaps.items()
        if not tokens[index].in_brackets
        and (
            "\n" in gap
            or tokens[index].text == DASH
            or (tokens[index - 1].text == "." and source[tokens[index].start].isupper())
        )
    ]
    if not cuts or is_understood(phrase):
        return [phrase]
    starts = [cut + (tokens[cut].text == DASH) for cut in cuts]
    pieces = [phrase.part(a, b) for a, b in zip((0, *starts), (*cuts, None), strict=True)]
    ends = (piece.tokens[-1] for piece in pieces[:-1] if piece)
    breaks_off = any(end.is_word and end.text in phrase.words.fillers for end in ends)  # `link to`
    return [phrase] if breaks_off or not all(map(is_understood, pieces)) else pieces


def _lesser_figures(phrases: list[Phrase]) -> set[int]:
    """Of several weights or costs, all but the labelled one, or the one in the closing figures."""
    keys = {
        index: figure.key for index, phrase in enumerate(phrases) if (figure := figure_of(phrase))
    }
    anchor = next((index for index, key in keys.items() if key == "hc"), len(phrases))
    costs = {index for index, key in keys.items() if key == "cost"}

    def doubt(index: int) -> tuple[bool, bool, int]:
        beside_cost = index in costs or bool(costs & {index - 1, index + 1})
        return not phrases[index].tokens[0].is_word, not beside_cost, abs(index - anchor)

    lesser: set[int] = set()
    for wanted in ("weight", "cost"):
        lesser.update(
            sorted((index for index, key in keys.items() if key == wanted), key=doubt)[1:]
        )
    return lesser
