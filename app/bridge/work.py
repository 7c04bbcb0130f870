"""What the page sends: the user's text, options, and what was set in the list."""

import base64
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from app.bridge.tracks import Track
from duelsheet.reading.text import Source


@dataclass(frozen=True)
class Work:
    sources: dict[str, Source]
    # Under the names that `duelsheet.build` takes.
    options: dict[str, Any] = field(default_factory=dict)
    tracks: list[Track] = field(default_factory=list)

    @classmethod
    def sent(cls, data: dict[str, Any]) -> Self:
        """A blank tab is no source."""
        sources = {
            one["name"]: base64.b64decode(one["text"]) if one.get("workbook") else one["text"]
            for one in data["sources"]
            if one["text"].strip()
        }
        return cls(sources, data["options"], [Track(**track) for track in data["tracks"]])


class At(NamedTuple):
    file: str
    line: int
    seat: int


@dataclass(frozen=True)
class Showing:
    document: str = ""
    # Asks for this vehicle's sheet instead.
    at: At | None = None
    # The other rules of the comparison.
    against: str = ""

    @classmethod
    def sent(cls, data: dict[str, Any]) -> Self:
        return cls(data["document"], data.get("at") and At(**data["at"]), data.get("against", ""))
