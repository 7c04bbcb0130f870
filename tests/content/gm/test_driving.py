"""The ladder is read as a referee would read it, from the page's own HTML."""

import re

import pytest
from bs4 import BeautifulSoup

from duelsheet.content.game import Game
from duelsheet.content.gm.driving import driving
from duelsheet.odds.handling import speeds_of
from duelsheet.rules.control import CAUSES
from tests.support.loading import EXAMPLES
from tests.support.rosters import plan_of, roster_of, words_of

FIELD = """
    drivers: [{name: Al, skill: 0}, {name: Bo, skill: 3}]
    vehicles:
    - {name: A, hc: 3, top_speed: 120, accessories: [spoiler, airdam]}
    - {name: B, hc: 1, skill: none, count: 3, body: light cycle}
    - {name: C, hc: 2, skill: 1, top_speed: 60, tires: HD, damage: {back left tire: 6}}
    - {name: D, hc: 12, skill: 9, top_speed: 80}
    - {name: E, hc: -5, skill: 0, top_speed: 40}
"""
HARSH = (EXAMPLES / "harsh-3d6.yaml").read_text(encoding="utf-8")


def serves(readers, number, driver, cause, speed):
    when = readers.when
    low, high = when.speeds or (None, None)
    return (
        any(one.first <= number <= one.last for one in readers.counters)
        and when.driver in ("", driver)
        and when.cause in ("", cause)
        and (low or 0) <= speed <= (high or 999)
    )


def band_at(ladder, speed):
    return next(band for band in ladder.bands if speed in (move.speed for move in band.moves))


@pytest.mark.parametrize("surface", [None, "off-road", "ice"])
@pytest.mark.parametrize("rules", ["kontes", HARSH], ids=["kontes", "harsh"])
def test_one_heading_leads_each_driver_to_the_calculators_numbers(rules, surface):
    game = Game(roster_of(FIELD, rules, surface))
    ladders = driving(game).ladders
    assert len(ladders) > 1
    for unit, driver in game.roster.seats:
        handling = game.handling(unit, driver)
        for speed, cause in ((v, c) for v in speeds_of(unit, game.rules)[::3] for c in CAUSES):
            ((ladder, heading),) = (
                (ladder, heading)
                for ladder in ladders
                for heading in ladder.headings
                for readers in heading.readers
                if serves(readers, unit.numbers[0], driver.name, cause, speed)
            )
            cells = zip(heading.difficulties, band_at(ladder, speed).cells, strict=True)
            read = {d: cell for ds, cell in cells for d in ds}
            assert list(read) == list(range(1, 8))
            for d, cell in read.items():
                need = game.calculator.need(handling, speed, d, cause)
                assert game.calculator.is_easy(need) if cell.is_easy else cell.need == need.target


def grid_of(table):
    """Each row's words, with a cell that spans in every place that it covers."""
    grid = {}
    for y, row in enumerate(table.find_all("tr")):
        x = 0
        for cell in row.find_all(["td", "th"]):
            while (y, x) in grid:
                x += 1
            for down in range(int(cell.get("rowspan", 1))):
                for across in range(int(cell.get("colspan", 1))):
                    grid[y + down, x + across] = " ".join(cell.get_text(" ").split())
    return [[grid[key] for key in sorted(grid) if key[0] == y] for y in range(max(grid)[0] + 1)]


def page_of(text, rules="kontes", **options):
    return plan_of(text, rules, **options).build("gm").documents[0].body


def ladder_of(text, rules="kontes", **options):
    return grid_of(
        BeautifulSoup(page_of(text, rules, **options), "html.parser").select_one(".ladder")
    )


def test_a_d_stands_over_its_number():
    grid = ladder_of("- {name: A, hc: 4, top_speed: 80}\n- {name: B, hc: 2, skill: 1, count: 2}")
    rows = {row[0]: row for row in grid}
    assert [row[0] for row in grid if row[1] != row[0] and row[0].isdigit()] == [
        str(speed) for speed in range(100, 0, -5)
    ]
    assert rows["80"][1:6] == ["2", "1", "2", "1", "2"]
    # 2 + D − handling − skill bonus + 2 for the speed.
    assert rows["80"][rows["1"].index("D6")] == "6"
    assert rows["80"][rows["2–3"].index("D6")] == "7"


@pytest.mark.parametrize(
    ("rules", "numbers"), [("classic", "3 4 5 5 6"), ("unclevl", "6 8 9 9 10")]
)
def test_under_a_track_the_columns_are_statuses(rules, numbers):
    grid = ladder_of("- {name: A, hc: 3, top_speed: 80, count: 2}", rules)
    assert grid[1][7:13] == ["−1+", "−2", "−3", "−4", "−5", "−6"]
    assert grid[2][8:13] == numbers.split()


@pytest.mark.parametrize(
    ("skills", "surface", "at_60"),
    [((2, 2), None, "−4"), ((0, 2), None, "−2"), ((0, 0), "off-road", "−5")],
)
def test_the_crash_roll_counts_the_surface_and_a_skill_that_all_have(skills, surface, at_60):
    text = "".join(f"- {{name: A, hc: 3, top_speed: 60, skill: {skill}}}\n" for skill in skills)
    assert ladder_of(text, "classic", surface=surface)[2][-1] == at_60
    words = words_of(page_of(text, "classic", surface=surface))
    assert ("take off the driver’s skill" in words) == (skills[0] != skills[1])


def test_every_shot_is_the_strips_number_with_range_and_speed():
    text = "- {name: A, hc: 3, gunner: 1, top_speed: 60, weapons: [MG front, RL back], count: 2}"
    grid = grid_of(BeautifulSoup(page_of(text), "html.parser").select_one(".shots"))
    headings = {int(re.search(r"\d+", row[0])[0]): row for row in grid[:2]}
    speeds = {row[0]: row for row in grid[3:]}
    by_speed = {"not moving": -1, "up to 25": 0, "30–35": 1, "40–45": 2, "50–55": 3, "60–65": 4}
    assert (list(headings), list(speeds)) == ([6, 7], list(by_speed))
    for need, heading in headings.items():
        for start, by_range in {"0″": -4, "1″": 0, "4″": 1, "8″": 2, "12″": 3}.items():
            column = heading.index(start)
            assert [int(row[column]) for row in speeds.values()] == [
                need + by_range + adds for adds in by_speed.values()
            ]
