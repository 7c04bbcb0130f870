"""Mistakes in users' input, gathered so that all are shown at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field


@dataclass(frozen=True, order=True)
class Place:
    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True)
class Problem:
    place: Place
    message: str
    # The user's own words that it is about, which start on the line of `place`.
    phrase: str = ""

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class InputError(Exception):
    """Everything that the user must mend."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = sorted(dict.fromkeys(problems), key=lambda problem: problem.place)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(place: Place, message: str) -> InputError:
    return InputError([Problem(place, message)])


@dataclass
class Report:
    """Errors stop the command; notes are shown and the command goes on."""

    errors: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)

    def error(self, place: Place, message: str, phrase: str = "") -> None:
        self.errors.append(Problem(place, message, phrase))

    def note(self, place: Place, message: str, phrase: str = "") -> None:
        self.notes.append(Problem(place, f"note: {message}", phrase))

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.errors += error.problems

    def raise_errors(self) -> None:
        if self.errors:
            raise InputError(self.errors)


def quoted(text: object, length: int = 60) -> str:
    """Users' text inside a message: on one line, short, and without terminal controls."""
    line = "".join(char if char.isprintable() else " " for char in str(text)[: length + 1])
    return f'"{line[:length]}…"' if len(line) > length else f'"{line}"'
