"""What the page shows before its engine has loaded. `Start` in protocol.ts is its twin."""

from dataclasses import asdict
from typing import Any

import duelsheet
from app.bridge.view import view
from app.bridge.work import Showing, Work
from duelsheet.inputs import read_inputs
from duelsheet.reading import limits
from duelsheet.reading.bundled import EXAMPLES
from duelsheet.reading.heading import LAYOUTS, PAPERS
from duelsheet.reading.problems import Report
from duelsheet.rules.values import HIGHEST_SKILL

_EXAMPLES = {
    "duel.yaml": "A duel for six",
    "garage.txt": "Pasted designs",
    "garage.csv": "A spreadsheet",
    "convoy.yaml": "A convoy ambush",
    "starter.yaml": "A roster to fill in",
    "harsh-3d6.yaml": "A house rule",
    "wsccg.yaml": "WildStorms cards",
}


def start() -> dict[str, Any]:
    return {
        "version": duelsheet.__version__,
        "notice": read_inputs({}, None, Report()).car_wars().full_notice,
        "rulesets": [asdict(rules) for rules in duelsheet.rulesets()],
        "papers": PAPERS,
        "layouts": LAYOUTS,
        "limits": {
            "fileBytes": limits.FILE_BYTES,
            "name": limits.NAME,
            "copies": limits.DRIVERS,
            "skill": HIGHEST_SKILL,
            "scale": limits.SCALE,
        },
        "examples": [_example(name, title) for name, title in _EXAMPLES.items()],
        "view": view(Work({}), Showing()),
    }


def _example(name: str, title: str) -> dict[str, str]:
    text = (EXAMPLES / name).read_text(encoding="utf-8")
    return {"name": name, "title": title, "text": text, "kind": duelsheet.identify(name, text).kind}
