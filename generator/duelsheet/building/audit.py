"""A unit worked out from its parts, and set beside what its design states."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from duelsheet.building import checksum, limits
from duelsheet.building.frame import Frame
from duelsheet.building.lines import Line, exact, total
from duelsheet.building.performance import Pace, hc_of, pace_of
from duelsheet.building.repairs import Repair
from duelsheet.building.tally import Tally
from duelsheet.figures import amount, listed, minus
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.fitted import Unit

_CHECKED = ("car", "cycle", "trike")


@dataclass(frozen=True)
class Row:
    name: str
    cost: float | None
    weight: float | None
    spaces: float | None


@dataclass(frozen=True)
class Left:
    """Under its limits; below 0 where one is broken. Only a division limits the cost."""

    cost: float | None = None
    weight: float | None = None
    spaces: float | None = None


@dataclass(frozen=True)
class Sums:
    """Of one hull. None is a figure that cannot be worked out."""

    weight: float | None = None
    cost: float | None = None
    spaces: float | None = None
    parts: tuple[Row, ...] = ()
    left: Left = Left()
    # The keys that the design left out, and that were given these figures.
    filled: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Audit(Sums):
    name: str = ""
    # Trucks, buses and pedestrians are not.
    checked: bool = False
    hc: int | None = None
    acceleration: float | None = None
    top_speed: float | None = None
    sidecar: Sums | None = None
    unpriced: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()
    disagreement: str = ""
    repairs: float | None = 0
    bill: tuple[Repair, ...] = ()


class Auditor:
    def __init__(self, unit: Unit, catalog: Catalog, division: int | None) -> None:
        self.unit, self.vehicle, self.division = unit, unit.vehicle, division
        self.prices = catalog.rules.building
        is_checked = unit.body.body_class in _CHECKED and not unit.vehicle.carrier
        own = [hull for hull in unit.hulls if is_checked and hull.name != "trailer"]
        self.frames = [Frame(unit, hull, catalog) for hull in own]
        self.tallies = [checksum.best_tally(frame) for frame in self.frames]
        self.weight = total(tally.weight for tally in self.tallies) if is_checked else None
        self.stated_together = self._stated_together()

    def _stated_together(self) -> bool:
        """Whether a cycle's stated totals have its sidecar's in them."""
        if len(self.tallies) < 2 or checksum.agrees(self.tallies[0]):
            return False
        cycle, sidecar = self.tallies
        gap = checksum.gap_of(cycle)
        return gap.is_closed_by(sidecar.weight, sidecar.cost, self.prices.allowance)

    def audit(self, bill: tuple[Repair, ...]) -> Audit:
        name, repairs = self.vehicle.name, total(repair.cost for repair in bill)
        if not self.tallies:
            faults = tuple(self.division_faults())
            return Audit(name=name, faults=faults, repairs=repairs, bill=bill)
        own, *others = self.tallies
        pace, sums = pace_of(own.frame, self.weight), self._sums(own)
        return Audit(
            **vars(replace(sums, filled=sums.filled | self._filled_performance())),
            name=name,
            checked=True,
            hc=self._hc(own.weight or self.vehicle.weight),
            acceleration=pace.acceleration,
            top_speed=pace.top_speed,
            sidecar=self._sums(others[0]) if others else None,
            unpriced=tuple(self._unpriced()),
            faults=(*self._building_faults(pace), *self.division_faults()),
            disagreement="" if self.weight is None else self._disagreement(pace),
            repairs=repairs,
            bill=bill,
        )

    def _hc(self, weight: float | None) -> int | None:
        return hc_of(self.frames, weight)

    def _printed_pace(self) -> Pace:
        """For the weight that its sheet has."""
        weights = [tally.frame.hull.given.weight or tally.weight for tally in self.tallies]
        weight = None if self.stated_together else self.weight and total(weights)
        return pace_of(self.frames[0], weight or self.weight)

    def _filled_performance(self) -> dict[str, float]:
        hc = self._hc(self.vehicle.weight or self.tallies[0].weight)
        figures = {"hc": hc, **self._printed_pace()._asdict()}
        return {
            k: v for k, v in figures.items() if v is not None and getattr(self.vehicle, k) is None
        }

    def _sums(self, tally: Tally) -> Sums:
        hull, cost = tally.frame.hull, total(one.cost for one in self.tallies)
        figures = {"weight": tally.weight, "cost": tally.cost}
        is_counted = bool(hull.name) and self.stated_together
        cap = None if hull.name else self.cap
        return Sums(
            tally.weight,
            tally.cost,
            tally.spaces and exact(round(tally.spaces, 2)),
            tuple(map(_row, tally.lines)),
            Left(_less(cap, cost), _less(tally.load, tally.weight), _less(tally.spaces_left, 0)),
            {
                key: figure
                for key, figure in figures.items()
                if figure and getattr(hull.given, key) is None and not is_counted
            },
        )

    @property
    def cap(self) -> float | None:
        return self.division and exact(self.division * self.prices.division_step)

    def _unpriced(self) -> Iterator[str]:
        for tally in self.tallies:
            frame = tally.frame
            lines = [line for line in tally.lines if line.cost is None]
            # With no body, what is priced by the body is not at fault itself.
            lines = lines if frame.body else [one for one in lines if one.spaces is None]
            yield from dict.fromkeys(f"{frame.hull.name} {line.name}".strip() for line in lines)

    def _building_faults(self, pace: Pace) -> Iterator[str]:
        for tally in self.tallies:
            yield from limits.hull_faults(tally)
        if self.weight and pace.acceleration == 0:
            yield limits.power_fault(self.frames[0], self.weight)

    @property
    def known_cost(self) -> float:
        """By its parts or its own word, whichever is more."""
        hulls = self.unit.hulls[:1] if self.stated_together else self.unit.hulls
        stated = sum(hull.given.cost or 0 for hull in hulls)
        return max(stated, sum(tally.least_cost for tally in self.tallies))

    def division_faults(self) -> list[str]:
        if not (self.division and self.cap) or self.known_cost <= self.cap:
            return []
        return [limits.division_fault(self.known_cost, self.division, self.cap)]

    def _disagreement(self, pace: Pace) -> str:
        told, questions = [], []
        for tally in self.tallies[self.stated_together :]:
            if not checksum.agrees(tally):
                whose = f"its {tally.frame.hull.name} " if tally.frame.hull.name else "it "
                told.append(f"{whose}states {checksum.gap_in_words(tally)}")
                questions.append(checksum.likeliest_cause(tally))
        told += self._performance_gaps(pace)
        return ": ".join(filter(None, (", and ".join(told), " ".join(filter(None, questions)))))

    def _performance_gaps(self, pace: Pace) -> list[str]:
        """A figure that follows from the stated weight is no further slip."""
        vehicle, printed = self.vehicle, self._printed_pace()
        own = self._hc(self.tallies[0].weight)
        figures = (
            ("HC", vehicle.hc, own, self._hc(vehicle.weight)),
            ("acceleration", vehicle.acceleration, pace.acceleration, printed.acceleration),
            ("top speed", vehicle.top_speed, pace.top_speed, printed.top_speed),
        )
        gaps = [
            f"{name} {minus(amount(worked))} for the stated {minus(amount(stated))}"
            for name, stated, worked, other in figures
            if stated is not None and worked is not None and stated not in (worked, other)
        ]
        return [f"its parts give {listed(gaps)}"] if gaps else []


def _less(limit: float | None, used: float | None) -> float | None:
    return None if limit is None or used is None else exact(round(limit - used, 2))


def _row(line: Line) -> Row:
    figures = (line.cost, line.weight, line.spaces)
    return Row(line.name, *(_less(figure, 0) for figure in figures))
