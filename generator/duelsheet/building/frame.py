"""One hull of a design, with the prices of the parts that others are priced by."""

import math
import re
from functools import lru_cache

from duelsheet.building.lines import Line, entry, exact, missing
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.fitted import FittedHull, Unit
from duelsheet.roster.models import Component
from duelsheet.roster.outfit import outfit_of
from duelsheet.rules.building import ItemPrice, Multiplier, Plant, Suspension

_LAYERS = ("plastic", "metal", "composite", "sloped")


class Frame:
    def __init__(self, unit: Unit, hull: FittedHull, catalog: Catalog) -> None:
        self.unit, self.hull, self.catalog = unit, hull, catalog
        self.prices = prices = catalog.rules.building
        self.outfit = outfit = outfit_of(hull, catalog)
        self.parts = [part for part in unit.parts if part.hull == hull.name]
        # A cycle or a sidecar, which has no chassis.
        self.is_open = hull.shape in ("cycle", "sidecar")
        self.is_reversed = hull.shape == "reversed trike"
        self.kind = "cycle" if self.is_open or hull.shape.endswith("trike") else "car"
        self.body = entry(prices.bodies, outfit.body)
        self.items: list[ItemPrice] = [
            price for one in outfit.accessories if (price := entry(prices.equipment, one.key))
        ]
        self.is_sloped, plastic, metal = _armor_types(hull.given.armor_type, catalog)
        self.armor_names = {"plastic": plastic, "metal": metal}
        self.has_plastic = any(
            part.kind == "armor" and part.detail != "metal" for part in self.parts
        )

    def armor_type(self, layer: str = "") -> Multiplier | None:
        """With no layer named, that of its guards and other trim."""
        return self.prices.armor_types.get(self.armor_names[layer or "plastic"])

    @property
    def body_line(self) -> Line:
        if not self.body:
            return Line(f"{self.outfit.body} body") if self.outfit.body else missing("body")
        cost, weight = self.body.cost, self.body.weight
        for times in (item.body_times for item in self.items if item.body_times):
            cost, weight = cost * times.cost_times, weight * times.weight_times
        return Line(f"{'reversed ' * self.is_reversed}{self.outfit.body} body", cost, weight, 0)

    @property
    def suspension(self) -> Suspension | None:
        table, grade = self.prices.suspensions.get(self.kind, {}), self.outfit.suspension
        usual = self.prices.standard_suspension if grade == "standard" else ""
        return entry(table, grade) or table.get(usual)

    @property
    def plant(self) -> Plant | None:
        name = (self.unit.vehicle.power_plant or Component.model_construct()).type
        if displacement := re.fullmatch(r"(\d{1,5}) cid", name):
            return self.prices.gas_engines.get(int(displacement[1]))
        size = name.removesuffix(" cycle")
        usual = self.catalog.rules.classes[self.unit.body.body_class].plants
        return entry(self.prices.power_plants.get(usual if size == name else "cycle", {}), size)

    def room(self) -> tuple[float, float]:
        """Its spaces for parts, and for cargo."""
        assert self.body
        sloped = self.prices.sloped
        times = math.prod(item.spaces_times for item in self.items)
        if self.is_sloped:
            times = sloped.spaces_times if times == 1 else sloped.streamlined_spaces_times
        spaces = self.body.spaces + self.prices.reversed_trike.spaces * self.is_reversed
        return math.floor(exact(spaces * times)), math.floor(exact(self.body.cargo_spaces * times))


@lru_cache(maxsize=256)
def _armor_types(text: str, catalog: Catalog) -> tuple[bool, str, str]:
    """Whether it is sloped, and the types of its plastic and of its metal."""
    kinds, rest = catalog.words.armor_types.split(text)
    rest = catalog.words.nouns["armor"].split(rest)[1]
    unknown = [word for word in rest.split() if word not in catalog.words.fillers]

    def named(kinds: list[str]) -> list[str]:
        return sorted({kind for kind in kinds if kind not in _LAYERS}, reverse=True) + unknown

    if "metal" not in kinds or {"plastic", "composite"}.isdisjoint(kinds):
        is_metal = "metal" in kinds
        plastic, metal = ([], named(kinds)) if is_metal else (named(kinds), [])
    else:  # A word belongs to the layer that is named after it.
        before = kinds[: kinds.index("metal")]
        own = before[before.index("plastic") :] if "plastic" in before else before
        start = len(before) - len(own)
        plastic, metal = named(kinds[:start] + kinds[len(before) :]), named(own)
    return "sloped" in kinds, " ".join(plastic) or "plastic", " ".join((*metal, "metal"))
