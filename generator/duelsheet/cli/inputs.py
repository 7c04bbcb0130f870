"""The files that a command names, as the library's sources."""

import os
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from duelsheet.inputs import Inputs, read_inputs
from duelsheet.reading import limits
from duelsheet.reading.problems import Place, Problem, Report, refusal

STDIN = Path("-")


@dataclass
class Disk:
    report: Report
    # Every file that was looked for, even in vain.
    opened: list[Path] = field(default_factory=list)
    # The house rules and arenas that were found.
    fetched: dict[str, bytes] = field(default_factory=dict)

    def sources(self, rosters: list[Path]) -> dict[str, bytes]:
        sources = {}
        for path in rosters:
            self.opened.append(path)
            name = "<stdin>" if path == STDIN else str(path)
            while name in sources:  # Named twice, its vehicles are wanted twice.
                name = f"{name.removesuffix(path.name)}./{path.name}"
            with self.report.collecting():
                sources[name] = _read(path, name)
        if not sources:
            self.report.raise_errors()
        return sources

    def fetch(self, name: str) -> bytes | None:
        self.opened.append(Path(name))
        # Unlike Path's, this takes a name that is too long for no file.
        if os.path.isfile(name):  # noqa: PTH113
            self.fetched[name] = _read(Path(name).absolute(), name)
        return self.fetched.get(name)


def _read(path: Path, name: str) -> bytes:
    """Just enough of a file that is too big for the library to refuse it."""
    try:
        if path == STDIN:
            return sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        problem = f"cannot be read ({error.strerror}); check the path"
        raise refusal(Place(name, 1), problem) from error


def open_inputs(rosters: list[Path], rules: str | None, report: Report) -> Inputs:
    disk = Disk(report)
    return read_inputs(disk.sources(rosters), rules, report, disk.fetch)


@dataclass(frozen=True, eq=False)
class TemplateFolder(Mapping[str, bytes]):
    """Its files by relative name, each read when it is asked for."""

    path: Path

    def __post_init__(self) -> None:
        if not self.path.is_dir():
            problem = f"there is no folder {self.path}; check the path"
            raise refusal(Place(option="templates"), problem)

    def __contains__(self, name: object) -> bool:
        path = (self.path / str(name)).resolve()
        return path.is_relative_to(self.path.resolve()) and path.is_file()

    def __getitem__(self, name: str) -> bytes:
        if name not in self:
            raise KeyError(name)
        return (self.path / name).read_bytes()

    def __iter__(self) -> Iterator[str]:
        names = (path.relative_to(self.path).as_posix() for path in self.path.rglob("*"))
        return (name for name in names if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def locate(self, problem: Problem) -> Problem:
        """With the path of the template that it is about, if it is about one."""
        if not (problem.file and problem.option == "templates"):
            return problem
        return replace(problem, place=Place(str(self.path / problem.file), problem.line))
