"""The worker's one way in."""

import base64
import json
from typing import Any

import duelsheet
from app.bridge.job import Job
from app.bridge.vehicles import vehicles
from app.bridge.view import chosen, described, view
from app.bridge.work import Showing, Work
from duelsheet.render.documents import file_stems
from duelsheet.saving import one_roster

Request = dict[str, Any]


def answer(call: str, request: str) -> str:
    """Both the request and the answer are JSON."""
    calls = {"view": _view, "pages": _pages, "save": _save, "open": _open}
    return json.dumps(calls[call](json.loads(request)))


def _view(request: Request) -> object:
    return view(Work.sent(request["work"]), Showing.sent(request["showing"]))


def _pages(request: Request) -> object:
    job = Job(Work.sent(request["work"]))
    if request["showing"] and not job.plan.report.errors:
        showing = Showing.sent(request["showing"])
        name = chosen(job, list(vehicles(job)), showing)
        html = "".join(built.html for built in job.build(name, showing.against).documents)
    else:
        html = job.plan.build().html
    return {"name": "pack.html", "text": html} if html else None


def _save(request: Request) -> object:
    job = Job(Work.sent(request["work"]))
    text = None if job.is_example else one_roster(job.sources, **job.arguments)
    title = job.plan.understood.title if job.plan.understood else ""
    return text and {"name": f"{file_stems([title or 'roster'])[0]}.yaml", "text": text}


def _open(request: Request) -> object:
    name = request["name"]
    kind, text, problems = duelsheet.identify(name, base64.b64decode(request["base64"]))
    source = {"name": name} | (
        {"text": request["base64"], "workbook": True} if text is None else {"text": text}
    )
    is_refused = any(problem.severity == "error" for problem in problems)
    return {"source": None if is_refused else source, "kind": kind, "problems": described(problems)}
