"""Files written for release 0.2.0 open whole. Beside each roster is what it understood."""

import json
from pathlib import Path

import pytest

from tests.released.readings import lost

FOLDER = Path(__file__).parent / "version2"


@pytest.mark.parametrize("understood", sorted(FOLDER.glob("*.json")), ids=lambda path: path.stem)
def test_a_roster_says_what_it_said(desk, understood):
    then = json.loads(understood.read_text(encoding="utf-8"))
    for file in (understood.with_suffix(""), understood):
        assert lost(then, json.loads(desk.run("check", "--json", file).stdout)) == []


@pytest.mark.parametrize(
    "name", ["kontes", "classic", "unclevl", "equipment", "notation", "tables"]
)
def test_an_unedited_print_of_the_rules_still_builds(desk, name):
    rules = FOLDER / f"rules-{name}.yaml"
    desk.run("build", FOLDER / "starter.yaml", "--rules", rules, "--format", "html")
    assert "Our rules" in Path("output/pack.html").read_text(encoding="utf-8")


def test_the_card_game_and_the_example_house_rule(desk):
    cards = FOLDER / "wsccg.yaml"
    desk.run("build", cards, "--rules", FOLDER / "rules-wsccg.yaml", "--format", "html")
    odds = desk.odds(f"--rules {FOLDER / 'harsh-3d6.yaml'} --hc 3 --speed 80 --difficulty 3")
    assert (odds["target"], odds["keep"]) == (9, pytest.approx(160 / 216))
