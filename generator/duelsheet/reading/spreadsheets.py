"""A spreadsheet's rows as located tables."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from duelsheet.reading import limits
from duelsheet.reading.formats import HEADER_WITHIN, SEPARATORS
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import Place, Report, quoted, refusal
from duelsheet.reading.roster_files import RosterFile, check_length
from duelsheet.reading.tree import Table, Text
from duelsheet.reading.workbooks import Grid

_SUMMARY_ROWS = ("total", "totals", "grandtotal", "sum", "average")
_SPLIT_NUMBER = re.compile(r",\$?\d{1,3},(\d{3}|5)\b")
# What stands under a header in a row of units, or in a Markdown table.
_UNIT = re.compile(r"[(\[]?(|:?[-–—]+:?|\$|mph(/turn)?|lbs?\.?|pounds|in|inches|pts|points)[)\]]?")

KeyFor = Callable[[str], str | None]
Rows = Iterator[tuple[Place, list[str]]]


@dataclass(frozen=True)
class Spreadsheet:
    title: Text
    # The header row: where it is, and the key of each column.
    place: Place
    keys: list[str | None]
    rows: list[Table]


def read_table(
    file: RosterFile, key_for: KeyFor, known: Iterable[str], report: Report
) -> Spreadsheet:
    """`key_for` names the key of a column heading; it is also how the header row is found."""
    label = file.label
    if file.sheets:
        sheets = {name: _sheet_rows(grid, label) for name, grid in file.sheets.items()}
        name, header_line = _find_header(sheets, label, key_for)
        separator, rows = "", _sheet_rows(file.sheets[name], label, report)
        for other in (other for other in sheets if other != name):
            problem = f"sheet {quoted(name)} is read, and {quoted(other)} is left out"
            report.note(Place(label, 1), f"{problem}; save any vehicles there as another file")
    else:
        dialects = {separator: _rows(file.text, separator, label) for separator in SEPARATORS}
        separator, header_line = _find_header(dialects, label, key_for)
        rows = _rows(file.text, separator, label, check_quotes=True)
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
        if all(_UNIT.fullmatch(cell.lower()) for cell in cells):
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
    return Spreadsheet(title, Place(label, header_line), keys, tables)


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


def _sheet_rows(grid: Grid, file: str, report: Report | None = None) -> Rows:
    for number, cells in grid.items():
        if report and None in cells:
            fix = "open the file in your spreadsheet program, and save it again"
            report.error(Place(file, number), f"a formula here has no saved result; {fix}")
        if any(cells):
            yield Place(file, number), [cell or "" for cell in cells]


def _rows(text: str, separator: str, file: str, check_quotes: bool = False) -> Rows:
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            # An unclosed quote would swallow the vehicles below it without a word.
            if check_quotes and any("\n" in cell for cell in cells):
                row = (re.sub('" +', '"', part) for part in lines[line - 1 : reader.line_num])
                next(csv.reader(row, delimiter=separator, skipinitialspace=True, strict=True))
            if "".join(cells).strip():
                yield Place(file, line), [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        problem = "is not valid CSV, since a quote is never closed; check this row's quotes"
        raise refusal(Place(file, line), problem) from error


def _find_header(readings: dict[str, Rows], file: str, key_for: KeyFor) -> tuple[str, int]:
    """The reading, and its line, that give the most known headings."""
    found = [
        (len({key_for(cell[: limits.NAME]) for cell in cells[:200]} - {None}), -place.line, name)
        for name, rows in readings.items()
        for place, cells in islice(rows, HEADER_WITHIN)
    ]
    known, line, name = max(found, key=lambda row: row[:2], default=(0, 0, ""))
    if not known:
        raise refusal(Place(file, 1), "has no header row; start with one that names the columns")
    return name, -line
