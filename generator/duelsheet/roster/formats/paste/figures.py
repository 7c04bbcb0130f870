"""Reading performance figures, weight and cost."""

from typing import NamedTuple

from duelsheet.roster.formats.paste.draft import Draft
from duelsheet.roster.formats.paste.phrase import Phrase
from duelsheet.roster.tokens import DASH

_QUALIFIERS = ("/", "(", "+", "with", "@", "or")


class Figure(NamedTuple):
    key: str
    number: str
    # Where its qualifiers start.
    tail: int


def figure_of(phrase: Phrase) -> Figure | None:
    words = phrase.words
    label = phrase.term_at(0, words.figures)
    lead = (
        label or phrase.term_at(0, words.nouns["cycle"]) or phrase.term_at(0, words.nouns["total"])
    )
    index = lead.stop if lead else 0
    signs = []
    while phrase.text_at(index) in (".", ":", "=", DASH, "$", "-", "+", "of", "is"):
        signs.append(phrase.text_at(index))
        index += 1
    if index >= len(phrase) or not phrase.tokens[index].is_number:
        return None
    number = ("-" if "-" in signs else "") + phrase.text_at(index)
    pounds = phrase.term_at(index + 1, words.nouns["pounds"])
    unit = pounds or phrase.term_at(index + 1, words.nouns["mph"])
    tail = unit.stop if unit else index + 1
    if label:
        # "HC +1" is a bonus, not the figure.
        return None if "+" in signs else Figure(label.meaning, number, tail)
    trailing = phrase.term_at(tail, words.figures)
    if trailing and trailing.stop == len(phrase) and phrase.text_at(len(phrase) - 1) != "top":
        return Figure(trailing.meaning, number, trailing.stop)
    key = "cost" if "$" in signs else "weight" if pounds else None
    if key and phrase.text_at(tail) in ("", "(", "total", "loaded"):
        return Figure(key, number, tail)
    return None


def read_figure(phrase: Phrase, draft: Draft) -> bool:
    figure = figure_of(phrase)
    if not figure or figure.key in draft:
        return False
    key, number, tail = figure
    draft[key] = number
    qualifiers = phrase.part(tail)
    qualifiers.take_noun("total")
    if not qualifiers.left_over() or (key == "hc" and _read_speed_bonus(qualifiers, draft)):
        return True
    another_speed = key == "hc" and qualifiers.has("mph", "@", "over", "above")
    understood = qualifiers.text_at(0) in _QUALIFIERS and not another_speed
    draft.add("accessories" if understood else "unread", phrase.written)
    return True


def _read_speed_bonus(qualifiers: Phrase, draft: Draft) -> bool:
    """`(4 @60mph)` or `+1 over 60`."""
    numbers = [index for index, token in enumerate(qualifiers.tokens) if token.is_number]
    if len(numbers) != 2 or "." in draft["hc"]:
        return False
    first, speed = map(qualifiers.text_at, numbers)
    if speed != "60" or len(first + draft["hc"]) > 4:
        return False
    added = qualifiers.text_at(numbers[0] - 1) == "+"
    bonus = float(first) - (0 if added else int(draft["hc"]))
    if bonus not in range(1, 6):
        return False
    draft["hc_bonus"] = int(bonus)
    return True
