"""A vehicle's facts and fittings, in words."""

from duelsheet.drawing.figures import amount, mixed
from duelsheet.odds.movement import ram_multiplier
from duelsheet.roster.models import Hull, Vehicle
from duelsheet.roster.parts import crew_names
from duelsheet.rules.ruleset import Ruleset


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def facts(vehicle: Vehicle) -> list[str]:
    return [capital(fact) for fact in (vehicle.body, *_weight_and_cost(vehicle)) if fact]


def _weight_and_cost(hull: Hull) -> list[str]:
    weight = [] if hull.weight is None else [f"{amount(hull.weight)} lb"]
    cost = [] if hull.cost is None else [f"${hull.cost:,.2f}".removesuffix(".00")]
    return weight + cost


def ram_times(vehicle: Vehicle, rules: Ruleset) -> str:
    """The damage modifier, or a blank if a weight that it needs was not given."""
    weights = [hull.weight for hull in (vehicle.hulls if rules.ram.sidecar_counts else [vehicle])]
    if None in weights:
        return ""
    return mixed(ram_multiplier(rules.ram, sum(filter(None, weights))))


def equipment(vehicle: Vehicle) -> list[str]:
    items = []
    if (plant := vehicle.power_plant) and plant.type:
        is_gas = plant.type.endswith(("cid", "gas"))
        named = plant.type.lower().endswith(("plant", "engine"))
        items.append(plant.type + ("" if named else " engine" if is_gas else " power plant"))
    if (tank := vehicle.gas_tank) and (tank.gallons or tank.type):
        size = f"{amount(tank.gallons)}-gallon " if tank.gallons else ""
        items.append(f"{size}{tank.type} tank".replace("  ", " "))
    items += _fittings(vehicle)
    if sidecar := vehicle.sidecar:
        kind = "" if sidecar.type.lower() in ("", "sidecar", "yes", "true") else f"{sidecar.type} "
        inside = ", ".join((*_weight_and_cost(sidecar), *_fittings(sidecar)))
        items.append(f"{kind}sidecar: {inside}" if inside else f"{kind}sidecar")
    if vehicle.trailer:
        plain = vehicle.trailer.lower() in ("yes", "true")
        items.append("trailer" if plain else f"Towing: {vehicle.trailer}")
    return [capital(item) if item.islower() or item[:2].islower() else item for item in items]


def _fittings(hull: Hull) -> list[str]:
    items = [
        f"{kind} {noun}"
        for kind, noun in ((hull.chassis, "chassis"), (hull.suspension, "suspension"))
        if kind
    ]
    ends = (
        (("front ", hull.tires), ("back ", hull.back_tires))
        if hull.back_tires
        else (("", hull.tires),)
    )
    items += [f"{tires.type} {end}tires" for end, tires in ends if tires and tires.type]
    if hull.armor_type or hull.armor_total is not None:
        total = "" if hull.armor_total is None else f", {hull.armor_total} points in all"
        items.append(f"{hull.armor_type} armor{total}".strip())
    for name, member in zip(crew_names(hull), hull.crew, strict=True):
        if gear := [item for item in (member.computer, *member.gear) if item]:
            items.append(f"{member.name or name}: {', '.join(gear)}")
        elif member.name and member.role == "passenger":
            items.append(f"{name}: {member.name}")
    return [*items, *hull.accessories, *hull.unread]
