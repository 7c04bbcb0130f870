"""All that the page shows of the work."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from app.bridge.job import COMPARISON, Job
from app.bridge.vehicles import vehicles
from app.bridge.work import Showing, Work
from duelsheet.reading.problems import Problem
from duelsheet.results import Built

# The preview borrows the page's fonts, which would be nine tenths of every answer.
_FONT = re.compile(r"@font-face \{[^}]*\}")
_PROBLEMS_SENT = 200
_STRIPS = "gm"
_CAR_WARS_OPTIONS = ("paper", "layout", "surface", "scale", "parts")


def view(work: Work, showing: Showing) -> dict[str, Any]:
    job = Job(work)
    problems, pack = job.plan.problems, None
    if not job.plan.report.errors:
        listed = list(vehicles(job))
        name = chosen(job, listed, showing)
        result = job.build(name, showing.against)
        # Another job's notes would repeat the plan's own.
        problems = result.problems if result.plan is job.plan or not result.documents else problems
        if result.documents:
            pack = _pack(job, listed, name, result.documents[0], showing)
    # The list of rulesets already shows which house rule is in use.
    problems = [p for p in problems if p.severity == "error" or p.option != "rules"]
    return {
        "kinds": job.kinds,
        "houseRules": [asdict(rules) for rules in job.house_rules],
        "problems": described(problems),
        "problemCount": len(problems),
        "pack": pack,
    }


def described(problems: Sequence[Problem]) -> list[dict[str, Any]]:
    """The first of them, errors before notes."""
    keys = ("severity", "file", "line", "message", "fix", "phrase")
    first = sorted(problems, key=lambda problem: problem.severity)[:_PROBLEMS_SENT]
    return [{key: getattr(problem, key) for key in keys} for problem in first]


def chosen(job: Job, listed: list[dict[str, Any]], showing: Showing) -> str:
    names = [document.name for document in job.contents]
    if at := showing.at:
        own = [vehicle for vehicle in listed if vehicle["file"] == at.file]
        under = [vehicle for vehicle in own if vehicle["line"] <= at.line] or own[:1]
        if under and (sheets := under[-1]["sheets"]):
            return str(sheets[min(at.seat, len(sheets) - 1)])
        # A pedestrian has a strip, and no sheet.
        if under and _STRIPS in names:
            return _STRIPS
    return showing.document if showing.document in names else names[0]


def _pack(
    job: Job, listed: list[dict[str, Any]], name: str, built: Built, showing: Showing
) -> dict[str, Any]:
    plan = job.plan
    assert plan.rules
    contents = [{"name": one.name, "title": one.title, "part": one.part} for one in job.contents]
    html = _FONT.sub("", built.html, count=2)
    return {
        "isExample": job.is_example,
        "rules": asdict(plan.rules),
        "settings": {
            "rules": plan.rules.name,
            "paper": plan.paper,
            "surface": plan.surface or "none",
            "layout": plan.layout,
            "scale": plan.scale,
            "parts": plan.parts,
        },
        "offered": _CAR_WARS_OPTIONS if job.is_car_wars else ("paper",),
        "parts": plan.pack.parts,
        "against": job.rival(showing.against) if name == COMPARISON.name else "",
        "vehicles": listed,
        "tracks": [vars(track) for track in job.tracks],
        "contents": contents,
        "shown": next(one for one in contents if one["name"] == name) | {"html": html},
    }
