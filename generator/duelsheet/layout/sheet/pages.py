"""A record sheet: its sections, and which page each goes on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import fsum

from duelsheet.content.fittings import hull_title
from duelsheet.content.sheet import Header, RecordSheet
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.diagram import Diagram
from duelsheet.layout.flow import Band, Block, Columns, Page, Section, abreast, paginate, picture
from duelsheet.layout.notes import SLACK, with_notes
from duelsheet.layout.sheet.damage import HOW_TO_MARK, drawn_hulls, whole_width
from duelsheet.layout.sheet.drive import DrivingTable
from duelsheet.layout.sheet.header import Title, draw_header
from duelsheet.layout.sheet.shoot import shoot_bands
from duelsheet.layout.sheet.slide import driving_table
from duelsheet.layout.tables.crashes import crash_table
from duelsheet.layout.text import captioned, reminders
from duelsheet.layout.theme import CONTINUED, GUTTER, PAGE_WIDTH, ROOMY, SMALL, Type

RIGHT = 70.0
LEFT = PAGE_WIDTH - GUTTER - RIGHT
_HALF = (PAGE_WIDTH - GUTTER) / 2
# The heights of a driving table's rows.
_TIGHT, _USUAL, _ROOMY = 2.9, 4.2, 5.0
# Of a table that goes on overleaf.
_FEWEST_ROWS = 8
# What fits exactly may add up to a hair more.
_ROUNDING = 1e-6


@dataclass(frozen=True)
class Sheet:
    header: Header
    title: Title
    pages: list[Page]

    @cached_property
    def sections(self) -> dict[str, Section]:
        """The first of each name, which the template's block of that name sets."""
        found: dict[str, Section] = {}
        for page in self.pages:
            for section in page.sections:
                found.setdefault(section.name, section)
        return found


def standard_sheet(sheet: RecordSheet, fonts: Fonts, room: float) -> Sheet:
    whole = _Layout(sheet, fonts, room)
    if blocks := next(whole.on_one_page(), None):
        return whole.sheet(blocks)
    brief = _Layout(sheet.in_brief(), fonts, room)
    blocks = next(brief.on_one_page(), None)
    return whole.sheet(blocks or whole.on_more_pages())


class _Layout:
    def __init__(self, sheet: RecordSheet, fonts: Fonts, room: float) -> None:
        self.content = sheet
        self.fonts = fonts
        self.title = draw_header(sheet.header, sheet.unit, fonts)
        self.room = room - self.title.drawing.height
        self.later_room = room - CONTINUED
        self.own_hull, *self.attached = drawn_hulls(sheet.unit)
        self.diagram = Diagram(self.own_hull[1], self.own_hull[0], fonts, RIGHT)
        self.table = cache(self._table)
        self.hit = cache(self._hit)
        self.gear = cache(self._gear)

    def sheet(self, blocks: list[Block]) -> Sheet:
        pages = paginate(blocks, self.room, self.later_room)
        return Sheet(self.content.header, self.title, with_notes(pages, self.fonts))

    def on_one_page(self) -> Iterator[list[Block]]:
        """The usual order first. Then the reminders move up beside a tall table or drawing."""
        table = self.table(self.content.driving.speeds, LEFT)
        if self.attached or table.is_cramped:
            return
        hit, gear = self.hit(LEFT), self.gear(RIGHT)
        orders: list[tuple[list[Section], list[Section], list[Block]]] = [
            ([], [], [Columns([[hit], [gear]])]),
            ([], [gear], [self.hit(PAGE_WIDTH)]),
            ([self.gear(LEFT)], [], [self.hit(PAGE_WIDTH)]),
            ([], [self.hit(RIGHT)], [self.gear(PAGE_WIDTH)]),
            ([hit], [], [self.gear(PAGE_WIDTH)]),
            ([hit], [gear], []),
            ([], [self.hit(RIGHT), gear], []),
            ([hit, self.gear(LEFT)], [], []),
        ]
        for left, right, foot in orders:
            below = [self.crash, self.shoot, *foot]
            room = self.room - fsum(block.height for block in below)
            if top := self._top(table, room, left, right):
                yield [top, *below]

    def _top(
        self,
        table: DrivingTable,
        room: float,
        left: Sequence[Section],
        right: Sequence[Section],
    ) -> Columns | None:
        """Driving beside damage, each grown toward its ideal. None if they cannot fit."""
        beside_table = fsum(s.height for s in left) + self._drive(table, 0).height
        beside_diagram = fsum(s.height for s in right) + self._damage([], RIGHT).height
        rows = len(table.rows)
        least = max(beside_table + rows * _TIGHT, beside_diagram + self.diagram.least_height)
        if least > room + _ROUNDING:
            return None
        ideal = max(beside_table + rows * _USUAL, beside_diagram + self.diagram.ideal_height)
        height = max(least, min(ideal, room - SLACK))
        drive = self._drive(table, min(_ROOMY, (height - beside_table) / rows))
        damage = self._damage([picture(self.diagram.draw(height - beside_diagram))], RIGHT)
        return Columns([[drive, *left], [damage, *right]])

    def on_more_pages(self) -> list[Block]:
        """What a player does stays in front. What is done to them goes overleaf, where the
        drawings keep the reminders from having a page to themselves.
        """
        speeds, room = self.content.driving.speeds, self.room - self.crash.height
        table = self._longest_table(speeds, room)
        frame, rows = self._drive(table, 0).height, len(table.rows)
        with_shoot = (room - self.shoot.height - frame - SLACK) / rows
        pitch = min(_ROOMY, with_shoot if with_shoot >= _TIGHT else (room - frame) / rows)
        front: list[Block] = [self._drive(table, pitch - 0.001), self.crash]
        front += [*self._faster(speeds[len(table.drive.speeds) :]), self.shoot]
        first, *others = self._overleaf()
        is_full = len(paginate(front, self.room, self.later_room)) > 1
        return [*front, replace(first, starts_page=not is_full), *others]

    def _overleaf(self) -> Iterator[Block]:
        narrow = []
        for hull, parts in (self.own_hull, *self.attached):
            diagram = Diagram(parts, hull, self.fonts, _HALF)
            words = (hull.name, hull_title(hull)) if hull.name else ()
            if diagram.least_height <= self._tallest:
                drawing = picture(diagram.draw(self._tallest * 0.65))
                narrow.append([self._damage([drawing], _HALF, *words)])
            else:
                bands = whole_width(hull, parts, self.fonts, self._tallest)
                yield self._damage(bands, PAGE_WIDTH, *words)
        below: list[Block] = [self.hit(PAGE_WIDTH), self.gear(PAGE_WIDTH)]
        beside = [self.hit(_HALF, ROOMY), self.gear(_HALF, ROOMY)]
        if len(narrow) % 2 and fsum(section.height for section in beside) <= self._tallest:
            narrow, below = [*narrow, beside], []
        yield from (Columns(narrow[first : first + 2]) for first in range(0, len(narrow), 2))
        yield from below

    @property
    def _tallest(self) -> float:
        return self.later_room - self._damage([], PAGE_WIDTH).height - 4

    def _longest_table(self, speeds: range, room: float) -> DrivingTable:
        rows = min(len(speeds), int(room / _TIGHT))
        while rows > 1:
            table = self.table(speeds[:rows], PAGE_WIDTH)
            if (over := self._drive(table, _TIGHT).height - room) <= 0:
                break
            rows = max(1, rows - max(1, int(over / _TIGHT)))
        if rows < len(speeds):
            rows = max(1, min(rows, len(speeds) - _FEWEST_ROWS))
        return self.table(speeds[:rows], PAGE_WIDTH)

    def _faster(self, speeds: range) -> Iterator[Section]:
        while speeds:
            table = self._longest_table(speeds, self.later_room - 10)
            speeds = speeds[len(table.drive.speeds) :]
            yield replace(self._drive(table, _TIGHT), title="Drive faster")

    def _table(self, speeds: range, width: float) -> DrivingTable:
        return driving_table(self.content.driving, speeds, width, self.fonts)

    def _drive(self, table: DrivingTable, pitch: float) -> Section:
        instruction = self.content.driving.instruction
        return Section(
            self.fonts,
            "drive",
            table.bands(pitch),
            "Drive",
            instruction,
            "",
            table.width,
            table.drive,
        )

    def _damage(self, bands: list[Band], width: float, title: str = "", words: str = "") -> Section:
        return Section(
            self.fonts, "damage", bands, title or "Damage", words or HOW_TO_MARK, width=width
        )

    @cached_property
    def crash(self) -> Section:
        crash, fonts = self.content.crash, self.fonts
        beside = [
            *crash_table(crash.hazard, RIGHT, fonts),
            Band(0.5),
            *reminders(self.content.collisions, RIGHT, fonts, SMALL),
        ]
        band = abreast((0, crash_table(crash.maneuver, LEFT, fonts)), (LEFT + GUTTER, beside))
        return Section(fonts, "crash", [band], "Crash", crash.instruction, crash.page, data=crash)

    @cached_property
    def shoot(self) -> Section:
        shoot = self.content.shoot
        bands = shoot_bands(shoot, self.fonts)
        return Section(
            self.fonts, "shoot", bands, "Shoot", shoot.instruction, shoot.page, data=shoot
        )

    def _hit(self, width: float, type: Type = SMALL) -> Section:
        lines, page = self.content.when_hit, self.content.hit_page
        bands = captioned(lines, width, self.fonts, type)
        words = "In order; “or” is at random." if width > RIGHT else ""
        return Section(self.fonts, "hit", bands, "When hit", words, page, width, lines)

    def _gear(self, width: float, type: Type = SMALL) -> Section:
        lines = self.content.gear
        bands = reminders(lines, width, self.fonts, type)
        return Section(self.fonts, "equipment", bands, "Gear", width=width, data=lines)
