"""A vehicle's facts and fittings, as its design gives them."""

from duelsheet.content.phrases import joined
from duelsheet.figures import amount, capital
from duelsheet.roster.fitted import FittedHull, Unit
from duelsheet.roster.models import Attached, Hull, Vehicle


def facts(vehicle: Vehicle) -> list[str]:
    return [capital(fact) for fact in (vehicle.body, *_weight_and_cost(vehicle)) if fact]


def _weight_and_cost(hull: Hull) -> list[str]:
    weight = [] if hull.weight is None else [f"{amount(hull.weight)} lb"]
    cost = [] if hull.cost is None else [f"${hull.cost:,.2f}".removesuffix(".00")]
    return weight + cost


def hull_title(hull: FittedHull) -> str:
    """`light sidecar`, `40′ van semi-trailer “Mule”`."""
    given = hull.given
    assert isinstance(given, Attached)
    kind = "" if given.type.lower() in ("yes", "true") else given.type
    noun = "" if hull.name in kind.lower() else hull.name
    return joined(kind, noun, given.name and f"“{given.name}”", by=" ")


def fittings(unit: Unit, told: frozenset[str] = frozenset()) -> list[str]:
    """`told` are the accessories and gear that have a line of their own."""
    vehicle, items = unit.vehicle, []
    if (plant := vehicle.power_plant) and plant.type:
        named = plant.type.lower().endswith(("plant", "engine"))
        noun = "engine" if plant.is_gas_engine else "power plant"
        items.append(plant.type if named else f"{plant.type} {noun}")
    if (tank := vehicle.gas_tank) and (tank.gallons or tank.type):
        items.append(
            joined(tank.gallons and f"{amount(tank.gallons)}-gallon", tank.type, "tank", by=" ")
        )
    items += _of_hull(unit.hulls[0], told)
    for hull in unit.hulls[1:]:
        inside = ", ".join((*_weight_and_cost(hull.given), *_of_hull(hull, told)))
        items.append(joined(hull_title(hull), inside, by=": "))
    return [
        capital(item) if item[:2].islower() or item.islower() else item
        for item in items
        if item.lower() not in told
    ]


def _of_hull(fitted: FittedHull, told: frozenset[str]) -> list[str]:
    hull = fitted.given
    frame = ((hull.chassis, "chassis"), (hull.suspension, "suspension"))
    items = [f"{kind} {noun}" for kind, noun in frame if kind]
    ends = {"front ": hull.tires, "back ": hull.back_tires} if hull.back_tires else {"": hull.tires}
    items += [f"{tires.type} {end}tires" for end, tires in ends.items() if tires and tires.type]
    if hull.armor_type or hull.armor_total is not None:
        total = "" if hull.armor_total is None else f", {hull.armor_total} points in all"
        items.append(f"{hull.armor_type} armor{total}".strip())
    for person in fitted.crew:
        member = person.given
        if gear := [
            item for item in (member.computer, *member.gear) if item and item.lower() not in told
        ]:
            items.append(f"{member.name or person.role}: {', '.join(gear)}")
        elif member.name and member.role == "passenger":
            items.append(f"{person.role}: {member.name}")
    return [*items, *hull.accessories, *hull.unread]
