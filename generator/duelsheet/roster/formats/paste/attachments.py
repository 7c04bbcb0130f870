"""Telling a sidecar's or trailer's items from the vehicle's own."""

import re

from duelsheet.roster.formats.paste.draft import Draft
from duelsheet.roster.formats.paste.figures import figure_of
from duelsheet.roster.formats.paste.phrase import Phrase, written
from duelsheet.roster.formats.paste.splitting import split_phrases

_LEAD_IN = re.compile(r"^(?:[:—–-]+|w/|with\b)\s*|^\((.*)\)$", re.IGNORECASE)


def _section(phrases: list[Phrase], start: int) -> int:
    """Where the items of a sidecar or trailer end, given where they start."""
    figures = [figure_of(phrase) for phrase in phrases]
    hcs = [index for index, figure in enumerate(figures) if figure and figure.key == "hc"]
    if not hcs or hcs[0] < start:
        return len(phrases)
    # Before the vehicle's own figures, it takes a heading or a new sentence to claim more.
    if not (phrases[start].has(":") or (start and phrases[start - 1].ends_sentence)):
        return start + 1
    stop = start + 1
    while stop < hcs[0] and not (phrases[stop - 1].ends_sentence or figures[stop]):
        stop += 1
    return stop


def split_trailer(phrases: list[Phrase]) -> tuple[list[Phrase], str]:
    """A trailer is printed as written: its parts must not pass for the tractor's."""
    for index, phrase in enumerate(phrases):
        rest = phrase.part(0)
        rest.take_all(phrase.words.accessories)
        if index and rest.take_noun("trailer"):
            stop = _section(phrases, index)
            return phrases[:index] + phrases[stop:], written(phrases[index:stop])
    return phrases, ""


def split_sidecar(phrases: list[Phrase], draft: Draft) -> tuple[list[Phrase], list[Phrase]]:
    """The vehicle's items and the sidecar's. The sidecar itself goes into the draft."""
    own: list[Phrase] = []
    sidecar: list[Phrase] = []
    until = 0
    for index, phrase in enumerate(phrases):
        words = phrase.words
        mentions = list(phrase.find(words.nouns["sidecar"]))
        if not mentions or figure_of(phrase):
            (sidecar if index < until else own).append(phrase)
            continue
        word = mentions[-1]
        grade = next(
            (
                t
                for t in phrase.find(words.grades)
                if 0 <= word.start - t.stop <= (phrase.text_at(t.stop) == ".")
            ),
            None,
        )
        draft.setdefault("sidecar", Draft()).setdefault(
            "type", grade.meaning if grade else "sidecar"
        )
        # The first of two mentions is the heading of `Sidecar: heavy sidecar`.
        start = mentions[0].stop if mentions[1:] else 0
        before, after = phrase.part(start, (grade or word).start), phrase.part(word.stop)
        if before.left_over() and before.text_at(len(before) - 1) not in ("with", "and"):
            sidecar.append(
                Phrase(before.tokens + after.tokens, phrase.source, words)
            )  # `MG in sidecar`
            continue
        own += [before.part(0, -1)] if before.left_over() else []
        if not (sidecar and figure_of(after)):  # `sidecar 430 lbs` among the closing figures
            until = max(until, _section(phrases, index))
        if after.left_over():
            sidecar += split_phrases(_LEAD_IN.sub(r"\1", after.written), words)
    return own, sidecar
