"""Keeping each fact about a driver in one place: in the text, or apart from it."""

import json
import re
from functools import lru_cache
from itertools import islice

from duelsheet.garage.entries import is_keys, keys_beside, meaning, typed_entry
from duelsheet.garage.model import Garage, Player, Vehicle, rule_texts, rules_of
from duelsheet.garage.seating import keys_apart, said_of_driver, seated, seatings
from duelsheet.garage.yaml_text import table_of
from duelsheet.inputs import CAR_WARS, read_inputs
from duelsheet.reading import limits
from duelsheet.reading.problems import Place, Report
from duelsheet.reading.tree import located
from duelsheet.roster.drivers import Drivers
from duelsheet.roster.listing import Listing
from duelsheet.roster.vocabulary import Vocabulary

# Places in a text where a skill or a name might stand.
_TRIALS = 12


def words_of(garage: Garage) -> Vocabulary | None:
    """None in the card game. Rules that do not load give way to the usual ones."""
    with Report().collecting():
        inputs = read_inputs({}, rules_of(garage), Report(), rule_texts(garage).get)
        return inputs.catalog().words if inputs.game == CAR_WARS else None
    return read_inputs({}, None, Report()).catalog().words


def settled(garage: Garage, editing: str = "") -> Garage:
    """After a change to a text or a player. The text of the vehicle `editing` is left alone."""
    words, spare = words_of(garage), json.dumps(garage["spare_drivers"])
    vehicles = [
        _settled(json.dumps(one), spare, one["id"] == editing, words) for one in garage["vehicles"]
    ]
    return {**garage, "vehicles": vehicles}


@lru_cache(maxsize=2 * limits.VEHICLES)
def _settled(stored: str, spare: str, is_edited: bool, words: Vocabulary | None) -> Vehicle:
    vehicle: Vehicle = json.loads(stored)
    if words is None:
        keys = table_of(vehicle["text"]) or dict[str, str]()
        names = (value for key, value in keys.items() if meaning(key) == "name")
        return {**vehicle, "name": str(next(names, vehicle["name"]))}
    table = table_of(vehicle["text"]) if is_keys(vehicle["text"]) and not is_edited else None
    if table and keys_apart(table):
        entry = located(table | keys_beside(vehicle, table, True), Place())
        listing = Listing([entry], drivers=located(json.loads(spare), Place()))
        vehicle = seated(vehicle, *seatings([listing], words, Drivers(Report())))
    if not (read := _read(vehicle, words)):
        return vehicle
    vehicle = _following_the_text(vehicle, *read)
    return vehicle if is_edited or len(vehicle["players"]) > 1 else _written_in(vehicle, words)


def _read(vehicle: Vehicle, words: Vocabulary, is_first: bool = False) -> tuple[str, Player] | None:
    """A text with a mistake, such as a second design, says nothing new."""
    report = Report()
    with report.collecting():
        read = said_of_driver(typed_entry(vehicle["text"], vehicle["id"], report), words, report)
        return read if is_first or not report.errors else None
    return None


def first_read(vehicle: Vehicle, words: Vocabulary | None) -> Vehicle:
    """So that the text of one that is new is not taken for a change."""
    read = words and _read(vehicle, words, is_first=True)
    return {**vehicle, "name": read[0], "said": read[1]} if read else vehicle


def _following_the_text(vehicle: Vehicle, name: str, said: Player) -> Vehicle:
    """What the text has come to say replaces the first player's own. Repeats are dropped."""
    changed = {key for key, value in said.items() if vehicle["said"].get(key) != value}
    first, *others = vehicle["players"]
    first = {key: value for key, value in first.items() if key not in changed}
    players = [
        {key: value for key, value in player.items() if value != usual.get(key, "")}
        for player, usual in ((first, said), *((one, said | {"name": ""}) for one in others))
    ]
    return {**vehicle, "players": players, "name": name or vehicle["name"], "said": said}


def _written_in(vehicle: Vehicle, words: Vocabulary) -> Vehicle:
    """Where the text and its one player differ, the text is changed if that can be done."""
    text, said, player = vehicle["text"], dict(vehicle["said"]), dict(vehicle["players"][0])
    for key in said.keys() & player.keys():
        wanted = said | {key: player[key]}
        places = re.finditer(rf"(?<![\w/]){re.escape(said[key])}(?![\w/]|[.,]\d)", text)
        for place in islice(places, _TRIALS):
            trial = text[: place.start()] + player[key] + text[place.end() :]
            if _read({**vehicle, "text": trial}, words) == (vehicle["name"], wanted):
                text, said = trial, wanted
                del player[key]
                break
    return {**vehicle, "text": text, "said": said, "players": [player]}
