"""The kit as a ruler and a protractor would find it on the paper."""

from cmath import phase
from collections import Counter
from itertools import pairwise
from math import degrees

import pytest
from pytest import approx

from duelsheet import build
from tests.conftest import Desk
from tests.support import paper
from tests.support.loading import EXAMPLES

INCH = 25.4


def printed(printer, roster, *options):
    printer.build(roster, "--only", "counters", *options)
    return paper.read("output/counters.pdf")


def corners(shape):
    """In mm, as complex numbers."""
    return list(
        dict.fromkeys(complex(round(x, 3), round(y, 3)) * paper.MM for x, y in shape["pts"])
    )


def cuts(page):
    """Every closed black outline with nothing painted in it."""
    return [
        corners(shape)
        for shape in page.shapes
        if shape["stroke"] and not shape["fill"] and not any(shape["stroking_color"])
        if len(corners(shape)) > 3
    ]


def bounds(points):
    xs, ys = [p.real for p in points], [p.imag for p in points]
    return min(xs), min(ys), max(xs), max(ys)


def pieces(pages, scale):
    """Each rectangle to cut out: its width and height in game inches, and the words on it."""
    for page in pages:
        for left, top, right, bottom in (bounds(cut) for cut in cuts(page) if len(cut) == 4):
            words = [w for w in page.words if left < w.middle < right and top < w.baseline < bottom]
            size = (round(side / INCH / scale, 2) for side in (right - left, bottom - top))
            yield tuple(size), words


def numbers(words):
    return [int(w.text.rstrip(".")) for w in words if w.bold and w.text.rstrip(".").isdigit()]


@pytest.fixture(scope="module", params=[(1, "letter"), (3, "a4")], ids=str)
def convoy(request, pango, tmp_path_factory):
    (scale, size), out = request.param, tmp_path_factory.mktemp("kit")
    options = "--only", "counters", "--scale", scale, "--paper", size, "--out", out
    Desk().build(EXAMPLES / "convoy.yaml", *options)
    return scale, paper.read(out / "counters.pdf")


def turns_of(key):
    edges = [b - a for a, b in pairwise([key[-1], *key, key[0]])]
    return [
        (at, abs(degrees(phase(b / a)))) for at, (a, b) in zip(key, pairwise(edges), strict=True)
    ]


def labelled_turns(pages, count):
    """Each corner's measured turn, with the angle and the D that are printed nearest to it."""
    for page in pages:
        for key in (cut for cut in cuts(page) if len(cut) in count):
            left, top, right, bottom = bounds(key)
            own = [w for w in page.words if left < w.middle < right and top < w.baseline < bottom]
            for word in (w for w in own if w.text.endswith("°")):
                spot = complex(word.middle, word.baseline)
                _, turn = min(turns_of(key), key=lambda t: abs(t[0] - spot))
                below = (w for w in own if w.text[0] == "D" and w.baseline > word.baseline)
                d = min(below, key=lambda w: abs(complex(w.middle, w.baseline) - spot))
                yield round(turn, 1), word.text, d.text


def test_everything_is_true_to_scale(convoy):
    scale, pages = convoy
    found = list(pieces(pages, scale))
    counters = sorted((n, size) for size, words in found for n in numbers(words) if size[0] <= 0.5)
    assert counters == [
        (1, (0.5, 2.67)),
        (2, (0.5, 1)),
        (3, (0.5, 1)),
        *((number, (0.5, 0.5)) for number in range(4, 24)),
        (24, (0.5, 1.33)),
        (24, (0.5, 2.67)),
        (25, (0.25, 0.5)),
        (26, (0.25, 0.5)),
    ]
    names = ("smoke", "mines", "fire", "debris", "obstacle")
    assert {(w.text, size) for size, words in found for w in words if w.text in names} == {
        ("smoke", (2, 1)),
        ("mines", (0.5, 0.5)),
        ("fire", (0.5, 0.5)),
        ("debris", (0.5, 0.25)),
        ("obstacle", (0.5, 0.25)),
    }

    assert set(labelled_turns(pages, [7])) == {(15 * d, f"{15 * d}°", f"D{d}") for d in range(1, 7)}

    keys = [cut for page in pages for cut in cuts(page) if len(cut) == 7]
    gauges = [(page, cut) for page in pages for cut in cuts(page) if len(cut) == 12]
    # Five players have a vehicle or a gang each.
    assert (len(keys), len(gauges)) == (3, 3)
    page, gauge = gauges[0]
    left, top, right, bottom = bounds(gauge)
    for end, aside, label in ((left, 0.5, "D3"), (right, 0.25, "D1")):
        _, upper, _, lower = bounds([p for p in gauge if p.real == approx(end)])
        assert [upper - top, bottom - lower] == approx([aside * scale * INCH] * 2, abs=0.02)
        ds = [w for w in page.words if w.text in ("D1", "D3") and upper < w.baseline < lower]
        assert min(ds, key=lambda w: abs(w.middle - end)).text == label

    for page in pages:
        bar = next(
            s for s in page.shapes if s["fill"] and s["top"] * paper.MM < (page.height - 245) / 2
        )
        assert bar["width"] == approx(72, abs=0.05)
        assert page.outside() == []
        assert min(word.size for word in page.words if len(word.text) > 1) >= 7


def test_the_ruler_joins_into_one(convoy):
    scale, pages = convoy
    laid, inches, bands = 0, {}, {}
    for page in pages:
        strips = [b for b in map(bounds, cuts(page)) if b[3] - b[1] == approx(14, abs=0.02)]
        strips = [b for b in strips if b[2] - b[0] > 16]  # A token is as tall.
        for left, top, _, bottom in sorted(strips, key=lambda strip: strip[1]):
            own = [w for w in page.words if top < w.baseline < bottom]
            upright = [
                (x - left, h) for x, y, w, h in page.strokes if w < 0.01 and abs(y - top) < 0.02
            ]
            ticks = [x for x, height in upright if height < 13]
            for word in own:
                if word.text == "range" or word.text.endswith("″"):
                    tick = max(x for x in ticks if x < word.left - left)
                    after = (w for w in page.line(word) if w.left > word.left)
                    found, name = (bands, next(after)) if word.text == "range" else (inches, word)
                    found.setdefault(name.text, round((laid + tick) / INCH / scale, 2))
            assert [word.text for word in own if word.text[0] in "+−"] == []
            # The next strip starts at the line across this one's tab.
            laid += min(x for x, height in upright if height > 13 and x > 1)
    assert inches == {f"{inch}″": inch for inch in range(20)}
    assert bands == {"0–1": 0, "1–4": 1, "4–8": 4, "8–12": 8, "12–16": 12, "16–20": 16}
    assert laid == approx(20 * scale * INCH, abs=0.1)


def test_a_cycles_tail_is_marked_half_an_inch_from_each_corner(convoy):
    scale, pages = convoy
    page, key = next((page, cut) for page in pages for cut in cuts(page) if len(cut) == 7)
    wedges = [own for own in map(corners, (s for s in page.shapes if s["fill"])) if len(own) == 3]
    tips = Counter(
        round(turn)
        for at, turn in turns_of(key)
        for root, tip, _ in wedges
        if abs(root - at) < 0.02 and abs(tip - root) == approx(scale * INCH / 2, abs=0.03)
    )
    assert tips == dict.fromkeys(range(15, 91, 15), 2)


def test_teams_tokens_and_turned_names(printer):
    roster = """
        - {name: "<A> & B", hc: 3, weapons: FT left, team: Road Kings}
        - {name: Bike, body: cycle, hc: 2, team: Wolves}
        - {name: Man, body: pedestrian, team: Wolves}
    """
    pages = printed(printer, printer.write("a.yaml", roster))
    found = [(size, "".join(word.text for word in words)) for size, words in pieces(pages, 1)]
    tags = [(size, tag) for size, text in found for tag in ("RK", "W") if tag in text]
    assert tags == [((0.5, 1), "RK"), ((0.5, 0.5), "W"), ((0.25, 0.5), "W")]
    kinds = Counter(text for _, text in found)
    assert [kinds[text] for text in ("hasshot", "haschangedspeed", "smoke+1each½″")] == [3, 2, 10]
    assert "RK is Road Kings and W is Wolves." in pages[0].text

    left, top, _, bottom = bounds(cuts(pages[0])[0])
    name = [word for word in pages[0].words if word.is_turned and word.left < left + 5]
    assert "".join(word.text for word in name) == "<A>&B"
    assert all(
        left - 0.3 < w.left < w.right < left + 2.8 and top < w.baseline < bottom for w in name
    )


def test_the_duels_pieces_share_their_cuts(printer):
    page, _ = printed(
        printer, EXAMPLES / "duel.yaml", "--rules", "classic", "--surface", "off-road"
    )
    small = [b for b in map(bounds, cuts(page)) if b[2] - b[0] < INCH + 0.1]
    assert len(small) > 60
    rights = {round(right, 1) for _, _, right, _ in small}
    margin = round(min(left for left, *_ in small), 1)
    assert {round(left, 1) for left, *_ in small} <= {margin, *rights}
    kinds = Counter(word.text for word in page.words)
    assert [kinds[name] for name in ("oil", "smoke", "mines", "spikes", "paint")] == [
        14,
        14,
        10,
        10,
        0,
    ]


def test_what_is_bigger_than_a_page_joins_from_parts(printer):
    roster = printer.write("a.yaml", "- {name: A, body: bus, hc: 1, weapons: [SkD, GS back]}")
    pages = printed(printer, roster, "--scale", 4)
    found = list(pieces(pages, 4))
    assert [size for size, words in found if numbers(words) == [1] and size[0] == 0.5] == [
        (0.5, 1.33)
    ] * 2
    gas = [size for size, words in found if "gas" in [w.text for w in words]]
    assert gas == [(0.5, 1.67)] * 3 * 2
    assert [page.outside() for page in pages] == [[]] * len(pages)


def test_a_house_rules_angles_are_on_the_keys(printer):
    house = printer.write(
        "house.yaml", "extends: kontes\nmaneuvers: {bends: {90: 7, 100: 8, 120: 9}}"
    )
    pages = printed(printer, printer.write("a.yaml", "- {name: A, hc: 3}"), "--rules", house)
    bends = {15: 1, 30: 2, 45: 3, 60: 4, 75: 5, 90: 7, 100: 8, 120: 9}
    assert set(labelled_turns(pages, range(5, 12))) == {
        (a, f"{a}°", f"D{d}") for a, d in bends.items()
    }


def test_scale_changes_the_kit_and_nothing_else():
    usual, tripled = (build({"a.yaml": "- {name: A, hc: 3}"}, scale=n).documents for n in (1, 3))
    assert [a.name for a, b in zip(usual, tripled, strict=True) if a.html != b.html] == ["counters"]
