"""How templates write numbers and lists."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Any, Protocol

from jinja2.runtime import LoopContext
from markupsafe import Markup, escape

from duelsheet import figures
from duelsheet.drawing.rounding import rounded

_TIMES = {Fraction(1, 2): "half", Fraction(1): "all", Fraction(2): "double"}


class _Run(Protocol):
    first: int
    last: int


def between(loop: LoopContext, word: str = "and") -> str:
    """What follows this item of a list in a sentence."""
    return "" if loop.last else f" {word} " if loop.revindex == 2 else ", "


def _squeezed(html: Markup) -> Markup:
    """With single spaces, so that its length is that of its words."""
    return Markup(re.sub(r"[ \n]+", " ", escape(html)).strip())


def _json(value: object) -> str:
    """For an attribute. A record is its fields."""
    return json.dumps(value, default=vars, separators=(",", ":"))


def _run_on(html: Markup) -> Markup:
    """Paragraphs as one."""
    return Markup(re.sub(r"</?p\b[^>]*>", " ", escape(html)))


def _dollars(cost: float) -> str:
    return f"${cost:,.2f}".removesuffix(".00")


def _times(factor: Fraction) -> str:
    return _TIMES.get(factor) or f"{figures.mixed(factor)} times"


def _sentence_case(name: str) -> str:
    """`Machine Gun` as `Machine gun`. Initials stay."""
    return re.sub(r"(?<=[ -])[A-Z](?=[a-z])", lambda letter: letter[0].lower(), name)


def _uncapital(name: str) -> str:
    return name[:1].lower() + name[1:] if name[1:2].islower() else name


def _at_speeds(speeds: Sequence[int | None]) -> str:
    low, high = speeds
    if low is None:
        return f"up to {high}\u00a0mph"
    return f"from {low + -low % 5}\u00a0mph" if high is None else f"at {low}–{high}\u00a0mph"


def _counter_numbers(counters: Iterable[_Run]) -> str:
    """`2–9, 11`."""
    runs: list[list[int]] = []
    for counter in counters:
        if runs and runs[-1][1] + 1 == counter.first:
            runs[-1][1] = counter.last
        else:
            runs.append([counter.first, counter.last])
    return ", ".join(map(figures.span, runs))


FILTERS: dict[str, Callable[..., Any]] = {
    "amount": figures.amount,
    "at_speeds": _at_speeds,
    "capital": figures.capital,
    "counter_numbers": _counter_numbers,
    "dollars": _dollars,
    "inches": figures.inches,
    "json": _json,
    "listed": figures.listed,
    "minus": figures.minus,
    "mixed": figures.mixed,
    "percent": figures.percent,
    "rounded": rounded,
    "run_on": _run_on,
    "sentence_case": _sentence_case,
    "signed": figures.signed,
    "span": figures.span,
    "squeezed": _squeezed,
    "times": _times,
    "uncapital": _uncapital,
}
