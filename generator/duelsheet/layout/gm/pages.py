"""The GM's pages: a command page, then a strip for every counter."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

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
    ladder = Ladder(game) if game.roster.seats else None
    contents = [strip_of(unit, game, ladder) for unit in game.roster.units]
    key = [Reminder(heading, f"{text}.") for heading, text in told.strip_key(game)]
    above = [*command.run_on(key, fonts), *command.run_on(told.on_foot(game), fonts), Band(0.6)]

    @cache
    def setters(is_tidy: bool) -> list[StripSetter]:
        return [StripSetter(strip, fonts, is_tidy) for strip in contents]

    def strips(is_tidy: bool, air: float) -> Section:
        bands = [band for setter in setters(is_tidy) for band in setter.bands(air)]
        # The key is never parted from the first strip.
        bands[:1] = [stacked([*above, *bands[:1]])]
        return Section(fonts, "strips", bands, "Strips", told.how_to_read_strips(game))

    first = [command.header(game, fonts, bool(ladder)), command.shoot_section(game, fonts)]
    extras = []
    if ladder:
        first[1:1] = [*_driving(game, ladder, fonts), command.crash_section(game, ladder, fonts)]
        first.append(collision_section(collisions(game), fonts))
        extras = [command.side_effects_section(game, fonts), command.aftermath_section(game, fonts)]

    tight = strips(*_SPACINGS[-1])
    fewest = len(_flow(first, [], tight, room))
    # The cards have the extras too, so they give way to save a page.
    while extras and len(_flow(first, extras, tight, room)) > fewest:
        extras.pop()
    roomy = (_flow(first, extras, strips(*spacing), room) for spacing in _SPACINGS)
    pages = next(own for own in roomy if len(own) <= fewest)
    if ladder:
        _loosen_ladder(pages[0], game, ladder, fonts)
    for page in pages:
        _rule_for_notes(page, fonts)
    return GmPages(pages)


def _driving(game: Game, ladder: Ladder, fonts: Fonts, pitch: float = TIGHT_PITCH) -> list[Section]:
    bands = [*ladder_bands(ladder, fonts, pitch), *command.drive_notes(game, ladder, fonts)]
    return [Section(fonts, "drive", bands, "Drive", f"Fastest first. {ladder.instruction}")]


def _flow(
    first: Sequence[Section], extras: Sequence[Section], strips: Section, room: float
) -> list[Page]:
    """Extras fill the first page if they can, and otherwise follow the strips."""
    pages, last = paginate(first, room), []
    for extra in extras:
        if extra.height <= pages[0].spare:
            pages[0].blocks.append(extra)
        else:
            last.append(extra)
    return pages[:-1] + paginate([*pages[-1].blocks, strips, *last], room)


def _loosen_ladder(page: Page, game: Game, ladder: Ladder, fonts: Fonts) -> None:
    """Taller rows are easier to write in."""
    (tight,) = _driving(game, ladder, fonts)
    (roomy,) = _driving(game, ladder, fonts, _ROOMY_PITCH)
    share = min(1, max(0, page.spare - _ABOVE_FOOTER) / (roomy.height - tight.height))
    pitch = round(TIGHT_PITCH + (_ROOMY_PITCH - TIGHT_PITCH) * share, 2)
    for index, block in enumerate(page.blocks):
        if isinstance(block, Section) and (block.name, block.height) == ("drive", tight.height):
            (page.blocks[index],) = _driving(game, ladder, fonts, pitch)


def _rule_for_notes(page: Page, fonts: Fonts) -> None:
    if page.spare >= _LEAST_NOTES:
        notes = Section(fonts, "notes", [], "Notes")
        page.blocks.append(replace(notes, bands=ruled_lines(page.spare - notes.height, PAGE_WIDTH)))
