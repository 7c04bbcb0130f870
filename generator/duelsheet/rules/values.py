"""The small notations that rules are written in: dice, ranges and table entries."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import PlainValidator

from duelsheet.reading import limits
from duelsheet.reading.fields import (
    Name,
    is_blank,
    measure,
    one_or_many,
    read_number,
    read_whole,
    scalar,
    text,
    whole,
)
from duelsheet.reading.names import fold
from duelsheet.reading.problems import Place, quoted
from duelsheet.reading.tree import NOWHERE, place_of

SPEED_STEP = 5
HIGHEST_SKILL = 10
MOST_TOTALS = 40


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int

    @property
    def totals(self) -> range:
        return range(self.count, self.count * self.sides + 1)

    def totals_in(self, span: "Span") -> list[int]:
        """A range that was written for fewer dice stands for the lowest total."""
        return [total for total in self.totals if total in span] or [self.totals[0]]

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"


def _read_dice(value: object) -> Dice:
    match = re.fullmatch(r"([1-9]\d?)? ?d ?([2-9]|[1-9]\d)?", scalar(value).lower())
    if not match:
        raise ValueError(f"{quoted(value)} is not dice; write them like 2d6")
    dice = Dice(int(match[1] or 1), int(match[2] or 6))
    if len(dice.totals) > MOST_TOTALS:
        raise ValueError(f"{dice} has over the limit of {MOST_TOTALS} totals; use fewer dice")
    return dice


@dataclass(frozen=True)
class Span:
    """A range of whole numbers; None is an open end."""

    low: int | None
    high: int | None
    place: Place = field(default=NOWHERE, compare=False)

    def __contains__(self, number: int) -> bool:
        above_low = self.low is None or number >= self.low
        return above_low and (self.high is None or number <= self.high)

    def __str__(self) -> str:
        if self.low is None:
            return f"≤{self.high}"
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


def read_span(value: object) -> Span:
    place = place_of(value)
    if isinstance(value, list) and value:
        totals = sorted(read_whole(item, -999, 999) for item in value)
        if totals != list(range(totals[0], totals[-1] + 1)):
            raise ValueError("the numbers must be neighbours; write a range like 3-4")
        return Span(totals[0], totals[-1], place)
    typed = re.sub(r"\s|mph", "", re.sub("[–−]", "-", scalar(value).lower()))
    number = r"(-?\d{1,3})"
    if match := re.fullmatch(f"{number}(?:(?:-|to){number})?", typed):
        low, high = int(match[1]), int(match[2] or match[1])
        if low <= high:
            return Span(low, high, place)
    elif match := re.fullmatch(rf"{number}(?:\+|ormore)|from{number}", typed):
        return Span(int(match[1] or match[2]), None, place)
    elif match := re.fullmatch(f"(?:above|over){number}", typed):
        return Span(int(match[1]) + 1, None, place)
    elif match := re.fullmatch(f"(?:≤|<=){number}|{number}orless", typed):
        return Span(None, int(match[1] or match[2]), place)
    raise ValueError(f"{quoted(value)} is not a range; write it like 3, 3-4, 7+ or 2 or less")


TableEntry = int | Literal["safe", "XX"]


def _read_entry(value: object) -> TableEntry:
    word = scalar(value).lower()
    if word == "safe":
        return "safe"
    if word == "xx":
        return "XX"
    try:
        return read_whole(value, -50, 99)
    except ValueError:
        raise ValueError(f"{quoted(value)} is no table entry; write a number, safe or XX") from None


# A modifier to aimed shots, or that none may be taken.
Aim = int | Literal["no"]


def read_aim(value: object) -> Aim:
    if fold(scalar(value)) in ("no", "none", "cant", "cannot", "never"):
        return "no"
    try:
        return read_whole(value, -50, 50)
    except ValueError:
        raise ValueError(f"{quoted(value)} is no modifier; write a number, or no") from None


def read_ratio(value: object) -> Fraction:
    if not 0 < (ratio := read_number(value)) <= 100:
        raise ValueError(f"{quoted(value)} is past the limit; use more than 0, up to 100")
    return ratio


DiceField = Annotated[Dice, PlainValidator(_read_dice)]
SpanField = Annotated[Span, PlainValidator(read_span)]
# `none` takes a result out of a set of bands that was inherited.
Band = Annotated[Span | None, PlainValidator(lambda v: None if is_blank(v) else read_span(v))]
TableEntryField = Annotated[TableEntry, PlainValidator(_read_entry)]
Ratio = Annotated[Fraction, PlainValidator(read_ratio)]
AimField = Annotated[Aim, PlainValidator(read_aim)]
Difficulty = Annotated[int, whole(0, 30, "d")]
Amount = Annotated[int, whole(1, 1_000_000, "mph|lbs?|°")]
Inches = Annotated[float, measure(0.25, 7, 'inch(?:es)?|in|"|′′')]
Words = Annotated[tuple[Name, ...], one_or_many(limits.ITEMS)]
# Of the rulebook.
Page = Annotated[str, text(20)]
