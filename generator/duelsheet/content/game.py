"""What every page of one pack shares."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from duelsheet.arena.loading import Arena
from duelsheet.content.fight import Fight, fight_of
from duelsheet.content.phrases import joined
from duelsheet.odds.control import Calculator, calculator_for
from duelsheet.odds.handling import Handling, handling_of
from duelsheet.odds.targets import Target, target_of_kind, targets_of
from duelsheet.roster.fitted import Unit
from duelsheet.roster.loading import Roster
from duelsheet.roster.models import Driver
from duelsheet.rules.ruleset import Ruleset

# For a stranger's number.
_UNPAINTED = "#dddddd"


class Other(NamedTuple):
    """What a player knows of another vehicle or gang."""

    name: str
    numbers: range
    color: str
    targets: list[Target]


@dataclass(frozen=True)
class Game:
    roster: Roster
    arena: Arena | None = None

    @property
    def rules(self) -> Ruleset:
        return self.roster.rules

    @property
    def surface(self) -> str:
        return self.roster.surface

    @cached_property
    def calculator(self) -> Calculator:
        return calculator_for(self.rules)

    @cached_property
    def fight(self) -> Fight:
        return fight_of(self.roster)

    @cached_property
    def targets(self) -> list[tuple[Unit, list[Target]]]:
        return [(unit, targets_of(unit, self.rules)) for unit in self.roster.units]

    def others(self, own: Unit | None) -> list[Other]:
        """A gang is one, however its damage parts it, less those of it that are `own`."""
        shooting, skipped = self.rules.shooting, own.numbers if own else range(0)
        found = [
            Other(name, numbers, _UNPAINTED, [target_of_kind(shooting, size) for size in sizes])
            for name, numbers, sizes in self.roster.strangers
        ]
        for unit, targets in self.targets:
            if not unit.index % unit.vehicle.count:
                gang = range(unit.numbers.start, unit.numbers.start + unit.vehicle.count)
                before = range(gang.start, min(gang.stop, skipped.start))
                runs = before, range(max(gang.start, skipped.stop), gang.stop)
                found += (Other(unit.vehicle.name, run, unit.color, targets) for run in runs if run)
        return found

    def handling(self, unit: Unit, driver: Driver) -> Handling:
        return handling_of(unit, driver, self.rules, self.surface)

    @property
    def colophon(self) -> str:
        """For the foot of every page."""
        surface = self.surface and f"Surface: {self.surface}."
        return joined(f"Rules: {self.rules.title}.", self.rules.caveat, surface, by=" ")
