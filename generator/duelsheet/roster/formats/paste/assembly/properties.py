"""Giving each property to the parts that it names."""

from dataclasses import replace

from duelsheet.reading import limits
from duelsheet.reading.problems import quoted
from duelsheet.roster.formats.paste.assembly.parts import Parts, Piece
from duelsheet.roster.formats.paste.facts import (
    Ammunition,
    Component,
    Computer,
    Detail,
    Doubt,
    Gear,
    Link,
    Options,
    People,
    Property,
    Reference,
    Shell,
    Shots,
    Skill,
    Statement,
    Target,
    Weapons,
)

_HULL_PARTS = ("power_plant", "gas_tank", "cargo")
_FOR_WEAPONS = (Ammunition, Options, Link)
_LINKED_TO_NOTHING = Doubt(
    "does not say what the weapon is linked to; write `linked to` and its name"
)


class Outfitter:
    def __init__(self, parts: Parts, has_tank: bool, has_driver: bool) -> None:
        self.parts = parts
        self.has_tank = has_tank
        self.has_driver = has_driver
        self.links: list[list[Piece]] = []
        # Component armor that is no one weapon's or person's, by what it covers.
        self.shells: dict[str, str] = {}
        self.doubts: list[tuple[Statement, Doubt]] = []

    def fit_all(self) -> None:
        parts = self.parts
        said = [(p, s) for s in parts.statements for p in s.all(Property)]
        # Parts first, then their housings, by which references may pick them out.
        for fact, statement in sorted(said, key=lambda pair: not _is_placed(pair[0])):
            for target in fact.targets:
                if isinstance(target, Reference):
                    parts.bring_in(target, statement)
                    if (
                        self.has_driver
                        and target.kind == "person"
                        and target.name in ("", "driver", "firer")
                    ):
                        parts.driver(statement)
        for fact, statement in sorted(said, key=lambda pair: _is_mention(pair[0])):
            if doubt := self.fit(fact, statement):
                self.doubts.append((statement, doubt))
        for statement in parts.statements:
            for skill in statement.all(Skill):
                self.teach(skill, statement)

    def fit(self, fact: Property, statement: Statement) -> Doubt | None:
        value = fact.value
        if isinstance(value, Link) and value.is_guess:
            return self.guess_link(value, statement)
        found = [(target, self.parts.meant_by(target, statement)) for target in fact.targets]
        if absent := [t for t, pieces in found if not pieces and not self.is_hull_part(t, value)]:
            return _absent(absent[0])
        pieces = list(dict.fromkeys(piece for _, its in found for piece in its))
        weapons = [piece for piece in pieces if piece in self.parts.weapons]
        is_misplaced = (isinstance(value, _FOR_WEAPONS) and weapons != pieces) or (
            isinstance(value, Gear) and weapons
        )
        if is_misplaced:
            return Doubt("does not suit the parts that it names; it is printed as written", True)
        match value:
            case Link(in_pairs=True):
                self.links += [pieces[at : at + 2] for at in range(0, len(pieces) - 1, 2)]
            case Link(within=within) if within:
                self.links += [[w for w in pieces if w.mount == mount] for mount in within]
            case Link() if len(pieces) == 1 and pieces[0].origin is statement:
                return self.link_to_neighbour(pieces[0])
            case Link():
                return self.link(found, pieces)
            case Shell() if not found:
                return self.cover_part_before(value, statement)
            case Shell():
                return self.cover(value, found)
            case Ammunition():
                return _load(value, pieces)
            case Computer():
                return self.connect(value, pieces, statement)
            case Options(names) | Gear(names):
                for piece in pieces:
                    piece.extras += [name for name in names if name not in piece.extras]
            case Detail(key, given):
                return _give(pieces, key, given)
        return None

    def is_hull_part(self, target: Target, value: object) -> bool:
        if not (isinstance(target, Reference) and isinstance(value, Shell)):
            return False
        return target.kind in _HULL_PARTS and (self.has_tank or target.kind != "gas_tank")

    def link(self, found: list[tuple[Target, list[Piece]]], weapons: list[Piece]) -> Doubt | None:
        if len(weapons) < 2:
            return _LINKED_TO_NOTHING
        if set(weapons) not in map(set, self.links):
            self.links.append(weapons)
        for target, pieces in found:
            if not isinstance(target, Reference):
                continue
            is_singular = target.kind == "weapon" and not (target.is_plural or target.count)
            if is_singular and len({piece.mount for piece in pieces}) > 1:
                return Doubt(f"is taken to link every {target.written}; if not, give its mount")
            last = [piece for piece in pieces if piece.origin is pieces[-1].origin]
            if target.kind == "before" and 2 < len(last) < len(pieces):
                return Doubt(
                    f"is taken to link all {len(pieces)} weapons before it; if not, name them"
                )
        return None

    def link_to_neighbour(self, weapon: Piece) -> Doubt | None:
        """`MD back, SS back (linked)`, or `linked MG left, linked MG right`."""
        before, after = (self.parts.only_weapon_of(weapon.origin, step) for step in (-1, 1))
        if after and _says_linked(after) and not (before and _says_linked(before)):
            return None  # The next one makes the link.
        if not before:
            return _LINKED_TO_NOTHING
        chain = [link for link in self.links if link[-1] is before and _says_linked(before)]
        if chain and before.name == weapon.name:
            chain[0].append(weapon)
        else:
            self.links.append([before, weapon])
        is_plain = before.name == weapon.name or before.mount == weapon.mount
        problem = (
            f"is taken to be linked to the {before.name}; if not, write `linked to` and a name"
        )
        return None if is_plain else Doubt(problem)

    def guess_link(self, link: Link, statement: Statement) -> Doubt | None:
        """A bare `link` joins those that it follows, the only two, or the only like ones."""
        weapons = self.parts.weapons
        before = [piece for piece in self.parts.just_before(statement, 2) if piece in weapons]
        by_type = [[w for w in weapons if w.name == name] for name in {w.name for w in weapons}]
        alike = [
            group
            for group in by_type
            if len({w.mount for w in group} if link.is_smart else group) > 1
            and set(group) not in map(set, self.links)
        ]
        guesses = [weapons] * (len(weapons) == 2) + alike * (len(alike) == 1)
        is_listed_together = len({piece.origin for piece in before}) == 1 and not link.is_smart
        guesses = [before] if is_listed_together else guesses + [before] * (len(before) == 2)
        if not guesses:
            return Doubt("does not say what it joins; write it like `link (MG, RL)`", True)
        if set(guesses[0]) in map(set, self.links):
            return None
        self.links.append(guesses[0])
        names = " and ".join(dict.fromkeys(f"{w.name} {w.mount}".strip() for w in guesses[0]))
        doubt = Doubt(
            f"is taken to join the {names.replace('_', ' ')}; if not, name them in brackets"
        )
        is_plain = guesses[0] == before and len({(w.name, w.mount) for w in before}) == 1
        return None if is_listed_together or is_plain or len(weapons) == 2 else doubt

    def cover_part_before(self, shell: Shell, statement: Statement) -> Doubt | None:
        """`RR front, 10 pts. CA` names nothing."""
        at = self.parts.statements.index(statement)
        for before in self.parts.statements[at - 1 : at] if statement.joint != "sentence" else ():
            targets: list[Target] = [*before.all(Weapons), *before.all(People)]
            targets += [
                Reference(c.key, written=c.key.replace("_", " ")) for c in before.all(Component)
            ]
            if len(targets) == 1:
                found = [(target, self.parts.meant_by(target, statement)) for target in targets]
                problem = f"is taken to cover {quoted(before.written)}"
                return self.cover(shell, found) or Doubt(f"{problem}; if not, add what it covers")
        self.shells.setdefault("component", shell.points)
        return Doubt("does not say what it covers; add that in brackets")

    def cover(self, shell: Shell, found: list[tuple[Target, list[Piece]]]) -> Doubt | None:
        """One shell covers several weapons at one mount, or several of the crew."""
        pieces = [piece for _, its in found for piece in its]
        named = [target for target, its in found if its and isinstance(target, Reference)]
        covered = [
            target.written for target, its in found if not its and isinstance(target, Reference)
        ]
        kinds = {target.kind for target, _ in found if isinstance(target, Reference)}
        if kinds == {"power_plant", "gas_tank"} and shell.is_shared is not False:
            covered = [" and ".join(covered)]
        is_together = len({(piece.mount, piece in self.parts.crew) for piece in pieces}) == 1
        is_listed = any(isinstance(target, People) for target, _ in found)
        if len(pieces) > 1 and (
            shell.is_shared or (shell.is_shared is None and is_together and not is_listed)
        ):
            is_named = named and all(target.kind != "before" for target in named)
            own = f"{len(pieces)} {pieces[0].name} {pieces[0].mount}".replace("_", " ").strip()
            covered.append(" and ".join(target.written for target in named) if is_named else own)
        elif doubt := _give(pieces, "component_armor", shell.points):
            return doubt
        for name in covered:
            if name.lower() in map(str.lower, self.shells):
                return Doubt("armors the same part again; keep one", is_unread=True)
            self.shells[name[: limits.NAME]] = shell.points
        return None

    def connect(
        self, computer: Computer, pieces: list[Piece], statement: Statement
    ) -> Doubt | None:
        served = [w for target in computer.serves for w in self.parts.meant_by(target, statement)]
        if doubt := _give(pieces, "computer", computer.name):
            return doubt
        if served:
            number = self.parts.weapons.index(served[0]) + 1
            _give(pieces, "computer_weapon", str(number))
        if computer.serves and len({(weapon.name, weapon.mount) for weapon in served}) != 1:
            return Doubt("does not single out one listed weapon; name it with its mount")
        return None

    def teach(self, skill: Skill, statement: Statement) -> None:
        """`Gunner +1` is a gunner's, if there is one, unless it goes with the driver's skills."""
        gunners = self.parts.people("gunner")
        goes_with_driver = any(
            s.key == "skill" for t in self.parts.statements for s in t.all(Skill)
        )
        if skill.key == "gunner" and gunners and not goes_with_driver:
            doubt = _give(gunners, "gunner", skill.level)
        elif not self.has_driver:
            doubt = Doubt("is nobody's skill; write it in brackets after one of the crew", True)
        else:
            doubt = _give(self.parts.driver(statement), skill.key, skill.level)
            if skill.key == "gunner" and (gunners or not goes_with_driver):
                doubt = doubt or Doubt(
                    "is taken for the driver's skill; for a gunner's, write `gunner (Gunner +1)`"
                )
        if doubt:
            self.doubts.append((statement, doubt))


def _says_linked(weapon: Piece) -> bool:
    facts = weapon.origin.all(Property)
    return any(isinstance(fact.value, Link) and len(fact.targets) == 1 for fact in facts)


def _is_mention(fact: Property) -> bool:
    return not all(
        isinstance(target, Weapons | People) or target.otherwise for target in fact.targets
    )


def _is_placed(fact: Property) -> bool:
    return any(isinstance(target, Reference) and target.mounts for target in fact.targets)


def _absent(target: Target) -> Doubt:
    assert isinstance(target, Reference)
    if target.kind == "before" or target.name == "firer":
        return Doubt("does not say whose or which it is; it is printed as written", True)
    problem = f"names a part that is not listed ({target.written}), and is not counted"
    return Doubt(f"{problem}; list that part", is_unread=True)


def _give(pieces: list[Piece], key: str, value: str) -> Doubt | None:
    if any(piece.values.get(key, value) != value for piece in pieces):
        return Doubt(
            f"gives a second {key.replace('_', ' ')}, which is not counted; keep one", True
        )
    for piece in pieces:
        piece.values[key] = value
    return None


def _load(ammunition: Ammunition, weapons: list[Piece]) -> Doubt | None:
    """`2 MGs with 2 extra magazines` have one each."""
    doubt = None
    loads = [
        one.load for one in ammunition.shots for _ in range(min(one.count or 0, limits.WEAPONS))
    ]
    is_counting_weapons = all(one.is_bare and one.load and one.count for one in ammunition.shots)
    if is_counting_weapons and 0 < len(loads) <= len(weapons) > 1 and not ammunition.magazines:
        for weapon, load in zip(weapons, loads, strict=False):  # `one AP, one incendiary`
            weapon.ammunition.append(replace(ammunition, shots=(Shots(load, None),)))
        return None
    if len(weapons) > 1 and ammunition.magazines and not ammunition.is_each:
        each, odd = divmod(ammunition.magazines, len(weapons))
        ammunition = ammunition if odd else replace(ammunition, magazines=each)
        problem = f"is taken to give each weapon {ammunition.magazines} more magazine"
        doubt = Doubt(f"{problem}{'s' * (ammunition.magazines > 1)}; if not, list them apart")
    for weapon in weapons:
        weapon.ammunition.append(
            replace(ammunition, shared_by=1 if ammunition.is_each else len(weapons))
        )
    return doubt
