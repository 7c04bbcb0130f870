"""What every card has."""

from collections.abc import Callable, Hashable, Iterable
from itertools import groupby
from typing import NamedTuple

# A table that runs across: each row's caption, and its cells. The first row heads the others.
Strip = dict[str, list[str]]


class Title(NamedTuple):
    name: str
    instruction: str = ""
    # Where the rules themselves are.
    source: str = ""


def alike_runs(numbers: Iterable[int], likeness: Callable[[int], Hashable]) -> list[list[int]]:
    return [list(run) for _, run in groupby(numbers, key=likeness)]
