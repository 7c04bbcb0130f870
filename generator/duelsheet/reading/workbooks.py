"""An .xlsx file's sheets as rows of text."""

import datetime
import io
import re
import warnings
import zipfile
from typing import Any

from duelsheet.reading import limits
from duelsheet.reading.cleaning import clean
from duelsheet.reading.problems import InputError, Place, refusal
from duelsheet.reading.text import Source, check_size

# By row number. None stands for a formula that was never worked out.
Grid = dict[int, list[str | None]]

_MERGED = re.compile(rb"""mergeCell ref=["']([A-Z]+\d+:[A-Z]+\d+)""")


def read_workbook(source: Source, file: str) -> dict[str, Grid]:
    """The sheets that show and hold something, by name."""
    check_size(source, file)
    place = Place(file, 1)
    try:
        raw = source.encode() if isinstance(source, str) else source
        with zipfile.ZipFile(io.BytesIO(raw)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
                problem = f"unpacks to over the limit of {limits.UNPACKED_BYTES:,} bytes"
                raise refusal(place, f"{problem}; copy the vehicles to a workbook of their own")
            grids = {
                sheet.title: _grid(sheet, typed, archive, place)
                for sheet, typed in zip(_sheets(raw, True), _sheets(raw, False), strict=True)
            }
    except InputError:
        raise
    except Exception as error:  # A damaged workbook can fail in any way.
        problem = "cannot be read as a workbook; save it again as .xlsx, with no password"
        raise refusal(place, problem) from error
    return {name: grid for name, grid in grids.items() if grid}


def _sheets(raw: bytes, worked_out: bool) -> list[Any]:
    from openpyxl import load_workbook  # Slow to import, and seldom needed.

    book = load_workbook(io.BytesIO(raw), read_only=True, data_only=worked_out, keep_links=False)
    sheets: list[Any] = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in sheets:
        sheet.reset_dimensions()  # Some programs state them wrongly.
    return sheets


def _grid(sheet: Any, typed: Any, archive: zipfile.ZipFile, place: Place) -> Grid:
    grid: Grid = {}
    size = 0
    for number, (cells, formulas) in enumerate(zip(sheet.rows, typed.values, strict=True), 1):
        size += len(cells)
        if size > limits.CELLS:
            problem = f"has over the limit of {limits.CELLS:,} cells on a sheet"
            raise refusal(place, f"{problem}; copy the vehicles to a workbook of their own")
        if any(formula is not None for formula in formulas):
            grid[number] = [_text(*pair) for pair in zip(cells, formulas, strict=True)]
    # Read-only sheets do not list their merged cells.
    for span in _MERGED.findall(archive.read(sheet._worksheet_path))[: limits.VEHICLES * 10]:
        _fill_down(grid, span.decode())
    return grid


def _fill_down(grid: Grid, span: str) -> None:
    """A driver merged over three rows drives all three."""
    from openpyxl.utils import range_boundaries

    left, top, _, bottom = (bound or 0 for bound in range_boundaries(span))
    for value in grid.get(top, [])[left - 1 : left]:
        for number in range(top + 1, min(bottom, top + limits.VEHICLES) + 1):
            if row := grid.get(number):
                row += [""] * (left - len(row))
                row[left - 1] = value


def _text(cell: Any, formula: object) -> str | None:
    value = cell.value
    if value is None:
        return "" if formula is None or cell.data_type == "str" else None
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        # With exactly three decimals, it could pass for thousands written the German way.
        return re.sub(r"(\.\d{3})$", r"\g<1>0", f"{value:.12g}")
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return clean(str(value).replace("_x000D_", "")).strip()
