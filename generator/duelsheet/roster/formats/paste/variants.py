"""Telling where a design ends and a variant of it begins."""

from duelsheet.roster.formats.paste.figures import figure_of
from duelsheet.roster.formats.paste.phrase import Phrase, written
from duelsheet.roster.tokens import DASH


def opens_variant(phrase: Phrase, after_design: bool = True) -> bool:
    """`Variant A: …`, `Laser Option - …`, `Mark II: replace …` or `Replace the MG …`."""
    words = phrase.words
    marks = [i for i, token in enumerate(phrase.tokens[:10]) if token.text in (":", DASH)]
    label = phrase.part(0, marks[0] if marks else 1)
    for term in label.find(words.variant_headings):
        lists_equipment = term.plural and words.headings.get(label.written)
        if not lists_equipment and (after_design or term.start == 0):
            return True
    verb_at = marks[0] + 1 if marks else 0
    while verb_at < len(phrase) and phrase.tokens[verb_at].in_brackets:
        verb_at += 1  # `Options: (1) Replace …`
    is_verb = phrase.term_at(verb_at, words.variant_verbs)
    return after_design and bool(is_verb) and not phrase.term_at(verb_at, words.weapons)


def split_variant(phrases: list[Phrase]) -> tuple[list[Phrase], str]:
    after_hc = False
    for index, phrase in enumerate(phrases):
        figure = figure_of(phrase)
        if index and (
            opens_variant(phrase, after_hc) or (after_hc and _opens_model(phrases, index))
        ):
            return phrases[:index], written(phrases[index:])
        after_hc = after_hc or bool(figure and figure.key == "hc")
    return phrases, ""


def _opens_model(phrases: list[Phrase], index: int) -> bool:
    """A sentence under a heading that we do not know, after the figures: `Viper II: 2 RRs`."""
    phrase, words = phrases[index], phrases[index].words
    marks = [i for i, token in enumerate(phrase.tokens[:8]) if token.text in (":", DASH)]
    before = figure_of(phrases[index - 1])
    if not (marks and before and before.key in ("weight", "cost")):
        return False
    label = phrase.part(0, marks[0])
    return not any(any(label.find(known)) for known in (words.labels, words.headings, words.roles))
