"""Taking things in, keeping each fact in one place, and saving."""

import io
from copy import deepcopy

import openpyxl
import pytest

import duelsheet
from duelsheet.garage import Planned, saved, settled, take_in
from duelsheet.odds.handling import hc_lost
from duelsheet.roster import loading
from tests.support.loading import EXAMPLES
from tests.support.samples import CLUB_RULES, MARTEN, OTTER, STOAT

RELEASED = EXAMPLES.parent / "tests" / "released"
SKILLED = MARTEN.replace("driver,", "driver (Driver +1, Gunner +1),")
CELLS = "Name\tHC\tDriver\tSkill\nFerret\t2\tWren\t1"
COMMENTED = """\
# Thursdays, at the club.
title: Round 2  # of six
rules:
  # Agreed in March.
  extends: classic
  name: Club
drivers:
  - {name: Ash, skill: 1}
  - {name: Birch, skill: 2, layout: large}  # away this month
vehicles:
  # Last month's winner.
  - name: Vole
    driver: Ash  # for now
    hc: 2  # worn tires
    team: Reds
  - &stock {name: Shrew, hc: 3, copies: 2, skill: 0}
  - {<<: *stock, name: Mole}  # the same
"""


def pasted(*texts):
    return take_in([("", "\n\n".join(texts))]).garage


def names(garage):
    return [vehicle["name"] for vehicle in garage["vehicles"]]


def changed(garage, index=0, editing=False, **values):
    garage = deepcopy(garage)
    garage["vehicles"][index] |= values
    return settled(garage, garage["vehicles"][index]["id"] * editing)


def drivers(garage):
    return [vehicle.get("driver") for vehicle in Planned(garage).plan.roster["vehicles"]]


def without_ids(garage):
    vehicles = [{**vehicle, "id": ""} for vehicle in garage["vehicles"]]
    options = (
        {"rules": "kontes"} | garage["options"] | ({"rules": ""} if garage["house_rule"] else {})
    )
    rules = sorted(garage["house_rules"], key=str)
    left_out = sorted((piece["text"], piece["is_error"]) for piece in garage["left_out"])
    return garage | {
        "vehicles": vehicles,
        "options": options,
        "house_rules": rules,
        "left_out": left_out,
    }


def reopened(garage):
    again = take_in([("saved.yaml", saved(garage)["text"])]).garage
    assert without_ids(again) == without_ids(garage)
    return again


def vehicles_of(plan):
    """Damage is compared by its boxes, since a part has several names."""
    apart = dict.fromkeys(("driver", "damage", "ammo_spent", "hc_loss"))
    units = getattr(plan.understood, "units", ())
    boxes = [(unit.parts, hc_lost(unit, plan.understood.rules)) for unit in units]
    return [one | apart for one in plan.roster["vehicles"]], boxes


def first_sheet(plan):
    return plan.build(plan.contents[0].name).html.splitlines()


@pytest.mark.parametrize(
    "path",
    [
        path
        for folder in (EXAMPLES, RELEASED / "version1", RELEASED / "version2")
        for path in sorted(folder.iterdir())
        if path.suffix in (".yaml", ".csv", ".txt")
        and not path.name.startswith(("rules-", "harsh"))
    ],
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_a_file_its_garage_and_the_saved_roster_are_the_same_pack(path):
    sources = {path.name: path.read_bytes()}
    garage = take_in(sources.items()).garage
    reopened(garage)
    own, *others = (
        duelsheet.plan(sources),
        Planned(garage).plan,
        duelsheet.plan({"saved.yaml": saved(garage)["text"]}),
    )
    for plan in others:
        assert (plan.contents, plan.numbers, plan.settings) == (
            own.contents,
            own.numbers,
            own.settings,
        )
        assert vehicles_of(plan) == vehicles_of(own)
        assert [seat[1] for seat in getattr(plan.understood, "seats", ())] == [
            seat[1] for seat in getattr(own.understood, "seats", ())
        ]
        assert first_sheet(plan) == first_sheet(own)


@pytest.mark.parametrize("between", ["\n\n", "\n"])
@pytest.mark.parametrize("cells", [CELLS, CELLS.replace("\t", ",")])
@pytest.mark.parametrize("order", ["dcr", "drc", "cdr", "crd", "rdc", "rcd"])
def test_each_thing_in_one_paste_is_read_for_what_it_is(order, cells, between):
    parts = {"d": STOAT, "c": cells, "r": CLUB_RULES.strip()}
    garage = pasted(between.join(parts[letter] for letter in order))
    assert names(garage) == [{"d": "Stoat", "c": "Ferret"}[key] for key in order if key != "r"]
    assert [rule["text"] for rule in garage["house_rules"]] == [CLUB_RULES.strip()]
    assert (Planned(garage).plan.rules.name, garage["left_out"]) == ("House rule.yaml", [])


@pytest.mark.parametrize(
    "text",
    [
        "name: Vole\nhc: 2\narmor: {front: 9}",
        "- name: Vole\n  hc: 2\n  armor: {front: 9}",
        '{"vehicles": [{"Name": "Vole", "HC": 2, "armor": {"front": 9}}]}',
        "Title: Ours\nvehicles:\n  Vole:\n    hc: 2\n    armor: F9",
        "Our league\n\nName;HC;Front\r\n\r\nVole;2;9\r\n",
        "name: Vole\nbody: sedan\nHC 2, armor F9",
    ],
)
def test_a_vehicle_comes_in_any_form(text):
    garage = reopened(pasted(text))
    (vehicle,) = Planned(garage).plan.roster["vehicles"]
    assert (vehicle["name"], vehicle["hc"], vehicle["armor"]) == ("Vole", 2, {"front": 9})


def test_what_is_left_out_is_kept_below_its_vehicle_and_saved():
    garage = pasted("Hello all, here they are.", MARTEN, "See you on Friday!")
    pieces = [(piece["text"], piece["below"]) for piece in garage["left_out"]]
    marten = garage["vehicles"][0]["id"]
    assert pieces == [("Hello all, here they are.", ""), ("See you on Friday!", marten)]
    reopened(garage)
    assert duelsheet.plan({"a.yaml": saved(garage)["text"]}).problems == []


def test_a_workbook_loses_no_row_or_column():
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for row in (
        ["name", "hc", "Email"],
        ["Ferret", 2, "f@example.org"],
        ["Mink", "#N/A"],
        ["Total", 5],
    ):
        workbook.active.append(row)
    workbook.save(file)
    garage = take_in([("a.xlsx", file.getvalue())]).garage
    assert garage["vehicles"][0]["text"] == "# Email: f@example.org\nname: Ferret\nhc: 2"
    mink, total = sorted(piece["text"].strip() for piece in garage["left_out"])
    assert total == "name\thc\tEmail\nTotal\t5"
    assert names(pasted(mink.replace("#N/A", "3"))) == ["Mink"]


def test_two_files_of_one_name_both_come_in():
    files = [
        ("a.txt", MARTEN),
        ("a.txt", STOAT),
        ("r.yaml", CLUB_RULES),
        ("r.yaml", "extends: classic"),
    ]
    garage = take_in(files).garage
    assert names(garage) == ["Marten", "Stoat"]
    assert [rule["name"] for rule in garage["house_rules"]] == ["r.yaml", "r 2.yaml"]


def test_comments_a_spare_driver_and_an_unused_house_rule_are_kept():
    garage = take_in([("a.yaml", COMMENTED), ("other.yaml", f"# Old.\n{CLUB_RULES}")]).garage
    text = saved(reopened(garage))["text"]
    comments = [line.partition("# ")[2] for line in COMMENTED.split("\n") if "# " in line]
    assert [comment for comment in [*comments, "Old."] if f"# {comment}" not in text] == []
    assert garage["spare_drivers"] == [{"name": "Birch", "skill": "2", "layout": "large"}]
    vole = garage["vehicles"][0]
    assert (vole["players"], vole["team"]) == ([{"name": "Ash", "skill": "1"}], "Reds")
    assert "Ash" not in vole["text"]
    assert (
        duelsheet.plan({"b.yaml": text}).contents == duelsheet.plan({"a.yaml": COMMENTED}).contents
    )


def test_a_house_rule_atop_another_is_saved_whole_and_opens_as_two():
    files = [("top.yaml", "extends: club.yaml"), ("club.yaml", CLUB_RULES), ("", MARTEN)]
    garage = reopened(take_in(files).garage)
    alone = duelsheet.plan({"a.yaml": saved(garage)["text"]})
    assert garage["house_rule"] == "top.yaml"
    assert first_sheet(alone) == first_sheet(Planned(garage).plan)


def test_a_ready_game_comes_in_with_its_stock_cars_and_arena():
    text = duelsheet.ready_game(4)
    plan, own = Planned(reopened(pasted(text))).plan, duelsheet.plan({"a.yaml": text})
    assert (plan.contents, plan.settings, plan.audits) == (own.contents, own.settings, own.audits)


def test_an_arena_of_ones_own_is_saved_in_the_roster():
    arena = (EXAMPLES.parent / "rules_data" / "arenas" / "skillet.yaml").read_text(encoding="utf-8")
    files = [("a.yaml", "arena: pit.yaml\nvehicles: [{name: Vole, hc: 2}]"), ("pit.yaml", arena)]
    garage = reopened(take_in(files).garage)
    plans = (
        duelsheet.plan(dict(files)),
        Planned(garage).plan,
        duelsheet.plan({"b.yaml": saved(garage)["text"]}),
    )
    assert len({plan.build("arena").html for plan in plans}) == 1
    assert plans[0].arena


def test_a_broken_house_rule_is_kept_and_not_chosen():
    garage = pasted(MARTEN, "extends: kontes\ncontrol: {dice: many}")
    assert (garage["house_rule"], len(reopened(garage)["house_rules"])) == ("", 1)


def test_a_skill_is_changed_by_the_text_or_by_its_player_and_stands_once():
    garage = changed(pasted(SKILLED), players=[{"name": "Wren", "gunner": "3"}])
    (vehicle,) = garage["vehicles"]
    assert (vehicle["text"], vehicle["players"]) == (
        SKILLED.replace("Gunner +1", "Gunner +3"),
        [{"name": "Wren"}],
    )
    garage = changed(
        reopened(garage), text=vehicle["text"].replace("Driver +1", "Driver +2"), editing=True
    )
    assert drivers(garage) == [[{"name": "Wren", "skill": 2, "gunner": 3}]]
    garage = changed(changed(pasted(MARTEN), players=[{"skill": "4"}]), text=SKILLED, editing=True)
    assert drivers(garage) == [[{"skill": 1, "gunner": 1}]]


def test_a_driver_whom_the_text_names_is_the_first_and_can_be_renamed():
    garage = pasted(MARTEN.replace("driver,", "Player: Ines (Driver +2),"))
    assert drivers(reopened(changed(garage, players=[{}, {}]))) == [
        [{"name": "Ines", "skill": 2}, {"skill": 2}]
    ]
    renamed = changed(garage, players=[{"name": "Kofi"}])
    assert "Player: Kofi" in renamed["vehicles"][0]["text"]
    assert drivers(reopened(changed(garage, players=[{"name": ""}]))) == [[{"skill": 2}]]


def test_keys_typed_in_yaml_count_at_once_and_then_move_to_the_players():
    garage = changed(pasted("name: Vole\nhc: 2"), players=[{"name": "Wren"}])
    typing = changed(garage, text="name: Vole\nskill: 3\nhc: 2\ncopies: 2", editing=True)
    (vehicle,) = settled(typing)["vehicles"]
    assert drivers(typing) == [[{"name": "Wren", "skill": 3}]]
    assert (vehicle["text"], vehicle["players"]) == (
        "name: Vole\nhc: 2",
        [{"name": "Wren", "skill": "3"}] * 2,
    )


@pytest.mark.parametrize(
    "broken",
    [MARTEN.replace("HC 3, ", ""), "name: [Marten\nhc: 3", "name: Marten\nhc: 3\nskill: lots", ""],
)
def test_an_error_leaves_the_others_and_is_saved_with_its_driver(broken):
    garage = changed(pasted(MARTEN, STOAT), text=broken, players=[{"name": "Wren"}, {}])
    planned = Planned(garage)
    marten, stoat = planned.readings.values()
    assert (marten.index, marten.problems[0].severity, stoat.sheets) == (
        None,
        "error",
        ["sheets/stoat"],
    )
    text = saved(garage)["text"]
    assert duelsheet.plan({"a.yaml": text}).report.errors
    again = take_in([("a.yaml", text)]).garage
    mended = (
        changed(again, text=MARTEN)
        if "lots" not in broken
        else changed(again, text=again["vehicles"][0]["text"].replace("lots", "0"))
    )
    assert broken in again["vehicles"][0]["text"]
    assert [player.get("name") for player in mended["vehicles"][0]["players"]] == ["Wren", None]


def test_a_mistake_at_the_top_of_a_roster_is_left_out_and_the_rest_comes_in():
    garage = pasted("paper: a5\nvenue: the shed\nvehicles: [{name: Vole, hc: 2}]")
    assert (names(garage), [p["text"] for p in garage["left_out"]]) == (
        ["Vole"],
        ["paper: a5", "venue: the shed"],
    )
    broken = "vehicles:\n- name: [Vole\n- hc: 2"
    assert [piece["text"] for piece in pasted(broken)["left_out"]] == [broken]


def test_an_option_that_the_rules_lack_is_passed_over_with_a_note():
    planned = Planned(pasted(MARTEN) | {"options": {"surface": "lava", "paper": "a4"}})
    assert [(problem.severity, problem.option) for problem in planned.problems] == [
        ("note", "surface")
    ]
    assert (planned.plan.paper, planned.plan.surface) == ("a4", "")


def test_an_edit_reads_only_its_own_vehicle(monkeypatch):
    garage = pasted(MARTEN, STOAT, OTTER)
    Planned(garage)
    read, add = [], loading._Loader.add
    monkeypatch.setattr(
        loading._Loader, "add", lambda *given: read.append(given[1]["name"]) or add(*given)
    )
    garage = changed(garage, 1, text=STOAT.replace("F18", "F19"))
    garage["vehicles"].reverse()
    assert [reading.numbers[0] for reading in Planned(garage).readings.values()] == [1, 2, 3]
    assert read == ["Stoat"]
