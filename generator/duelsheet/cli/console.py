"""What the commands say while they run."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from duelsheet.reading.problems import InputError, Report

BAD_INPUT = 2


def tell(message: object) -> None:
    print(message, file=sys.stderr, flush=True)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def attempt(command: Callable[[Report], None]) -> bool:
    """Run a command, then show its notes and problems. True if it had no problems."""
    report = Report()
    with report.collecting():
        command(report)
    for note in dict.fromkeys(report.notes):
        tell(note)
    if report.errors:
        tell(InputError(report.errors))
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
