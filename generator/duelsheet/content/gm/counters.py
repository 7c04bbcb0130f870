"""Counters' numbers, as a list to read."""

from collections.abc import Iterable
from itertools import groupby

from duelsheet.figures import span


def counter_list(numbers: Iterable[int]) -> str:
    """`1, 2, 4–23`."""
    runs = groupby(enumerate(sorted(set(numbers))), key=lambda pair: pair[1] - pair[0])
    listed = [[number for _, number in run] for _, run in runs]
    return ", ".join(span(run) if len(run) > 2 else ", ".join(map(str, run)) for run in listed)
