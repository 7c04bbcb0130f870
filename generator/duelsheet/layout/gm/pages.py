"""The GM's pages: a command page, then a strip for every counter."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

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
from duelsheet.layout.notes import with_notes

# For the strips: whether like things keep to their own shelves, and the air between shelves.
# The first that costs no page is taken.
_COMFORTABLE = [(True, 1.2), (True, 0.9), (True, 0.6), (False, 0.9), (False, 0.6)]
_TIGHT = [(True, 0.3), (False, 0.3), (False, 0.0)]
_ROOMY_PITCH = 5.2
_ABOVE_FOOTER = 1.5
# Less than this is not worth ruling for notes.
_LEAST_NOTES = 23.1


@dataclass(frozen=True)
class GmPages:
    pages: list[Page]


def gm_pages(game: Game, fonts: Fonts, room: float) -> GmPages:
    """As few pages as will do, then as roomy as those allow."""
    ladder = Ladder(game) if game.roster.seats else None
    strips = _Strips(game, ladder, fonts, room)
    top, shoot = command.header(game, fonts, bool(ladder)), command.shoot_section(game, fonts)
    if not ladder:
        return _finished(strips.after([top, shoot], []), fonts)

    crash = command.crash_section(game, ladder, fonts)
    ram = collision_section(collisions(game), fonts)
    notes = command.drive_notes(game, ladder, fonts)

    def drive(is_folded: bool, pitch: float = TIGHT_PITCH) -> Section:
        bands = [*ladder_bands(ladder, fonts, pitch, is_folded), *notes]
        return Section(fonts, "drive", bands, "Drive", ladder.instruction)

    # Only to save a page does the ladder fold, or else the ram tables part.
    choices = (
        (is_folded, [top, drive(is_folded), crash, shoot, replace(ram, least_height=least)])
        for least in (ram.height, 0)
        for is_folded in (False, True)
    )
    is_folded, sections = min(choices, key=lambda choice: strips.fewest_pages(choice[1]))
    extras = [command.side_effects_section(game, fonts), command.aftermath_section(game, fonts)]
    pages = strips.after(sections, extras)

    # Taller rows are easier to write in.
    first, short = pages[0], sections[1]
    growth = drive(is_folded, _ROOMY_PITCH).height - short.height
    share = min(1, max(0, first.spare - _ABOVE_FOOTER) / growth)
    pitch = round(TIGHT_PITCH + (_ROOMY_PITCH - TIGHT_PITCH) * share, 2)
    first.blocks = [drive(is_folded, pitch) if own is short else own for own in first.blocks]
    return _finished(pages, fonts)


def _finished(pages: list[Page], fonts: Fonts) -> GmPages:
    return GmPages(with_notes(pages, fonts, least=_LEAST_NOTES, slack=_ABOVE_FOOTER))


class _Strips:
    def __init__(self, game: Game, ladder: Ladder | None, fonts: Fonts, room: float) -> None:
        self.room = room
        self.setters = [StripSetter(strip_of(u, game, ladder), fonts) for u in game.roster.units]
        key = [Reminder(heading, f"{text}.") for heading, text in told.strip_key(game)]
        self.key = [
            *command.across_the_page(key, fonts),
            *command.across_the_page(told.on_foot(game), fonts),
        ]
        self.bare = Section(fonts, "strips", [], "Strips", told.how_to_read_strips(game))
        self.section = cache(self._section)

    def _section(self, spacing: tuple[bool, float]) -> Section:
        first, *rest = (band for setter in self.setters for band in setter.bands(*spacing))
        return replace(self.bare, bands=[stacked([*self.key, Band(0.6), first]), *rest])

    def fewest_pages(self, before: Sequence[Section]) -> int:
        return len(_flow(before, [], self.section(_TIGHT[-1]), self.room))

    def after(self, before: Sequence[Section], extras: Sequence[Section]) -> list[Page]:
        """All the pages. The cards have the extras too, so they never cost a page or crowd one."""
        fewest, some = self.fewest_pages(before), (extras, extras[:1], extras[:0])
        choices = [
            *((own, spacing) for own in some for spacing in _COMFORTABLE),
            *((own, spacing) for spacing in _TIGHT for own in some),
        ]
        flows = (_flow(before, own, self.section(spacing), self.room) for own, spacing in choices)
        return next(pages for pages in flows if len(pages) <= fewest)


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
