import pytest

from tests.roster.paste.helpers import arms, one, read

CAB = "Mule -- Longnose, Large power plant, 10 Solid tires, Driver, RR Front, Plastic Armor: F44, B12, HC 1, 12500 lbs., $58000."


@pytest.mark.parametrize(
    "text",
    [
        "Duo -- Heavy Cycle, Cyclist, MG Front, Armor: F9, B8, HC 2, 1200 lbs., $5000 Light Sidecar, Gunner, SD Back, Armor: F3, R2, 400 lbs., $900",
        "Duo: heavy cycle, MG front. Armor: F9, B8. Sidecar: light, gunner, SD rear. Armor: F3, R2. 400 lbs. HC 2, 1,200 lbs.",
        "Duo: heavy cycle with light sidecar, gunner in sidecar, MG front, SD back (sidecar). Sidecar armor: F3, R2. Cycle armor: F9, B8. HC 2, cycle 1,200 lbs., sidecar 400 lbs.",
        "Duo: hvy. cycle w/ lt. sidecar, MG front. Armor: F9, B8. Sidecar has a gunner, SD back, and armor F3, R2. HC 2, 1,200 lbs. (cycle), 400 lbs. (sidecar).",
        "Name: Duo\nBody: Heavy cycle\nWeapons: MG front\nArmor: F9 B8\nHC: 2\nWeight: 1200\nSidecar: Light\nSidecar crew: gunner\nSidecar weapons: SD back\nSidecar armor: F3 R2\nSidecar weight: 400",
    ],
)
def test_a_sidecar_keeps_its_own_parts(text):
    cycle = one(text)
    sidecar = cycle["sidecar"]
    assert (cycle["weight"], cycle["armor"], arms(cycle)) == (
        1200,
        {"front": 9, "back": 8},
        "MG front",
    )
    assert (sidecar["weight"], sidecar["armor"], arms(sidecar)) == (
        400,
        {"front": 3, "right": 2},
        "SD back",
    )
    assert (sidecar["type"], sidecar["crew"]) == ("light", [{"role": "gunner"}])


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    ("key", "paragraph"),
    [
        (
            "trailer",
            "Barn -- 40' Van, 8 Solid tires, OJ Back, Standard Kingpin, Armor: F5, B30, 9000 lbs., $9",
        ),
        ("carrier", "Barn -- 15' Van, OJ Back, Armor: F5, B30, Cargo: [20 spaces], 9000 lbs., $9"),
    ],
)
def test_a_paragraph_goes_with_the_design_before_it(gap, key, paragraph):
    (rig, other), (note,) = read(f"{CAB}{gap}{paragraph}\n\nNext -- Van, HC 2")
    hull = rig.pop(key)
    assert (rig, other["name"]) == (one(CAB), "Next")
    assert (hull["name"], hull["weight"], hull["armor"], arms(hull)) == (
        "Barn",
        9000,
        {"front": 5, "back": 30},
        "OJ back",
    )
    assert note.line == 1 + len(gap)
    assert f'the {key} of "Mule"' in note.message


def test_a_trailer_in_the_same_paragraph():
    rig = one(
        "Rig -- Tractor, MG front, Armor: F20, HC 1, 9000 lbs. 40' van trailer, RR back, Armor: B30."
    )
    trailer = rig["trailer"]
    assert (arms(rig), rig["armor"]) == ("MG front", {"front": 20})
    assert (trailer["type"], arms(trailer), trailer["armor"]) == (
        "40' van",
        "RR back",
        {"back": 30},
    )


@pytest.mark.parametrize(
    ("opening", "kind", "notes"),
    [("Two-Space CTS Sidecar", "2-space turret", 0), ("Acme Sidecar", "sidecar", 1)],
)
def test_a_sidecar_of_any_make_keeps_its_parts_from_the_cycle(opening, kind, notes):
    (cycle,), noted = read(
        f"Duo -- Heavy Cycle, Armor: F9, B8, HC 2, $5000 {opening}, MG in Turret"
    )
    assert (arms(cycle), arms(cycle["sidecar"])) == ("", "MG turret")
    assert (cycle["sidecar"]["type"], len(noted)) == (kind, notes)


def test_labelled_armor_goes_to_its_hull():
    truck = one("T: ten-wheeler. Carrier armor: F8, L25. Cab armor: F45, L35. HC 1.")
    assert (truck["armor"], truck["weapons"]) == ({"front": 45, "left": 35}, [])
    assert truck["carrier"]["armor"] == {"front": 8, "left": 25}


def test_a_trailer_with_nothing_before_it_is_left_out():
    (rig,), (note,) = read(f"Barn -- 40' van trailer, 8 solid tires, Armor: F5.\n\n{CAB}")
    assert rig == one(CAB)
    assert "left out" in note.message


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Gull -- Standard helicopter, pilot, RL front, HC 1\n\nCar -- Van, HC 2"),
        ("a.txt", "Gull: Stealthy helicopter w/skids, pilot, HC 1\n\nCar -- Van, HC 2"),
        ("a.yaml", "- design: 'Gull: speedboat, MG front, HC 1'\n- {name: Car, hc: 2}"),
        ("a.yaml", "- {name: Gull, body: one-man helicopter, hc: 1}\n- {name: Car, hc: 2}"),
        ("a.csv", "name,body,hc\nGull,hovercraft,1\nCar,van,2"),
    ],
)
def test_aircraft_and_boats_are_left_out(name, text):
    vehicles, (note,) = read(text, name)
    assert [vehicle["name"] for vehicle in vehicles] == ["Car"]
    assert note.message.startswith('"Gull')
    assert "aircraft and boats are not covered" in note.message


def test_a_pedestrian():
    (walker, car), notes = read(
        "Picket: pedestrian, IBA, rifle, 3 grenades, Handgunner +2\nCar -- Van, HC 2"
    )
    assert (walker["body"], car["name"], notes) == ("pedestrian", "Car", [])
    assert walker["crew"][0]["gear"] == ["improved body armor", "rifle", "3 grenades"]
    assert walker["driver"] == [{"handgunner": 2}]
