"""The rules of keeping control, and of crashing."""

from collections.abc import Mapping
from typing import Annotated, Literal

from duelsheet.reading.fields import Flag, Modifier, Name, Phrase, choice, text, whole
from duelsheet.reading.forms import Form
from duelsheet.rules.values import AimField, Band, DiceField, Page, Span, SpanField, TableEntryField

Cause = Literal["maneuver", "hazard"]
CAUSES: tuple[Cause, ...] = ("maneuver", "hazard")


class Control(Form):
    """`formula` adds up a target; `table` looks it up by speed and handling status."""

    mechanic: Annotated[str, choice("formula", "table")]
    dice: DiceField
    always_fails: SpanField | None = None
    always_keeps: SpanField | None = None
    tie_fails: Flag = False
    # Without it, a D0 is rolled only at the lowest handling status.
    d0_is_rolled: Flag = True

    base_target: Modifier | None = None
    lowest_target: Modifier | None = None
    highest_target: Modifier | None = None
    skill_bonus: dict[str, Modifier] = {}
    speed_modifiers: dict[int, Modifier] = {}

    statuses: tuple[Modifier, ...] = ()
    table: dict[int, dict[int, TableEntryField]] = {}


class HandlingRules(Form):
    spoiler_counts: Flag
    unskilled_hc: Modifier = 0
    # By the shape of the body.
    unskilled_hc_for: dict[Name, Modifier] = {}
    regains_skill: Flag = False
    regains_reflexes: Flag = False
    least_regained: Modifier = 0
    reflex_dice: DiceField | None = None
    reflex_bonus: dict[Modifier, Annotated[int, whole(0, 5)]] = {}

    def unskilled_in(self, shape: str) -> int:
        """The change to HC."""
        return self.unskilled_hc_for.get(shape, self.unskilled_hc)


class Bands(Form):
    """Which result each number gives: Table 1 for a maneuver, Table 2 for a hazard."""

    maneuver: dict[Name, Band] = {}
    hazard: dict[Name, Band] = {}

    def bands(self, cause: Cause) -> dict[str, Span]:
        """Mildest first."""
        table: Mapping[str, Span | None] = self.maneuver if cause == "maneuver" else self.hazard
        used = [(result, span) for result, span in table.items() if span]
        return dict(sorted(used, key=lambda band: -1000 if band[1].low is None else band[1].low))

    def result(self, cause: Cause, number: int) -> str:
        table = self.maneuver if cause == "maneuver" else self.hazard
        return next(result for result, span in table.items() if span and number in span)


class Crash(Bands):
    picked_by: Annotated[str, choice("miss", "crash_roll")]
    follow_up: Annotated[str, choice("crash_roll", "same_miss")]
    least_miss: Annotated[int, whole(0, 20)] = 0


class CrashRoll(Bands):
    page: Page = ""
    dice: DiceField
    difficulty_offset: Modifier
    skill_counts: Flag
    speed_modifiers: dict[int, Modifier]


class Result(Form):
    verbatim = ("name", "shooting")

    name: Annotated[str, text(30)]
    short: Annotated[str, text(7)] = ""
    effect: Phrase
    # How the driver can end it early.
    way_out: Phrase = ""
    shooting: AimField = 0
    wreck: Flag = False
    then_crash: Flag = False
