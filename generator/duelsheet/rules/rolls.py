"""Rolls for damage, such as `2d+2`, `1d/2d` and `2 hits`."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Self

from pydantic import PlainValidator

from duelsheet.reading.fields import scalar
from duelsheet.reading.problems import quoted

_DIE = 6
_ROLL = re.compile(
    r"(?:(?P<half>½)|(?P<dice>[1-9]\d{0,2}))?(?:dice|die|d)(?P<sides>[2-9]|[1-9]\d\d?)?"
    r"(?P<plus>[+-]\d{1,3})?|(?P<fixed>\d{1,3})(?P<hits>hits?|points?|pts?)?"
)


@dataclass(frozen=True)
class Roll:
    dice: int
    plus: int = 0
    sides: int = _DIE
    halved: bool = False
    # A fixed amount that is written with its unit.
    in_hits: bool = False

    def with_more_dice(self, dice: int) -> Self:
        return replace(self, dice=self.dice + dice)

    def __str__(self) -> str:
        if not self.dice:
            return f"{self.plus} hit{'s' * (self.plus != 1)}" if self.in_hits else str(self.plus)
        sides = "" if self.sides == _DIE else self.sides
        plus = f"{self.plus:+}" if self.plus else ""
        return f"{'½' if self.halved else self.dice}d{sides}{plus}"


@dataclass(frozen=True)
class Damage:
    """One roll, or two where a weapon harms two things differently, as a mine does."""

    rolls: tuple[Roll, ...]

    def __str__(self) -> str:
        return "/".join(map(str, self.rolls))


def read_damage(value: object) -> Damage:
    text = re.sub(r"\s", "", re.sub("[–−]", "-", scalar(value).lower()))
    matches = [_ROLL.fullmatch(part) for part in re.sub(r"(?<!\w)1/2d", "½d", text).split("/")]
    if len(matches) > 2 or not all(matches):
        raise ValueError(f"{quoted(value)} is not a roll; write it like 2d+2, 1d/2d or 2 hits")
    return Damage(tuple(_roll(match) for match in matches if match))


def _roll(match: re.Match[str]) -> Roll:
    if match["fixed"]:
        return Roll(0, int(match["fixed"]), in_hits=bool(match["hits"]))
    sides = int(match["sides"] or _DIE)
    return Roll(int(match["dice"] or 1), int(match["plus"] or 0), sides, bool(match["half"]))


def read_roll(value: object) -> Roll:
    roll, *more = read_damage(value).rolls
    if more:
        raise ValueError(f"{quoted(value)} is two rolls; write one, like 2d+2")
    return roll


RollField = Annotated[Roll, PlainValidator(read_roll)]
DamageField = Annotated[Damage, PlainValidator(read_damage)]
