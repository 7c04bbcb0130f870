"""The large record sheet: its sections, and which page each goes on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import fsum

from duelsheet.content import beginner
from duelsheet.content.blank import AnyDriving
from duelsheet.content.fittings import hull_title
from duelsheet.content.maneuvers import Maneuver
from duelsheet.content.sheet import RAM, Header, RecordSheet
from duelsheet.drawing.boxes import GROUP, draw_boxes
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.diagram import Diagram
from duelsheet.layout.flow import Band, Block, Columns, Section, abreast, paginate, picture
from duelsheet.layout.large.driving import ControlBands, SlideBands, move_tables
from duelsheet.layout.maneuvers import draw_maneuver
from duelsheet.layout.notes import with_notes
from duelsheet.layout.parts import LARGE_BOXES
from duelsheet.layout.sheet.damage import HOW_TO_MARK, drawn_hulls, whole_width
from duelsheet.layout.sheet.header import Title, draw_tile, draw_title
from duelsheet.layout.sheet.pages import Sheet
from duelsheet.layout.sheet.shoot import WeaponTable, Widths
from duelsheet.layout.tables.crashes import crash_table
from duelsheet.layout.tables.modifiers import chances_line
from duelsheet.layout.tables.speeds import ENLARGED
from duelsheet.layout.text import Bold, captioned, paragraph, reminders
from duelsheet.layout.theme import CONTINUED, GUTTER, HEADLINE, PAGE_WIDTH
from duelsheet.roster.fitted import Unit

TYPE = ENLARGED.small
_TITLES = (HEADLINE.spaced(4.6), TYPE)
_HEADER, _TILE = 15.8, 18.4
_DRAWING = 105.0
_BESIDE = PAGE_WIDTH - GUTTER - _DRAWING
_PICTURES, _PICTURE_INCH = 88.0, 12.0
_WEAPONS = Widths(damage=12.5, numbers=71.5, firers=2, ammo_across=10, box=LARGE_BOXES.box)
_ROWS = (6.5, 5.4, 4.6)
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
        """Reminders and crash tables are whole, and rows roomy, wherever that costs no page."""
        tables = [*self._control_tables()]
        first = [self._your_turn(), self._move(tables)]
        fights = [[*self._fight(*how)] for how in ((False, True), (True, True), (True, False))]
        crashes = [self._crash(is_whole) for is_whole in (True, False)]
        controls = [[self._control(table, pitch) for table in tables] for pitch in _ROWS]
        choices = []
        for fight, crash, control, starts in product(fights, crashes, controls, (True, False)):
            shoot, *damage = fight
            blocks = [*first, *control, crash, replace(shoot, starts_page=starts)]
            choices.append(paginate([*blocks, *damage], self.room, self.later_room))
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

    def _move(self, tables: list[ControlBands]) -> Section:
        moves = [move for table in tables for move in table.drive.moves]
        bands = [*move_tables(moves, self.fonts)]
        return self._section("move", bands, "Move", beginner.HOW_TO_MOVE)

    def _control_tables(self) -> Iterator[ControlBands]:
        driving = self.content.driving
        kind = SlideBands if isinstance(driving, AnyDriving) else ControlBands
        for first in range(0, len(driving.speeds), _MOST_SPEEDS):
            speeds = driving.speeds[first : first + _MOST_SPEEDS]
            yield kind(driving, speeds, PAGE_WIDTH, self.fonts, ENLARGED)

    def _control(self, table: ControlBands, pitch: float) -> Section:
        words = self.content.driving.game.mechanic.how_to_drive_at_length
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
        words = crash.instruction if is_whole else beginner.how_to_crash_in_brief(self.content)
        towing = [line for line in self.content.collisions if line != RAM]
        bands += reminders(towing, PAGE_WIDTH, fonts, TYPE)
        return replace(self._section("crash", bands, "Crash", words), data=crash)

    def _fight(self, modifiers_beside: bool, is_whole: bool) -> Iterator[Block]:
        """The reminders stand beside the first drawing, if they and it are short enough."""
        shoot, unit, fonts = self.content.shoot, self.content.unit, self.fonts
        # Gear says what their numbers have counted.
        firers = [replace(firer, counted="") for firer in shoot.armament.firers]
        table = WeaponTable(replace(shoot.armament, firers=firers), fonts, ENLARGED, _WEAPONS)
        bands = [*table.bands(), *chances_line(shoot.modifiers, PAGE_WIDTH, fonts, TYPE)]
        yield replace(self._section("shoot", bands, "Shoot", shoot.instruction), data=shoot)

        def reminders_at(width: float) -> list[Section]:
            own = self._reminders(width, is_whole)
            return [self._modifiers(width), *own] if modifiers_beside else own

        if not modifiers_beside:
            yield self._modifiers(PAGE_WIDTH)
        beside, tallest = reminders_at(_BESIDE), self.later_room - 20
        for hull, parts in drawn_hulls(unit):
            own = ("Damage", HOW_TO_MARK)
            words = (hull.name, hull_title(hull)) if hull.name else own
            diagram = Diagram(parts, hull, fonts, _DRAWING, LARGE_BOXES)
            if beside and max(diagram.least_height, fsum(s.height for s in beside)) <= tallest:
                drawing = picture(diagram.draw(fsum(section.height for section in beside) - 20))
                yield Columns([[self._section("damage", [drawing], *words, _DRAWING)], beside])
                beside = []
                continue
            if beside:
                yield from reminders_at(PAGE_WIDTH)
                beside = []
            yield self._section(
                "damage", whole_width(hull, parts, fonts, tallest, scale=LARGE_BOXES), *words
            )

    def _modifiers(self, width: float) -> Section:
        shoot, fonts = self.content.shoot, self.fonts
        notes = [shoot.further_range, shoot.modifiers.sizes, *shoot.armament.notes]
        bands = [
            *captioned(beginner.modifiers_in_words(shoot.modifiers), width, fonts, TYPE),
            *paragraph(notes, width, fonts, TYPE),
        ]
        return self._section("modifiers", bands, "Add to a shot", width=width)

    def _reminders(self, width: float, is_whole: bool) -> list[Section]:
        sheet = self.content if is_whole else self.content.in_brief()
        hit = [line for line in sheet.when_hit if is_whole or line.heading != "under"]
        gear = [*sheet.gear, *beginner.damage_labels(sheet.unit, sheet.driving.game.rules)]

        def on_fire(drawing: Drawing, left: float, top: float) -> None:
            draw_boxes(drawing, left, top + 0.3, 1, GROUP, box=LARGE_BOXES.box)
            drawing.text(
                "on fire",
                left + LARGE_BOXES.box + 1,
                top + 0.3 + LARGE_BOXES.box / 2,
                TYPE.bold,
                "left",
            )

        hit_bands, gear_bands = (reminders(own, width, self.fonts, TYPE) for own in (hit, gear))
        return [
            self._section("hit", hit_bands, "When hit", "“Or” is at random.", width),
            self._section(
                "equipment",
                [*gear_bands, Band(LARGE_BOXES.box + 0.4, on_fire)],
                "Gear",
                width=width,
            ),
        ]
