"""What the lookup cards say, from their record and their HTML."""

import json
import math
from fractions import Fraction
from functools import cache

import pytest
from bs4 import BeautifulSoup
from icepool import d6

from duelsheet.content.records import as_json
from tests.support.rosters import plan_of, words_of

ALONE = "- {name: A, hc: 3}"
CARS = """
- {name: A, hc: 3, body: midsize, weight: 4800, top_speed: 60, weapons: MG front}
- {name: B, hc: 2, body: compact, weight: 1900, top_speed: 50, weapons: MG front}
"""


@cache
def built(roster=ALONE, rules="kontes", surface=None):
    result = plan_of(roster, rules, surface=surface).build("cards")
    assert [problem for problem in result.problems if problem.severity == "error"] == []
    return result.documents[0]


def said(*arguments):
    return words_of(built(*arguments).html)


def tables(selector, *arguments):
    page = BeautifulSoup(built(*arguments).html, "html.parser")
    return [
        [[words_of(str(cell)) for cell in row.find_all(["td", "th"])] for row in table("tr")]
        for table in page.select(selector)
    ]


def columns(table):
    return {head: cells for head, *cells in zip(*table, strict=True)}


def with_third(vehicle):
    return f"{CARS}- {{name: C, hc: 2, weight: 1000, top_speed: 50, {vehicle}}}"


def test_the_record_goes_to_json():
    record = json.loads(json.dumps(as_json(built().document.page)))
    assert record["crash"]["maneuver"][-1]["misses"] == [7, None]


def test_under_kontes_the_miss_picks_the_crash_and_a_fishtail_rolls_again():
    maneuver, hazard = tables(".results")
    assert [row[:2] for row in maneuver[1:]] == [
        *(["0", "2 or less"], ["1", "3–4"], ["2", "5–6"], ["3", "7–8"]),
        *(["4", "9–10"], ["5", "11–12"], ["6", "13–14"], ["7+", "15+"]),
    ]
    assert [row[3] for row in maneuver[1:5]] == ["+3", "+6", "+6", "can’t"]
    assert [(row[0], "Then make a crash roll" in row[1]) for row in hazard[1:]] == [
        *(("0–1", False), ("2–3", False), ("4–5", True), ("6+", True)),
    ]
    assert "add the D and the number for your speed, and take off your driving skill" in said()


@pytest.mark.parametrize(("surface", "road"), [(None, 0), ("off-road", -3), ("ice", 4)])
def test_a_crash_roll_by_speed_is_the_books_less_three(surface, road):
    (strip,) = tables(".crash-card .strip", CARS, "kontes", surface)
    book = {"5–10": -3, "15–20": -2, "25–30": -1, "35–40": 0, "45–60": 1}
    found = {mph: int(by.replace("−", "-")) for mph, (by,) in list(columns(strip).items())[1:]}
    assert found == {mph: by - 3 + road for mph, by in book.items()}


def test_under_classic_the_sheet_gives_the_crash_roll():
    words = said(CARS, "classic")
    assert "roll 2 dice, add the D and your sheet’s “Crash roll” number. Look" in words
    assert "Your miss" not in words
    _, hazard = tables(".results", CARS, "classic")
    assert [row[0] for row in hazard[1:]] == ["4 or less", "5–8", "9–10", "11–14", "15+"]


def test_under_unclevl_a_fishtail_keeps_its_miss():
    words = said(CARS, "unclevl")
    assert "It is never less than 1." in words
    assert words.count("Then read the same miss on Table 1.") == 3


@pytest.mark.parametrize(
    ("rules", "sentence"),
    [
        ("kontes", "Losing a tire is a D6 hazard. From next turn you have 2 less handling, or 3"),
        ("classic", "Losing a tire drops your status to −6. Make a control roll there"),
        ("kontes", "Even a D0 takes a roll."),
        ("classic", "A D0 takes no roll, unless your status is −6."),
        ("classic", "To end the spin, make a control roll at status −6."),
        ("classic", "Status rises"),
    ],
)
def test_each_mechanic_has_its_own_words(rules, sentence):
    other = {"kontes": "classic", "classic": "kontes"}[rules]
    assert sentence in said(CARS, rules)
    assert sentence not in said(CARS, other)


@pytest.mark.parametrize(
    "sentence",
    [
        "Only if you are going the same way, nose to tail or side by side, look up the difference",
        "You are not in the arc of the side you aim at +2",
        "A weapon shoots only into the arc of its own side.",
        "Same weapon and target as last turn −1",
        "so the referee rules on it.",
        "T-stop. You must begin the turn at 20–35 mph.",
        "losing 20 mph each inch",
        "add 1 to the crash roll for each 20 mph or part of it",
        "your old heading. You must begin the turn at 20–35 mph. Each tire takes 1 damage.",
        "one from braking is settled in that phase",
        "go ¼″ if you are slower than that row",
        "The grenade lands a turn later",
        "unless it is a cycle’s or a trike’s",
        "A hit or collision that strips any of it drops one obstacle",
        "at most half its points, rounding both up",
        "A pedestrian’s multiplier is 1/5, and hitting one is a D3 hazard",
        "Head-on, you stop. Only if it breaks do you keep ½ of your speed.",
        "Points: arena wall 160; big tree 8–20",
        "Vehicles, pedestrians and buildings block it.",
        "A flamethrower’s shot leaves one counter, along the line of fire and touching the firer.",
        "put debris beside the spot that was hit",
        "1 die to each tire. It is no hazard in itself.",
        "2 dice to the underbody. All that damage is one hazard",
        "With two results at once, only the worse counts.",
        "drops in every phase that you move",
        "the front half of a car’s counter: a full inch",
        "A long vehicle. Move its front inch as a car",
        "It replaces the hazard for damage taken.",
        "Two linked hits are two attacks.",
        "A mine harms only its tires.",
        "make a D3 crash roll on Table 1.",
        "the firer picks a half",
        "Make a crash roll only when told to",
        "Ram gear counts as usual.",
    ],
)
def test_the_general_case_says(sentence):
    assert sentence in said()


@pytest.mark.parametrize(
    ("vehicle", "sentence"),
    [
        ("body: medium cycle, weapons: MG front", "You aim at a cycle’s rider, from the side +3"),
        ("body: heavy trike, weapons: MG front", "trike’s top, from its front or side +2"),
        ("weapons: MG turret", "A shot at a turret"),
        ("weapons: FT front", "Add up your fire total"),
        ("weapons: RL front", "4. Explode"),
        ("weapons: GL front", "Thrown or launched."),
        ("weapons: OJ back", "add D2 to each maneuver and hazard, and your shots are +1"),
        ("weapons: paint spray back", "While painted, add 2 to your shots."),
        ("weapons: FOJ back", "It lasts 60 turns."),
        ("weapons: SMD back", "1 die − 3 to each tire within 1″ and 2 dice + 3 to the underbody"),
        ("weapons: [MD back, SMD back]", "The damage is on the sheet of whoever dropped it."),
    ],
)
def test_a_rule_prints_only_if_the_roster_can_bring_it(vehicle, sentence):
    assert sentence in said(with_third(vehicle))
    assert sentence not in said(CARS)


def test_only_the_games_own_surface_is_listed():
    assert "Heavy rain +2 +3" in said()
    assert "Road and weather" not in said(CARS)
    wet = said(CARS, "kontes", "light rain")
    assert "have counted these modifiers" in wet
    assert ("Light rain +1 +2" in wet, "Heavy rain" in wet) == (True, False)


def test_braking():
    (table,) = tables(".braking")
    found = columns(table)
    assert [found[mph] for mph in ("10", "30", "35", "45")] == [
        *(["free", "·"], ["D5", "·"], ["D7", "2"], ["D11", "1d+3"]),
    ]


def test_a_collision_has_the_rosters_own_weights_and_speeds():
    (shares,) = tables(".shares", CARS)
    assert shares[1:] == [["× ⅓", "× 1"], ["× ⅓", "½", "¼"], ["× 1", "¾", "½"]]
    (speeds,) = tables(".by-speed", CARS)
    found = list(columns(speeds).items())[1:]
    assert found[-1][0] == "120"
    for mph, (dice, *kept, _) in found:
        speed = int(mph)
        assert dice == {5: "1d−4", 10: "1d−2", 15: "1d−1"}.get(speed, f"{max(1, speed // 5 - 5)}d")
        assert kept == [str(5 * math.ceil(speed * quarters / 20)) for quarters in (3, 2, 1)]


def test_an_unknown_weight_brings_the_whole_scale():
    assert "⅓ up to 2,000 lb" in said(CARS.replace("weight: 1900, ", ""))
    assert "2,000 lb" not in said(CARS)


@pytest.mark.parametrize(
    ("rules", "dice"), [("kontes", 2), ("extends: kontes\nfire: {dice: 3d6}", 3)]
)
def test_the_chance_of_catching_fire(rules, dice):
    assert built(ALONE, rules).document.page.fire.chances == {
        total: Fraction((dice @ d6 <= total).probability(True))
        for total in range(dice, 6 * dice + 1)
    }
    assert f"and roll {dice} dice. On that total or less" in said(ALONE, rules)


def test_a_grenade_scatters_by_its_miss():
    _, scatter = tables(".scatter")
    assert list(columns(scatter).items())[-3:] == [
        ("missed by 3", ["2 dice − 2, at least 1"]),
        ("missed by 4–5", ["2 dice + 3"]),
        ("missed by 6+", ["3 dice, at least 8"]),
    ]


HOUSE = """
extends: classic
reminders: {Pits: Stop <b>here</b> to reload.}
crash_roll: {difficulty_offset: -4}
results: {minor_skid: {effect: Slide a lot., shooting: -1}}
maneuvers: {others: {Steep drift ½″: {aside: 0.4}, Jump: {d: 4, note: Fly 2″.}}}
damage: {debris_from: 8, burst: 2d, lost_tire_hc: -1, coasting: 10}
weapons: {SD: {damage: 2d}}
surfaces: {oil: {d: 3}}
"""


@pytest.mark.parametrize(
    "sentence",
    [
        "Pits Stop <b>here</b> to reload.",
        "Added to every crash roll −4 (was −3)",
        "Minor skid. Slide a lot. +1",
        "Up to 0.4″ aside is D3.",
        "Jump, D4. Fly 2″.",
        "If you take 8 damage in one phase",
        "also does 2 dice of damage to each pedestrian",
        "you have 1 less handling",
        "runs straight and loses 10 mph",
        "does 2 dice to each tire",
        "add D3 to each maneuver",
    ],
)
def test_a_house_rule_shows_truly(sentence):
    assert sentence in said(ALONE, HOUSE)
    assert sentence not in said(ALONE, "classic")


def test_a_wounded_driver_is_told_what_changes():
    assert "2 columns to the right at skill 0–1 or 1 at skill 2–5." in said(CARS)
    assert "adds 2 to a crash roll, and raises status by 2 less." in said(CARS, "classic")


def test_only_rules_with_a_reflex_roll_break_a_tie_by_it():
    assert ["reflex" in said(CARS, rules) for rules in ("kontes", "classic")] == [False, True]


def test_a_change_of_speed_has_its_hazard():
    by_speed = columns(tables(".by-speed", CARS)[0])
    assert [by_speed[mph][-1] for mph in ("5", "10", "15", "45")] == ["D1", "D1", "D2", "D5"]
