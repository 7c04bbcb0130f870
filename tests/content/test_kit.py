import json

import pytest

from duelsheet.content.game import Game
from duelsheet.content.kit import kit_of
from duelsheet.content.records import as_json
from duelsheet.odds.gunnery import range_modifier
from tests.support.rosters import roster_of

CAR = "- {name: A, hc: 3}"
SMOKE = ("each ½″ of smoke or paint", 1)


def kit(text=CAR, rules="kontes", surface=None, scale=1):
    return kit_of(Game(roster_of(text, rules, surface)), scale)


def told(markers):
    return {
        (m.name, m.d or m.adds_d or m.hits_on or m.hinders, m.length, m.width): count
        for m, count in markers
    }


def drops(keys, **options):
    markers = told(kit(f"- {{name: A, hc: 3, {keys}}}", **options).markers)
    return {m: n for m, n in markers.items() if m[0] not in ("debris", "obstacle", "fire")}


def test_every_roster_gets_debris_obstacles_and_fire():
    assert told(kit().markers) == {
        ("debris", 1, 0.5, 0.25): 4,
        ("obstacle", 3, 0.5, 0.25): 2,
        ("fire", None, 0.5, 0.5): 1,
    }


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("weapons: MG front", {}),
        ("weapons: SD back", {("spikes", (1, 4), 0.5, 0.5): 10}),
        ("weapons: MD back, ammo_spent: {MD: 7}", {("mines", (1, 4), 0.5, 0.5): 3}),
        ("weapons: MD back, damage: {MD: 2}", {}),
        ("weapons: SMD back, count: 2", {("mines", (1, 4), 0.5, 0.5): 10}),
        ("weapons: OJ back", {("oil", 2, 1, 0.5): 14}),
        ("weapons: HDSS back", {("smoke", SMOKE, 2, 1): 5}),
        ("weapons: PG front", {("paint", SMOKE, 0.5, 0.5): 10}),
        ("weapons: FT left", {("smoke", SMOKE, 1, 0.5): 10}),
        ("weapons: [{type: SkD, count: 2}]", {("smoke", SMOKE, 1, 0.5): 2}),
        ("weapons: DSP", {("spikes", None, 0.5, 0.5): 1}),
        (
            "weapons: [{type: OG, load: flaming oil}]",
            {("flaming oil", 2, 0.5, 0.5): 10, ("smoke", SMOKE, 0.5, 0.5): 10},
        ),
        ("trailer: {weapons: SD back}", {("spikes", (1, 4), 0.5, 0.5): 10}),
    ],
)
def test_markers_are_what_the_roster_can_drop(keys, expected):
    assert drops(keys) == expected


def test_a_large_scale_prints_about_a_page_of_each_kind():
    assert [sum(drops("weapons: OJ back", scale=s).values()) for s in (3, 5, 8)] == [12, 4, 2]


def test_each_hull_that_moves_apart_has_a_counter():
    counters = kit("""
        - {name: Rig, body: tractor, hc: 1, trailer: {type: 45' van}}
        - {name: Ten, body: ten-wheeler, hc: 1, carrier: {type: van}}
        - {name: Bike, body: cycle, hc: 2, sidecar: light}
        - {name: Man, body: pedestrian}
    """).counters
    assert [(c.name, c.hulls, round(c.length, 2), c.width) for c in counters] == [
        ("Rig", [""], 1.33, 0.5),
        ("Rig", ["trailer"], 3, 0.5),
        ("Ten", ["", "carrier"], 2, 0.5),
        ("Bike", ["", "sidecar"], 0.5, 0.5),
        ("Man", [""], 0.5, 0.25),
    ]


@pytest.mark.parametrize(("rules", "added"), [("kontes", 0), ("classic", 1)])
def test_the_key_counts_a_surface_where_the_sheets_keys_do(rules, added):
    own = kit(rules=rules, surface="gravel")
    assert own.turning.bends == [(15 * d, d + added) for d in range(1, 7)]
    assert own.turning.drifts == [(0.25, 1 + added), (0.5, 3 + added)]
    assert own.surface == "gravel" * added


FIELD = """
    - {name: Two up, hc: 3, crew: [driver, gunner, passenger], team: Road Kings}
    - {name: Gang, body: cycle, hc: 2, count: 5, team: wolves}
    - {name: Stock, hc: 2, copies: 3}
    - {name: Man, body: pedestrian, team: Road Kings}
"""


def test_a_token_for_each_who_can_shoot_and_each_vehicle():
    assert kit(FIELD).tokens == {"shot": 2 + 5 + 3 + 1, "speed": 1 + 5 + 3}


def test_a_key_for_every_two_players():
    counts = [kit(f"- {{name: A, hc: 3, copies: {n}}}").turning.sets for n in (1, 2, 3, 6, 20)]
    assert counts == [1, 1, 2, 3, 8]
    assert kit(FIELD).turning.sets == 3


def test_teams_wear_their_initials_unless_those_are_alike():
    own = kit(FIELD)
    assert [(team.tag, team.numbers) for team in own.teams] == [
        ("RK", [1, 10]),
        ("W", [2, 3, 4, 5, 6]),
    ]
    assert [counter.team for counter in own.counters] == [0, 1, None, None, None, 0]
    assert [team.tag for team in kit(FIELD.replace("wolves", "red knights")).teams] == ["A", "B"]


def test_the_record_is_json():
    assert json.loads(json.dumps(as_json(kit(FIELD))))["turning"]["cycle_gap"] == 0.5


def test_the_ruler_has_the_books_bands():
    assert kit().ruler == [(0, 1), (1, 4), (4, 8), (8, 12), (12, 16), (16, 20)]


@pytest.mark.parametrize("step", [0.5, 3, 200])
def test_the_ruler_follows_a_house_rule(step):
    house = f"extends: kontes\nshooting: {{range: {{step: {step}}}}}"
    shooting, ruler = roster_of(CAR, house).rules.shooting, kit(rules=house).ruler
    modifiers = [{range_modifier(shooting, at) for at in (a, b - 0.01)} for a, b in ruler]
    assert [len(own) for own in modifiers] == [1] * len(ruler)
    assert len(set.union(*modifiers)) == len(ruler) > 1
