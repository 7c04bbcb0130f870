"""A design's items: what the separators part, joined or cut again by what it means."""

from duelsheet.roster.formats.paste.phrase import Phrase
from duelsheet.roster.formats.paste.separators import Splitter
from duelsheet.roster.vocabulary import Vocabulary

_CARRY_ON = ("with", "each", "both", "all", "loaded", "linked")


def split_phrases(text: str, words: Vocabulary) -> list[Phrase]:
    phrases: list[Phrase] = []
    for phrase in Splitter(text, words).phrases():
        if phrases and _continues(phrases[-1], phrase):
            before = phrases.pop()
            comma = before.tokens[-1]._replace(text=",")
            before.tokens += [comma, *phrase.tokens]
            joined = before.part(0)
            joined.ends_sentence = phrase.ends_sentence
            phrases.append(joined)
        else:
            phrases.append(phrase)
    return [
        item
        for phrase in phrases
        for part in _split_at_and(phrase)
        for item in _open_brackets(part)
    ]


def _open_brackets(phrase: Phrase) -> list[Phrase]:
    """`Compact (hvy chassis, hvy suspension)` and `Van with hvy chassis` are several items."""
    words, extra = phrase.words, phrase.first_extra()
    head, extras = (
        phrase.part(0, extra),
        phrase.part(extra + 1, -1 if phrase.text_at(extra) == "(" else None),
    )
    has_parts = any(
        any(extras.find(words.nouns[noun])) for noun in ("chassis", "suspension", "tires")
    )
    if phrase.text_at(0) == "with" and len(phrase) > 1:
        return [phrase.part(1)]
    if has_parts and any(head.find(words.bodies)) and not any(phrase.find(words.nouns["sidecar"])):
        return [head, *Splitter(extras.written, words).phrases()]
    return [phrase]


def _continues(before: Phrase, phrase: Phrase) -> bool:
    """`one right one left` or `both with HEAT` belongs to the item before it."""
    words = phrase.words
    if before.ends_sentence or len(before) > 60:
        return False
    if phrase.text_at(0) in _CARRY_ON:
        is_housed = any(before.find(words.housings)) and not any(before.find(words.weapons))
        if is_housed:
            return True
        brings_weapon = any(phrase.find(words.weapons)) and not phrase.has("to")
        if phrase.text_at(0) == "with" and _opens_item(phrase, 1, in_extras=True):
            return False
        return not (brings_weapon and phrase.text_at(0) != "with") and not any(
            phrase.find(words.nouns["armor"])
        )
    rest = phrase.part(0, phrase.first_extra() or None)
    if any(len(phrase.text_at(term.start)) > 1 for term in phrase.find(words.weapons)):
        return False
    if rest.has(":") or not rest.take_all(words.sides) + rest.take_all(words.housings):
        return False
    if any(before.find(words.nouns["armor"])):  # `Armor: 30 front, back and sides`
        return not rest.left_over() and any(
            term.stop == len(before) for term in before.find(words.sides)
        )
    while rest.take_number(0, len(rest) - 1) and len(rest) < 20:
        pass
    owners = (words.weapons, words.nouns["wheelguards"], words.nouns["wheelhubs"])
    is_pair = len(before) < 3 and before.tokens[-1].is_number  # L20 is no laser.
    return not (rest.left_over() or is_pair) and any(any(before.find(o)) for o in owners)


def _split_at_and(phrase: Phrase) -> list[Phrase]:
    """`MG front and RR back` is two items; `MG front and back` is one."""
    parts, start = [], 0
    in_extras = False
    for index, token in enumerate(phrase.tokens):
        if token.in_brackets:
            continue
        if token.text in ("to", "link", "links", "between"):
            break
        in_extras = in_extras or token.text == "with"
        if (
            token.text in ("and", "plus")
            and index > start
            and _opens_item(phrase, index + 1, in_extras)
        ):
            parts.append(phrase.part(start, index))
            start, in_extras = index + 1, False
    parts.append(phrase.part(start))
    parts[-1].ends_sentence = phrase.ends_sentence
    for part in parts[1:]:
        part.follows_and = True
    return parts


def _opens_item(phrase: Phrase, index: int, in_extras: bool) -> bool:
    words = phrase.words
    if number := phrase.number_at(index):
        index = number.stop
    while phrase.text_at(index) in ("a", "an", "linked"):
        index += 1
    if phrase.term_at(index, words.sides) or phrase.term_at(index, words.weapon_options):
        return False
    if phrase.term_at(index, words.weapons):
        # `Driver with BA and grenade launcher` carries it by hand.
        rest = phrase.part(index)
        is_mounted = any(rest.find(words.sides)) or any(rest.find(words.housings))
        return is_mounted or not (in_extras and any(phrase.part(0, index).find(words.roles)))
    if phrase.term_at(index, words.roles):
        return True
    if in_extras:
        return False
    ahead = phrase.part(index, index + 5)
    nouns = ("wheelguards", "wheelhubs", "suspension", "chassis", "tires", "power_plant")
    shares_grade = any(phrase.term_at(index, words.nouns[noun]) for noun in nouns)
    return bool(phrase.term_at(index, words.accessories)) or (
        not shares_grade and any(any(ahead.find(words.nouns[noun])) for noun in nouns)
    )
