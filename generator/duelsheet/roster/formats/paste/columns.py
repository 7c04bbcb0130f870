"""Designs that are set out in columns, put line for line into the usual notation."""

import re
from itertools import pairwise

from duelsheet.roster.formats.paste.clauses import LABELS
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.vocabulary import Vocabulary

_FEWEST_PRICED = 3  # lines of a bill
_FEWEST_COLUMNS = 3
_LONGEST_ROW = 200  # characters
_NUMBER = re.compile(r"-?\$?\d[\d,./]*")
_RULER = re.compile(r"\|?(?: *:?-+:? *\|)+[ :-]*")
_LEADER = re.compile(r"(?<=[\w)]) ?(?:\.{3,}+ ?:?|(?:\. ){3,}+:?|\.{1,2} ?:) *(?=\S)")
_RULED = re.compile(r"[-=~*_#\[]+ *(\w[\w ]{0,30}?) *[-=~*_#\]]+")
_UNIT = r"(?:lbs?|pounds|#|spaces?|spc?s?|DP)\b\.?"
_CELL = rf"(?:\$ ?)?[+-]?\.?\d[\d,./]*+(?: ?{_UNIT})?|-++|n/a"
# An item's own price, weight and size: all that follows it on its line.
_FIGURES = re.compile(
    rf"(?: *[(\[]|\t|  | *\.\.\.| [-–—]+ |:| (?=\$))(?:[\s.,;/|()\[\]]*+(?:{_CELL}))++[\s.)\]]*$",
    re.IGNORECASE,
)
_COLUMN_NAMES = ("figure", "heading", "spaces", "pounds", "dp", "column", "ammo")


def without_columns(lines: list[str], words: Vocabulary) -> list[str]:
    """For the lines of one paragraph."""
    if len(lines) < 2 or max(map(len, lines)) > _LONGEST_ROW:
        return lines
    lines = [_as_heading(line, words) for line in lines]
    lines = [_one_by_one(_as_field(_LEADER.sub(": ", line), words), words) for line in lines]
    for index, (heads, values) in enumerate(pairwise(list(lines))):
        lines[index : index + 2] = _under_heads(heads, values, words) or lines[index : index + 2]
    return _without_prices(lines, words)


def is_ruler(line: str) -> bool:
    """The line under the heads of a Markdown table, which parts nothing."""
    return bool(_RULER.fullmatch(line[:_LONGEST_ROW]))


def _as_heading(line: str, words: Vocabulary) -> str:
    """`--- Weapons ---` and `[Armor]` are labels."""
    ruled = _RULED.fullmatch(line)
    scan = Scan.of(ruled[1] if ruled else "", words)
    return f"{scan.phrase}:" if len(scan) == 1 and scan.sense(0, *LABELS) else line


def _as_field(line: str, words: Vocabulary) -> str:
    """`| Body | Van |`, or the same with a tab."""
    if not ("\t" in line or line.startswith("|")):
        return line
    cells = [] if is_ruler(line) else [c.strip(" *") for c in re.split(r"[|\t]", line) if c.strip()]
    label = Scan.of(cells[0] if len(cells) == 2 else "", words)
    if 0 < len(label) < 3 and label.sense(len(label) - 1, *LABELS):
        return ": ".join(cells)
    return "  ".join(cells)


def _one_by_one(line: str, words: Vocabulary) -> str:
    """`Chassis / suspension: heavy / light`."""
    labels, _, values = (part.split("/") for part in line.partition(":"))
    scans = (Scan.of(label, words) for label in labels)
    if len(labels) != len(values) or not all(len(s) == 1 and s.sense(0, *LABELS) for s in scans):
        return line
    return (
        ", ".join(":".join(pair).strip() for pair in zip(labels, values, strict=True))
        if labels[1:]
        else line
    )


def _under_heads(heads: str, values: str, words: Vocabulary) -> list[str] | None:
    """A line of sides or figures, over a line of their numbers."""
    label, cells = values.split()[:1], values.split()
    if label and not _NUMBER.fullmatch(label[0]):
        cells = cells[1:]
    if len(cells) < _FEWEST_COLUMNS or not all(map(_NUMBER.fullmatch, cells)):
        return None
    scan = Scan.of(heads, words)
    columns = scan.find("side", "figure")
    if len(columns) != len(cells) or columns != list(range(columns[0], len(scan))):
        return None
    pairs = [f"{scan.part(i, i + 1).phrase} {cell}" for i, cell in zip(columns, cells, strict=True)]
    lead = f"{scan.part(0, columns[0]).phrase} {values.partition(cells[0])[0]}".strip()
    return [f"{lead} {' '.join(pairs[:-1])}".strip(), pairs[-1]]


def _without_prices(lines: list[str], words: Vocabulary) -> list[str]:
    """In a bill, only the total's price and weight are the vehicle's."""
    tails = [_FIGURES.search(line) for line in lines]
    is_priced = [bool(t and ("$" in t[0] or len(_NUMBER.findall(t[0])) > 1)) for t in tails]
    items = [
        Scan.of(line[: tail.start()] if tail else "", words)
        for line, tail in zip(lines, tails, strict=True)
    ]
    is_part = [bool(len(item)) and not item.find("figure", "allowance") for item in items]
    if (
        sum(
            a and b and "/" not in t[0]
            for a, b, t in zip(is_priced, is_part, tails, strict=True)
            if t
        )
        < _FEWEST_PRICED
    ):
        return lines
    order = ["cost", "weight"]
    kept = []
    for line, tail, item, priced in zip(lines, tails, items, is_priced, strict=True):
        whole = Scan.of(line, words)
        if len(whole) > 1 and len(whole.find(*_COLUMN_NAMES)) == len(whole):
            order, line = [whole.sense(i, "figure") for i in whole.find("figure")], ""
        elif tail and len(item) == 1 and item.text(0) in ("total", "totals"):
            line = _totals(tail[0], order)
        elif tail and priced and not _is_own_figure(item, tail[0]):
            line = item.phrase
        kept.append(line)
    return kept


def _is_own_figure(item: Scan, tail: str) -> bool:
    is_layers = "/" in tail and "$" not in tail
    return is_layers or bool(item.sense(0, "figure", "allowance"))


def _totals(tail: str, order: list[str]) -> str:
    numbers = [number.rstrip(",.") for number in _NUMBER.findall(tail)]
    prices = [number for number in numbers if "$" in number]
    if not prices:
        return ", ".join(f"{key} {number}" for key, number in zip(order, numbers, strict=False))
    others = [number for number in numbers if re.fullmatch(r"[\d,]{3,}", number)]
    return ", ".join([prices[0], *(f"{pounds} lbs" for pounds in others[:1])])
