"""Which documents each kind of job makes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from duelsheet.content.blank import blank_sheets
from duelsheet.content.comparison import colophon
from duelsheet.content.game import Game
from duelsheet.content.sheet import RecordSheet, record_sheet, sheet_title
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.cards.pages import lookup_cards
from duelsheet.layout.compare.pages import comparison_pages
from duelsheet.layout.footer import footer_of
from duelsheet.layout.gm.pages import gm_pages
from duelsheet.layout.kit.pages import kit_pages
from duelsheet.layout.large.pages import TYPE, large_sheet
from duelsheet.layout.sheet.pages import Sheet, standard_sheet
from duelsheet.layout.theme import SMALL
from duelsheet.reading.problems import Report
from duelsheet.render.documents import Document, Footer, file_stems
from duelsheet.roster.fitted import Unit
from duelsheet.roster.loading import Roster
from duelsheet.roster.models import Driver
from duelsheet.wsccg.loading import Deck
from duelsheet.wsccg.pages import card_pages

# In handing-out order.
PARTS = ("sheets", "cards", "gm", "counters")
_LAYOUTS = {"standard": (standard_sheet, SMALL), "large": (large_sheet, TYPE)}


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


def roster_pack(roster: Roster, choices: Choices, fonts: Fonts) -> Pack:
    game = Game(roster)
    footer = footer_of(game.colophon, game.rules.notice, fonts)

    def document(
        part: str, title: str, lay_out: Callable[[Game, Fonts, float], object]
    ) -> Document:
        pages = partial(lay_out, game, fonts, footer.room)
        return Document(part, part, title, f"{part}.html.j2", pages, footer)

    layout, type = _LAYOUTS[choices.layout]
    sheet_footer = footer_of(game.colophon, game.rules.notice, fonts, type)
    lay_out_sheet = partial(layout, fonts=fonts, room=sheet_footer.room)

    def blanks(path: str) -> Document:
        def lay_out() -> list[Sheet]:
            return [lay_out_sheet(sheet) for sheet in blank_sheets(game)]

        return Document(path, "sheets", "Blank sheets", "blank.html.j2", lay_out, sheet_footer)

    if not roster.units:
        return Pack([blanks("blank")], ("sheets",), "blank")
    documents = [
        document("gm", "GM pages", gm_pages),
        document("cards", "Lookup cards", lookup_cards),
        *_sheets(game, lay_out_sheet, sheet_footer),
        # No vehicle's file name has an underscore.
        *[blanks("sheets/blank_sheets")] * choices.blank,
        document("counters", "Counters", partial(kit_pages, scale=choices.scale)),
    ]
    return Pack(documents, PARTS)


def _sheets(
    game: Game, lay_out_sheet: Callable[[RecordSheet], Sheet], footer: Footer
) -> Iterator[Document]:
    def lay_out(unit: Unit, driver: Driver) -> Sheet:
        return lay_out_sheet(record_sheet(game, unit, driver))

    seats = game.roster.seats
    stems = file_stems(f"{unit.vehicle.name} {driver.name}" for unit, driver in seats)
    for seat, stem in zip(seats, stems, strict=True):
        title, number = sheet_title(*seat), seat[0].numbers[0]
        pages = partial(lay_out, *seat)
        yield Document(f"sheets/{stem}", "sheets", title, "sheet.html.j2", pages, footer, number)


def deck_pack(deck: Deck, fonts: Fonts, report: Report) -> Pack:
    pages = partial(card_pages, deck, fonts, report)
    return Pack(
        [Document("cards", "cards", "Vehicle cards", "wsccg.html.j2", pages, None)], ("cards",)
    )


def comparison_pack(rosters: list[Roster], fonts: Fonts) -> Pack:
    first, second = map(Game, rosters)
    footer = footer_of(colophon(first, second), first.rules.notice, fonts)
    pages = partial(comparison_pages, first, second, fonts, footer.room)
    document = Document("compare", "compare", "Comparison", "compare.html.j2", pages, footer)
    return Pack([document], ("compare",), "compare")
