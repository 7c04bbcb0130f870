"""Damage that a vehicle carries, and ammunition that it has spent."""

import re

from duelsheet.roster.formats.paste.facts import Component, Facts
from duelsheet.roster.formats.paste.scan import Scan

_PART = r"[^\W\d][\w '’-]{0,40}?"
_POINTS = r"(\d{1,3})(?: (?:pts?|points?|hits?|shots?|rounds?))?"
_PART_FIRST = re.compile(rf"({_PART})[ :=]*{_POINTS}")
_POINTS_FIRST = re.compile(rf"{_POINTS} (?:(?:to|on|from) )?(?:the )?({_PART})")


def read_tally(scan: Scan) -> Facts | None:
    """`Damage: front 20, 2 to the power plant`, or `Ammo spent: MG 6`."""
    label = scan.sense(0, "damage", "damage_taken", "ammo_spent")
    if not label or scan.text(1) != ":":
        return None
    points = []
    for item in re.split(r" ?[,;] ?| and ", scan.part(2).written):
        if found := _PART_FIRST.fullmatch(item):
            part, number = found.groups()
        elif found := _POINTS_FIRST.fullmatch(item):
            number, part = found.groups()
        else:
            return None
        side = scan.words.sides.get(part) if label != "ammo_spent" else None
        points.append((side or part, number))
    if len(dict(points)) < len(points):
        return None
    return (Component(label.removesuffix("_taken"), dict(points)),)
