"""An arena as it is typed. Lengths are in game inches, from the top left corner."""

import re
from typing import Annotated, Any

from pydantic import PlainValidator

from duelsheet.reading import limits
from duelsheet.reading.fields import (
    Flag,
    Name,
    Phrase,
    measure,
    one_or_many,
    read_choice,
    read_number,
    read_whole,
    scalar,
    text,
)
from duelsheet.reading.forms import Form, Record
from duelsheet.reading.problems import Place, quoted
from duelsheet.reading.tree import place_of

Point = tuple[float, float]

_INCHES = r"″|\"|′′|in|inch|inches"
_FACINGS = {"up": 0, "right": 90, "down": 180, "left": 270}
_COMPASS = {"north": 0, "east": 90, "south": 180, "west": 270}
_SPEED_STEP = 5


class Path(tuple[Point, ...]):
    """Points that remember their line, for the checks that need the whole arena."""

    place: Place


def _read_point(value: Any) -> Point:
    """A semicolon parts numbers that have a decimal comma."""
    typed = "; ".join(map(scalar, value)) if isinstance(value, list) else scalar(value)
    numbers = typed.strip("()[]").split(";" if ";" in typed else ",")
    if len(numbers) != 2:
        shown = quoted(typed.replace(";", ","))
        raise ValueError(f"{shown} is not a point; write across and down, as in [3.5, 4]")
    across, down = (float(read_number(number, _INCHES)) for number in numbers)
    return across, down


def _path(points: list[Any], typed: object) -> Path:
    path = Path(map(_read_point, points))
    path.place = place_of(typed)
    return path


def _read_line(value: Any) -> Path:
    """`3, 4 to 6, 4`, or `[[3, 4], [6, 4]]`."""
    points = re.split(r"(?i)\bto\b", value) if isinstance(value, str) else value
    is_listed = isinstance(value, list) and all(isinstance(one, list) for one in value)
    if not (is_listed or isinstance(value, str)) or len(points) < 2:
        raise ValueError(
            "needs two points or more; give each a line of its own, as `- 3, 4 to 6, 4`"
        )
    return _path(points, value)


def _read_facing(value: object) -> int:
    if re.match(r"[-+−]?\d", scalar(value)):
        return read_whole(value, -360, 360, "°|degrees") % 360
    return int(read_choice(value, _FACINGS | _COMPASS))


def _read_speed(value: object) -> int:
    speed = read_whole(value, 0, 300, "mph")
    if speed % _SPEED_STEP:
        raise ValueError(f"{quoted(value)} is between two speeds; use a multiple of {_SPEED_STEP}")
    return speed


Lines = Annotated[
    tuple[Annotated[Path, PlainValidator(_read_line)], ...], one_or_many(limits.ARENA_LINES)
]
Side = Annotated[float, measure(2, limits.ARENA_INCHES, _INCHES)]


class Start(Form):
    # One point: the middle of a car's counter.
    at: Annotated[Path, PlainValidator(lambda value: _path([value], value))]
    # In degrees, clockwise from up.
    facing: Annotated[int, PlainValidator(_read_facing)]


class Design(Record):
    synonyms = {
        "title": "name",
        "height": "length",
        "wall": "walls",
        "low wall": "low_walls",
        "gate": "gates",
        "start": "starts",
        "starting places": "starts",
        "speed": "starting_speed",
    }

    name: Name = ""
    summary: Phrase = ""
    width: Side
    length: Side
    outer_wall: Flag = True
    # Its sections are used again and again, as a road's are.
    endless: Flag = False
    walls: Lines = ()
    low_walls: Lines = ()
    gates: Lines = ()
    lines: Lines = ()
    starts: Annotated[tuple[Start, ...], one_or_many(limits.ARENA_STARTS)] = ()
    starting_speed: Annotated[int, PlainValidator(_read_speed)] | None = None
    to_win: Annotated[str, text(limits.ARENA_TEXT)] = ""
