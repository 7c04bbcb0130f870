"""Tables and bills of parts, whose rows carry each part's own price, weight and size."""

import re
from itertools import groupby

from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.vocabulary import Vocabulary

TOTAL = re.compile(r"[ :*|]*totals?\b[ :*]*", re.IGNORECASE)
NUMBER = re.compile(r"-?\$?\d[\d,./]*")

_FEWEST_PRICED = 3  # lines in a row, to be a bill
_UNIT = r"(?:lbs?|pounds|#|spaces?|spc?s?|DP)\b\.?"
_AMOUNT = rf"(?:\$ ?)?[+-]?\.?\d[\d,./]*+(?: ?{_UNIT})?|-++|n/a"
# All that follows an item on its line, if that is only figures.
_FIGURES = re.compile(
    rf"(?: *[(\[]|  | [-–—]+ |:| (?=\$))(?:[\s.,;/|()\[\]]*+(?:{_AMOUNT}))++[\s.)\]]*$",
    re.IGNORECASE,
)
_CELL = re.compile(rf"\(?(?:{_AMOUNT}|\dd6?(?:[+-]\d)?)\)?", re.IGNORECASE)
_WORDY = ("item", "location")


def without_prices(lines: list[str], words: Vocabulary) -> list[str]:
    """Only the total's price and weight are the vehicle's."""
    rows = []
    columns: list[str] = []
    for line in lines:
        if heads := columns_of(line, words):
            columns, line = heads, "Armor:" * ("metal" in heads)
        elif "cost" not in columns and "metal" not in columns and _ends_table(line, words):
            columns = []
        rows.append(_from_row(line, columns) or line)
    items = [_priced_item(row, words) for row in rows]
    runs = (len(list(run)) for is_priced, run in groupby(items, bool) if is_priced)
    if max(runs, default=0) < _FEWEST_PRICED and "cost" not in columns:
        return rows
    return [
        _totals(row) if TOTAL.fullmatch(item) else item or row
        for row, item in zip(rows, items, strict=True)
    ]


def _ends_table(line: str, words: Vocabulary) -> bool:
    scan = Scan.of(line, words)
    return bool(scan.sense(0, "armor", "figure")) and not scan.sense(0, "side")


def columns_of(line: str, words: Vocabulary) -> list[str]:
    """What a table's header calls them; nothing for any other line."""
    cells = [words.columns.get(cell) for cell in re.split(" {2,}", line)]
    if len(cells) > 2 and cells.count(None) == 1 and cells[0] and not re.search(r"[\d:]", line):
        return [cell or "other" for cell in cells]
    found, rest = words.columns.split(line)
    is_header = len(found) > 1 and rest.strip("() #$/") in ("", "lbs") and ":" not in line
    return found if is_header and (len(found) > 2 or "  " in line) else []


def _from_row(line: str, columns: list[str]) -> str:
    """`2  MG  Front  20  $3000` as `2 MG Front (20 shots)`. The rules have the other numbers."""
    numeric = columns[max((i + 1 for i, name in enumerate(columns) if name in _WORDY), default=0) :]
    text, *cells = line.rsplit(None, len(numeric)) or [""]
    if not numeric or len(cells) < len(numeric) or not all(map(_CELL.fullmatch, cells)):
        return ""
    given = {
        name: cell for name, cell in zip(numeric, cells, strict=True) if NUMBER.fullmatch(cell)
    }
    if TOTAL.fullmatch(text):
        return ", ".join(f"{name} {given[name]}" for name in ("weight", "cost") if name in given)
    if "metal" in numeric:
        return f"{text} {given.get('metal', 0)}/{given.get('plastic', 0)}"
    text = f"{given.get('count', '')} {text}".strip().removeprefix("1 ").strip()
    return " ".join(text.split()) + f" ({given.get('shots')} shots)" * ("shots" in given)


def _priced_item(line: str, words: Vocabulary) -> str:
    """The line without its figures, if it is an item with a price or with several of them."""
    tail = _FIGURES.search(line)
    if not tail or not ("$" in tail[0] or ("/" not in tail[0] and NUMBER.findall(tail[0])[1:])):
        return ""
    item = Scan.of(line[: tail.start()], words)
    is_sentence = item.has(".", ";") or item.find("pounds", "variant", "variant_verb")
    is_own = item.sense(0, "figure", "allowance") or any(
        item.sense(i, "figure") == "hc" for i in range(len(item))
    )
    return "" if is_sentence or is_own or item.phrase.endswith(",") else item.phrase


def _totals(line: str) -> str:
    numbers = [number.rstrip(",.") for number in NUMBER.findall(line)]
    prices = [number for number in numbers if "$" in number]
    others = [f"{number} lbs" for number in numbers if re.fullmatch(r"[\d,]{3,}", number)]
    return ", ".join([prices[0], *others[:1]]) if prices else line
