"""How a vehicle stands at one moment of a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from duelsheet.reading.names import suggestion
from duelsheet.reading.problems import Place, quoted, refusal
from duelsheet.roster.campaign import HANDLING, crossed_off, fitting
from duelsheet.roster.fitted import Unit
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import SPEED_STEP

_OPTION = Place(option="state")


@dataclass(frozen=True)
class State:
    # Boxes crossed off, by the part's id. A part that is not named stays as the roster has it.
    crossed: Mapping[str, int] = field(default_factory=dict)
    speed: float | None = None
    # Handling status, under rules that have one. Left out, it is the best.
    status: int | None = None

    def applied(self, unit: Unit, rules: Ruleset) -> Unit:
        self._check(unit, rules)
        return crossed_off(unit, self.crossed, rules)

    def _check(self, unit: Unit, rules: Ruleset) -> None:
        boxes = {part.id: part.points or 0 for part in unit.parts}
        for name, count in fitting(unit, self.crossed).items():
            if name not in boxes and name != HANDLING:
                raise refusal(
                    _OPTION, f"there is no part {quoted(name)}; {suggestion(name, boxes)}"
                )
            if count != self.crossed[name]:
                most = boxes.get(name, count)
                raise refusal(_OPTION, f"{name} has {most} boxes; cross off 0 to that many")
        speed, highest, step = self.speed or 0, rules.movement.highest_speed, SPEED_STEP / 2
        if speed % step or not 0 <= speed <= highest:
            raise refusal(_OPTION, f"{speed} is no speed; use 0 to {highest}, in steps of {step}")
        if self.status is not None and not rules.has_track:
            raise refusal(_OPTION, f"{rules.name} has no handling status; leave it out")
