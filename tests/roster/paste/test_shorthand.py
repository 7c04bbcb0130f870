import pytest

from duelsheet.roster.formats.shorthand import Shorthand
from tests.roster.paste.helpers import arms, links, read
from tests.support.loading import ruleset


def car(keys):
    (vehicle,), notes = read(f"- {{name: A, hc: 3, {keys}}}", "a.yaml")
    return vehicle, notes


def test_texts_in_lists_may_name_each_others_parts():
    vehicle, notes = car(
        "crew: driver w/SWC for RR, weapons: [MG front, RR front, 'link (MG, RR)']"
    )
    assert (links(vehicle), vehicle["crew"][0]["computer_weapon"], notes) == ([[1, 2]], 2, [])


def test_texts_and_mappings_keep_their_order_and_their_own_links():
    vehicle, _ = car("weapons: [2 linked MGs front, {type: OJ, mount: back}, 2 linked RLs left]")
    assert arms(vehicle) == "MG front, MG front, OJ back, RL left, RL left"
    assert links(vehicle) == [[1, 2], [4, 5]]


def test_back_tires():
    vehicle, _ = car("tires: PR, back_tires: solid")
    assert (vehicle["tires"]["dp"], vehicle["back_tires"]["dp"]) == (9, 12)


@pytest.mark.parametrize(
    ("text", "trailer"),
    [
        ("yes", {}),
        ("'a horsebox, painted green'", {"unread": ["a horsebox", "painted green"]}),
        ('"10\' van, Armor: F5, B7"', {"type": "10' van", "armor": {"front": 5, "back": 7}}),
        ("{type: flatbed, armor: 'F5, B7'}", {"type": "flatbed", "armor": {"front": 5, "back": 7}}),
    ],
)
def test_a_trailer(text, trailer):
    assert car(f"trailer: {text}")[0]["trailer"] == trailer | {"weapons": []}


@pytest.mark.parametrize(
    ("key", "dropped"),
    [
        ("accessories: [airdam, radio]", '"hi-res computer, winch"'),
        ("weapons: RR front", '"2 × MG back"'),
        ("crew: driver", '"gunner, body armor"'),
        ("top_speed: 80", None),
        ("tires: solid", None),
    ],
)
def test_what_a_key_drops_from_a_design_is_named(key, dropped):
    design = "Van, hi-res computer, airdam, winch, gunner w/BA, RR front, 2 MGs back, 4 PR tires, top speed 90, HC 2"
    _, notes = read(f"- design: {design}\n  {key}", "a.yaml")
    assert [(note.line, note.message.endswith(dropped)) for note in notes] == [(2, True)] * bool(
        dropped
    )


def test_a_house_rule_adds_words(desk):
    desk.write(
        "house.yaml",
        """
        extends: kontes
        equipment: {ejector pod: {personal: yes, aliases: [EP]}}
        hand_weapons: {crossbow: {to_hit: 8, damage: 2, aliases: [xbow]}}
        notation: {sides: {front: [F, prow]}}
        """,
    )
    (vehicle,) = desk.vehicles(
        "a.txt", "A -- Van, driver w/EP and xbow, MG prow, HC 2", "--rules", "house.yaml"
    )
    assert (vehicle["crew"][0]["gear"], arms(vehicle)) == (["ejector pod", "crossbow"], "MG front")


RULES = ruleset("kontes")
OWN_NAMES = {
    "body": RULES.bodies,
    "power_plant": {size for plants in RULES.power_plants.values() for size in plants},
    "gas_tank": RULES.gas_tanks,
    "tires": RULES.tires,
    "back_tires": RULES.tires,
}


@pytest.mark.parametrize("key", OWN_NAMES)
def test_the_rules_own_names_are_not_parsed_and_mean_the_same(key, monkeypatch):
    names = sorted(OWN_NAMES[key])
    parsed = [car(f"{key}: {name.swapcase()}")[0] for name in names]
    monkeypatch.delattr(Shorthand, "read_part")
    assert [car(f"{key}: {name}")[0] for name in names] == parsed
