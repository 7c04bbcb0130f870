"""The stock garage, and the ready games that are dealt from it."""

import duelsheet
from app.bridge.protocol import Stock, Table, Taken
from duelsheet import garage


def stock(division: int) -> list[Stock]:
    return [
        Stock(
            name=own.name,
            facts=f"{own.body.capitalize()} · ${own.cost:,.0f}",
            tactics=own.tactics,
            is_simple=own.simple,
            text=own.text,
            picture=own.picture,
        )
        for own in duelsheet.stock()
        if own.division == division
    ]


def ready_game(table: Table) -> Taken:
    roster = duelsheet.ready_game(table["players"], table["division"])
    arrival = garage.take_in([("", roster)])
    # Written out, so that each can be edited as any pasted design is.
    texts = {own.name: own.text for own in duelsheet.stock()}
    for vehicle in arrival.garage["vehicles"]:
        vehicle["text"] = texts[vehicle["name"]]
    return Taken(garage=arrival.garage, is_roster=True, game=arrival.game, remarks=[])
