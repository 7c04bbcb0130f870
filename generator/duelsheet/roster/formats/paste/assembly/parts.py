"""A hull's weapons and people, one by one, and which of them a reference means."""

from dataclasses import dataclass, field
from typing import Any

from duelsheet.reading import limits
from duelsheet.roster.formats.paste.facts import (
    Ammunition,
    People,
    Reference,
    Statement,
    Target,
    Weapons,
)
from duelsheet.roster.vocabulary import Vocabulary


@dataclass(eq=False)
class Piece:
    """One weapon or person."""

    # A weapon's key, or a role.
    name: str
    origin: Statement
    mount: str = ""
    # Under the roster's keys.
    values: dict[str, Any] = field(default_factory=dict)
    # A weapon's options, or a person's gear.
    extras: list[str] = field(default_factory=list)
    ammunition: list[Ammunition] = field(default_factory=list)


class Parts:
    def __init__(self, statements: list[Statement], words: Vocabulary) -> None:
        self.statements = statements
        self.words = words
        self.weapons: list[Piece] = []
        self.crew: list[Piece] = []
        self.by_fact: dict[Weapons | People, list[Piece]] = {}
        for statement in statements:
            for fact in statement.facts:
                if isinstance(fact, Weapons | People):
                    self.add(fact, statement)

    def add(self, fact: Weapons | People, statement: Statement) -> list[Piece]:
        if isinstance(fact, Weapons):
            pieces = [Piece(fact.type, statement, mount) for mount in fact.mounts]
            # One past the limit is enough to be refused.
            self.weapons += pieces[: limits.WEAPONS + 1 - len(self.weapons)]
        elif fact.role == "driver" and fact.count == 1 and self.people("driver"):
            pieces = self.people("driver")
        else:
            pieces = [Piece(fact.role, statement) for _ in range(fact.count)]
            self.crew += pieces[: limits.CREW + 1 - len(self.crew)]
        self.by_fact[fact] = pieces
        return pieces

    def people(self, role: str) -> list[Piece]:
        return [person for person in self.crew if person.name == role]

    def driver(self, statement: Statement) -> list[Piece]:
        """Every vehicle has one, listed or not."""
        return self.add(People("driver"), statement)

    def bring_in(self, reference: Reference, statement: Statement) -> None:
        """Settle whether a mention is of listed parts, or is itself their listing."""
        fact = reference.otherwise
        if fact and fact not in self.by_fact:
            found = self.matching(reference, statement, is_exact=True)
            if len(found) >= (reference.count or 1):
                self.by_fact[fact] = found
            else:
                self.add(fact, statement)

    def meant_by(self, target: Target, statement: Statement) -> list[Piece]:
        if not isinstance(target, Reference):
            return self.by_fact[target]
        if target.otherwise:
            return self.by_fact[target.otherwise][: target.count]
        if target.kind == "before":
            return self.just_before(statement, target.count, target.is_plural)
        found = self.matching(target, statement, is_exact=True) or self.matching(target, statement)
        if target.name == "firer":  # `2 computers` leave no doubt in a crew of two.
            return found if target.count in (None, len(found)) else []
        return found[: target.count] if len(found) >= (target.count or 1) else []

    def matching(
        self, reference: Reference, statement: Statement, is_exact: bool = False
    ) -> list[Piece]:
        if reference.number:
            listings = sorted({w.origin for w in self.weapons}, key=self.statements.index)
            meant = listings[reference.number - 1 : reference.number]
            return [weapon for weapon in self.weapons if weapon.origin in meant]
        if reference.kind == "weapon":
            placed = [weapon for weapon in self.weapons if _is_where(weapon, reference, statement)]
            return [weapon for weapon in placed if self.is_called(weapon, reference.name, is_exact)]
        if reference.name == "firer":
            return [person for person in self.crew if person.name != "passenger"]
        crew = self.people(reference.name) if reference.name else self.crew
        return list(crew) if reference.kind == "person" else []

    def is_called(self, weapon: Piece, name: str, is_exact: bool) -> bool:
        """Where there is no plain laser, `the laser` is a light one."""
        if is_exact or not name:
            return name in ("", weapon.name)
        types = self.words.rules.weapons
        stock, wanted = types[weapon.name], types[name].name if name in types else name
        return stock.kind == name or wanted.lower() in stock.name.lower()

    def just_before(
        self, statement: Statement, count: int | None, is_each: bool = False
    ) -> list[Piece]:
        """`Both` are the last two, `each` all that are alike, and `all` the whole run."""
        position = self.statements.index(statement)
        for listed in (self.weapons, self.crew):
            run: list[Piece] = []
            for earlier in reversed(self.statements[:position]):
                pieces = [piece for piece in listed if piece.origin is earlier]
                is_alike = is_each and len({piece.name for piece in pieces + run}) == 1
                if not pieces or (count and len(run) >= count and not is_alike):
                    break
                run = pieces + run
            if len(run) > 1:
                return run
        return []


def _is_where(weapon: Piece, reference: Reference, statement: Statement) -> bool:
    """It has the mount and housing that the reference gives, and is listed by another phrase."""
    is_housed = all(any(wanted in has for has in weapon.extras) for wanted in reference.having)
    is_own = reference.otherwise and weapon.origin is statement
    return is_housed and not is_own and (not reference.mounts or weapon.mount in reference.mounts)
