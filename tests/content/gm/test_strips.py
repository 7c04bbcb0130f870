from collections import Counter

import pytest

from duelsheet.content.game import Game
from duelsheet.content.gm.driving import Ladder
from duelsheet.content.gm.reminders import how_to_read_strips, strip_key
from duelsheet.content.gm.strips import strip_of
from tests.support.loading import EXAMPLES, ROOT
from tests.support.rosters import roster_of


def strips_of(text, rules="kontes", surface=None):
    game = Game(roster_of(text, rules, surface))
    ladder = Ladder(game) if game.roster.seats else None
    return [strip_of(unit, game, ladder) for unit in game.roster.units]


def items(strip):
    return {item.name: item for hull in strip.hulls for item in hull.items}


def plain(text):
    return text.replace("\u00a0", " ")


def points(item):
    return [boxes.part.points for boxes in item.boxes]


@pytest.mark.parametrize(
    "path", [EXAMPLES / "duel.yaml", EXAMPLES / "convoy.yaml", ROOT / "tests/support/extremes.yaml"]
)
def test_every_part_is_on_its_hulls_strip_once(path):
    for strip in strips_of(path.read_text(encoding="utf-8")):
        shown = [(h.name, b.part) for h in strip.hulls for item in h.items for b in item.boxes]
        assert Counter(shown) == Counter((p.hull, p) for p in strip.unit.parts if p.points != 0)


@pytest.mark.parametrize(
    ("surface", "needs"), [(None, "6 / 4"), ("gravel", "7 / 5"), ("heavy rain", "9 / 7")]
)
def test_to_hit_counts_skill_computer_and_surface(surface, needs):
    roster = """
        - name: A
          hc: 3
          driver: {name: Vera, gunner: 1}
          crew: [driver, {role: gunner, gunner: 1, computer: hi-res computer}]
          weapons: MG front
    """
    (strip,) = strips_of(roster, surface=surface)
    assert items(strip)["1 MG front"].to_hit == needs
    assert strip.facts[-1] == "to hit: Vera / Gunner"
    told = how_to_read_strips(Game(roster_of(roster, surface=surface)))
    assert (f"for {surface}" in told) == bool(surface)


def test_a_weapon_that_cannot_shoot_shows_no_number():
    (strip,) = strips_of("""
        - name: A
          hc: 3
          power_plant: small
          weapons: [MG front, laser back, RR left]
          damage: {weapon 1: 3, power plant: 5, driver: 1}
    """)
    weapons = [(i.to_hit, plain(i.facts)) for i in items(strip).values() if i.kind == "weapons"]
    assert weapons == [("", "destroyed"), ("", "no power"), ("9", "damage 2d")]
    assert "accel 0" in strip.facts
    assert "Driver is wounded" in " ".join(strip.notes)


def test_a_sides_layers_stay_together_and_empty_ones_go_unsaid():
    (strip,) = strips_of(
        "- {name: A, hc: 3, armor: {front: [4, 12], left: [3, 0], back: [0, 9], top: [0, 0]}}"
    )
    armor = {name: (points(i), i.facts) for name, i in items(strip).items() if i.kind == "armor"}
    assert armor == {
        "FRONT 4 metal + 12 plastic": ([4, 12], ""),
        "LEFT 3 metal": ([3], ""),
        "RIGHT": ([None], ""),
        "BACK 9 plastic": ([9], ""),
        "TOP": ([], "none"),
        "UNDER": ([None], ""),
    }


@pytest.mark.parametrize(
    ("vehicle", "surface", "told"),
    [
        ("hc: 2, skill: 1", None, "skill 1, HC 2, regains 3"),
        ("hc: 3, skill: 0", "off-road", "skill 0, HC 0, regains 1"),
        ("hc: 2, skill: none, body: light cycle", None, "unskilled, HC −1, regains 1"),
        (
            "hc: 3, skill: 2, tires: HD, damage: {back left tire: 6}",
            None,
            "skill 2, HC 1, regains 3",
        ),
        (
            "hc: 3, skill: 1, accessories: [spoiler]",
            None,
            "skill 1, HC 3, regains 4 (above 60: HC 4, regains 5)",
        ),
    ],
)
def test_under_a_track_a_strip_gives_hc_and_what_it_regains(vehicle, surface, told):
    (strip,) = strips_of(f"- {{name: A, {vehicle}}}", "classic", surface)
    assert plain(strip.facts[0]) == told
    assert "status" in strip.blanks


def test_a_strip_tells_of_the_ds_that_its_table_has_not_counted():
    roster = "- {name: A, hc: 3, accessories: [spoiler, airdam, anti-lock brakes]}"

    def told(rules):
        return [plain(fact) for fact in strips_of(roster, rules, "oil")[0].facts if " on " in fact]

    assert told("kontes") == ["−1 D on braking"]
    assert told("classic") == ["−1 D on braking", "−1 D on maneuvers from 60 mph"]


def test_a_vehicle_that_several_may_drive_names_each_ones_table():
    (strip,) = strips_of("- {name: A, hc: 3, driver: [{name: Al, skill: 0}, {name: Bo, skill: 3}]}")
    assert strip.letter is None
    assert [*map(plain, strip.facts[:2])] == [
        "Al, skill 0, HC 3, table A",
        "Bo, skill 3, HC 3, table B",
    ]


def test_each_copy_has_its_own_number_and_driver():
    strips = strips_of("""
        - {name: A, hc: 3, copies: 2, weapons: MG front, driver: [{name: Al, gunner: 2}, {name: Bo}]}
    """)
    found = [(list(s.unit.numbers), s.facts[0][:2], items(s)["1 MG front"].to_hit) for s in strips]
    assert found == [([1], "Al", "5"), ([2], "Bo", "7")]


def test_a_pedestrians_strip_is_all_that_they_need():
    (strip,) = strips_of("""
        - name: Guard
          body: pedestrian
          handgunner: 2
          body_armor: improved
          weapons: [SMG, 3 grenades]
          gear: [gas mask]
    """)
    assert [(name, i.to_hit, points(i)) for name, i in items(strip).items()] == [
        ("Hit points", "", [3, 6]),
        ("Submachine gun", "4", [10]),
        ("Grenade ×3", "7", [3]),
    ]
    assert plain(items(strip)["Submachine gun"].facts) == "damage 1d, reaches 20″, half to vehicles"
    assert strip.notes[-1] == "Carries: gas mask."
    assert (strip.letter, strip.blanks) == ("", ())


def test_a_crews_hand_weapons_have_their_numbers():
    roster = "- {name: A, hc: 3, crew: [driver, {role: passenger, handgunner: 1, gear: [rifle]}]}"
    rifle = items(strips_of(roster)[0])["Passenger’s rifle"]
    assert (rifle.to_hit, plain(rifle.facts), points(rifle)) == ("6", "damage 3", [20])
    ((name, does),) = strip_key(Game(roster_of(roster)))
    assert (name, plain(does)) == ("Rifle", "reaches 20″, harms only people and tires")


def test_a_computer_whose_weapon_is_not_settled_is_not_counted_and_says_so():
    (strip,) = strips_of("""
        - {name: A, hc: 3, crew: {role: driver, computer: cyberlink}, weapons: [MG front, RR back]}
    """)
    assert items(strip)["1 MG front"].to_hit == "7"
    assert strip.notes == ["Driver: −3 with weapon no. ____ for the cyberlink, to add."]
