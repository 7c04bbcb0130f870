"""A garage as one YAML roster, which builds the same pages and opens as the same garage."""

from textwrap import indent
from typing import Any, TypedDict

from duelsheet.garage.entries import is_keys, keys_beside
from duelsheet.garage.marks import IN_A_DESIGN, is_marked, lifted, without_tallies
from duelsheet.garage.model import Garage, Vehicle, rule_texts, rules_of
from duelsheet.garage.planning import Planned, Reading, in_place
from duelsheet.garage.settling import settled, words_of
from duelsheet.garage.yaml_text import Lines, is_remark, table_of, written
from duelsheet.inputs import DEFAULT_RULES, read_inputs
from duelsheet.reading.problems import Report
from duelsheet.render.documents import file_stems
from duelsheet.roster.listing import UNFINISHED
from duelsheet.roster.models import CARRIED, TALLIES

PREFACE = "# A Duelsheet roster. Open it on the web page, or give it to `duelsheet build`."
# The keys under `kept` for text that was left out, and whether it had a mistake.
LEFT_OUT = {"unread": True, "left_out": False}


class Saved(TypedDict):
    name: str
    text: str


def saved(garage: Garage) -> Saved:
    """Mistakes and all. What does not print stands under `kept`."""
    garage = lifted(settled(garage))
    planned = Planned(garage)
    is_cards = words_of(garage) is None
    rules, kept = _rules(garage)
    for key, is_error in LEFT_OUT.items():
        kept[key] = [one["text"] for one in garage["left_out"] if one["is_error"] == is_error]
    kept["marks"] = {
        position: vehicle["marks"]
        for position, vehicle in enumerate(garage["vehicles"], 1)
        if is_marked(vehicle) and not planned.readings[vehicle["id"]].unit
    }
    kept = {key: value for key, value in kept.items() if value}
    options, drivers = planned.options, [] if is_cards else garage["spare_drivers"]
    entries = (
        _entry(vehicle, planned.readings[vehicle["id"]], is_cards, bool(drivers))
        for vehicle in garage["vehicles"]
    )
    comments = [f"# {line}".rstrip() for line in garage["comments"].strip().splitlines()]
    parts = [
        PREFACE,
        *comments,
        *(_option(key, text) for key, text in options.items()),
        rules,
        *[written({"drivers": drivers})] * bool(drivers),
        "vehicles:",
        "\n\n".join(entries),
        *[written({"kept": kept})] * bool(kept),
    ]
    return Saved(
        name=f"{file_stems([garage['title'] or 'roster'])[0]}.yaml", text="\n".join(parts) + "\n"
    )


def _rules(garage: Garage) -> tuple[str, dict[str, Any]]:
    """The roster's `rules`, and what is kept of the house rules."""
    texts, name = rule_texts(garage), garage["house_rule"]
    rules: Any = rules_of(garage) or DEFAULT_RULES
    with Report().collecting():
        rules = read_inputs({}, rules, Report(), texts.get).rules_in_place()
    text = _as_typed("rules", texts.get(name, ""), rules)
    if text:
        del texts[name]
    return text or written({"rules": rules}), {"in_force": name, "house_rules": texts}


def _as_typed(key: str, text: str, meant: Any) -> str:
    """The text under the key, or "" if it would not say there what is meant."""
    placed = f"{key}:\n{indent(text.rstrip(), '  ')}"
    return placed if text and table_of(placed) == {key: meant} else ""


def _option(key: str, text: str) -> str:
    own = in_place(key, text)
    return (own and _as_typed(key, text, own)) or written({key: own or text})


def _carried(vehicle: Vehicle, reading: Reading) -> dict[str, Any]:
    """Its marks under a roster's keys, as they will be read."""
    if not (reading.unit and is_marked(vehicle)):
        return {}
    carried = {key: value for key, value in reading.understood().items() if key in CARRIED}
    if IN_A_DESIGN.search(vehicle["text"]):  # Those in the text are overridden, even with none.
        carried = {key: {} for key in TALLIES} | carried
    return dict(table_of(written(carried)) or {})


def _entry(vehicle: Vehicle, reading: Reading, is_cards: bool, must_seat: bool) -> str:
    text, carried = vehicle["text"].strip("\n"), _carried(vehicle, reading)
    text = without_tallies(text) if carried and is_keys(text) else text
    table: Any = table_of(text) if is_keys(text) else {"design": text.strip()}
    if not table or not text.strip():
        table = {UNFINISHED: text}
    beside = {} if is_cards else keys_beside(vehicle, table, must_seat) | carried
    if not is_keys(text) or UNFINISHED in table:
        return _dashed(written(table | beside))
    typed = _dashed(f"{text}\n{written(beside)}" if beside else text)
    if table_of(f"vehicles:\n{typed}") == {"vehicles": [table | beside]}:
        return typed
    return _dashed(written(table | beside, Lines(text).comments.values()))


def _dashed(text: str) -> str:
    lines = indent(text, "    ").split("\n")
    first = next(number for number, line in enumerate(lines) if not is_remark(line))
    above = [line[2:] for line in lines[:first]]
    return "\n".join([*above, f"  - {lines[first][4:]}", *lines[first + 1 :]])
