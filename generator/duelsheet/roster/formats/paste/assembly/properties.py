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
    Value,
    Weapons,
)

_HULL_PARTS = ("power_plant", "gas_tank", "cargo")
_WITH_DRIVER = ("", "driver", "firer")
_DRIVERS_SKILL = Doubt(
    "is taken for the driver's skill; for a gunner's, write `gunner (Gunner +1)`"
)
_LINKED_TO_NOTHING = Doubt(
    "does not say what the weapon is linked to; write `linked to` and its name"
)

# Each target, with the pieces that it means.
Found = list[tuple[Target, list[Piece]]]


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
            for target in (target for target in fact.targets if isinstance(target, Reference)):
                parts.bring_in(target, statement)
                if self.has_driver and target.kind == "person" and target.name in _WITH_DRIVER:
                    parts.driver(statement)
        said.sort(key=lambda pair: _is_mention(pair[0]))
        doubts = [(statement, self.fit(fact, statement)) for fact, statement in said]
        doubts += [(s, self.teach(skill, s)) for s in parts.statements for skill in s.all(Skill)]
        self.doubts += [(statement, doubt) for statement, doubt in doubts if doubt]

    def fit(self, fact: Property, statement: Statement) -> Doubt | None:
        value = fact.value
        if isinstance(value, Link) and value.is_guess:
            return self.guess_link(statement)
        found = [(target, self.parts.meant_by(target, statement)) for target in fact.targets]
        if absent := [t for t, pieces in found if not pieces and not self.is_hull_part(t, value)]:
            return _absent(absent[0])
        pieces = list(dict.fromkeys(piece for _, its in found for piece in its))
        if not all(_suits(value, piece in self.parts.weapons) for piece in pieces):
            return Doubt("does not suit the parts that it names; it is printed as written", True)
        match value:
            case Link():
                return self.link(value, found, pieces, statement)
            case Shell():
                return self.cover(value, found) if found else self.cover_before(value, statement)
            case Computer():
                return self.connect(value, pieces, statement)
            case _:
                return _add(value, pieces)

    def is_hull_part(self, target: Target, value: object) -> bool:
        if not (isinstance(target, Reference) and isinstance(value, Shell)):
            return False
        return target.kind in _HULL_PARTS and (self.has_tank or target.kind != "gas_tank")

    def link(
        self, link: Link, found: Found, weapons: list[Piece], statement: Statement
    ) -> Doubt | None:
        if link.within:
            self.links += [[w for w in weapons if w.mount == mount] for mount in link.within]
            return None
        if len(weapons) == 1 and weapons[0].origin is statement:
            return self.link_to_neighbour(weapons[0])
        if len(weapons) < 2:
            return _LINKED_TO_NOTHING
        self.add_link(weapons)
        for target, pieces in found:
            if _is_singular(target) and len({piece.mount for piece in pieces}) > 1:
                return Doubt(f"is taken to link every {pieces[0].name}; if not, give its mount")
        return None

    def add_link(self, weapons: list[Piece]) -> None:
        if set(weapons) not in map(set, self.links):
            self.links.append(weapons)

    def link_to_neighbour(self, weapon: Piece) -> Doubt | None:
        """`MD back, SS back (linked)`."""
        statements = self.parts.statements
        above = statements[: statements.index(weapon.origin)][-1:]
        before = [other for other in self.parts.weapons if other.origin in above]
        if len(before) != 1:
            return _LINKED_TO_NOTHING
        self.add_link([*before, weapon])
        problem = f"is taken to be linked to the {before[0].name}"
        is_plain = before[0].name == weapon.name or before[0].mount == weapon.mount
        return None if is_plain else Doubt(f"{problem}; if not, write `linked to` and a name")

    def guess_link(self, statement: Statement) -> Doubt | None:
        """A bare `link` joins the only two weapons, or those that it follows."""
        weapons = self.parts.weapons
        before = [piece for piece in self.parts.just_before(statement, 2) if piece in weapons]
        joined = weapons if len(weapons) == 2 else before
        if not joined:
            return Doubt("does not say what it joins; write it like `link (MG, RL)`", True)
        self.add_link(joined)
        names = dict.fromkeys(f"{w.name} {w.mount}".replace("_", " ").strip() for w in joined)
        if len(weapons) == 2 or len(names) == 1:
            return None
        return Doubt(f"is taken to join the {' and '.join(names)}; if not, name them in brackets")

    def cover_before(self, shell: Shell, statement: Statement) -> Doubt | None:
        """`RR front, 10 pts. CA` names nothing."""
        at = self.parts.statements.index(statement)
        for before in self.parts.statements[at - 1 : at] if statement.joint != "sentence" else ():
            targets: list[Target] = [*before.all(Weapons), *before.all(People)]
            targets += [
                Reference(c.key, written=c.key.replace("_", " "))
                for c in before.all(Component)
                if c.key in _HULL_PARTS
            ]
            if len(targets) == 1:
                found = [(target, self.parts.meant_by(target, statement)) for target in targets]
                problem = f"is taken to cover {quoted(before.written)}"
                return self.cover(shell, found) or Doubt(f"{problem}; if not, add what it covers")
        self.shells.setdefault("component", shell.points)
        return Doubt("does not say what it covers; add that in brackets")

    def cover(self, shell: Shell, found: Found) -> Doubt | None:
        """One shell covers several weapons at one mount, or several of the crew."""
        pieces = [piece for _, its in found for piece in its]
        covered = [t.written for t, its in found if not its and isinstance(t, Reference)]
        if len(covered) > 1 and shell.is_shared is not False:
            covered = [" and ".join(covered)]
        is_together = len({piece.mount for piece in pieces}) == 1
        is_listed = any(isinstance(target, People) for target, _ in found)
        is_shared = is_together and not is_listed if shell.is_shared is None else shell.is_shared
        if len(pieces) > 1 and is_shared:
            covered.append(_joint_name(found, pieces))
        elif doubt := _give(pieces, "component_armor", shell.points):
            return doubt
        if {name.lower() for name in covered} & {name.lower() for name in self.shells}:
            return Doubt("armors the same part again; keep one", is_unread=True)
        self.shells |= {name[: limits.NAME]: shell.points for name in covered}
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

    def teach(self, skill: Skill, statement: Statement) -> Doubt | None:
        """`Gunner +1` is a gunner's, if there is one, unless it goes with the driver's skills."""
        gunners = self.parts.people("gunner")
        keys = {one.key for other in self.parts.statements for one in other.all(Skill)}
        if skill.key == "gunner" and gunners and "skill" not in keys:
            return _give(gunners, "gunner", skill.level)
        if not self.has_driver:
            return Doubt("is nobody's skill; write it in brackets after one of the crew", True)
        is_doubtful = skill.key == "gunner" and (gunners or "skill" not in keys)
        doubt = _give(self.parts.driver(statement), skill.key, skill.level)
        return doubt or (_DRIVERS_SKILL if is_doubtful else None)


def _suits(value: Value, is_weapon: bool) -> bool:
    return not isinstance(value, Gear if is_weapon else (Ammunition, Options, Link))


def _add(value: Ammunition | Options | Gear | Detail, pieces: list[Piece]) -> Doubt | None:
    if isinstance(value, Ammunition):
        return _load(value, pieces)
    if isinstance(value, Detail):
        return _give(pieces, value.key, value.value)
    for piece in pieces:
        piece.extras += [name for name in value.names if name not in piece.extras]
    return None


def _joint_name(found: Found, pieces: list[Piece]) -> str:
    """As the design names them, or else like `2 MG front`."""
    named = [
        t.written for t, its in found if its and isinstance(t, Reference) and t.kind != "before"
    ]
    own = f"{len(pieces)} {pieces[0].name} {pieces[0].mount}".replace("_", " ").strip()
    return " and ".join(named) or own


def _is_singular(target: Target) -> bool:
    if not isinstance(target, Reference):
        return False
    return target.kind == "weapon" and not (target.is_plural or target.count)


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
    counts = [one.count for one in ammunition.shots]
    if weapons[1:] and counts == [1] * len(weapons) and not ammunition.magazines:
        for weapon, one in zip(weapons, ammunition.shots, strict=True):  # `one AP, one HEAT`
            weapon.ammunition.append(replace(ammunition, shots=(Shots(one.load, None),)))
        return None
    if len(weapons) > 1 and ammunition.magazines and not ammunition.is_each:
        each, odd = divmod(ammunition.magazines, len(weapons))
        ammunition = ammunition if odd else replace(ammunition, magazines=each)
        problem = f"is taken to give each weapon {ammunition.magazines} more magazine"
        doubt = Doubt(f"{problem}{'s' * (ammunition.magazines > 1)}; if not, list them apart")
    for weapon in weapons:
        weapon.ammunition.append(ammunition)
    return doubt
