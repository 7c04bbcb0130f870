"""A hull's armor, side by side."""

from collections.abc import Iterator
from typing import Any

from duelsheet.roster.formats.paste.facts import ArmorType, Doubt, Plate, Statement

_ALL = "all_sides"
_NEARLY_ALL = 4  # sides, of six
_CYCLE_SIDES = ("front", "back")
_LONG = ("bus", "trailer")


class Plating:
    def __init__(self, statements: list[Statement], faces: tuple[str, ...], shape: str) -> None:
        self.faces = _CYCLE_SIDES if shape == "cycle" else faces
        self.shape = shape
        self.doubts: list[tuple[Statement, Doubt]] = []
        self.types = [name for s in statements for t in s.all(ArmorType) for name in t.names]
        self.listing = [statement for statement in statements if statement.says(Plate)]
        self.metal: dict[str, tuple[str, ...]] = {}
        self.other: dict[str, tuple[str, ...]] = {}
        for statement in self.listing:
            self.add(statement)

    def add(self, statement: Statement) -> None:
        plates = statement.all(Plate)
        layer = self.metal if all(p.is_metal and len(p.layers) == 1 for p in plates) else self.other
        if any(layer.get(plate.side, plate.layers) != plate.layers for plate in plates):
            problem = "gives a side its armor again, and is not counted; keep one"
            self.doubts.append((statement, Doubt(problem, is_unread=True)))
        else:
            layer |= {plate.side: plate.layers for plate in plates}

    def spread(self, layer: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        own = {side: layers for side, layers in layer.items() if side != _ALL}
        rest = [face for face in self.faces if not any(side.startswith(face) for side in own)]
        return own | (dict.fromkeys(rest, layer[_ALL]) if _ALL in layer else {})

    def keys(self) -> dict[str, Any]:
        """Metal over other armor is the first of two layers."""
        metal, sides = self.spread(self.metal), self.spread(self.other)
        is_layered = bool(metal and sides)
        for side, (points,) in metal.items():
            sides[side] = (points, sides.get(side, ("0",))[-1]) if is_layered else (points,)
        types = dict.fromkeys([*self.types, *["plastic"] * is_layered])
        armor = {side: list(layers) if layers[1:] else layers[0] for side, layers in sides.items()}
        return {"armor": armor, "armor_type": " ".join(types)}

    def oddities(self, total: str | None) -> Iterator[tuple[Statement, Doubt]]:
        armor = self.keys()["armor"]
        if not armor:
            return
        if self.shape in _LONG and not self.types and isinstance(armor.get("left"), list):
            problem = "is taken for metal over plastic"
            yield self.listing[0], Doubt(f"{problem}; for the halves of a side, write LF30, LB25")
        if missing := self.missing(list(armor)):
            problem = f"has no {' or '.join(missing)}, which is left blank"
            yield self.listing[0], Doubt(f"{problem}; add it, with 0 if there is none")
        points = sum(float(p) for layers in armor.values() for p in _layers(layers))
        if total and points != float(total):
            problem = f"comes to {points:g} points, not {total}"
            yield self.listing[0], Doubt(f"{problem}; check each side")

    def missing(self, given: list[str]) -> list[str]:
        halves = [side.partition("_") for side in given if "_" in side]
        absent = [
            f"{face}_{end}"
            for face, _, _ in halves
            for end in _CYCLE_SIDES
            if f"{face}_{end}" not in given
        ]
        bare = [face for face in self.faces if not any(side.startswith(face) for side in given)]
        if self.shape != "sidecar" and (
            self.shape == "cycle" or len(self.faces) - len(bare) >= _NEARLY_ALL
        ):
            absent += bare
        return [side.replace("_", " ") for side in absent]


def _layers(points: str | list[str]) -> list[str]:
    return points if isinstance(points, list) else [points]
