"""What is to be printed."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_LONGEST_STEM = 120  # bytes


@dataclass(frozen=True)
class Footer:
    """The lines at the foot of every page, and the height that they leave above them."""

    lines: list[str]
    room: float
    # In points, and mm.
    size: float
    line_height: float


@dataclass(frozen=True)
class Document:
    # Within the output folder, without a suffix.
    path: str
    # Which part of the pack it is, as `--only` names them.
    part: str
    title: str
    template: str
    lay_out: Callable[[], object]
    # With none, its pages use the whole paper.
    footer: Footer | None
    # Of the vehicle whose record sheet it is. Such a sheet's later pages are headed "continued".
    number: int = 0
    # A class for each of its pages.
    look: str = ""
    # What its template gets besides `page`.
    extras: Mapping[str, object] = field(default_factory=dict)
    # Gives a record sheet again, for a `State`.
    in_state: Callable[[Any], "Document"] | None = None

    @cached_property
    def page(self) -> object:
        """The template's data, laid out when it is first wanted."""
        return self.lay_out()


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
