from fractions import Fraction

import pytest

import duelsheet
from duelsheet.reading.fields import read_number

CAR = "vehicles:\n  - name: A\n    hc: 3\n"


@pytest.mark.parametrize(
    ("typed", "number"),
    [("6,400", 6400), ("92,5", 92.5), ("6 400", 6400), ("6\u202f400", 6400), ("1,062.5", 1062.5), ("1.062,5", 1062.5),
     ("2½", 2.5), ("1/2", 0.5), ("−2", -2), ("+1", 1), ("010", 10), ("1.125", 1.125), ("5E+00", 5)],
)  # fmt: skip
def test_numbers_as_people_type_them(typed, number):
    assert read_number(typed) == Fraction(number)


@pytest.mark.parametrize("typed", ["1:30", "3-4", "nan", "1,2,3", "1/0", "9" * 5000, "2900 kg"])
def test_what_is_not_one_number(typed):
    with pytest.raises(ValueError, match="is not a number"):
        read_number(typed, "lbs?")


@pytest.mark.parametrize("name", ["No", "010", "1:30", "Null", "Car #7", "2.50"])
def test_a_name_is_text(desk, name):
    assert (
        desk.vehicles("a.yaml", f"vehicles:\n- name: {name}  # a comment\n  hc: 3 #2")[0]["name"]
        == name
    )


@pytest.mark.parametrize("name", ["Déjà Vu", "Hog™", "à la", "Ð¿", "Волк"])
def test_valid_utf_8_is_never_guessed_at(name):
    plan = duelsheet.plan({"a.csv": f"name,hc\n{name},3".encode()})
    assert (plan.roster["vehicles"][0]["name"], plan.problems) == (name, [])


@pytest.mark.parametrize(
    ("name", "encoding", "severity"),
    [("Гроза", "cp1251", "note"), ("Renée", "mac-roman", "note"), ("Garçon", "mac-roman", "error")],
)
def test_another_encoding_is_never_garbled_in_silence(name, encoding, severity):
    (problem,) = duelsheet.plan({"a.csv": f"name,hc\nA,1\n{name},3".encode(encoding)}).problems
    assert (problem.severity, problem.line) == (severity, 3)
    assert ("Windows Western" in problem.message, "save it as UTF-8" in problem.fix) == (True, True)


@pytest.mark.parametrize("name", ["a", "a.md", "a.txt", "Arena v1.2"])
@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("designs", "A -- Compact, Armor: F20, B10, HC 3"),
        ("yaml", CAR),
        ("yaml", '[{"name": "A", "hc": 3}]'),
        ("csv", "Our cars\nName\tHC\nA\t3"),
        ("csv", "| Name | HC |\n| --- | ---: |\n| A | 3 |"),
    ],
)
def test_plain_text_is_told_by_its_content(name, kind, text):
    assert duelsheet.identify(name, text.encode()) == (kind, text, [])
    (vehicle,) = duelsheet.plan({name: text}).roster["vehicles"]
    assert (vehicle["name"], vehicle["hc"]) == ("A", 3)


def test_a_house_rule_is_known_even_with_a_mistake_in_it():
    assert duelsheet.identify("pasted", "extends: kontes\ncontrol: [").kind == "rules"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(desk, encoding, newline):
    text = CAR.replace("name: A", "name: Señor’s Café").replace("\n", newline)
    assert desk.vehicles("a.yaml", text.encode(encoding))[0]["name"] == "Señor’s Café"


def test_anchors_and_merges(desk):
    first, second = desk.vehicles(
        "a.yaml", "- &base {name: A, hc: 3, weight: 900}\n- {<<: *base, name: B}"
    )
    assert second == first | {"name": "B"}


def test_a_house_rule_pasted_from_a_forum():
    sources = {"a.yaml": CAR, "ours": "```\nextends: classic\n```"}
    assert duelsheet.plan(sources, rules="ours").rules.title == "ours (house rule on Classic)"


def test_a_roster_pasted_from_a_forum(desk):
    assert desk.vehicles(
        "a.yaml.txt", f"```yaml\n{CAR}```\n".replace("  ", "\u00a0\u00a0")
    ) == desk.vehicles("b.yaml", CAR)


LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{f'*a{n - 1}, ' * 8}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (CAR + "    hc: 4", 'a.yaml:4: "hc" is given twice'),
        (CAR + "    HC: 4", 'a.yaml:4: "HC" gives hc twice'),
        (CAR + "\tweight: 4", "a.yaml:4: is indented with a tab"),
        (CAR + "    notes: [a\n", "a.yaml:4: is not valid YAML"),
        (CAR + "---\n" + CAR, "a.yaml:5: a second YAML document"),
        ("- {name: A, hc: 3, weight: 6,400}", "put quotes around a number with a comma"),
        (CAR + "    weight:3000\n    cost: 5", "a.yaml:4: is not valid YAML; put a space"),
        (CAR + "    armor: {front:10}", "put a space after the colon"),
        ("extends: kontes", "is a house rule, not a roster"),
        ("- {name: A, c: 1, d: 2}", "add `rules: wsccg`"),
        ("", "a.yaml:1: has no vehicles"),
        (b"PK\x03\x04\x00\x00\x81\x8d", "a.yaml:1: is not a text file"),
        ("x" * 1_000_001, "over the limit of 1,000,000 bytes"),
        ("[" * 20 + "]" * 20, "nested over 12 deep"),
        ("[" * 50_000, "nest"),
        (LAUGHS, "over 60,000 values"),
        (
            "vehicles:\n" + "- {name: A, hc: 3}\n" * 501,
            "a.yaml:502: over the limit of 500 vehicles",
        ),
        (
            "vehicles:\n" + "- {name: A, hc: 3, count: 200}\n" * 5,
            "a.yaml:6: over the limit of 999 vehicles",
        ),
        (CAR + f"    weapons: [{'MG front, ' * 5000}]", "weapons: has over the limit of 60"),
        (CAR + "    count: 201", "a.yaml:4: count"),
        (CAR + "    armor: {front: 501}", "a.yaml:4: front"),
        (CAR + f"    notes: {'x' * 2001}", "over the limit of 2,000 characters"),
        (CAR + f"    design: {'x' * 5001}", "over the limit of 5,000 characters"),
        (CAR + "    weapons: [{type: MG, count: 60}, {type: RR}]", "over the limit of 60 weapons"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_refusals(desk, text, problem):
    assert problem in "\n".join(desk.problems("check", desk.write("a.yaml", text)))


def test_every_file_is_heard_before_stopping(desk):
    problems = desk.problems(
        "check", "gone.yaml", desk.write("a.yaml", "- name: A"), desk.write("b.xlsx", "x")
    )
    assert [line.split(": ")[0] for line in problems] == ["a.yaml:1", "b.xlsx:1", "gone.yaml:1"]
