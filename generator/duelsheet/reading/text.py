"""A user's file as text."""

import re

from duelsheet.reading import limits
from duelsheet.reading.cleaning import clean
from duelsheet.reading.problems import Place, Report, refusal

# What a file holds.
Source = str | bytes

_WESTERN = "cp1252"
# From a forum or chat.
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)


def check_size(source: Source, file: str) -> None:
    if len(source) > limits.FILE_BYTES:
        problem = f"is over the limit of {limits.FILE_BYTES:,} bytes; split it"
        raise refusal(Place(file, 1), problem)


def read_text(source: Source, file: str, report: Report) -> str:
    return _CODE_FENCE.sub("", clean(read_verbatim(source, file, report)))


def read_verbatim(source: Source, file: str, report: Report) -> str:
    """For a template, whose soft hyphens and the like are meant."""
    check_size(source, file)
    text = source if isinstance(source, str) else _decode(source, file, report)
    if "\0" in text:
        problem = "is not a text file; save it as YAML, CSV or plain text, in UTF-8"
        raise refusal(Place(file, 1), problem)
    return re.sub(r"\r+\n|\r", "\n", text).lstrip("\ufeff")


def _decode(raw: bytes, file: str, report: Report) -> str:
    from bs4 import UnicodeDammit  # Slow to import, and pasted text does not need it.

    decoded = UnicodeDammit(raw, user_encodings=["utf-8", _WESTERN])
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or ""
    if decoded.contains_replacement_characters:
        encoding = ""
    if not raw or "\0" in text or encoding.startswith("utf-"):
        return text
    line = next((n for n, line in enumerate(raw.splitlines(), 1) if not line.isascii()), 1)
    fix = 'save it as UTF-8 (in Excel, "CSV UTF-8")'
    if encoding != _WESTERN:
        raise refusal(Place(file, line), f"is in neither UTF-8 nor Windows Western; {fix}")
    problem = "is not UTF-8, so it was read as Windows Western"
    report.note(Place(file, line), f"{problem}; if a letter here prints wrongly, {fix}")
    return text
