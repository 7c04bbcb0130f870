"""Filling in from the rules what a vehicle's named parts are worth."""

import math
import re
from typing import TypeVar

from duelsheet.reading import limits
from duelsheet.reading.problems import Place, Report, quoted
from duelsheet.reading.tree import place_of
from duelsheet.roster.arming import OWN_NUMBERS, armed
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.fitting import shape_of
from duelsheet.roster.gear import HullT, computer_name, wearing, with_gear_handed_out
from duelsheet.roster.models import HALF_SIDES, Component, CrewMember, Vehicle
from duelsheet.rules.equipment import Body
from duelsheet.rules.gear import SPOILER

ComponentT = TypeVar("ComponentT", bound=Component)


class Completer:
    def __init__(self, body: Body, place: Place, catalog: Catalog, report: Report) -> None:
        self.body = body
        self.place = place
        self.catalog = catalog
        self.words = catalog.words
        self.rules = catalog.rules
        self.report = report
        self.body_class = self.rules.classes[body.body_class]

    def completed(self, given: Vehicle) -> Vehicle:
        """The vehicle with one entry for each weapon and person, and every known number."""
        is_on_foot = self.body.shape == "pedestrian"
        given = self.on_foot(given) if is_on_foot else given
        given = self.manned(given, "pedestrian" if is_on_foot else "driver")
        hulls = {name: self.hull(hull, name, given) for name, hull in given.hulls.items()}
        vehicle = hulls.pop("")
        assert isinstance(vehicle, Vehicle)
        tank = vehicle.gas_tank
        vehicle = vehicle.changed(
            **hulls,
            power_plant=self.with_dp(vehicle.power_plant, self.plant_dp(vehicle.power_plant)),
            gas_tank=tank and self.with_dp(tank, self.rules.gas_tanks.get(tank.type)),
            hc_bonus=self.spoiler_bonus(vehicle) if vehicle.hc_bonus is None else vehicle.hc_bonus,
        )
        self.check(vehicle)
        return vehicle

    def on_foot(self, given: Vehicle) -> Vehicle:
        """A pedestrian's weapons are hand weapons, unless they have numbers of their own."""
        carried, others = [], []
        for weapon in given.weapons:
            stock = self.rules.weapons.get(self.words.weapons.get(weapon.type) or "")
            named = self.catalog.hand_weapons(stock.name if stock else weapon.type)
            if named and not weapon.model_fields_set & OWN_NUMBERS:
                carried.append(
                    f"{weapon.count} {named[0].key}s" if weapon.count > 1 else named[0].key
                )
            elif named:
                hand = self.rules.hand_weapons[named[0].key]
                usual = {"to_hit": hand.to_hit, "damage": hand.damage and str(hand.damage)}
                usual |= {"shots": hand.shots, "dp": 0}
                others.append(
                    weapon.changed(**{k: v for k, v in usual.items() if getattr(weapon, k) is None})
                )
            else:
                others.append(weapon)
        if len(given.hulls) > 1 or sum(member.count for member in given.crew) > 1:
            fix = "give `count` for several, and list a vehicle on its own"
            self.report.error(self.place, f"a pedestrian is one person on foot; {fix}")
        return given.changed(
            weapons=tuple(others),
            accessories=(*given.accessories, *carried),
            crew=tuple(member.changed(role="pedestrian") for member in given.crew),
        )

    def manned(self, given: Vehicle, role: str) -> Vehicle:
        """Every vehicle has a driver, who wears the body armor that is given beside its name."""
        crew = list(given.crew)
        if not any(member.role == role for member in crew):
            crew.insert(0, CrewMember(role=role))
        if given.body_armor:
            crew = [m.changed(body_armor=given.body_armor) if m.role == role else m for m in crew]
        return given.changed(crew=tuple(crew), body_armor=False)

    def spoiler_bonus(self, vehicle: Vehicle) -> int | None:
        keys = (key for text in vehicle.accessories for key in self.catalog.items(text))
        effects = (self.rules.equipment[key].hc for key in keys)
        return max(
            (e.by for e in effects if e and e.group == SPOILER and 0 <= e.by <= 5), default=None
        )

    def check(self, vehicle: Vehicle) -> None:
        hulls = vehicle.hulls.values()
        if sum(member.role == "driver" for member in vehicle.crew) > 1:
            self.report.error(self.place, "the crew has two drivers; make one a gunner")
        weapons = sum(len(hull.weapons) for hull in hulls)
        if any((m.computer_weapon or 0) > weapons for hull in hulls for m in hull.crew):
            fix = "count the weapons from 1, in the order listed"
            self.report.error(self.place, f"computer_weapon is no weapon; {fix}")
        if (order := vehicle.inner_order) and len(set(order)) < len(order):
            fix = "list plant, crew and cargo once each"
            self.report.error(self.place, f"inner_order repeats itself; {fix}")

    def hull(self, hull: HullT, name: str, vehicle: Vehicle) -> HullT:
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
        weapons = armed(hull.weapons, self.words, self.report)
        for what, listed, limit in (
            ("crew", crew, limits.CREW),
            ("weapons", weapons, limits.WEAPONS),
        ):
            if len(listed) > limit:
                self.report.error(self.place, f"over the limit of {limit} {what}; remove some")
        has_company = not name and any(other.crew for other in list(vehicle.hulls.values())[1:])
        hull = with_gear_handed_out(
            hull.changed(crew=tuple(crew[: limits.CREW])),
            len(crew) == 1 and not has_company,
            self.catalog,
            self.report,
        )
        is_heavy = self.body_class.truck_tires and shape_of(name, vehicle, self.body) != "trailer"
        return hull.changed(
            crew=tuple(wearing(member, self.catalog) for member in hull.crew),
            weapons=tuple(weapons[: limits.WEAPONS]),
            tires=self.with_dp(hull.tires, self.tire_dp(hull.tires, is_heavy)),
            back_tires=self.with_dp(hull.back_tires, self.tire_dp(hull.back_tires, is_heavy)),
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

    def tire_dp(self, tires: Component | None, is_heavy: bool) -> int | None:
        name = tires.type if tires else ""
        kinds, _ = self.words.tires.split(name)
        tire = next((self.rules.tires[kind] for kind in kinds if kind in self.rules.tires), None)
        if tire is None:
            return None
        dp = tire.truck_dp if is_heavy or "truck" in kinds else tire.dp
        for kind, option in self.rules.tire_options.items():
            if kind in kinds and dp is not None:
                dp = max(0, math.floor(dp * option.times) + option.adds)
        return dp
