"""Printing an order, and saying what came of it."""

from pathlib import Path

from duelsheet.cli.console import counted, progress_bar
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.theme import THEME
from duelsheet.reading.bundled import TEMPLATES
from duelsheet.reading.problems import Place, Report, refusal
from duelsheet.reading.roster_files import RosterFile
from duelsheet.render.assets import Assets
from duelsheet.render.html import Templates
from duelsheet.render.press import Order, Outcome, publish


def open_templates(folder: Path | None, paper: str, report: Report) -> Templates:
    if folder and not folder.is_dir():
        raise refusal(Place("--templates"), f"there is no folder {folder}; check the path")
    if folder and not any(
        (folder / own.relative_to(TEMPLATES)).is_file() for own in TEMPLATES.rglob("*")
    ):
        fix = "call a stylesheet custom.css, and a template by the name of ours"
        report.note(Place("--templates"), f"nothing in {folder} is used; {fix}")
    return Templates(Assets(folder), paper, THEME)


def note_foreign_characters(files: list[RosterFile], fonts: Fonts, report: Report) -> None:
    for file in files:
        foreign = {
            char for char in set(file.text) - fonts.regular.widths.keys() if char.isprintable()
        }
        for number, line in enumerate(file.text.split("\n") if foreign else (), 1):
            if found := [char for char in dict.fromkeys(line) if char in foreign]:
                foreign.difference_update(found)
                named = ", ".join(f"{char} (U+{ord(char):04X})" for char in found[:8])
                report.note(
                    Place(file.label, number),
                    f"Duelsheet's font has no {named}; another font stands in, or an empty box "
                    "if none has it",
                )


def print_order(order: Order, templates: Templates, report: Report) -> Outcome:
    report.raise_errors()
    with progress_bar() as progress:
        outcome = publish(order, templates, report, progress)
    print(_summary(outcome, order.out, templates.paper), flush=True)
    return outcome


def _listed(names: list[str]) -> str:
    sheets = [name for name in names if name.startswith("sheets/")]
    others = sorted(set(names) - set(sheets))
    return ", ".join(
        [counted(len(sheets), "sheet"), *others] if len(sheets) > 3 else [*sorted(sheets), *others]
    )


def _summary(outcome: Outcome, out: Path, paper: str) -> str:
    lines = [
        f"Wrote {_listed(outcome.written)} in {out}."
        if outcome.written
        else f"Nothing changed in {out}."
    ]
    if outcome.written and outcome.unchanged:
        lines[0] += f" Already up to date: {counted(len(outcome.unchanged), 'file')}."
    if outcome.removed:
        lines.append(f"Removed, as out of date: {_listed(outcome.removed)}.")
    if outcome.pages is None:
        lines.append(
            f"Open {outcome.main} in a browser and print it on {paper.title()} paper, at 100%."
        )
    else:
        lines.append(
            f"Print {outcome.main}: {counted(outcome.pages, 'page')} of {paper.title()}, "
            "single-sided, at 100%."
        )
    return "\n".join(lines)
