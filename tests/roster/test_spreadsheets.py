import pytest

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
        CLEAN.replace("6400", '"6,400 lbs"') + "Total,3,92.5,6400,30,,,,\n",
        ',SKILL,DRIVER,WEAPONS,B,F,WEIGHT,TOP SPEED,HC,VEHICLE\n,2,Zoë,"2 linked MGs front, OJ back",8/6,30,6400,"92,5",3,Café\n',
    ],
    ids=["clean", "german", "sep-line", "utf-16-tabs", "title-and-gaps", "totals", "reordered"],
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
        ("name,hc,top\nA,3,120", "a.csv:1: the column `top` could be armor or speed"),
        ("name,hc,driver\nA,3,2", "a.csv:2: driver holds a number"),
        ("A,3\nB,2".replace("B", "Z"), "a.csv:1: has no header row"),
        ("name,hc\nA,", "a.csv:2: hc is missing"),
    ],
)
def test_what_is_ambiguous_is_named(desk, content, problem):
    assert desk.problems("check", desk.write("a.csv", content))[0].startswith(problem)
