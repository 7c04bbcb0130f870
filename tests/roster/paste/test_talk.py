"""What is a design, what is left out, and where each stands."""

import pytest

import duelsheet
from benchmarks.reading import labelled, misses
from tests.roster.paste.helpers import one, read

WREN = "Wren -- Compact, medium plant, driver, MG front, HC 3"
ABOVE = [
    "Here are my two cars. Both are HC 3.",
    "My backup is a compact with two MGs front, but I haven't finished it.",
    "Heron – Sedan. Stats are on page 12.",
    "Hi Sam,",
    "From: Ann <ann@example.org>\nSubject: my van",
]
BELOW = [
    "Thanks,\nDave\n555-0100",
    "Cheers\nRL",
    "-- RL",
    "Dave",
    "The club met on Friday, and six of us played.",
    "Lasers are for cowards",
    "Same as last month, but swap the smoke for spikes",
    "Wren Deluxe – Convert the tires to solids. Top speed 85; 5,000 lbs.",
]


def plan(text):
    return duelsheet.plan({"a.txt": text})


def words(text):
    return text.rstrip(".").split()


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("talk", ABOVE + BELOW)
def test_talk_is_left_out_and_its_lines_are_told(talk, gap):
    text = gap.join([talk, WREN] if talk in ABOVE else [WREN, talk])
    planned, first = plan(text), text.count("\n", 0, text.index(talk)) + 1
    (left_out,), (note,), (own,) = planned.left_out, planned.problems, planned.excerpts
    assert planned.roster["vehicles"] == [one(WREN)]
    assert left_out[:3] == ("a.txt", first, first + talk.count("\n"))
    assert words(left_out.text) == words(talk)
    assert (note.line, note.severity, "left out" in note.message) == (first, "note", True)
    assert own.text == WREN


@pytest.mark.parametrize(
    "text",
    [
        "Hi Sam\nWren\nCompact, medium plant, MG front, HC 3",
        f"Mine: {WREN}",
        "Wren\n\nA nice car.\n\nCompact, medium plant, MG front, HC 3",
        "Name: Wren\nBody: Compact\nEmail: ann@example.org\nPlant: medium\nTel: 07700 900123\nWeapons: MG front\nHC: 3",
        f"Hi Sam, here is my car: {WREN}",
        f"{WREN}. Let me know. -Priya",
        f"{WREN}, and I love it",
        "Wren\nCompact\nMedium plant\nHope you like it\nMG front\nHC 3",
    ],
)
def test_talk_within_a_design_changes_nothing(text):
    assert one(text) == one(WREN)


@pytest.mark.parametrize("name", ["Pods", "Hello Kitty", "Catch Me If You Can", "Overdrive"])
def test_a_name_may_say_anything(name):
    assert one(f"{name} -- Van, MG front, HC 2") == one("A -- Van, MG front, HC 2") | {"name": name}


@pytest.mark.parametrize("text", ["Wren: HC 3", "MG front, HC 3", "Compact, HC 3"])
def test_a_sketch_is_a_design(text):
    assert len(plan(f"{WREN}\n\n{text}").roster["vehicles"]) == 2


def test_a_field_in_a_paragraph_of_its_own_is_the_designs():
    assert one(f"{WREN}\n\nExtras: fuzzy dice")["unread"] == ["Extras: fuzzy dice"]


def test_a_bare_hc_opens_where_there_is_nothing_else():
    assert one("Alpha HC 3")["hc"] == 3


def test_talk_alone_is_no_roster():
    assert plan(ABOVE[0]).problems[-1].message == "has no vehicles"


def test_designs_that_share_a_line_have_each_their_own_text():
    first, second = "One -- Van, HC 2, $9,000.", "Two -- Compact, HC 3, $5,000."
    assert plan(f"\n{first} {second}").excerpts == [("a.txt", 2, 2, first), ("a.txt", 2, 2, second)]


def test_other_rosters_have_no_excerpts():
    planned = duelsheet.plan({"a.yaml": f"- design: {WREN}. I hope you like it."})
    assert planned.excerpts == [None]
    assert planned.left_out == [("a.yaml", 1, 1, "I hope you like it")]


def test_check_lists_what_was_left_out(desk):
    result = desk.run("check", desk.write("a.txt", f"{WREN}\n\nThanks,\nDave"))
    assert result.stdout.endswith("\nLeft out\n  a.txt:3-4: Thanks, Dave\n")


def test_each_vehicles_own_text_gives_the_same_vehicle():
    for case in labelled("tuning"):
        vehicles, _ = read(case["text"])
        assert [one(own.text) for own in plan(case["text"]).excerpts] == vehicles


@pytest.mark.parametrize(("part", "score"), [("tuning", 74), ("held_out", 14)])
def test_the_score_does_not_fall(part, score):
    assert sum(not misses(case) for case in labelled(part)) >= score
