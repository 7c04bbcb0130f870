"""Mistakes in users' input, gathered so that all are shown at once."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from duelsheet.reading.cleaning import one_line

# Up to the first semicolon that is not in the user's own, quoted words.
_UP_TO_FIX = re.compile(r'(?>(?<!\S)".*?"(?![^\s;:,.?)])|.)*?(?=; |$)', re.DOTALL)


@dataclass(frozen=True, order=True)
class Place:
    file: str = ""
    line: int = 0
    # The option that is at fault, or with a file, that the fix speaks of.
    option: str = ""

    def __str__(self) -> str:
        return one_line(f"{self.file}:{self.line}" if self.line else self.file or self.option)

    def mended_by(self, option: str) -> "Place":
        return replace(self, option=option)


class Excerpt(NamedTuple):
    """Some of a file's text, and the lines that it starts and ends on."""

    file: str
    first: int
    last: int
    text: str


@dataclass(frozen=True)
class Problem:
    place: Place
    # Worded `problem; fix`.
    text: str
    # The user's own words that it is about, which start on the line of `place`.
    phrase: str = ""
    severity: Literal["error", "note"] = "error"

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", one_line(self.text))

    @property
    def file(self) -> str:
        return self.place.file

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def option(self) -> str:
        return self.place.option

    @property
    def message(self) -> str:
        found = _UP_TO_FIX.match(self.text)
        return found[0] if found else self.text

    @property
    def fix(self) -> str:
        return self.text[len(self.message) + 2 :]

    def __str__(self) -> str:
        return f"{self.place}: {'note: ' * (self.severity == 'note')}{self.text}"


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
    """Errors stop the work; notes are shown and the work goes on."""

    errors: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    # Pasted text that is no part of any vehicle.
    left_out: list[Excerpt] = field(default_factory=list)

    @property
    def problems(self) -> list[Problem]:
        """Each once: the notes, then the errors in the order of their places."""
        return [*dict.fromkeys(self.notes), *InputError(self.errors).problems]

    def error(self, place: Place, message: str, phrase: str = "") -> None:
        self.errors.append(Problem(place, message, phrase))

    def note(self, place: Place, message: str, phrase: str = "") -> None:
        self.notes.append(Problem(place, message, phrase, "note"))

    def include(self, other: "Report") -> None:
        self.errors += other.errors
        self.notes += other.notes
        self.left_out += other.left_out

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
    """Users' text inside a message, short and on one line."""
    line = one_line(str(text)[: length + 1])
    return f'"{line[:length]}…"' if len(line) > length else f'"{line}"'
