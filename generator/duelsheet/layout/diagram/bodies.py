"""Each kind of hull: what paints it, and its proportions."""

from collections.abc import Sequence
from functools import partial

from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.diagram import cars, cycles, trucks
from duelsheet.layout.diagram.frame import Frame, Shape
from duelsheet.reading.names import fold
from duelsheet.roster.fitted import FittedHull, Part

SHAPES = {
    "small car": Shape(
        partial(cars.car, nose=10, tail=8), (5.5, 6, 4.4, 4.4), (0.9, 1.7, 0.45, 0), 74
    ),
    "car": Shape(partial(cars.car, nose=7, tail=4.5), (4.6, 6, 4.4, 3.2)),
    "wagon": Shape(cars.wagon, (4.6, 6, 1.4, 6), (1, 0.7, 1.6, 0), roomiest="rear"),
    "pickup": Shape(cars.pickup, (4, 5.5, 6, 4.2), (0.8, 0.6, 1.6, 0), roomiest="rear"),
    "van": Shape(cars.van, (3.8, 5, 2.4, 3.6), (0.25, 0.5, 2, 0), roomiest="rear"),
    "racer": Shape(cars.racer, (21, 5, 2.6, 12), (0.6, 1.6, 0.5, 0), 92, blunt=()),
    "bus": Shape(trucks.bus, (7, 3.2, 3.2, 5), (0.4, 0.9, 1.8, 0), 130, "rear"),
    "truck": Shape(trucks.truck, (4.8, 6.4, 7.6, 3), (0.5, 0.5, 2, 0), 120, "rear"),
    "tractor": Shape(
        trucks.tractor, (4.8, 6.4, 1.6, 35), (1.3, 1.4, 0, 0.5), 112, blunt=("front",)
    ),
    "cab": Shape(trucks.cab, (4.8, 6.4, 0.6, 9), (1, 1.4, 0, 0), 70, blunt=("front",)),
    "carrier": Shape(trucks.carrier, (6, 0, 0, 3), (0.3, 1, 0.3, 0), 96, blunt=("back",)),
    "trailer": Shape(trucks.trailer, (14, 0, 0, 3), (0.3, 1, 0.3, 0), 76, blunt=("back",)),
    "semi-trailer": Shape(trucks.semi_trailer, (7.5, 0, 0, 3), (0.3, 1, 0.3, 0), 130),
    "cycle": Shape(cycles.cycle, (17, 8, 2.8, 15), (0.3, 1, 0, 0), 84, is_narrow=True, blunt=()),
    "trike": Shape(cycles.trike, (24, 5, 1.2, 3.4), (0.5, 1.5, 0.5, 0), 80, blunt=("back",)),
    "reversed trike": Shape(
        cycles.reversed_trike, (4, 5, 1.2, 24), (0.6, 1.5, 0.4, 0), 80, blunt=("front",)
    ),
    "sidecar": Shape(
        cycles.sidecar, (4.5, 4.5, 0.5, 3.5), (0, 1, 0, 0), 40, is_narrow=True, blunt=()
    ),
}


def has(hull: FittedHull, accessory: str) -> bool:
    return any(fold(item) == accessory for item in hull.given.accessories)


def back_tires(parts: Sequence[Part]) -> int:
    """At one corner. Tires that have no place are drawn as an ordinary car's."""
    return max(1, sum(part.kind == "tire" and part.place == "back left" for part in parts))


def painted(shape: Shape, frame: Frame, fonts: Fonts) -> Drawing:
    body = Drawing(fonts, frame.width, frame.length)
    shape.paint(body, frame)
    return body
