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
    BARE,
    CONDITIONAL,
    HC_AT_SPEED,
    NOT_UNDERSTOOD,
    UNLOADED,
    Accessory,
    AsWritten,
    Component,
    Doubt,
    Figure,
    Guards,
    People,
    Property,
    Shell,
    Statement,
    Tally,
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
        self.add_speed_bonus()
        self.add_components()
        self.add_tires()
        self.add_tallies()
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
        lists: dict[str, list[Any]] = {
            "accessories": [],
            "unread": [],
            "wheelguards": [],
            "wheelhubs": [],
        }
        for statement in self.statements:
            written, its = Text(statement.written, statement.place), doubts.get(statement, [])
            for doubt in dict.fromkeys(its):
                report.note(
                    statement.place, f"{quoted(written, _QUOTED)} {doubt.message}", statement.phrase
                )
            if any(doubt.is_unread for doubt in its):
                lists["unread"].append(written)
            elif statement.says(AsWritten):
                lists["accessories"].append(written)
            lists["accessories"] += [
                Text(a.name, statement.place) for a in statement.all(Accessory)
            ]
            shells = (p.value for p in statement.all(Property) if isinstance(p.value, Shell))
            kinds = dict.fromkeys(shell.kind for shell in shells if shell.kind)
            lists["accessories"] += [Text(f"{kind} CA", statement.place) for kind in kinds]
            for guards in statement.all(Guards):
                values = {"points": guards.points, "at": guards.end, "count": guards.count}
                lists[guards.key].append(located(values, statement.place))
        table: Table = located(
            {k: v for k, v in (self.keys | lists).items() if v or k == "back_tires"}, place
        )
        return table

    def doubt_repeat(self, statement: Statement, key: str) -> None:
        problem = f"is a second {key.replace('_', ' ')}, and is only printed as written; keep one"
        self.doubts.append((statement, Doubt(problem, is_unread=True)))

    def add_figures(self) -> None:
        """Of several, the labelled one counts, or the one among the closing figures."""
        given = [(i, f) for i, s in enumerate(self.statements) for f in s.all(Figure)]
        hcs = [index for index, figure in given if figure.key == "hc"]
        priced = {i + step for i, figure in given if figure.key == "cost" for step in (-1, 0, 1)}

        def doubtfulness(pair: tuple[int, Figure]) -> tuple[int, bool, int]:
            index, figure = pair
            if figure.key not in ("weight", "cost"):
                return figure.rank, False, 0
            return figure.rank, index not in priced, abs(index - (hcs or [len(self.statements)])[0])

        for index, figure in sorted(given, key=doubtfulness):
            statement = self.statements[index]
            if figure.rank == BARE and (index not in priced or figure.key in self.keys):
                self.doubts.append((statement, NOT_UNDERSTOOD))
            elif figure.key == "body" and "body" in self.keys and self.is_same_body(figure.value):
                self.keys["body"] = Text(f"{self.keys['body']} {figure.value}", statement.place)
            else:
                kept = self.keys.setdefault(figure.key, Text(figure.value, statement.place))
                if kept != figure.value and figure.rank not in (UNLOADED, CONDITIONAL):
                    self.doubt_repeat(statement, figure.key)

    def is_same_body(self, other: str) -> bool:
        """A `ten-wheeler` may go on to say `cabover`."""
        named, _ = self.words.bodies.split(f"{self.keys['body']} {other}")
        classes = {self.words.rules.bodies[body].body_class for body in named}
        return classes == {"oversized"} and len(set(named)) == len(named) < 4

    def add_speed_bonus(self) -> None:
        for statement in self.statements:
            if statement.gives(HC_AT_SPEED) and (given := self.keys.pop(HC_AT_SPEED, None)):
                bonus = float(given) - float(self.keys.get("hc", given))
                if bonus > 0:
                    self.keys["hc_bonus"] = Text(f"{bonus:g}", statement.place)
                else:
                    self.doubts.append((statement, NOT_UNDERSTOOD))

    def add_components(self) -> None:
        for statement in self.statements:
            for part in statement.all(Component):
                values = {"type": part.type, "dp": part.dp, "gallons": part.gallons}
                given = located({k: v for k, v in values.items() if v}, statement.place)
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

    def add_tallies(self) -> None:
        for statement in self.statements:
            for tally in statement.all(Tally):
                given = located(dict(tally.points), statement.place)
                if self.keys.setdefault(tally.key, given) is not given:
                    self.doubt_repeat(statement, tally.key)

    def crew(self) -> Iterator[Table]:
        for person in sorted(
            self.parts.crew, key=lambda p: _ROLES.index(p.name) if p.name in _ROLES else 0
        ):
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
            single = [
                s
                for s in self.statements
                if any(p.role == role and p.count == 1 for p in s.all(People))
            ]
            equipped = [statement for statement in single if statement.says(Property)]
            if equipped and len(equipped) < len(single):
                problem = f"is taken for one more {role}; if it is the same one, list them once"
                self.doubts.append((equipped[0], Doubt(problem)))
