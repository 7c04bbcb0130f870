"""The player's page, and the GM's dialogs for damage and links."""

from functools import lru_cache
from typing import Any, TypedDict

from app.bridge.view import planned_for
from duelsheet import garage, sharing
from duelsheet.garage import Garage, Seat
from duelsheet.playing import InputError, Player, moment_of
from duelsheet.repairing import Workshop


class Refused(TypedDict):
    problem: str
    fix: str
    # What was kept in the browser is at fault, not the link.
    is_state: bool


class Playing(TypedDict):
    link: str
    moment: Any


class Played(TypedDict):
    name: str
    html: str
    # The fragment of the link that takes the damage back.
    damage: str


class Visit(TypedDict):
    garage: Garage
    vehicle: str
    # Among that vehicle's seats.
    index: int
    # The day, to make the player's link. With none, the damage is shown.
    made: str


class Visited(TypedDict):
    seats: list[Seat]
    seat: Seat
    html: str
    fragment: str


class Return(TypedDict):
    garage: Garage
    link: str
    # The number of the counter that the GM chose, or 0.
    number: int


class Returned(TypedDict):
    name: str
    driver: str
    seats: list[Seat]
    # None until it is known whose it is.
    owner: Seat | None
    html: str
    crossed: dict[str, int]


def _refused(error: InputError) -> Refused:
    first = error.problems[0]
    return Refused(problem=first.message, fix=first.fix, is_state=first.option == "state")


@lru_cache(maxsize=1)
def _player(link: str) -> Player:
    return Player(sharing.open_link(link))


def play(asked: Playing) -> Played | Refused:
    try:
        player, moment = _player(asked["link"]), moment_of(asked["moment"])
        html, damage = player.view(moment).html, player.damage_link(moment)
    except InputError as error:
        return _refused(error)
    return Played(name=player.unit.vehicle.name, html=html, damage=damage)


def visit(asked: Visit) -> Visited | Refused:
    planned = planned_for(asked["garage"])
    seats = list(garage.seats(planned, asked["vehicle"]))
    if not seats:
        return Refused(problem="this vehicle cannot be read", fix="mend it first", is_state=False)
    seat = seats[min(asked["index"], len(seats) - 1)]
    if not asked["made"]:
        (marks,) = (v["marks"] for v in planned.garage["vehicles"] if v["id"] == seat["vehicle"])
        own = (m for gang in marks[seat["copy"] :][:1] for m in gang[seat["member"] :][:1])
        marked = (name for one in own for name, count in one.items() if count)
        html = Workshop(planned.plan, seat["number"]).html(marked)
        return Visited(seats=seats, seat=seat, html=html, fragment="")
    try:
        fragment = sharing.play_link(planned.plan, seat["number"], seat["seat"], asked["made"])
    except InputError as error:
        return _refused(error)
    return Visited(seats=seats, seat=seat, html="", fragment=fragment)


def take_back(asked: Return) -> Returned | Refused:
    try:
        sent = sharing.returned(asked["link"])
    except InputError as error:
        return _refused(error)
    planned = planned_for(asked["garage"])
    seats = [
        seat for id in planned.readings for seat in garage.seats(planned, id) if not seat["seat"]
    ]
    number = asked["number"] or (seats and sharing.owner(planned.plan, sent))
    owner = next((seat for seat in seats if seat["number"] == number), None)
    arrived = owner and Workshop(planned.plan, owner["number"]).arrived(sent)
    return Returned(
        name=sent.name,
        driver=sent.driver,
        seats=seats,
        owner=owner,
        html=arrived.html if arrived else "",
        crossed=dict(arrived.crossed) if arrived else {},
    )
