"""What the library hands back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, Literal, NamedTuple

from markupsafe import Markup

from duelsheet.arena.loading import Arena
from duelsheet.building.audit import Audit
from duelsheet.content.records import as_json
from duelsheet.content.vehicle.beginner import picked
from duelsheet.inputs import Inputs
from duelsheet.layout.livery import is_dark
from duelsheet.layout.sheet.arranging import Arrangement
from duelsheet.layout.theme import THEME
from duelsheet.packs import Pack
from duelsheet.reading.names import suggestion
from duelsheet.reading.problems import Excerpt, Place, Problem, Report, quoted
from duelsheet.reading.text import Source
from duelsheet.reading.tree import place_of
from duelsheet.render.assets import Assets
from duelsheet.render.documents import Document
from duelsheet.render.html import Templates
from duelsheet.render.sides import on_paper
from duelsheet.roster.export import as_data
from duelsheet.roster.loading import Roster
from duelsheet.roster.state import State
from duelsheet.wsccg.loading import Deck


def open_templates(paper: str = "letter", own: Mapping[str, Source] | None = None) -> Templates:
    return _built_in_templates(paper) if own is None else _templates(Assets(own), paper)


@cache
def _built_in_templates(paper: str) -> Templates:
    return _templates(Assets(), paper)


def _templates(assets: Assets, paper: str) -> Templates:
    templates = Templates(assets, paper, THEME)
    templates.environment.globals |= {"arrangement": Arrangement, "picked": picked}
    templates.environment.tests["dark"] = is_dark
    return templates


class Listed(NamedTuple):
    name: str
    title: str
    part: str
    # Of the vehicle whose record sheet it is, or 0.
    number: int = 0


class Identified(NamedTuple):
    kind: Literal["designs", "yaml", "csv", "xlsx", "rules"]
    # None for a workbook, and for what cannot be read.
    text: str | None
    problems: list[Problem]


@dataclass(frozen=True)
class Rules:
    # What `rules=` takes. Rules that are written in a roster have none.
    name: str
    title: str
    summary: str
    game: str
    surfaces: tuple[str, ...]


@dataclass(frozen=True)
class Built:
    """A document, laid out."""

    name: str
    title: str
    part: str
    pages: int
    document: Document = field(repr=False)
    body: Markup = field(repr=False)
    templates: Templates = field(repr=False)

    @cached_property
    def record(self) -> Any:
        """All that it says, as JSON's own types."""
        return as_json(self.document.page)

    @cached_property
    def html(self) -> str:
        """Made when asked for, since each carries its own copy of the fonts."""
        return self.templates.html([(self.document, self.body)], self.title, standalone=True)


@dataclass(frozen=True)
class Plan:
    """The sources, read and checked, with no page laid out yet."""

    report: Report
    pack: Pack = field(default=Pack([], ()), repr=False)
    # Those of the pack's that are wanted, in its order.
    parts: tuple[str, ...] = ()
    templates: Templates = field(default_factory=open_templates, repr=False)
    title: str = ""
    scale: float = 1
    layout: str = ""
    division: int | None = None
    arena: Arena | None = None
    rules: Rules | None = None
    understood: Roster | Deck | None = field(default=None, repr=False)
    audited: list[Audit] = field(default_factory=list, repr=False)
    inputs: Inputs | None = field(default=None, repr=False)
    # So that a pack can be built a document at a time.
    _laid_out: dict[str, Built] = field(default_factory=dict, init=False, repr=False, compare=False)

    @property
    def paper(self) -> str:
        return self.templates.paper

    @property
    def two_sided(self) -> bool:
        return self.pack.back is not None

    @cached_property
    def back(self) -> tuple[Document, Markup] | None:
        """Of its one-page sheets, laid out once."""
        return (back, self.templates.body(back)) if (back := self.pack.back) else None

    @property
    def surface(self) -> str:
        return self.understood.surface if isinstance(self.understood, Roster) else ""

    @property
    def settings(self) -> dict[str, Any]:
        """The options in force, under a roster's keys. The card game has only its paper."""
        if not isinstance(self.understood, Roster):
            return {"paper": self.paper}
        return {
            "paper": self.paper,
            "layout": self.layout,
            "two_sided": self.two_sided,
            "surface": self.surface,
            "division": self.division,
            "arena": self.arena and (self.arena.name or self.arena.in_place),
            "scale": self.scale,
            "only": self.parts,
        }

    @cached_property
    def roster(self) -> dict[str, Any]:
        """As understood, under a roster's own keys."""
        if isinstance(self.understood, Deck):
            return self.understood.as_data()
        return as_data(self.understood) if self.understood else {"vehicles": []}

    @cached_property
    def audits(self) -> list[dict[str, Any]]:
        """Each of the roster's vehicles as worked out from its parts, in JSON's own types."""
        return [as_json(audit) for audit in self.audited]

    @property
    def places(self) -> list[Place]:
        """Where each of the roster's vehicles stands."""
        if isinstance(self.understood, Deck):
            return [place_of(vehicle.name) for vehicle in self.understood.vehicles]
        return [unit.place for unit in self.understood.listed] if self.understood else []

    @property
    def excerpts(self) -> list[Excerpt | None]:
        """The text of each of the roster's vehicles, if it is in a file of pasted designs."""
        if isinstance(self.understood, Roster):
            return [unit.excerpt for unit in self.understood.listed]
        return [None] * len(self.places)

    @property
    def left_out(self) -> list[Excerpt]:
        """Pasted text that is no part of any vehicle."""
        return self.report.left_out

    @property
    def numbers(self) -> list[range]:
        """Those that each of the roster's vehicles wears, with its copies."""
        if not isinstance(self.understood, Roster):
            return [range(number, number + 1) for number in range(1, len(self.places) + 1)]
        return [
            range(unit.numbers.start, unit.numbers.start + unit.vehicle.counters)
            for unit in self.understood.listed
        ]

    @property
    def problems(self) -> list[Problem]:
        return self.report.problems

    @property
    def contents(self) -> list[Listed]:
        return [
            Listed(document.path, document.title, part, document.number)
            for part in self.parts
            for document in self.pack.documents
            if document.part == part
        ]

    def build(self, *names: str, state: State | None = None) -> "Result":
        """Lay out these documents, or with none named, all of the contents.

        `state` is that of each record sheet's vehicle.
        """
        documents = {document.path: document for document in self.pack.documents}
        built, own = [], Report()
        with self.report.collecting():
            self.report.raise_errors()
            for name in names or (listed.name for listed in self.contents):
                if name not in documents:
                    problem = f"there is no document {quoted(name)}; {suggestion(name, documents)}"
                    unknown = Problem(Place(option="document"), problem)
                    return Result(self, [*self.problems, unknown], [])
                document = documents[name]
                with own.collecting():  # A state that is refused leaves the plan as it was.
                    document = document.in_state(state) if state and document.in_state else document
                if own.errors:
                    return Result(self, [*self.problems, *own.errors], [])
                kept = {} if state else self._laid_out
                kept[name] = kept.get(name) or self._lay_out(document)
                built.append(kept[name])
            if self.templates.assets.own:
                _ = self.back  # Meet any mistake in its template before `html` would.
        return Result(self, self.problems, [] if self.report.errors else built)

    def _lay_out(self, document: Document) -> Built:
        body = self.templates.body(document)
        self.templates.check_frame(document)
        pages = self.templates.pages_in(body)
        return Built(
            document.path, document.title, document.part, pages, document, body, self.templates
        )


@dataclass(frozen=True)
class Result:
    plan: Plan = field(repr=False)
    problems: list[Problem]
    # Empty if there is an error.
    documents: list[Built]

    @property
    def contents(self) -> list[Listed]:
        return self.plan.contents

    @property
    def roster(self) -> dict[str, Any]:
        return self.plan.roster

    @property
    def places(self) -> list[Place]:
        return self.plan.places

    @property
    def excerpts(self) -> list[Excerpt | None]:
        return self.plan.excerpts

    @property
    def left_out(self) -> list[Excerpt]:
        return self.plan.left_out

    @property
    def page_ranges(self) -> dict[str, range]:
        """Each document's pages in `html`, from 1, with its backs and blank pages."""
        plan, ranges, stop, name = self.plan, dict[str, range](), 1, ""
        bodies = [(built.document, built.body) for built in self.documents]
        for placed in on_paper(bodies, plan.back, plan.templates.pages_in):
            name = name if placed.document is plan.pack.back else placed.document.path
            start = ranges[name].start if name in ranges else stop
            stop += plan.templates.pages_in(placed.content) + len(placed.blank_after)
            ranges[name] = range(start, stop)
        return ranges

    @cached_property
    def html(self) -> str:
        """The documents as one page, with their backs if the pack is two-sided."""
        plan, bodies = self.plan, [(built.document, built.body) for built in self.documents]
        return plan.templates.html(bodies, plan.title, True, plan.back) if bodies else ""
