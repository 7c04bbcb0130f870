"""What a phrase of a design can say: parts, references to parts, their properties, and figures."""

from dataclasses import dataclass, replace
from typing import Literal, Self, TypeVar

from duelsheet.reading.problems import Place

# Parts. Two that are alike are still two, so those that a property can name compare by identity.


@dataclass(frozen=True, eq=False)
class Weapons:
    type: str
    # One for each weapon; "" where the design does not say.
    mounts: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class People:
    role: str
    count: int = 1


@dataclass(frozen=True)
class Component:
    """What a hull has one of, such as its plant or its damage, under the roster's keys."""

    key: str
    values: dict[str, str | None]


@dataclass(frozen=True)
class Tires:
    type: str
    count: int | None
    # "front", "back", or "" for both.
    end: str
    dp: str | None


@dataclass(frozen=True)
class Guards:
    key: str
    points: str
    count: int | None
    end: str


@dataclass(frozen=True)
class Plate:
    """The armor of one side, or of `all_sides` that have none of their own."""

    side: str
    # Points, or metal and plastic.
    layers: tuple[str, ...]
    is_metal: bool = False


@dataclass(frozen=True)
class Accessory:
    name: str


@dataclass(frozen=True)
class Attachment:
    """Another hull, whose items may follow. A `kind` of "" is a trailer or a carrier."""

    kind: str
    type: str = ""
    name: str = ""
    is_heading: bool = False


@dataclass(frozen=True)
class Craft:
    """The body of an aircraft or boat."""


@dataclass(frozen=True)
class Belongings:
    """`Personal equipment:` is no part of a vehicle's design. It gives a pedestrian these facts."""

    facts: tuple["Accessory | Doubt", ...]


# References.


@dataclass(frozen=True)
class Reference:
    """Parts that are listed elsewhere. `before` is those just listed, as in `all linked`."""

    # "weapon", "person", "power_plant", "gas_tank", "cargo" or "before".
    kind: str
    # A weapon's key or a word of its name, or a role; "" for any.
    name: str = ""
    written: str = ""
    mounts: tuple[str, ...] = ()
    # Housings and options that the weapons must have.
    having: tuple[str, ...] = ()
    count: int | None = None
    is_plural: bool = False
    # What it brings, if the design lists no such part.
    otherwise: Weapons | People | None = None
    # Its place among the phrases that list weapons, as in `weapon #2`.
    number: int | None = None


Target = Weapons | People | Reference

# Properties.


@dataclass(frozen=True)
class Shots:
    # As typed, or "" for the weapon's usual load.
    load: str
    count: int | None
    in_magazine: bool = False


@dataclass(frozen=True)
class Ammunition:
    shots: tuple[Shots, ...]
    magazines: int
    # The numbers are each weapon's, and not those of all together.
    is_each: bool


@dataclass(frozen=True)
class Options:
    names: tuple[str, ...]


@dataclass(frozen=True)
class Computer:
    name: str
    serves: tuple[Reference, ...] = ()


@dataclass(frozen=True)
class Shell:
    """Component armor."""

    points: str
    # One shell covers all its targets; None where the design does not say.
    is_shared: bool | None = None
    # Unless it is plain plastic.
    kind: str = ""


@dataclass(frozen=True)
class Gear:
    names: tuple[str, ...]


@dataclass(frozen=True)
class Detail:
    """One of the roster's keys for a person or weapon, such as a skill, a name or DP."""

    key: str
    value: str


@dataclass(frozen=True)
class Link:
    # The design says only `link`.
    is_guess: bool = False
    # Mounts whose weapons each have a link of their own.
    within: tuple[str, ...] = ()


Value = Ammunition | Options | Computer | Shell | Gear | Detail | Link


@dataclass(frozen=True)
class Property:
    targets: tuple[Target, ...]
    value: Value


@dataclass(frozen=True)
class Skill:
    """`Gunner +1`, said of nobody."""

    key: str
    level: str


# Figures, and what is said of the phrase itself.

LABELLED, UNLABELLED, UNLOADED, CONDITIONAL = range(4)


@dataclass(frozen=True)
class Figure:
    """A value of the hull's own, under the roster's key. Of several, the lowest rank counts."""

    key: str
    value: str
    rank: int = LABELLED


@dataclass(frozen=True)
class ArmorType:
    names: tuple[str, ...]


@dataclass(frozen=True)
class OnHull:
    """The phrase is about this hull, wherever it stands. The vehicle's own is ""."""

    hull: str
    is_heading: bool = False


@dataclass(frozen=True)
class AsWritten:
    """The phrase says more than the roster has keys for, and is printed with the equipment."""


@dataclass(frozen=True)
class Doubt:
    """`problem; fix`, to follow the quoted phrase in a note."""

    message: str
    # The phrase is printed as written.
    is_unread: bool = False
    # In a pasted design it is left out instead.
    is_talk: bool = False


Part = Weapons | People | Component | Tires | Guards | Plate | Accessory | Attachment | Craft
Remark = OnHull | AsWritten | Doubt
Fact = Part | Belongings | Property | Skill | Figure | ArmorType | Remark
Facts = tuple[Fact, ...]

NOT_UNDERSTOOD = Doubt("is not understood; it is printed as written", is_unread=True)
TALK = replace(NOT_UNDERSTOOD, is_talk=True)

# What parts a phrase from the one before: "word" is an `and`, `with` or bracket.
Joint = Literal["word", "comma", "line", "sentence"]

FactT = TypeVar("FactT")


class Said:
    facts: Facts

    def all(self, kind: type[FactT]) -> list[FactT]:
        return [fact for fact in self.facts if isinstance(fact, kind)]

    def says(self, *kinds: type) -> bool:
        return any(isinstance(fact, kinds) for fact in self.facts)

    @property
    def is_counted(self) -> bool:
        """It is understood, at least in part."""
        return NOT_UNDERSTOOD not in self.facts and TALK not in self.facts

    @property
    def is_understood(self) -> bool:
        return not any(doubt.is_unread for doubt in self.all(Doubt))

    def gives(self, *keys: str) -> bool:
        return any(isinstance(fact, Figure) and fact.key in keys for fact in self.facts)


@dataclass(frozen=True, eq=False)
class Statement(Said):
    """A phrase, and all that it says."""

    phrase: str
    place: Place
    facts: Facts
    joint: Joint = "sentence"
    # The phrase with its broken words mended, if it has any.
    mended: str = ""

    @property
    def written(self) -> str:
        return self.mended or on_one_line(self.phrase)

    def saying(self, *facts: Fact) -> Self:
        return replace(self, facts=facts)

    def below(self, start: Place) -> Self:
        """As it stands in a file. Reading counts lines from 0, so that it can be remembered."""
        return replace(self, place=Place(start.file, start.line + self.place.line))


def opens_hull(facts: Facts | None) -> bool:
    return any(
        isinstance(fact, Attachment | Craft) or (isinstance(fact, Figure) and fact.key == "body")
        for fact in facts or ()
    )


def on_one_line(text: str) -> str:
    return " ".join(text.split())
