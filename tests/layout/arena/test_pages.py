"""An arena's pieces, taped together as their marks say, and then measured."""

from itertools import pairwise

import pytest
from pytest import approx

import duelsheet
from duelsheet.content.arena import vehicles_of
from tests.conftest import Desk
from tests.support import paper
from tests.support.loading import EXAMPLES
from tests.support.rosters import plan_of, roster_of, words_of

INCH = 25.4
TWO = "- {name: A, hc: 3}\n- {name: B, hc: 2}"
PIT = """
name: <The> Pit
width: 7
length: 6.5
walls: ["2, 3 to 6, 3"]
low_walls: ["1, 2 to 1, 6"]
gates: ["3, 0 to 5, 0"]
starts:
  - {at: [4, 1], facing: down}
  - {at: [5, 5], facing: left}
"""


def box(shape):
    return tuple(shape[key] * paper.MM for key in ("x0", "top", "x1", "bottom"))


class Piece:
    """One page's grid, and what is on it, in mm from the grid's top left corner."""

    def __init__(self, page):
        self.page = page
        grid = [box(s) for s in page.shapes if s["stroke"] and 0.45 < s["stroking_color"][0] < 0.75]
        self.xs = sorted(left for left, _, right, _ in grid if right - left < 0.01)
        self.ys = sorted(top for _, top, _, bottom in grid if bottom - top < 0.01)
        self.width, self.height = self.xs[-1] - self.xs[0], self.ys[-1] - self.ys[0]

    def filled(self, corners, is_stroked):
        x, y = self.xs[0], self.ys[0]
        return [
            (left - x, top - y, right - x, bottom - y)
            for shape in self.page.shapes
            if shape["fill"] and shape["stroke"] == is_stroked and len(set(shape["pts"])) == corners
            for left, top, right, bottom in [box(shape)]
            if top > y - 0.1
        ]


@pytest.fixture(scope="module", params=[(2, "a4", "unclevl"), (1.5, "letter", "kontes")], ids=str)
def pit(request, pango, tmp_path_factory):
    (scale, size, rules), folder, desk = request.param, tmp_path_factory.mktemp("pit"), Desk()
    files = desk.write(folder / "a.yaml", TWO), "--arena", desk.write(folder / "pit.yaml", PIT)
    options = "--scale", scale, "--paper", size, "--rules", rules, "--out", folder
    desk.build(*files, "--only", "arena", *options)
    guide, *pages = paper.read(folder / "arena.pdf")
    return scale * INCH, guide, list(map(Piece, pages))


def taped(pieces, corners, is_stroked, inch):
    """Four pieces' shapes, in game inches across the whole."""
    first = pieces[0]
    return [
        tuple(round((at + by) / inch, 2) for at, by in zip(shape, (x, y, x, y), strict=True))
        for index, piece in enumerate(pieces)
        for x, y in [(index % 2 * first.width, index // 2 * first.height)]
        for shape in piece.filled(corners, is_stroked)
    ]


def test_the_grid_is_true_to_scale(pit):
    inch, _, pieces = pit
    assert len(pieces) == 4
    for piece in pieces:
        steps = [b - a for lines in (piece.xs, piece.ys) for a, b in pairwise(lines)]
        assert steps == approx([inch / 4] * len(steps), abs=0.02)
        bar = next(s for s in piece.page.shapes if s["fill"] and box(s)[1] < piece.ys[0] - 5)
        assert bar["width"] == approx(72, abs=0.05)
        assert piece.page.outside() == []
    assert pieces[0].width + pieces[1].width == approx(7 * inch, abs=0.05)
    assert pieces[0].height + pieces[2].height == approx(6.5 * inch, abs=0.05)


def test_walls_gates_and_places_stand_where_the_file_says(pit):
    inch, _, pieces = pit
    walls, outlined = (taped(pieces, 4, is_stroked, inch) for is_stroked in (False, True))

    def stretch(shapes, axis, low, high):
        """The parts that lie between two lines, joined across the cuts."""
        ends = [s[axis::2] for s in shapes if s[1 - axis :: 2] == approx((low, high), abs=0.011)]
        flat = [end for pair in sorted(ends) for end in pair]
        return [end for end in flat if flat.count(end) == 1]

    assert stretch(walls, 0, 2.94, 3.06) == [2, 6]
    assert stretch(walls, 0, 0, 0.125) == [0, 3, 5, 7]
    assert stretch(walls, 1, 6.875, 7) == [0, 6.5]
    assert stretch(outlined, 1, 0.94, 1.06) == [2, 6]
    assert stretch(outlined, 0, 0.5, 1.5) == [3.75, 4.25]
    assert stretch(outlined, 0, 4.75, 5.25) == [4.5, 5.5]


def test_each_half_diamond_meets_its_other_half(pit):
    inch, _, pieces = pit
    halves = taped(pieces, 3, True, inch)
    x, y = (round(side / inch, 2) for side in (pieces[0].width, pieces[0].height))
    before = [(t, b) for _, t, r, b in halves if r == x] + [
        (a, r) for a, _, r, b in halves if b == y
    ]
    after = [(t, b) for a, t, _, b in halves if a == x] + [
        (a, r) for a, t, r, _ in halves if t == y
    ]
    assert before == after
    assert len(before) == 8
    assert "Cut here, and lay it on piece 2." in pieces[3].page.text
    assert "Piece 3 comes up to this line." in pieces[0].page.text


def test_the_first_page_has_the_plan(pit):
    _, guide, _ = pit
    assert "<The> Pit" in guide.text
    assert "Start at ___ mph" in guide.text
    assert "Duelsheet’s own" not in guide.text
    spots = {w.text: (w.baseline, w.left) for w in guide.words if w.size == 11}
    assert sorted(spots, key=spots.get) == ["1", "2", "3", "4"]
    assert guide.overlaps() == guide.outside() == []


def test_the_smallest_takes_five_pages_with_nothing_on_their_backs(printer):
    options = "--arena", "skillet", "--rules", EXAMPLES / "harsh-3d6.yaml", "--two-sided"
    printer.build(printer.write("a.yaml", TWO), "--only", "arena", *options)
    pages = paper.read("output/pack.pdf")
    assert [bool(page.words) for page in pages] == [True, False] * 5
    assert [
        (round(p.width / INCH, 2), round(p.height / INCH, 2)) for p in map(Piece, pages[2::2])
    ] == [(7, 9)] * 4
    assert min(word.size for page in pages for word in page.words if len(word.text) > 1) >= 7
    assert "This scenario is Duelsheet’s own" in pages[0].text


def guide_of(rules, arena="skillet"):
    (built,) = plan_of(TWO, rules, arena=arena).build("arena").documents
    return words_of(built.body)


def test_walls_follow_the_rules():
    assert "Breaking through takes 160 damage in one collision." in guide_of("kontes")
    assert "160 damage in one collision. Shots pass over it. That is a ruling" in guide_of(
        "classic"
    )
    house = "extends: kontes\ncollisions: {fixed_objects: {kinds: {arena wall: {dp: 40}}, low_wall: {dp: 15, blocks_shots: yes}}}"
    assert "Breaking through takes 80 damage" in guide_of(house)
    assert "breaks at 30 damage in one collision. It blocks shots." in guide_of(house)


def test_a_roads_sections_are_all_cut_at_both_ends():
    words = guide_of("kontes", "road")
    assert (words.count("Cut here."), words.count("use no tape")) == (8, 1)


def test_scale_changes_the_arena_and_the_kit_and_nothing_else():
    usual, doubled = (
        duelsheet.build({"a.yaml": TWO}, arena="road", scale=n).documents for n in (1, 2)
    )
    changed = [a.name for a, b in zip(usual, doubled, strict=True) if a.body != b.body]
    assert changed == ["counters", "arena"]


FIELD = """
    - {name: Heron, hc: 3, top_speed: 90}
    - {name: Walker, body: pedestrian}
    - {name: Snail, hc: 1, top_speed: 17.5}
    - {name: Biker, body: cycle, hc: 2, count: 4}
"""


def test_the_gms_page_says_where_each_starts_how_fast_and_who_wins(printer):
    printer.build(printer.write("a.yaml", FIELD), "--arena", "skillet", "--only", "gm")
    (page,) = (page for page in paper.read("output/gm.pdf") if "The Skillet" in page.text)
    paper.assert_well_set([page], "Kontes")
    assert "A 1 Heron B 3 Snail, at only 15 mph C 4 Biker D 5 Biker" in page.text
    assert "No place is marked for 2, 6–7, so you choose." in page.text
    assert "Start at 20 mph" in page.text
    assert "To win: The last vehicle or team that can still move and shoot wins." in page.text
    # On the plan, the places stand as in the file.
    top = page.find("Skillet")[0].baseline
    rings = [w for w in page.words if w.size == 7 and w.bold and top < w.baseline < top + 56]
    spot = {w.text: complex(w.middle, w.baseline) for w in rings if w.left < 70}
    inch = (spot["D"] - spot["C"]).real / 12
    assert [(spot[letter] - spot["C"]) / inch for letter in "ABD"] == approx(
        [2.5 + 13j, 9.5 - 3j, 12 + 10j], abs=0.05
    )


def test_a_team_starts_together():
    roster = """
    - {name: Runner, hc: 3, team: Mail}
    - {name: Loner, hc: 3}
    - {name: Wolf, hc: 3, team: Pack}
    - {name: Escort, hc: 3, team: Mail}
    """
    assert [number for number, _ in vehicles_of(roster_of(roster))] == [1, 4, 2, 3]


def test_with_no_arena_the_gms_page_has_no_start():
    (built,) = plan_of(FIELD).build("gm").documents
    assert (built.record["line_up"], "To win" in built.body) == (None, False)
