import datetime
import io
import zipfile

import pytest
from openpyxl import Workbook

import duelsheet

CLEAN = 'name,hc,top_speed,weight,front,back,weapons,driver,skill\nCafé,3,92.5,6400,30,8/6,"2 linked MGs front, OJ back",Zoë,2\n'
AS_YAML = """
    - {name: Café, hc: 3, top_speed: 92.5, weight: 6400, armor: {front: 30, back: [8, 6]},
       weapons: "2 linked MGs front, OJ back", driver: {name: Zoë, skill: 2}}
"""
GERMAN_EXCEL = "Name;HC;Top Speed (mph);Weight;Front Armor;Rear Armor;Weapons;Driver;Driver Skill\r\nCafé;3;92,5;6.400;30;8/6;2 linked MGs front, OJ back;Zoë;2\r\n"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        GERMAN_EXCEL.encode("cp1252"),
        ("sep=;\r\n" + GERMAN_EXCEL).encode("utf-8-sig"),
        GERMAN_EXCEL.replace(";", "\t").encode("utf-16"),
        "Our garage,,,\n,,,\n\n" + CLEAN.replace("\n", "\n,,,,,,,,\n"),
        CLEAN.replace("\n", "\n,-,mph,(lbs),pts,pts,,,-\n", 1),
        CLEAN.replace("6400", '"6,400 lbs"') + "Total,3,92.5,6400,30,,,,\n",
        ',SKILL,DRIVER,WEAPONS,B,F,WEIGHT,TOP SPEED,HC,VEHICLE\n,2,Zoë,"2 linked MGs front, OJ back",8/6,30,6400,"92,5",3,Café\n',
    ],
    ids=[
        "clean",
        "german",
        "sep-line",
        "utf-16-tabs",
        "title-and-gaps",
        "units",
        "totals",
        "reordered",
    ],
)
def test_every_dialect_reads_like_the_yaml(desk, content):
    assert desk.vehicles("a.csv", content) == desk.vehicles("a.yaml", AS_YAML)


def test_a_design_column_and_damage(desk):
    (row,) = desk.vehicles(
        "a.csv", 'design,damage\n"Bug -- Compact, Armor: F20, B10, HC 3","front 4, back: 2"'
    )
    assert (row["name"], row["damage"]) == ("Bug", {"front": 4, "back": 2})


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("name,hc,wieght\nA,3,1", 'a.csv:1: unknown column "wieght"; did you mean "weight"?'),
        ("name,hc,HC\nA,3,1", 'a.csv:1: column "HC" gives hc twice'),
        ("name,hc,weight,front\nA,3,6,400,\n", "a.csv:2: has more cells than the header"),
        ("name,hc\n\nA,3,x", 'a.csv:3: "x" is under no heading'),
        ('name,hc,notes\nA,3,"open\nB,2,', "a.csv:2: is not valid CSV"),
        ('name,hc,notes\nA,3,"open\nB,2,6" wheels', "a.csv:2: is not valid CSV"),
        ("name,hc,front\nA,3,6-Aug", "a.csv:2: the front armor has become a date"),
        ("name,hc,top\nA,3,120", "a.csv:1: the column `top` could be armor or speed"),
        ("name,hc,driver\nA,3,2", "a.csv:2: driver holds a number"),
        ("A,3\nB,2".replace("B", "Z"), "a.csv:1: has no header row"),
        ("name,hc\nA,", "a.csv:2: hc is missing"),
        ("name,hc,driver\nA,3,#REF!", 'a.csv:2: cell C2, under "driver", is #REF!'),
        pytest.param(
            "name,hc" + "\n-" * 10_000, "a.csv:10001: is over the limit of 10,000 rows", id="rows"
        ),
        ("Name,Car,HC\nInes,Wren,3", 'a.csv:1: column "Car" gives name twice'),
    ],
)
def test_what_is_ambiguous_is_named(desk, content, problem):
    assert desk.problems("check", desk.write("a.csv", content))[0].startswith(problem)


def test_an_inch_mark_is_text(desk):
    rows = desk.vehicles("a.csv", 'name,hc,notes\nA,3,2" lift\nB,3,"one\n""two"" three" \n')
    assert [row["notes"] for row in rows] == ['2" lift', 'one\n"two" three']


def workbook(*merged, hidden=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for span in merged:
        sheet.merge_cells(span)
    for number in hidden:
        sheet.row_dimensions[number].hidden = True
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def test_a_workbook_reads_like_the_yaml(desk):
    header = [None, *CLEAN.split("\n")[0].split(",")]
    row = [None, "Café", 3.0, 92.5, 6400, 30, "8/6", "2 linked MGs front, OJ back", "Zoë", 2]
    content = workbook(Cars=[["Our garage"], [], header, [], row])
    assert desk.vehicles("a.XLSX", content) == desk.vehicles("a.yaml", AS_YAML)
    plan = duelsheet.plan({"a.xlsx": content})
    assert (plan.title, plan.places[0].line, plan.problems) == ("Our garage", 5, [])


def test_a_workbooks_cover_merged_cells_and_decimals():
    cars = [["name", "hc", "weight", "driver"], ["A", 3, 812.125, "Ann"], ["B", 2]]
    plan = duelsheet.plan({"a.xlsx": workbook("D2:D3", Cover=[["Season 2"]], Cars=cars)})
    first, second = plan.roster["vehicles"]
    assert (first["weight"], second["driver"]) == (812.125, [{"name": "Ann"}])
    assert [note.message for note in plan.problems] == [
        'sheet "Cars" is read, and "Cover" is left out'
    ]


def test_wildstorms_cards_from_a_workbook():
    content = workbook(Cards=[["Name", "C", "D", "Crushes"], ["Van", 2, 5, True]])
    (card,) = duelsheet.plan({"a.xlsx": content}, rules="wsccg").roster["vehicles"]
    assert (card["name"], card["c"], card["d"], card["crushes"]) == ("Van", 2, 5, True)


def padded(content):
    saved = io.BytesIO(content)
    with zipfile.ZipFile(saved, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", " " * 10_000_001)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (workbook(A=[["name", "hc", "front"], ["A", 3, datetime.date(2024, 8, 6)]]), "a.xlsx:2: the front armor has become a date"),
        (workbook(A=[["name", "hc", "weight"], ["A", 3, "=1+1"]]), "a.xlsx:2: a formula here has no saved result"),
        (workbook(A=[["hc", "name"], [], [3, "#N/A"]]), 'a.xlsx:3: cell B3, under "name", is #N/A'),
        (workbook(A=[]), "a.xlsx:1: has no header row"),
        (workbook(A=[["name"]])[:-30], "a.xlsx:1: cannot be read as a workbook"),
        (workbook(A=[{16_000: "x"}] * 20), "a.xlsx:1: has over the limit of 200,000 cells"),
        (padded(workbook(A=[["name"]])), "a.xlsx:1: unpacks to over the limit of 10,000,000 bytes"),
    ],
    ids=["date", "formula", "failed", "empty", "damaged", "cells", "unpacked"],
)  # fmt: skip
def test_a_workbook_that_cannot_be_trusted(content, problem):
    assert str(duelsheet.plan({"a.xlsx": content}).problems[0]).startswith(problem)


def read(content, name=None):
    """Each vehicle with its weapons, and each note's line and words."""
    plan = duelsheet.plan({name or ("a.csv" if isinstance(content, str) else "a.xlsx"): content})
    assert [problem for problem in plan.problems if problem.severity == "error"] == []
    units = [(u.vehicle.name, *(w.short_name for w in u.weapons)) for u in plan.understood.units]
    return units, [(note.line, note.message) for note in plan.problems]


def left_out(line, why):
    return line, f"this row {why}, and is left out"


def test_each_table_is_read_under_its_own_header():
    text = "Arena\nname,hc\nTern,3\n\nBikes\nHC,Weapons,Vehicle\n2,RL front,Gnat\nname,hc\nAuk,1"
    assert read(text) == (
        [("Tern",), ("Gnat", "RL"), ("Auk",)],
        [left_out(5, "is taken for a heading")],
    )


def test_a_vehicle_whose_words_are_headings_is_no_header():
    text = "name,body,hc,crew\nCar,compact,3,driver\nGuard,pedestrian,,"
    assert read(text) == ([("Car",), ("Guard",)], [])


def test_rows_above_the_header_get_a_note():
    text = "Auk,1\nArena,May\nRound two\nname,hc\nTern,3\n# scratched"
    assert read(text)[1] == [
        left_out(1, "stands above the header"),
        (2, '"Arena" is the title, and the rest of its row is left out'),
        left_out(3, "stands above the header"),
        left_out(6, "is taken for a heading"),
    ]


@pytest.mark.parametrize("name", ["a.csv", "pasted"])
def test_a_sign_up_sheet(name):
    text = "Player\tEmail\tCar\tHC\tPaid\nInes\ti@example.org\tTern\t3\t#N/A\n\t\t\t\tyes"
    assert read(text, name) == (
        [("Tern",)],
        [
            (1, 'column "Email" is passed over'),
            (1, 'column "Paid" is passed over'),
            left_out(3, "has nothing in the columns that are read"),
        ],
    )
    assert duelsheet.plan({name: text}).roster["vehicles"][0]["driver"] == [{"name": "Ines"}]


def test_weapons_may_have_a_column_each():
    text = "name,hc,Weapon 1,Weapon 2\nTern,3,MG front,MG front\nAuk,2,,OJ back"
    assert read(text) == ([("Tern", "MG", "MG"), ("Auk", "OJ")], [])


def test_rows_under_a_merged_name_are_one_vehicle_unless_they_disagree():
    rows = [
        ["name", "hc", "weapons", "accessories"],
        *(["Tern", 3, "MG front", "spoiler"], [None, 3, "MG front"], [None, None, "OJ back"]),
        *(["Auk", 2, "RL front"], [None, 1, "RR front"]),
    ]
    content = workbook("A2:A4", "D2:D4", "A5:A6", A=rows)
    assert read(content) == ([("Tern", "MG", "MG", "OJ"), ("Auk", "RL"), ("Auk", "RR")], [])
    assert duelsheet.plan({"a.xlsx": content}).roster["vehicles"][0]["accessories"] == ["spoiler"]


def test_a_merged_cell_fills_all_that_it_covers():
    rows = [
        ["Arena"],
        ["name", "hc", "Armor", None, "weapons"],
        [None, None, "left", "right"],
        ["Division 10"],
        ["Tern", 3, 15, None, "MG front"],
        ["Auk", 2],
    ]
    content = workbook(
        "A1:F1", "A2:A3", "B2:B3", "C2:D2", "E2:F3", "A4:F4", "C5:D6", "E5:F5", A=rows
    )
    assert read(content) == ([("Tern", "MG"), ("Auk",)], [left_out(4, "is taken for a heading")])
    plan = duelsheet.plan({"a.xlsx": content})
    assert plan.title == "Arena"
    assert [v["armor"] for v in plan.roster["vehicles"]] == [{"left": 15, "right": 15}] * 2


def test_a_hidden_row_is_left_out_with_a_note():
    rows = [["name", "hc"], ["Tern", 3], ["Dodo", "#REF!"], ["Auk", 2]]
    assert read(workbook(hidden=[3], A=rows)) == ([("Tern",), ("Auk",)], [left_out(3, "is hidden")])


@pytest.mark.parametrize(
    ("name", "fix"),
    [("a.pdf", "copy the text"), ("a.DOCX", "copy the text"), ("a.eml", "copy the text"), ("a.ods", "save it as .xlsx")],
)  # fmt: skip
def test_a_file_of_another_kind_is_told_what_to_do(name, fix):
    assert fix in duelsheet.plan({name: b"%PDF"}).problems[0].fix
