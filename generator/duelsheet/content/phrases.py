"""Small turns of phrase that many pages share."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from duelsheet.figures import minus, mixed, signed
from duelsheet.rules.values import SPEED_STEP, Aim, Span

# Parts the steps of a path. It is drawn as an arrow.
THEN = " › "


class Reminder(NamedTuple):
    heading: str
    text: str


def run_on(sentence: str) -> str:
    """To go on from other words."""
    return sentence[:1].lower() + sentence[1:]


def in_brief(sentences: str, brief: str) -> str:
    """The drawn tables have no room for our own whole sentences. A house rule's always stand."""
    return brief if "rules_data" in str(getattr(sentences, "place", "")) else sentences


def joined(*parts: object, by: str = "; ") -> str:
    """Those of the parts that say something."""
    return by.join(str(part) for part in parts if part)


def share_in_words(share: Fraction, write: Callable[[Fraction], str] = mixed) -> str:
    return {Fraction(0): "none", Fraction(1): "all"}.get(share, write(share))


def at_speeds(speeds: Span | None) -> str:
    if speeds is None:
        return ""
    if speeds.high is None and speeds.low is not None:
        is_above = speeds.low % SPEED_STEP == 1
        return f"{'above' if is_above else 'from'} {speeds.low - is_above}\u00a0mph"
    return f"{'up to' if speeds.low is None else 'at'} {str(speeds).removeprefix('≤')}\u00a0mph"


def to_need(modifier: Aim) -> str:
    """The rules take a modifier off the roll. Every page adds it to the number needed."""
    return modifier if isinstance(modifier, str) else signed(-modifier)


def roll(value: object) -> str:
    return minus(value)


def in_book(page: str) -> str:
    return page and f"book p.\u00a0{page}"
