"""One vehicle on a screen: its numbers for one moment of a game, as a record and as HTML."""

from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from duelsheet.content.game import Game
from duelsheet.content.play.aiming import Aim, Shoot, shoot
from duelsheet.content.play.control import Attempt, Drive, Settled, drive, settled
from duelsheet.content.play.marks import Marks, marks
from duelsheet.content.records import as_json
from duelsheet.content.vehicle.sheet import Sheet, sheet
from duelsheet.layout.parts import USUAL_BOXES
from duelsheet.layout.sheet.pictures import Pictures
from duelsheet.layout.theme import RIGHT
from duelsheet.reading import links
from duelsheet.reading.problems import InputError, Place, refusal
from duelsheet.results import Plan
from duelsheet.roster.campaign import marks_of
from duelsheet.roster.fitted import Unit
from duelsheet.roster.loading import Roster
from duelsheet.roster.state import State
from duelsheet.sharing import DAMAGE, Returned

__all__ = ["Aim", "Attempt", "InputError", "Moment", "Player", "View", "moment_of"]


@dataclass(frozen=True)
class Moment(State):
    """All that a player has set."""

    tab: Literal["drive", "shoot", "damage"] = "drive"
    # The bonus from the reflex roll, where the roster does not give it.
    reflex: int = 0
    # The roll in hand, from one of `Drive.rows`, and the totals that have been rolled for it.
    attempt: Attempt | None = None
    rolls: tuple[int, ...] = ()
    aim: Aim = field(default_factory=Aim)


@cache
def _reader() -> TypeAdapter[Moment]:
    return TypeAdapter(Moment)


def moment_of(data: Any) -> Moment:
    """From JSON's types, as the view's controls set them."""
    try:
        return _reader().validate_python(data)
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"]))
        raise refusal(Place(option="state"), f"{where} cannot be read; set it again") from error


@dataclass(frozen=True)
class Play:
    sheet: Sheet
    drive: Drive
    roll: Settled | None
    shoot: Shoot
    marks: Marks


@dataclass(frozen=True)
class View:
    play: Play
    # With its stylesheet, but no fonts. It has no script: docs/library.md says how to wire it.
    html: str

    @cached_property
    def record(self) -> Any:
        """All that it says, as JSON's own types."""
        return as_json(self.play)


class Player:
    """The driver in one seat of one counter."""

    def __init__(self, plan: Plan, number: int | None = None, seat: int = 0) -> None:
        plan.report.raise_errors()
        assert isinstance(plan.understood, Roster)
        self.templates, self.game = plan.templates, Game(plan.understood)
        self.unit = plan.understood.counter(number or plan.understood.units[0].numbers[0])
        self.driver = self.unit.drivers[seat]

    def unit_in(self, state: State) -> Unit:
        return state.applied(self.unit, self.game.rules)

    def damage_link(self, state: State) -> str:
        """The fragment that takes all their marks back to the GM."""
        crossed = marks_of(self.unit_in(state), self.game.rules)
        name, number = self.unit.vehicle.name, self.unit.numbers[0]
        sent = Returned(name=name, driver=self.driver.name, number=number, crossed=crossed)
        return links.fragment(DAMAGE, dict(sent))

    def view(self, moment: Moment) -> View:
        game, unit, driver = self.game, self.unit_in(moment), self.driver
        has_reflexes = driver.reflex is not None
        if moment.reflex and not has_reflexes:
            driver = driver.changed(reflex=moment.reflex)
        page, handling = sheet(game, unit, driver), game.handling(unit, driver)
        play = Play(
            sheet=page,
            drive=drive(game, unit, handling, moment.speed, moment.status, has_reflexes),
            roll=settled(game, moment.attempt, moment.rolls) if moment.attempt else None,
            shoot=shoot(game, unit, page, moment.speed, moment.aim),
            marks=marks(unit, driver.name, game.rules),
        )
        html = self.templates.render(
            "play.html.j2",
            page=page,
            play=play,
            moment=moment,
            pictures=Pictures(unit, self.templates.fonts, USUAL_BOXES, RIGHT),
            colophon=f"{game.colophon} {game.rules.notice}",
        )
        return View(play, html)
