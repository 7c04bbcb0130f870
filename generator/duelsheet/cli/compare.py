"""duelsheet compare."""

from pathlib import Path

from duelsheet.cli.inputs import Inputs, open_inputs, paper_of
from duelsheet.cli.output import open_templates, print_order
from duelsheet.layout.compare import comparison
from duelsheet.layout.setting import Setting
from duelsheet.reading.problems import Report
from duelsheet.render.documents import Document
from duelsheet.render.press import Order


def compare(
    rules: tuple[str, str],
    rosters: list[Path],
    out: Path,
    paper: str | None,
    format: str,
    folder: Path | None,
    report: Report,
) -> None:
    inputs = open_inputs(rosters, rules[0], report)
    other = open_inputs([], rules[1], report)
    templates = open_templates(folder, paper_of(inputs.files, paper), report)
    loaded = [
        side.roster(None, report)
        for side in (inputs, Inputs(inputs.files, other.layers, other.game))
    ]
    first, second = (Setting(roster, templates.fonts) for roster in loaded)
    page = comparison(first, second)
    caveats = dict.fromkeys(f"{r.rules.name}: {r.rules.caveat}" for r in loaded if r.rules.caveat)
    surface = [f"Surface: {first.surface}."] if first.surface else []
    colophon = " ".join((f"Rules: {page.first}, and {page.second}.", *caveats, *surface))
    document = Document(
        "compare", "compare", "Comparison", "compare.html.j2", page, colophon, first.rules.notice
    )
    print_order(
        Order(lambda: [document], ("compare",), out, format, scope="compare"), templates, report
    )
    for subject in page.subjects:
        print(f"\n{subject.names} ({subject.handling})", *subject.findings, sep="\n  ")
