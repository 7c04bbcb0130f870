"""What every page of one pack shares."""

from dataclasses import dataclass
from functools import cached_property

from duelsheet.drawing.figures import signed
from duelsheet.drawing.fonts import Fonts
from duelsheet.odds.control import Calculator
from duelsheet.odds.handling import surface_difficulty
from duelsheet.roster.loading import Roster
from duelsheet.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Setting:
    roster: Roster
    fonts: Fonts

    @property
    def rules(self) -> Ruleset:
        return self.roster.rules

    @cached_property
    def calculator(self) -> Calculator:
        return Calculator(self.rules)

    @property
    def surface(self) -> str:
        """Like `ice (+4 D)`, or nothing."""
        name = self.roster.surface
        return name and f"{name} ({signed(surface_difficulty(self.roster))} D)"

    @property
    def colophon(self) -> str:
        """The line at the foot of every page."""
        surface = self.surface and f"Surface: {self.surface}."
        return " ".join(filter(None, (f"Rules: {self.rules.title}.", self.rules.caveat, surface)))
