"""Telling which vehicle is which after an edit, so that each keeps its driver and copies."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count, zip_longest

from duelsheet.roster.adjusting import Adjustment, Found

_TO_THE_END = 1_000_000
# Of vehicles that have gone, and may be pasted back.
_REMEMBERED = 500


@dataclass(frozen=True)
class Track:
    id: int
    name: str
    file: str
    # Its lines, which the editor moves with the text. They are 0 once it has been deleted.
    first: int
    last: int
    drivers: list[dict[str, str]] = field(default_factory=list)
    copies: int | None = None

    def overlaps(self, other: "Track") -> bool:
        return self.file == other.file and self.first <= other.last and other.first <= self.last


# The surest first: left where it was, moved, renamed, and cut out and pasted back.
_MATCHES: tuple[Callable[[Track, Track], bool], ...] = (
    lambda old, new: old.name == new.name and old.overlaps(new),
    lambda old, new: old.name == new.name and old.first > 0,
    lambda old, new: old.overlaps(new),
    lambda old, new: old.name == new.name,
)


class Tracker:
    """The library's `adjust`. Afterwards, `tracks` starts with one for each vehicle."""

    def __init__(self, earlier: list[Track]) -> None:
        self.earlier = earlier
        self.tracks: list[Track] = []

    def __call__(self, found: list[Found]) -> list[Adjustment]:
        tracks = self._fresh(found)
        waiting, free = dict(enumerate(tracks)), list(self.earlier)
        for matches in _MATCHES:
            for index, new in list(waiting.items()):
                if old := next((one for one in free if matches(one, new)), None):
                    tracks[index] = replace(new, id=old.id, drivers=old.drivers, copies=old.copies)
                    free.remove(old)
                    del waiting[index]
        gone = [replace(old, first=0, last=0) for old in free if old.drivers or old.copies]
        self.tracks = tracks + gone[:_REMEMBERED]
        return [Adjustment(track.drivers, track.copies) for track in tracks]

    def _fresh(self, found: list[Found]) -> list[Track]:
        """Each runs to the line before the next."""
        ids = count(max((track.id for track in self.earlier), default=0) + 1)
        tracks = []
        for (place, name), following in zip_longest(found, found[1:]):
            is_last = following is None or following.place.file != place.file
            last = _TO_THE_END if is_last else max(following.place.line - 1, place.line)
            tracks.append(Track(next(ids), name, place.file, place.line, last))
        return tracks
