"""Finding a design's name, which is whatever stands before its items and so may hold anything."""

import re
from typing import NamedTuple

from duelsheet.reading import limits
from duelsheet.reading.problems import Place
from duelsheet.roster.formats.paste.clauses import HULLS, LABELS
from duelsheet.roster.formats.paste.facts import (
    TALK,
    AsWritten,
    Fact,
    Figure,
    Statement,
    on_one_line,
    opens_hull,
)
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.formats.paste.statements import read_text
from duelsheet.roster.formats.paste.talk import is_talk, name_in_talk
from duelsheet.roster.vocabulary import Vocabulary

_DECORATION = " \n*_#•=:—–-`~"
_LONGEST_OPENING = 240
_LONGEST_ITEM = 80

_MARK = re.compile(
    r"(?P<dash>\s*(?:[=-]>|--+|\.\.\.+|[—–…])\s*|\s+[=~/-]+\s+)|(?P<colon>\s*:\s*)"
    r"|(?P<line>\s*\n\s*)|(?P<comma>\s*[,|;]\s*)|(?P<stop>\.\s+)|\s+(?=\((?!with|no ))|\t+|\s{2,}"
    r"|(?P<verb>\s+(?:is|was|has)\s+)(?=an?\s)|(?P<label> )(?=[A-Za-z]+:)"
)
_SETTING_APART = ("dash", "colon", "line")
_OF_A_BODY = (*HULLS, "power_plant", "tires")  # `Engine: super cycle`
_SPACE = re.compile(" ")
_LAST_SENTENCE = re.compile(r"[.:!] (?!.*[.:!] )")
_BRACKET = re.compile(r"\([^()\n]*\)")
_LABEL = re.compile(r"([^:\n,]{1,40}?)(?::[\s*_]*| [-–—]+ )")
_LABEL_WORDS = {"car", "entry", "design", "vehicle", "mine"}
_NUMBERING = re.compile(r"^(?:\d{1,2}[.)]|[A-Za-z]\)|#\d{1,3}[.:]?)\s+")
_QUOTED = re.compile('["“]([^"“”]*)["”]')
_CREDIT = re.compile(r"(?:^|,? )(by [A-Z][\w.]+(?: [A-Z][\w.'’-]*)+.*)$")
_SEVERAL = re.compile(r" ?\((?:[x×] ?(\d{1,3})|(\d{1,3}) ?[x×])\)$")


class Opening(NamedTuple):
    name: str = ""
    # What else stands before the items.
    remarks: tuple[Statement, ...] = ()
    # Where the items start.
    end: int = 0
    # A label, a dash or quotes leave no doubt that it is a name.
    is_marked: bool = False


def read_opening(text: str, words: Vocabulary) -> Opening:
    text = text[:_LONGEST_OPENING]
    numbering = _NUMBERING.match(text)
    start, remarks = _after_label(text, numbering.end() if numbering else 0, words)
    is_labelled = start > (numbering.end() if numbering else 0)
    mark = _end_of_name(text[start:], is_labelled, words)
    if not mark:
        return Opening(end=start * is_labelled, remarks=remarks)
    typed = text[start : start + mark.start()]
    if mark.lastgroup == "verb":
        typed = typed.removeprefix("The ")
    is_sentence = mark.lastgroup == "stop" and " " in typed and typed.split()[-1].islower()
    name, more = _split_name(typed + "." * is_sentence, is_labelled, words)
    is_marked = bool(is_labelled or numbering or _QUOTED.fullmatch(typed))
    return Opening(name, remarks + more, start + mark.end(), is_marked or mark.lastgroup == "dash")


def clean(name: str) -> str:
    name = _NUMBERING.sub("", name.strip(_DECORATION))
    quoted = _QUOTED.fullmatch(name)
    return on_one_line(quoted[1] if quoted else name).strip(_DECORATION)


def _after_label(text: str, start: int, words: Vocabulary) -> tuple[int, tuple[Statement, ...]]:
    """Where the name starts, after `Name:`, `Car 2:` or `Second place -`."""
    found = _LABEL.match(text, start)
    label = found[1].strip(_DECORATION) if found else ""
    if not found or words.kinds["heading"].get(label) == "name":
        return found.end() if found else start, ()
    is_kind = words.bodies.get(label) or _LABEL_WORDS & {*label.lower().split()}
    is_occasion = words.occasions.split(label)[0] and not _is_field(label, words)
    if not (is_kind or is_occasion) or _first_item(text[found.end() :], words):
        return start, ()
    return found.end(), () if is_kind else (_said(label, TALK),)


def _end_of_name(text: str, is_labelled: bool, words: Vocabulary) -> re.Match[str] | None:
    """The mark before the first item. What stands before it is a name, unless it is an item."""
    marks = _marks(text, is_labelled, words)
    for index, mark in enumerate(marks):
        name, item = text[: mark.start()], _first_item(text[mark.end() :], words)
        if item and opens_hull(item.facts) and _may_name_body(name, mark, words):
            return mark
        if not is_labelled and _is_item(text, mark, words):
            return None
        if item and (is_labelled or mark.lastgroup not in ("comma", "stop")):
            return mark
        if item:  # The list has begun, with something strange.
            apart = (earlier for earlier in marks[:index] if earlier.lastgroup in _SETTING_APART)
            return next(apart, None) or _before_bold_body(text[: marks[0].start()], words)
    line = text.partition("\n")[0]
    is_title = len(line) <= limits.NAME and not any(s.gives("hc") for s in read_text(line, words))
    if marks and (is_labelled or (is_title and line == text.rstrip())):
        return marks[-1]
    kinds = _SETTING_APART if is_title else ("dash", "colon")
    return next((mark for mark in marks if mark.lastgroup in kinds), None)


def _marks(text: str, is_labelled: bool, words: Vocabulary) -> list[re.Match[str]]:
    """Those of the first line, outside brackets. The stop of `Dr. No -- Van` is none."""
    line = text.partition("\n")[0]
    inside = {i for found in _BRACKET.finditer(line) for i in range(found.start() + 1, found.end())}
    marks = [m for m in _MARK.finditer(f"{text}\n") if 0 < m.start() <= len(line)]
    marks = [
        m for m in marks if m.start() not in inside and (is_labelled or m.lastgroup != "label")
    ]
    firm = next((mark for mark in marks if mark.lastgroup != "stop"), None)
    is_apart = firm and firm.lastgroup in _SETTING_APART
    if firm and is_apart and (is_labelled or _opens_with_body(text[firm.end() :], words)):
        return marks[marks.index(firm) :]
    return marks


def _opens_with_body(text: str, words: Vocabulary) -> bool:
    item = _first_item(text, words)
    return bool(item and item.gives("body"))


def _before_bold_body(first: str, words: Vocabulary) -> re.Match[str] | None:
    """`Viper Compact, …`, where only bold type set the name apart."""
    spaces = _SPACE.finditer(first) if first.istitle() else ()
    return next((s for s in spaces if _opens_with_body(first[s.end() :], words)), None)


def _may_name_body(name: str, mark: re.Match[str], words: Vocabulary) -> bool:
    """`Gunner: compact` is a car's name, where `Gunner, compact` and `Type: compact` are not."""
    scan = Scan.of(name.strip(_DECORATION), words)
    if mark.lastgroup == "colon":
        is_listed = "," in mark.string[mark.end() :].partition("\n")[0]
        takes_body = scan.sense(0, "heading") == "body" or scan.sense(0, *_OF_A_BODY)
        return not _is_field(name, words) or (is_listed and not takes_body)
    return mark.lastgroup == "dash" or not (words.grades.get(name) or _first_item(name, words))


def _is_item(text: str, mark: re.Match[str], words: Vocabulary) -> bool:
    """Whether the text starts with an item or field, and so has no name that ends at this mark."""
    name = text[: mark.start()]
    if mark.lastgroup in ("colon", "dash") and _is_field(name, words):
        return True
    if mark.lastgroup == "dash":
        return bool(_first_item(name, words)) and mark[0].strip() != "--"
    if mark.lastgroup != "colon" and name[0].islower() and not text.islower():
        return True  # It carries on from a line above.
    return bool(_first_item(name, words) or (mark.lastgroup != "verb" and _first_item(text, words)))


def _is_field(label: str, words: Vocabulary) -> bool:
    scan = Scan.of(label.strip(_DECORATION), words)
    return len(scan) == 1 and bool(scan.sense(0, *LABELS))


def _first_item(text: str, words: Vocabulary) -> Statement | None:
    """The text's first phrase, if that is understood."""
    first = read_text(unbracketed(text.lstrip(_DECORATION))[:_LONGEST_ITEM], words)[:1]
    return first[0] if first and first[0].is_understood else None


def unbracketed(text: str) -> str:
    """The body of `Viper (Sedan): …` is an item like any other."""
    found = re.match(r"\(([^()]*)\)[ *_]*[:—–-]*", text)
    return f"{found[1]}, {text[found.end() :]}" if found else text


def _split_name(typed: str, is_name: bool, words: Vocabulary) -> tuple[str, tuple[Statement, ...]]:
    """The name, and the talk, credit or count that stands with it."""
    name, remarks = clean(typed), []
    if not is_name and (len(name) > limits.NAME or _is_talk(name, words)):
        talk, last = _LAST_SENTENCE.split(name) if _LAST_SENTENCE.search(name) else ("", "")
        if not talk or len(last) > limits.NAME or _is_talk(last, words):
            return name_in_talk(name)[: limits.NAME], (_said(typed, TALK),)
        name, remarks = last, [_said(talk, TALK)]
    if several := _SEVERAL.search(name):
        name = name[: several.start()]
        remarks.append(_said(several[0], Figure("count", several[1] or several[2])))
    if credit := _CREDIT.search(name):
        name = name[: credit.start()]
        remarks.append(_said(credit[1], AsWritten()))
    return clean(name), tuple(remarks)


def _is_talk(name: str, words: Vocabulary) -> bool:
    """A name in title case may say anything, as `Catch Me If You Can` does."""
    is_proper = name.istitle() or name.isupper()
    is_sentence = name.startswith(("My ", "This ", "It ", "Here ")) or name.endswith(".")
    return not is_proper and bool(
        is_sentence or name_in_talk(name) or is_talk(Scan.of(name, words))
    )


def _said(text: str, fact: Fact) -> Statement:
    return Statement(text, Place("", 0), (fact,))
