"""One paste may hold designs, cells and YAML, one below another."""

import re
from collections.abc import Iterator

from duelsheet.garage.entries import is_keys
from duelsheet.reading.formats import SEPARATORS, Format, format_of_text

_YAML_SIGN = re.compile(
    r"(?:exte?n[dt]e?s? *:|vehicles: *(?:$|[\[#])|format: *\d+ *$|game: *(?:car_wars|wsccg))",
    re.IGNORECASE,
)
_YAML_LINE = re.compile(r"$|[\s#\]}]|-(?: |--|$)|[\w ]+:(?:\s|$)")
_DESIGN = re.compile(r"\bHC:? ?\d")


def stretches(text: str) -> Iterator[tuple[Format, str]]:
    if text.lstrip().startswith(("{", "[")) and format_of_text(text) == "yaml":
        yield "yaml", text
        return
    lines = text.split("\n")
    done = at = 0
    while at < len(lines):
        format: Format
        if _YAML_SIGN.match(lines[at]) or (lines[at][:2] == "- " and is_keys(lines[at][2:])):
            format, (start, stop) = "yaml", _yaml_around(lines, at, done)
        elif _is_header(lines[at]):
            format, (start, stop) = "csv", _table_around(lines, at, done)
        else:
            at += 1
            continue
        if above := "\n".join(lines[done:start]).strip():
            yield "text", above
        yield format, "\n".join(lines[start:stop])
        done = at = stop
    if (rest := "\n".join(lines[done:])).strip():
        yield "text", rest


def _is_header(line: str) -> bool:
    return any(mark in line for mark in SEPARATORS) and format_of_text(line) == "csv"


def _opens_design(lines: list[str], at: int) -> bool:
    """An HC is given before its paragraph ends, or an indent or a key of YAML's begins."""
    if not lines[at][:1].isalnum() or re.match(r"[a-z_]+:", lines[at]):
        return False
    for line in lines[at : at + 40]:
        if _DESIGN.search(line):
            return True
        if not line[:1].strip() or line[0] == "-":
            break
    return False


def _yaml_around(lines: list[str], at: int, top: int) -> tuple[int, int]:
    def is_yaml(number: int) -> bool:
        return bool(_YAML_LINE.match(lines[number])) and not _opens_design(lines, number)

    start, stop, has_sign = at, at + 1, bool(_YAML_SIGN.match(lines[at]))
    while start > top and is_yaml(start - 1):
        start -= 1
    # A roster or a house rule says `extends` or `vehicles` once, so a second is another's.
    seen = {lines[at].partition(":")[0]} if has_sign else set()
    while stop < len(lines):
        key = lines[stop].partition(":")[0]
        is_after_gap = not lines[stop - 1].strip()
        is_other = key in ("extends", "vehicles") and seen & {"extends", "vehicles"}
        if is_other or _opens_design(lines, stop) or (is_after_gap and not is_yaml(stop)):
            break
        if not is_yaml(stop) and _is_header(lines[stop]):
            break
        seen.add(key)
        stop += 1
    return start, stop


def _table_around(lines: list[str], at: int, top: int) -> tuple[int, int]:
    """All that stands above it is its own, unless there is a design among that."""
    header = lines[at]
    separator = max(SEPARATORS, key=header.count)
    holds_designs = "design" in header.lower()
    stop = at + 1
    while stop < len(lines) and not _YAML_SIGN.match(lines[stop]):
        line = lines[stop]
        # A design has commas too, but a space follows them.
        has_cells = bool(re.search(r",\S\D|,\D\S|,\d,", line.replace(", ", "")))
        is_row = separator in line if separator != "," else has_cells or holds_designs
        if not is_row and _opens_design(lines, stop):
            break
        stop += 1
    return (at if _DESIGN.search("\n".join(lines[top:at])) else top), stop
