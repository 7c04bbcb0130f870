"""A spreadsheet's rows as located tables."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from duelsheet.reading import limits
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import Place, Report, quoted, refusal
from duelsheet.reading.roster_files import check_length
from duelsheet.reading.tree import Table, Text

_SEPARATORS = ",;\t|"
_SUMMARY_ROWS = ("total", "totals", "grandtotal", "sum", "average")
_SPLIT_NUMBER = re.compile(r",\$?\d{1,3},(\d{3}|5)\b")
_HEADER_WITHIN = 30  # rows

KeyFor = Callable[[str], str | None]


@dataclass(frozen=True)
class Spreadsheet:
    title: Text
    # The header row: where it is, and the key of each column.
    place: Place
    keys: list[str | None]
    rows: list[Table]


def read_csv(
    text: str, file: str, key_for: KeyFor, known: Iterable[str], report: Report
) -> Spreadsheet:
    """`key_for` names the key of a column heading; it is also how the header row is found."""
    separator, header_line = _find_header(text, file, key_for)
    rows = _rows(text, separator, file)
    titles: list[Text] = []
    for place, header in rows:
        if place.line == header_line:
            break
        if not re.match(r"sep=|#", header[0]):
            titles += [Text(cell, place) for cell in header if cell]
    keys = [key_for(heading) for heading in header]
    for index, (heading, key) in enumerate(zip(header, keys, strict=True)):
        if heading and not key:
            fix = suggestion(
                heading, known, "rename it to a roster key such as notes, or delete it"
            )
            report.error(place, f"unknown column {quoted(heading)}; {fix}")
        elif key and key in keys[:index]:
            report.error(place, f"column {quoted(heading)} gives {key} twice; keep one")
    tables: list[Table] = []
    for place, cells in rows:
        if cells == header or (cells[0].startswith("# ") and not any(cells[1:])):
            continue
        if fold(next(filter(None, cells))) in _SUMMARY_ROWS:
            report.note(place, "this row is taken for the sheet's totals, and left out")
            continue
        if separator == "," and len(cells) > len(header) and _SPLIT_NUMBER.search(",".join(cells)):
            report.error(place, "has more cells than the header; put quotes around 6,400 or 92,5")
            continue
        tables.append(_table(cells, header, keys, place, report))
        check_length(tables, "vehicles")
    title = titles[0] if titles and len(titles[0]) <= limits.NAME else Text("")
    return Spreadsheet(title, Place(file, header_line), keys, tables)


def _table(
    cells: list[str], header: list[str], keys: list[str | None], place: Place, report: Report
) -> Table:
    table = Table({}, place)
    for index, cell in enumerate(cells):
        if cell and (index >= len(header) or not header[index]):
            report.error(
                place,
                f"{quoted(cell)} is under no heading; name its column, or put quotes around a "
                "cell that holds the separator",
            )
            break
        if cell and (key := keys[index]):
            table[Text(key, place)] = Text(cell, place)
    return table


def _rows(text: str, separator: str, file: str) -> Iterator[tuple[Place, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                # An unclosed quote would swallow the vehicles below it without a word.
                if "\n" in cells[-1] and text.count('"') % 2:
                    raise csv.Error("a quote is never closed")
                yield Place(file, line), [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise refusal(Place(file, line), f"is not valid CSV ({error}); check its quotes") from error


def _find_header(text: str, file: str, key_for: KeyFor) -> tuple[str, int]:
    """The separator and line that give the most known headings."""
    found = [
        (
            len({key_for(cell[: limits.NAME]) for cell in cells[:200]} - {None}),
            -place.line,
            separator,
        )
        for separator in _SEPARATORS
        for place, cells in islice(_rows(text, separator, file), _HEADER_WITHIN)
    ]
    known, line, separator = max(found, key=lambda row: row[:2], default=(0, 0, ""))
    if not known:
        raise refusal(Place(file, 1), "has no header row; start with one that names the columns")
    return separator, -line
