"""Which documents each kind of job makes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from duelsheet.arena.loading import Arena
from duelsheet.content.arena import scenario_of
from duelsheet.content.cards.cards import cards
from duelsheet.content.cards.crash import crash_card
from duelsheet.content.comparison import comparison
from duelsheet.content.game import Game
from duelsheet.content.gm.pages import gm_pages
from duelsheet.content.kit import kit_of
from duelsheet.content.vehicle.blank import Blank, blank
from duelsheet.content.vehicle.sheet import sheet
from duelsheet.drawing.fonts import Fonts
from duelsheet.figures import amount, span
from duelsheet.layout.arena.pictures import ArenaPictures
from duelsheet.layout.arena.tiling import tiling
from duelsheet.layout.beginner import BEGINNER_BOXES, BeginnerPictures
from duelsheet.layout.cards.pictures import CardPictures
from duelsheet.layout.footer import footer_of
from duelsheet.layout.gm.arranging import CommandPages
from duelsheet.layout.gm.pictures import GmPictures
from duelsheet.layout.kit.pictures import KitPictures
from duelsheet.layout.parts import LARGE_BOXES, USUAL_BOXES
from duelsheet.layout.sheet.pictures import Pictures
from duelsheet.layout.theme import BEGINNER_RIGHT, LARGE, LARGE_LEFT, RIGHT, SMALL, Type
from duelsheet.reading import limits
from duelsheet.reading.problems import Report, refusal
from duelsheet.render.documents import Document, Footer, file_stems
from duelsheet.roster.blanks import blank_units
from duelsheet.roster.fitted import Unit
from duelsheet.roster.loading import Roster
from duelsheet.roster.models import Driver
from duelsheet.roster.state import State
from duelsheet.wsccg.content import cards_of
from duelsheet.wsccg.fitting import Fitter
from duelsheet.wsccg.loading import Deck

# In handing-out order.
PARTS = ("sheets", "cards", "gm", "counters")


class _Layout(NamedTuple):
    template: str
    footer: Type
    pictures: Callable[[Unit, Fonts], Pictures]


_LAYOUTS = {
    "standard": _Layout("sheet.html.j2", SMALL, partial(Pictures, scale=USUAL_BOXES, width=RIGHT)),
    "large": _Layout(
        "sheet.html.j2", LARGE, partial(Pictures, scale=LARGE_BOXES, width=LARGE_LEFT)
    ),
    "beginner": _Layout(
        "beginner.html.j2",
        SMALL,
        partial(BeginnerPictures, scale=BEGINNER_BOXES, width=BEGINNER_RIGHT),
    ),
}


@dataclass(frozen=True)
class Choices:
    scale: float
    blank: bool
    # For the drivers who have none of their own.
    layout: str
    two_sided: bool
    arena: Arena | None


@dataclass(frozen=True)
class Pack:
    # The slowest to render come first.
    documents: list[Document]
    # In handing-out order.
    parts: tuple[str, ...]
    # Blanks for a walk-in, or a comparison, are apart from the evening's "pack".
    name: str = "pack"
    # What one-page sheets have on their backs. With none, it is printed single-sided.
    back: Document | None = None


def roster_pack(roster: Roster, choices: Choices, fonts: Fonts) -> Pack:
    game = Game(roster, choices.arena)
    footer = footer_of(game.colophon, game.rules.notice, fonts)

    footers = {
        name: footer_of(game.colophon, game.rules.notice, fonts, layout.footer)
        for name, layout in _LAYOUTS.items()
    }

    blanks = partial(_blanks, roster, choices, fonts, footers[choices.layout])

    def back(path: str) -> Document | None:
        if not choices.two_sided:
            return None
        card, extras = partial(crash_card, game), {"pictures": CardPictures(fonts)}
        return Document(path, "sheets", "Crash card", "back.html.j2", card, footer, extras=extras)

    if not roster.units:
        return Pack(blanks("blank"), ("sheets",), "blank", back("blank_back"))
    documents = [
        _gm_document(game, footer, fonts),
        Document(
            "cards",
            "cards",
            "Lookup cards",
            "cards.html.j2",
            partial(cards, game),
            footer,
            extras={"pictures": CardPictures(fonts)},
        ),
        *_sheets(game, fonts, footers, choices.layout),
        # No vehicle's file name has an underscore.
        *(blanks("sheets/blank_sheets") if choices.blank else ()),
        _kit(game, choices.scale, footer, fonts),
    ]
    if not choices.arena:
        return Pack(documents, PARTS, back=back("back"))
    documents.append(_arena(choices.arena, game, choices.scale, footer, fonts))
    return Pack(documents, (*PARTS, "arena"), back=back("back"))


def _blanks(
    roster: Roster, choices: Choices, fonts: Fonts, footer: Footer, path: str
) -> list[Document]:
    """Two-sided, each is a document, so that it has paper of its own."""
    look, units = choices.layout, blank_units(roster.rules)

    def document(path: str, title: str, units: list[Unit]) -> Document:
        def lay_out() -> list[tuple[Blank, Pictures]]:
            anyone = Game(replace(roster, units=[]))
            return [(blank(anyone, unit), _LAYOUTS[look].pictures(unit, fonts)) for unit in units]

        extras = {"sheet": _LAYOUTS[look].template}
        return Document(
            path, "sheets", title, "blank.html.j2", lay_out, footer, look=look, extras=extras
        )

    if not choices.two_sided:
        return [document(path, "Blank sheets", units)]
    names = {unit.vehicle.name: [unit] for unit in units}
    return [document(f"{path}_{name}", f"Blank {name}", own) for name, own in names.items()]


def _kit(game: Game, scale: float, footer: Footer, fonts: Fonts) -> Document:
    kit, extras = partial(kit_of, game, scale), {"pictures": KitPictures(game.roster.units, fonts)}
    return Document(
        "counters", "counters", "Table kit", "counters.html.j2", kit, footer, extras=extras
    )


def _arena(arena: Arena, game: Game, scale: float, footer: Footer, fonts: Fonts) -> Document:
    pieces = tiling(arena.design.width, arena.design.length, scale, footer.room)
    if (count := pieces.rows * pieces.columns) > limits.ARENA_PIECES:
        raise refusal(
            arena.place,
            f"{arena.title} would take {count:,} pages at scale {amount(scale)}, over the limit of "
            f"{limits.ARENA_PIECES}; choose a smaller arena{' or scale' * (scale > 1)}",
        )
    scenario = partial(scenario_of, arena, game.rules)
    extras = {"pictures": ArenaPictures(fonts), "tiling": pieces}
    return Document("arena", "arena", "Arena", "arena.html.j2", scenario, footer, extras=extras)


def _gm_document(game: Game, footer: Footer, fonts: Fonts) -> Document:
    extras = {
        "pictures": GmPictures(game.roster.units, fonts),
        "arena_pictures": ArenaPictures(fonts),
        "command_pages": CommandPages,
    }
    page = partial(gm_pages, game)
    return Document("gm", "gm", "GM pages", "gm.html.j2", page, footer, look="gm", extras=extras)


def _sheets(game: Game, fonts: Fonts, footers: dict[str, Footer], usual: str) -> Iterator[Document]:
    def document(path: str, unit: Unit, driver: Driver, state: State) -> Document:
        now = state.applied(unit, game.rules) if state != State() else unit
        look = driver.layout or usual
        return Document(
            path=path,
            part="sheets",
            title=f"{span(unit.numbers)} {unit.vehicle.name}{driver.name and f' ({driver.name})'}",
            template=_LAYOUTS[look].template,
            lay_out=partial(sheet, game, now, driver, state.speed, state.status),
            footer=footers[look],
            number=unit.numbers[0],
            look=look,
            extras={"pictures": _LAYOUTS[look].pictures(now, fonts)},
            in_state=partial(document, path, unit, driver),
        )

    seats = game.roster.seats
    stems = file_stems(f"{unit.vehicle.name} {driver.name}" for unit, driver in seats)
    for seat, stem in zip(seats, stems, strict=True):
        yield document(f"sheets/{stem}", *seat, State())


def deck_pack(deck: Deck, fonts: Fonts, report: Report) -> Pack:
    cards, extras = partial(cards_of, deck), {"fitter": Fitter(deck, fonts, report)}
    document = Document(
        "cards", "cards", "Vehicle cards", "wsccg.html.j2", cards, None, extras=extras
    )
    return Pack([document], ("cards",))


def comparison_pack(rosters: list[Roster], fonts: Fonts) -> Pack:
    first, second = map(Game, rosters)
    rules = first.rules, second.rules
    colophon = [
        f"Rules: {rules[0].title}, and {rules[1].title}.",
        *dict.fromkeys(f"{own.name}: {own.caveat}" for own in rules if own.caveat),
        *[f"Surface: {first.surface}."] * bool(first.surface),
    ]
    footer = footer_of(" ".join(colophon), first.rules.notice, fonts)
    compared = partial(comparison, first, second)
    document = Document("compare", "compare", "Comparison", "compare.html.j2", compared, footer)
    return Pack([document], ("compare",), "compare")
