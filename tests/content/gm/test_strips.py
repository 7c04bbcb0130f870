"""What the pages say, read from their HTML."""

import json

import pytest
from bs4 import BeautifulSoup

from tests.support.loading import EXAMPLES
from tests.support.rosters import plan_of, words_of

CONVOY = (EXAMPLES / "convoy.yaml").read_text(encoding="utf-8")
DRY = "- {name: A, hc: 3, body: sedan, weight: 5000, top_speed: 80, weapons: MG front, copies: 2}"


def built(text, rules="kontes", **options):
    return plan_of(text, rules, **options).build("gm").documents[0]


def strips_of(text, rules="kontes", **options):
    page = BeautifulSoup(built(text, rules, **options).body, "html.parser")
    return [words_of(str(strip)) for strip in page.select("section.strip")]


def test_the_record_goes_to_json():
    record = json.loads(json.dumps(built(CONVOY).record))
    assert [strip["numbers"][0] for strip in record["strips"]] == [1, 2, 3, 4, 24, 25]


@pytest.mark.parametrize(("surface", "needs"), [(None, (6, 4)), ("light rain", (8, 6))])
def test_to_hit_counts_skill_computer_and_surface(surface, needs):
    text = """
        - name: A
          hc: 3
          driver: {name: Al, gunner: 1}
          crew: [driver, {role: gunner, gunner: 2, computer: targeting computer}]
          weapons: 2 MGs front
    """
    (strip,) = strips_of(text, surface=surface)
    assert "1–2 Machine gun, front: {} to hit (Al) or {} (Gunner), 1 die.".format(*needs) in strip


def test_a_weapon_that_cannot_shoot_shows_no_number():
    (strip,) = strips_of("- {name: A, hc: 3, weapons: MG front, damage: {weapon 1: 3}}")
    assert "front: destroyed." in strip and "to hit" not in strip


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("body: subcompact, armor: F9", "+1 from a side and +2 from an end. Its armor is plastic."),
        (
            "armor: {front: [2, 9]}",
            "0 from a side and +1 from an end. Its armor is metal and plastic.",
        ),
        ("armor: F9, armor_type: laser-reflective", "Its armor is laser-reflective."),
        ("body: light cycle", "It hits the driver (2–5), the power plant (6–7)"),
        ("body: heavy cycle, sidecar: light", "sidecar. As a target it is +2 from a side and +3"),
        ("body: sedan", "With no cargo or spare space, roll again on 5–6."),
        ("body: trike, wheelguards: 5", "on 1–4, or the lone wheel’s on 1–5."),
        ("weapons: spike gun front", "To shoot at a target instead, add 4."),
        ("weapons: RL front", "On fire, it can explode."),
        ("crew: {role: driver, computer: SWC}, weapons: [MG front, RR back]", "choose one weapon"),
        ("crew: [driver, {role: passenger, gear: [rifle]}]", "The passenger’s rifle: 7 to hit"),
        ("accessories: [radar], notes: Stolen.", "It also has: radar. Stolen."),
    ],
)
def test_a_strip_says(keys, told):
    assert told in strips_of(f"- {{name: A, hc: 3, {keys}}}")[0]


@pytest.mark.parametrize(
    ("keys", "surface", "told"),
    [
        ("hc: 2, skill: 1", None, "skill 1, handling 2, raise status by 3"),
        ("hc: 3, skill: 0", "off-road", "skill 0, handling 0, raise status by 1"),
        (
            "hc: 2, skill: none, body: light cycle",
            None,
            "unskilled, handling −1, raise status by 1",
        ),
        ("hc: 3, accessories: [spoiler]", None, "handling 3 (4 from 65 mph)"),
        ("hc: 3, accessories: [spoiler, airdam]", None, "A maneuver is D1 easier from 60 mph."),
        ("hc: 3, accessories: [anti-lock brakes]", "oil", "Braking is D1 easier."),
    ],
)
def test_under_a_track_a_strip_has_what_the_ladder_cannot_count(keys, surface, told):
    assert told in strips_of(f"- {{name: A, {keys}}}", "classic", surface=surface)[0]


def test_a_pedestrians_strip_is_whole():
    (strip,) = strips_of("""
        - {name: Guard, body: pedestrian, handgunner: 2, body_armor: improved,
           weapons: [SMG, 3 grenades], gear: [gas mask]}
    """)
    for told in (
        *("on foot, at 7.5 mph", "Submachine gun: 4 to hit, 1 die.", "half damage to a vehicle"),
        *("Grenade: 7 to hit", "lands a turn later", "gas mask", "As a target it is +3."),
    ):
        assert told in strip


def test_teams_stand_together_and_those_with_none_come_last():
    teams = {"A": "Red", "B": "", "C": "Blue", "D": "red"}
    text = "".join(f"- {{name: {name}, hc: 3, team: '{team}'}}\n" for name, team in teams.items())
    page = BeautifulSoup(built(text).body, "html.parser")
    titles = [one.get_text() for one in page.select("h3.team, .strip h2 > b")]
    assert titles == ["Red", "A", "D", "Blue", "C", "No team", "B"]


@pytest.mark.parametrize(
    "word", ["cycle", "pedestrian", "turret", "trailer", "smoke", "squares off", "85", "explode"]
)
def test_what_nothing_in_the_roster_can_bring_is_left_out(word):
    tables = BeautifulSoup(built(DRY).body, "html.parser")
    # These are in the rules' own sentences, which a house rule may replace.
    for general in tables.select(".crash, section.optional"):
        general.decompose()
    assert word not in words_of(str(tables)).lower()
    assert word in words_of(built(CONVOY).body).lower()


def test_no_rule_sends_the_referee_to_other_paper():
    words = words_of(built(CONVOY).body.replace('class="instead">The lookup cards', ">")).lower()
    assert "sheet" not in words and "card" not in words


@pytest.mark.parametrize(
    "told",
    [
        "Going the same way, in line or side by side?",
        "You are not in the arc of the side you aim at +2",
        "Same weapon and target as last turn −1",
        "The referee rules on a trailer’s crash",
        "must begin the turn at 20–35 mph",
        "settle any crash from it in this phase",
        "hitting one is a D3 hazard",
    ],
)
def test_the_rules_are_whole(told):
    assert told in words_of(built(CONVOY).body)
