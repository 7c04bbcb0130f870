"""What it costs to mend a vehicle's carried damage, and to load it again."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from duelsheet.building import armor, fittings, running_gear, weapons
from duelsheet.building.frame import Frame
from duelsheet.building.lines import entry, exact, total
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.fitted import FittedWeapon, Part, Unit
from duelsheet.roster.gear import BODY_ARMOR
from duelsheet.roster.outfit import accessories_in


@dataclass(frozen=True)
class Repair:
    # A part's id, or where it is cheaper to replace it all, the hull's `armor`.
    part: str
    # How many are crossed off.
    boxes: int
    # "repair", "replace" or "reload".
    work: str
    # None if the part has no price.
    cost: float | None
    # Of the counter that it is for.
    number: int = 0


def bill_of(units: list[Unit], catalog: Catalog) -> Iterator[Repair]:
    for unit in units:
        marked = {part.hull for part in unit.parts if part.crossed}
        frames = (Frame(unit, hull, catalog) for hull in unit.hulls if hull.name in marked)
        repairs = [repair for frame in frames for repair in _repairs(frame)]
        yield from (replace(one, number=number) for number in unit.numbers for one in repairs)


def _repairs(frame: Frame) -> Iterator[Repair]:
    marked = [part for part in frame.parts if part.crossed and part.kind != "person"]
    if plates := [part for part in marked if part.kind == "armor"]:
        yield from _plates(frame, plates)
    for part in marked:
        if part.kind != "armor":
            work, cost = _work(frame, part)
            yield Repair(part.id, part.crossed, work, cost and exact(cost))


def _patching(frame: Frame, part: Part) -> float | None:
    plain = part.crossed * frame.prices.repairs.armor_point
    if part.kind == "component armor":
        return plain
    times = frame.armor_type(armor.layer_of(part))
    return exact(plain * times.cost_times) if times else None


def _plates(frame: Frame, plates: list[Part]) -> list[Repair]:
    patches = [Repair(part.id, part.crossed, "repair", _patching(frame, part)) for part in plates]
    patched = total(repair.cost for repair in patches)
    price = total(line.cost for line in armor.plate_lines(frame))
    new = price and exact(price * frame.prices.repairs.new_armor_times)
    if not (new and patched and new < patched):
        return patches
    boxes = sum(part.crossed for part in plates)
    return [Repair(f"{frame.hull.name} armor".strip(), boxes, "replace", new)]


def _work(frame: Frame, part: Part) -> tuple[str, float | None]:
    if part.kind == "ammo":
        shot = _shot_cost(frame, part)
        return "reload", shot and shot * part.crossed
    new, rules = _new_cost(frame, part), frame.prices.repairs
    if part.kind in ("tire", "body armor"):
        return "replace", new
    if part.kind in ("plant", "tank", "weapon"):
        mended = new and new * (rules.first_hit + rules.further_hit * (part.crossed - 1))
    else:
        mended = _patching(frame, part)
    if new is None or mended is None:
        return "repair", None
    return ("repair", mended) if mended < new else ("replace", new)


def _weapon(frame: Frame, part: Part) -> FittedWeapon:
    return next(weapon for weapon in frame.hull.weapons if weapon.number == part.weapon)


def _shot_cost(frame: Frame, part: Part) -> float | None:
    prices = frame.prices
    if not part.weapon:  # Of hand weapons, only what is used up has a price for a shot.
        stock, price = frame.catalog.rules.hand_weapons[part.label], prices.personal_gear
        is_used_up = stock.thrown or (stock.shots == 1 and part.label.endswith("LAW"))
        return price[part.label].cost if is_used_up and part.label in price else None
    weapon = _weapon(frame, part)
    load = weapons.round_price(weapon.short_name, part.detail or weapon.given.load, frame.catalog)
    options = (entry(prices.weapon_options, key) for key in frame.outfit.options[weapon.number])
    extras = sum(option.cost for option in options if option and option.per == "shot")
    return (load.cost + extras) * weapons.rounds_in_a_shot(weapon) if load else None


def _new_cost(frame: Frame, part: Part) -> float | None:
    match part.kind:
        case "tire":
            name = running_gear.tire_type(frame, part)
            price = running_gear.tire_price(name, frame.kind == "cycle", frame.catalog)
            is_truck = frame.catalog.rules.classes[frame.unit.body.body_class].truck_tires
            return price[0] if price and not is_truck else None
        case "plant":
            built_in = (item for item in frame.items if item.of_plant)
            extras = (fittings.item_line(frame, "", item, 1).cost for item in built_in)
            return total((running_gear.plant_line(frame).cost, *extras))
        case "tank":
            return running_gear.tank_line(frame, is_full=False).cost
        case "weapon":
            return _weapon_cost(frame, part)
        case "body armor":
            return _body_armor_cost(frame, part)
        case "component armor":
            return armor.shell_line(frame, part).cost
    return armor.guard_line(frame, part).cost


def _weapon_cost(frame: Frame, part: Part) -> float | None:
    """A one-shot rocket is worth its shot, if that is not spent."""
    if (cost := weapons.bare_cost(frame, _weapon(frame, part))) != 0:
        return cost
    ammo = [p for p in frame.parts if p.kind == "ammo" and p.weapon == part.weapon]
    shots = ((_shot_cost(frame, p), (p.points or 0) - p.crossed) for p in ammo)
    return total(cost and cost * left for cost, left in shots)


def _body_armor_cost(frame: Frame, part: Part) -> float | None:
    (person,) = (p for p in frame.hull.crew if part.name == f"{p.seat} body armor")
    worn = [one.key for text in person.given.gear for one in accessories_in(text, frame.catalog)]
    equipment = frame.catalog.rules.equipment
    key = next((key for key in worn if key in equipment and equipment[key].dp), BODY_ARMOR)
    price = entry(frame.prices.personal_gear, key)
    return price.cost if price else None
