"""A CSV roster's rows as vehicles, with the armor and driver columns gathered."""

import re

from duelsheet.files.csv_reader import Spreadsheet, read_csv
from duelsheet.files.names import fold
from duelsheet.files.problems import Report, quoted
from duelsheet.files.roster_files import RosterFile
from duelsheet.files.tree import Items, Table, Text
from duelsheet.roster.models import SIDES, Armor, Driver, Vehicle

_DRIVER_KEYS = ("skill", "gunner", "reflex")
_TALLIES = ("damage", "ammo_spent", "component_armor")


def _key_for(heading: str) -> str | None:
    if fold(heading) == "design":
        return "design"
    if side := Armor.key_for(re.sub(r"armou?r", "", heading, flags=re.IGNORECASE)):
        return f"armor.{side}"
    return Vehicle.key_for(heading) or Driver.key_for(heading)


def read_spreadsheet(file: RosterFile, report: Report) -> Spreadsheet:
    known = (*Vehicle.model_fields, *SIDES, *_DRIVER_KEYS, "design")
    sheet = read_csv(file.text, file.label, _key_for, known, report)
    if [key for key in sheet.keys if key and "." in key] == ["armor.top"]:
        fix = "call it `top speed`, or give the other sides of the armor too"
        report.error(sheet.place, f"the column `top` could be armor or speed; {fix}")
    for row in sheet.rows:
        if "skill" not in sheet.keys and row.get("driver", "").lstrip("+").isdecimal():
            report.error(
                row.place, "driver holds a number, not a name; head a skill's column `skill`"
            )
        sides = {key.removeprefix("armor."): row.pop(key) for key in list(row) if "." in key}
        if sides and "armor" in row:
            row["armor_total" if row["armor"].isdecimal() else "armor_type"] = row.pop("armor")
        if sides:
            row["armor"] = Table(sides, row.place)
        for key in _TALLIES:
            if key in row:
                row[key] = _tally(row[key], report)
        if ";" in row.get("driver", ""):
            names = (Text(name.strip(), row.place) for name in row["driver"].split(";"))
            row["driver"] = Items(names, row.place)
    return sheet


def _tally(cell: Text, report: Report) -> Table:
    """`front 12, weapon 1: 2`."""
    tally = Table({}, cell.place)
    for item in filter(None, map(str.strip, re.split("[,;\n]", cell))):
        name, _, points = item.replace(":", " ").replace("=", " ").rpartition(" ")
        if not name.strip() or name.strip() in tally:
            fix = "write each part once with its points, like `front 12, power plant 3`"
            report.error(cell.place, f"cannot read {quoted(item)}; {fix}")
        else:
            tally[Text(name.strip(), cell.place)] = Text(points, cell.place)
    return tally
