import json
from fractions import Fraction

from icepool import d6

from duelsheet.content.comparison import Fact, Pair, comparison
from duelsheet.content.game import Game
from duelsheet.content.records import as_json
from tests.support.rosters import roster_of

CAR = "- {name: One, hc: 3, top_speed: 120}"


def compared(roster, first="classic", second="kontes", surface=None):
    return comparison(*(Game(roster_of(roster, rules, surface)) for rules in (first, second)))


def pair(table, speed, ds):
    (row,) = (row for row in table.rows if row.speeds[0] <= speed <= row.speeds[1])
    return row.pairs[table.columns.index(ds)]


def test_chances_under_both_and_the_change():
    (subject,) = compared(CAR).subjects
    keep, wreck, _, runs = subject.tables
    # D6 at 80 mph. Classic needs 4 on a die, and crashes at +5; Kontes needs 7, and flips on a 2.
    assert pair(keep, 80, [6]) == Pair(
        (Fraction(1, 2), (2 @ d6 >= 7).probability(True)), 8, (4, 3, 0)
    )
    classic = Fraction(1, 2) * (2 @ d6 + 5 >= 11).probability(True)
    assert pair(wreck, 80, [6]) == Pair((classic, Fraction(1, 36)), -33, (3, 1, 0))
    assert pair(runs, 60, [3, 3, 3]).chances == (Fraction(2, 9), Fraction(35, 36) ** 3)
    assert pair(keep, 5, [1]) == Pair((1, Fraction(35, 36)), -3, (0, 1, 1))
    fall = wreck.finding.fall
    assert (wreck.finding.rise, fall.speed, fall.difficulty) == (None, 115, 7)


def test_the_surface_counts():
    (subject,) = compared(CAR, surface="off-road").subjects
    assert pair(subject.tables[0], 60, [3]).chances[0] == Fraction(1, 2)
    assert subject.facts[2:] == [
        Fact("hc change", -3, why="off-road"),
        Fact("maneuver", 1, why="off-road"),
    ]


def test_what_only_one_ruleset_counts_says_so():
    (subject,) = compared("- {name: A, body: light cycle, hc: 2, skill: none}").subjects
    assert subject.facts[-1] == Fact("hc change", -3, why="unskilled", only="Classic")


def test_those_that_handle_alike_share_a_page_and_pedestrians_have_none():
    roster = """
        - {name: One, hc: 3, copies: 3}
        - {name: Two, hc: 3}
        - {name: Winged, hc: 3, accessories: spoiler}
        - {name: Walker, body: pedestrian}
    """
    record = json.loads(json.dumps(as_json(compared(roster))))
    names = [[seat["vehicle"] for seat in subject["seats"]] for subject in record["subjects"]]
    assert names == [["One", "Two"], ["Winged"]]
