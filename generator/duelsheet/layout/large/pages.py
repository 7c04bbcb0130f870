"""The large record sheet: its sections, and which page each goes on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from duelsheet.content import beginner
from duelsheet.content.blank import AnyDriving
from duelsheet.content.fittings import hull_title
from duelsheet.content.maneuvers import Maneuver
from duelsheet.content.sheet import Header, RecordSheet
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.diagram import Diagram
from duelsheet.layout.flow import Band, Block, Columns, Section, abreast, paginate, picture
from duelsheet.layout.large.driving import ControlBands, SlideBands, move_tables
from duelsheet.layout.maneuvers import draw_maneuver
from duelsheet.layout.parts import LARGE
from duelsheet.layout.sheet.damage import drawn_hulls, whole_width
from duelsheet.layout.sheet.header import Title, draw_tile, draw_title, draw_turns
from duelsheet.layout.sheet.pages import Sheet, with_notes
from duelsheet.layout.sheet.shoot import WeaponTable, Widths
from duelsheet.layout.tables.crashes import crash_table
from duelsheet.layout.tables.modifiers import chances_line
from duelsheet.layout.tables.speeds import ENLARGED
from duelsheet.layout.text import Bold, paragraph, reminders
from duelsheet.layout.theme import CONTINUED, GUTTER, HEADLINE, PAGE_WIDTH
from duelsheet.roster.fitted import Unit

TYPE = ENLARGED.small
_TITLES = (HEADLINE._replace(line=4.6), TYPE)
_HEADER, _TILE = 15.8, 18.4
_DRAWING = 100.0
_BESIDE = PAGE_WIDTH - GUTTER - _DRAWING
_PICTURES, _PICTURE_INCH = 88.0, 12.0
_WEAPONS = Widths(damage=15, numbers=75, firers=2, ammo_across=10, box=LARGE.box)
_ROW, _ROOMY_ROW = 4.6, 6.5
# More speeds than this could give a table more rows than a page holds.
_MOST_SPEEDS = 36


def large_sheet(sheet: RecordSheet, fonts: Fonts, room: float) -> Sheet:
    return _Layout(sheet, fonts, room).sheet()


def _title(header: Header, unit: Unit, fonts: Fonts) -> Title:
    left = PAGE_WIDTH - len(header.tiles) * _TILE
    title = draw_title(header, unit, fonts, left - 1.5, _HEADER, TYPE)
    for index, tile in enumerate(header.tiles):
        named = tile._replace(caption=beginner.TILE_CAPTIONS.get(tile.caption, tile.caption))
        draw_tile(title.drawing, named, left + index * _TILE + 0.7, 0, _TILE - 0.8, _HEADER, TYPE)
    return title


class _Layout:
    def __init__(self, sheet: RecordSheet, fonts: Fonts, room: float) -> None:
        self.content = sheet
        self.fonts = fonts
        self.title = _title(sheet.header, sheet.unit, fonts)
        self.room = room - self.title.drawing.height
        self.later_room = room - CONTINUED

    def sheet(self) -> Sheet:
        """Rows are roomy, and the crash tables whole, wherever that costs no page."""
        first, damage = [self._your_turn(), self._move()], [*self._damage()]
        tables, shoot = [*self._control_tables()], self._shoot()
        choices = []
        for is_whole, pitch, starts in product(
            (True, False), (_ROOMY_ROW, 5.4, _ROW), (True, False)
        ):
            controls = [self._control(table, pitch) for table in tables]
            fight = replace(shoot, starts_page=starts)
            blocks = [*first, *controls, self._crash(is_whole), fight, *damage]
            choices.append(paginate(blocks, self.room, self.later_room))
        pages = with_notes(min(choices, key=len), self.fonts, _TITLES)
        return Sheet(self.content.header, self.title, pages)

    def _section(
        self,
        name: str,
        bands: Sequence[Band],
        title: str,
        words: str = "",
        width: float = PAGE_WIDTH,
    ) -> Section:
        return Section(self.fonts, name, bands, title, words, width=width, types=_TITLES)

    def _your_turn(self) -> Section:
        driving, width = self.content.driving, PAGE_WIDTH - _PICTURES - GUTTER
        words = [*beginner.your_turn(driving), *beginner.glossary(driving)]
        pitch = _PICTURES / len(maneuvers := beginner.first_maneuvers(driving))
        pictures = [
            (PAGE_WIDTH - _PICTURES + index * pitch, self._picture(maneuver, pitch - 1.5))
            for index, maneuver in enumerate(maneuvers)
        ]
        bands = [
            abreast((0, reminders(words, width, self.fonts, TYPE)), *pictures),
            *reminders([beginner.dice_in_words(driving)], PAGE_WIDTH, self.fonts, TYPE),
        ]
        return self._section("turn", bands, "Your turn", beginner.how_a_turn_goes(driving))

    def _picture(self, maneuver: Maneuver, width: float) -> list[Band]:
        name = paragraph(Bold(maneuver.name), width, self.fonts, TYPE)
        return [*name, picture(draw_maneuver(maneuver, width, self.fonts, TYPE, _PICTURE_INCH))]

    def _move(self) -> Section:
        driving = self.content.driving
        bands = [*move_tables(driving.drive(driving.speeds).moves, self.fonts)]
        return self._section("move", bands, "Move", beginner.HOW_TO_MOVE)

    def _control_tables(self) -> Iterator[ControlBands]:
        driving = self.content.driving
        kind = SlideBands if isinstance(driving, AnyDriving) else ControlBands
        for first in range(0, len(driving.speeds), _MOST_SPEEDS):
            speeds = driving.speeds[first : first + _MOST_SPEEDS]
            yield kind(driving, speeds, PAGE_WIDTH, self.fonts, ENLARGED)

    def _control(self, table: ControlBands, pitch: float) -> Section:
        words = beginner.how_to_keep_control(self.content.driving)
        return replace(
            self._section("drive", table.bands(pitch), "Control", words), data=table.drive
        )

    def _crash(self, is_whole: bool) -> Section:
        crash, fonts = self.content.crash, self.fonts
        if is_whole:
            tables = (
                crash_table(t, PAGE_WIDTH, fonts, TYPE) for t in (crash.maneuver, crash.hazard)
            )
            bands = [band for table in tables for band in table]
        else:
            bands = reminders(beginner.crashes_in_brief(self.content), PAGE_WIDTH, fonts, TYPE)
        bands += reminders(self.content.collisions[:-1], PAGE_WIDTH, fonts, TYPE)
        return replace(self._section("crash", bands, "Crash", crash.instruction), data=crash)

    def _shoot(self) -> Section:
        shoot, fonts = self.content.shoot, self.fonts
        modifiers = shoot.modifiers
        # Gear says what their numbers have counted.
        firers = [replace(firer, counted="") for firer in shoot.armament.firers]
        speed, cases = (
            [word for heading, text in lines for word in (Bold(heading), text)]
            for lines in beginner.modifiers_in_words(modifiers)
        )
        bands = [
            *WeaponTable(replace(shoot.armament, firers=firers), fonts, ENLARGED, _WEAPONS).bands(),
            Band(0.5),
            *paragraph([*speed, shoot.further_range], PAGE_WIDTH, fonts, TYPE),
            *paragraph([*cases, modifiers.sizes, *shoot.armament.notes], PAGE_WIDTH, fonts, TYPE),
            *chances_line(modifiers, PAGE_WIDTH, fonts, TYPE),
        ]
        return replace(self._section("shoot", bands, "Shoot", shoot.instruction), data=shoot)

    def _damage(self) -> Iterator[Block]:
        """The reminders stand beside the first drawing, if they and it are short enough."""
        unit, fonts, tallest = self.content.unit, self.fonts, self.later_room - 20
        beside = self._reminders(_BESIDE)
        for hull, parts in drawn_hulls(unit):
            words = (
                (hull.name, hull_title(hull))
                if hull.name
                else ("Damage", beginner.damage_labels(unit))
            )
            diagram = Diagram(parts, hull, fonts, _DRAWING, LARGE)
            if beside and max(diagram.least_height, sum(s.height for s in beside)) <= tallest:
                drawing = picture(diagram.draw(0))
                yield Columns([[self._section("damage", [drawing], *words, _DRAWING)], beside])
                beside = []
            else:
                bands = whole_width(hull, parts, fonts, tallest, scale=LARGE)
                yield self._section("damage", bands, *words)
        if beside:
            yield from self._reminders(PAGE_WIDTH)

    def _reminders(self, width: float) -> list[Section]:
        sheet, fonts = self.content, self.fonts
        rows = {"shot": LARGE.box, "on fire": LARGE.box}

        def turns(drawing: Drawing, left: float, top: float) -> None:
            draw_turns(drawing, rows, left + 13, top, 6.5, TYPE)

        tracker = Band(TYPE.line + sum(rows.values()) + 0.5, turns)
        hit = reminders(sheet.when_hit, width, fonts, TYPE)
        gear = [*reminders(sheet.gear, width, fonts, TYPE), tracker]
        return [
            self._section("hit", hit, "When hit", "“Or” is at random.", width),
            self._section("equipment", gear, "Gear", width=width),
        ]
