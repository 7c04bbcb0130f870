"""What is to be printed."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_LONGEST_STEM = 120  # bytes


@dataclass(frozen=True)
class Document:
    # Within the output folder, without a suffix.
    path: str
    # Which part of the pack it is, as `--only` names them.
    part: str
    title: str
    template: str
    # The template's `page`.
    page: object
    # For the foot of every page.
    colophon: str
    notice: str = ""


def file_stems(names: Iterable[str]) -> list[str]:
    """A different, harmless file name for each name, on any system."""
    stems: dict[str, None] = {}
    for name in names:
        plain = unicodedata.normalize("NFKC", name).casefold().replace("'", "").replace("’", "")
        words = re.sub(r"[\W_]+", "-", plain).encode()[:_LONGEST_STEM].decode(errors="ignore")
        stem = words.strip("-") or "vehicle"
        stem += "-sheet" if _RESERVED_ON_WINDOWS.fullmatch(stem) else ""
        candidate, number = stem, 1
        while candidate in stems:
            number += 1
            candidate = f"{stem}-{number}"
        stems[candidate] = None
    return list(stems)
