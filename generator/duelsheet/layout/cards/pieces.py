"""The frame of a card, and the small tables that several have."""

from collections.abc import Callable, Iterable, Sequence

from duelsheet.content.cards.card import CardTitle, CrossTable
from duelsheet.content.events import EventLine
from duelsheet.content.phrases import Reminder
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, Section, abreast, stacked
from duelsheet.layout.text import Bold, Column, Words, paragraph, row, widest
from duelsheet.layout.theme import BODY, GUTTER, HEADLINE, PAGE_WIDTH, ROOMY, SMALL, Type

BETWEEN = 5.0
HALF = (PAGE_WIDTH - BETWEEN) / 2
# Added to each row of a table.
AIR = 0.5
INSET = 0.8
GAP = Band(1.4)
# In characters: what a column of steps deserves before its text.
_LEAST_WEIGHT = 100
_DISC = 3.6
_STEP_INDENT = _DISC + 1.2


def card(name: str, title: CardTitle, bands: Sequence[Band], fonts: Fonts, data: object) -> Section:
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


def line(
    columns: Sequence[Column], cells: Sequence[Words], fonts: Fonts, type: Type = BODY
) -> Band:
    return row(_inset(columns), ["", *cells], fonts, type, AIR)


def header(columns: Sequence[Column], fonts: Fonts) -> Band:
    headings = ["", *(Bold(str(column.heading)) for column in columns)]
    return row(_inset(columns), headings, fonts, SMALL, AIR, True, ink="band", is_ruled=False)


def _inset(columns: Sequence[Column]) -> list[Column]:
    """Keeps words off the edge of a tint."""
    first, *others = columns
    inset = INSET * (first.align == "left")
    return [Column(inset), first._replace(width=first.width - inset), *others]


def listing(columns: Sequence[Column], rows: Iterable[Sequence[Words]], fonts: Fonts) -> list[Band]:
    """Rows under a tinted header."""
    return [header(columns, fonts), *(line(columns, cells, fonts) for cells in rows)]


def cross_table(
    rows: CrossTable, width: float, fonts: Fonts, bold: int = 1, type: Type = BODY
) -> list[Band]:
    """The first `bold` rows under its header are bold. If too long, it goes on underneath."""
    first, *others = rows
    longest = max(widest([first], SMALL.bold, fonts), widest(others, type.plain, fonts))
    caption = Column(min(width / 2, longest + INSET), first)
    room, bands = width - caption.width, []
    for piece in _pieces(list(zip(*rows.values(), strict=True)), room, type, fonts):
        needs = [_need(cells, type, fonts) for cells in piece]
        if max(needs) * len(needs) <= room:
            needs = [0.0] * len(needs)
        more = (room - sum(needs)) / len(needs)
        columns = [caption]
        columns += [
            Column(n + more, cells[0], "center") for n, cells in zip(needs, piece, strict=True)
        ]
        bands.append(header(columns, fonts))
        for number, name in enumerate(others, 1):
            values = [(Bold if number <= bold else str)(cells[number]) for cells in piece]
            bands.append(line(columns, [name, *values], fonts, type))
    return [stacked(bands)]


def _need(cells: Sequence[str], type: Type, fonts: Fonts) -> float:
    return widest(cells, type.bold, fonts) - 0.5


def _pieces(
    columns: list[tuple[str, ...]], room: float, type: Type, fonts: Fonts
) -> list[list[tuple[str, ...]]]:
    """As few as fit the room, of about equal length."""
    for count in range(1, len(columns) + 1):
        size = -(-len(columns) // count)
        pieces = [columns[first : first + size] for first in range(0, len(columns), size)]
        if size == 1 or all(sum(_need(c, type, fonts) for c in piece) <= room for piece in pieces):
            return pieces
    return []


def difficulties(
    heading: str, lines: Sequence[EventLine], width: float, fonts: Fonts
) -> list[Band]:
    name = min(0.42 * width, widest([heading, *(one.name for one in lines)], BODY.plain, fonts))
    d = widest((one.difficulty for one in lines), BODY.bold, fonts) + 1
    columns = [Column(name + 2 * INSET, heading), Column(d), Column(width - name - d - 2 * INSET)]
    return listing(columns, ([one.name, Bold(one.difficulty), one.note] for one in lines), fonts)


def terms(heading: str, lines: Sequence[Reminder], width: float, fonts: Fonts) -> list[Band]:
    """Each reminder's heading stands in a column of its own."""
    name = min(0.4 * width, widest((one.heading for one in lines), BODY.bold, fonts) + 2 * INSET)
    columns = [Column(name), Column(width - name)]
    rows = [line(columns, [Bold(term), text], fonts) for term, text in lines]
    return [header([Column(width, heading)], fonts), *rows] if heading else rows


def _numbered(number: int, bands: Sequence[Band]) -> Band:
    """Bands that are `_STEP_INDENT` narrower than their place, after a number in a disc."""
    body = stacked(bands)
    drop = max(0.0, (_DISC - bands[0].height) / 2)

    def paint(drawing: Drawing, left: float, top: float) -> None:
        middle = top + drop + bands[0].height / 2
        drawing.rect("solid", left, middle - _DISC / 2, _DISC, _DISC, _DISC / 2)
        drawing.text(str(number), left + _DISC / 2, middle, BODY.reversed)
        body.paint(drawing, left + _STEP_INDENT, top + drop)

    return Band(max(body.height + drop, _DISC) + AIR, paint)


def steps_down(steps: Iterable[Words], width: float, fonts: Fonts) -> list[Band]:
    return [
        _numbered(number, paragraph(words, width - _STEP_INDENT, fonts))
        for number, words in enumerate(steps, 1)
    ]


def shared_out(
    texts: Sequence[str], set_in: Callable[[int, float], Sequence[Band]], most: int = 5
) -> list[Band]:
    """Columns, each as wide as its text deserves. `set_in` is given its index and its width."""
    bands = []
    for first in range(0, len(texts), most):
        weights = [len(text) + _LEAST_WEIGHT for text in texts[first : first + most]]
        columns, x = [], 0.0
        for index, weight in enumerate(weights, first):
            width = (PAGE_WIDTH + GUTTER) * weight / sum(weights)
            columns.append((x, set_in(index, width - GUTTER)))
            x += width
        bands.append(abreast(*columns))
    return bands


def steps_across(steps: Sequence[Reminder], fonts: Fonts) -> list[Band]:
    def step(index: int, width: float) -> list[Band]:
        (heading, text), room = steps[index], width - _STEP_INDENT
        lines = paragraph(Bold(heading), room, fonts, ROOMY) + paragraph(text, room, fonts)
        return [_numbered(index + 1, lines)]

    return shared_out([text for _, text in steps], step)


def note(words: Words, fonts: Fonts, width: float = PAGE_WIDTH) -> list[Band]:
    lines = paragraph(words, width, fonts)
    return [Band(0.8), *lines] if lines else []
