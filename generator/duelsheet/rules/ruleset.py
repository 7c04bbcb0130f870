"""A whole Car Wars ruleset."""

from typing import Annotated, NamedTuple

from duelsheet.reading.fields import Name, Phrase, Points, text, whole
from duelsheet.reading.forms import Form
from duelsheet.rules.building import Building
from duelsheet.rules.combat import Collisions, DamageRules, Fire, Ram, Shooting
from duelsheet.rules.control import Control, Crash, CrashRoll, HandlingRules, Result
from duelsheet.rules.driving import Event, Hazards, Maneuvers, Movement, Surface, Turn
from duelsheet.rules.equipment import (
    Attachment,
    Body,
    BodyClass,
    Computer,
    CrewRules,
    Tire,
    TireOption,
)
from duelsheet.rules.gear import SPOILER, Effect, Item
from duelsheet.rules.notation import Notation
from duelsheet.rules.values import SPEED_STEP, Inches
from duelsheet.rules.weapons import Drop, Grenades, HandWeapon, WeaponType


class RuleTables(Form):
    """Everything that a rule file can say."""

    game: Name
    name: Annotated[str, text(50)]
    summary: Phrase = ""
    source: Phrase = ""
    caveat: Annotated[str, text(100)] = ""
    notice: Annotated[str, text(150)]
    full_notice: Annotated[str, text(600)]

    control: Control
    handling: HandlingRules
    crash: Crash
    crash_roll: CrashRoll
    results: dict[Name, Result]
    trailer_note: Phrase
    left_to_the_book: Phrase = ""
    reminders: dict[Name, Phrase] = {}

    turn: Turn
    movement: Movement
    maneuvers: Maneuvers
    hazards: Hazards
    surfaces: dict[Name, Surface]

    ram: Ram
    collisions: Collisions
    shooting: Shooting
    damage: DamageRules
    fire: Fire
    grenades: Grenades
    road_litter: dict[Name, tuple[Inches, Inches]]
    drops: dict[Name, Drop]
    drops_reach: Inches
    drops_placed: Phrase = ""
    drops_along_shot: Phrase = ""

    bodies: dict[Name, Body]
    attachments: dict[Name, Attachment]
    classes: dict[Name, BodyClass]
    power_plants: dict[Name, dict[Name, Points]]
    gas_engines: dict[Annotated[int, whole(1, 9999, "cid")], Points]
    gas_tanks: dict[Name, Points]
    tires: dict[Name, Tire]
    tire_options: dict[Name, TireOption]
    crew: CrewRules
    computers: dict[Name, Computer]
    equipment: dict[Name, Item]
    hand_weapons: dict[Name, HandWeapon]
    loads_per_magazine: Annotated[int, whole(0, 5)]
    dp_per_magazine: Annotated[int, whole(0, 5)]
    weapons: dict[Name, WeaponType]
    building: Building
    notation: Notation


class ChangeLine(NamedTuple):
    """What a house rule changed in one table or setting, in finished words."""

    heading: str
    text: str


class Ruleset(RuleTables):
    title: str
    changes: tuple[ChangeLine, ...]

    @property
    def has_track(self) -> bool:
        return self.control.mechanic == "table"

    @property
    def is_one_roll(self) -> bool:
        return self.crash.picked_by == "miss"

    @property
    def usual_spoiler(self) -> Effect | None:
        """What it does to HC."""
        return self.equipment[SPOILER].hc if SPOILER in self.equipment else None

    @property
    def pedestrian_hazard(self) -> Event | None:
        return next((h for h in self.hazards.others.values() if h.hits_pedestrian), None)

    def speeds(self, top_speed: float | None = None) -> range:
        """The speeds that a vehicle's table has rows for."""
        highest = self.movement.highest_speed
        if top_speed is not None:
            over = top_speed % SPEED_STEP
            extra = SPEED_STEP if over and self.movement.top_speed_rounds == "up" else 0
            highest = min(highest, int(top_speed - over) + extra)
        return range(SPEED_STEP, highest + 1, SPEED_STEP)
