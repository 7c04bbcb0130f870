"""What a garage holds, in JSON's own types. The web page stores it as it is."""

import os
from typing import TypedDict

# A driver's keys, as a roster has them.
Player = dict[str, str]
# For each copy, and within it each member of a gang: boxes crossed off, by part id.
Marks = list[list[dict[str, int]]]


class Vehicle(TypedDict):
    id: str
    # A pasted design, or a roster's keys in YAML.
    text: str
    # One for each copy. What they leave out is as the text says.
    players: list[Player]
    # There is one car, with a sheet for each player.
    is_shared: bool
    team: str
    marks: Marks
    # Its name, and what its text said of the driver, when it was last read.
    name: str
    said: Player


class HouseRule(TypedDict):
    name: str
    text: str


class LeftOut(TypedDict):
    id: str
    text: str
    why: str
    # The id of the vehicle that stood above it, or "".
    below: str
    # It was meant to be read, and has a mistake in it.
    is_error: bool


class Garage(TypedDict):
    title: str
    # Those of a roster that stood outside its vehicles.
    comments: str
    # A roster's keys, such as `paper`.
    options: dict[str, str]
    house_rules: list[HouseRule]
    # The name of the one that is in force, over the options' `rules`, or "".
    house_rule: str
    vehicles: list[Vehicle]
    spare_drivers: list[Player]
    left_out: list[LeftOut]


def empty_garage() -> Garage:
    return Garage(
        title="",
        comments="",
        options={},
        house_rules=[],
        house_rule="",
        vehicles=[],
        spare_drivers=[],
        left_out=[],
    )


def new_vehicle(text: str) -> Vehicle:
    return Vehicle(
        id=_new_id(), text=text, players=[{}], is_shared=False, team="", marks=[], name="", said={}
    )


def new_left_out(text: str, why: str, below: str = "", is_error: bool = False) -> LeftOut:
    return LeftOut(id=_new_id(), text=text, why=why, below=below, is_error=is_error)


def _new_id() -> str:
    return os.urandom(8).hex()


def rule_texts(garage: Garage) -> dict[str, str]:
    return {rule["name"]: rule["text"] for rule in garage["house_rules"]}


def rules_of(garage: Garage) -> str | None:
    return garage["house_rule"] or garage["options"].get("rules")
