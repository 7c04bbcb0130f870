"""Telling a file's format by its name, or where that leaves it open, by its content."""

import re
from pathlib import PurePath
from typing import Literal

from duelsheet.reading.names import fold
from duelsheet.reading.problems import Place, refusal
from duelsheet.reading.yaml_events import is_json

Format = Literal["yaml", "csv", "text"]

SEPARATORS = ",;\t|"
HEADER_WITHIN = 30  # rows

_FORMATS: dict[str, Format] = {
    **dict.fromkeys((".yaml", ".yml", ".json"), "yaml"),
    **dict.fromkeys((".csv", ".tsv"), "csv"),
    **dict.fromkeys((".txt", ".text", ".md"), "text"),
}
_DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".eml", ".msg", ".htm", ".html")
_ROSTER = re.compile(r"^vehicles: *(?:\[.*|#.*)?\s*$", re.MULTILINE)
_HOUSE_RULE = re.compile(
    r"^(?:exte?n[dt]e?s? *:|format: *\d+ *$|game: *(?:car_wars|wsccg))",
    re.MULTILINE | re.IGNORECASE,
)
_DESIGN = re.compile(r"\bHC:? ?\d")
# A header row has one of each.
_NAME_COLUMNS = {"name", "vehicle", "vehiclename", "design"}
_OTHER_COLUMNS = {"hc", "handling", "handlingclass", "driver", "body", "type", "c"}


def is_workbook(name: str) -> bool:
    return PurePath(name).suffix.lower() in (".xlsx", ".xlsm")


def named_format(name: str) -> Format:
    # Notepad saves roster.yaml as roster.yaml.txt.
    suffixes = [suffix.lower() for suffix in PurePath(name).suffixes[-2:]]
    known = [_FORMATS[suffix] for suffix in suffixes if suffix in _FORMATS]
    # "Arena v1.2" has no ending.
    if not known and suffixes and suffixes[-1][1:].isalpha():
        problem = "is not a roster by its name; save it as .xlsx, .csv, .yaml or .txt"
        if suffixes[-1] in _DOCUMENTS:
            fix = "open it, copy the text, and paste it into the web page or a .txt file"
            problem = f"is a kind of document that cannot be read; {fix}"
        raise refusal(Place(name, 1), problem)
    return next((format for format in reversed(known) if format != "text"), "text")


def format_of_text(text: str) -> Format:
    if _ROSTER.search(text) or is_house_rule(text) or is_json(text):
        return "yaml"
    for line in text.split("\n", HEADER_WITHIN)[:HEADER_WITHIN]:
        cells = {fold(cell) for cell in re.split(f"[{SEPARATORS}]", line[:2000])}
        # A design, too, may say "Car, driver".
        is_of_cars = cells & {"car", "carname"} and cells & {"hc", "handlingclass", "player"}
        if is_of_cars or (cells & _NAME_COLUMNS and cells & _OTHER_COLUMNS):
            return "csv"
        if _DESIGN.search(line):
            break  # It would be lost as the table's title.
    return "text"


def is_house_rule(text: str) -> bool:
    """At a glance, so that one with a mistake in it is still known for what it is."""
    return bool(_HOUSE_RULE.search(text)) and not _ROSTER.search(text)
