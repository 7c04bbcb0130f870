"""What the top of a roster can say in any game."""

from typing import Annotated, Any

from pydantic import PlainValidator

from duelsheet.reading import limits
from duelsheet.reading.fields import Flag, Name, Phrase, choice, measure, one_or_many, read_whole
from duelsheet.reading.forms import Record

# The first of each is the default.
PAPERS = ("letter", "a4")
LAYOUTS = ("standard", "large", "beginner")

Layout = Annotated[str, choice(*LAYOUTS)]


def read_division(value: object) -> int:
    return read_whole(value, 1, limits.DIVISION, r"division|div\.?")


class Heading(Record):
    verbatim = ("title",)
    synonyms = {
        "ruleset": "rules",
        "name": "title",
        "parts": "only",
        "double sided": "two_sided",
        "duplex": "two_sided",
    }

    title: Name = ""
    rules: Phrase = ""
    paper: Annotated[str, choice(*PAPERS, us_letter="letter")] = ""
    layout: Layout = ""
    two_sided: Flag = False
    scale: Annotated[float, measure(1, limits.SCALE, "x|×")] | None = None
    division: Annotated[int, PlainValidator(read_division)] | None = None
    # A name, a file, or an arena written in place.
    arena: Any = None
    only: Annotated[tuple[Name, ...], one_or_many(limits.ITEMS)] = ()
