"""Designs that are set out as forms and tables, put line for line into the usual notation."""

import re
from itertools import pairwise

from duelsheet.roster.formats.paste.bills import NUMBER, TOTAL, columns_of, without_prices
from duelsheet.roster.formats.paste.clauses import LABELS
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.vocabulary import Vocabulary

_FEWEST_FIELDS = 3
_FEWEST_COLUMNS = 3
_LONGEST_ROW = 200  # characters
_RULER = re.compile(r"[|+]?(?: *:?[-=]+:? *[|+])+[ :=-]*")
_LEADER = re.compile(r"(?<=[\w)]) ?(?:\.{3,}+ ?:?|(?:\. ){3,}+:?|\.{1,2} ?:|(?<= )\.\. ) *(?=\S)")
_HEADING = re.compile(r"[-=~*_#\[ ]*(\w[\w ]{0,30}?)[-=~*_#\] ]*")
_CELLS = re.compile(r"^\||\t|\S {3,}\S")
_NUMBERED = re.compile(r"\d\d?[.)] +")
_FIELD = re.compile(r"([^\W\d][\w ]{0,24}?)(?: *= *| [-–—]+ )(.*)")


def without_columns(lines: list[str], words: Vocabulary) -> list[str]:
    """For the lines of one paragraph."""
    if len(lines) < 2 or max(map(len, lines)) > _LONGEST_ROW:
        return lines
    is_barred = any(columns_of(line.replace("|", "  "), words) for line in lines if "|" in line)
    lines = [
        _from_cells(_LEADER.sub("  ", _LEADER.sub(": ", line, 1)), is_barred, words)
        for line in lines
    ]
    lines = [_one_by_one(line, words) for line in _as_fields(_unnumbered(lines), words)]
    lines = [*(_as_heading(line, words) or line for line in lines[:-1]), lines[-1]]
    for above, below in pairwise([index for index, line in enumerate(lines) if line]):
        if paired := _under_heads(lines[above], lines[below], words):
            lines[above], lines[below] = paired
    return without_prices(lines, words)


def is_ruler(lines: list[str], index: int, words: Vocabulary) -> bool:
    """A line in a table, beside its header or under a heading, parts nothing."""
    above, line, below = (
        "".join(lines[at : at + 1])[:_LONGEST_ROW] for at in range(index - 1, index + 2)
    )
    return bool(line) and bool(
        _RULER.fullmatch(line)
        or _as_heading(above, words)
        or (TOTAL.match(below) and NUMBER.search(above))
        or any(columns_of(row.replace("|", " "), words) for row in (above, below))
    )


def is_row(line: str, words: Vocabulary) -> bool:
    """Of a form or table: a field, or cells."""
    field = _FIELD.fullmatch(line)
    label, colon, _ = _LEADER.sub(": ", line).partition(":")
    label = label if colon else field[1] if field else ""
    return _is_label(label, words) or bool(_CELLS.search(line))


def _is_label(text: str, words: Vocabulary) -> bool:
    scan = Scan.of(text.partition("/")[0], words)
    is_short = len(scan) == 1 or (len(scan) == 2 and not scan.is_unknown(0))
    return is_short and any(scan.sense(index, *LABELS) for index in range(len(scan)))


def _as_heading(line: str, words: Vocabulary) -> str:
    """`Weapons`, `--- Weapons ---` and `[Armor]` are labels."""
    found = _HEADING.fullmatch(line)
    scan = Scan.of(found[1] if found else "", words)
    kinds = ("heading", "armor") if scan.phrase == line else LABELS
    is_heading = len(scan) == 1 and scan.sense(0, *kinds) not in ("", "name", "gunner", "driver")
    return f"{scan.phrase}:" if is_heading and not line.startswith("- ") else ""


def _unnumbered(lines: list[str]) -> list[str]:
    is_listed = [bool(_NUMBERED.match(line)) for line in ("", *lines, "")]
    return [
        _NUMBERED.sub("- ", line, 1) if sum(is_listed[index : index + 3]) > 1 else line
        for index, line in enumerate(lines)
    ]


def _from_cells(line: str, is_barred: bool, words: Vocabulary) -> str:
    """`| Body | Van |`, or the same with a tab."""
    if _RULER.fullmatch(line) or not any(map(str.isalnum, line)):
        return "" if line != "--" else line
    if not ("\t" in line or line.startswith("|") or is_barred):
        return line
    cells = [cell.strip(" *") for cell in re.split(r"[|\t]", line) if cell.strip()]
    is_field = len(cells) == 2 or (
        len(cells) > 2 and NUMBER.fullmatch(cells[-1]) and not NUMBER.fullmatch(cells[1])
    )
    is_field = is_field and _is_label(cells[0], words)
    if is_field and not words.columns.get(cells[1]):
        return f"{cells[0]}: {'  '.join(cells[1:])}"
    return "  ".join(cells)


def _as_fields(lines: list[str], words: Vocabulary) -> list[str]:
    """`Body = Van` and `Body - Van`, if several lines are so."""
    found = [_FIELD.fullmatch(line) for line in lines]
    fields = {i: field for i, field in enumerate(found) if field and _is_label(field[1], words)}
    if len(fields) < _FEWEST_FIELDS:
        return lines
    return [": ".join(fields[i].groups()) if i in fields else line for i, line in enumerate(lines)]


def _one_by_one(line: str, words: Vocabulary) -> str:
    """`Chassis / suspension: heavy / light`."""
    label, _, value = line.partition(":")
    labels, values = label.split("/"), value.split("/")
    if not (1 < len(labels) == len(values) and _is_label(label, words)):
        return line
    return ", ".join(":".join(pair).strip() for pair in zip(labels, values, strict=True))


def _under_heads(heads: str, values: str, words: Vocabulary) -> list[str] | None:
    """A line of sides or figures, over a line of their numbers."""
    cells = values.split()
    cells = cells[bool(cells) and not NUMBER.fullmatch(cells[0]) :]
    if len(cells) < _FEWEST_COLUMNS or not all(map(NUMBER.fullmatch, cells)):
        return None
    scan = Scan.of(heads, words)
    if len(scan.find("side", "figure")) < len(cells):  # `Front Left` is two columns.
        scan = Scan.of(",".join(heads.split()), words)
        scan = scan.only(index for index in range(len(scan)) if scan.text(index) != ",")
    columns = scan.find("side", "figure")
    if len(columns) != len(cells) or columns != list(range(columns[0], len(scan))):
        return None
    pairs = [f"{scan.part(i, i + 1).phrase} {cell}" for i, cell in zip(columns, cells, strict=True)]
    lead = f"{scan.part(0, columns[0]).phrase} {values.partition(cells[0])[0]}".strip()
    return [f"{lead} {' '.join(pairs[:-1])}".strip(), pairs[-1]]
