"""Matching names however they were typed."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from duelsheet.reading.problems import quoted


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """`Top Speed`, `top-speed` and `top_speed` alike."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())


def closest(name: str, known: Iterable[str]) -> str | None:
    choices = {fold(choice): choice for choice in known}
    return choices.get(_closest(fold(name)[:40], tuple(choices)) or "")


def suggestion(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """The fix for an unknown name: the nearest known one, else `otherwise`, else the list."""
    choices = list(dict.fromkeys(known))
    if near := closest(name, choices):
        return f"did you mean {quoted(near)}?"
    return otherwise or f"use one of: {', '.join(choices)}"


@lru_cache(maxsize=1024)
def _closest(name: str, choices: tuple[str, ...]) -> str | None:
    return next(iter(get_close_matches(name, choices, n=1, cutoff=0.7)), None)
