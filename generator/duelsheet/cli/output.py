"""Printing a plan, and saying what came of it."""

from pathlib import Path

from duelsheet.cli.console import counted, progress_bar
from duelsheet.cli.publishing import Outcome, publish
from duelsheet.cli.workers import Renderer
from duelsheet.results import Plan


def print_plan(plan: Plan, out: Path, format: str, renderer: Renderer, recipe: str = "") -> Outcome:
    with progress_bar() as progress:
        outcome = publish(plan, out, format, recipe, renderer, progress)
    print(_summary(outcome, out, plan), flush=True)
    return outcome


def _listed(names: list[str]) -> str:
    sheets = [name for name in names if name.startswith("sheets/")]
    others = sorted(set(names) - set(sheets))
    return ", ".join(
        [counted(len(sheets), "sheet"), *others] if len(sheets) > 3 else [*sorted(sheets), *others]
    )


def _summary(outcome: Outcome, out: Path, plan: Plan) -> str:
    lines = [
        f"Wrote {_listed(outcome.written)} in {out}."
        if outcome.written
        else f"Nothing changed in {out}."
    ]
    if outcome.written and outcome.unchanged:
        lines[0] += f" Already up to date: {counted(len(outcome.unchanged), 'file')}."
    if outcome.removed:
        lines.append(f"Removed, as out of date: {_listed(outcome.removed)}.")
    paper = plan.paper.title()
    how = "two-sided, flipped on the long edge" if plan.two_sided else "single-sided"
    if outcome.main.suffix == ".html":
        lines.append(
            f"Open {outcome.main} in a browser and print it on {paper} paper, {how}, at 100%."
        )
    else:
        lines.append(
            f"Print {outcome.main}: {counted(outcome.pages, 'page')} of {paper}, {how}, at 100%."
        )
    if plan.two_sided:
        lines.append("Print any blank pages too: they keep each player's pages and the kit apart.")
    return "\n".join(lines)
