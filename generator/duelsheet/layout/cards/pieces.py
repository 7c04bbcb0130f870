"""The frame of a card, and the small tables that several have."""

from collections.abc import Iterable, Sequence

from duelsheet.content.cards.card import Strip, Title
from duelsheet.content.events import Line
from duelsheet.content.phrases import Reminder
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, Section, abreast, stacked
from duelsheet.layout.text import Bold, Column, Words, paragraph, row, widest
from duelsheet.layout.theme import BODY, HEADLINE, PAGE_WIDTH, ROOMY, SMALL, Type

BETWEEN = 5.0
HALF = (PAGE_WIDTH - BETWEEN) / 2
# Added to each row of a table.
AIR = 0.5
GAP = Band(1.4)
_DISC = 3.6


def card(name: str, title: Title, bands: Sequence[Band], fonts: Fonts, data: object) -> Section:
    """Its least height keeps it on one page."""
    return Section(
        fonts,
        f"card {name}",
        [Band(0.5), *bands],
        title=title.name,
        instruction=title.instruction,
        aside=title.source,
        data=data,
        types=(HEADLINE, BODY),
        least_height=1,
    )


def halves(left: Sequence[Band], right: Sequence[Band], left_width: float = HALF) -> Band:
    return abreast((0, left), (left_width + BETWEEN, right))


def header(columns: Sequence[Column], fonts: Fonts) -> Band:
    headings = [Bold(str(column.heading)) for column in columns]
    return row(columns, headings, fonts, SMALL, AIR, is_header=True, ink="band", is_ruled=False)


def listing(columns: Sequence[Column], rows: Iterable[Sequence[Words]], fonts: Fonts) -> list[Band]:
    """Rows under a tinted header."""
    return [header(columns, fonts), *(row(columns, cells, fonts, BODY, AIR) for cells in rows)]


def strip(rows: Strip, width: float, fonts: Fonts, bold: int = 1, type: Type = BODY) -> list[Band]:
    """The first `bold` rows under its header are bold. If too long, it goes on underneath."""
    caption = Column(min(width / 2, widest(rows, BODY.bold, fonts)))
    cells = list(zip(*rows.values(), strict=True))
    needs = [widest(column, type.bold, fonts) - 0.5 for column in cells]
    pieces: list[list[int]] = [[]]
    for index, need in enumerate(needs):
        if pieces[-1] and caption.width + sum(needs[i] for i in pieces[-1]) + need > width:
            pieces.append([])
        pieces[-1].append(index)
    bands = []
    first, *others = rows
    for piece in filter(None, pieces):
        room, own = width - caption.width, [needs[i] for i in piece]
        is_even = max(own) * len(own) <= room
        widths = [(room - sum(own) * (not is_even)) / len(own) + w * (not is_even) for w in own]
        columns = [
            caption._replace(heading=first),
            *(Column(w, cells[i][0], "center") for i, w in zip(piece, widths, strict=True)),
        ]
        bands.append(header(columns, fonts))
        for number, name in enumerate(others, 1):
            values = [(Bold if number <= bold else str)(cells[i][number]) for i in piece]
            bands.append(row(columns, [name, *values], fonts, type, AIR))
    return bands


def difficulties(heading: str, lines: Sequence[Line], width: float, fonts: Fonts) -> list[Band]:
    name = min(0.42 * width, widest([heading, *(line.name for line in lines)], BODY.plain, fonts))
    d = widest((line.difficulty for line in lines), BODY.bold, fonts) + 1
    columns = [Column(name + 0.5, heading), Column(d), Column(width - name - d - 0.5)]
    return listing(columns, ([one.name, Bold(one.difficulty), one.note] for one in lines), fonts)


def terms(heading: str, lines: Sequence[Reminder], width: float, fonts: Fonts) -> list[Band]:
    """Each reminder's heading stands in a column of its own."""
    name = min(0.4 * width, widest((line.heading for line in lines), BODY.bold, fonts) + 0.6)
    columns = [Column(name), Column(width - name)]
    rows = [row(columns, [Bold(name), text], fonts, BODY, AIR) for name, text in lines]
    return [header([Column(width, heading)], fonts)] * bool(heading) + rows


def numbered(number: int, bands: Sequence[Band]) -> Band:
    """Bands that are `STEP_INDENT` narrower than their place, after a number in a disc."""
    body = stacked(bands)
    drop = max(0.0, (_DISC - bands[0].height) / 2)

    def paint(drawing: Drawing, left: float, top: float) -> None:
        middle = top + drop + bands[0].height / 2
        drawing.rect("solid", left, middle - _DISC / 2, _DISC, _DISC, _DISC / 2)
        drawing.text(str(number), left + _DISC / 2, middle, BODY.reversed)
        body.paint(drawing, left + STEP_INDENT, top + drop)

    return Band(max(body.height + drop, _DISC) + AIR, paint)


STEP_INDENT = _DISC + 1.2


def steps_down(steps: Iterable[Words], width: float, fonts: Fonts) -> list[Band]:
    return [
        numbered(number, paragraph(words, width - STEP_INDENT, fonts))
        for number, words in enumerate(steps, 1)
    ]


def steps_across(steps: Sequence[Reminder], fonts: Fonts, most: int = 5) -> list[Band]:
    """Side by side, each as wide as its words deserve."""
    bands = []
    for first in range(0, len(steps), most):
        own = steps[first : first + most]
        weights = [len(step.text) + 40 for step in own]
        columns, x = [], 0.0
        for number, (step, weight) in enumerate(zip(own, weights, strict=True), first + 1):
            width = (PAGE_WIDTH + BETWEEN / 2) * weight / sum(weights)
            room = width - STEP_INDENT - BETWEEN / 2
            lines = paragraph(Bold(step.heading), room, fonts, ROOMY)
            columns.append((x, [numbered(number, lines + paragraph(step.text, room, fonts))]))
            x += width
        bands.append(abreast(*columns))
    return bands


def note(words: Words, fonts: Fonts, width: float = PAGE_WIDTH) -> list[Band]:
    lines = paragraph(words, width, fonts)
    return [Band(0.8), *lines] if lines else []
