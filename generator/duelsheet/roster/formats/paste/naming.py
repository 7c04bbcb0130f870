"""Finding a design's name, which is whatever stands before its body and so may hold anything."""

import re
from functools import lru_cache
from typing import NamedTuple

from duelsheet.reading import limits
from duelsheet.reading.problems import Place
from duelsheet.roster.formats.paste.clauses import HULLS, LABELS, find_clauses
from duelsheet.roster.formats.paste.facts import (
    BARE,
    NOT_UNDERSTOOD,
    AsWritten,
    Figure,
    People,
    Property,
    Statement,
    on_one_line,
    opens_hull,
)
from duelsheet.roster.formats.paste.phrases import read_phrase, without_heading
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.formats.paste.statements import read_statements
from duelsheet.roster.vocabulary import Vocabulary

_NAME_END = re.compile(
    r"\s*(?:[=-]>|--+|\.\.\.+|[—–…])\s*|\s+[=~/]+\s+|\s+-\s+|\s*[:,|;]\s*|\.\s+|\s*\n\s*|\s+(?=\()|\t+|\s+is\s+(?=an?\s)"
)
_FIELD_END = re.compile(r"[,;|\n\t]|\s{2,}|$")
_BODY_END = re.compile(r"[\n()]|\s(?:w/|with\b|and\b|[—–-]+\s)", re.IGNORECASE)
_REMARK = re.compile(r"(?:[(\[]| (?:--?|[—–|]) |,? (?=\$|Div))([^()\[\]]+)(?:[)\]]|$)")
_DESCRIPTION = re.compile(r"(?:designed )?by |\S+ \S+ (?:\S+ )*[a-z]+$")
_DIVISION = re.compile(
    r"^(.{0,30}?\b(?:(?:div(?:ision|\.)?|entry|design|car(?= ?#)) ?#?\d+|place)) ?(?:[:—–]|-+) +(?![Dd]iv|\$)",
    re.IGNORECASE,
)
_OWNER = re.compile(r'(?<=["”]) \(([^()]+)\)$')
_CREDIT = re.compile(r"(?<=[^\s(-]),? ((?:[Dd]esigned )?by [A-Z][\w.]+(?: [A-Z][\w.'-]*)+)$")
_DRIVEN = re.compile(r"(?:,| -+)? ((?:driven|ridden|piloted) by .*)")
_CALLED = re.compile(
    r"\b(?:calls? (?:it|her|him|this one)|called|named|dubbed|[Mm]eet)\s(?:the\s)?"
    r"([\"“]?[A-Z][\w'’-]*(?:\s[A-Z\d][\w'’-]*){0,4}[\"”]?)"
)
_ADDRESSING = re.compile(
    r"(?:Re|Fwd?|From|To|Subject|Date|Sent):|(?:Mine|It|Here)['’]s the |(?:Meet|Behold|Presenting) the |"
    r"(?:Hi|Hello|Hey|Dear) .*,|.* .* .*\?$"
)
_SPOKEN = re.compile(r"\b(?:I['’]\w+|I [a-z]+|[Mm]y [a-z]+|[Hh]ere|this|is|Try|[Pp]osted|wrote)\b")
_ENDS_IN_NAME = re.compile(
    r'["“]([^"“”]+)["”]?\W*$'
    r"|(?:\b(?:the|my|is|it)|[,:.!]) ([A-Z][\w\'’-]*(?: [A-Z\d][\w\'’-]*){0,4})$"
)
_MOST_SMALL_WORDS = 3
_NUMBERING = re.compile(r"^(?:\d{1,2}[.)]|#\d{1,3}[.:]?)\s+")
_DECORATION = " \n*_#•=:—–-`~"
_QUOTED = re.compile('["“][^"“”]*["”]')
_SEVERAL = re.compile(r" ?\((?:[x×] ?(\d{1,3})|(\d{1,3}) ?[x×])\)$")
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
        _as_field(text, words) or _before_body(text, ends, words) or _set_apart(text, ends, words)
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
    label = Scan.of(typed.strip(_DECORATION), words)
    first_line, newline, _ = text.partition("\n")
    is_kind = len(label) == 1 and label.sense(0, "body") and newline and "," not in first_line
    if is_kind or (len(label) == 1 and label.sense(0, "heading") == "name"):
        start = len(text) - len(rest.lstrip(" \n\t*_"))
        end = _FIELD_END.search(text, start)
        assert end
        if not (is_kind and _is_understood(text[start : end.start()], words)):
            has_body = _opens_with_body(text[end.end() :], words)
            return Opening(clean(text[start : end.start()]), ":", end.end(), has_body)
    is_armor = label.find("armor") and len(label.find("armor", "armor_type", *HULLS)) == len(label)
    if is_armor or (len(label) == 1 and label.sense(0, *LABELS)):
        has_body = _opens_with_body(text, words)
        # A car may be called Gunner.
        is_of_body = label.sense(0, "heading") == "body" or label.sense(0, *HULLS)
        is_name = not is_of_body and _opens_with_body(rest, words)
        return None if is_name else Opening("", "", 0, has_body)
    return None


def _before_body(text: str, ends: list[re.Match[str]], words: Vocabulary) -> Opening | None:
    dashes = [
        end for end in ends if end[0].strip() in ("--", "—") and "," not in text[: end.start()]
    ]
    for end in dashes[:1] + ends:
        name, mark = text[: end.start()], end[0].strip()
        is_grade = mark in (".", "") and words.grades.get(name)  # `Med. cycle`
        if mark in (",", ".", ";", "|") and not is_grade and _is_understood(name, words):
            return Opening("", "", 0, _opens_with_body(text, words))
        is_wrapped = "\n" in name and (mark != "--" or "," in name)
        is_figure = "$" in _REMARK.sub("", name) or _NUMBERING.fullmatch(name + end[0])
        is_name = not (is_grade or is_wrapped or is_figure)
        if is_name and _opens_with_body(text[end.end() :], words):
            return Opening(clean(name), mark, end.end(), True)
    return None


def _set_apart(text: str, ends: list[re.Match[str]], words: Vocabulary) -> Opening:
    """With no body to go by, only a dash, a colon or a line of its own marks a name."""
    has_body = _opens_with_body(text, words)
    for end in () if has_body else ends:
        name, mark, ends_line = text[: end.start()], end[0].strip(), "\n" in end[0]
        could_be_item = mark == ":" or (ends_line and not mark)
        is_field = mark == ":" and _is_understood(_FIELD_END.split(text)[0], words)
        if mark in (",", ";", "|") or is_field or (could_be_item and _is_understood(name, words)):
            break
        if ends_line or mark not in (".", "", "is"):
            return Opening(clean(name), mark, end.end(), False)
    return Opening("", "", 0, True) if has_body else _run_into_body(text, words)


def _run_into_body(text: str, words: Vocabulary) -> Opening:
    """`Viper Compact, …`, where only bold type set the name apart."""
    first = Scan.of(_FIELD_END.split(text)[0], words)
    is_title = len(first) <= _LONGEST_RUN_IN and first.phrase.istitle() and first.is_unknown(0)
    for term in first.terms[1:] if is_title else ():
        if _opens_with_body(text[term.start :], words):
            return Opening(clean(text[: term.start]), "", term.start, True)
    return Opening("", "", 0, False)


def split_remark(name: str, words: Vocabulary) -> tuple[str, list[Statement]]:
    """The bracket of `Viper (Div. 20)` or `Viper ($9,000)` is no part of the name."""
    remarks: list[Statement] = []
    if (driven := _DRIVEN.search(name)) and (remarks := _read_figures(driven[1], words)):
        name = name[: driven.start()]
    if several := _SEVERAL.search(name):
        count = Figure("count", several[1] or several[2])
        name = name[: several.start()]
        remarks.append(Statement(several[0], Place("", 0), (count,)))
    for pattern in (_DIVISION, _CREDIT, _OWNER):
        if found_aside := pattern.search(name):
            remarks.append(Statement(found_aside[1], Place("", 0), (AsWritten(),)))
            name = name.replace(found_aside[0], "")
    for remark in _REMARK.finditer(name):
        if found := _read_figures(remark[1], words):
            name, remarks = name.replace(remark[0], ""), remarks + found
        elif _DESCRIPTION.match(remark[1]):
            credit = Statement(remark[1], Place("", 0), (AsWritten(),))
            name, remarks = name.replace(remark[0], ""), [*remarks, credit]
    return clean(name), remarks


def read_title(title: str, words: Vocabulary) -> tuple[str, list[Statement]]:
    """The name among its lines, which is the first to have a remark, and what else they say."""
    lines = [line for line in title.split("\n") if line.strip(_DECORATION)]
    names = [line for line in lines if is_name(line, words)]
    heading = next((line for line in names if split_remark(line, words)[1]), "".join(names[:1]))
    name, statements = split_remark(heading, words)
    if not name and (ending := _ENDS_IN_NAME.search(" ".join(lines))):
        name = clean(ending[1] or ending[2])[: limits.NAME]
    for line in lines:
        unread = [
            Statement(
                line, Place("", 0), (AsWritten() if line.startswith("by ") else NOT_UNDERSTOOD,)
            )
        ]
        statements += [] if line is heading else _read_figures(line, words) or unread
    return name, statements


def is_name(line: str, words: Vocabulary) -> bool:
    """It is neither a sentence of chatter, nor only a division or a price."""
    name = split_remark(line[: limits.PHRASE], words)[0]
    small = [word for word in name.split() if word.islower() and word not in words.fillers]
    is_spoken = (
        _SPOKEN.search(name) and len(name.split()) > _MOST_SMALL_WORDS and not name.istitle()
    )
    is_chatter = len(small) > _MOST_SMALL_WORDS or is_spoken or _ADDRESSING.match(line)
    return 0 < len(name) <= limits.NAME and not (is_chatter or _read_figures(line, words))


def name_in_prose(text: str) -> str:
    found = _CALLED.search(text)
    return clean(found[1])[: limits.NAME] if found else ""


def _read_figures(text: str, words: Vocabulary) -> list[Statement]:
    """Beside a name, only a price, a weight or a division is read."""
    found = read_statements(*find_clauses(text, words))
    ranks = [figure.rank for statement in found for figure in statement.all(Figure)]
    is_figures = all(
        s.says(AsWritten) or s.gives("weight", "cost") or (s.says(People) and s.says(Property))
        for s in found
    )
    return found if is_figures and BARE not in ranks else []


def clean(name: str) -> str:
    name = _NUMBERING.sub("", _NUMBERING.sub("", name).strip(_DECORATION)).strip(_DECORATION)
    return on_one_line(name[1:-1].strip(_DECORATION) if _QUOTED.fullmatch(name) else name)
