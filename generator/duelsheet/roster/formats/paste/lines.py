"""Telling the line breaks that part items from those where a paragraph was only wrapped."""

import re

from duelsheet.roster.tokens import tokenize

# A line that is shorter than this part of the longest was not wrapped.
_FULL_LINE = 0.7

_LINE = re.compile(r"^.*\S.*$", re.MULTILINE)
_FIELD = re.compile(r"\s*(?:[-•] |[*_]*[^\W\d_][\w '’/&#()*-]{0,24}:)")
_FEWEST_FIELDS = 3
_FEWEST_ALIKE = 3
_NARROWEST_WRAP = 40  # characters


def find_item_starts(text: str, item_a_line: bool) -> frozenset[int]:
    """The places of the lines that start an item."""
    found = list(_LINE.finditer(text.rstrip()))
    lines = [line[0] for line in found]
    is_all = item_a_line or len(lines) < 2 or _is_list(text, lines)
    return frozenset(
        found[index].start() for index in (range(len(lines)) if is_all else _items(lines))
    )


def _is_list(text: str, lines: list[str]) -> bool:
    commas = sum(token.text in ",;" and not token.in_brackets for token in tokenize(text))
    is_short_list = (not commas or lines[0].endswith(":")) and not any(map(_runs_on, lines))
    return is_short_list or (len(lines) > _FEWEST_FIELDS and commas < len(lines) / 2)


def _items(lines: list[str]) -> list[int]:
    fields = [index for index, line in enumerate(lines) if _FIELD.match(line)]
    is_form = len(fields) >= max(_FEWEST_FIELDS, len(lines) / 3)
    is_narrow = not is_form and len(lines) > _FEWEST_FIELDS
    margin = max(*map(len, lines), 0 if is_narrow else _NARROWEST_WRAP)
    wrapped = _wrapped(lines)
    fresh = [index for index in range(1, len(lines)) if index - 1 not in wrapped]
    after_short = [
        index
        for index in fresh
        # The first line may have lost a name, so its length tells nothing.
        if (index > 1 or is_form or 0 in fields)
        and len(lines[index - 1]) + len(lines[index].split()[0]) < _FULL_LINE * margin
    ]
    running_on = sum(map(_runs_on, lines))
    is_mostly_short = len(after_short) >= max(_FEWEST_ALIKE, len(lines) / 2, 2 * running_on)
    if not is_form and running_on and not is_mostly_short:
        return []
    is_ragged = not is_form and len(after_short) > max(1, len(lines) / 4)
    return [*fields * is_form, *(fresh if is_ragged else after_short)]


def _runs_on(line: str) -> bool:
    return line[0].islower() or line[-1] in ",-"


def _wrapped(lines: list[str]) -> set[int]:
    """Neighbours in a paragraph are alike in length, however long some other line is."""
    wrapped: set[int] = set()
    for start in range(len(lines) - _FEWEST_ALIKE + 1):
        run = lines[:-1][start : start + _FEWEST_ALIKE]  # The last may have any length.
        if min(map(len, run)) >= max(_NARROWEST_WRAP, _FULL_LINE * max(map(len, run))):
            wrapped.update(range(start, start + _FEWEST_ALIKE))
    return wrapped
