import contextlib
import json
import textwrap
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duelsheet.reading.heading import Heading
from duelsheet.reading.problems import InputError, Report
from duelsheet.reading.roster_files import RosterFile
from duelsheet.reading.tree import NOWHERE, Table
from duelsheet.roster.export import as_data
from duelsheet.roster.formats.paste.phrase import Phrase
from duelsheet.roster.loading import load_roster
from tests.support.loading import ruleset

EXPORT = (
    "Tin Heron -- Luxury, Extra-Heavy chassis, Heavy suspension, Sport power plant w/PC & SC, 10-pt CA "
    "(Power Plant), 4 Steelbelted Solid tires, Driver w/BA and Targeting Computer, 2 Linked Machine "
    "Guns Front each w/20 shots High-Density, Oil Jet Back, Spoiler, Plastic Armor: F41 (Ramplate), "
    "L32, R31, B28, T9, U8, 2 10-pt Wheelguards Back, Gear Allocation: [85 lbs. @ Top Speed 120], "
    "Acceleration 10, Top Speed 122.5, HC 3 (4 @60mph), 6515 lbs., $21300"
)


def read(text):
    report = Report()
    file = RosterFile(Path("a.txt"), "text", text, Heading(), Table({}, NOWHERE))
    return as_data(load_roster([file], ruleset("kontes"), None, report))["vehicles"], report.notes


def one(text):
    (vehicle,), _ = read(text)
    return vehicle


def with_items(items, body="Sedan"):
    return one(f"Test -- {body}, {items}, HC 3, 5000 lbs.")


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
        ("fake MG front, plasma laser left", ""),
        ("Personal equipment: grenade launcher, 2 grenades", ""),
    ],
)
def test_weapons(items, weapons):
    short = {kind.name: key for key, kind in ruleset("kontes").weapons.items()}
    assert (
        ", ".join(f"{short[w['type']]} {w.get('mount', '-')}" for w in with_items(items)["weapons"])
        == weapons
    )


@pytest.mark.parametrize(
    ("items", "links"),
    [
        ("MG and RL linked front, OJ back", [1, 1, 0]),
        ("MG front linked to RL front, OJ back", [1, 0, 1]),
        ("SD back linked to the MGs, 2 linked MGs front, RR left", [1, 1, 1, 0]),
        ("MG front, RL front, RL back, Link (all Front weapons)", [1, 1, 0]),
        ("2 linked MGs front, 2 linked RLs back", [1, 1, 2, 2]),
    ],
)
def test_links(items, links):
    names = [weapon.get("link") for weapon in with_items(items)["weapons"]]
    order = list(dict.fromkeys([None, *names]))
    assert [order.index(name) for name in names] == links


@pytest.mark.parametrize(
    ("item", "damage", "shots"),
    [
        ("VMG (20/HD) in 2 sp. turret", "2d+2", 20),
        ("RR front w/5 shots", "2d", 5),
        ("RL front w/AP ammo and extra magazine", "2d+2", 20),
        ("SD back w/10 explosive spikes", "1d+1", 10),
        ("RR front w/4 shots HEAT and 6 shots HESH", "2d", 10),
        ("MG front w/uranium ammo", None, 20),
    ],
)
def test_loads(item, damage, shots):
    (weapon,) = with_items(item)["weapons"]
    assert (weapon.get("damage"), weapon["shots"]) == (damage, shots)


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
    ],
)
def test_armor(items, armor):
    assert with_items(items).get("armor") == armor


@pytest.mark.parametrize(
    ("figures", "expected"),
    [
        (
            "Accel. 10/5 w/overdrive, Top 147.5, HC 2/3 OR",
            {"acceleration": 10, "top_speed": 147.5, "hc": 2},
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
    ],
)
def test_figures(figures, expected):
    vehicle = one(f"Test -- Van, {figures}")
    keys = ("hc", "hc_bonus", "acceleration", "top_speed", "weight", "cost")
    assert {key: vehicle[key] for key in keys if key in vehicle} == expected


def test_a_sidecar_keeps_its_own_parts():
    cycle = one(
        "Duo -- Heavy Cycle, Cyclist, MG Front, Armor: F9, B8, HC 2, 1200 lbs., $5000 Light Sidecar, Gunner, SD Back, Armor: F3, R2, 400 lbs., $900"
    )
    sidecar = cycle["sidecar"]
    assert (cycle["weight"], cycle["armor"], len(cycle["weapons"])) == (
        1200,
        {"front": 9, "back": 8},
        1,
    )
    assert (sidecar["weight"], sidecar["armor"], sidecar["crew"]) == (
        400,
        {"front": 3, "right": 2},
        [{"role": "gunner"}],
    )


def test_a_trailer_is_kept_as_written():
    rig = one(
        "Rig -- Tractor, MG front, Armor: F20, HC 1, 9000 lbs. 40' van trailer, RR back, Armor: B30."
    )
    assert (len(rig["weapons"]), rig["armor"], rig["trailer"]) == (
        1,
        {"front": 20},
        "40' van trailer, RR back, Armor: B30",
    )


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
@pytest.mark.parametrize(
    "variant",
    [
        "Variant A: RR back.",
        "Laser Option - laser front, HC 1.",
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


@pytest.mark.parametrize("separator", ["\n", "\n- ", " / ", "; ", " | "])
def test_other_separators(separator):
    items = ["Van", "heavy chassis", "4 PR tires", "MG front", "RR back", "HC 2", "6000 lbs"]
    assert one("Box\n" + separator.join(items)) == one("Box\n" + ", ".join(items))


def test_an_unknown_phrase_is_kept_and_named(desk):
    result = desk.run("check", "--json", "-", stdin="\nBug -- Van, Flux  Capacitor Mk 2, HC 2")
    assert json.loads(result.stdout)["vehicles"][0]["unread"] == ["Flux Capacitor Mk 2"]
    assert result.stderr.startswith('<stdin>:2: note: "Flux Capacitor Mk 2" is not understood')


def test_a_missing_hc_is_an_error(desk):
    text = f"{EXPORT}\n\nBug -- Van, 4 PR tires, MG front, 5000 lbs.\n\n{EXPORT}"
    assert desk.problems("check", desk.write("a.txt", text)) == ["a.txt:3: hc is missing; add it"]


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
        "9" * 30,
    ]
)


@settings(max_examples=300)
@given(st.text(max_size=60) | st.lists(PIECES, max_size=40).map(" ".join), st.booleans())
def test_any_text_gives_a_vehicle_or_a_clear_error(text, with_hc):
    try:
        vehicles, _ = read(f"Test -- Van, {text}, HC 3" if with_hc else text)
    except InputError as error:
        assert all(problem.place.line > 0 and "; " in problem.message for problem in error.problems)
    else:
        assert vehicles
        assert all("hc" in vehicle for vehicle in vehicles)


@settings(max_examples=25)
@given(st.lists(PIECES, min_size=1, max_size=4).map(" ".join))
def test_work_grows_in_step_with_length(piece):
    """Counted in word look-ups, so that a busy machine cannot fail it."""

    def look_ups(length):
        counted = []
        real = Phrase.term_at
        with pytest.MonkeyPatch.context() as patch, contextlib.suppress(InputError):
            patch.setattr(
                Phrase, "term_at", lambda *arguments: counted.append(1) or real(*arguments)
            )
            read("Test -- Van, HC 3, " + f"{piece} " * (length // (len(piece) + 1)))
        return len(counted)

    assert look_ups(4800) < 5 * look_ups(1200) + 20_000
