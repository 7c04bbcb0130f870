"""A blank sheet's driving table, whose columns the player heads."""

from duelsheet.content.blank import HOW_TO_SLIDE, RATINGS, AnyDriving
from duelsheet.content.driving import Driving
from duelsheet.content.figures import minus
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, stacked
from duelsheet.layout.sheet.drive import DrivingTable
from duelsheet.layout.tables.difficulties import key_table
from duelsheet.layout.text import paragraph


def driving_table(driving: Driving, speeds: range, width: float, fonts: Fonts) -> DrivingTable:
    kind = SlideTable if isinstance(driving, AnyDriving) else DrivingTable
    return kind(driving, speeds, width, fonts)


class SlideTable(DrivingTable):
    @property
    def is_cramped(self) -> bool:
        return False

    def _under_a_key(self) -> tuple[list[Band], list[Band]]:
        type, key = self.size.small, self.driving.key
        advice = stacked(paragraph(HOW_TO_SLIDE, self.left - 1, self.fonts, type))
        height, box = advice.height + type.line, type.line + 2

        def paint(drawing: Drawing, left: float, top: float) -> None:
            advice.paint(drawing, left, top)
            left, top = left + self.left, top + height - box
            for index in range(len(self.drive.table.headings)):
                drawing.rect("box", left + index * self.column, top, self.column, box)
            for index, rating in enumerate(RATINGS):
                x = left + (index + 0.5) * self.column
                drawing.text(minus(rating), x, top - type.line / 2, type.bold)

        table = key_table(key.in_brief().rows(key.usual), key.usual, self.width, self.fonts, type)
        notes = self._notes(key.usual)
        return [Band(height, paint)], [Band(1), stacked(table), *notes]
