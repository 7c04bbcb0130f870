"""Which documents each kind of job makes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from duelsheet.content.game import Game
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.footer import footer_of
from duelsheet.reading.problems import Report
from duelsheet.render.documents import Document
from duelsheet.roster.loading import Roster
from duelsheet.wsccg.cards import card_pages
from duelsheet.wsccg.loading import Deck

# In handing-out order.
PARTS = ("sheets", "cards", "gm", "counters")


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
    game = Game(roster)
    footer = footer_of(game.colophon, game.rules.notice, fonts)

    def document(
        part: str, title: str, lay_out: Callable[[Game, Fonts, float], object]
    ) -> Document:
        pages = partial(lay_out, game, fonts, footer.room)
        return Document(part, part, title, f"{part}.html.j2", pages, footer)

    documents: list[Document] = []
    # gm

    # cards

    # sheets

    # counters

    return Pack(documents, PARTS)


def deck_pack(deck: Deck, fonts: Fonts, report: Report) -> Pack:
    pages = partial(card_pages, deck, fonts, report)
    return Pack(
        [Document("cards", "cards", "Vehicle cards", "wsccg.html.j2", pages, None)], ("cards",)
    )


def comparison_pack(rosters: list[Roster], fonts: Fonts) -> Pack:
    raise NotImplementedError
