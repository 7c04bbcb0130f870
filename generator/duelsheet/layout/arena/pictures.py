"""An arena's pieces at true scale, its plan, and the samples in its key."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import atan2, ceil, degrees

from duelsheet.content.arena import Floor
from duelsheet.drawing.canvas import Drawing, Point
from duelsheet.drawing.copying import cropped, turned
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.layout.arena.floor import draw_fittings, draw_place
from duelsheet.layout.arena.tiling import MARGIN, Piece, Tiling
from duelsheet.layout.kit.lettering import type_at
from duelsheet.layout.theme import FIGURE, INCH, LARGE, SMALL

# Half of a diamond, across a join.
_MARK = 2.2
# Of a starting place's ring on a plan, and of the thinnest wall there.
_RING, _THINNEST = 1.7, 0.8
# A plan that is this many times as long as it is wide lies on its side.
_LONG = 2.5

# Gives the words at one side of a piece, from the number of the piece that joins it there.
EdgeWords = Callable[[str, int], str]


@dataclass(frozen=True)
class ArenaPictures:
    fonts: Fonts

    def pieces(
        self, floor: Floor, tiling: Tiling, gate: str, words: EdgeWords
    ) -> Iterator[tuple[Piece, Drawing]]:
        inch = INCH * tiling.scale
        whole = self._whole(floor, tiling.scale, gate)
        for piece in tiling.pieces:
            left, top, width, height = (inch * length for length in piece[-4:])
            part = cropped(whole, left, top, width, height)
            _keep_labels_in(part)
            _grid(part, piece, inch)
            page = Drawing(self.fonts, width + 2 * MARGIN, height + 2 * MARGIN)
            page.place(part, MARGIN, MARGIN)
            for side, number in _joins(piece, tiling, floor.is_endless):
                _join(page, side, str(words(side, number)))
            yield piece, page

    def _whole(self, floor: Floor, scale: float, gate: str) -> Drawing:
        inch = INCH * scale
        whole = Drawing(self.fonts, floor.width * inch, floor.length * inch)
        draw_fittings(whole, floor, lambda point: (point[0] * inch, point[1] * inch))
        for place in floor.places:
            x, y = place.x * inch, place.y * inch
            draw_place(whole, (x, y), place.facing, inch)
            whole.text(place.letter, x, y, type_at(scale, FIGURE).bold)
        for (x1, y1), (x2, y2) in floor.gates:
            x, y = (
                inch * min(max(middle, floor.thickness / 2), side - floor.thickness / 2)
                for middle, side in (((x1 + x2) / 2, floor.width), ((y1 + y2) / 2, floor.length))
            )
            whole.turned_text(gate, x, y, type_at(scale).plain, _upright(x2 - x1, y2 - y1))
        return whole

    def is_sideways(self, floor: Floor) -> bool:
        return floor.length > _LONG * floor.width

    def plan(
        self, floor: Floor, width: float, height: float, tiling: Tiling | None = None
    ) -> Drawing:
        """As big as fits. With a tiling it shows the pieces, and stands as they do."""
        is_sideways = self.is_sideways(floor) and not tiling
        across, down = (floor.length, floor.width) if is_sideways else (floor.width, floor.length)
        inch = min((width - 2 * _RING) / across, (height - 2 * _RING) / down)
        plan = Drawing(self.fonts, across * inch + 2 * _RING, down * inch + 2 * _RING)

        def at(point: Point) -> Point:
            x, y = (floor.length - point[1], point[0]) if is_sideways else point
            return x * inch + _RING, y * inch + _RING

        plan.rect("rule", _RING, _RING, across * inch, down * inch)
        draw_fittings(plan, floor, at, _THINNEST / inch)
        for place in floor.places:
            _ring(plan, at((place.x, place.y)), place.facing + 90 * is_sideways, place.letter)
        if tiling:
            _number_pieces(plan, tiling, at)
        return plan

    def sample(self, floor: Floor, kind: str) -> Drawing:
        """Of `walls`, `low_walls` or `gates`."""
        d = Drawing(self.fonts, INCH / 2, 3.6)
        bare = replace(floor, walls=[], low_walls=[], gates=[], lines=[])
        shown = replace(bare, **{kind: [((1, 1), (1.49, 1))]})  # type: ignore[arg-type]
        draw_fittings(d, shown, lambda p: ((p[0] - 1) * INCH + 0.1, (p[1] - 1) * INCH + 1.8))
        return d


def _upright(across: float, down: float) -> float:
    """The turn that lays words along a line, and never upside down."""
    return (degrees(atan2(down, across)) + 90) % 180 - 90


def _keep_labels_in(part: Drawing) -> None:
    """One that a cut would run through moves clear of it."""
    part.labels = [
        label._replace(
            left=min(max(label.left, 0), part.width - label.width),
            baseline=max(label.baseline, label.face.em * 0.75),
        )
        for label in part.labels
    ]


def _grid(part: Drawing, piece: Piece, inch: float) -> None:
    """A line at each quarter of a game inch, and a darker one at each whole."""

    def lines(start: float, length: float) -> Iterator[tuple[str, float]]:
        for quarter in range(ceil(start * 4), int((start + length) * 4 + 1e-6) + 1):
            yield "grid" if quarter % 4 else "inch grid", (quarter / 4 - start) * inch

    for ink, x in lines(piece.left, piece.width):
        part.line(ink, x, 0, x, part.height)
    for ink, y in lines(piece.top, piece.length):
        part.line(ink, 0, y, part.width, y)


def _joins(piece: Piece, tiling: Tiling, is_endless: bool) -> Iterator[tuple[str, int]]:
    """Each side that meets a piece, with its number. Any section of a road may meet any: 0."""
    number, columns = piece.number, tiling.columns
    if piece.column:
        yield "left", number - 1
    if piece.column < columns - 1:
        yield "right", number + 1
    if piece.row or is_endless:
        yield "top", 0 if is_endless else number - columns
    if piece.row < tiling.rows - 1 or is_endless:
        yield "bottom", 0 if is_endless else number + columns


def _join(page: Drawing, side: str, words: str) -> None:
    """A line that runs out past the piece, two half diamonds, and words in the margin."""
    is_upright, inward = side in ("left", "right"), 1 if side in ("left", "top") else -1
    length, across = (page.height, page.width) if is_upright else (page.width, page.height)
    edge = MARGIN if inward > 0 else across - MARGIN

    def at(along: float, depth: float) -> Point:
        return (edge + depth * inward, along) if is_upright else (along, edge + depth * inward)

    page.line("line", *at(0, 0), *at(length, 0))
    for share in (0.2, 0.8):
        along = MARGIN + (length - 2 * MARGIN) * share
        page.polygon("match", at(along - _MARK, 0), at(along, _MARK), at(along + _MARK, 0))
    x, y = at(length / 2, -MARGIN * 0.56)
    if is_upright:
        page.turned_text(words, x, y, SMALL.soft, -90)
    else:
        page.text(words, x, y, SMALL.soft)


def _ring(plan: Drawing, middle: Point, facing: float, letter: str) -> None:
    x, y = middle
    arrow = (turned(corner, facing) for corner in ((0, -3.4), (1.1, -1.9), (-1.1, -1.9)))
    plan.polygon("solid", *((x + a, y + b) for a, b in arrow))
    plan.circle("tag", x, y, _RING)
    plan.text(letter, x, y, SMALL.bold)


def _number_pieces(plan: Drawing, tiling: Tiling, at: Callable[[Point], Point]) -> None:
    for x in tiling.across[1:-1]:
        plan.line("cell", *at((x, 0)), *at((x, tiling.down[-1])))
    for y in tiling.down[1:-1]:
        plan.line("cell", *at((0, y)), *at((tiling.across[-1], y)))
    for piece in tiling.pieces:
        corners = (
            at((piece.left, piece.top)),
            at((piece.left + piece.width, piece.top + piece.length)),
        )
        (left, right), (top, bottom) = map(sorted, zip(*corners, strict=True))
        face: Face = (LARGE if min(right - left, bottom - top) > 15 else SMALL).soft
        plan.text(str(piece.number), left + face.em * 0.5, top + face.em * 0.85, face, "left")
