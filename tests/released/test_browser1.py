"""What the web page of 0.2.0 kept in the browser, and the roster that it saved from that work."""

import json
from pathlib import Path

import pytest

import duelsheet
from app.bridge.earlier import migrate
from duelsheet.garage import Planned, saved, take_in

FOLDER = Path(__file__).with_name("browser1")
SAVED = (FOLDER / "saved.yaml").read_text(encoding="utf-8")


@pytest.fixture
def work():
    return json.loads((FOLDER / "kept.json").read_bytes())["work"]


def assert_prints_as_before(garage):
    before = duelsheet.plan({"saved.yaml": SAVED})
    for plan in (Planned(garage).plan, duelsheet.plan({"new.yaml": saved(garage)["text"]})):
        assert (plan.title, plan.settings, plan.rules.title) == (
            before.title,
            before.settings,
            before.rules.title,
        )
        assert [driver for _, driver in plan.understood.seats] == [
            driver for _, driver in before.understood.seats
        ]
        assert plan.build().html.splitlines() == before.build().html.splitlines()


def test_kept_work_opens_whole(work):
    garage = migrate(work)
    assert_prints_as_before(garage)
    assert [rule["name"] for rule in garage["house_rules"]] == ["old.yaml", "Pasted 2"]
    assert (garage["comments"], garage["spare_drivers"]) == ("Spring league.", [{"name": "Gone"}])
    assert [piece["text"] for piece in garage["left_out"]] == ["Hello all, here are mine."]
    assert "# borrowed" in garage["vehicles"][-1]["text"]


def test_a_saved_roster_opens_as_designs_to_edit():
    garage = take_in([("saved.yaml", SAVED)]).garage
    assert_prints_as_before(garage)
    assert garage["vehicles"][0]["text"].startswith("Marten: Sedan")


def test_work_that_was_left_with_errors_keeps_its_text_and_drivers(work):
    tabs = {tab["name"]: tab for tab in work["sources"]}
    tabs["Pasted"]["text"] = (
        tabs["Pasted"]["text"].replace("Stoat:", "Ermine:").replace("HC 3, ", "")
    )
    tabs["league.yaml"]["text"] += "- {name: [\n"
    work["tracks"][3]["drivers"] = [{"name": "Dale"}]
    garage = migrate(work)
    seats = {
        one["name"]: [player.get("name") for player in one["players"]] for one in garage["vehicles"]
    }
    assert seats == {"Marten": [None, "Wren"], "Ermine": ["Kit"], "Ferret": ["Ash"]}
    assert tabs["league.yaml"]["text"].strip() in [piece["text"] for piece in garage["left_out"]]
    assert [driver["name"] for driver in garage["spare_drivers"]] == ["Dale", "Gone"]
