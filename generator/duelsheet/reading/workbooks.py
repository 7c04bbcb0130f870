"""An .xlsx file's sheets as rows of text."""

import datetime
import io
import re
import warnings
import zipfile
from dataclasses import dataclass, field
from typing import Any

from duelsheet.reading import limits
from duelsheet.reading.cleaning import clean
from duelsheet.reading.problems import InputError, Place, refusal
from duelsheet.reading.text import Source, check_size

_MERGED = re.compile(rb"""mergeCell ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_HIDDEN = re.compile(rb"""[<:]row (?=[^<>]*\bhidden=["'](?:1|true))[^<>]*?\br=["'](\d+)""")


@dataclass
class Row:
    place: Place
    cells: list[str]
    # Columns that a merged cell fills from above or from the left.
    merged: set[int] = field(default_factory=set)
    # Columns with a formula that was never worked out.
    unworked: set[int] = field(default_factory=set)
    is_hidden: bool = False

    @property
    def own_cells(self) -> list[str]:
        """What was typed in this row."""
        return [cell for i, cell in enumerate(self.cells) if cell and i not in self.merged]


def read_workbook(source: Source, file: str) -> dict[str, list[Row]]:
    """The sheets that hold something, by name. A hidden one is not read, and has no rows."""
    check_size(source, file)
    place = Place(file, 1)
    try:
        raw = source.encode() if isinstance(source, str) else source
        with zipfile.ZipFile(io.BytesIO(raw)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
                problem = f"unpacks to over the limit of {limits.UNPACKED_BYTES:,} bytes"
                raise refusal(place, f"{problem}; copy the vehicles to a workbook of their own")
            sheets = {}
            for sheet, typed in zip(_sheets(raw, True), _sheets(raw, False), strict=True):
                is_shown = sheet.sheet_state == "visible"
                rows = _rows(sheet, typed, archive, place) if is_shown else []
                if rows or not is_shown:
                    sheets[sheet.title] = rows
    except InputError:
        raise
    except Exception as error:  # A damaged workbook can fail in any way.
        problem = "cannot be read as a workbook; save it again as .xlsx, with no password"
        raise refusal(place, problem) from error
    return sheets


def _sheets(raw: bytes, worked_out: bool) -> list[Any]:
    from openpyxl import load_workbook  # Slow to import, and seldom needed.

    book = load_workbook(io.BytesIO(raw), read_only=True, data_only=worked_out, keep_links=False)
    sheets: list[Any] = book.worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # Some programs state them wrongly.
    return sheets


def _rows(sheet: Any, typed: Any, archive: zipfile.ZipFile, place: Place) -> list[Row]:
    rows: dict[int, Row] = {}
    size = 0
    for number, (cells, formulas) in enumerate(zip(sheet.rows, typed.values, strict=True), 1):
        size += len(cells)
        if size > limits.CELLS:
            raise _too_many_cells(place)
        row = Row(Place(place.file, number), [_text(cell.value) for cell in cells])
        for column, (cell, formula) in enumerate(zip(cells, formulas, strict=True)):
            if cell.value is None and formula is not None and cell.data_type != "str":
                row.unworked.add(column)
        if any(row.cells) or row.unworked:
            rows[number] = row
    # Read-only sheets list neither their merged cells nor their hidden rows.
    xml = archive.read(sheet._worksheet_path)
    for number in rows.keys() & map(int, _HIDDEN.findall(xml)):
        rows[number].is_hidden = True
    width = max((len(row.cells) for row in rows.values()), default=0)
    for span in _MERGED.findall(xml):
        size += _fill(rows, span.decode(), width)
        if size > 2 * limits.CELLS:
            raise _too_many_cells(place)
    return list(rows.values())


def _too_many_cells(place: Place) -> InputError:
    problem = f"has over the limit of {limits.CELLS:,} cells on a sheet"
    return refusal(place, f"{problem}; copy the vehicles to a workbook of their own")


def _fill(rows: dict[int, Row], span: str, width: int) -> int:
    """Copy a merged cell to all that it covers, and return how many cells that is."""
    from openpyxl.utils import range_boundaries

    left, top, right, bottom = (bound or 0 for bound in range_boundaries(span))
    value = "".join(rows[top].cells[left - 1 : left]) if top in rows else ""
    if not value:
        return 0
    columns = range(left - 1, min(right, width))
    numbers = range(top, min(bottom, top + limits.VEHICLES) + 1)
    for row in filter(None, map(rows.get, numbers)):
        row.cells += [""] * (columns.stop - len(row.cells))
        row.cells[columns.start : columns.stop] = [value] * len(columns)
        row.merged.update(columns[1:] if row is rows[top] else columns)
    return len(columns) * len(numbers)


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        # With exactly three decimals, it could pass for thousands written the German way.
        return re.sub(r"(\.\d{3})$", r"\g<1>0", f"{value:.12g}")
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return clean(str(value).replace("_x000D_", "")).strip()
