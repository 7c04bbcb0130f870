import json

from typer.testing import CliRunner

from duelsheet import api
from duelsheet.cli.commands import app

ROSTER = """
- {name: A, hc: 2, team: Road Kings}
- {name: B, hc: 2}
- {name: C, hc: 2, count: 3, team: 7}
- {name: D, hc: 2, copies: 2, team: road  kings}
"""


def understood(name, text):
    return api.plan({name: text}).understood


def test_teams_keep_their_first_order_and_spelling():
    roster = understood("a.yaml", ROSTER)
    assert roster.teams == ["Road Kings", "7"]
    assert [unit.team for unit in roster.units] == ["Road Kings", "", "7", *["Road Kings"] * 2]


def test_a_spreadsheet_has_a_column_for_it():
    roster = understood("a.csv", "Name;HC;TEAM\nA;2;Волки\nB;2;\nC;2;Лисы\nD;2;волки\n")
    assert [unit.team for unit in roster.units] == ["Волки", "", "Лисы", "Волки"]


def test_check_shows_it(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text(ROSTER)
    assert "team       Road Kings" in CliRunner().invoke(app, ["check", str(path)]).output
    data = json.loads(CliRunner().invoke(app, ["check", "--json", str(path)]).stdout)
    assert [car.get("team") for car in data["vehicles"]] == ["Road Kings", None, "7", "Road Kings"]
