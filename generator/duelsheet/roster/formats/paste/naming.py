"""Finding a design's name, which is whatever stands before its body and so may hold anything."""

import re

from duelsheet.reading import limits
from duelsheet.roster.formats.paste.draft import Draft
from duelsheet.roster.formats.paste.items import is_understood, without_heading
from duelsheet.roster.formats.paste.phrase import Phrase
from duelsheet.roster.formats.paste.running_gear import read_body
from duelsheet.roster.formats.paste.splitting import split_phrases
from duelsheet.roster.vocabulary import Vocabulary

_NAME_END = re.compile(r"\s*(?:--+|[—–])\s*|\s+-\s+|\s*[:,]\s*|\.\s+|\s*\n\s*|\s+(?=\()")
_FIELD_END = re.compile(r"[,;|\n]|\s{2,}|$")
_BRACKETED_BODY = re.compile(r"^\(([^()]*)\)\s*[:—–-]*")
_REMARK = re.compile(r"(?:[(\[]| - )([^()\[\]]+)(?:[)\]]|$)")
_DECORATION = ' \n*_#"“”•=:—–-'


def opens_with_body(text: str, words: Vocabulary) -> bool:
    opening = text[:120].lstrip("( \n")
    for candidate in (opening, re.split(r"[\n)]", opening)[0]):
        for phrase in split_phrases(candidate, words)[:1]:
            item = without_heading(phrase)
            if read_body(item.part(0, item.first_extra() or None), Draft()):
                return True
    return False


def split_name(text: str, words: Vocabulary) -> tuple[str, str]:
    """The name, if there is one, and the rest."""
    ends = [end for end in _NAME_END.finditer(text[: limits.NAME + 20]) if end.start()]
    return (
        _as_field(text, words) or _before_body(text, ends, words) or _set_apart(text, ends, words)
    )


def _as_field(text: str, words: Vocabulary) -> tuple[str, str] | None:
    """`Name: Viper`, or `Bike: Viper` on a line of its own. Any other field means no name."""
    label, colon, rest = text.partition(":")
    if not colon or len(label) > 40:
        return None
    first_line, newline, _ = text.partition("\n")
    is_kind = words.bodies.get(label) and newline and "," not in first_line
    if is_kind or words.headings.get(label) == "name":
        name, rest = _FIELD_END.split(rest.strip(), maxsplit=1)
        return _clean(name), rest
    return ("", text) if words.labels.get(label) else None


def _before_body(text: str, ends: list[re.Match[str]], words: Vocabulary) -> tuple[str, str] | None:
    dashes = [
        end for end in ends if end[0].strip() in ("--", "—") and "," not in text[: end.start()]
    ]
    for end in dashes[:1] + ends:
        name, mark, rest = text[: end.start()], end[0].strip(), text[end.end() :]
        if mark in (",", ".") and is_understood(Phrase.of(name, words)):
            return "", text
        is_grade = mark in (".", "") and words.grades.get(name)  # `Med. cycle`
        if not (is_grade or "\n" in name or "$" in name) and opens_with_body(rest, words):
            return _clean(name), _BRACKETED_BODY.sub(r"\1, ", rest)
    return None


def _set_apart(text: str, ends: list[re.Match[str]], words: Vocabulary) -> tuple[str, str]:
    """With no body to go by, only a dash, a colon or a line of its own marks a name."""
    for end in ends:
        name, mark, ends_line = text[: end.start()], end[0].strip(), "\n" in end[0]
        could_be_item = mark == ":" or (ends_line and not mark)
        if mark == "," or (could_be_item and is_understood(Phrase.of(name, words))):
            break
        if ends_line or mark not in (".", ""):
            return _clean(name), text[end.end() :]
    return "", text


def take_name_field(phrases: list[Phrase]) -> str:
    """A `Name:` field that is not the first."""
    for phrase in phrases:
        heading, value = phrase.term_at(0, phrase.words.headings), without_heading(phrase)
        if heading and heading.meaning == "name" and 0 < len(value) < len(phrase):
            phrases.remove(phrase)
            return value.written
    return ""


def give_name(name: str, draft: Draft, words: Vocabulary) -> None:
    """The bracket of `Viper (Div. 20)` is no part of the name."""
    remark = _REMARK.search(name)
    if remark and Phrase.of(remark[1], words).term_at(0, words.allowances):
        draft.add("accessories", remark[1])
        name = name.replace(remark[0], "")
    if name := _clean(name):
        draft["name"] = name


def _clean(name: str) -> str:
    return " ".join(name.strip(_DECORATION).split())
