"""A pasted text as paragraphs of lines, without their markup."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from duelsheet.reading import limits
from duelsheet.reading.problems import Place, refusal
from duelsheet.roster.formats.paste.columns import is_row, is_ruler, without_columns
from duelsheet.roster.formats.paste.passages import read_passage
from duelsheet.roster.vocabulary import Vocabulary

HC = re.compile(r"\b(?:H\.?C\.?|handling(?:\s+class)?)\W{0,6}\d", re.IGNORECASE)
TOO_MANY = (
    f"is over the limit of {limits.VEHICLES} designs or {limits.TEXT_LINES:,} lines; "
    "split the roster"
)

_MOST_DOUBLE_SPACED = 100  # lines
_WIDEST_WRAP = 100  # characters
_RULE = re.compile(r"[\W_]*")  # An empty line, or one of dashes.
_BULLET = re.compile(r"^(?:[*+] |\[\*\] ?)")
_MARKUP = re.compile(
    r"^(?:\s*>)+|^#+ |\[/?(?:[biu]|quote|code|size|color|list|center|url)(?:=[^\]]{0,40})?\]",
    re.IGNORECASE,
)
_AFTER_PRICE = re.compile(r"\$[\d,]*\d\.? +(?=(\S[^,.$]{0,80}(?:--|—|: )[^,]{1,40}))")


class Line(NamedTuple):
    """Designs that run together on one line of the file have a Line each, with the same number."""

    order: int
    number: int
    typed: str
    text: str


def find_lines(text: str, start: Place, words: Vocabulary) -> list[Line]:
    typed = text.split("\n")
    designs = max(len(HC.findall(text)), len(_AFTER_PRICE.findall(text)))
    if designs > limits.VEHICLES or sum(map(bool, typed)) > limits.TEXT_LINES:
        raise refusal(start, TOO_MANY)
    lines: list[Line] = []
    for number, line in enumerate(typed, start.line):
        for piece in _run_together(line, words):
            plain = _BULLET.sub("- ", _MARKUP.sub("", piece).strip())
            lines.append(Line(len(lines), number, piece, plain))
    return lines


def _run_together(line: str, words: Vocabulary) -> Iterator[str]:
    start = 0
    for found in _AFTER_PRICE.finditer(line):
        following = read_passage(found[1], words)
        if following.name and following.has_body and not following.may_be_variant:
            yield line[start : found.end()].rstrip()
            start = found.end()
        elif found.end() - start > limits.DESIGN:
            break
    yield line[start:]


def find_paragraphs(lines: list[Line], words: Vocabulary) -> Iterator[list[Line]]:
    """With any form or table in them put into the usual notation."""
    texts, first = [line.text for line in lines], 0
    for index, text in enumerate([*texts, ""]):
        if _RULE.fullmatch(text) and not _is_inside(texts, first, index, words):
            plain = without_columns(texts[first:index], words)
            if any(plain):
                pairs = zip(lines[first:index], plain, strict=True)
                yield [line._replace(text=text) for line, text in pairs]
            first = index + 1


def _is_inside(lines: list[str], first: int, index: int, words: Vocabulary) -> bool:
    """A table's ruler parts nothing, nor does a blank line in text that is double-spaced."""
    if index == len(lines):
        return False
    if lines[index]:
        return lines[index] == "--" or is_ruler(lines, index, words)
    if not 0 < index - first < _MOST_DOUBLE_SPACED or any(lines[first + 1 : index : 2]):
        return False
    return _runs_on(lines[first:index], "".join(lines[index + 1 : index + 2]), words)


def _runs_on(so_far: list[str], below: str, words: Vocabulary) -> bool:
    above, text = so_far[-1], "\n".join(so_far)
    if not below or max(len(above), len(below)) > _WIDEST_WRAP:
        return False
    if is_row(above, words) and is_row(below, words):
        return True
    if not ("," in so_far[0] and read_passage(so_far[0], words).is_list):
        return False
    is_closed = HC.search(text) and ("$" in text or len(so_far) == 1)
    return above[-1] in ",-" or not (is_closed or (above[-1] == "." and below[0].isupper()))
