from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from duelsheet import api
from duelsheet.content.vehicle.beginner import picked
from duelsheet.figures import mixed
from duelsheet.odds.movement import inches_by_phase
from tests.support import paper
from tests.support.loading import CAR_WARS, EXAMPLES, ROOT
from tests.support.rosters import plan_of, words_of

DUEL = (EXAMPLES / "duel.yaml").read_text(encoding="utf-8")
HARSH = (EXAMPLES / "harsh-3d6.yaml").read_text(encoding="utf-8")
CAR = "- {name: A, hc: 2, acceleration: 5, top_speed: 130, weapons: MG front%s}"


def sheets(roster, rules="kontes", layout="beginner", **options):
    result = plan_of(roster, rules, layout=layout, parts="sheets", **options).build()
    assert result.documents, result.problems
    return result.documents


def grid(table):
    """Its rows, with a cell that spans standing in each of its places."""
    cells = {}
    for y, row in enumerate(table("tr")):
        for cell in row(["td", "th"]):
            x = next(x for x in range(99) if (y, x) not in cells)
            for down in range(int(cell.get("rowspan", 1))):
                cells |= {(y + down, x + n): cell for n in range(int(cell.get("colspan", 1)))}
    rows = {}
    for (y, _), cell in sorted(cells.items()):
        rows.setdefault(y, []).append(cell)
    assert len(set(map(len, rows.values()))) == 1
    return list(rows.values())


def driving_rows(built, selector, skip):
    """By speed: the inches, and the number in each column. An easy cell has none."""
    table = BeautifulSoup(built.body, "html.parser").select(selector)[-1]
    found = {}
    for speed, *cells in grid(table):
        if speed.name == "th" and speed.text[:1].isdigit():
            inches = [cell.text.strip("·") for cell in cells[:5]]
            rolls = [cell for cell in cells[skip:] if cell["class"] != ["crash"]]
            needs = [
                (next(cell.stripped_strings), "wreck" in cell["class"])
                if "need" in cell["class"]
                else None
                for cell in rolls
            ]
            found[speed.text] = inches, needs
    return found


@pytest.mark.parametrize("surface", [None, "off-road"])
@pytest.mark.parametrize("rules", [*CAR_WARS, HARSH], ids=[*CAR_WARS, "harsh"])
def test_it_prints_the_standard_sheets_driving_numbers(rules, surface):
    pairs = zip(
        *(sheets(DUEL, rules, look, surface=surface) for look in ("beginner", "standard")),
        strict=True,
    )
    for beginner, standard in pairs:
        assert beginner.record == standard.record
        own, usual = driving_rows(beginner, ".steering", 5), driving_rows(standard, ".driving", 6)
        assert len(own) > 12
        for speeds, (inches, needs) in own.items():
            low, high = (float(speeds.split("–")[end]) for end in (0, -1))
            rows = [row for speed, row in usual.items() if low <= float(speed) <= high]
            assert len(needs) >= 6
            assert {tuple(row[1][: len(needs)]) for row in rows} == {tuple(needs)}
            assert low > 60 or [inches] == [row[0] for row in rows]


@pytest.mark.parametrize("surface", [None, "heavy rain"])
def test_it_prints_the_standard_sheets_shots(surface):
    def rows(built, selector):
        page = BeautifulSoup(built.body, "html.parser")
        return [[cell.text for cell in row.select(".need")] for row in page.select(selector)]

    roster = "- {name: A, hc: 2, gunner: 1, crew: [driver, gunner], weapons: RL front}"
    ((beginner,), (standard,)) = (
        sheets(roster, layout=look, surface=surface) for look in ("beginner", "standard")
    )
    driver, gunner = filter(None, rows(beginner, ".arms tr"))
    _, slow_target, *_ = filter(None, rows(standard, ".shots tr"))
    assert driver + gunner == slow_target
    assert surface or driver == ["3", "7", "8", "9"]


def test_the_rule_for_fast_speeds_gives_the_movement_chart():
    plan = plan_of(CAR % "", layout="beginner")
    (built,) = plan.build("sheets/a").documents
    assert "Move as if 50 mph slower, plus 1 inch in every phase." in words_of(built.body)
    movement = plan.understood.rules.movement
    for speed in range(65, 135, 5):
        slower = [inches + Fraction(1) for inches in inches_by_phase(movement, speed - 50)]
        assert list(map(mixed, slower)) == list(map(mixed, inches_by_phase(movement, speed)))
    assert not picked(built.document.page).is_cut


def test_a_house_rule_shows_truly():
    rules = "format: 2\nextends: kontes\nname: H\ncontrol: {tie_fails: yes}\nmovement: {inches_per_step: 1}\nreminders: {Horn: Honk first.}\n"
    words = words_of(sheets(CAR % "", rules)[0].body)
    assert "Get more than the big number" in words
    assert "Move as if 25 mph slower, plus 1 inch in every phase." in words
    assert "Horn. Honk first." in words


def test_a_track_says_where_to_start_and_what_comes_back():
    (built,) = sheets(CAR % ", skill: 1", "classic")
    page, words = BeautifulSoup(built.body, "html.parser"), words_of(built.body)
    assert [stop.text for stop in page.select(".stop")][-9:] == [
        "2",
        "1",
        "0",
        *(f"−{n}" for n in range(1, 7)),
    ]
    assert page.select_one(".start").text == "2"
    assert (
        "15° 30° 45° 60° 75° 90° or a hit does this damage 1–5 6–9 10+ move your status right by 1 2 3 4 5 6"
        in words
    )
    for said in (
        "move it left by 3, but not past its start.",
        "To go over 100 mph, ask",
        "slow down by up to 10",
    ):
        assert said in words


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("kontes", "From 60 mph, read a hit 1 column to the right."),
        ("classic", "From 60 mph, a bend moves your status 1 less."),
    ],
)
def test_what_the_table_cannot_count_is_said(rules, said):
    assert said in words_of(sheets(CAR % ", accessories: [spoiler, airdam]", rules)[0].body)


@pytest.mark.parametrize("rules", CAR_WARS)
def test_each_of_the_duel_takes_one_page(rules):
    assert [built.pages for built in sheets(DUEL, rules)] == [1] * 6
    (blanks,) = api.build({}, blank=True, rules=rules, layout="beginner").documents
    assert blanks.pages == 2


@pytest.mark.parametrize(
    ("roster", "rules"),
    [(EXAMPLES / "duel.yaml", "UnclEvl"), (ROOT / "tests/support/extremes.yaml", "Kontes")],
)
def test_the_paper_is_as_dealt_and_well_set(printer, roster, rules):
    printer.build(roster, "--only", "sheets", "--layout", "beginner", "--rules", rules.lower())
    paper.assert_well_set(paper.read("output/pack.pdf"), rules)


def test_a_template_can_drop_and_add_sections():
    own = '{% extends "builtin/beginner.html.j2" %}{% block hit %}{% endblock %}{% block extra %}<p>Have fun.</p>{% endblock %}'
    words = words_of(sheets(CAR % "", templates={"beginner.html.j2": own})[0].body)
    assert ("When you are hit" in words, words.endswith("Have fun.")) == (False, True)
