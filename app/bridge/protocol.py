"""What the page asks and is told. builder/typescript.py makes the page's own types from these."""

from typing import Literal, TypedDict

from duelsheet import Rules
from duelsheet.garage import Garage, Seat, Vehicle


class Showing(TypedDict):
    document: str
    # An id. It asks for this vehicle's sheet instead, whatever that is called by now.
    vehicle: str
    seat: int
    # The other rules of the comparison.
    against: str


class Question(TypedDict):
    garage: Garage
    showing: Showing
    # The ids of the vehicle that is unfolded, and of the one whose text has the cursor.
    unfolded: str
    editing: str


class Remark(TypedDict):
    severity: Literal["error", "note"]
    file: str
    line: int
    message: str
    fix: str
    phrase: str


class Row(TypedDict):
    """A vehicle in the list."""

    remarks: list[Remark]
    is_yaml: bool
    is_printed: bool
    numbers: str
    # Its own, and that of its number.
    colors: tuple[str, str] | None
    facts: str
    # Those that its players have. A card of the card game has no players.
    skills: list[str]
    # The names of its documents.
    sheets: list[str]


class Sums(TypedDict):
    title: str
    headings: list[str]
    rows: list[list[str]]
    totals: list[list[str]]


class Unfolded(TypedDict):
    id: str
    # Each with its caption.
    details: list[tuple[str, str]]
    # Its parts, its sidecar's, and its repair bill.
    sums: list[Sums]
    # Its text holds other vehicles or a house rule too.
    is_several: bool


class HouseRuleRow(TypedDict):
    name: str
    # None if it does not load.
    rules: Rules | None
    remarks: list[Remark]


class Document(TypedDict):
    name: str
    title: str
    part: str


class Pack(TypedDict):
    # No vehicle of the garage's can be printed.
    is_example: bool
    rules: Rules
    # The options that this game has, as they are in force.
    settings: dict[str, str]
    parts: list[str]
    contents: list[Document]


class Sheet(TypedDict):
    """Whose record sheet a document is."""

    seat: Seat
    # Among its vehicle's seats.
    index: int
    # It stands for several of a gang.
    is_shared: bool


class Shown(Document):
    # With no fonts, and empty if `remarks` say why it cannot be made.
    html: str
    remarks: list[Remark]
    against: str
    sheet: Sheet | None


class View(TypedDict):
    # The vehicles that reading has changed, for the page to keep.
    settled: list[Vehicle]
    rows: dict[str, Row]
    unfolded: Unfolded | None
    house_rules: list[HouseRuleRow]
    # Those about no one vehicle or house rule.
    remarks: list[Remark]
    # None if the rules have an error.
    pack: Pack | None
    # None too if the vehicle that was asked for has one.
    shown: Shown | None


class LaidOut(TypedDict):
    # With no fonts.
    html: str
    pages: int
    # The first and last page of each document.
    places: dict[str, tuple[int, int]]


class File(TypedDict):
    # "" for a paste.
    name: str
    content: str
    is_base64: bool


class Delivery(TypedDict):
    files: list[File]
    beside: Garage


class Taken(TypedDict):
    garage: Garage
    is_roster: bool
    game: str
    remarks: list[Remark]


class Example(TypedDict):
    name: str
    title: str
    text: str


class Stock(TypedDict):
    name: str
    facts: str
    tactics: str
    is_simple: bool
    text: str
    # As SVG.
    picture: str


class Table(TypedDict):
    players: str
    # "" for a first game.
    division: str


class Start(TypedDict):
    """What the page shows before its engine has loaded."""

    version: str
    notice: str
    rulesets: list[Rules]
    # Each one's name and title.
    arenas: list[tuple[str, str]]
    # Those of the stock garage.
    divisions: list[int]
    # The fewest and the most in a ready game.
    players: tuple[int, int]
    papers: list[str]
    layouts: list[str]
    limits: dict[Literal["file", "name", "copies", "skill", "scale", "vehicles"], int]
    examples: list[Example]
    empty: Garage
    view: View
