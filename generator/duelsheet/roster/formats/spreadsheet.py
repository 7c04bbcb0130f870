"""A spreadsheet's rows as vehicles, with the armor and driver columns gathered."""

import re
from functools import partial

from duelsheet.reading.names import fold
from duelsheet.reading.problems import Report, quoted
from duelsheet.reading.roster_files import RosterFile
from duelsheet.reading.spreadsheets import Block, Spreadsheet, read_table
from duelsheet.reading.tree import Items, Table, Text
from duelsheet.roster.models import SIDES, Armor, Driver, Vehicle
from duelsheet.roster.vocabulary import Vocabulary

_PARTS = ("chassis", "suspension", "power_plant", "gas_tank", "wheelguards", "wheelhubs")
_LISTS = ("weapons", "accessories", "crew", "notes")
_OWN_HEADINGS = {
    "design": "design",
    "car": "name",
    "carname": "name",
    "player": "driver",
    "playername": "driver",
}
# What a spreadsheet program makes of 8/6.
_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}|\d\d?[-. ]+[^\W\d]{3}(?<!pts)|[^\W\d]{3}[- ]\d\d")


def _key_for(heading: str, words: Vocabulary) -> str | None:
    if key := _OWN_HEADINGS.get(fold(heading)):
        return key
    if side := Armor.key_for(re.sub(r"armou?r", "", heading, flags=re.IGNORECASE)):
        return f"armor.{side}"
    return Vehicle.key_for(heading) or Driver.key_for(heading) or _as_in_designs(heading, words)


def _as_in_designs(heading: str, words: Vocabulary) -> str | None:
    """`Susp.`, `PP` or `TS`."""
    parts = (key for key in _PARTS if words.nouns[key].get(heading))
    return next(parts, None) or words.kinds["figure"].get(heading)


def read_spreadsheet(file: RosterFile, words: Vocabulary, report: Report) -> Spreadsheet:
    known = (*Vehicle.model_fields, *SIDES, *Driver.model_fields, "design")
    sheet = read_table(file, partial(_key_for, words=words), known, report, _LISTS)
    for block in sheet.blocks:
        _gather(block, report)
    return sheet


def _gather(block: Block, report: Report) -> None:
    if block.rows and [key for key in block.keys if key and "." in key] == ["armor.top"]:
        fix = "call it `top speed`, or give the other sides of the armor too"
        report.error(block.header.place, f"the column `top` could be armor or speed; {fix}")
    for row in block.rows:
        if "skill" not in block.keys and row.get("driver", "").lstrip("+").isdecimal():
            report.error(
                row.place, "driver holds a number, not a name; head a skill's column `skill`"
            )
        sides = {key.removeprefix("armor."): row.pop(key) for key in list(row) if "." in key}
        for side in [side for side, cell in sides.items() if _DATE.fullmatch(cell)]:
            problem = f"the {side} armor has become a date, {quoted(sides.pop(side))}"
            report.error(row.place, f"{problem}; type it with an apostrophe first, like '8/6")
        if sides and "armor" in row:
            row["armor_total" if row["armor"].isdecimal() else "armor_type"] = row.pop("armor")
        if sides:
            row["armor"] = Table(sides, row.place)
        if ";" in row.get("driver", ""):
            names = (Text(name.strip(), row.place) for name in row["driver"].split(";"))
            row["driver"] = Items(names, row.place)
