"""The stock garage as the library gives it, and games that are ready to print."""

import json
from collections import Counter
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import cycle, islice

from duelsheet.arena.loading import Arena, built_in_arenas
from duelsheet.figures import listed
from duelsheet.inputs import read_inputs
from duelsheet.layout.diagram.portraits import draw_portrait
from duelsheet.reading.fields import read_whole
from duelsheet.reading.heading import read_division
from duelsheet.reading.problems import Place, Report, refusal
from duelsheet.results import open_templates
from duelsheet.roster.fitted import Unit
from duelsheet.roster.stock import StockDesign, stock_designs

_FEWEST_PLAYERS = 2
_PREFACE = """\
# A Duelsheet roster, ready to print. `duelsheet stock` lists the other vehicles that you can name.
# To put a player's name on a sheet, add `driver: {name: Alex}` below its `stock`.
"""


@dataclass(frozen=True)
class StockVehicle:
    name: str
    division: int
    body: str
    cost: float
    # A sentence on how to fight with it.
    tactics: str
    # It suits a first game.
    simple: bool
    # As a pasted design.
    text: str
    unit: Unit = field(repr=False)

    @cached_property
    def picture(self) -> str:
        """As SVG."""
        templates = open_templates()
        return templates.svg(draw_portrait(self.unit, templates.fonts))


@cache
def stock() -> tuple[StockVehicle, ...]:
    """By division, with its cars first."""
    report, designs = Report(), stock_designs()
    roster = json.dumps([{"stock": design.name} for design in designs])
    units = read_inputs({"stock.yaml": roster}, None, report).roster(None, report).units
    return tuple(
        StockVehicle(
            name=str(design.name),
            division=design.division,
            body=str(unit.vehicle.body),
            cost=unit.vehicle.cost or 0,
            tactics=str(design.tactics),
            simple=design.simple,
            text=f"{design.as_pasted} Notes: {design.tactics}",
            unit=unit,
        )
        for design, unit in zip(designs, units, strict=True)
    )


def _duel_arenas() -> list[Arena]:
    return [arena for arena in built_in_arenas() if not arena.is_road]


def table_sizes() -> tuple[int, int]:
    """The fewest and the most players in a ready game."""
    return _FEWEST_PLAYERS, max(arena.cars for arena in _duel_arenas())


def ready_game(players: int | str, division: int | str | None = None) -> str:
    """A YAML roster of stock vehicles and an arena. With no division, it is a first game."""
    try:
        count = read_whole(players, *table_sizes(), "players")
    except ValueError as error:
        raise refusal(Place(option="players"), str(error)) from error
    is_first = division in (None, "")
    designs = [one for one in stock_designs() if one.simple] if is_first else _of(division)
    heading = {
        "title": "Our first duel" if is_first else f"Division {designs[0].division} duel",
        "division": designs[0].division,
        "arena": next(arena.name for arena in _duel_arenas() if arena.cars >= count),
    } | ({"layout": "beginner"} if is_first else {})
    lines = [*(f"{key}: {value}" for key, value in heading.items()), "vehicles:"]
    for name, copies in Counter(design.name for design in islice(cycle(designs), count)).items():
        lines += [f"  - stock: {name}", *[f"    copies: {copies}"] * (copies > 1)]
    return _PREFACE + "\n".join(lines) + "\n"


def _of(division: object) -> list[StockDesign]:
    place = Place(option="division")
    try:
        number = read_division(division)
    except ValueError as error:
        raise refusal(place, str(error)) from error
    if not (designs := [one for one in stock_designs() if one.division == number]):
        known = listed(dict.fromkeys(str(one.division) for one in stock_designs()), "or")
        raise refusal(place, f"the stock garage has no Division {number}; use {known}")
    return designs
