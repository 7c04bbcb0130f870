"""A spreadsheet's rows as located tables. Any row that is left out gets a note."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice, zip_longest

from duelsheet.reading import limits
from duelsheet.reading.formats import HEADER_WITHIN, SEPARATORS
from duelsheet.reading.names import closest, fold
from duelsheet.reading.problems import Place, Report, quoted, refusal
from duelsheet.reading.roster_files import RosterFile, check_length
from duelsheet.reading.tree import Table, Text
from duelsheet.reading.workbooks import Row

_SUMMARY_ROWS = ("total", "totals", "grandtotal", "sum", "average")
_SPLIT_NUMBER = re.compile(r",\$?\d{1,3},(\d{3}|5)\b")
# What stands under a header in a row of units, or in a Markdown table.
_UNIT = re.compile(r"[(\[]?(|:?[-–—]+:?|\$|mph(/turn)?|lbs?\.?|pounds|in|inches|pts|points)[)\]]?")
_FIGURE = re.compile(r"^[-+]?\d{1,2}$|\bHC:? ?\d")
# What a formula that failed shows.
_FAILED = re.compile(r"#(?:N/A|NV|[A-Z][A-Z/0]{2,}[!?])|Err:\d{3}")

KeyFor = Callable[[str], str | None]


@dataclass(frozen=True)
class Block:
    """A header row, with the key of each column, and the vehicles under it."""

    header: Row
    keys: list[str | None]
    rows: list[Table] = field(default_factory=list)


@dataclass
class Spreadsheet:
    title: str = ""
    blocks: list[Block] = field(default_factory=list)
    # By line: each row's cells, and those of them that are in a column that is not read.
    cells: dict[int, list[str]] = field(default_factory=dict)
    passed_over: dict[int, list[str]] = field(default_factory=dict)

    @property
    def rows(self) -> list[Table]:
        return [row for block in self.blocks for row in block.rows]


def read_table(
    file: RosterFile,
    key_for: KeyFor,
    known: Collection[str],
    report: Report,
    lists: Collection[str] = (),
) -> Spreadsheet:
    """`key_for` names the key of a column heading. `lists` may fill several cells of a vehicle."""
    label = file.label
    if file.sheets:
        name, header_line = _find_header(file.sheets, label, key_for)
        separator, rows = "", file.sheets[name]
        for other in (other for other in file.sheets if other != name):
            problem = f"sheet {quoted(name)} is read, and {quoted(other)} is left out"
            report.note(Place(label, 1), f"{problem}; save any vehicles there as another file")
    else:
        dialects = {separator: _rows(file.text, separator, label) for separator in SEPARATORS}
        separator, header_line = _find_header(dialects, label, key_for)
        rows = list(islice(_rows(file.text, separator, label, check_quotes=True), limits.ROWS + 1))
    if len(rows) > limits.ROWS:
        problem = f"is over the limit of {limits.ROWS:,} rows; delete those that are no vehicles"
        raise refusal(rows[limits.ROWS].place, problem)
    reader = _Reader(key_for, known, lists, separator, report)
    for row, below in zip_longest(rows, rows[1:]):
        reader.sheet.cells[row.place.line] = row.cells
        if row.place.line == header_line or reader.is_header(row):
            reader.sheet.blocks.append(Block(row, list(map(reader.key_of, row.cells))))
        elif not reader.sheet.blocks:
            reader.read_title(row)
        else:
            reader.read(row, below)
    return reader.sheet


@dataclass
class _Reader:
    key_for: KeyFor
    known: Collection[str]
    lists: Collection[str]
    separator: str
    report: Report
    sheet: Spreadsheet = field(default_factory=Spreadsheet)

    def key_of(self, heading: str) -> str | None:
        """`Weapon 2` is more of the weapons."""
        if not 0 < len(heading) <= limits.NAME:
            return None
        unnumbered = self.key_for(heading.rstrip("0123456789 #"))
        return unnumbered if unnumbered in self.lists else self.key_for(heading)

    def is_header(self, row: Row) -> bool:
        if any(_FIGURE.search(cell) for cell in row.cells):
            return False
        keys = set(map(self.key_of, row.cells[:200])) - {None}
        return len(keys) > 1 and not keys.isdisjoint(("name", "design"))

    def leave_out(self, row: Row, why: str, fix: str) -> None:
        self.report.note(row.place, f"this row {why}, and is left out; {fix}")

    def read_title(self, row: Row) -> None:
        first, *others = row.own_cells or [""]
        if first.startswith("sep="):
            return
        is_words = not (first.startswith("#") or any(map(_FIGURE.search, others)))
        if is_words and not self.sheet.title and len(first) <= limits.NAME:
            self.sheet.title = Text(first, row.place)
            if others:
                problem = f"{quoted(first)} is the title, and the rest of its row is left out"
                self.report.note(row.place, f"{problem}; move any vehicle below the header")
        else:
            self.leave_out(row, "stands above the header", "move any vehicle below it")

    def read(self, row: Row, below: Row | None) -> None:
        block = self.sheet.blocks[-1]
        if row.cells == block.header.cells:
            return
        if all(_UNIT.fullmatch(cell.lower()) for cell in row.cells) and not row.unworked:
            return
        if why := self._no_vehicle(row, below):
            self.leave_out(row, *why)
            return
        if not block.rows:
            self._check_header(block)
        if (table := self._table(row, block)) is None:
            return
        if not table:
            self.leave_out(row, "has nothing in the columns that are read", "give it a name")
        elif not self._continues(row, table, block):
            block.rows.append(table)
            check_length(self.sheet.rows, "vehicles")

    def _no_vehicle(self, row: Row, below: Row | None) -> tuple[str, str] | None:
        """Why not, and the fix."""
        first, *others = [cell for cell in row.cells if cell] or [""]
        if row.is_hidden:
            return "is hidden", "to print it, show it and save again"
        if fold(first) in _SUMMARY_ROWS:
            return "is taken for the sheet's totals", "if it is a vehicle, rename it"
        is_banner = others and set(others) == {first} and row.own_cells == [first]
        is_caption = not others and below and self.is_header(below)
        is_heading = (is_banner or is_caption) and not _FIGURE.search(first)
        if is_heading or (first.startswith("# ") and not others):
            return "is taken for a heading", "if it is a vehicle, fill in its columns"
        return None

    def _check_header(self, block: Block) -> None:
        place, keys = block.header.place, block.keys
        for index, (heading, key) in enumerate(zip(block.header.cells, keys, strict=True)):
            if key and key in keys[:index] and key not in self.lists:
                self.report.error(place, f"column {quoted(heading)} gives {key} twice; keep one")
            elif key or not heading:
                continue
            elif near := closest(heading, self.known):
                fix = f"did you mean {quoted(near)}?"
                self.report.error(place, f"unknown column {quoted(heading)}; {fix}")
            else:
                fix = "to print it, head it with a roster key such as notes"
                self.report.note(place, f"column {quoted(heading)} is passed over; {fix}")

    def _table(self, row: Row, block: Block) -> Table | None:
        """None if the row has an error."""
        place, cells, header = row.place, row.cells, block.header.cells
        errors = len(self.report.errors)
        is_long = self.separator == "," and len(cells) > len(header)
        if is_long and _SPLIT_NUMBER.search(",".join(cells)):
            fix = "put quotes around 6,400 or 92,5"
            self.report.error(place, f"has more cells than the header; {fix}")
            return None
        table = Table({}, place)
        for index, (cell, heading, key) in enumerate(zip_longest(cells, header, block.keys)):
            if cell and not heading and index not in row.merged:
                fix = "name its column, or put quotes around a cell that holds the separator"
                self.report.error(place, f"{quoted(cell)} is under no heading; {fix}")
                break
            if key and index in row.unworked:
                fix = "open the file in your spreadsheet program, and save it again"
                self.report.error(place, f"a formula here has no saved result; {fix}")
            elif key and cell and _FAILED.fullmatch(cell):
                problem = f"cell {_column(index)}{place.line}, under {quoted(heading)}, is {cell}"
                self.report.error(place, f"{problem}; mend its formula, or type the value")
            elif key and cell and not (index in row.merged and key in table):
                _add(table, key, Text(cell, place))
            elif cell and heading and not key:
                self.sheet.passed_over.setdefault(place.line, []).append(f"{heading}: {cell}")
        return table if len(self.report.errors) == errors else None

    def _continues(self, row: Row, table: Table, block: Block) -> bool:
        """Rows under one merged name are one vehicle, unless they disagree."""
        merged = {key for index, key in enumerate(block.keys) if index in row.merged}
        last = block.rows[-1] if block.rows else Table({}, row.place)
        if "name" not in merged & last.keys():
            return False
        if any(last.get(key, cell) != cell for key, cell in table.items() if key not in self.lists):
            return False
        for key, cell in table.items():
            if key not in last or (key in self.lists and key not in merged):
                _add(last, key, cell)
        return True


def _add(table: Table, key: str, cell: Text) -> None:
    own = table.get(key)
    table[Text(key, cell.place)] = Text(f"{own}; {cell}", own.place) if own else cell


def _column(index: int) -> str:
    """Its letters."""
    before, last = divmod(index, 26)
    return (_column(before - 1) if before else "") + chr(ord("A") + last)


def _rows(text: str, separator: str, file: str, check_quotes: bool = False) -> Iterator[Row]:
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
                yield Row(Place(file, line), [cell.strip() for cell in cells])
            line = reader.line_num + 1
    except csv.Error as error:
        problem = "is not valid CSV, since a quote is never closed; check this row's quotes"
        raise refusal(Place(file, line), problem) from error


def _find_header(
    readings: Mapping[str, Iterable[Row]], file: str, key_for: KeyFor
) -> tuple[str, int]:
    """The reading, and its line, that give the most known headings."""
    found = [
        (
            len({key_for(cell[: limits.NAME]) for cell in row.cells[:200]} - {None}),
            -row.place.line,
            name,
        )
        for name, rows in readings.items()
        for row in islice(rows, HEADER_WITHIN)
    ]
    known, line, name = max(found, key=lambda row: row[:2], default=(0, 0, ""))
    if not known:
        raise refusal(Place(file, 1), "has no header row; start with one that names the columns")
    return name, -line
