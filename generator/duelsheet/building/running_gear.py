"""The prices of a hull's chassis, suspension, plant, tank and tires."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from duelsheet.building.frame import Frame
from duelsheet.building.lines import Line, entry, missing, priced, several
from duelsheet.figures import amount
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.fitted import Part


def chassis_line(frame: Frame, grade: str) -> Line:
    chassis, body = entry(frame.prices.chassis, grade), frame.body_line.cost
    name = f"{grade} chassis{'' if frame.outfit.chassis else ', as none is given'}"
    if chassis is None or body is None:
        return Line(name, None, 0, 0)
    times = frame.prices.reversed_trike.chassis_cost_times if frame.is_reversed else 1
    return Line(name, body * chassis.of_body * times, 0, 0)


def suspension_line(frame: Frame) -> Line:
    grade, suspension, body = frame.outfit.suspension, frame.suspension, frame.body_line.cost
    name = f"{grade} suspension" if grade else missing("suspension").name
    return Line(name, None if not suspension or body is None else body * suspension.of_body, 0, 0)


def plant_line(frame: Frame) -> Line:
    plant = frame.unit.vehicle.power_plant
    if not (plant and plant.type):
        return missing("power plant")
    return priced(f"{plant.type} {'engine' if plant.is_gas_engine else 'power plant'}", frame.plant)


def tank_line(frame: Frame, is_full: bool = True) -> Line:
    prices, tank = frame.prices, frame.unit.vehicle.gas_tank
    if not tank or not tank.type or tank.gallons is None:
        return missing("gas tank's type and gallons" if tank else "gas tank")
    name, gallons = f"{amount(tank.gallons)}-gallon {tank.type} tank", tank.gallons
    if not (price := entry(prices.gas_tanks, tank.type)):
        return Line(name)
    beyond = max(0, math.floor(gallons) - prices.tank_spaces.free_gallons)
    return Line(
        f"{name}, full",
        gallons * (price.cost + prices.gas.cost * is_full),
        gallons * (price.weight + prices.gas.weight * is_full),
        math.ceil(beyond / prices.tank_spaces.gallons_each),
    )


def tire_type(frame: Frame, tire: Part) -> str:
    given = frame.hull.given
    tires = (tire.place.startswith("back") and given.back_tires) or given.tires
    return tires.type if tires else ""


def tire_lines(frame: Frame) -> Iterator[Line]:
    types = Counter(tire_type(frame, part) for part in frame.parts if part.kind == "tire")
    for name, count in types.items():
        price = tire_price(name, frame.kind == "cycle", frame.catalog)
        label = several(count, f"{name} tire")
        if price:
            yield Line(label, price[0] * count, price[1] * count, 0)
        else:
            yield Line(label, spaces=0) if name else missing("tires")._replace(spaces=0)
    if frame.kind == "car" and frame.hull.tires == 6:
        yield Line("six-wheeled chassis", frame.prices.six_wheels, 0, 0)


@lru_cache(maxsize=256)
def tire_price(name: str, is_cycle: bool, catalog: Catalog) -> tuple[float, float] | None:
    """The cost and weight of one."""
    prices = catalog.rules.building
    kinds, rest = catalog.words.tires.split(name)
    types = [kind for kind in kinds if kind not in prices.tire_options]
    if not (price := entry(prices.tires, name if rest else " ".join(types))):
        return None
    cost, weight = price.cost, price.weight
    for kind, option in prices.tire_options.items():
        if kind in kinds or (kind == "motorcycle" and is_cycle):
            cost *= option.cost_times
            weight = weight * option.weight_times + option.weight_adds
    return cost, weight
