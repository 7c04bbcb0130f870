"""The GM's screens for one counter: its boxes and repair bill, and what a player's link changes."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from duelsheet.building.repairs import Repair, bill_of
from duelsheet.content.play.marks import Marks, changes, marks
from duelsheet.results import Plan
from duelsheet.roster.campaign import crossed_off, fitting, marks_of
from duelsheet.roster.fitted import Part, Unit
from duelsheet.roster.loading import Roster
from duelsheet.sharing import Returned

__all__ = ["Arrived", "Workshop"]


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

    def html(self, marked: Iterable[str] = ()) -> str:
        """Wired as a player's view is. Its controls set only `crossed`.

        Repairing everything also clears the ids in `marked`, which the design may have outgrown.
        """
        return self.templates.render(
            "play/workshop.html.j2",
            marks=self._marks(self.unit),
            jobs=list(self._jobs()),
            marked=[*marks_of(self.unit, self.catalog.rules), *marked],
        )

    def arrived(self, sent: Returned) -> Arrived:
        """What the link leaves out is whole. What the design has no room for is told, not used."""
        rules = self.catalog.rules
        before, kept = marks_of(self.unit, rules), fitting(self.unit, sent.crossed)
        after = crossed_off(self.unit, dict.fromkeys(before, 0) | kept, rules)
        html = self.templates.render(
            "play/changes.html.j2",
            before=self._marks(self.unit),
            marks=self._marks(after),
            changes=changes(self.unit, after),
            misfits=[name for name, count in sent.crossed.items() if count != kept[name]],
        )
        wanted = dict.fromkeys(before, 0) | marks_of(after, rules)
        return Arrived(html, {name: n for name, n in wanted.items() if n != before.get(name)})

    def _marks(self, unit: Unit) -> Marks:
        return marks(unit, "" if unit.drivers[1:] else unit.drivers[0].name, self.catalog.rules)

    def _jobs(self) -> Iterator[Job]:
        marked = [part for part in self.unit.parts if part.crossed]
        for repair in bill_of([self.unit], self.catalog):
            plates = (p for p in marked if f"{p.hull} {p.kind}".strip() == repair.part)
            yield Job(repair, [part for part in marked if part.id == repair.part] or list(plates))
