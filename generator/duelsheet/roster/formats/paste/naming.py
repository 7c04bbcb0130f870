"""Finding a design's name, which is whatever stands before its body and so may hold anything."""

import re
from functools import lru_cache
from typing import NamedTuple

from duelsheet.reading import limits
from duelsheet.roster.formats.paste.clauses import HULLS, LABELS, find_clauses
from duelsheet.roster.formats.paste.facts import AsWritten, Doubt, opens_hull
from duelsheet.roster.formats.paste.phrases import read_phrase, without_heading
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.formats.paste.statements import read_text
from duelsheet.roster.formats.paste.talk import name_in_talk
from duelsheet.roster.formats.paste.titles import (
    DECORATION,
    LINES_IN_TITLE,
    NUMBERING,
    REMARK,
    clean,
    is_name,
    split_remark,
)
from duelsheet.roster.vocabulary import Vocabulary

_NAME_END = re.compile(
    r"\s*(?:[=-]>|--+|\.\.\.+|[—–…])\s*|\s+[=~/-]+\s+|"
    r"\s*[:,|;]\s*|\.\s+|\s*\n\s*|\s+(?=\()|\t+|"
    r"\s+(?:is\s+(?:built|based)\s+on|is|was|has|comes\s+as|uses|starts\s+with)\s+(?=an?\s)"
)
_FIELD_END = re.compile(r"[,;|\n\t]|\s{2,}|$")
_ITEM_END = re.compile(r"[,;|\n\t]")
_BODY_END = re.compile(r"[\n():]|\s(?:w/|with\b|and\b|[—–-]+\s)", re.IGNORECASE)
_LONGEST_LABEL = 40
_LONGEST_RUN_IN = 6  # terms
_LONGEST_OPENING = 240


class Opening(NamedTuple):
    name: str
    # What parts it from the rest.
    mark: str
    # Where the rest starts.
    end: int
    has_body: bool


def read_opening(text: str, words: Vocabulary) -> Opening:
    return _read_opening(text[:_LONGEST_OPENING], words)


@lru_cache(maxsize=2048)
def _read_opening(text: str, words: Vocabulary) -> Opening:
    ends = [end for end in _NAME_END.finditer(text[: limits.NAME + 20]) if end.start()]
    return (
        _as_field(text, words)
        or _before_body(text, ends, words)
        or _under_title(text, words)
        or _set_apart(text, ends, words)
    )


def _opens_with_body(text: str, words: Vocabulary) -> bool:
    opening = text[:120].lstrip("( \n*_")
    for candidate in dict.fromkeys((opening, _BODY_END.split(opening)[0])):
        whole, clauses = find_clauses(candidate, words)
        for start, stop, _ in clauses[:1]:
            scan = whole.part(start, stop)
            for part in (scan, scan.part(0, scan.first("with", "("))):
                if opens_hull(read_phrase(without_heading(part) or part)):
                    return True
    return False


def _is_understood(text: str, words: Vocabulary) -> bool:
    return bool(read_phrase(Scan.of(text, words)))


def _as_field(text: str, words: Vocabulary) -> Opening | None:
    """`Name: Viper`, or `Bike: Viper` on a line of its own. Any other field means no name."""
    typed, colon, rest = text.partition(":")
    if not colon or len(typed) > _LONGEST_LABEL:
        return None
    label = Scan.of(typed.strip(DECORATION), words)
    first_line, newline, _ = text.partition("\n")
    is_kind = len(label) == 1 and label.sense(0, "body") and newline and "," not in first_line
    if is_kind or (len(label) == 1 and label.sense(0, "heading") == "name"):
        start = len(text) - len(rest.lstrip(" \n\t*_"))
        end = _FIELD_END.search(text, start)
        assert end
        bracket = text.find(" (", start, end.start())
        if bracket > 0 and _opens_with_body(text[bracket:], words):
            return Opening(clean(text[start:bracket]), ":", bracket + 1, True)
        if not (is_kind and _is_understood(text[start : end.start()], words)):
            has_body = _opens_with_body(text[end.end() :], words)
            return Opening(clean(text[start : end.start()]), ":", end.end(), has_body)
    is_armor = label.find("armor") and len(label.find("armor", "armor_type", *HULLS)) == len(label)
    if is_armor or (len(label) == 1 and label.sense(0, *LABELS)):
        has_body = _opens_with_body(text, words)
        # A car may be called Gunner.
        is_of_body = label.sense(0, "heading") == "body" or label.sense(0, *HULLS)
        is_called_so = not is_of_body and _opens_with_body(rest, words)
        return None if is_called_so else Opening("", "", 0, has_body)
    return None


def _before_body(text: str, ends: list[re.Match[str]], words: Vocabulary) -> Opening | None:
    dashes = [
        end for end in ends if end[0].strip() in ("--", "—") and "," not in text[: end.start()]
    ]
    for end in dashes[:1] + ends:
        name, mark = text[: end.start()], end[0].strip()
        is_grade = mark in (".", "") and words.grades.get(name)  # `Med. cycle`
        may_be_item = mark in (",", ".", ";", "|") or (not mark and ":" in name and "#" not in name)
        if may_be_item and not (is_grade or " -- " in name) and _is_understood(name, words):
            return Opening("", "", 0, _opens_with_body(text, words))
        is_wrapped = "\n" in name and (mark != "--" or "," in name)
        is_figure = "$" in REMARK.sub("", name) or NUMBERING.fullmatch(name + end[0])
        if not (is_grade or is_wrapped or is_figure) and _opens_with_body(text[end.end() :], words):
            return _ending_at(_before_item(text, ends[0], end, words), text)
    return None


def _before_item(
    text: str, first: re.Match[str], end: re.Match[str], words: Vocabulary
) -> re.Match[str]:
    """The first mark, if only an item follows it: `Viper -- Sloped, streamlined sedan`."""
    may_be_item = end[0].strip() == "," and first[0].strip() not in ",."
    return first if may_be_item and _is_understood(text[first.end() : end.start()], words) else end


def _ending_at(end: re.Match[str], text: str) -> Opening:
    """In `The Viper is a sedan`, the article is the sentence's."""
    name, mark = text[: end.start()], end[0].strip()
    return Opening(clean(name.removeprefix("The " * mark[:1].isalpha())), mark, end.end(), True)


def _under_title(text: str, words: Vocabulary) -> Opening | None:
    """Whole lines that list nothing, or that list figures only in a bracket after the name."""
    end = 0
    for line in text.split("\n")[:-1][:LINES_IN_TITLE]:
        name, _, figures = line.partition("(")
        has_hc = any(s.gives("hc") for s in read_text(figures.rstrip(")"), words))
        if has_hc and is_name(name, words):
            return Opening(text[: end + len(name)].strip(), "", end + len(name), False)
        listed = [s for s in read_text(line, words) if s.facts and not s.says(AsWritten, Doubt)]
        remarks = split_remark(line, words)[1] if listed and is_name(line, words) else []
        if len(listed) > len(remarks) or _as_field(f"{line}\n", words):
            break
        end += len(line) + 1
    has_name = any(is_name(line, words) for line in text[:end].split("\n"))
    if not has_name or _opens_with_body(text, words):
        return None
    return Opening(text[:end].strip(), "", end, _opens_with_body(text[end:], words))


def _set_apart(text: str, ends: list[re.Match[str]], words: Vocabulary) -> Opening:
    """With no body to go by, only a dash, a colon or a line of its own marks a name."""
    has_body = _opens_with_body(text, words)
    for end in () if has_body else ends:
        name, mark, ends_line = text[: end.start()], end[0].strip(), "\n" in end[0]
        could_be_item = mark in (":", "/", "-") or (ends_line and not mark)
        is_field = mark == ":" and _is_understood(_FIELD_END.split(text)[0], words)
        if mark in (",", ";", "|") or is_field or (could_be_item and _is_understood(name, words)):
            break
        if mark and not ends_line and name_in_talk(text[end.end() :]):
            break  # `Ann - here is my van, called Viper`
        if ends_line or not (mark in (".", "") or mark[0].isalpha()):
            return Opening(clean(name), mark, end.end(), False)
    return Opening("", "", 0, True) if has_body else _run_into_body(text, words)


def _run_into_body(text: str, words: Vocabulary) -> Opening:
    """`Viper Compact, …`, where only bold type set the name apart."""
    first = Scan.of(_ITEM_END.split(text)[0], words)
    is_title = len(first) <= _LONGEST_RUN_IN and first.phrase.istitle() and first.is_unknown(0)
    for term in first.terms[1:] if is_title else ():
        if _opens_with_body(text[term.start :], words):
            return Opening(clean(text[: term.start]), "", term.start, True)
    return Opening("", "", 0, False)
