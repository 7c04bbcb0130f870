"""Which maneuvers and hazards have which D."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from duelsheet.content.control_tables import DIFFICULTIES
from duelsheet.content.game import Game
from duelsheet.content.phrases import Reminder
from duelsheet.figures import amount
from duelsheet.odds.handling import Build, Changes, Handling, handling_for
from duelsheet.roster.fitted import Unit
from duelsheet.roster.models import Driver
from duelsheet.rules.control import Cause

BRAKING = "brake by"
# Rows whose entries name themselves.
_NAMELESS = ("other", "hazard")


class KeyEntry(NamedTuple):
    caption: str
    text: str
    d: int
    cause: Cause
    # Before the road and the gear are counted.
    plain: int


@dataclass(frozen=True)
class DifficultyKey:
    """Under a track each D is the whole drop in status. Otherwise it is the table's column."""

    entries: list[KeyEntry]

    @property
    def usual(self) -> list[int]:
        """The Ds that deserve a column."""
        own = [entry.d for entry in self.entries if entry.plain in DIFFICULTIES]
        return list(range(min(own), max(own) + 1)) if own else list(DIFFICULTIES)

    def of(self, cause: Cause) -> "DifficultyKey":
        return replace(self, entries=[entry for entry in self.entries if entry.cause == cause])

    def in_brief(self) -> "DifficultyKey":
        """With one row for all that name themselves, where the columns are wide enough."""
        named = [entry for entry in self.entries if entry.caption not in _NAMELESS]
        others = (e._replace(caption=_NAMELESS[0]) for e in self.entries if e not in named)
        return replace(self, entries=[*named, *others])

    def rows(self, columns: list[int]) -> dict[str, list[str]]:
        captions = dict.fromkeys(entry.caption for entry in self.entries if entry.d in columns)
        return {
            caption: [
                ", ".join(e.text for e in self.entries if (e.caption, e.d) == (caption, d))
                for d in columns
            ]
            for caption in captions
        }

    def listed(self) -> list[Reminder]:
        """`D1`: `hit for 1–5, debris;`."""
        by_d: dict[int, list[str]] = {}
        for entry in sorted(self.entries, key=lambda entry: entry.d):
            caption = "" if entry.caption in _NAMELESS else f"{entry.caption} "
            by_d.setdefault(entry.d, []).append(caption + entry.text)
        return [Reminder(f"D{d}", ", ".join(texts)) for d, texts in by_d.items()]

    def beyond(self, columns: list[int]) -> str:
        """`Brake by 40: D9, 45: D11.` for what has no column."""
        told: dict[str, list[str]] = {}
        for entry in self.entries:
            if entry.d not in columns:
                told.setdefault(entry.caption, []).append(f"{entry.text}\u00a0is\u00a0D{entry.d}")
        return " ".join(
            f"{caption.capitalize()}{':' * (caption in _NAMELESS)} {', '.join(own)}."
            for caption, own in told.items()
        )


def _always(changes: Changes) -> int:
    return sum(change.by for change in changes if not change.speed)


def difficulty_key(
    game: Game, unit: Unit | None = None, handling: Handling | None = None
) -> DifficultyKey:
    """Without a unit it is for any vehicle, on the game's surface."""
    maneuvers, hazards = game.rules.maneuvers, game.rules.hazards
    handling = handling or handling_for(Build(0), Driver(), game.rules, game.surface)
    left_out = game.mechanic.left_out_of_tables(handling)
    entries = []

    def add(caption: str, text: str, plain: int, cause: Cause = "maneuver", extra: int = 0) -> None:
        d = plain + _always(left_out.get(cause, ())) + extra
        entries.append(KeyEntry(caption, text, max(maneuvers.least_d, d), cause, plain))

    for caption, more in (("bend", 0), ("swerve", maneuvers.swerve_adds)):
        for angle, d in maneuvers.bends.items():
            add(caption, f"{amount(angle)}°", d + more)
    for mph, d in maneuvers.braking.items():
        add(BRAKING, amount(mph), d, extra=_always(handling.braking_d))
    body_class = unit.body.body_class if unit else ""
    for name, move in maneuvers.others.items():
        if move.d and not move.per and body_class not in move.not_for:
            add("other", move.short or name.lower(), move.d)
    for damage, d in hazards.damage.items():
        add("hit for", damage, d, "hazard")
    has_pairs = not unit or unit.has_paired_tires
    for name, hazard in hazards.others.items():
        if not hazard.loses_corner and (has_pairs or not hazard.needs_paired_tires):
            add("hazard", hazard.short or name.lower(), hazard.d, "hazard")
    return DifficultyKey(entries)
