"""One design, set out as the forms and tables that clubs and design tools use."""

import textwrap

import pytest

from tests.roster.paste.helpers import one, read

PLAIN = (
    "Moth: compact, heavy chassis, medium plant, 4 HD tires, driver, 2 MGs front, OJ back. "
    "Armor: F21, R16, L15, B14, T5, U4. HC 2; 3,160 lbs., $6,425."
)
FIELDS = {
    "Name": "Moth",
    "Body": "Compact",
    "Chassis": "Heavy",
    "Power plant": "Medium",
    "Tires": "4 HD",
    "Crew": "Driver",
    "Weapons": "2 MGs front, OJ back",
    "Armor": "F21 R16 L15 B14 T5 U4",
    "HC": "2",
    "Weight": "3160",
    "Cost": "$6,425",
}
LAYOUTS = {
    "bill": """
        Moth
        Compact ($400, 1300 lbs)
        Heavy chassis ...... $200 ...... 0 lbs
        Medium plant: $1,000, 700 lbs, 4 spaces
        4 HD tires      $400   160
        Driver
        2 MGs front     $3000  400
        OJ back         $500   75
        Armor: F21 R16 L15 B14 T5 U4
        Total           $6,425 3,160
        HC 2
        """,
    "table of parts": """
        Moth
        ----------------------------------
        Qty Item Weight Cost Spaces
        ----------------------------------
        1 Compact body 1300 400 10
        1 Heavy chassis 0 200 0
        1 Medium plant 700 1000 4
        4 HD tires 160 400 0
        2 Machine gun (front) 400 3000 2
        1 Oil jet (back) 75 500 2
        TOTAL 3160 6425 8
        Armor: F21 R16 L15 B14 T5 U4
        HC 2
        """,
    "table with ruled totals": """
        Design: Moth
        ----------------------------------
        Part              Cost  Wgt  Spc
        ----------------------------------
        Body: Compact      400 1300   10
        Chassis: Heavy     200    -    -
        Medium plant      1000  700    4
        HD tires x4        400  160    -
        MG x2 (front)     3000  400    2
        Oil jet (back)     500   75    2
        ----------------------------------
        Totals            6425 3160    8

        Armor: F21 R16 L15 B14 T5 U4
        HC 2
        """,
    "table with shared rows": """
        | Name | Moth |
        | Body / Chassis | Compact / Heavy |
        | Plant / Tires | Medium / 4 HD |
        | Weapons | 2 MGs front, OJ back |
        | Armor | F21 R16 L15 B14 T5 U4 |
        | HC / Weight / Cost | 2 / 3160 / $6,425 |
        """,
    "barred lines": """
        Moth
        Compact | heavy chassis | medium plant | 4 HD
        Front: 2 MGs | Back: OJ
        HC 2 | 3160 lbs | $6,425

        F 21 / R 16 / L 15 / B 14 / T 5 / U 4
        """,
    "table with a strange column": """
        Qty  Item            Apiece  Cost
        1    Compact body    400     400
        1    Heavy chassis   200     200
        1    Medium plant    1000    1000
        4    HD tires        100     400
        2    MGs (F)         1500    3000
        1    Oil jet (B)     500     500
        Name: Moth
        Armor: F21 R16 L15 B14 T5 U4
        Weight: 3,160   Cost: $6,425   HC: 2
        """,
    "headed sections": """
        == Moth ==

        Body/Chassis: Compact / Heavy
        Plant: Medium   Tires: HD (4)
        Gunner: none

        --- Weapons ---
        1. 2 x Machine Gun [Front] 20 rds
        2. Oil Jet [Back]

        Armor
        -----
        Front armor: 21
        Left: 15    Right: 16
        Back: 14    Top: 5    Under: 4

        HC: 2   Total weight: 3,160 lbs   Total cost: $6,425
        """,
    "markdown": """
        ## Moth

        **Body:** Compact, heavy chassis, medium plant, 4 HD tires

        | Qty | Weapon | Location | Ammo | Damage |
        | --- | --- | --- | --- | --- |
        | 2 | Machine gun | Front | 20 | 1d |
        | 1 | Oil jet | Back | 25 | - |

        | F | R | L | B | T | U |
        |---|---|---|---|---|---|
        | 21 | 16 | 15 | 14 | 5 | 4 |

        **HC** 2, **Weight** 3,160 lb, $6,425
        """,
    "figures first": """
        Moth
        $6,425 / 3,160 lbs / HC 2

        Compact, heavy chassis
        Medium plant, four HD tires, one driver
        Two machine guns, front
        Oil jet, back
        Armor: front 21, right 16, left 15, back 14, top 5, underbody 4
        """,
}


@pytest.mark.parametrize(
    "line",
    [
        "{}: {}",
        "{} = {}",
        "{} - {}",
        "{}\t{}",
        "| {} | {} |",
        "{:.<16}: {}",
        "{} .. {}",
        "* **{}:** {}",
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_form(line, gap):
    assert read(gap.join(line.format(*field) for field in FIELDS.items())) == ([one(PLAIN)], [])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout(layout):
    assert read(textwrap.dedent(LAYOUTS[layout])) == ([one(PLAIN)], [])


def test_armor_in_columns_of_metal_and_plastic():
    truck = one("Moth\nBody: Van\nArmor  Metal  Plastic\nFront  5  20\nBack  0  15\nHC: 2")
    assert truck["armor"] == {"front": [5, 20], "back": [0, 15]}


def test_a_note_keeps_its_line_in_a_table():
    _, (note,) = read(textwrap.dedent(LAYOUTS["table of parts"]).replace("Oil jet", "Gravy jet"))
    assert (note.line, note.phrase) == (11, "Gravy jet (back)")


def test_a_letter():
    letter = (
        "Subject: my car\n\nDriver is Slim Jo (Driver +1, Gunner +2).\n\n"
        f"{PLAIN}\n\nSee you all on Friday, and bring dice."
    )
    (vehicle,), notes = read(letter)
    assert vehicle.pop("driver") == [{"name": "Slim Jo", "skill": 1, "gunner": 2}]
    assert vehicle == one(PLAIN)
    assert [note.line for note in notes] == [1, 7]


def test_a_spreadsheet_may_head_its_columns_as_designs_do():
    (vehicle,), _ = read("Name,HC,Susp.,PP,TS\nMoth,2,heavy,medium,95", "a.csv")
    assert (vehicle["suspension"], vehicle["power_plant"]["dp"], vehicle["top_speed"]) == (
        "heavy",
        8,
        95,
    )


def test_a_design_above_a_table_is_no_title():
    vehicles, notes = read(f"{PLAIN}\n\nName,HC\nOther,3")
    assert (vehicles[0]["name"], notes[0].line) == ("Moth", 3)


def test_a_table_of_weapons_ends_at_the_armor():
    van = one("Moth\nBody: Van\nWeapon  Facing  Shots\nMG  Front  20\nArmor F 9 B 8\nHC: 2")
    assert van == one("Moth -- Van, MG front, Armor: F9, B8, HC 2")
