import pytest

from duelsheet.content.game import Game
from duelsheet.content.kit import kit_of
from duelsheet.odds.gunnery import range_modifier
from tests.support.rosters import roster_of

CAR = "- {name: A, hc: 3}"


def kit(text=CAR, rules="kontes", surface=None, scale=1):
    return kit_of(Game(roster_of(text, rules, surface)), scale)


def drops(keys, **options):
    markers = kit(f"- {{name: A, hc: 3, {keys}}}", **options).markers
    return {tuple(m): n for m, n in markers.items() if m.name not in ("debris", "obstacle", "fire")}


def test_every_roster_gets_debris_obstacles_and_fire():
    assert {tuple(marker): count for marker, count in kit().markers.items()} == {
        ("debris", "D1", 0.5, 0.25): 4,
        ("obstacle", "D3", 0.5, 0.25): 2,
        ("fire", "", 0.5, 0.5): 1,
    }


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("weapons: MG front", {}),
        ("weapons: SD back", {("spikes", "1–4", 0.5, 0.5): 10}),
        ("weapons: MD back, ammo_spent: {MD: 7}", {("mines", "1–4", 0.5, 0.5): 3}),
        ("weapons: MD back, damage: {MD: 2}", {}),
        ("weapons: SMD back, count: 2", {("mines", "1–4", 0.5, 0.5): 10}),
        ("weapons: OJ back", {("oil", "+D2", 1, 0.5): 14}),
        ("weapons: HDSS back", {("smoke", "+1 each ½″", 2, 1): 5}),
        ("weapons: PG front", {("paint", "+1 each ½″", 0.5, 0.5): 10}),
        ("weapons: FT left", {("smoke", "+1 each ½″", 1, 0.5): 10}),
        ("weapons: [{type: SkD, count: 2}]", {("smoke", "+1 each ½″", 1, 0.5): 2}),
        ("weapons: DSP", {("spikes", "", 0.5, 0.5): 1}),
        (
            "weapons: [{type: OG, load: flaming oil}]",
            {("flaming oil", "+D2", 0.5, 0.5): 10, ("smoke", "+1 each ½″", 0.5, 0.5): 10},
        ),
        ("trailer: {weapons: SD back}", {("spikes", "1–4", 0.5, 0.5): 10}),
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
    assert [(c.name, len(c.hulls), round(c.length, 2), c.width) for c in counters] == [
        ("Rig", 1, 1.33, 0.5),
        ("Rig trailer", 1, 3, 0.5),
        ("Ten", 2, 2, 0.5),
        ("Bike", 2, 0.5, 0.5),
        ("Man", 1, 0.5, 0.25),
    ]


@pytest.mark.parametrize(("rules", "added"), [("kontes", 0), ("classic", 1)])
def test_the_key_counts_a_surface_where_the_sheets_keys_do(rules, added):
    own = kit(rules=rules, surface="gravel")
    assert own.bends == [(15 * d, d + added) for d in range(1, 7)]
    assert own.drifts == [(0.25, 1 + added), (0.5, 3 + added)]
    assert own.counted == "Counted: gravel." * added


def test_the_ruler_has_the_books_bands():
    assert [reach[:3] for reach in kit().ruler] == [
        (0, 1, "−4"),
        (1, 4, "0"),
        (4, 8, "+1"),
        (8, 12, "+2"),
        (12, 16, "+3"),
        (16, 20, "+4"),
    ]


@pytest.mark.parametrize("step", [0.5, 3, 200])
def test_the_ruler_follows_a_house_rule(step):
    house = f"extends: kontes\nshooting: {{range: {{step: {step}}}}}"
    shooting, ruler = roster_of(CAR, house).rules.shooting, kit(rules=house).ruler
    assert ruler[-1].end <= 40
    for start, end, adds, _ in ruler:
        for inches in (start, end - 0.01):
            assert int(adds.replace("−", "-")) == -range_modifier(shooting, inches)
