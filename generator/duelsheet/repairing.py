"""The GM's screens for one counter: its boxes and repair bill, and what a player's link changes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from duelsheet.building.lines import total
from duelsheet.building.repairs import Repair, bill_of
from duelsheet.content.play.marks import Marks, changes, marks
from duelsheet.results import Plan
from duelsheet.roster.campaign import crossed_off
from duelsheet.roster.fitted import Part, Unit
from duelsheet.roster.loading import Roster
from duelsheet.sharing import Returned


@dataclass(frozen=True)
class Job:
    repair: Repair
    # Several, where all of a hull's armor is replaced.
    parts: list[Part]


@dataclass(frozen=True)
class Arrived:
    html: str
    # The marks that make the counter as the player has it. With none, it already is.
    crossed: Mapping[str, int]


class Workshop:
    def __init__(self, plan: Plan, number: int) -> None:
        assert isinstance(plan.understood, Roster) and plan.inputs
        self.templates, self.catalog = plan.templates, plan.inputs.catalog()
        self.unit = plan.understood.counter(number)

    def html(self) -> str:
        """Wired as a player's view is. Its controls set only `crossed`."""
        jobs = list(self._jobs())
        cost = total(job.repair.cost for job in jobs)
        return self.templates.render(
            "play/workshop.html.j2", marks=self._marks(self.unit), jobs=jobs, cost=cost
        )

    def arrived(self, sent: Returned) -> Arrived:
        """What the link leaves out is whole. What the design has no room for is told, not used."""
        boxes = {part.id: part.points or 0 for part in self.unit.parts}
        wanted = {name: min(sent.crossed.get(name, 0), most) for name, most in boxes.items()}
        after = crossed_off(self.unit, wanted, self.catalog.rules)
        changed = changes(self.unit, after)
        html = self.templates.render(
            "play/changes.html.j2",
            marks=self._marks(after),
            changes=changed,
            misfits=[name for name, count in sent.crossed.items() if count > boxes.get(name, 0)],
        )
        return Arrived(html, {change.part.id: change.part.crossed for change in changed})

    def _marks(self, unit: Unit) -> Marks:
        return marks(unit, "" if unit.drivers[1:] else unit.drivers[0].name)

    def _jobs(self) -> Iterator[Job]:
        marked = [part for part in self.unit.parts if part.crossed]
        for repair in bill_of([self.unit], self.catalog):
            plates = (p for p in marked if f"{p.hull} {p.kind}".strip() == repair.part)
            yield Job(repair, [part for part in marked if part.id == repair.part] or list(plates))
