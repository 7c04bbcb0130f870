"""Filling in from the rules what a vehicle's named parts are worth."""

import math
import re
from typing import TypeVar

from duelsheet.reading import limits
from duelsheet.reading.problems import Place, Report, quoted
from duelsheet.reading.tree import place_of
from duelsheet.roster.arming import armed
from duelsheet.roster.gear import computer_name, with_gear_in_use
from duelsheet.roster.models import HALF_SIDES, Component, Hull, Vehicle
from duelsheet.roster.vocabulary import Vocabulary
from duelsheet.rules.equipment import Body

HullT = TypeVar("HullT", bound=Hull)
ComponentT = TypeVar("ComponentT", bound=Component)


def body_of(vehicle: Vehicle, words: Vocabulary) -> Body:
    """With no body given, a car is drawn."""
    named, _ = words.bodies.split(vehicle.body)
    return words.rules.bodies[named[0]] if named else Body.model_construct(shape="car")


class Fitter:
    def __init__(self, vehicle: Vehicle, place: Place, words: Vocabulary, report: Report) -> None:
        self.vehicle = vehicle
        self.place = place
        self.words = words
        self.rules = words.rules
        self.report = report
        self.body_class = self.rules.classes[body_of(vehicle, words).body_class]

    def fitted(self) -> Vehicle:
        """The vehicle with one entry for each weapon and person, and every known number."""
        vehicle = self.hull(with_gear_in_use(self.vehicle, self.words, self.report))
        vehicle = vehicle.changed(
            sidecar=vehicle.sidecar and self.hull(vehicle.sidecar),
            power_plant=self.with_dp(vehicle.power_plant, self.plant_dp(vehicle.power_plant)),
            gas_tank=vehicle.gas_tank
            and self.with_dp(vehicle.gas_tank, self.rules.gas_tanks.get(vehicle.gas_tank.type)),
        )
        if sum(member.role == "driver" for member in vehicle.crew) > 1:
            self.report.error(self.place, "the crew has two drivers; make one a gunner")
        for member in (member for hull in vehicle.hulls for member in hull.crew):
            if (member.computer_weapon or 0) > len(vehicle.all_weapons):
                fix = "count the weapons from 1, in the order listed"
                self.report.error(self.place, f"computer_weapon is no weapon; {fix}")
        return vehicle

    def hull(self, hull: HullT) -> HullT:
        for phrase in hull.unread:
            self.report.note(
                place_of(phrase),
                f"{quoted(phrase, 200)} is not understood; it is printed as written",
            )
        for half in HALF_SIDES:
            side = half.partition("_")[0]
            if None not in (getattr(hull.armor, half), getattr(hull.armor, side)):
                self.report.error(self.place, f"armor has both {side} and {half}; keep one")
        crew = [
            member.changed(
                count=1, computer=computer_name(member.computer, self.words, self.report)
            )
            for member in hull.crew
            for _ in range(member.count)
        ]
        weapons = [
            one
            for number, entry in enumerate(hull.weapons, 1)
            for one in armed(entry, number, self.words, self.report)
        ]
        for what, listed, limit in (
            ("crew", crew, limits.CREW),
            ("weapons", weapons, limits.WEAPONS),
        ):
            if len(listed) > limit:
                self.report.error(self.place, f"over the limit of {limit} {what}; remove some")
        return hull.changed(
            crew=tuple(crew[: limits.CREW]),
            weapons=tuple(weapons[: limits.WEAPONS]),
            tires=self.with_dp(hull.tires, self.tire_dp(hull.tires)),
            back_tires=self.with_dp(hull.back_tires, self.tire_dp(hull.back_tires)),
        )

    def with_dp(self, part: ComponentT | None, dp: int | None) -> ComponentT | None:
        if part is None or part.dp is not None:
            return part
        if dp is None and part.type:
            self.report.note(
                place_of(part.type),
                f"the rules have no DP for {quoted(part.type)}, so it is left blank",
            )
        return part.changed(dp=dp)

    def plant_dp(self, plant: Component | None) -> int | None:
        name = plant.type if plant else ""
        if displacement := re.fullmatch(r"(\d{1,5}) cid", name):
            return self.rules.gas_engines.get(int(displacement[1]))
        match = re.fullmatch(r"(.*?)(?: (cycle|truck))?( gas)?", name)
        assert match
        size, kind, gas = match.groups("")
        return self.rules.power_plants.get((kind or self.body_class.plants) + gas, {}).get(size)

    def tire_dp(self, tires: Component | None) -> int | None:
        name = tires.type if tires else ""
        kinds, _ = self.words.tires.split(name)
        tire = next((self.rules.tires[kind] for kind in kinds if kind in self.rules.tires), None)
        if tire is None:
            return None
        dp = tire.truck_dp if self.body_class.truck_tires or "truck" in kinds else tire.dp
        for kind, option in self.rules.tire_options.items():
            if kind in kinds and dp is not None:
                dp = max(0, math.floor(dp * option.times) + option.adds)
        return dp
