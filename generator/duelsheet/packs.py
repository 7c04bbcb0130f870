"""Which documents each kind of job makes."""

from dataclasses import dataclass

from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.compare import comparison
from duelsheet.layout.pack import PARTS, blank_sheets, car_wars_pack
from duelsheet.layout.setting import Setting
from duelsheet.reading.problems import Report
from duelsheet.render.documents import Document
from duelsheet.roster.loading import Roster
from duelsheet.wsccg.cards import card_pages
from duelsheet.wsccg.loading import Deck


@dataclass(frozen=True)
class Choices:
    scale: float
    blank: bool
    # "standard" or "large".
    layout: str


@dataclass(frozen=True)
class Pack:
    # The slowest to render come first.
    documents: list[Document]
    # In handing-out order.
    parts: tuple[str, ...]
    # Blanks for a walk-in, or a comparison, are apart from the evening's "pack".
    name: str = "pack"


def roster_pack(roster: Roster, choices: Choices, fonts: Fonts, report: Report) -> Pack:
    setting = Setting(roster, fonts)
    if not roster.entries:
        return Pack([blank_sheets(setting, "blank")], ("sheets",), "blank")
    return Pack(list(car_wars_pack(setting, choices.scale, choices.blank, report)), PARTS)


def deck_pack(deck: Deck, fonts: Fonts, report: Report) -> Pack:
    pages = card_pages(deck, fonts, report)
    cards = Document("cards", "cards", "Vehicle cards", "wsccg.html.j2", pages, colophon="")
    return Pack([cards], ("cards",))


def comparison_pack(rosters: list[Roster], fonts: Fonts) -> Pack:
    first, second = (Setting(roster, fonts) for roster in rosters)
    page = comparison(first, second)
    caveats = dict.fromkeys(f"{r.rules.name}: {r.rules.caveat}" for r in rosters if r.rules.caveat)
    surface = [f"Surface: {first.surface}."] if first.surface else []
    colophon = " ".join((f"Rules: {page.first}, and {page.second}.", *caveats, *surface))
    document = Document(
        "compare", "compare", "Comparison", "compare.html.j2", page, colophon, first.rules.notice
    )
    return Pack([document], ("compare",), "compare")
