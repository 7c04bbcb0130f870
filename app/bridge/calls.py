"""The worker's one way in."""

import base64
import json
from collections.abc import Callable
from typing import Any

from app.bridge.earlier import migrate
from app.bridge.play import play, take_back, visit
from app.bridge.protocol import Delivery, Taken
from app.bridge.stock import ready_game, stock
from app.bridge.view import lay_out, view
from app.bridge.words import remarks
from duelsheet import garage


def take_in(delivery: Delivery) -> Taken:
    sources = (
        (file["name"], base64.b64decode(file["content"]) if file["is_base64"] else file["content"])
        for file in delivery["files"]
    )
    arrival = garage.take_in(sources, delivery["beside"])
    return Taken(
        garage=arrival.garage,
        is_roster=arrival.is_roster,
        game=arrival.game,
        remarks=remarks(arrival.problems),
    )


CALLS: dict[str, Callable[[Any], object]] = {
    "view": view,
    "lay_out": lay_out,
    "take_in": take_in,
    "stock": stock,
    "ready_game": ready_game,
    "save": garage.saved,
    "migrate": migrate,
    "play": play,
    "visit": visit,
    "take_back": take_back,
}


def answer(call: str, request: str) -> str:
    """Both the request and the answer are JSON."""
    return json.dumps(CALLS[call](json.loads(request)), default=vars)
