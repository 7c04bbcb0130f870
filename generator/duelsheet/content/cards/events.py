"""Maneuvers and hazards that have a difficulty of their own."""

from collections.abc import Mapping
from dataclasses import dataclass

from duelsheet.content.game import Game
from duelsheet.rules import driving
from duelsheet.rules.rolls import Roll
from duelsheet.rules.values import Aim, Span

# The lowest and the highest of a range. None is an open end.
Ends = tuple[int | None, int | None]


@dataclass(frozen=True)
class Event:
    name: str
    d: int
    per: str
    speeds: Ends | None
    at_start_of_turn: bool
    tires: Roll | None
    slows: int | None
    aside: float | None
    # With the book's sign.
    shooting: Aim
    note: str
    # Classes of vehicle that are in this fight.
    not_for: list[str]
    loses_corner: bool
    is_of_a_pair: bool


def ends_of(span: Span | None) -> Ends | None:
    return (span.low, span.high) if span else None


def events(named: Mapping[str, driving.Event], game: Game) -> list[Event]:
    fight, has_track = game.fight, game.rules.has_track
    return [
        Event(
            name=name,
            d=event.d,
            per=event.per,
            speeds=ends_of(event.speeds),
            at_start_of_turn=event.at_start_of_turn,
            tires=event.tires,
            slows=event.slows,
            aside=event.aside,
            shooting=event.shooting,
            note=f"{event.note} {event.track_note * has_track}".strip(),
            not_for=[kind for kind in event.not_for if kind in fight.classes],
            loses_corner=event.loses_corner,
            is_of_a_pair=event.needs_paired_tires,
        )
        for name, event in named.items()
        if fight.has_paired_tires or not event.needs_paired_tires
    ]
