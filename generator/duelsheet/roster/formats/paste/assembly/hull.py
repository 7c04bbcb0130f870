"""One hull's statements, under the roster's keys."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from duelsheet.reading.problems import Place, Report, quoted
from duelsheet.reading.tree import Table, Text, located
from duelsheet.roster.formats.paste.assembly.armor import Plating
from duelsheet.roster.formats.paste.assembly.loads import loads_of
from duelsheet.roster.formats.paste.assembly.parts import Parts, Piece
from duelsheet.roster.formats.paste.assembly.properties import Outfitter
from duelsheet.roster.formats.paste.facts import (
    CONDITIONAL,
    UNLOADED,
    Accessory,
    AsWritten,
    Component,
    Doubt,
    Figure,
    Guards,
    Property,
    Shell,
    Statement,
    Tires,
)
from duelsheet.roster.vocabulary import Vocabulary

_ROLES = ("driver", "gunner", "passenger")
# A driver's, as the keys that stand beside a design.
_DRIVER_KEYS = {"name": "driver"} | {
    key: key for key in ("skill", "gunner", "handgunner", "reflex")
}
_BODY_ARMOR = "body armor"
_QUOTED = 200  # characters


class HullAssembly:
    """`shape` is a body's, or an attached hull's key."""

    def __init__(
        self, statements: list[Statement], shape: str, is_own: bool, words: Vocabulary
    ) -> None:
        self.statements = statements
        self.shape = shape
        self.words = words
        self.keys: dict[str, Any] = {}
        self.doubts = [(s, doubt) for s in statements for doubt in s.all(Doubt)]
        self.add_figures()
        self.add_single_parts()
        self.add_tires()
        self.parts = Parts(statements, words)
        self.outfitter = Outfitter(self.parts, "gas_tank" in self.keys, is_own)
        self.outfitter.fit_all()
        self.plating = Plating(statements, words.rules.notation.all_sides, shape)
        self.doubts += self.outfitter.doubts + self.plating.doubts
        self.keys |= self.plating.keys()
        self.keys |= {"component_armor": self.outfitter.shells, "crew": list(self.crew())}
        self.keys["weapons"] = list(self.weapons())

    def table(self, place: Place, report: Report) -> Table:
        """Its doubts go to the report, in the order of the text."""
        doubts: dict[Statement, list[Doubt]] = {}
        for statement, doubt in self.doubts:
            doubts.setdefault(statement, []).append(doubt)
        lists: dict[str, list[Any]] = {}
        for statement in self.statements:
            its = dict.fromkeys(doubts.get(statement, ()))
            for doubt in its:
                problem = f"{quoted(statement.written, _QUOTED)} {doubt.message}"
                report.note(statement.place, problem, statement.phrase)
            for key, item in _listed(statement, any(doubt.is_unread for doubt in its)):
                lists.setdefault(key, []).append(located(item, statement.place))
        given = {key: value for key, value in self.keys.items() if value or key == "back_tires"}
        table: Table = located(given | lists, place)
        return table

    def doubt_repeat(self, statement: Statement, key: str) -> None:
        problem = f"is a second {key.replace('_', ' ')}, and is only printed as written; keep one"
        self.doubts.append((statement, Doubt(problem, is_unread=True)))

    def add_figures(self) -> None:
        """Of several, the labelled one counts, or the one beside the price."""
        given = [(i, f) for i, s in enumerate(self.statements) for f in s.all(Figure)]
        priced = {i + step for i, figure in given if figure.key == "cost" for step in (-1, 1)}
        for index, figure in sorted(given, key=lambda one: (one[1].rank, one[0] not in priced)):
            statement = self.statements[index]
            kept = self.keys.setdefault(figure.key, Text(figure.value, statement.place))
            if kept != figure.value and figure.rank not in (UNLOADED, CONDITIONAL):
                self.doubt_repeat(statement, figure.key)

    def add_single_parts(self) -> None:
        for statement in self.statements:
            for part in statement.all(Component):
                given = located({k: v for k, v in part.values.items() if v}, statement.place)
                if self.keys.setdefault(part.key, given) is not given:
                    self.doubt_repeat(statement, part.key)

    def add_tires(self) -> None:
        by_end: dict[str, tuple[Tires, Place]] = {}
        count = None
        for statement in self.statements:
            for tires in statement.all(Tires):
                if not tires.type:  # `6 wheels`
                    count = tires.count
                elif by_end.setdefault(tires.end, (tires, statement.place))[0] is not tires:
                    self.doubt_repeat(statement, "set of tires")
        if "front" in by_end and "" in by_end:
            by_end.setdefault("back", by_end.pop(""))
        counts = [tires.count or 0 for tires, _ in by_end.values()]
        if all(counts) and (len(counts) == 2 or "" in by_end):
            whole = by_end[""][0].count if "" in by_end else None
            count = whole if whole and whole > 2 else sum(counts)
        for end, (tires, place) in by_end.items():
            key = "back_tires" if end == "back" else "tires"
            self.keys[key] = located({"type": tires.type, "dp": tires.dp}, place)
        if "front" in by_end:
            self.keys.setdefault("back_tires", {})  # What is on the back is not said.
        if count:
            self.keys.setdefault("tires", {})["count"] = Text(str(count), self.statements[0].place)

    def crew(self) -> Iterator[Table]:
        for person in sorted(self.parts.crew, key=lambda person: _rank(person.name)):
            values = dict(person.values)
            if player := values.pop("player", None):  # The character's name comes first.
                person.extras += [f"played by {player}"] * ("name" in values)
                values.setdefault("name", player)
            if person.name == "driver":
                own = {
                    key: values.pop(name) for name, key in _DRIVER_KEYS.items() if name in values
                }
                self.keys |= located(own, person.origin.place)
            others = [f"{key} {values.pop(key)}" for key in ("skill", "reflex") if key in values]
            if _BODY_ARMOR in person.extras:
                values["body_armor"] = "yes"
            gear = [name for name in person.extras if name != _BODY_ARMOR] + others
            yield located({"role": person.name, **values, "gear": gear}, person.origin.place)

    def weapons(self) -> Iterator[Table]:
        """Neighbours that are alike are one entry."""
        position = {weapon: index for index, weapon in enumerate(self.parts.weapons)}
        links = sorted(
            self.outfitter.links, key=lambda link: (min(map(position.__getitem__, link)), len(link))
        )

        def described(weapon: Piece) -> tuple[Place, dict[str, Any]]:
            loads, oddity = loads_of(weapon.name, weapon.ammunition, self.words)
            self.doubts += [(weapon.origin, oddity)] if oddity else []
            names = [f"link {number}" for number, link in enumerate(links, 1) if weapon in link]
            keys = {
                "type": weapon.name,
                "mount": weapon.mount,
                "link": names,
                "options": weapon.extras,
            }
            return weapon.origin.place, keys | weapon.values | loads

        for (place, keys), alike in groupby(map(described, self.parts.weapons)):
            yield located(keys | {"count": len(list(alike))}, place)

    def doubt_the_implausible(self) -> None:
        """What a whole design would not leave out."""
        if self.shape != "pedestrian":
            unplaced = Doubt("has no mount; add front, back, left, right, top, under or turret")
            self.doubts += [(w.origin, unplaced) for w in self.parts.weapons if not w.mount]
        self.doubts += self.plating.oddities(self.keys.get("armor_total"))
        for role in _ROLES[1:]:
            listings = [person.origin for person in self.parts.people(role)]
            single = [statement for statement in listings if listings.count(statement) == 1]
            equipped = [statement for statement in single if statement.says(Property)]
            if equipped and len(equipped) < len(single):
                problem = f"is taken for one more {role}; if it is the same one, list them once"
                self.doubts.append((equipped[0], Doubt(problem)))


def _listed(statement: Statement, is_unread: bool) -> Iterator[tuple[str, Any]]:
    """What it adds to the roster's plain lists."""
    if is_unread or statement.says(AsWritten):
        yield "unread" if is_unread else "accessories", statement.written
    yield from (("accessories", accessory.name) for accessory in statement.all(Accessory))
    shells = (fact.value for fact in statement.all(Property) if isinstance(fact.value, Shell))
    for kind in dict.fromkeys(shell.kind for shell in shells if shell.kind):
        yield "accessories", f"{kind} CA"
    for guards in statement.all(Guards):
        yield guards.key, {"points": guards.points, "at": guards.end, "count": guards.count}


def _rank(role: str) -> int:
    return _ROLES.index(role) if role in _ROLES else 0
