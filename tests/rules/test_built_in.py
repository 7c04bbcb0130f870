"""The words of the built-in rules, and the figures of the example vehicles."""

import re
from fractions import Fraction

import pytest
from pydantic import BaseModel

from duelsheet import api
from tests.support.loading import CAR_WARS, EXAMPLES, ruleset

PRINTED = re.compile(
    r"reminder|note|effect|way_out|turn\.(phase|end)\.\w+|left_to_the_book|damage_goes|pushing|"
    r"rest_of_move|drops_placed|between_rows|effective_speed_in_words|on_foot|lasts"
)


def words_in(value, path=""):
    if isinstance(value, BaseModel | dict):
        for key, inner in dict(value).items():
            yield from words_in(inner, f"{path}.{key}")
    elif value and isinstance(value, str) and re.search(f"({PRINTED.pattern})$", path):
        yield path, value


@pytest.mark.parametrize("name", CAR_WARS)
def test_every_printed_phrase_is_a_sentence_without_shorthand(name):
    printed = dict(words_in(ruleset(name)))
    assert len(printed) > 50
    for path, text in printed.items():
        assert re.fullmatch(r"[A-Z].*\.", text), path
        assert not re.search(r"\dd|Table 3|see the", text), path


# Page 49 and 53 for plants; the gas engines' power, and their 240 for 360, are Combat Garage's.
POWER = {
    "car": {"medium": 1400, "large": 2000, "super": 2600, "sport": 3000},
    "cycle": {"small": 400, "medium": 600, "large": 800},
    "trike": {"super trike": 1200},
}
ENGINES = {"250 cid": 3200, "450 cid": 7800}


@pytest.mark.parametrize(
    "name", ["duel.yaml", "convoy.yaml", "starter.yaml", "garage.csv", "garage.txt"]
)
def test_the_examples_accelerate_as_page_51_says(name):
    roster = api.plan({name: (EXAMPLES / name).read_text(encoding="utf-8")}).understood
    units = [unit for unit in roster.units if unit.body.body_class in POWER]
    assert units
    for unit in units:
        vehicle, plant = unit.vehicle, unit.vehicle.power_plant.type.removesuffix(" cycle")
        power = ENGINES.get(plant) or POWER[unit.body.body_class][plant]
        weight = sum(hull.given.weight for hull in unit.hulls)
        steps = sum(power >= weight * ratio for ratio in (Fraction(1, 3), Fraction(1, 2), 1))
        top = (240 if plant in ENGINES else 360) * power / (power + weight)
        assert (vehicle.acceleration, vehicle.top_speed) == (5 * steps, top - top % 2.5)
