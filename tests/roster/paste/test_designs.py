import contextlib
import json
import textwrap

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import duelsheet
from duelsheet.reading.problems import InputError
from duelsheet.roster.formats.paste import passages, spans
from duelsheet.roster.formats.paste.scan import Scan
from tests.roster.paste.helpers import arms, around, links, one, read, understood, with_items

EXPORT = (
    "Tin Heron -- Luxury, Extra-Heavy chassis, Heavy suspension, Sport power plant w/PC & SC, 10-pt CA "
    "(Power Plant), 4 Steelbelted Solid tires, Driver w/BA and Targeting Computer, 2 Linked Machine "
    "Guns Front each w/20 shots High-Density, Oil Jet Back, Spoiler, Plastic Armor: F41 (Ramplate), "
    "L32, R31, B28, T9, U8, 2 10-pt Wheelguards Back, Gear Allocation: [85 lbs. @ Top Speed 120], "
    "Acceleration 10, Top Speed 122.5, HC 3 (4 @60mph), 6515 lbs., $21300"
)


def test_a_garage_export():
    (vehicle,), notes = read(EXPORT)
    gun = {"type": "Machine Gun", "mount": "front", "linked": True, "link": "link 1", "load": "High-Density",
           "kind": "aimed", "to_hit": 7, "damage": "1d+1", "dp": 3, "shots": 20}  # fmt: skip
    assert notes == []
    assert vehicle == {
        "name": "Tin Heron",
        "body": "luxury",
        "chassis": "extra-heavy",
        "suspension": "heavy",
        "power_plant": {"type": "sport", "dp": 12},
        "component_armor": {"Power Plant": 10},
        "tires": {"type": "steelbelted solid", "dp": 15, "count": 4},
        "crew": [{"role": "driver", "body_armor": True, "computer": "targeting computer"}],
        "weapons": [
            gun,
            gun,
            {"type": "Oil Jet", "mount": "back", "kind": "dropped", "dp": 3, "shots": 25},
        ],
        "armor": {"front": 41, "left": 32, "right": 31, "back": 28, "top": 9, "under": 8},
        "armor_type": "plastic",
        "wheelguards": [{"points": 10, "at": "back", "count": 2}],
        "accessories": [
            "platinum catalysts",
            "superconductors",
            "spoiler",
            "ramplate",
            "Gear Allocation: [85 lbs. @ Top Speed 120]",
        ],
        "acceleration": 10,
        "top_speed": 122.5,
        "hc": 3,
        "hc_bonus": 1,
        "weight": 6515,
        "cost": 21300,
    }


@pytest.mark.parametrize("width", range(24, 120, 5))
def test_hard_wraps_change_nothing(width):
    assert one(textwrap.fill(EXPORT, width, break_on_hyphens=False)) == one(EXPORT)


@pytest.mark.parametrize(
    ("opening", "name"),
    [
        ("Van Gogh: compact,", "Van Gogh"),
        ("'52 Pickup — Med. cycle,", "'52 Pickup"),
        ("Dr. No -- Van,", "Dr. No"),
        ("Mk II: The Return - Van,", "Mk II: The Return"),
        ("7 Up\nSedan,", "7 Up"),
        ("** Big Top **\n\nVan,", "Big Top"),
        ("Penny (Div. 5)\nCompact,", "Penny"),
        ("Penny, Compact,", "Penny"),
        ("Name: Sedan Chair\nBody: Van\n", "Sedan Chair"),
        ("Hvy. cycle,", "Unnamed heavy cycle"),
        ("## Big Top\nVan,", "Big Top"),
        ("**Big Top** -- Van,", "Big Top"),
        ("[b]Big Top[/b]: Van,", "Big Top"),
        ("3. Big Top (Van):", "Big Top"),
        ("Gunner: Compact,", "Gunner"),
        ("Name: Big Top\nBody: Heavy trike\nEngine: Super cycle\n", "Big Top"),
        ("Rocket: Compact,", "Rocket"),
        ('The "Owl" - Van,', 'The "Owl"'),
        ("Big Top by Ann Other\nVan,", "Big Top"),
        ("Big Top Van,", "Big Top"),
        ("Big Top  Van,", "Big Top"),
        ("Big Top -- Sloped, streamlined van,", "Big Top"),
        ("Big Top => Van,", "Big Top"),
        ("Big Top\nBig Top: Van,", "Big Top"),
        ("Big Top\n\nIt will not win, but it will annoy all who try to.\n\nVan,", "Big Top"),
        ("Spring open - second place\nBig Top (Div. 20)\n\nVan,", "Big Top"),
        ('My old favorite is the "Big Top" - a van,', "Big Top"),
        ("I call it the Big Top. Van,", "Big Top"),
        ("Stock Car 7: Big Top\nDriver: Ann Other\nVan,", "Big Top"),
        ("NPC: Big Top\nType: Van\n", "Big Top"),
        ("Vehicle record: Big Top\n\nVan,", "Big Top"),
        ("Sponsor: Acme\nCar name: Big Top\nBody: Van\n", "Big Top"),
        ("Heat: Second\nCar name: Big Top\nBody: Van\n", "Big Top"),
        ("Dust Devils - our spring roster\n#4 Big Top\n\nVan,", "Big Top"),
        ("Valley Cup - the winners\nBig Top, by Ann Other (twice champion)\n\nVan,", "Big Top"),
        ("Big Top (Mk II) -- Van,", "Big Top (Mk II)"),
        ("The Big Top has a van body,", "Big Top"),
        ("Big Top\nA Division 5 design by Ann Other\n\nVan,", "Big Top"),
        ("Player: Ann\nVehicle: Big Top (van)\n", "Big Top"),
        ("Vehicle: Big Top (van)\n", "Big Top"),
        ('Loan car - "Big Top"\nVan,', "Big Top"),
        ("Big Top, a Division 5 van:", "Big Top"),
        ("The Big Top is our finest. Van,", "Big Top"),
        ("It's a van called Big Top,", "Big Top"),
        ("Spring League\n\nI call it Big Top. Van,", "Big Top"),
        ("From: Ann\nSubject: my trike\nSorry it is late.\nBig Top. Van,", "Big Top"),
        ("Car C: Big Top\nVan,", "Big Top"),
        (
            'Posted by: ann\nPosts: 31\n\nThe one that I have used of late, "Big Top":\n\nVan,',
            "Big Top",
        ),
        ("Club Archive / Vans / Division 5\n\nBig Top\n\nVan,", "Big Top"),
        ("Scenario vehicle 1 of 2: Big Top\nVan,", "Big Top"),
        ("Player: Ann\nCar: Big Top\nBody: Van\nCrew:", "Big Top"),
        ("Big Top -- built and driven by Ann Other\nVan,", "Big Top"),
        ("Ann - I'm back with the same one\nand it is called Big Top. Van,", "Big Top"),
        ("Ann,\n\nLate again. Calling it the Big Top.\n\nVan,", "Big Top"),
        ("Bike: Big Top\nDriver: Ann Other\n\nHvy. cycle,", "Big Top"),
        ("BIG TOP\n\nBig Top -- Van,", "Big Top"),
        ("Big Top (Police Model) -- Van,", "Big Top (Police Model)"),
        ("Big Top (with ram) -- Van,", "Big Top (with ram)"),
        ("here is one that i made last night\n\nvan,", "Unnamed van"),
    ],
)
def test_names(opening, name):
    assert one(f"{opening} driver, MG front, HC 2")["name"] == name


@pytest.mark.parametrize(
    ("items", "weapons"),
    [
        ("MG front and back", "MG front, MG back"),
        ("2 linked RRs, one right one left", "RR right, RR left"),
        ("2 RLs front, SD rear linked to RLs", "RL front, RL front, SD back"),
        ("FT rear linked to oil jet rear", "FT back, OJ back"),
        ("MD and OJ back, laser", "MD back, OJ back, L -"),
        ("RL front, TL front with laser guidance link to\nRL", "RL front, TL front"),
        ("two FTs back", "FT back, FT back"),
        ("2 FT back", "FT back, FT back"),
        ("MG front and RR in turret", "MG front, RR turret"),
        ("turret with 2 linked MGs", "MG turret, MG turret"),
        ("ATG front, extra magazine for ATG", "ATG front"),
        ("L in turret, LL left", "L turret, LL left"),
        ("HD flamethrower back", "HDFT back"),
        ("3x L/G Heavy Rocket Front", "HR front, HR front, HR front"),
        ("Smoke Dischargers (1 Front, 2 Left)", "SkD front, SkD left, SkD left"),
        ("MGs in EWPs Left and Right each", "MG left, MG right"),
        ("2 SDs (one in each back corner)", "SD left_back, SD right_back"),
        ("twin MGs front, twin laser top", "MG front, MG front, TwL top"),
        ("15-ft. van carrier", ""),
        ("passenger w/BA and grenade launcher", ""),
        ("fake MG front", ""),
        ("Personal equipment: grenade launcher, 2 grenades", ""),
        ("2 linked PSs (L and R)", "PS left, PS right"),
        ("3 MGs, one front, one left, one right", "MG front, MG left, MG right"),
        ("two HRs each side", "HR left, HR left, HR right, HR right"),
        ("cupola w/MG and light laser", "MG turret, LL turret"),
        ("Front: RR, MG. Back: OJ", "RR front, MG front, OJ back"),
        ("hvy. FOJ back, lt. MG front", "HFOJ back, LMG front"),
        ("RR front, OJ back, 8 points CA around RR and OJ", "RR front, OJ back"),
        ("2 HRs front, bumper trigger (HRs)", "HR front, HR front"),
        ("RR front, link (RR, spoiler)", "RR front"),
        ("Armor: 30F, 20R, 20L", ""),
        ("OJ, MD and SS back", "OJ back, MD back, SS back"),
        ("laser, MG front", "L -, MG front"),
        ("heavy pulse laser front, 2 light AP rockets back", "HL front, LtR back, LtR back"),
        ("twin lasers front", "L front, L front"),
        ("2 MGs in side EWPs", "MG left, MG right"),
        ("2 RRs in 2 turrets (TF and TB)", "RR turret, RR turret"),
        ("RR on top in a turret", "RR turret"),
        ("2 RRs, linked, firing forward; one OJ, firing back", "RR front, RR front, OJ back"),
        ("FRONT: RR  BACK: OJ  LEFT: none", "RR front, OJ back"),
        ("cupola with gunner and MG", "MG turret"),
        ("HR front w/rocket magazine holding 3 HRs", "HR front"),
        ("MD w/Spear 1000 mines back", "SMD back"),
        ("MD w/4 napalm and 6 Spear 1000 mines back", ""),
        ("2x Heavy Rocket Back, 1 x hvy. laser front", "HR back, HR back, HL front"),
        ("2 RLs in two turrets (one top front, one top back)", "RL turret, RL turret"),
        ("Back: OJ\nLeft: -\nRight: -\nTop: -\nDropped: MD back", "OJ back, MD back"),
        ("RR front (4 shots left)", "RR front"),
        ("RR (top, turret)", "RR turret"),
        ("driver + RR front + SS back", "RR front, SS back"),
        ("RLx2 port", "RL left, RL left"),
        ("twin IR laser front", "TwL front"),
        ("2 EWPs with an RL in each", "RL left, RL right"),
        ("2 RRs in EWPs (L and R) with 5 pts. armor each", "RR left, RR right"),
        ("2 HRs in each EWP", "HR left, HR left, HR right, HR right"),
        ("MGs (2) back", "MG back, MG back"),
    ],
)
def test_weapons(items, weapons):
    assert arms(with_items(items)) == weapons


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        ("MG and RL linked front, OJ back", [[1, 2]]),
        ("MG front linked to RL front, OJ back", [[1, 3]]),
        ("SD back linked to the MGs, 2 linked MGs front, RR left", [[1, 2, 3], [2, 3]]),
        ("MG front, RL front, RL back, Link (all Front weapons)", [[1, 2]]),
        ("2 linked MGs front, 2 linked RLs back", [[1, 2], [3, 4]]),
        ("RR linked to VMG, VMG front, SS back, RR front", [[1, 3]]),
        ("SS back, Link (SS, PS), PS back, RR front", [[1, 2]]),
        (
            "2 RLs linked left, 2 RLs linked right, link joining all RLs",
            [[1, 2], [1, 2, 3, 4], [3, 4]],
        ),
        ("OJ back, spoiler, 2 RRs front, 2 HRs left, all linked", [[2, 3, 4, 5]]),
        ("light laser front, 2 HRs front, smart link between the laser and both HRs", [[1, 2, 3]]),
        ("MRs in EWPs left and right, MR front, Link (2 MRs in EWP)", [[1, 2]]),
        ("4 MGs (two linked front, two linked back)", [[1, 2], [3, 4]]),
        ("2 HRs front, 2 HRs back, back HRs linked", [[3, 4]]),
        ("OJ back, RR front, RR front linked to the above", [[2, 3]]),
        ("OJ back, MG front, RL front (linked to #2)", [[2, 3]]),
        ("2 MGs front, OJ back, RL front, Link: weapons 1 and 3", [[1, 2, 4]]),
        ("OJ back, 2 RRs front, link", [[2, 3]]),
        ("link, OJ back, spoiler, SS back", [[1, 2]]),
        ("OJ back, 2 linked RRs front, link", [[2, 3]]),
        ("linked MG left, linked MG right, linked MG back", [[1, 2, 3]]),
        ("TL front with laser guidance linked to the RL, RL front", []),
        ("2 linked RLs each side", [[1, 2], [3, 4]]),
        ("RR front, MD back, SS back (linked)", [[2, 3]]),
        ("MG and 2 RLs front, linked", [[1, 2, 3]]),
        ("2 smart-linked MGs (one front, one in turret)", [[1, 2]]),
        ("MG back, OJ back linked to bumper trigger", []),
    ],
)
def test_links(items, expected):
    assert links(understood(items)) == expected


@pytest.mark.parametrize(
    ("item", "damage", "shots"),
    [
        ("VMG (20/HD) in 2 sp. turret", "2d+2", 20),
        ("RR front w/5 shots", "2d", 5),
        ("RL front w/AP ammo and extra magazine", "2d+2", 20),
        ("SD back w/10 explosive spikes", "1d+1", 10),
        ("RR front w/4 shots HEAT and 6 shots HESH", "2d", 10),
        ("MG front w/uranium ammo", None, 20),
        ("AC front with a full load of regular ammo", "3d", 10),
        ("MML front w/extra magazine and 12 shots L/G Normal and 8 shots Normal", "1d", 20),
        ("Light Rocket Back w/4 shots in rocket magazine", "1d", 5),
        ("Minedropper Left w/6 R&C det. Mines", "1d/2d", 6),
        ("HEAT ammo for the RR, RR front, extra magazine for RR", "2d+2", 20),
        ("MG front, HD ammo, 2 extra magazines", "1d+1", 60),
        ("MG front w/2 extra magazines (all HD)", "1d+1", 60),
        ("RL front, ammo x10\nextra magazine", "2d", 10),
        ("MG front w/AP ammo", "1d", 20),
        ("AC front, 8 shots, HD ammo", "3d+3", 8),
        ("GL front w/explosive grenades", "1d", 10),
    ],
)
def test_loads(item, damage, shots):
    (weapon,) = with_items(item)["weapons"]
    assert (weapon.get("damage"), weapon["shots"]) == (damage, shots)


@pytest.mark.parametrize(
    ("item", "loads"),
    [
        ("RR front w/2 extra magazines (1 HEAT, 1 HESH)", {"standard": 10, "HEAT": 10, "HESH": 10}),
        ("RR front w/2 extra magazines, one of HEAT", {"standard": 20, "HEAT": 10}),
        ("RR front w/extra magazine of HEAT", {"standard": 10, "HEAT": 10}),
        ("RR front w/HESH and an extra HEAT magazine", {"HESH": 10, "HEAT": 10}),
        ("RR front w/10 shots (4 HEAT, 6 HESH)", {"HEAT": 4, "HESH": 6}),
    ],
)
def test_mixed_loads(item, loads):
    assert understood(item)["weapons"][0]["loads"] == loads


@pytest.mark.parametrize(
    ("items", "loads"),
    [
        ("2 RLs front (one AP, one incendiary)", ["Armor-Piercing", "Incendiary"]),
        ("RR front, RR back (both w/HEAT)", ["HEAT", "HEAT"]),
        ("RR left linked to RR right, both w/HESH", ["HESH", "HESH"]),
        ("2 MGs front; each MG loaded with HD ammo", ["High-Density", "High-Density"]),
    ],
)
def test_each_weapon_has_its_own_full_load(items, loads):
    weapons = understood(items)["weapons"]
    assert [weapon["load"] for weapon in weapons] == loads
    assert all(weapon["shots"] >= 10 for weapon in weapons)


def test_an_export_counts_weapons_at_each_place():
    (vehicle,), (note,) = read(
        EXPORT.replace("Oil Jet Back", "2 Linked Heavy Rockets Left and Right")
    )
    assert arms(vehicle).endswith("HR left, HR left, HR right, HR right")
    assert (links(vehicle)[1:], "2 at each place" in note.message) == ([[3, 4], [5, 6]], True)


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("flamethower back", "flamethrower back"),
        ("hvy. chasis", "hvy. chassis"),
        ("Armor: F2O", "Armor: F20"),
        ("2 linked MGs fornt", "2 linked MGs front"),
        ("lazer in turret", "laser in turret"),
        ("Armr: F25", "armor: F25"),
    ],
)
def test_a_slip_is_read_with_a_note(slip, meant):
    (vehicle,), (note,) = read(around(slip))
    assert (vehicle, note.phrase, meant in note.message) == (with_items(meant), slip, True)


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("Pass. Accommodation", "passenger accommodations"),
        ("4 PRR tires", "4 PR radials"),
        ("HD shocks and brakes", "HD shocks, HD brakes"),
        ("fire extinguisher (improved)", "IFE"),
        ("ﬁre extinguisher", "FE"),
        ("x-hvy. 6-wheel chassis", "x-hvy. chassis, six-wheeled"),
        ("Wheelguards: 2 x 10 back", "two 10-pt. wheelguards back"),
        ("5-pt. hubs all around", "5-pt. hubs"),
        ("4 HDs", "4 HD tires"),
        ("Wheel armor: 5-pt. hubs front", "5-pt. hubs front"),
        ("room for two passengers", "2 passengers"),
        ("driver, gunner (both BA)", "driver w/BA, gunner w/BA"),
        ("2 gunners, 2 SWCs (one per gunner)", "2 gunners with SWCs"),
        ("tgt. computer", "targeting computer"),
        ("Extras include a spoiler", "spoiler"),
        ("Chassis type: heavy, Final cost: 9000", "heavy chassis, $9000"),
        ("Armor: 9 all around except T2, U3", "Armor: F9, L9, R9, B9, T2, U3"),
        ("MG left, MG right, MG back, each w/HD ammo", "3 MGs (L, R, B) w/HD ammo"),
        ("IFF system, 200 cid V-8", "IFF, 200 cid engine"),
        ("Acc 5 - Top 100", "Accel. 5, top speed 100"),
        ("My driver is Tex (Driver +1)", "Driver: Tex (Driver +1)"),
        ("driver w/BA and SS, SS back", "driver w/BA and safety seat, smokescreen back"),
        ("SS back, 5-pt CA on driver and SS", "driver w/5-pt CA, SS back w/5-pt CA"),
        ("HD all round", "HD tires"),
        ("10-pt. 2-space CA around driver", "driver w/10-pt CA"),
        ("lone driver w/FJ", "driver with flak jacket"),
        ("~$9,000", "$9000"),
        ("spoiler ($500, 100 lbs.)", "spoiler"),
        ("Accel. 2½, top speed 92 1/2, $9K", "Accel. 2.5, top speed 92.5, $9000"),
    ],
)
def test_two_ways_to_say_the_same(written, plain):
    assert understood(written) == understood(plain)


DRIVER, GUNNER = {"role": "driver"}, {"role": "gunner"}
ARMORED = {"body_armor": True}


@pytest.mark.parametrize(
    ("items", "crew"),
    [
        ("BA for gunner and driver, gunner, driver", [DRIVER | ARMORED, GUNNER | ARMORED]),
        ("driver, gunner, both with BA", [DRIVER | ARMORED, GUNNER | ARMORED]),
        ("gunner, the gunner wears body armor", [DRIVER, GUNNER | ARMORED]),
        (
            "gunner, 2 hi-res computers",
            [one | {"computer": "hi-res computer"} for one in (DRIVER, GUNNER)],
        ),
        ("gunner (Gunner +2, Handgunner +1)", [DRIVER, GUNNER | {"gunner": 2, "handgunner": 1}]),
        (
            "gunner with IBA, SMG and 3 grenades",
            [DRIVER, GUNNER | {"gear": ["improved body armor", "submachine gun", "3 grenades"]}],
        ),
        (
            "driver w/SWC for the RL, MG front, RL back",
            [DRIVER | {"computer": "single-weapon computer", "computer_weapon": 2}],
        ),
        (
            "10 pts CA each around driver and gunner, gunner",
            [one | {"component_armor": 10} for one in (DRIVER, GUNNER)],
        ),
    ],
)
def test_crew(items, crew):
    assert understood(items)["crew"] == crew


@pytest.mark.parametrize(
    ("items", "driver"),
    [
        ("driver (Driver +2, Gunner +1)", {"skill": 2, "gunner": 1}),
        ("Skills: Trucker +2, Gunner +1", {"skill": 2, "gunner": 1}),
        (
            "Player: Mad Kit (Driver 2, Handgunner +3)",
            {"name": "Mad Kit", "skill": 2, "handgunner": 3},
        ),
    ],
)
def test_skills_are_the_drivers(items, driver):
    vehicle = understood(items)
    assert (vehicle["driver"], vehicle["crew"]) == ([driver], [DRIVER])


@pytest.mark.parametrize(
    ("items", "shells", "on_weapons"),
    [
        ("5-pt CA (power plant), small plant", {"power plant": 5}, []),
        ("small plant, RR front w/5-pt CA", None, [5]),
        ("RR front, OJ back, 5 pts. CA around RR and OJ", None, [5, 5]),
        ("2 RRs front each w/5-pt CA", None, [5, 5]),
        ("2 RRs front w/5-pt CA on the pair", {"2 RR front": 5}, [None, None]),
        ("RR front, Component armor: RR 4, power plant 6", {"power plant": 6}, [4]),
    ],
)
def test_component_armor(items, shells, on_weapons):
    vehicle = understood(items)
    assert vehicle.get("component_armor") == shells
    assert [weapon.get("component_armor") for weapon in vehicle["weapons"]] == on_weapons
    assert "gas_tank" not in vehicle


@pytest.mark.parametrize(
    ("items", "armor"),
    [
        ("Armor: B5, R7, F9, L6", {"front": 9, "left": 6, "right": 7, "back": 5}),
        ("Armour: 30 pts plastic F(20) B(10)", {"front": 20, "back": 10}),
        ("Metal/Plastic Armor: F8/6, T0/5", {"front": [8, 6], "top": [0, 5]}),
        ("Plastic/metal armor: F6/8, T5/0", {"front": [8, 6], "top": [0, 5]}),
        ("Armor: LF30, LB31, UB7", {"left_front": 30, "left_back": 31, "under_back": 7}),
        ("Armor: Front 9, Sides 7, Top 5", {"front": 9, "left": 7, "right": 7, "top": 5}),
        ("Armor: 9 front and back, 4 top", {"front": 9, "back": 9, "top": 4}),
        ("Armor: F9, B8, Top 120", {"front": 9, "back": 8}),
        ("2 fake wheelguards back, Armor: F9, B8", {"front": 9, "back": 8}),
        ("14 pts. armor", None),
        (
            "Armor: F9, 7 on all other sides",
            {"front": 9} | dict.fromkeys(["left", "right", "back", "top", "under"], 7),
        ),
        ("Armor: M/P F 2/7, B 1/6", {"front": [2, 7], "back": [1, 6]}),
        ("Armor: F9, B8; metal armor: F3", {"front": [3, 9], "back": 8}),
        ("Armor: F 7 plastic/2 metal", {"front": [2, 7]}),
        ("Armor: F4 metal, B8", {"front": [4, 0], "back": 8}),
        ("Armor: F9, T-, U3", {"front": 9, "top": 0, "under": 3}),
        ("Armor: 9 front, nothing on top, 3 below", {"front": 9, "top": 0, "under": 3}),
        ("Armor: Fr 9, Rt 8, Lt 7, Rr 6", {"front": 9, "right": 8, "left": 7, "back": 6}),
        ("Armor: F9, no top, U3", {"front": 9, "top": 0, "under": 3}),
        ("Armor (F/R/L/B): 9/8/7/6", {"front": 9, "right": 8, "left": 7, "back": 6}),
    ],
)
def test_armor(items, armor):
    assert with_items(items).get("armor") == armor


@pytest.mark.parametrize(
    ("figures", "expected"),
    [
        (
            "Accel. 10/5 w/overdrive, Top 147.5, HC 2/3 OR",
            {"acceleration": 10, "top_speed": 147.5, "hc": 2, "hc_off_road": 3},
        ),
        (
            "HC 2 +1 over 60 mph; 1,062.5 lbs. $4,870.50",
            {"hc": 2, "hc_bonus": 1, "weight": 1062.5, "cost": 4870.5},
        ),
        (
            "HC=-1 Acc: 5 Weight: 7400 lbs. Cost: $31,200",
            {"hc": -1, "acceleration": 5, "weight": 7400, "cost": 31200},
        ),
        ("Cargo: 2 spaces, 200 lbs. HC 3, 4,000 lbs., $9", {"hc": 3, "weight": 4000, "cost": 9}),
        ("12 gal. duelling tank (190 lbs., 8 DP), HC 3", {"hc": 3}),
        ("HC 2; 3,\n900 lbs., $7, 000.", {"hc": 2, "weight": 3900, "cost": 7000}),
        ("HC 2, 900 lbs., $900", {"hc": 2, "weight": 900, "cost": 900}),
        ("HC 2. It weighs 3,000 lbs and it sells for $900", {"hc": 2, "weight": 3000, "cost": 900}),
        ("HC 2, 1,100 lbs. + 600 lbs., $9", {"hc": 2, "weight": 1100, "cost": 9}),
        ("HC 2, weighs 2 tons, cost 15 grand", {"hc": 2}),
        ("HC 1 on-road, 2 off-road", {"hc": 1, "hc_off_road": 2}),
        ("top speed 80 with cargo, top speed 90 empty, HC 2", {"hc": 2, "top_speed": 90}),
        (
            "tow hitch, Accel. 2.5 (5 w/o trailer), HC 2, 6,000 lbs.",
            {"hc": 2, "acceleration": 2.5, "weight": 6000},
        ),
    ],
)
def test_figures(figures, expected):
    vehicle = one(f"Test -- Van, {figures}")
    keys = ("hc", "hc_off_road", "hc_bonus", "acceleration", "top_speed", "weight", "cost")
    assert {key: vehicle[key] for key in keys if key in vehicle} == expected


def test_loaded_figures_are_printed_as_one_line():
    vehicle = understood(
        "Cargo capac-\nity: 300 lbs., 5 spaces. Accel. 15, Accel. 10 and top speed 95 with cargo"
    )
    assert vehicle["accessories"] == [
        "Cargo capacity: 300 lbs., 5 spaces",
        "Accel. 10 and top speed 95 with cargo",
    ]
    assert vehicle["acceleration"] == 15


@pytest.mark.parametrize(
    ("phrase", "part", "option"),
    [
        ("MG front with a glitter cannon", "MG front", "a glitter cannon"),
        ("gunner in a top hat", "gunner", "a top hat"),
        ("RR front (large)", "RR front", "large"),
        ("RR w/tassels front", "RR front", "tassels"),
        ("large plant w/gremlins and 10-pt CA", "large plant w/10-pt CA", "gremlins"),
        ("RR (10/HEAT) in 2 sp. XQ turret", "RR w/HEAT in 2-space turret", "XQ"),
        ("Armor: F12+1SK", "Armor: F12", "1SK"),
        ("4 kevlar solid tires", "4 solid tires", "kevlar"),
        ("driver w/cracked computer", "driver", "cracked computer"),
    ],
)
def test_an_unknown_option_never_costs_its_part(phrase, part, option):
    (vehicle,), (note,) = read(f"Test -- Van, HC 2.\n{phrase}.")
    assert vehicle == one(f"Test -- Van, HC 2, {part}") | {"unread": [phrase]}
    assert (note.line, note.phrase, f'without "{option}"' in note.message) == (2, phrase, True)


def test_a_weapon_of_an_unknown_kind_has_no_damage():
    (weapon,) = with_items("plasma laser left")["weapons"]
    assert (weapon["type"], weapon["mount"], weapon.get("damage")) == ("Laser", "left", None)


@pytest.mark.parametrize("phrase", ["spoiler (broken)", "removed MG front", "3 MGs left and right"])
def test_a_part_in_doubt_is_not_counted(phrase):
    assert with_items(phrase) == one("Test -- Sedan, HC 3, 5000 lbs") | {"unread": [phrase]}


def test_a_line_that_is_not_understood_costs_nothing_on_the_line_above():
    vehicle = one("Test -- Van, HC 2, ramplate, OJ back\nflux capacitor, spoiler")
    assert (arms(vehicle), vehicle["unread"]) == ("OJ back", ["flux capacitor"])


def test_armor_without_sides_is_in_the_order_of_magazines():
    (vehicle,), (note,) = read("Test -- Van, HC 2, ramplate, OJ back\narmour 50/31/32/33/15/10")
    assert vehicle == one("Test -- Van, HC 2, ramplate, OJ back, Armor: F50 R31 L32 B33 T15 U10")
    assert "front, right, left, back, top, under" in note.message


@pytest.mark.parametrize("housing", ["Sponson Turrets", "turrets"])
def test_side_turrets_are_on_the_sides(housing):
    assert arms(understood(f"MMLs in {housing} Left and Right")) == "MML left, MML right"


@pytest.mark.parametrize(
    ("item", "load"),
    [
        ("Foam Super Rocket Front", "Foam"),
        ("GL front w/foam", "Foam Grenades"),
        ("Oil Gun Front w/10 shots Ice", "Ice"),
    ],
)
def test_a_load_is_named_for_its_weapon(item, load):
    assert [weapon["load"] for weapon in with_items(item)["weapons"]] == [load]


DAMAGED = "Test -- Van, medium plant, MG front, Armor: F25, B20, HC 3\n"


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "damage",
    ["front 20, power plant 2", "20 to the front and 2 to power plant", "F20, power plant: 2"],
)
def test_carried_damage(gap, damage):
    (vehicle,), notes = read(f"{DAMAGED[:-1]}{gap}Damage: {damage}{gap}Ammo spent: MG 6")
    assert vehicle["damage"] == {"front": 20, "power plant": 2}
    assert (vehicle["ammo_spent"], notes) == ({"MG": 6}, [])


def test_damage_that_cannot_be_crossed_off_is_a_note():
    (vehicle,), notes = read(f"{DAMAGED}Damage: front 99, back 3, windshield 1")
    assert vehicle["damage"] == {"back": 3}
    assert [(note.line, note.phrase) for note in notes] == [(2, "front"), (2, "windshield")]


@pytest.mark.parametrize(
    ("items", "phrase", "problem"),
    [
        ("RR front,\nMG", "MG", "has no mount"),
        ("RR front,\n10-pt CA (gas tank)", "10-pt CA (gas tank)", "not listed (gas tank)"),
        ("RR front,\nBA for gunner", "BA for gunner", "not listed (gunner)"),
        ("RR front,\nLink (RR, OJ)", "Link (RR, OJ)", "not listed (OJ)"),
        (
            "\nRR front w/2 extra magazines and 12 shots",
            "RR front w/2 extra magazines and 12 shots",
            "holds 30",
        ),
        ("\nArmor: F9, L7, B8, T2, U2", "Armor: F9, L7, B8, T2, U2", "has no right"),
        ("\nArmor: F9, B8 (20 points)", "Armor: F9, B8 (20 points)", "comes to 17"),
        ("small plant,\nlarge plant", "large plant", "second power plant"),
        ("gunner, spoiler,\ngunner with BA", "gunner with BA", "one more gunner"),
        ("spoiler,\n2 RRs front w/5-pt CA", "2 RRs front w/5-pt CA", "each by itself"),
        ("OJ back, RR left, RR right,\nlink", "link", "join the RR left and RR right"),
        (
            "2 HRs front,\nLink (HRs, rocket booster)",
            "Link (HRs, rocket booster)",
            "more than weapons",
        ),
        ("2 MGs front,\n2 magazines (one for each MG)", "2 magazines (one for each MG)", "1 more"),
        ("RR left, OJ back, MG right, spoiler,\nlink", "link", "what it joins"),
        ("RR front,\nSS back (linked)", "SS back (linked)", "linked to the RR"),
        ("Armor: F9, B8. Spoiler.\nArmor: F7", "Armor: F7", "armor again"),
        ("driver w/SWC,\nhi-res for driver", "hi-res for driver", "second computer"),
        ("spoiler,\nCrew: 2", "Crew: 2", "gunners for the rest"),
        ("spoiler,\n10-pt CA", "10-pt CA", "what it covers"),
        ("\nHR back w/extra magazine", "HR back w/extra magazine", "one more shot"),
        ("spoiler,\nRR (T)", "RR (T)", "in a turret"),
        ("RR front,\nsmoke in back", "smoke in back", "Smokescreen"),
    ],
)
def test_what_is_implausible_is_noted_where_it_stands(items, phrase, problem):
    _, (note,) = read("\n\n" + around(items))
    assert (note.line, note.phrase) == (4, phrase)
    assert problem in note.message
    assert note.fix


@pytest.mark.parametrize("heading", ["Personal equipment", "Hand weapons", "Handguns"])
def test_personal_equipment_is_printed_and_adds_nothing(heading):
    phrase = f"{heading}: body armor, SMG"
    (vehicle,), (note,) = read(f"Test -- Van, HC 2. {phrase}.")
    assert vehicle == one("Test -- Van, HC 2") | {"unread": [phrase]}
    assert "give it to one of the crew" in note.fix


def test_a_pedestrians_personal_equipment_is_their_own():
    (walker,), (note,) = read("Test -- Pedestrian. Personal gear: SMG, lucky coin.")
    assert (walker["crew"][0]["gear"], '"lucky coin"' in note.message) == (["submachine gun"], True)


@pytest.mark.parametrize("crew", ["driver-gunner", "Crew: Driver/Gunner", "driver-\ngunner"])
def test_joined_roles_are_two_people_with_a_note(crew):
    (vehicle,), (note,) = read(around(crew))
    assert (vehicle, "two people" in note.message) == (with_items("driver, gunner"), True)


@pytest.mark.parametrize(
    ("part", "covered"),
    [("RR front", "the RR"), ("small plant", "power plant"), ("gunner", "gunner")],
)
def test_component_armor_that_names_nothing_is_on_the_part_before(part, covered):
    (vehicle,), (note,) = read(around(f"{part}, 5 pts. CA"))
    assert (vehicle, part in note.message) == (with_items(f"{part}, 5 pts. CA on {covered}"), True)


def test_figures_may_stand_in_a_bracket_after_the_name():
    text = "Fall Cup - second place\nMoth ($6,000; HC 2)\nVan, MG front"
    assert one(text) == one("Moth -- Van, MG front, HC 2, $6,000")


def test_a_total_after_a_sidecar_is_the_vehicles():
    cycle = one("Name: A\nBody: Heavy cycle\nHC: 2\nSidecar: Light\nTotal cost: $7,000")
    assert (cycle["cost"], "cost" in cycle["sidecar"]) == (7000, False)


def test_a_ragged_list_keeps_its_lines_though_one_starts_small():
    text = "Moth\nCompact, heavy chassis\nRR front, HEAT\nMD back\nspoiler\nDriver\nHC 2, accel 5, 3,900 lbs., $7,000, top speed 90"
    assert [weapon.get("load") for weapon in one(text)["weapons"]] == ["HEAT", None]


@pytest.mark.parametrize("width", [40, 56, 72])
def test_a_paragraph_may_be_double_spaced(width):
    assert one(textwrap.fill(EXPORT, width).replace("\n", "\n\n")) == one(EXPORT)


def test_a_line_of_talk_leaves_the_line_above_whole():
    (vehicle,), (note,) = read("Test -- Van, HC 2, heavy chassis. Armor: F9, B8\nHope that helps")
    assert (vehicle["armor"], note.phrase) == ({"front": 9, "back": 8}, "Hope that helps")


def test_a_character_is_the_driver_and_a_player_is_printed():
    vehicle = one("Test\nPlayer: Ann\nCharacter: Slim Jo\nVan, HC 2")
    assert (vehicle["driver"][0]["name"], vehicle["crew"][0]["gear"]) == (
        "Slim Jo",
        ["played by Ann"],
    )


def test_sizes_may_follow_a_cycle_and_its_sidecar():
    assert one("A -- Cycle (heavy) w/sidecar (light), HC 2") == one(
        "A -- Heavy cycle with light sidecar, HC 2"
    )


def test_a_title_that_repeats_the_name_may_give_the_driver():
    (vehicle,), notes = read("2nd place: Moth (driven by Ann Other)\n\nMoth -- Van, HC 2")
    assert (vehicle["name"], vehicle["driver"]) == ("Moth", [{"name": "Ann Other"}])
    assert [note.phrase for note in notes] == ["2nd place"]


def test_a_list_of_cargo_is_printed_and_arms_nobody():
    cargo = "Cargo: a winch, rifle, body armor"
    assert one(f"A -- Van, HC 2. {cargo}.") == one("A -- Van, HC 2") | {"accessories": [cargo]}


def test_talk_after_the_price_adds_nothing():
    (vehicle,), (note,) = read(f"{EXPORT}. Police models add a siren, radar, and an RR back.")
    assert vehicle == one(EXPORT)
    assert note.phrase.startswith("Police models")


def test_a_variant_starts_only_after_the_hc():
    assert one("A -- Van, Laser Option - replace the MG, HC 2")["hc"] == 2


def test_a_design_may_follow_a_variant_with_no_blank_line():
    vehicles, _ = read(f"{EXPORT}\n\nDeluxe: Add a winch. $22,000.\nNext: Van, HC 2")
    assert [vehicle["name"] for vehicle in vehicles] == ["Tin Heron", "Next"]


@pytest.mark.parametrize("width", range(30, 90, 4))
def test_wraps_change_no_hull(width):
    text = (
        "Mule: Pickup with 10-foot van trailer. Pickup: 6 PR tires, MG front. Armor: F20, B20. "
        "Trailer: 2 PR tires, MD back. Armor: F5, B15. HC 2, 6,000 lbs., 2,000 lbs. (trailer), $9."
    )
    assert one(textwrap.fill(text, width)) == one(text)


def test_prices_of_variants_are_no_bill():
    variants = "".join(f"\nOption {n} - Remove the spoiler. $2{n},000." for n in range(1, 4))
    assert one(f"{EXPORT}.{variants}") == one(EXPORT)


def test_a_heading_in_a_list_is_no_name():
    vehicles, (note,) = read("One -- Van, HC 2.\nTrikes\nTwo – Light trike, HC 3.")
    assert ([vehicle["name"] for vehicle in vehicles], note.phrase) == (["One", "Two"], "Trikes")


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
@pytest.mark.parametrize(
    "variant",
    [
        "Variant A: RR back.",
        "Laser Option - laser front, HC 1.",
        "With sidecar -- Add a light sidecar.",
        "Options: Deluxe -- add a winch, RR back.",
        "Mark II: replace the OJ with an RR. Armor: F1.",
    ],
)
def test_a_variant_is_left_out_and_said_so(gap, variant):
    (vehicle,), notes = read(f"{EXPORT}.{gap}{variant}")
    assert vehicle == one(EXPORT)
    assert [variant[:12] in note.message and "left out" in note.message for note in notes] == [True]


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n\n-----\n\n"])
def test_several_designs(gap):
    vehicles, _ = read(
        gap.join([EXPORT, "Second\nVan, RR front, HC 1, 6000 lbs.", "Third: Compact, HC 4"])
    )
    assert [(v["name"], v["hc"]) for v in vehicles] == [
        ("Tin Heron", 3),
        ("Second", 1),
        ("Third", 4),
    ]


@pytest.mark.parametrize("separator", ["\n", "\n- ", " / ", "; ", " | ", " • ", "\n[*]"])
def test_other_separators(separator):
    items = ["Van", "heavy chassis", "4 PR tires", "MG front", "RR back", "HC 2", "6000 lbs"]
    assert one("Box\n" + separator.join(items)) == one("Box\n" + ", ".join(items))


def test_an_unknown_phrase_is_kept_and_named(desk):
    result = desk.run("check", "--json", "-", stdin="\nBug -- Van, Flux  Capacitor Mk 2, HC 2")
    assert json.loads(result.stdout)["vehicles"][0]["unread"] == ["Flux Capacitor Mk 2"]
    assert result.stderr.startswith('<stdin>:2: note: "Flux Capacitor Mk 2" is not understood')


@pytest.mark.parametrize("last", [EXPORT, "Moth -- Van, HC 2"])
def test_a_missing_hc_is_an_error(desk, last):
    text = f"{EXPORT}\n\nBug -- Van, 4 PR tires, MG front, 5000 lbs\n\n{last}"
    assert desk.problems("check", desk.write("a.txt", text)) == [
        "a.txt:3: hc is missing; add the handling class, such as HC 3"
    ]


PIECES = st.sampled_from(
    [
        *EXPORT.split(),
        *"()[]:;/,.\n-$²0",
        "\n\n",
        "sidecar",
        "linked to",
        "each",
        "and",
        "Variant",
        *["trailer", "40' van", "gunner", "all", "for", "magazine", "+", "MG", "x", "OR", "link"],
        "9" * 30,
    ]
)


@settings(max_examples=300)
@given(st.text(max_size=60) | st.lists(PIECES, max_size=40).map(" ".join), st.booleans())
def test_any_text_gives_a_vehicle_or_a_clear_error(text, with_hc):
    planned = duelsheet.plan({"a.txt": f"Test -- Van, {text}, HC 3" if with_hc else text})
    errors, vehicles = planned.report.errors, planned.roster["vehicles"]
    assert errors or vehicles
    assert all(error.line > 0 and error.fix for error in errors)
    assert errors or all("hc" in vehicle for vehicle in vehicles)


def look_ups(text):
    """Counted, and not timed, so that a busy machine cannot fail a test."""
    counted = []
    real = Scan.text
    with pytest.MonkeyPatch.context() as patch, contextlib.suppress(InputError):
        patch.setattr(Scan, "text", lambda *arguments: counted.append(1) or real(*arguments))
        read(text)
    return len(counted)


@settings(max_examples=15)
@given(st.lists(PIECES, min_size=1, max_size=4).map(" ".join))
@example("MG and")
@example("MG,")
def test_work_grows_in_step_with_length(piece):
    passages.read_passage.cache_clear()
    short, long = (
        look_ups("Test -- Van, HC 3, " + f"{piece} " * (length // (len(piece) + 1)))
        for length in (1200, 4800)
    )
    assert long < 5 * short + 20_000


def test_only_the_design_that_was_edited_is_read_again(monkeypatch):
    designs = [f"Stock {number} -- Van, MG front, fuzzy dice, HC 2" for number in range(5)]
    read("\n\n".join(designs))
    phrases = []
    real = spans.read_phrase
    monkeypatch.setattr(
        spans, "read_phrase", lambda scan: phrases.append(scan.written) or real(scan)
    )
    _, notes = read("\n\n".join(["Fresh -- Pickup,\nHC 1", *designs]))
    assert "HC 1" in phrases
    assert not [phrase for phrase in phrases if phrase in designs[0]]
    assert [note.line for note in notes] == [4, 6, 8, 10, 12]
