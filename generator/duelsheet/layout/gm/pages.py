"""The GM's pages: a command page, then a strip for every counter."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise, product

from duelsheet.content.game import Game
from duelsheet.content.gm import reminders as told
from duelsheet.content.gm.collisions import collisions
from duelsheet.content.gm.driving import Ladder
from duelsheet.content.gm.strips import strip_of
from duelsheet.content.phrases import Reminder
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, Page, Section, paginate, stacked
from duelsheet.layout.gm import command
from duelsheet.layout.gm.collisions import collision_section
from duelsheet.layout.gm.ladder import TIGHT_PITCH, ladder_bands
from duelsheet.layout.gm.strips import StripSetter
from duelsheet.layout.text import ruled_lines
from duelsheet.layout.theme import PAGE_WIDTH

# For the strips: whether like things keep to their own shelves, and the air between shelves.
# The first that costs no page is taken.
_SPACINGS = (
    *((True, air) for air in (1.2, 0.9, 0.6, 0.3)),
    *((False, air) for air in (0.9, 0.6, 0.3, 0.0)),
)
_ROOMY_PITCH = 5.2
_ABOVE_FOOTER = 1.5
# Less than this is not worth ruling for notes.
_LEAST_NOTES = 30.0


@dataclass(frozen=True)
class GmPages:
    pages: list[Page]


def gm_pages(game: Game, fonts: Fonts, room: float) -> GmPages:
    """As few pages as will do, then as roomy as those allow."""
    ladder = Ladder(game) if game.roster.seats else None
    strips = _Strips(game, ladder, fonts)
    top, shoot = command.header(game, fonts, bool(ladder)), command.shoot_section(game, fonts)
    if not ladder:
        return GmPages(_with_notes(_roomiest([top, shoot], [], strips, room), fonts))

    crash = command.crash_section(game, ladder, fonts)
    ram = collision_section(collisions(game), fonts)
    notes = command.drive_notes(game, ladder, fonts)

    @cache
    def drive(is_folded: bool, pitch: float = TIGHT_PITCH) -> Section:
        bands = [*ladder_bands(ladder, fonts, pitch, is_folded), *notes]
        return Section(fonts, "drive", bands, "Drive", ladder.instruction)

    def page_count(choice: tuple[Section, list[Section], bool]) -> int:
        ram, extras, is_folded = choice
        return len(_flow([top, drive(is_folded), crash, shoot, ram], extras, strips.tight, room))

    # The cards have the extras too, so they give way to save a page.
    extras = [command.side_effects_section(game, fonts), command.aftermath_section(game, fonts)]
    whole_ram = replace(ram, least_height=ram.height)
    # The best comes first, and wins a tie.
    choices = product((whole_ram, ram), (extras, extras[:1], []), (False, True))
    ram, extras, is_folded = min(choices, key=page_count)
    pages = _roomiest([top, drive(is_folded), crash, shoot, ram], extras, strips, room)

    # Taller rows are easier to write in.
    first, short = pages[0], drive(is_folded)
    growth = drive(is_folded, _ROOMY_PITCH).height - short.height
    share = min(1, max(0, first.spare - _ABOVE_FOOTER) / growth)
    pitch = round(TIGHT_PITCH + (_ROOMY_PITCH - TIGHT_PITCH) * share, 2)
    first.blocks = [drive(is_folded, pitch) if own is short else own for own in first.blocks]
    return GmPages(_with_notes(pages, fonts))


class _Strips:
    def __init__(self, game: Game, ladder: Ladder | None, fonts: Fonts) -> None:
        self.setters = [StripSetter(strip_of(u, game, ladder), fonts) for u in game.roster.units]
        key = [Reminder(heading, f"{text}.") for heading, text in told.strip_key(game)]
        self.key = [*command.run_on(key, fonts), *command.run_on(told.on_foot(game), fonts)]
        self.bare = Section(fonts, "strips", [], "Strips", told.how_to_read_strips(game))
        self.tight = self.section(*_SPACINGS[-1])

    def section(self, is_tidy: bool, air: float) -> Section:
        first, *rest = (band for setter in self.setters for band in setter.bands(is_tidy, air))
        return replace(self.bare, bands=[stacked([*self.key, Band(0.6), first]), *rest])


def _roomiest(
    first: Sequence[Section], extras: Sequence[Section], strips: _Strips, room: float
) -> list[Page]:
    tightest = _flow(first, extras, strips.tight, room)
    roomier = (_flow(first, extras, strips.section(*spacing), room) for spacing in _SPACINGS)
    return next(pages for pages in roomier if len(pages) <= len(tightest))


def _flow(
    first: Sequence[Section], extras: Sequence[Section], strips: Section, room: float
) -> list[Page]:
    """Extras fill the gaps between sections if they can, and otherwise follow the strips."""
    pages, last = paginate(first, room), []
    gaps = [page for page, after in pairwise(pages) if not after.sections[0].is_continued]
    for extra in extras:
        if gap := next((page for page in gaps or pages[-1:] if extra.height <= page.spare), None):
            gap.blocks.append(extra)
        else:
            last.append(extra)
    return pages[:-1] + paginate([*pages[-1].blocks, strips, *last], room)


def _with_notes(pages: list[Page], fonts: Fonts) -> list[Page]:
    notes = Section(fonts, "notes", [], "Notes")
    for page in pages:
        if page.spare >= _LEAST_NOTES:
            lines = ruled_lines(page.spare - notes.height - _ABOVE_FOOTER, PAGE_WIDTH)
            page.blocks.append(replace(notes, bands=lines))
    return pages
