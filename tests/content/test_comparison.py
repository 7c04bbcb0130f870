from fractions import Fraction

from icepool import d6

from duelsheet.content.comparison import comparison
from duelsheet.content.game import Game
from tests.support.rosters import roster_of

CAR = "- {name: One, hc: 3, top_speed: 120}"


def compared(roster, first="classic", second="kontes", surface=None):
    return comparison(*(Game(roster_of(roster, rules, surface)) for rules in (first, second)))


def cells(maps, row, column):
    return [heats[maps.columns.index(column)].text for heats in maps.rows[row]]


def percent(chance):
    return str(round(100 * chance))


def test_chances_under_both_and_the_change():
    (subject,) = compared(CAR).subjects
    keep, wreck, _, runs = subject.maps
    # D6 at 80 mph. Classic needs 4 on a die, and crashes at +5; Kontes needs 7, and flips on a 2.
    assert cells(keep, "75–80", "D6") == ["50", percent((2 @ d6 >= 7).probability(True)), "+8"]
    classic = Fraction(1, 2) * (2 @ d6 + 5 >= 11).probability(True)
    assert cells(wreck, "75–80", "D6") == [percent(classic), percent(Fraction(1, 36)), "−33"]
    assert cells(runs, "60", "D3, 3, 3") == [
        percent(Fraction(2, 3) * Fraction(1, 3)),
        percent(Fraction(35, 36) ** 3),
        "+70",
    ]
    assert [maps.rows["75–80"][2][5].is_safer for maps in (keep, wreck)] == [True, True]
    assert not keep.rows["5–10"][2][0].is_safer
    assert "Largest fall: D7 at 115 mph, from 92% under Classic to 28%." in subject.findings[1]


def test_the_surface_counts():
    (subject,) = compared(CAR, surface="off-road").subjects
    assert cells(subject.maps[0], "55–60", "D3")[0] == "50"
    told = subject.handling.replace("\u00a0", " ")
    assert told == "HC 3, skill 0, −3 HC (off-road), +1 D on maneuvers (off-road)"


def test_what_only_one_ruleset_counts_says_so():
    (subject,) = compared("- {name: A, body: light cycle, hc: 2, skill: none}").subjects
    assert subject.handling.endswith("−3\u00a0HC (unskilled) under Classic")


def test_those_that_handle_alike_share_a_page_and_pedestrians_have_none():
    roster = """
        - {name: One, hc: 3, copies: 3}
        - {name: Two, hc: 3}
        - {name: Winged, hc: 3, accessories: spoiler}
        - {name: Walker, body: pedestrian}
    """
    assert [subject.names for subject in compared(roster).subjects] == ["One, Two", "Winged"]
