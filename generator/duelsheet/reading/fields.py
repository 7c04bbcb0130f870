"""Field types that read values as people type them. Errors are worded `problem; fix`."""

import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator

from duelsheet.reading import limits
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import quoted
from duelsheet.reading.tree import Items, Text, place_of

_BLANKS = {"", "~", "null", "none", "-", "–", "—", "n/a"}
_FLAGS = dict.fromkeys(["true", "yes", "y", "on", "1", "x"], True) | dict.fromkeys(
    ["false", "no", "n", "off", "0"], False
)
_DIGITS = re.compile(r"[-+]?[0-9]{1,9}")
_GROUPED = re.compile(r"([1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_DECIMAL = re.compile(r"\d+(?:[.,]\d*)?(?:e[+-]?\d\d?)?|[.,]\d+")
_FRACTION = re.compile(r"(?:(\d+) )?(\d+)/([1-9]\d*)")


def is_blank(value: object) -> bool:
    return isinstance(value, str) and value.strip().lower() in _BLANKS


def scalar(value: object) -> str:
    if isinstance(value, list | dict):
        raise ValueError("takes one value; remove the list, or put text with a colon in quotes")
    return str(value).strip()


def read_number(value: object, unit: str = "", dot_groups: bool = False) -> Fraction:
    """`6,400 lbs`, `92,5` or `1½`. `unit` is a pattern; with `dot_groups`, `6.400` is 6400."""
    typed = scalar(value)
    if len(typed) <= 40 and _DIGITS.fullmatch(typed):
        return Fraction(int(typed))
    text = unicodedata.normalize("NFKC", re.sub(r"(?=[¼-¾⅓⅔])", " ", typed[:40])).lower()
    text = text.translate(str.maketrans("−–⁄", "--/"))
    text = re.sub(rf"^(?:{unit})|(?:{unit})\.?$", "", text).strip() if unit else text.strip()
    sign = -1 if text.startswith("-") else 1
    text = re.sub(r"^[+-] ?", "", text)
    if len(typed) <= 40:
        if (match := _GROUPED.fullmatch(text)) and (match[2] != "." or match[3] or dot_groups):
            return sign * Fraction(f"{match[1].replace(match[2], '')}.{match[3] or 0}")
        if _DECIMAL.fullmatch(text):
            return sign * Fraction(text.replace(",", "."))
        if match := _FRACTION.fullmatch(text):
            return sign * (int(match[1] or 0) + Fraction(int(match[2]), int(match[3])))
    raise ValueError(f"{quoted(typed)} is not a number here; write digits, in the game's units")


def _within(number: Fraction, value: object, low: float, high: float) -> Fraction:
    if not low <= number <= high:
        raise ValueError(f"{quoted(value)} is past the limit; use {low:,} to {high:,}")
    return number


def read_whole(value: object, low: int, high: int, unit: str = "") -> int:
    # Nearly every number is plain digits, and a roster is read again at each keystroke.
    if isinstance(value, str) and _DIGITS.fullmatch(value) and low <= int(value) <= high:
        return int(value)
    number = _within(read_number(value, unit), value, low, high)
    if number.denominator != 1:
        raise ValueError(f"{quoted(value)} is not a whole number; round it")
    return int(number)


def whole(low: int, high: int, unit: str = "") -> PlainValidator:
    return PlainValidator(lambda value: read_whole(value, low, high, unit))


def measure(low: float, high: float, unit: str = "", dot_groups: bool = False) -> PlainValidator:
    def read(value: object) -> float:
        number = _within(read_number(value, unit, dot_groups), value, low, high)
        return int(number) if number.denominator == 1 else float(number)

    return PlainValidator(read)


def text(limit: int, keep_lines: bool = False) -> PlainValidator:
    def read(value: object) -> Text:
        typed = scalar(value)
        if len(typed) > limit:
            raise ValueError(f"is over the limit of {limit:,} characters; shorten it")
        composed = unicodedata.normalize("NFC", typed)
        lines = composed.split("\n") if keep_lines else [composed]
        return Text("\n".join(" ".join(line.split()) for line in lines), place_of(value))

    return PlainValidator(read)


def read_choice(value: object, choices: Mapping[str, Any]) -> Any:
    typed = scalar(value)
    for name, meaning in choices.items():
        if fold(name) == fold(typed):
            return meaning
    raise ValueError(f"{quoted(typed)} is unknown; {suggestion(typed, choices)}")


def choice(*names: str, **synonyms: str) -> PlainValidator:
    choices = {name: name for name in names} | synonyms
    return PlainValidator(lambda value: read_choice(value, choices))


def _read_flag(value: object) -> bool:
    if scalar(value).lower() not in _FLAGS:
        raise ValueError(f"{quoted(value)} is neither yes nor no; write one of them")
    return _FLAGS[scalar(value).lower()]


def one_or_many(limit: int) -> BeforeValidator:
    """Let a list of one be written without brackets."""

    def read(value: Any) -> Items:
        place = place_of(value)
        items = value if isinstance(value, list | tuple) else [value]
        if len(items) > limit:
            raise ValueError(f"has over the limit of {limit:,} entries; remove some")
        return Items((item for item in items if item != ""), place)

    return BeforeValidator(read)


Flag = Annotated[bool, PlainValidator(_read_flag)]
Name = Annotated[str, text(limits.NAME)]
Phrase = Annotated[str, text(limits.PHRASE)]
Notes = Annotated[str, text(limits.NOTES, keep_lines=True)]
Points = Annotated[int, whole(0, limits.POINTS, r"points?|pts?|dp|shots?")]
Modifier = Annotated[int, whole(-50, 50)]
