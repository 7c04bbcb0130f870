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
    ],
)
def test_what_is_ambiguous_is_named(desk, content, problem):
    assert desk.problems("check", desk.write("a.csv", content))[0].startswith(problem)


def test_an_inch_mark_is_text(desk):
    rows = desk.vehicles("a.csv", 'name,hc,notes\nA,3,2" lift\nB,3,"one\n""two"" three" \n')
    assert [row["notes"] for row in rows] == ['2" lift', 'one\n"two" three']


def workbook(*merged, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for span in merged:
        sheet.merge_cells(span)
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
        (workbook(A=[]), "a.xlsx:1: has no header row"),
        (workbook(A=[["name"]])[:-30], "a.xlsx:1: cannot be read as a workbook"),
        (workbook(A=[{16_000: "x"}] * 20), "a.xlsx:1: has over the limit of 200,000 cells"),
        (padded(workbook(A=[["name"]])), "a.xlsx:1: unpacks to over the limit of 10,000,000 bytes"),
    ],
    ids=["date", "formula", "empty", "damaged", "cells", "unpacked"],
)  # fmt: skip
def test_a_workbook_that_cannot_be_trusted(content, problem):
    assert str(duelsheet.plan({"a.xlsx": content}).problems[0]).startswith(problem)
