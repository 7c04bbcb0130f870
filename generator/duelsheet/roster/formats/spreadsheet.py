"""A spreadsheet's rows as vehicles, with the armor and driver columns gathered."""

import re

from duelsheet.reading.names import fold
from duelsheet.reading.problems import Report, quoted
from duelsheet.reading.roster_files import RosterFile
from duelsheet.reading.spreadsheets import Spreadsheet, read_table
from duelsheet.reading.tree import Items, Table, Text
from duelsheet.roster.models import SIDES, Armor, Driver, Vehicle

# What a spreadsheet program makes of 8/6.
_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}|\d\d?[-. ]+[^\W\d]{3}(?<!pts)|[^\W\d]{3}[- ]\d\d")


def _key_for(heading: str) -> str | None:
    if fold(heading) == "design":
        return "design"
    if side := Armor.key_for(re.sub(r"armou?r", "", heading, flags=re.IGNORECASE)):
        return f"armor.{side}"
    return Vehicle.key_for(heading) or Driver.key_for(heading)


def read_spreadsheet(file: RosterFile, report: Report) -> Spreadsheet:
    known = (*Vehicle.model_fields, *SIDES, *Driver.model_fields, "design")
    sheet = read_table(file, _key_for, known, report)
    if [key for key in sheet.keys if key and "." in key] == ["armor.top"]:
        fix = "call it `top speed`, or give the other sides of the armor too"
        report.error(sheet.place, f"the column `top` could be armor or speed; {fix}")
    for row in sheet.rows:
        if "skill" not in sheet.keys and row.get("driver", "").lstrip("+").isdecimal():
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
    return sheet
