"""A pack as a list of vehicles to edit, each with a lasting id and its own text."""

from duelsheet.garage.entries import seats_of
from duelsheet.garage.intake import Arrival, example, take_in
from duelsheet.garage.marks import Seat, lifted, seats
from duelsheet.garage.model import Garage, Player, Vehicle, empty_garage
from duelsheet.garage.planning import Planned, Reading, house_rule
from duelsheet.garage.settling import settled
from duelsheet.garage.writing import Saved, saved

__all__ = [
    "Arrival",
    "Garage",
    "Planned",
    "Player",
    "Reading",
    "Saved",
    "Seat",
    "Vehicle",
    "empty_garage",
    "example",
    "house_rule",
    "lifted",
    "saved",
    "seats",
    "seats_of",
    "settled",
    "take_in",
]
