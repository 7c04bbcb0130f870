"""The outline of each kind of body, from above, stretched around what it holds."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from duelsheet.drawing.canvas import Drawing


@dataclass(frozen=True)
class Frame:
    """A body's edges. Its three holds are clear for boxes; the bands between are for detail."""

    left: float
    right: float
    top: float
    bottom: float
    hood: tuple[float, float]
    cabin: tuple[float, float]
    rear: tuple[float, float]

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    def sides(self) -> tuple[tuple[float, int], tuple[float, int]]:
        """Each flank, and which way is inward from it."""
        return (self.left, 1), (self.right, -1)


@dataclass(frozen=True)
class Shape:
    paint: Callable[[Drawing, Frame], None]
    # The heights of the bands: nose, between the holds, and tail.
    bands: tuple[float, float, float, float]
    # Where parts go that are neither at an end nor the plant nor crew.
    cargo_in: str = "cabin"
    # How spare length is shared by hood, cabin and rear.
    stretch: tuple[float, float, float] = (1, 1.4, 0.8)
    length: float = 88
    narrow: bool = False
    plant_in: str = "hood"


def _shell(
    d: Drawing,
    f: Frame,
    nose: float,
    tail: float,
    top: float | None = None,
    bottom: float | None = None,
) -> None:
    """A body whose ends bow by `nose` and `tail`."""
    top, bottom = f.top if top is None else top, f.bottom if bottom is None else bottom
    left, right, m, reach = f.left, f.right, f.middle, f.width * 0.42
    d.path(
        "body",
        *("M", m, top, "C", m + reach, top, right, top + nose * 0.2, right, top + nose),
        *("V", bottom - tail, "C", right, bottom - tail * 0.2, m + reach, bottom, m, bottom),
        *("C", m - reach, bottom, left, bottom - tail * 0.2, left, bottom - tail),
        *("V", top + nose, "C", left, top + nose * 0.2, m - reach, top, m, top, "Z"),
    )


def _screen(d: Drawing, f: Frame, outer: float, inner: float, inset: float = 1.6) -> None:
    """Glass that narrows from its `outer` edge to the roof at its `inner` one."""
    bow = (outer - inner) * 0.42
    left, right, reach = f.left + inset, f.right - inset, f.width / 4
    corner, crown, roof = outer - bow, outer + bow / 3, inner + bow
    d.path(
        "glass",
        *("M", (left, corner), "C", (left + reach, crown), (right - reach, crown), (right, corner)),
        *("L", (right - 2.2, inner), "C", (right - reach, roof), (left + reach, roof)),
        *((left + 2.2, inner), "Z"),
    )


def _lamps(d: Drawing, f: Frame, front: float, back: float = 1.9) -> None:
    for x, inward in f.sides():
        near, far = x + inward * 2.6, x + inward * 8
        d.polygon(
            "lamp",
            (near, f.top + front + 1.5),
            (near + inward, f.top + front),
            (far, f.top + front * 0.55),
            (far, f.top + front * 0.55 + 1.5),
        )
        d.rect("tire", min(near + inward, far), f.bottom - back, abs(far - near) - 1, 0.8)


def _mirrors(d: Drawing, f: Frame, y: float) -> None:
    for x, inward in f.sides():
        d.polygon(
            "tire", (x, y), (x - inward * 1.7, y + 0.7), (x - inward * 1.7, y + 1.8), (x, y + 1.5)
        )


def _side_windows(d: Drawing, f: Frame, top: float, bottom: float, pane: float = 14) -> None:
    count = max(1, round((bottom - top) / pane))
    step = (bottom - top) / count
    for x, inward in f.sides():
        for index in range(count):
            d.rect("glass", x + inward * 1.2 - 0.45, top + index * step + 0.5, 0.9, step - 1)


def _front_of_car(d: Drawing, f: Frame) -> None:
    _screen(d, f, f.hood[1] + 0.3, f.cabin[0] - 0.3)
    _mirrors(d, f, f.cabin[0] - 2)
    _side_windows(d, f, *f.cabin)


def _car(d: Drawing, f: Frame, nose: float, tail: float) -> None:
    _shell(d, f, nose, tail)
    _front_of_car(d, f)
    _screen(d, f, f.rear[0] - 0.4, f.cabin[1] + 0.2, 2.4)
    _lamps(d, f, nose * 0.3, tail * 0.3 + 0.8)


def _wagon(d: Drawing, f: Frame) -> None:
    _shell(d, f, 7, 3)
    _front_of_car(d, f)
    _side_windows(d, f, *f.rear)
    _screen(d, f, f.bottom - 2.3, f.rear[1] + 0.2)
    _lamps(d, f, 2.1, 1.7)


def _van(d: Drawing, f: Frame) -> None:
    _shell(d, f, 4.5, 1.2)
    _front_of_car(d, f)
    d.rect("panel", f.left + 1.2, f.rear[0] - 1, f.width - 2.4, f.rear[1] - f.rear[0] + 1, 1.2)
    d.line("trim", f.middle, f.rear[1], f.middle, f.bottom)
    _lamps(d, f, 1.3, 1.5)


def _pickup(d: Drawing, f: Frame) -> None:
    cab_end = f.rear[0] - 3.2
    _shell(d, f, 5, 1.5, bottom=cab_end)
    _front_of_car(d, f)
    d.rect("glass", f.left + 5, cab_end - 2.2, f.width - 10, 1.3)
    d.rect("body", f.left, cab_end + 0.8, f.width, f.bottom - cab_end - 0.8, 0.8)
    d.rect("panel", f.left + 1.3, cab_end + 2.1, f.width - 2.6, f.bottom - cab_end - 4.6)
    for rib in range(1, 8):
        d.path("trim", "M", f.left + rib * f.width / 8, f.bottom - 2.5, "v", -2.2)
    _lamps(d, f, 1.5, 1.6)


def _racer(d: Drawing, f: Frame) -> None:
    m, waist = f.middle, f.hood[0] + 1
    d.rect("wing", f.left + 2, f.top + 1.2, f.width - 4, 3, 0.6)
    d.path(
        "body",
        *("M", (m - 2.5, f.top), "H", m + 2.5),
        *("C", (m + 5, waist - 4), (f.right, waist - 8), (f.right, waist)),
        *("V", f.rear[1], "L", m + 7, f.bottom - 3, "H", m - 7, "L", f.left, f.rear[1]),
        *("V", waist, "C", f.left, waist - 8, m - 5, waist - 4, m - 2.5, f.top, "Z"),
    )
    _screen(d, f, f.hood[1] + 0.3, f.cabin[0] - 0.3, f.width * 0.24)
    d.rect("tire", m - 4, f.cabin[1] + 0.4, 8, 1.4, 0.7)
    d.rect("wing", f.left, f.bottom - 3.6, f.width, 3.6, 0.6)


def _bus(d: Drawing, f: Frame) -> None:
    _shell(d, f, 2.5, 1.5)
    _screen(d, f, f.top + 1, f.hood[0] - 0.8, 1.2)
    _mirrors(d, f, f.top + 3)
    _side_windows(d, f, f.hood[0], f.rear[1], 7)
    for y in (f.hood[1], f.cabin[1]):
        d.rect("panel", f.middle - 5, y + 0.3, 10, 2.4, 0.6)
    d.rect("glass", f.left + 5, f.bottom - 2.4, f.width - 10, 1.2)


def _truck(d: Drawing, f: Frame) -> None:
    cab_end = f.cabin[1] + 1.2
    _shell(d, f, 2.5, 1, top=f.top + 1.6, bottom=cab_end)
    d.rect("wing", f.left - 0.4, f.top, f.width + 0.8, 1.8, 0.6)
    for bar in range(-4, 5):
        d.path("trim", "M", f.middle + bar * 1.5, f.top + 2.4, "v", 2)
    _front_of_car(d, f)
    for x, inward in f.sides():
        d.rect("tire", x + inward * 3 - 1.3, cab_end + 0.5, 2.6, 2.6, 1.3)
        d.rect("tire", f.middle - inward * 5 - 0.8, cab_end, 1.6, 4)
    d.rect("body", f.left, cab_end + 3.6, f.width, f.bottom - cab_end - 3.6, 0.5)
    d.rect("panel", f.left + 1.2, cab_end + 4.8, f.width - 2.4, f.bottom - cab_end - 6)


def _lone_wheel(d: Drawing, f: Frame, top: float, length: float) -> None:
    d.rect("wheel", f.middle - 1.9, top, 3.8, length, 1.9)
    for side in (-1, 1):
        d.rect("wing", f.middle + side * 2.9 - 0.5, top + length * 0.3, 1, length * 0.45, 0.5)


def _taper(d: Drawing, f: Frame, front: float, back: float, nose: float, tail: float) -> None:
    """A body that narrows to a point by `nose` and `tail` from its ends."""
    left, right, m = f.left, f.right, f.middle
    brow, hip, neck = front + nose * 0.5, back - tail * 0.4, f.width * 0.2
    d.path(
        "body",
        *("M", (m, front), "C", (m + neck, front), (right, brow), (right, front + nose)),
        *("V", back - tail, "C", (right, hip), (m + f.width / 4, back), (m, back)),
        *("C", (m - f.width / 4, back), (left, hip), (left, back - tail)),
        *("V", front + nose, "C", (left, brow), (m - neck, front), (m, front), "Z"),
    )


def _cycle(d: Drawing, f: Frame) -> None:
    m, bars, seat_end = f.middle, f.hood[1] + 4, f.cabin[1] + 3.5
    _lone_wheel(d, f, f.top, 19)
    _lone_wheel(d, f, f.bottom - 19, 19)
    for x, inward in f.sides():
        d.rect("wheel", x - inward * 1.2 - 1.6, (f.cabin[0] + f.cabin[1]) / 2, 3.2, 1.4, 0.6)
        d.rect("wheel", m - inward * 5.6 - 0.9, f.bottom - 20, 1.8, 14, 0.9)
        d.rect("tire", x - inward * 1.4 - 1.3, bars - 2.6, 2.6, 1.5, 0.7)
    d.rect("wheel", m - 2.5, f.hood[1], 5, f.rear[0] - f.hood[1])
    # The fairing, the tank and seat, and the tail.
    _taper(d, f, f.hood[0] - 6.5, bars - 0.5, 7, 3)
    _taper(d, f, bars + 1, seat_end, 4, 5)
    _taper(d, f, seat_end + 0.4, f.rear[1] + 5, 1.5, 5.5)
    d.rect("lamp", m - 2, f.hood[0] - 5, 4, 2, 1)
    _screen(d, f, f.hood[1], bars - 1.6, 3)
    grips = (f.left - 2.8, bars + 2.8), (f.right + 2.8, bars + 2.8)
    d.path("bar", "M", grips[0], "L", (f.left + 3, bars + 0.3), "H", f.right - 3, "L", grips[1])
    d.rect("tire", m - 1.1, bars + 2.2, 2.2, 2.2, 1.1)
    d.rect("tire", m - 2.2, f.rear[1] + 2.6, 4.4, 1, 0.5)


def _trike(d: Drawing, f: Frame, reverse: bool) -> None:
    """A wedge, with the lone wheel at its point."""
    tip, shoulder, base, ahead = (
        (f.bottom, f.rear[1], f.top, 1) if reverse else (f.top, f.hood[0], f.bottom, -1)
    )
    _lone_wheel(d, f, tip - 16 if reverse else tip, 16)
    m, point = f.middle, tip - ahead * 10
    d.path(
        "body",
        *("M", m - 3, point, "H", m + 3, "L", f.right - 1, shoulder + ahead),
        *("Q", f.right, shoulder, f.right, shoulder - ahead * 3, "V", base + ahead * 5),
        *("Q", (f.right, base), (f.right - 7, base), "H", f.left + 7),
        *("Q", (f.left, base), (f.left, base + ahead * 5)),
        *("V", shoulder - ahead * 3, "Q", f.left, shoulder, f.left + 1, shoulder + ahead, "Z"),
    )
    d.rect("tire" if reverse else "lamp", m - 2, point - ahead * 3 - 1, 4, 2, 1)
    _screen(d, f, f.hood[1] + 0.3, f.cabin[0] - 0.3, 4)
    d.line("trim", f.left + 4, f.cabin[1] + 1, f.right - 4, f.cabin[1] + 1)


def paint_sidecar(
    d: Drawing, left: float, top: float, width: float, height: float, reach: float
) -> None:
    """`reach` is the length of the struts to the cycle."""
    span = (top, top)
    frame = Frame(left, left + width, top, top + height, span, span, span)
    for y in (top + height * 0.4, top + height * 0.8):
        d.rect("wheel", left - reach, y, reach + 1, 1.1)
    d.rect("wheel", left + width - 1, top + height - 20, 3.4, 13, 1.4)
    _taper(d, frame, top, top + height, 10, 5)
    _screen(d, frame, top + 5.5, top + 8.6, 3.6)


SHAPES = {
    "small car": Shape(partial(_car, nose=10, tail=7), (6, 6, 4, 4.5), length=76),
    "car": Shape(partial(_car, nose=7, tail=4.5), (5, 6, 4.2, 3.2)),
    "wagon": Shape(_wagon, (5, 6, 0, 6), "rear", (1, 0.6, 1.8)),
    "pickup": Shape(_pickup, (4.2, 5.5, 6, 5), "rear", (0.8, 0.4, 1.8)),
    "van": Shape(_van, (3.8, 5, 2, 3), "rear", (0, 0.3, 2)),
    "racer": Shape(_racer, (12, 5, 3, 6.5)),
    "bus": Shape(_bus, (5.5, 3.5, 3.5, 3.2), "rear", (0.2, 0.6, 2), length=130),
    "truck": Shape(_truck, (5.2, 5, 7, 2), "rear", (0.5, 0.4, 2), length=120),
    "cycle": Shape(
        _cycle, (20, 9, 5, 18), stretch=(0.2, 1, 0.2), length=92, narrow=True, plant_in="cabin"
    ),
    "trike": Shape(
        partial(_trike, reverse=False),
        (34, 5.5, 2.5, 3),
        stretch=(0, 1, 0.6),
        length=82,
        plant_in="rear",
    ),
    "reversed trike": Shape(
        partial(_trike, reverse=True),
        (4, 5.5, 2.5, 33),
        stretch=(0.6, 1, 0),
        length=82,
        plant_in="rear",
    ),
}
SHAPES |= dict.fromkeys(("tractor", "cab"), SHAPES["truck"])
SHAPES |= dict.fromkeys(("carrier", "trailer", "semi-trailer"), SHAPES["van"])
