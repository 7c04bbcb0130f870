"""One pasted design, under the roster's keys."""

import re
from dataclasses import dataclass

from duelsheet.files import limits
from duelsheet.roster.notation.attachments import split_sidecar, split_trailer
from duelsheet.roster.notation.draft import Draft
from duelsheet.roster.notation.figures import figure_of
from duelsheet.roster.notation.items import is_understood, read_items, without_heading
from duelsheet.roster.notation.phrase import Phrase, written
from duelsheet.roster.notation.running_gear import read_body
from duelsheet.roster.notation.splitting import split_phrases
from duelsheet.roster.notation.tokens import DASH, tokenize
from duelsheet.roster.notation.vocabulary import Vocabulary

_NAME_END = re.compile(r"\s*(?:--+|[—–])\s*|\s+-\s+|\s*[:,]\s*|\.\s+|\s*\n\s*|\s+(?=\()")
_NAME_TRIM = ' \n*_#"“”•=:—–-'


@dataclass(frozen=True)
class Design:
    draft: Draft
    # A variant at its end, which is left out.
    variant: str = ""
    # HC is given again, so this is probably two designs.
    second_hc: bool = False


def read_design(text: str, words: Vocabulary) -> Design:
    draft = Draft()
    name, text = split_name(text.strip(), words)
    phrases, variant = _split_variant(split_phrases(text, words))
    phrases, draft["trailer"] = split_trailer(phrases)
    phrases, in_sidecar = split_sidecar(phrases, draft)
    for phrase in phrases:
        heading = phrase.term_at(0, words.headings)
        if (
            heading
            and heading.meaning == "name"
            and not name
            and phrase.text_at(heading.stop) == ":"
        ):
            name = text[phrase.tokens[heading.stop].end : phrase.tokens[-1].end].strip()
            phrases.remove(phrase)
            break
    read_items(phrases, draft)
    if in_sidecar:
        read_items(in_sidecar, draft["sidecar"])
    if name:
        give_name(name, draft, words)
    hcs = [figure for figure in map(figure_of, phrases) if figure and figure[0] == "hc"]
    plain_hcs = sum(1 for p in phrases if (f := figure_of(p)) in hcs and f and f[2] == len(p))
    return Design(draft, variant, plain_hcs > 1)


def give_name(name: str, draft: Draft, words: Vocabulary) -> None:
    """The bracket of `Viper (Div. 20)` is no part of the name."""
    bracket = re.search(r"(?:[(\[]| - )([^()\[\]]+)(?:[)\]]|$)", name)
    if bracket and Phrase(tokenize(bracket[1]), bracket[1], words).term_at(0, words.allowances):
        draft.add("accessories", bracket[1])
        name = _clean(name.replace(bracket[0], "")) or name
    draft["name"] = name


def opens_with_body(text: str, words: Vocabulary) -> bool:
    first = split_phrases(text[:120].lstrip("( "), words)[:1]
    first_line = split_phrases(re.split(r"[\n)]", text[:120].lstrip("( \n"))[0], words)[:1]
    for phrase in first + first_line:
        item = without_heading(phrase)
        if read_body(item.part(0, item.first_extra() or None), Draft()):
            return True
    return False


def split_name(text: str, words: Vocabulary) -> tuple[str, str]:
    """The name and the rest. A name is whatever stands before the body, so it may hold anything."""
    label, colon, _ = text[:40].partition(":")
    # `Bike: Hooligan` names it too, where `Cycle: heavy chassis, …` does not.
    first_line = text.partition("\n")[0]
    names_kind = words.bodies.get(label) and "," not in first_line and first_line != text
    if colon and (names_kind or _is_label(label, words)):
        if not names_kind and words.headings.get(label) != "name":
            return "", text
        name, *rest_of_text = re.split(
            r"[,;|\n]|\s{2,}", text[len(label) + 1 :].strip(), maxsplit=1
        )
        return _clean(name), "".join(rest_of_text)
    ends = [end for end in _NAME_END.finditer(text[: limits.NAME + 20]) if end.start()]
    dashes = [
        end for end in ends if end[0].strip() in ("--", "—") and "," not in text[: end.start()]
    ]
    for end in dashes[:1] + ends:
        name, rest = text[: end.start()], text[end.end() :]
        if end[0].strip() in (",", ".") and _is_item(name, words):
            return "", text
        if "\n" in name or "$" in name:
            continue
        if opens_with_body(rest, words) and not _is_grade(name, end[0], words):
            return _clean(name), re.sub(r"^\(([^()]*)\)\s*[:—–-]*", r"\1, ", rest)
    # With no body to go by, only a dash, a colon or a line of its own marks a name.
    for end in ends:
        name = text[: end.start()]
        if "," in end[0] or (
            end[0].strip() in ("", ":") and end[0] != " " and _is_item(name, words)
        ):
            break
        if end[0].strip() not in (".", "") or "\n" in end[0]:
            return _clean(name), text[end.end() :]
    return "", text


def _clean(name: str) -> str:
    return " ".join(name.strip(_NAME_TRIM).split())


def _is_label(text: str, words: Vocabulary) -> bool:
    return words.labels.get(text) is not None


def _is_grade(text: str, end: str, words: Vocabulary) -> bool:
    """`Med. cycle` is no vehicle called Med."""
    return end.strip() in (".", "") and words.grades.get(text) is not None


def _is_item(text: str, words: Vocabulary) -> bool:
    return is_understood(Phrase(tokenize(text), text, words))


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


def _split_variant(phrases: list[Phrase]) -> tuple[list[Phrase], str]:
    after_hc = False
    for index, phrase in enumerate(phrases):
        figure = figure_of(phrase)
        if index and (
            opens_variant(phrase, after_hc) or (after_hc and _opens_model(phrases, index))
        ):
            return phrases[:index], written(phrases[index:])
        after_hc = after_hc or bool(figure and figure[0] == "hc")
    return phrases, ""


def _opens_model(phrases: list[Phrase], index: int) -> bool:
    """A sentence under a heading that we do not know, after the figures: `Viper II: 2 RRs`."""
    phrase, words = phrases[index], phrases[index].words
    marks = [i for i, token in enumerate(phrase.tokens[:8]) if token.text in (":", DASH)]
    before = figure_of(phrases[index - 1])
    if not (marks and before and before[0] in ("weight", "cost")):
        return False
    label = phrase.part(0, marks[0])
    return not any(any(label.find(known)) for known in (words.labels, words.headings, words.roles))
