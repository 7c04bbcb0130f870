"""Filling in from the rules what a vehicle's named parts are worth."""

import math
import re
from typing import TypeVar

from duelsheet.files import limits
from duelsheet.files.names import suggestion
from duelsheet.files.problems import Place, Report, quoted
from duelsheet.files.tree import place_of
from duelsheet.roster.models import HALF_SIDES, Component, CrewMember, Hull, Vehicle, Weapon
from duelsheet.roster.notation.phrase import Phrase
from duelsheet.roster.notation.tokens import tokenize
from duelsheet.roster.notation.vocabulary import Vocabulary
from duelsheet.rules.equipment import Body

HullT = TypeVar("HullT", bound=Hull)
ComponentT = TypeVar("ComponentT", bound=Component)


def body_of(vehicle: Vehicle, words: Vocabulary) -> Body:
    """With no body given, a car is drawn."""
    term = Phrase(tokenize(vehicle.body), vehicle.body, words).take(words.bodies)
    return words.rules.bodies[term.meaning] if term else Body.model_construct(shape="car")


class Fitter:
    def __init__(self, vehicle: Vehicle, place: Place, words: Vocabulary, report: Report) -> None:
        self.vehicle = vehicle
        self.place = place
        self.words = words
        self.rules = words.rules
        self.report = report
        self.body_class = self.rules.classes[body_of(vehicle, words).body_class]

    def at(self, value: object) -> Place:
        return place_of(value, self.place)

    def fitted(self) -> Vehicle:
        """The vehicle with one entry for each weapon and person, and every known number."""
        vehicle = self.hull(self.with_driver(self.vehicle))
        vehicle = vehicle.changed(
            sidecar=vehicle.sidecar and self.hull(vehicle.sidecar),
            power_plant=self.with_dp(vehicle.power_plant, self.plant_dp(vehicle.power_plant)),
            gas_tank=vehicle.gas_tank
            and self.with_dp(vehicle.gas_tank, self.rules.gas_tanks.get(vehicle.gas_tank.type)),
        )
        if vehicle.hc_bonus is None and self.has_spoiler(vehicle):
            vehicle = vehicle.changed(hc_bonus=self.rules.handling.spoiler_bonus)
        for member in (member for hull in vehicle.hulls for member in hull.crew):
            if (member.computer_weapon or 0) > len(vehicle.all_weapons):
                fix = "count the weapons from 1, in the order listed"
                self.report.error(self.at(member.computer), f"computer_weapon is no weapon; {fix}")
        return vehicle

    def hull(self, hull: HullT) -> HullT:
        for phrase in hull.unread:
            self.report.note(
                self.at(phrase),
                f"{quoted(phrase, 200)} is not understood; it is printed as written",
            )
        for half in HALF_SIDES:
            side = half.partition("_")[0]
            if None not in (getattr(hull.armor, half), getattr(hull.armor, side)):
                self.report.error(self.place, f"armor has both {side} and {half}; keep one")
        crew = [
            member.changed(count=1, computer=self.computer(member.computer))
            for member in hull.crew
            for _ in range(member.count)
        ]
        weapons = [one for entry in enumerate(hull.weapons, 1) for one in self.weapons(*entry)]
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

    def has_spoiler(self, vehicle: Vehicle) -> bool:
        """`spoiler`, `2 airdams` or `10-pt windshell`; a near miss is pointed out."""
        found = False
        for item in (*vehicle.accessories, *vehicle.unread):
            phrase = Phrase(tokenize(item[: limits.PHRASE]), item, self.words)
            named = phrase.take_all(self.words.spoilers)
            for lexicon in (self.words.sides, self.words.armor_types, self.words.accessories):
                phrase.take_all(lexicon)
            phrase.take_amount("points")
            phrase.take_number()
            if named and phrase.head_is_read():
                found = True
            elif item in vehicle.accessories and not self.words.accessories.get(item):
                effective = (*self.rules.spoilers, *self.rules.computers)
                fix = suggestion(item, effective, "write it alone, if it counts" if named else "-")
                if fix != "-":
                    self.report.note(self.at(item), f"{quoted(item)} changes no number; {fix}")
        return found

    def with_driver(self, vehicle: Vehicle) -> Vehicle:
        """Every vehicle has a driver, who gets the gear that names nobody."""
        crew = list(vehicle.crew)
        drivers = [member for member in crew if member.role == "driver"]
        if sum(member.count for member in drivers) > 1:
            self.report.error(self.place, "the crew has two drivers; make one a gunner")
        if not drivers:
            crew.insert(0, CrewMember(role="driver"))
        everyone = self.rules.crew.computer_serves == "everyone"
        alone = (
            sum(
                member.count
                for hull in vehicle.hulls
                for member in hull.crew
                if member.role != "driver"
            )
            == 0
        )
        accessories = []
        for item in vehicle.accessories:
            computer = self.words.computers.get(item)
            served = [i for i, m in enumerate(crew) if (everyone or m.role == "driver")]
            free = [i for i in served if not crew[i].computer]
            if computer and free:
                for index in free:
                    crew[index] = crew[index].changed(computer=computer)
            elif self.words.nouns["body_armor"].get(item) and alone:
                crew[0] = crew[0].changed(body_armor=True)
            else:
                if computer or self.words.nouns["body_armor"].get(item):
                    fix = "give it to one of the crew"
                    self.report.note(
                        self.at(item), f"{quoted(item)} is nobody's, and is not counted; {fix}"
                    )
                accessories.append(item)
        return vehicle.changed(crew=tuple(crew), accessories=tuple(accessories))

    def computer(self, typed: str) -> str:
        name = self.words.computers.get(typed) or self.words.computers.get(f"{typed} computer")
        if typed and not name:
            fix = suggestion(typed, self.rules.computers)
            self.report.error(self.at(typed), f"unknown computer {quoted(typed)}; {fix}")
        return name if typed and name else ""

    def with_dp(self, part: ComponentT | None, dp: int | None) -> ComponentT | None:
        if part is None or part.dp is not None:
            return part
        if dp is None and part.type:
            self.report.note(
                self.at(part.type),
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
        kinds = Phrase(tokenize(name), name, self.words).take_meanings(self.words.tires)
        tire = next((self.rules.tires[kind] for kind in kinds if kind in self.rules.tires), None)
        if tire is None:
            return None
        dp = tire.truck_dp if self.body_class.truck_tires or "truck" in kinds else tire.dp
        for kind, option in self.rules.tire_options.items():
            if kind in kinds and dp is not None:
                dp = max(0, math.floor(dp * option.times) + option.adds)
        return dp

    def weapons(self, number: int, entry: Weapon) -> list[Weapon]:
        if entry.load.isdecimal() and entry.shots is None and int(entry.load) <= limits.POINTS:
            entry = entry.changed(load="", shots=int(entry.load))  # `ammo: 20`
        if key := self.words.weapons.get(entry.type):
            entry = self.stock_weapon(entry, key)
        elif not entry.model_fields_set & {"to_hit", "damage", "dp", "shots", "kind"}:
            names = [name for key, kind in self.rules.weapons.items() for name in (kind.name, key)]
            fix = suggestion(
                entry.type, names, "give a home-made one its to_hit, damage, dp and shots"
            )
            self.report.error(self.at(entry.type), f"unknown weapon {quoted(entry.type)}; {fix}")
        link = entry.link or (f"weapons entry {number}" if entry.linked and entry.count > 1 else "")
        one = entry.changed(
            count=1,
            link=link,
            linked=entry.linked or bool(link),
            kind=entry.kind or "aimed",
            computer=self.computer(entry.computer),
            shots=sum(entry.loads.values()) if entry.loads else entry.shots,
        )
        if (one.shots or 0) > limits.POINTS:
            self.report.error(
                self.at(entry.type), f"over the limit of {limits.POINTS} shots; carry fewer"
            )
        return [one] * entry.count

    def stock_weapon(self, entry: Weapon, key: str) -> Weapon:
        stock = self.rules.weapons[key]

        def load_name(typed: str) -> str:
            name = self.words.loads_of(key).get(typed) or self.words.loads.get(typed) or typed
            if name not in (*stock.loads, "standard") and stock.damage and not entry.damage:
                fix = suggestion(name, stock.loads, "give `damage` to print it")
                self.report.note(
                    self.at(typed),
                    f"damage is left blank for a {stock.name} with {quoted(typed)}; {fix}",
                )
            return name

        load = load_name(entry.load) if entry.load else "standard"
        shots = stock.shots and stock.shots * (1 + entry.magazines * self.rules.loads_per_magazine)
        numbers = {
            "to_hit": stock.to_hit,
            "damage": stock.damage if load == "standard" else stock.loads.get(load),
            "dp": stock.dp,
            "shots": shots,
        }
        return entry.changed(
            type=stock.name,
            kind=entry.kind or stock.kind,
            load="" if load == "standard" else load,
            loads={load_name(typed): count for typed, count in entry.loads.items()},
            **{name: value for name, value in numbers.items() if getattr(entry, name) is None},
        )
