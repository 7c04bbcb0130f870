"""The tables of shooting, ramming, damage and fire."""

from fractions import Fraction
from typing import Annotated

from pydantic import PlainValidator

from duelsheet.reading.fields import Flag, Modifier, Name, Phrase, Points, choice, scalar, whole
from duelsheet.reading.forms import Form
from duelsheet.rules.rolls import RollField
from duelsheet.rules.values import (
    Amount,
    DiceField,
    Difficulty,
    Page,
    Ratio,
    Span,
    SpanField,
    read_ratio,
)
from duelsheet.rules.weapons import Reach

INNER_LOCATIONS = ("plant", "crew", "cargo")

InnerLocation = Annotated[str, choice(*INNER_LOCATIONS, power_plant="plant", engine="plant")]
ArmorSide = Annotated[str, choice("front", "back", "side")]


class RangeRules(Form):
    point_blank_under: Reach
    point_blank: Modifier
    step: Reach
    each_step: Modifier


class HandWeaponRules(Form):
    range: Reach
    unskilled: Modifier
    moving_driver: Modifier
    moving_others: Modifier
    # For a thrown weapon, in place of the three above.
    unskilled_thrown: Modifier
    moving_thrown: Modifier
    hand_to_hand_reach: Reach


class Shooting(Form):
    page: Page = ""
    dice: DiceField
    always_misses: SpanField | None = None
    unskilled: Modifier
    range: RangeRules
    # By effective speed, but the entry for 0 is only for a target that is not moving.
    target_speed: dict[int, Modifier]
    still_target_ignores_speed: Flag
    modifiers: dict[Name, dict[Name, Modifier]]
    # A target's end, then its side.
    sizes: dict[Name, tuple[Modifier, Modifier]]
    # The end of an oversized vehicle that `sizes` does not list.
    oversized_end: Modifier
    # Besides its size, from the front or a side.
    trike_top: Modifier
    hand_weapons: HandWeaponRules
    effective_speed: dict[Name, dict[Name, Name]]
    effective_speed_in_words: Phrase
    unaimed_link: Phrase = ""

    @property
    def cases(self) -> dict[str, int]:
        return {case: by for group in self.modifiers.values() for case, by in group.items()}


class Ram(Form):
    page: Page = ""
    dice: dict[int, RollField]
    further_dice: Annotated[int, whole(0, 5)]
    multipliers: dict[Amount, Ratio]
    further_weight: Amount
    pedestrian: Ratio
    # Pounds, where only a weight says what is in a collision.
    pedestrian_up_to: Amount
    sidecar_counts: Flag
    trailer_counts: Flag


class CollisionKind(Form):
    armor: tuple[ArmorSide, ArmorSide]
    # `closing` is the difference going the same way, and the sum if opposed.
    speed: Annotated[str, choice("sum", "difference", "rammer", "closing")]
    share: Ratio = Fraction(1)
    afterwards: Annotated[str, choice("difference", "together", "rammer slows", "unchanged")]
    reminder: Phrase = ""
    rest_of_move: Phrase = ""


class FixedObject(Form):
    bare_key = "dp"

    dp: SpanField
    is_wall: Flag = False


def _read_own_or_ratio(value: object) -> Fraction | None:
    return None if scalar(value).lower() == "own" else read_ratio(value)


class LowWall(Form):
    blocks_shots: Flag
    # Left out, an arena wall's.
    dp: SpanField | None = None


class FixedObjects(Form):
    page: Page = ""
    # That of an object which breaks. None, written `own`, is the vehicle's own.
    multiplier: Annotated[Fraction | None, PlainValidator(_read_own_or_ratio)]
    ram_gear_counts: Flag
    # A vehicle must make this many, and each has the wall's DP.
    breaches_in_a_wall: Annotated[int, whole(1, 10)]
    kinds: dict[Name, FixedObject]
    low_wall: LowWall

    def to_break(self, dp: Span, is_wall: bool = True) -> tuple[int | None, int | None]:
        """The least and the most damage that a vehicle must deal to get through."""
        breaches = self.breaches_in_a_wall if is_wall else 1
        return dp.low and dp.low * breaches, dp.high and dp.high * breaches


class Collisions(Form):
    page: Page = ""
    # Of square to the side that is hit; for a sideswipe, of parallel.
    within_degrees: Amount
    kinds: dict[Name, CollisionKind]
    kept_step: Ratio
    kept_otherwise: dict[Ratio, dict[Ratio, Ratio]] = {}
    hazard_per: Amount
    least_hazard: Difficulty
    hazard_note: Phrase = ""
    fixed_objects: FixedObjects
    damage_goes: Phrase = ""
    pushing: Phrase = ""


class Metal(Form):
    worn_by: SpanField
    worn_by_burst: SpanField
    stops_in_collision: Points
    most_lost_in_collision: Ratio
    collision_losses_round: Annotated[str, choice("up", "down")]
    # An obstacle falls whenever it loses a point.
    obstacle_when_worn: Flag
    stopped_counts_for_hazard: Flag


class DamageRules(Form):
    page: Page = ""
    inner_order: tuple[InnerLocation, InnerLocation, InnerLocation]
    tank_is_in: InnerLocation
    debris_from: Amount
    obstacle_from: Amount
    lost_tire_hc: Modifier
    lost_wheel_hc: Modifier
    wrecked_slowing: Amount
    wound: Modifier
    out_at: Amount
    coasting: Amount
    riderless_crash: Modifier
    # For a crash roll that no maneuver or hazard caused.
    crash_d: Difficulty
    on_a_cycle: Phrase = ""
    on_a_long_side: Phrase = ""
    burst: RollField
    metal: Metal
    # By class of vehicle.
    wheelguards: dict[Name, SpanField]
    # On a trike's single wheel.
    lone_wheelguard: SpanField
    location_dice: DiceField
    lone_wheel: SpanField
    cycle_side: dict[Annotated[str, choice("driver", "plant", "weapon", "tire")], SpanField]
    sidecar_is_hit: SpanField
    # By size of sidecar.
    through_to_sidecar: dict[Name, SpanField]


class Fire(Form):
    page: Page = ""
    dice: DiceField
    part_hit: SpanField
    part_hit_by_flame: SpanField
    burns: RollField
    explodes: SpanField
    blast: RollField
    blast_reach: Reach
