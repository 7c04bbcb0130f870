"""The kit's pages."""

from collections.abc import Iterable
from dataclasses import dataclass

from duelsheet.content.game import Game
from duelsheet.content.kit import Kit, kit_of
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, Page, Section, paginate
from duelsheet.layout.kit.counters import draw_counters
from duelsheet.layout.kit.markers import draw_marker
from duelsheet.layout.kit.packing import shelves
from duelsheet.layout.kit.ruler import draw_ruler
from duelsheet.layout.kit.turning import draw_gauges, draw_guides, draw_keys
from duelsheet.layout.theme import BODY, INCH

_CHECK_BAR = 6.0
# Keeps the last cut clear of the footer.
_FOOT = 1.5
_TOOL_GAP = 4.0
_AIR = Band(1.0, is_header=True)


@dataclass(frozen=True)
class KitPages:
    pages: list[Page]


def kit_pages(game: Game, fonts: Fonts, room: float, scale: float) -> KitPages:
    kit = kit_of(game, scale)

    def section(
        name: str, title: str, use: str, pieces: Iterable[Drawing], gap: float = 0
    ) -> Section:
        return Section(fonts, name, [_AIR, *shelves(pieces, gap)], title, use)

    sections = [
        section(
            "counters",
            "Counters",
            "The arrow is the front, and the diagonals part the firing arcs.",
            (piece for counter in kit.counters for piece in draw_counters(counter, scale, fonts)),
        ),
        section(
            "markers",
            "On the road",
            "Each names its D, its roll if crossed, or what it adds to a shot through it. "
            + kit.counted,
            (
                piece
                for marker, count in kit.markers.items()
                for piece in draw_marker(marker, scale, fonts) * count
            ),
        ),
        section(
            "turning",
            "Turning",
            "Cut along the outlines. Both work to the left and to the right.",
            [*draw_keys(kit, fonts), *draw_gauges(kit, fonts), *draw_guides(kit, fonts)],
            _TOOL_GAP,
        ),
        section(
            "ruler",
            "Range ruler",
            "Glue the strips end to end. Each band shows what it adds to the number needed.",
            draw_ruler(kit, fonts),
        ),
    ]
    pages = _evenly([one for one in sections if len(one.bands) > 1], room - _CHECK_BAR - _FOOT)
    for page in pages:
        page.room = room
        page.blocks.insert(0, _check_bar(kit, fonts))
    return KitPages(pages)


def _evenly(sections: list[Section], room: float) -> list[Page]:
    """Pages give up some of their room, rather than leave the last nearly empty."""
    pages, less = paginate(sections, room), room
    while len(pages) > 1 and pages[-1].room - pages[-1].spare < room / 3:
        less -= 10
        shorter = paginate(sections, less)
        if len(shorter) > len(pages) or any(page.spare < -0.01 for page in shorter):
            break
        pages = shorter
    return pages


def _check_bar(kit: Kit, fonts: Fonts) -> Section:
    """On every page, as any one of them may be printed again."""

    def paint(drawing: Drawing, left: float, top: float) -> None:
        drawing.rect("solid", left, top + 1, INCH, 2)
        check = "This bar is one true inch. If it is not, print again at 100% (“Actual size”)."
        drawing.text(f"{check} {kit.scale_note}", left + INCH + 2, top + 2, BODY.plain, "left")

    return Section(fonts, "check", [Band(_CHECK_BAR, paint)])
