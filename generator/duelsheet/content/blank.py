"""Blank record sheets, with the odds for any HC and skill."""

from dataclasses import replace
from functools import cached_property

from duelsheet.content import wording
from duelsheet.content.control_tables import DIFFICULTIES, ControlTable
from duelsheet.content.driving import Driving, SpeedTables, StatusTrack
from duelsheet.content.events import surface_note
from duelsheet.content.figures import signed
from duelsheet.content.game import Game
from duelsheet.content.hits import fire_reminder
from duelsheet.content.mechanics import Formula, Track
from duelsheet.content.phrases import Reminder, at_speeds, capital, joined
from duelsheet.content.sheet import Header, RecordSheet, Tile, record_sheet
from duelsheet.content.weapons import FirerColumn
from duelsheet.odds.handling import Handling
from duelsheet.roster.blanks import blank_units
from duelsheet.roster.models import Driver

# HC plus skill bonus, over the column that is D1 for each.
RATINGS = range(7, -2, -1)
HOW_TO_SLIDE = "Write D1 under your HC + skill bonus, then D2, D3 … to its right:"
_TYPICAL_D = 3


class AnyDriving(Driving):
    """For a vehicle that is not known yet. Only the surface's D is counted."""

    @cached_property
    def handling(self) -> Handling:
        bonus = 0 if self.game.mechanic.statuses else self.game.calculator.skill_bonus(0)
        return replace(self.game.handling(self.unit, self.driver), hc=-bonus, hc_changes=())

    def tables(self, speeds: range) -> tuple[ControlTable, None]:
        mechanic = self.game.mechanic
        if isinstance(mechanic, Track):
            return mechanic.table(self.handling, speeds, _TYPICAL_D), None
        assert isinstance(mechanic, Formula)
        # A point of rating is worth a point of D, so all ratings share the columns.
        best = replace(self.handling, hc=self.handling.hc + RATINGS[0])
        return mechanic.wide_table(best, speeds, len(RATINGS) + len(DIFFICULTIES) - 1), None

    def drive(self, speeds: range) -> SpeedTables:
        drive, mechanic = super().drive(speeds), self.game.mechanic
        if mechanic.statuses and not self.game.rules.is_one_roll:
            wreck = f"Boxed: % wrecked by a D{_TYPICAL_D} maneuver at skill 0."
            return replace(drive, legend=drive.legend.replace(mechanic.wreck_legend, wreck))
        return drive

    @cached_property
    def status(self) -> StatusTrack | None:
        if not (statuses := self.game.mechanic.statuses):
            return None
        rules = self.game.rules
        words = (self.game.mechanic.how_status_recovers, wording.how_to_roll_reflexes(rules))
        every = range(statuses[0], statuses[-1] - 1, -1)
        return StatusTrack(every, None, joined("start at HC.", *words, by=" "))

    def counted(self) -> list[Reminder]:
        game, rules = self.game, self.game.rules
        formula = game.mechanic if isinstance(game.mechanic, Formula) else None
        spoiler, unskilled = rules.usual_spoiler, rules.handling.unskilled_in(self.unit.body.shape)
        road = rules.surfaces.get(game.surface)
        yours = joined(
            formula and f"skill bonus {_skill_bonuses(formula)}",
            spoiler
            and rules.handling.spoiler_counts
            and f"a spoiler is {signed(spoiler.by)}\u00a0HC {at_speeds(spoiler.speed)}",
            unskilled and f"unskilled is {signed(unskilled)}\u00a0HC",
            road
            and road.hc
            and f"{game.surface}, {surface_note(road.model_construct(hc=road.hc))}",
            formula and road and not road.hazards_too and f"read a hazard {road.d} to the left",
            rules.uses_crash_roll
            and rules.crash_roll.skill_counts
            and "take your skill off the crash column",
        )
        return [
            Reminder("Yours to count", yours and f"{yours}."),
            Reminder("Counted", f"{capital(game.surface)}’s D." if road else ""),
        ]


def _skill_bonuses(formula: Formula) -> str:
    """`−2 unskilled, +1 at 1–2 …`."""
    unskilled = formula.calculator.skill_bonus(None)
    told = (f"{signed(by)} at\u00a0{levels}" for levels, by in formula.skill_bonuses.items() if by)
    return joined(unskilled and f"{signed(unskilled)} unskilled", *told, by=", ")


def blank_sheets(game: Game) -> list[RecordSheet]:
    sheets = []
    for unit in blank_units(game.rules):
        sheet = record_sheet(game, unit, Driver())
        tiles = [Tile("", tile.caption) for tile in sheet.header.tiles]
        firers = [
            FirerColumn(name, "") for name in ("Driver", "Gunner")[: 1 + (unit.body.shape == "car")]
        ]
        shoot = replace(sheet.shoot, armament=replace(sheet.shoot.armament, firers=firers))
        sheets.append(
            replace(
                sheet,
                header=Header("", "", [], "", "", tiles),
                driving=AnyDriving(game, unit, Driver()),
                shoot=shoot,
                gear=[fire_reminder(unit, game.rules), *wording.house_reminders(game.rules)],
            )
        )
    return sheets
