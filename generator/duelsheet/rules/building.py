"""What parts cost, weigh and take up, and the formulas that a design is worked out by."""

from typing import Annotated

from duelsheet.reading.fields import Flag, Modifier, Name, choice, measure, whole
from duelsheet.reading.forms import Form
from duelsheet.rules.values import Words

Dollars = Annotated[float, measure(-1_000_000, 1_000_000, r"\$|dollars")]
Pounds = Annotated[float, measure(-100_000, 100_000, "lbs?|pounds")]
Spaces = Annotated[float, measure(-200, 200, "spaces?")]
Share = Annotated[float, measure(-1, 100)]
Factor = Annotated[float, measure(0, 100, "x|×")]
Positive = Annotated[float, measure(0.01, 100_000)]
Size = Annotated[int, whole(0, 20, "spaces?")]


class Price(Form):
    synonyms = {"price": "cost"}

    cost: Dollars = 0
    weight: Pounds = 0
    spaces: Spaces = 0


class Multiplier(Form):
    cost_times: Factor = 1
    weight_times: Factor = 1


class TireOptionPrice(Multiplier):
    weight_adds: Pounds = 0


class BodyPrice(Price):
    load: Pounds
    cargo_spaces: Spaces = 0
    # Of a point.
    armor: Price
    # Left out, it takes none.
    largest_turret: Size | None = None
    hc: Modifier = 0
    hc_over: Pounds = 0


class ReversedTrike(Form):
    spaces: Spaces
    chassis_cost_times: Factor
    hc: Modifier
    highest_hc: Modifier


class Chassis(Form):
    load_times: Factor = 1
    of_body: Share = 0


class Suspension(Form):
    hc: Modifier
    of_body: Share = 0


class Plant(Price):
    power: Positive


class TankSpaces(Form):
    gallons_each: Positive
    free_gallons: Spaces


class TopSpeed(Form):
    factor: Positive
    gas_factor: Positive
    step: Positive
    # Housings that slow it by an amount that is not known.
    unknown_with: Words = ()


class Sloped(Form):
    cost_times: Factor
    spaces_times: Factor
    streamlined_spaces_times: Factor


class Shell(Price):
    cycle_spaces: Spaces


class People(Form):
    weight: Pounds
    crew_spaces: Spaces
    passenger_spaces: Spaces
    pillion_spaces: Spaces


class WeaponPrice(Price):
    shot: Price | None = None
    loads: dict[Name, Price] = {}


class OptionPrice(Price):
    of_weapon: Share = 0
    per: Annotated[str, choice("weapon", "shot", "side")] = "weapon"


class ItemPrice(Price):
    per: Annotated[str, choice("item", "wheel", "pair")] = "item"
    # It may ride in cargo spaces.
    cargo: Flag = False
    on_cycle: Price | None = None

    # Added to its price: points of armor, shares of the plant and body, and dollars for power.
    of_armor: Price | None = None
    of_plant: Price | None = None
    of_body: Share = 0
    of_power: Share = 0

    body_times: Multiplier | None = None
    spaces_times: Factor = 1
    # A share of the plant's own.
    power: Share = 0
    acceleration: Modifier = 0
    top_speed_times: Factor = 1


class Repairs(Form):
    armor_point: Dollars
    new_armor_times: Factor
    first_hit: Factor
    further_hit: Factor


class Building(Form):
    allowance: Factor
    bodies: dict[Name, BodyPrice]
    reversed_trike: ReversedTrike
    six_wheels: Dollars
    chassis: dict[Name, Chassis]
    usual_chassis: Name
    suspensions: dict[Name, dict[Name, Suspension]]
    standard_suspension: Name
    front_wheelguards_hc: Modifier

    power_plants: dict[Name, dict[Name, Plant]]
    gas_engines: dict[Annotated[int, whole(1, 9999, "cid")], Plant]
    gas_tanks: dict[Name, Price]
    gas: Price
    tank_spaces: TankSpaces
    # The least power for each pound, by mph.
    acceleration: dict[Annotated[float, measure(0.5, 100, "mph")], Positive]
    top_speed: TopSpeed

    tires: dict[Name, Price]
    tire_options: dict[Name, TireOptionPrice]
    armor_types: dict[Name, Multiplier]
    sloped: Sloped
    wheelguards: dict[Name, Price]
    wheelhubs: Price
    component_armor: Shell
    ramplate: Multiplier

    people: People
    side_share: Factor
    housings: dict[Name, dict[Size, Price]]
    universal: Dollars
    link: Dollars
    magazine: Price
    weapons: dict[Name, WeaponPrice]
    weapon_options: dict[Name, OptionPrice]
    computers: dict[Name, Price]
    equipment: dict[Name, ItemPrice]
    personal_gear: dict[Name, Price]

    repairs: Repairs
    division_step: Positive
