"""What the commands say while they run."""

import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from duelsheet.reading.cleaning import clean
from duelsheet.reading.problems import Place, Problem, Report

BAD_INPUT = 2
# Where a flag is not called what the library calls its option.
_FLAGS = {"parts": "--only", "sources": "ROSTER"}


def tell(message: object) -> None:
    print(clean(str(message)), file=sys.stderr, flush=True)


def captioned(**rows: list[str]) -> list[str]:
    """A paragraph for each caption that has any items."""
    return [
        textwrap.fill(
            "; ".join(items),
            98,
            initial_indent=f"  {caption.replace('_', ' '):11}",
            subsequent_indent=" " * 13,
        )
        for caption, items in rows.items()
        if items
    ]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _with_flags(problem: Problem) -> str:
    flag = _FLAGS.get(problem.option, f"--{problem.option}")
    if not problem.option:
        return str(problem)
    return f"{problem} with {flag}" if problem.file else str(replace(problem, place=Place(flag)))


def attempt(command: Callable[[Report], None]) -> bool:
    """Run a command, then show its notes and problems. True if it had no problems."""
    report = Report()
    with report.collecting():
        command(report)
    for problem in report.problems:
        tell(_with_flags(problem))
    return not report.errors


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal, and nothing in a pipe."""
    if not (sys.stderr.isatty() and sys.stdout.isatty()):
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress

    columns = ("Typesetting", BarColumn(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", visible=False)
        yield lambda done, total: bar.update(task, completed=done, total=total, visible=True)
