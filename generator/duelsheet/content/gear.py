"""What each item does for the vehicle that has it."""

from collections.abc import Iterator
from itertools import takewhile

from duelsheet.content.phrases import Reminder, at_speeds, joined, roll, to_need
from duelsheet.figures import amount, capital, listed, mixed, signed
from duelsheet.odds.collisions import multiplier_of, prow_of
from duelsheet.roster.fitted import Gear, Person, Unit
from duelsheet.rules.gear import EFFECTS, SPOILER, Effect, Item
from duelsheet.rules.ruleset import Ruleset

_WHAT = {
    "hc": "HC",
    "maneuver_d": "D on maneuvers",
    "hazard_d": "D on hazards",
    "braking_d": "D on braking",
    "to_hit": "on shots",
}
# More surfaces than this are not worth listing.
_FEW_SURFACES = 2


def gear_lines(unit: Unit, rules: Ruleset, surface: str) -> list[Reminder]:
    """Those who have the same item share a line."""
    lines: dict[tuple[str, str], list[str]] = {}
    for gear in unit.gear:
        lost = unit.lacks(gear)
        does = f"gone with the {lost}" if lost else joined(*_does(gear, unit, rules, surface))
        if does:
            lines.setdefault((gear.key, does), []).append(gear.seat or gear.hull)
    for person in unit.crew:
        if name := person.given.computer:
            lines.setdefault((name, _computer(name, person, unit, rules)), []).append(person.seat)
    everyone = [person.seat for person in unit.crew]
    return [
        Reminder(capital(key) + _whose(owners, everyone), does)
        for (key, does), owners in lines.items()
    ]


def _computer(name: str, person: Person, unit: Unit, rules: Ruleset) -> str:
    if unit.plant_is_dead:
        return "gone with the power plant"
    computer = rules.computers[name]
    one = " with one weapon" if computer.single_weapon else ""
    is_counted = not one or unit.weapon_served(person) is not None
    return f"shots {to_need(computer.bonus)}{one}{_counted(is_counted)}"


def _whose(owners: list[str], everyone: list[str]) -> str:
    if "" in owners or owners == everyone:
        return ""
    return f" ({listed(owners) if len(owners) < 3 else f'{len(owners)} people'})"


def _does(gear: Gear, unit: Unit, rules: Ruleset, surface: str) -> Iterator[object]:
    item = gear.item
    keys = {other.key for other in unit.working_gear if other.hull == gear.hull}
    for key in ("to_hit",) if gear.hull else EFFECTS:  # Only the towing hull has handling.
        if effect := getattr(item, key):
            rival = _rival(gear, key, unit, surface)
            yield (
                f"adds no {_WHAT[key]} to the {rival}’s"
                if rival
                else _effect(key, effect, unit, keys, rules, surface)
            )
    if item.keeps_hc_on:
        yield f"no HC lost {listed(item.keeps_hc_on, 'or')}" + _counted(surface in item.keeps_hc_on)
    yield item.spares_tires_in_braking and "braking never harms the tires"
    if item.lost_wheel_hc is not None:
        yield f"a lost wheel is an ordinary hazard, then {signed(item.lost_wheel_hc)}\u00a0HC"
    if item.top_speed:
        top = unit.vehicle.top_speed
        faster = amount(top + item.top_speed) if top else signed(item.top_speed)
        yield f"top speed {faster} while on"
    yield item.dp and f"{item.dp} points"
    yield from _in_a_ram(item, unit, rules)
    if puts_out := unit.puts_out_fire(item):
        yield f"puts a fire out on {puts_out}, each turn"
    yield item.fireproof and "a side with it lights only once breached"
    yield item.reminder


def _rival(gear: Gear, key: str, unit: Unit, surface: str) -> str:
    """An earlier item that does the very same, where only one of a group counts."""
    own: Effect = getattr(gear.item, key)
    for other in takewhile(lambda other: other != gear, unit.working_gear):
        effect: Effect | None = getattr(other.item, key)
        if (
            effect
            and own.group
            and (effect.group, effect.by, effect.speed) == (own.group, own.by, own.speed)
        ):
            holds = effect.holds(surface, unit.body.body_class, {g.key for g in unit.working_gear})
            if holds and other.hull == gear.hull:
                return other.key
    return ""


def _counted(is_counted: bool) -> str:
    return " (counted)" if is_counted else ""


def _effect(
    key: str, effect: Effect, unit: Unit, keys: set[str], rules: Ruleset, surface: str
) -> str:
    body_class = unit.body.body_class
    if not effect.holds(effect.on[0] if effect.on else "", body_class, keys):
        return ""
    if effect.group == SPOILER and not rules.handling.spoiler_counts:
        return "not counted under these rules" if key == "hc" else ""
    stated = unit.vehicle.hc_bonus if (key, effect.group) == ("hc", SPOILER) else None
    by = effect.by if stated is None else stated
    does = joined(
        f"{to_need(by) if key == 'to_hit' else signed(by)}\u00a0{_WHAT[key]}",
        at_speeds(effect.speed),
        effect.together_with and f"with the {effect.together_with}",
        by=" ",
    )
    if surface in effect.not_on:
        return f"no bonus {surface} (counted)" if key == "hc" else ""
    if effect.on and surface not in effect.on:
        is_few = len(effect.on) <= _FEW_SURFACES
        return f"{does} {listed(effect.on, 'or') if is_few else 'on a slippery road'}"
    # A number to hit, or a drop in status, has no row for each speed.
    has_rows = key == "hc" or (key != "to_hit" and not rules.has_track)
    return does + _counted(has_rows or not effect.speed)


def _in_a_ram(item: Item, unit: Unit, rules: Ruleset) -> Iterator[object]:
    times = multiplier_of(unit, rules.ram)
    dealt = f"{mixed(item.ram_dealt)} times as much"
    if times:
        dealt = f"×{mixed(times * prow_of(unit).dealt)} in all"
    does = joined(
        item.ram_dealt != 1 and f"deals {dealt}",
        item.ram_taken != 1 and f"takes ×{mixed(item.ram_taken)}",
        item.ram_adds and f"adds {roll(item.ram_adds)} to the ram dice that it deals",
        by=" and ",
    )
    yield does and f"at the front, {does}; speeds go by the plain ram\u00a0×"
    yield item.needs_front_armor and "lost with the front armor"


def ram_times(unit: Unit, rules: Ruleset) -> tuple[str, str]:
    """Its multiplier, and the front's if that differs. Blank if a weight was not given."""
    times, dealt = multiplier_of(unit, rules.ram), prow_of(unit).dealt
    return (mixed(times), mixed(times * dealt) if dealt != 1 else "") if times else ("", "")
