"""One table for every shot of the fight, with each number to hit that its strips have."""

from collections import Counter
from dataclasses import dataclass, replace

from duelsheet.content.game import Game
from duelsheet.content.gm.strips import Strip
from duelsheet.content.vehicle.shooting import Shots, shots, target_rows

# Numbers to hit that lie within so many of each other share the table.
_SPREAD = 6


@dataclass(frozen=True)
class Heading:
    """Where the ranges stand, for one number to hit."""

    need: int
    # For each column, the inches at which its range starts.
    starts: list[float | None]


@dataclass(frozen=True)
class Shooting:
    shots: Shots
    headings: list[Heading]
    # The number for a target whose speed adds nothing.
    columns: list[int]
    # Every number on the strips has its heading.
    is_whole: bool


def shooting(game: Game, strips: list[Strip], cases: dict[str, int]) -> Shooting:
    table = shots(game, game.roster.units[0], [])
    table = replace(table, targets=target_rows(game, None), cases=cases)
    if not game.roster.seats:
        fastest = max(strip.foot_speed or 0 for strip in strips) + game.rules.movement.sprint_adds
        table = replace(table, speeds=[row for row in table.speeds if row.side[0] <= fastest])
    arms = [(arm, len(strip.numbers)) for strip in strips for arm in strip.arms]
    used = Counter(need.number for arm, count in arms for need in arm.needs * count)
    totals = table.throw.dice.totals
    windows = ([n for n in sorted(used) if 0 <= n - low < _SPREAD] for low in sorted(used))
    needs = max(
        windows, key=lambda own: sum(used[n] for n in own), default=[totals[len(totals) // 2]]
    )
    columns = sorted({need + one.adds for need in needs for one in table.ranges})
    headings = [
        Heading(
            n, [next((r.start for r in table.ranges if n + r.adds == c), None) for c in columns]
        )
        for n in needs
    ]
    is_given = all(arm.needs or not arm.weapon.is_aimed for arm, _ in arms)
    is_armed = all(strip.arms for strip in strips)
    return Shooting(table, headings, columns, is_given and is_armed and len(needs) == len(used))
