"""A record sheet's weapons: each firer's number by range, and the ammo."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from duelsheet.content.sheet import Shoot
from duelsheet.content.weapons import Armament, WeaponRow
from duelsheet.drawing.boxes import boxes_size, draw_boxes
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, abreast, stacked
from duelsheet.layout.tables.modifiers import chances_line, modifier_grid
from duelsheet.layout.tables.speeds import USUAL, TableSize
from duelsheet.layout.text import Bold, Soft, paragraph
from duelsheet.layout.theme import PAGE_WIDTH
from duelsheet.roster.fitted import Part

_BETWEEN = 1.5
_AIR = 0.5
# A longer run of like rows starts afresh, so that it can break between pages.
_MOST_MERGED = 4
_MOST_BOX_ROWS = 12
_SPARE_ROWS, _SPARE_AMMO = 4, 20


class Widths(NamedTuple):
    damage: float
    # Of all the firers' numbers, and the most firers that it holds.
    numbers: float
    firers: int
    ammo_across: int
    box: float


_USUAL = Widths(damage=11.5, numbers=57, firers=2, ammo_across=20, box=3.0)


def shoot_bands(shoot: Shoot, fonts: Fonts) -> list[Band]:
    modifiers, type = shoot.modifiers, USUAL.small
    notes = [
        modifiers.effective_speed,
        shoot.further_range,
        *shoot.armament.notes,
        modifiers.sizes,
    ]
    return [
        *WeaponTable(shoot.armament, fonts).bands(),
        stacked(
            [
                Band(1.0),
                modifier_grid(modifiers, PAGE_WIDTH, fonts),
                Band(0.3),
                *paragraph(notes, PAGE_WIDTH, fonts, type),
                Band(0.3),
                *chances_line(modifiers, PAGE_WIDTH, fonts),
            ]
        ),
    ]


class WeaponTable:
    def __init__(
        self, armament: Armament, fonts: Fonts, size: TableSize = USUAL, widths: Widths = _USUAL
    ) -> None:
        self.armament = armament
        self.fonts = fonts
        self.size = size
        self.widths = widths
        self.ammo_width = boxes_size(widths.ammo_across, widths.ammo_across, widths.box)[0]
        self.ammo_left = PAGE_WIDTH - self.ammo_width - 0.1
        self.numbers_left = self.ammo_left - _BETWEEN - widths.numbers
        self.damage_left = self.numbers_left - widths.damage

    def bands(self) -> Iterator[Band]:
        """Firers past those that fit abreast get the aimed weapons again, without their ammo."""
        everyone, most = range(len(self.armament.firers)), self.widths.firers
        for first in everyone[::most]:
            firers = everyone[first : first + most]
            yield self._header(firers, with_ammo=not first)
            groups: dict[object, list[WeaponRow]] = {}
            for row in self.armament.rows:
                needs = tuple(row.needs[first : first + most])
                if not first or any(needs):
                    groups.setdefault(needs or (row.effect, row.damage), []).append(row)
            for rows in groups.values():
                for start in range(0, len(rows), _MOST_MERGED):
                    yield from self._group(rows[start : start + _MOST_MERGED], firers)
        if not self.armament.rows:
            yield from [self._spare_row()] * _SPARE_ROWS

    def _cells(self, firers: range) -> list[tuple[float, float]]:
        """For each firer, the left edge and the width of one range's cell."""
        share = (self.widths.numbers + _BETWEEN) / len(firers)
        cell = (share - _BETWEEN) / len(self.armament.ranges)
        return [(self.numbers_left + index * share, cell) for index in range(len(firers))]

    def _header(self, firers: range, with_ammo: bool) -> Band:
        size, ranges, cells = self.size, self.armament.ranges, self._cells(firers)
        names = [
            stacked(
                paragraph(
                    [Bold(one.name), Soft(one.counted)], cell * len(ranges), self.fonts, size.small
                )
            )
            for one, (_, cell) in zip(self.armament.firers[firers.start :], cells, strict=False)
        ]
        above, tall = max(name.height for name in names), size.header - 0.4

        def paint(drawing: Drawing, _: float, top: float) -> None:
            y = top + above + tall / 2
            for name, (left, cell) in zip(names, cells, strict=True):
                name.paint(drawing, left, top + above - name.height)
                drawing.rect("solid", left, top + above, cell * len(ranges), tall)
                for index, heading in enumerate(ranges):
                    drawing.text(heading, left + (index + 0.5) * cell, y, size.small.reversed)
            clear = self.numbers_left - _BETWEEN - self.fonts.width("damage", size.small.soft)
            drawing.text("damage", min(self.damage_left, clear), y, size.small.soft, "left")
            drawing.text("ammo" if with_ammo else "", self.ammo_left, y, size.small.soft, "left")
            drawing.line("rule", 0, top + above + tall, PAGE_WIDTH, top + above + tall)

        return Band(above + tall, paint, is_header=True)

    def _group(self, rows: Sequence[WeaponRow], firers: range) -> Iterator[Band]:
        """Rows that need the same numbers have them once."""
        size, own, later = self.size, [], []
        for row in rows:
            first, *rest = self._ammo(row.ammo if not firers.start else []) or [Band(0)]
            if len(rows) > 1 and rest:
                for single in rows:
                    yield from self._group([single], firers)
                return
            own.append(self._row(row, first))
            later += rest
        effect = stacked(paragraph(rows[0].effect, self.widths.numbers, self.fonts, size.small))
        stack = stacked(own)
        height = max(stack.height, effect.height + _AIR, size.number.line + 0.2)

        def paint(drawing: Drawing, _: float, top: float) -> None:
            stack.paint(drawing, 0, top + (height - stack.height) / 2)
            effect.paint(drawing, self.numbers_left, top + (height - effect.height) / 2)
            for needs, (left, cell) in zip(
                rows[0].needs[firers.start :], self._cells(firers), strict=False
            ):
                if needs:
                    drawing.rect("easy", left, top, cell * len(needs), height)
                for index, need in enumerate(needs):
                    drawing.text(
                        need, left + (index + 0.5) * cell, top + height / 2, size.number.bold
                    )
            drawing.line("rule", 0, top + height, PAGE_WIDTH, top + height)

        yield Band(height, paint)
        yield from (abreast((self.ammo_left, [band])) for band in later)

    def _row(self, row: WeaponRow, ammo: Band) -> Band:
        size, fonts = self.size, self.fonts
        words = [Bold(f"{row.number} {row.name}".strip()), row.details]
        damage = row.damage
        if fonts.width(damage, size.plain.plain) > self.widths.damage - 0.5:
            damage = damage.replace("/", "/ ")  # Two rolls part there, and never within one.
        columns = [
            (0.0, stacked(paragraph(words, self.damage_left - 1, fonts, size.plain))),
            (
                self.damage_left,
                stacked(paragraph(damage, self.widths.damage - 0.5, fonts, size.plain)),
            ),
            (self.ammo_left, ammo),
        ]
        height = max(band.height for _, band in columns) + _AIR

        def paint(drawing: Drawing, _: float, top: float) -> None:
            for left, band in columns:
                band.paint(drawing, left, top + (height - band.height) / 2)

        return Band(height, paint)

    def _ammo(self, parts: list[Part]) -> list[Band]:
        """The first stands beside the weapon. A huge load goes on below it."""
        across, box, pieces = self.widths.ammo_across, self.widths.box, []
        for part in parts:
            if len(parts) > 1:
                pieces += paragraph(Soft(part.detail), self.ammo_width, self.fonts, self.size.small)
            if part.points is None:
                pieces.append(
                    Band(box, lambda d, x, y: d.rect("blank", x, y, self.ammo_width, box, 0.8))
                )
            for start in range(0, part.points or 0, across):
                count = min(across, (part.points or 0) - start)
                pieces.append(self._boxes(count, min(count, max(0, part.crossed - start))))
        return [
            stacked(pieces[i : i + _MOST_BOX_ROWS]) for i in range(0, len(pieces), _MOST_BOX_ROWS)
        ]

    def _boxes(self, count: int, crossed: int = 0, ink: str = "box") -> Band:
        across, box = self.widths.ammo_across, self.widths.box
        return Band(box, lambda d, x, y: draw_boxes(d, x, y, count, across, crossed, ink, box))

    def _spare_row(self) -> Band:
        boxes = self._boxes(min(_SPARE_AMMO, self.widths.ammo_across), ink="spare")
        height = boxes.height + 2

        def paint(drawing: Drawing, _: float, top: float) -> None:
            boxes.paint(drawing, self.ammo_left, top + 1)
            drawing.line("rule", 0, top + height, PAGE_WIDTH, top + height)

        return Band(height, paint)
