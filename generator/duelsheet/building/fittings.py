"""The prices of the crew, what they carry, and the accessories."""

import math
from collections import Counter
from collections.abc import Iterator

from duelsheet.building.armor import ramplate_line, seat_spaces
from duelsheet.building.frame import Frame
from duelsheet.building.lines import Line, entry, priced, several
from duelsheet.roster.gear import BODY_ARMOR
from duelsheet.roster.outfit import Accessory, accessories_in
from duelsheet.rules.building import ItemPrice

RAMPLATE = "ramplate"


def crew_lines(frame: Frame, gear_weighs: bool) -> Iterator[Line]:
    hull, prices = frame.hull, frame.prices
    for person in hull.crew:
        member = person.given
        spaces = seat_spaces(frame, member.role)
        yield Line(person.role, 0, prices.people.weight, spaces, member.role == "passenger")
        if member.computer:
            yield priced(member.computer, prices.computers.get(member.computer))
        carried = [one for text in member.gear for one in accessories_in(text, frame.catalog)]
        for one in [Accessory(BODY_ARMOR)] * bool(member.body_armor) + carried:
            yield accessory_line(frame, one, gear_weighs)
    # Like weapons in one link share a computer.
    own = {(w.given.computer, w.links[:1] or w.number) for w in hull.weapons if w.given.computer}
    for name, count in sorted(Counter(name for name, _ in own).items()):
        yield priced(several(count, name), prices.computers.get(name), count)


def accessory_line(frame: Frame, accessory: Accessory, gear_weighs: bool = False) -> Line:
    prices, (key, count, points) = frame.prices, accessory
    name, item = several(count, key), entry(prices.equipment, key)
    if key == RAMPLATE:
        return ramplate_line(frame)
    if item and item.per == "pair":  # Its points are those of the guards, which have their line.
        return item_line(frame, key, item, math.ceil(count / 2))
    if points:
        return Line(f"{points}-point {key}")
    if item:
        wheels = frame.hull.tires if item.per == "wheel" else 0
        return item_line(frame, key if wheels else name, item, wheels or count)
    if gear := entry(prices.personal_gear, key):
        return Line(name, gear.cost * count, gear.weight * count * gear_weighs, 0)
    return priced(name, prices.computers.get(key), count)


def item_line(frame: Frame, name: str, item: ItemPrice, count: int) -> Line:
    if item.on_cycle and frame.is_open:
        return priced(name, item.on_cycle, count)
    cost, weight = item.cost, item.weight
    if item.of_armor or item.of_body:
        if not (frame.body and (times := frame.armor_type())):
            return Line(name, spaces=item.spaces * count)
        cost += frame.body.cost * item.of_body
        if points := item.of_armor:
            cost += points.cost * frame.body.armor.cost * times.cost_times
            weight += points.weight * frame.body.armor.weight * times.weight_times
    if item.of_plant or item.of_power:
        if not (plant := frame.plant):
            return Line(name, spaces=item.spaces * count)
        cost += plant.power * item.of_power
        if share := item.of_plant:
            cost, weight = cost + plant.cost * share.cost, weight + plant.weight * share.weight
    return Line(name, cost * count, weight * count, item.spaces * count, item.cargo)
