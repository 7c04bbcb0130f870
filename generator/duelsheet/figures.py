"""Numbers and lists as they are printed."""

import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import groupby

_GLYPHS = {Fraction(*pair): glyph for pair, glyph in {
    (1, 4): "¼", (1, 3): "⅓", (1, 2): "½", (2, 3): "⅔", (3, 4): "¾"
}.items()}  # fmt: skip


def minus(value: object) -> str:
    return str(value).replace("-", "−")


def signed(number: int) -> str:
    return minus(f"{number:+}") if number else "0"


def amount(number: float) -> str:
    return f"{number:,.2f}".rstrip("0").rstrip(".")


def mixed(number: Fraction) -> str:
    whole, part = divmod(number, 1)
    if not part:
        return str(whole)
    return f"{whole or ''}{_GLYPHS[part]}" if part in _GLYPHS else str(number)


def percent(chance: Fraction) -> str:
    """Whole percent, without the sign. Only certainty prints as 0 or 100."""
    rounded = (200 * chance.numerator + chance.denominator) // (2 * chance.denominator)
    if rounded == 0 and chance:
        return "<1"
    return ">99" if rounded == 100 and chance != 1 else str(rounded)


def points_between(first: Fraction, second: Fraction) -> int:
    """The change in whole percentage points, rounded alike in both directions."""
    change = 100 * (second - first)
    return int(math.copysign(math.floor(abs(change) + Fraction(1, 2)), change))


def span(numbers: Sequence[int]) -> str:
    return str(numbers[0]) if numbers[0] == numbers[-1] else f"{numbers[0]}–{numbers[-1]}"


def alike_runs(numbers: Iterable[int], likeness: Callable[[int], object]) -> list[list[int]]:
    return [list(run) for _, run in groupby(numbers, key=likeness)]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *others, last = list(words) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def inches(length: float) -> str:
    quarters = Fraction(length)
    return f"{mixed(quarters) if (quarters * 4).denominator == 1 else amount(length)}″"
