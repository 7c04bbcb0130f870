"""Sections that know their height, and the pages that they flow into.

Every engine is given the same explicit pages, so that a browser prints what the PDF holds.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil, fsum

from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout import theme
from duelsheet.layout.theme import BODY, GUTTER, PAGE_WIDTH, SMALL, TITLE, Type

# A section shorter than this is not split between pages.
_WORTH_SPLITTING = 70.0


@dataclass(frozen=True)
class Band:
    """A stripe of a section that is never split: a line, a table's row, or a whole picture."""

    height: float
    # Is given the drawing, and the band's top left corner in it.
    paint: Callable[[Drawing, float, float], object] = lambda *_: None
    # It stands again at the top of each later page, until another does.
    is_header: bool = False


def evenly_across(count: int, most: int) -> int:
    """How many columns each gets, of the fewest equal tables that hold them all."""
    return ceil(count / ceil(count / most))


def height_of(bands: Iterable[Band]) -> float:
    return fsum(band.height for band in bands)


def stacked(bands: Sequence[Band]) -> Band:
    def paint(drawing: Drawing, left: float, top: float) -> None:
        for band in bands:
            band.paint(drawing, left, top)
            top += band.height

    return Band(height_of(bands), paint)


def abreast(*columns: tuple[float, Sequence[Band]]) -> Band:
    """Each column is its left edge, and its bands."""
    stacks = [(x, stacked(bands)) for x, bands in columns]

    def paint(drawing: Drawing, left: float, top: float) -> None:
        for x, stack in stacks:
            stack.paint(drawing, left + x, top)

    return Band(max((stack.height for _, stack in stacks), default=0), paint)


def picture(source: Drawing) -> Band:
    return Band(source.height, lambda drawing, left, top: drawing.place(source, left, top))


@dataclass(frozen=True)
class Heading:
    """A section's name, then how to use it, already broken into lines."""

    title: str
    lines: list[str]
    # Such as the rulebook's page, at the right.
    aside: str
    title_type: Type
    type: Type

    @property
    def height(self) -> float:
        frame = theme.HEADING_SPACE + theme.HEADING_DROP + theme.HEADING_RULE + theme.HEADING_GAP
        return frame + self.title_type.line + (len(self.lines) - 1) * self.type.line


@dataclass(frozen=True)
class Section:
    fonts: Fonts
    # Its class in the stylesheet.
    name: str
    bands: Sequence[Band]
    title: str = ""
    instruction: str = ""
    aside: str = ""
    width: float = PAGE_WIDTH
    # Its content, for a template that sets it another way.
    data: object = None
    # Of the title, and of the instruction.
    types: tuple[Type, Type] = (TITLE, BODY)
    least_height: float = 0
    starts_page: bool = False
    is_continued: bool = False

    @cached_property
    def heading(self) -> Heading | None:
        if not self.title:
            return None
        title_type, type = self.types
        title = f"{self.title}, continued" if self.is_continued else self.title
        taken = self.fonts.width(title.upper(), title_type.bold) + theme.AFTER_TITLE
        taken += self.fonts.width(self.aside, SMALL.plain) + theme.AFTER_TITLE * bool(self.aside)
        lines = self.fonts.wrap(self.instruction, type.plain, self.width - 0.5, indent=taken)
        return Heading(title, lines, self.aside, title_type, type)

    @property
    def height(self) -> float:
        own = height_of(self.bands) + (self.heading.height if self.heading else 0)
        return max(self.least_height, own)

    @cached_property
    def drawing(self) -> Drawing:
        height = self.height - (self.heading.height if self.heading else 0)
        drawing = Drawing(self.fonts, self.width, height)
        stacked(self.bands).paint(drawing, 0, 0)
        return drawing

    def split(self, room: float) -> tuple["Section", "Section"] | None:
        """As much as fits, and the rest. None if not even one band past its headers does."""
        room -= self.heading.height if self.heading else 0
        count = 0
        while count < len(self.bands) and (room := room - self.bands[count].height) >= -0.01:
            count += 1
        while count and self.bands[count - 1].is_header:
            count -= 1
        if not 0 < count < len(self.bands):
            return None
        headers = [band for band in self.bands[:count] if band.is_header][-1:]
        rest = [*([] if self.bands[count].is_header else headers), *self.bands[count:]]
        return (
            replace(self, bands=self.bands[:count], least_height=0),
            replace(self, bands=rest, is_continued=True, least_height=0, starts_page=False),
        )


@dataclass(frozen=True)
class Columns:
    """Sections side by side, which stay together."""

    columns: Sequence[Sequence[Section]]
    starts_page: bool = False
    gutter: float = GUTTER

    @property
    def height(self) -> float:
        return max(fsum(section.height for section in column) for column in self.columns)


Block = Section | Columns


@dataclass
class Page:
    room: float
    blocks: list[Block] = field(default_factory=list)

    @property
    def sections(self) -> list[Section]:
        columns = (
            block.columns if isinstance(block, Columns) else [[block]] for block in self.blocks
        )
        return [section for own in columns for column in own for section in column]

    @property
    def spare(self) -> float:
        return self.room - fsum(block.height for block in self.blocks)


def paginate(blocks: Iterable[Block], room: float, later_room: float | None = None) -> list[Page]:
    """A block that is too tall for a page and cannot be split runs over, and loses nothing."""
    later_room = later_room or room
    pages, waiting = [Page(room)], list(blocks)[::-1]
    while waiting:
        block, page = waiting.pop(), pages[-1]
        if page.blocks and block.starts_page:
            pages.append(page := Page(later_room))
        if block.height <= page.spare + 0.01:
            page.blocks.append(block)
            continue
        if isinstance(block, Section) and (halves := _halves(block, page.spare, later_room)):
            page.blocks.append(halves[0])
            waiting.append(halves[1])
        elif page.blocks:
            waiting.append(block)
        else:
            page.blocks.append(block)
        if waiting:
            pages.append(Page(later_room))
    return pages


def fit_in(section: Section, pages: list[Page]) -> None:
    """At the foot of the emptiest page, or else after the last."""
    emptiest = max(pages, key=lambda page: page.spare)
    if section.height <= emptiest.spare:
        emptiest.blocks.append(section)
    else:
        last = pages.pop()
        pages += paginate([*last.blocks, section], last.room)


def spread(page: Page, widest: float, fonts: Fonts) -> Page:
    """What room is left parts the blocks, by `widest` at most."""
    first, *others = page.blocks
    gap = min(widest, (page.spare - 0.5) / len(page.blocks))
    space = [Section(fonts, "gap", [Band(gap)])] if gap > 0 else []
    return replace(page, blocks=[first, *(one for block in others for one in (*space, block))])


def _halves(section: Section, spare: float, room: float) -> tuple[Section, Section] | None:
    """One with a least height, such as a card, stays whole if any page can hold it."""
    is_long = section.height > (room if section.least_height else _WORTH_SPLITTING)
    return section.split(spare) if is_long else None
