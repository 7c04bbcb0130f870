"""Short reminders for the GM, of only what this roster can bring about."""

from collections.abc import Iterator
from dataclasses import replace

from duelsheet.content.events import (
    EventLine,
    after_a_lost_corner,
    hazard_lines,
    other_maneuver_lines,
    surfaces_in_brief,
    tire_damage,
)
from duelsheet.content.game import Game
from duelsheet.content.hits import (
    after_any_hit,
    cycle_side,
    fire_reminder,
    metal_armor,
    wounds,
)
from duelsheet.content.modifiers import (
    Modifiers,
    further_range,
    roll_to_hit,
    shot_modifiers,
    sizes_in_words,
)
from duelsheet.content.phrases import Reminder, joined, to_need
from duelsheet.content.weapons import (
    drop_effect,
    flame_text,
    hand_weapons_on_the_move,
    how_it_fires,
    sidearm_details,
)
from duelsheet.figures import capital, listed, signed
from duelsheet.roster.fitted import FittedWeapon
from duelsheet.rules.ruleset import Ruleset


def how_to_shoot(game: Game) -> str:
    return "Add what applies to the strip’s number, and " + roll_to_hit(game.rules)


def modifiers_with_range(game: Game) -> Modifiers:
    """A strip has one number for each weapon, so range joins the grid."""
    grid = shot_modifiers(game.rules, game.surface, with_range=True)
    return replace(grid, sizes=sizes_in_words(game.target_sizes, game.rules))


def how_to_read_strips(game: Game) -> str:
    surface = game.surface and game.rules.surfaces[game.surface].to_hit
    counted = "skill, computer and old wounds"
    if surface:
        counted = f"skill, computer, old wounds and {to_need(surface)} for {game.surface}"
    return f"Cross off a box a point. Each number to hit has counted {counted}."


def strip_key(game: Game) -> list[Reminder]:
    """The short names on the strips, and what each weapon does besides its damage."""
    rules, units = game.rules, game.roster.units
    key = dict[Reminder, None]()
    for unit in units:
        for weapon in unit.weapons:
            if told := _about(weapon, rules):
                key[Reminder(weapon.short_name, told)] = None
        for person in () if unit.is_pedestrian else unit.crew:
            for arm in person.sidearms:
                key[Reminder(capital(arm.key), sidearm_details(arm, rules))] = None
        if any(part.kind == "component armor" for part in unit.parts):
            key[Reminder("CA", "component armor")] = None
    return sorted(key, key=lambda line: line.heading.casefold())


def _about(weapon: FittedWeapon, rules: Ruleset) -> str:
    stock, name = weapon.stock, weapon.given.type
    flames = {load.name: load.flame for load in weapon.loads if load.flame}
    is_always = len(flames) == len(weapon.loads) == 1 and not weapon.given.load
    return joined(
        name != weapon.short_name and name.lower(),
        how_it_fires(weapon),
        *(flame_text(flame, "" if is_always else load) for load, flame in flames.items()),
        drop_effect(weapon, rules),
        stock and stock.reminder,
        by=", ",
    )


def shooting_notes(game: Game) -> list[Reminder]:
    rules, units = game.rules, game.roster.units
    riding = (person for unit in units if not unit.is_pedestrian for person in unit.crew)
    notes = (
        [Reminder("", hand_weapons_on_the_move(rules))] if any(p.sidearms for p in riding) else []
    )
    return [Reminder("Range", further_range(rules)), *notes]


def on_foot(game: Game) -> list[Reminder]:
    if not any(unit.is_pedestrian for unit in game.roster.units):
        return []
    rules = game.rules
    return [Reminder("On foot", f"{rules.movement.on_foot} Hit: {wounds(rules)}.")]


def tire_harms(game: Game) -> list[Reminder]:
    """These happen in most games, so they never give way as the side effects may."""
    lost = [
        Reminder("A corner’s last tire", f"{after_a_lost_corner(hazard, game)}.")
        for hazard in game.rules.hazards.others.values()
        if hazard.loses_corner
    ]
    if any(len(unit.corners) in (2, 3) for unit in game.roster.units):
        slowing = f"−{game.rules.damage.wrecked_slowing}\u00a0mph a turn"
        lost.append(Reminder("Wheel off a cycle or trike", f"Table\u00a01, {slowing}."))
    return [*tire_damage(game.rules), *lost]


def side_effects(game: Game) -> list[EventLine]:
    """What the D key has no room to say. The standing surface is counted, so it is left out."""
    told = {name for name, hazard in game.rules.hazards.others.items() if not hazard.note}
    lines = hazard_lines(game) + other_maneuver_lines(game)
    noted = [line for line in lines if line.note and line.name not in told]
    others = {name: one for name, one in game.rules.surfaces.items() if name != game.surface}
    return noted + surfaces_in_brief(game.rules.model_copy(update={"surfaces": others}))


def about_side_effects(game: Game) -> str:
    return joined(game.mechanic.road_to_add(game.surface), game.rules.left_to_the_book, by=" ")


def crash_notes(game: Game) -> list[Reminder]:
    rules = game.rules
    tows = any(unit.hull("trailer") for unit in game.roster.units)
    terrain = game.surface and rules.surfaces[game.surface].reminder
    return [Reminder("", text) for text in (rules.trailer_note if tows else "", terrain) if text]


def aftermath(game: Game) -> Iterator[Reminder]:
    """Of a hit, in a game with at least one vehicle."""
    rules, damage = game.rules, game.rules.damage
    vehicles = [unit for unit in game.roster.units if not unit.is_pedestrian]
    inside = ", ".join(damage.inner_order)
    shapes = {unit.hulls[0].shape for unit in vehicles}
    if shapes - {"cycle"}:
        yield Reminder(
            "Path",
            f"armor, a weapon on that side, the inside, a weapon on the far side, its armor. From "
            f"the front the inside is {inside}, in turn; from a side, one of them at random.",
        )
    if "cycle" in shapes:
        yield Reminder(
            "Cycle",
            f"from a side, {cycle_side(rules)}. From an end, "
            f"{damage.lone_wheel} is the near wheel; else armor, then as a side.",
        )
    if any(unit.has_metal_armor for unit in vehicles):
        yield Reminder("Metal", f"{metal_armor(rules)}.")
    guarded = {u.body.body_class for u in vehicles for p in u.parts if p.kind == "wheelguard"}
    if takes := [f"{on} ({kind})" for kind, on in damage.wheelguards.items() if kind in guarded]:
        yield Reminder("Wheelguard", f"takes a hit on its tire on 1d: {', '.join(takes)}.")
    yield Reminder("Crew", f"{wounds(rules)}.")
    riderless = f"a lone cycle rolls on Table\u00a01 at {signed(damage.riderless_crash)}"
    coasts = f"it runs straight, {signed(-damage.coasting)}\u00a0mph a turn"
    yield Reminder("Driver out", joined(coasts, "cycle" in shapes and riderless) + ".")
    yield from (Reminder(capital(heading), f"{text}.") for heading, text in after_any_hit(rules))
    fires = [fire_reminder(unit, rules) for unit in vehicles]
    fire = max(fires, key=lambda reminder: len(reminder.text))
    volatile = dict.fromkeys(
        w.short_name for unit in vehicles for w in unit.weapons if w.stock and w.stock.volatile
    )
    carrying = f", if it carries {listed(volatile, 'or')}" if volatile else ""
    yield fire._replace(text=f"{fire.text[:-1]}{carrying}.")
