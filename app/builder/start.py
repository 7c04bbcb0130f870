"""What the page shows before its engine has loaded."""

import duelsheet
from app.bridge.protocol import Example, Question, Showing, Start
from app.bridge.view import view
from duelsheet.garage import empty_garage
from duelsheet.inputs import read_inputs
from duelsheet.reading import limits
from duelsheet.reading.bundled import EXAMPLES
from duelsheet.reading.heading import LAYOUTS, PAPERS
from duelsheet.reading.problems import Report
from duelsheet.rules.values import HIGHEST_SKILL
from duelsheet.stock_garage import table_sizes

_EXAMPLES = {
    "duel.yaml": "A duel for six",
    "garage.txt": "Pasted designs",
    "garage.csv": "A spreadsheet",
    "convoy.yaml": "A convoy ambush",
    "starter.yaml": "A roster to fill in",
    "harsh-3d6.yaml": "A house rule",
    "wsccg.yaml": "WildStorms cards",
}


def start() -> Start:
    showing = Showing(document="", vehicle="", seat=0, against="")
    return Start(
        version=duelsheet.__version__,
        notice=read_inputs({}, None, Report()).car_wars().full_notice,
        rulesets=list(duelsheet.rulesets()),
        arenas=[(arena.name, arena.title) for arena in duelsheet.arenas()],
        divisions=sorted({vehicle.division for vehicle in duelsheet.stock()}),
        players=table_sizes(),
        papers=list(PAPERS),
        layouts=list(LAYOUTS),
        limits={
            "file": limits.FILE_BYTES,
            "name": limits.NAME,
            "copies": limits.DRIVERS,
            "skill": HIGHEST_SKILL,
            "scale": limits.SCALE,
            "vehicles": limits.VEHICLES,
        },
        examples=[
            Example(name=name, title=title, text=(EXAMPLES / name).read_text(encoding="utf-8"))
            for name, title in _EXAMPLES.items()
        ],
        empty=empty_garage(),
        view=view(Question(garage=empty_garage(), showing=showing, unfolded="", editing="")),
    )
