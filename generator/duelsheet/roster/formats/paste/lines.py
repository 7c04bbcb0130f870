"""Telling the line breaks that part items from those where a paragraph was only wrapped."""

import re
from itertools import pairwise

_LINE = re.compile(r"^.*\S.*$", re.MULTILINE)
_FIELD = re.compile(r"\s*(?:[-•] |[*_]*[^\W\d_][\w '’/&#()*-]{0,24}:)")
_FEWEST_IN_FORM = 3  # fields
# A line that is shorter than this part of the longest was not wrapped.
_FULL_LINE = 0.7
_USUAL_WRAP = 72  # characters


def find_item_starts(text: str, item_a_line: bool) -> frozenset[int]:
    """The places of the lines that start an item."""
    found = list(_LINE.finditer(text.rstrip()))
    lines = [line[0] for line in found]
    is_list = len(lines) > 2 * text.count(", ") and not any(line[-1] in ",-" for line in lines)
    starts = range(len(lines)) if item_a_line or is_list else _items(lines)
    return frozenset(found[index].start() for index in starts)


def _items(lines: list[str]) -> list[int]:
    """The fields of a form, and the lines after those that stop short of the margin."""
    fields = [index for index, line in enumerate(lines) if _FIELD.match(line)]
    is_form = len(fields) >= max(_FEWEST_IN_FORM, len(lines) / 3)
    margin = _FULL_LINE * min(_USUAL_WRAP, max(map(len, lines), default=0))
    after_short = [
        index
        for index, (above, line) in enumerate(pairwise(lines), 1)
        if len(above) + len(line.split()[0]) < margin and above[-1] not in ",-"
    ]
    # The first line may have lost a name, so its length alone tells nothing.
    is_ragged = is_form or len(after_short) > max(1, len(lines) / 2)
    return [*fields * is_form, *(index for index in after_short if index > 1 or is_ragged)]
