"""Equipment: what each item does, and when."""

from fractions import Fraction
from typing import Annotated

from duelsheet.reading.fields import Flag, Modifier, Name, Phrase, Points, choice
from duelsheet.reading.forms import Form
from duelsheet.rules.rolls import RollField
from duelsheet.rules.values import Page, Ratio, SpanField, Words

# The group of effects that `hc_bonus` and `spoiler_counts` are about, and its usual item.
SPOILER = "spoiler"


class Effect(Form):
    """A change to one number, while all its conditions hold."""

    bare_key = "by"
    synonyms = {"with": "together_with"}

    by: Modifier
    speed: SpanField | None = None
    # Surfaces, and classes of vehicle.
    on: Words = ()
    not_on: Words = ()
    only_for: Words = ()
    not_for: Words = ()
    together_with: Name = ""
    # Of the effects in one group, only the best counts.
    group: Name = ""
    # A design's HC has it already, so it comes off again where it does not hold.
    in_design: Flag = False

    def holds(self, surface: str, vehicle_class: str, items: set[str]) -> bool:
        """At some speed."""
        return (
            surface in (self.on or [surface])
            and surface not in self.not_on
            and vehicle_class in (self.only_for or [vehicle_class])
            and vehicle_class not in self.not_for
            and self.together_with in ("", *items)
        )


class Item(Form):
    bare_key = "reminder"

    aliases: Words = ()
    page: Page = ""
    reminder: Phrase = ""
    # It belongs to one of the crew.
    personal: Flag = False
    not_for: Words = ()
    # It stops working when the power plant, or the front armor, is gone.
    needs_plant: Flag = False
    needs_front_armor: Flag = False

    hc: Effect | None = None
    maneuver_d: Effect | None = None
    hazard_d: Effect | None = None
    braking_d: Effect | None = None
    to_hit: Effect | None = None
    # Surfaces on which the vehicle loses no HC.
    keeps_hc_on: Words = ()
    # It can be switched on, so the table runs this much further.
    top_speed: Modifier = 0
    spares_tires_in_braking: Flag = False
    # With it, a lost wheel is an ordinary hazard and costs this much HC.
    lost_wheel_hc: Modifier | None = None

    spares_from_terrain: Annotated[str, choice("underbody", "tires")] = ""
    # The unlike weapons of one link are aimed together.
    aims_link: Flag = False

    # For the person who has it: points of body armor, and changes to reflexes and to mph on foot.
    dp: Points = 0
    reflex_roll: Modifier = 0
    foot_speed: Modifier = 0
    # That person's share of the damage from a collision.
    collision_taken: Ratio = Fraction(1)

    # In a collision that involves the front.
    ram_dealt: Ratio = Fraction(1)
    ram_taken: Ratio = Fraction(1)
    ram_adds: RollField | None = None

    # On one die, each turn.
    puts_out_fire: SpanField | None = None
    puts_out_gas_fire: SpanField | None = None
    fireproof: Flag = False


EFFECTS = ("hc", "maneuver_d", "hazard_d", "braking_d", "to_hit")
