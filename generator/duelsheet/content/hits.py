"""Where a hit goes in this vehicle, and what its damage then does."""

from duelsheet.content.phrases import THEN, Reminder, joined, roll
from duelsheet.figures import capital, listed, minus, mixed, signed
from duelsheet.odds.handling import hc_lost
from duelsheet.roster.fitted import FittedHull, Unit
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.weapons import STANDARD

# So many people or weapons are not named one by one.
_MANY = 4


def hit_paths(unit: Unit, hull: FittedHull, rules: Ruleset) -> list[Reminder]:
    paths = _Paths(unit, hull, rules)
    if hull.shape == "cycle":
        return paths.of_cycle()
    return paths.of_sidecar() if hull.shape == "sidecar" else paths.of_box()


class _Paths:
    def __init__(self, unit: Unit, hull: FittedHull, rules: Ruleset) -> None:
        self.unit = unit
        self.hull = hull
        self.rules = rules.damage
        self.dice = rules.damage.location_dice
        own = {part.place for part in unit.parts if part.hull == hull.name}
        crew = [person.role for person in hull.crew]
        inside = {
            "plant": ["plant"] if "plant" in own else [],
            "crew": crew if len(crew) < _MANY else ["one of the crew"],
            "cargo": [],
        }
        if "tank" in own:
            inside[self.rules.tank_is_in].append("gas tank")
        order = unit.vehicle.inner_order or self.rules.inner_order
        self.locations = {name: inside[name] for name in order}

    def weapons(self, *sides: str) -> str:
        """One of those on these sides. With no side named, one of them all."""
        if not self.unit.weapons:  # None was given, but there is room to write one in.
            return f"any {sides[0]} weapon" if sides else "a weapon, if it has one"
        names = [
            f"{weapon.number}\u00a0{weapon.short_name}"
            for weapon in self.hull.weapons
            if weapon.given.dp != 0 and (not sides or weapon.given.mount.partition("_")[0] in sides)
        ]
        if len(names) < _MANY:
            return listed(names, "or")
        return "weapon " + listed([name.partition("\u00a0")[0] for name in names], "or")

    def one_location(self) -> str:
        cargo = listed(self.locations["cargo"], "or") or "spare space"
        names = (
            cargo if name == "cargo" else name
            for name, held in self.locations.items()
            if held or name == "cargo"
        )
        return listed(names, "or")

    def of_box(self) -> list[Reminder]:
        lengthwise = joined(
            "armor",
            self.weapons("front"),
            *(listed(held, "or") for held in self.locations.values()),
            self.weapons("back"),
            "back armor",
            by=THEN,
        )
        inside, above = self.one_location(), self.weapons("turret", "top")
        left, right = self.weapons("left"), self.weapons("right")
        across = joined(
            "armor", left, inside, right, f"{'right' if left or right else 'far'} armor", by=THEN
        )
        upward = joined("armor", self.weapons("under"), inside, above, "top armor", by=THEN)
        lines = [
            Reminder("front", f"{lengthwise} (back: reversed)"),
            Reminder("left", f"{across} (right: reversed)")
            if left or right
            else Reminder("side", across),
            Reminder("under", f"{upward} (top: reversed)"),
        ]
        if end := {"trike": "front", "reversed trike": "back"}.get(self.hull.shape):
            wheel = f"from the {end}, roll {self.dice} first: {self.rules.lone_wheel} hits it alone"
            lines.insert(0, Reminder(f"{end} wheel", wheel))
        if turret := self.weapons("turret"):
            lines.append(Reminder("turret", f"top armor{THEN}{turret}; the rest is lost"))
        return lines

    def of_cycle(self) -> list[Reminder]:
        names = {"tire": "a tire", "weapon": self.weapons() or "roll again"}
        side = (f"{span} {names.get(part, part)}" for part, span in self.rules.cycle_side.items())
        return [
            Reminder(
                "an end",
                f"on {self.dice}, {self.rules.lone_wheel} is that wheel; else armor, then as below",
            ),
            Reminder("a side", f"on {self.dice}: {', '.join(side)}; the rest is lost"),
        ]

    def of_sidecar(self) -> list[Reminder]:
        called = getattr(self.hull.given, "type", "").lower().split()
        sizes = self.rules.through_to_sidecar
        own = [str(span) for size, span in sizes.items() if size in called]
        through = listed(own or [f"{span} ({size})" for size, span in sizes.items()], "or")
        things = listed(filter(None, (*self.locations["crew"], self.weapons())), "or")
        return [
            Reminder(
                "sidecar",
                f"from its side, on 1d: {self.rules.sidecar_is_hit}; through the cycle: {through}. "
                + capital(joined("armor", things, by=THEN)),
            )
        ]


def when_hit(unit: Unit, rules: Ruleset) -> list[Reminder]:
    """The unit's paths, hull by hull, then what holds for all of it."""
    lines = []
    for hull in unit.hulls:
        prefix = f"{hull.name} " if hull.name not in ("", "sidecar") else ""
        lines += [Reminder(prefix + side, path) for side, path in hit_paths(unit, hull, rules)]
    damage = rules.damage
    if unit.has_metal_armor:
        lines.append(Reminder("metal", metal_armor(rules)))
    takes = damage.wheelguards.get(unit.body.body_class)
    if takes and any("wheelguard" in part.name for part in unit.parts):
        lines.append(Reminder("tire", f"a wheelguard takes the hit on 1d: {takes}"))
    return [*lines, Reminder("crew", wounds(rules))]


def after_any_hit(rules: Ruleset) -> list[Reminder]:
    """The same for every vehicle."""
    damage = rules.damage
    debris = f"drop debris; at {damage.obstacle_from}, an obstacle"
    return [lost_plant(rules), Reminder(f"{damage.debris_from} in a phase", debris)]


def sizes_of(unit: Unit, rules: Ruleset) -> dict[str, tuple[int, int]]:
    """As a target. The rules list trikes by their size, and big vehicles by their shape."""
    body = unit.vehicle.body.replace("reversed ", "")
    shapes = {hull.shape.removeprefix("semi-") for hull in unit.hulls if hull.shape != "trailer"}
    sizes = rules.shooting.sizes.items()
    own = {name: size for name, size in sizes if name == body or shapes & {*name.split(" or ")}}
    if not own and unit.body.shape.endswith("trike"):  # Its size was not given.
        return {name: size for name, size in sizes if name.endswith("trike")}
    return own


def cycle_side(rules: Ruleset) -> str:
    parts = rules.damage.cycle_side.items()
    side = ", ".join(f"{span}\u00a0{part}" for part, span in parts)
    return f"on {rules.damage.location_dice}: {side}; the rest is lost"


def metal_armor(rules: Ruleset) -> str:
    metal = rules.damage.metal
    return (
        f"stops its full value from each shot (rams differ); cross off 1 per die of "
        f"{metal.worn_by} (burst: {metal.worn_by_burst}), and drop an obstacle"
    )


def metal_in_a_collision(rules: Ruleset) -> str:
    metal = rules.damage.metal
    return (
        f"Metal stops {metal.stops_in_collision} a point and loses 1 for each "
        f"{metal.stops_in_collision} stopped, but at most "
        f"{mixed(metal.most_lost_in_collision)} its boxes."
    )


def wounds(rules: Ruleset) -> str:
    damage = rules.damage
    return (
        f"body armor first; then 1 wounds (skills {signed(damage.wound)}), "
        f"{damage.out_at} knock out, {rules.crew.dp} kill"
    )


def fire_reminder(unit: Unit, rules: Ruleset) -> Reminder:
    fire = rules.fire
    is_volatile = any(weapon.stock and weapon.stock.volatile for weapon in unit.weapons)
    is_flaming = any(
        w.stock and w.stock.volatile and STANDARD in w.stock.fire for w in unit.weapons
    )
    parts = "plant or a flame weapon" if is_flaming else "plant"
    return Reminder(
        "Fire",
        f"lit at turn’s end if {fire.dice} is at most its hits’ “fire” total or, if the "
        f"{parts} was hit, on 1d: {fire.part_hit} (flame, laser: {fire.part_hit_by_flame}). "
        f"Then {roll(fire.burns)} a turn to everything"
        + (f"; it explodes on 1d: {fire.explodes}" if is_volatile else "")
        + ".",
    )


def lost_plant(rules: Ruleset) -> Reminder:
    coasting = minus(-rules.damage.coasting)
    return Reminder(
        "plant gone", f"{coasting}\u00a0mph a turn; no lasers, computer or extinguisher"
    )


def carried_damage(unit: Unit, rules: Ruleset) -> list[str]:
    """What the boxes that are already crossed off have done."""
    damage, told = rules.damage, []
    if lost := unit.lost_corners:
        told.append(f"Tire{'s' * (lost > 1)} gone: {signed(-hc_lost(unit, rules))} HC (counted).")
        if lost > 1 or unit.needs_every_wheel:
            wheels = "wheels went" if lost > 1 else "wheel went"
            told.append(f"If the {wheels} too, it cannot be driven.")
    if unit.plant_is_dead:
        told.append(
            f"The plant is dead: no acceleration, lasers or computers (counted), and "
            f"{minus(-damage.coasting)}\u00a0mph a turn."
        )
    for person in unit.crew:
        hits, who = unit.hits_taken(person), capital(person.given.name or person.seat)
        if hits >= damage.out_at:
            state = "dead" if hits >= rules.crew.dp else "unconscious"
            coasts = f": it runs straight, {minus(-damage.coasting)}\u00a0mph a turn"
            told.append(f"{who} is {state}{coasts if person.given.role == 'driver' else ''}.")
        elif hits:
            told.append(f"{who} is wounded: skills {signed(damage.wound)} (counted).")
    return told
