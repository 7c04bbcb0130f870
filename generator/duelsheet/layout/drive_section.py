"""The Drive part of one vehicle's sheet: its table, and the words around it."""

from dataclasses import dataclass, replace

from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.figures import minus
from duelsheet.layout import wording
from duelsheet.layout.control_table import control_table, steady_speeds
from duelsheet.layout.difficulty_key import difficulty_rows
from duelsheet.layout.drive import Drive, columns_fit, draw_drive
from duelsheet.layout.setting import Setting
from duelsheet.layout.trackers import draw_status_track
from duelsheet.odds.handling import UNSTATED_TOP_SPEED, handling_of, speeds_of
from duelsheet.roster.loading import Entry
from duelsheet.roster.models import Driver


@dataclass(frozen=True)
class DriveSection:
    instruction: str
    drawing: Drawing
    footnote: str
    # The drawing's contents, for a template that sets its own table.
    data: Drive | None = None


@dataclass(frozen=True)
class Status:
    track: Drawing
    instruction: str


class Driving:
    def __init__(self, entry: Entry, driver: Driver, setting: Setting) -> None:
        self.vehicle = entry.vehicle
        self.driver = driver
        self.setting = setting
        self.rules = setting.rules
        self.handling = handling_of(entry.vehicle, driver, setting.roster)
        self.speeds = speeds_of(entry.vehicle, setting.rules)
        self.hc, self.hc_at_speed = wording.hc_in_play(
            setting.calculator, self.handling, self.speeds
        )
        self.awaits_reflex_roll = bool(self.rules.handling.reflex_bonus) and driver.reflex is None
        self.key = difficulty_rows(setting, entry.body.body_class)
        self.steady = steady_speeds(setting.calculator, self.handling, self.speeds)

    def table(self, speeds: range) -> Drive:
        table = control_table(self.setting.calculator, self.handling, speeds)
        return Drive(
            table,
            self.key,
            self.steady,
            wording.wreck_legend(self.rules, "if one maneuver from full status got you here"),
        )

    def longest_table(self, most_rows: int, width: float) -> Drive:
        """As many speeds as have room for their columns: a track gains columns with speed."""
        for rows in range(min(len(self.speeds), most_rows), 0, -1):
            drive = self.table(self.speeds[:rows])
            if columns_fit(drive.table, width, self.setting.fonts):
                break
        return drive

    def section(self, drive: Drive, width: float, row_height: float) -> DriveSection:
        drawing = draw_drive(drive, self.setting, width, row_height)
        return DriveSection(wording.how_to_drive(self.setting), drawing, self._footnote(), drive)

    def _footnote(self) -> str:
        rules, handling, top_speed = self.rules, self.handling, self.vehicle.top_speed
        if rules.has_track:
            sentences = [wording.table_entries(rules)]
            if not rules.is_one_roll:
                sentences.append("Reaching a status by smaller steps risks a wreck less.")
        else:
            hc = f"HC {self.hc}" + (self.hc_at_speed and f" (from {self.hc_at_speed})")
            bonus = minus(self.setting.calculator.skill_bonus(handling.skill))
            sentences = [
                wording.formula(rules, hc, f"skill bonus {bonus}"),
                "Add 1 for each D past D7 or HC lost; take 1 off for each HC gained.",
            ]
        if rules.uses_crash_roll:
            sentences.append(
                f"Crash column = {wording.crash_formula(rules, f'skill {handling.skill or 0}')}."
            )
        if self.setting.surface:
            sentences.append(f"Already counted: {self.setting.surface}.")
        if top_speed is None:
            sentences.append(
                f"No top speed was given, so the table runs to {UNSTATED_TOP_SPEED} mph."
            )
        elif top_speed > rules.movement.highest_speed:
            sentences.append(f"The rules stop at {rules.movement.highest_speed} mph.")
        if self.driver.reflex and not rules.handling.reflex_bonus:
            sentences.append("These rules have no reflex bonus.")
        return " ".join(filter(None, (*sentences, wording.hc_sum(rules, handling))))

    def status(self, width: float) -> Status:
        """The track runs up to the best status that a spoiler and reflexes could give."""
        rules, calculator = self.rules, self.setting.calculator
        best, sentences = self.handling, [wording.how_status_recovers(rules)]
        if self.awaits_reflex_roll:
            best = replace(best, reflex=max(rules.handling.reflex_bonus.values()))
            sentences.append(wording.how_to_roll_reflexes(rules))
        lowest = rules.control.statuses[-1]
        start = max(lowest, calculator.hc(self.handling, self.speeds[0]))
        highest = calculator.hc(best, self.speeds[-1])
        return Status(
            draw_status_track(self.setting.fonts, width, highest, lowest, start),
            " ".join(sentences),
        )
