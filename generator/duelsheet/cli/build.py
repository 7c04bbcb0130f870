"""duelsheet build and duelsheet compare."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from duelsheet import api
from duelsheet.cli.inputs import Disk, TemplateFolder
from duelsheet.cli.output import print_plan
from duelsheet.cli.recipes import recipe
from duelsheet.cli.workers import Renderer
from duelsheet.inputs import CAR_WARS, CARD_GAME, read_inputs
from duelsheet.reading.bundled import EXAMPLES
from duelsheet.reading.problems import Report
from duelsheet.results import Plan

_EXAMPLES = {CAR_WARS: "duel.yaml", CARD_GAME: "wsccg.yaml"}


@dataclass(frozen=True)
class Files:
    rosters: list[Path]
    templates: Path | None
    out: Path
    format: str


def build(files: Files, options: api.Options, disk: Disk, renderer: Renderer) -> Path:
    """Returns the file to print."""
    rosters = files.rosters
    if not rosters and not options.get("blank"):
        game = read_inputs({}, options.get("rules"), disk.report, disk.fetch).game
        rosters = [EXAMPLES / _EXAMPLES[game]]
    folder = TemplateFolder(files.templates) if files.templates else None
    sources = disk.sources(rosters)
    plan = api.plan(sources, **options | {"templates": folder, "fetch": disk.fetch})
    # A user's template can read any file in its folder.
    made_from = "" if folder else recipe(sources | disk.fetched, options | {"parts": None})
    with _heard(plan, folder, disk.report):
        return print_plan(plan, files.out, files.format, renderer, made_from).main


def compare(files: Files, rules: tuple[str, str], paper: str | None, disk: Disk) -> None:
    folder = TemplateFolder(files.templates) if files.templates else None
    sources = disk.sources(files.rosters)
    result = api.compare(sources, *rules, paper=paper, templates=folder, fetch=disk.fetch)
    with _heard(result.plan, folder, disk.report):
        print_plan(result.plan, files.out, files.format, Renderer())
        findings = result.plan.templates.text(
            "compare/findings.txt.j2", result.documents[0].document
        )
    print(findings)


@contextmanager
def _heard(plan: Plan, folder: TemplateFolder | None, report: Report) -> Iterator[None]:
    """Stop at any error so far, and pass on all that the plan meets."""
    with plan.report.collecting():
        report.raise_errors()
        plan.report.raise_errors()
        yield
    report.notes += plan.report.notes
    report.errors += map(folder.locate, plan.report.errors) if folder else plan.report.errors
    report.raise_errors()
