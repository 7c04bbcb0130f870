from functools import cache
from pathlib import Path

from duelsheet.cli.inputs import open_inputs
from duelsheet.reading.problems import Report

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
CAR_WARS = ["kontes", "classic", "unclevl"]


@cache
def ruleset(name):
    return open_inputs([], str(name), Report()).car_wars()
