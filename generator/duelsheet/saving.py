"""Sources, options and adjustments as one YAML roster that builds the same pages."""

import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, Unpack

import yaml

from duelsheet.api import Options, Sources, plan
from duelsheet.inputs import CAR_WARS, Inputs, read_inputs
from duelsheet.reading.problems import Report
from duelsheet.reading.rule_files import look_up
from duelsheet.reading.rule_finder import built_in_rulesets, layers_of
from duelsheet.reading.tree import place_of
from duelsheet.results import Plan
from duelsheet.roster.listing import list_files
from duelsheet.roster.models import CARRIED, Driver, Vehicle

_NAME = "roster.yaml"
_PREFACE = "# A Duelsheet roster. Open it on the web page, or give it to `duelsheet build`.\n"
# These are written as understood, since other files and adjustments have a say in them.
_SETTLED = ("driver", "copies", *CARRIED)
_HEADING_LINES = 3


def one_roster(sources: Sources, **options: Unpack[Options]) -> str | None:
    """None if there is an error. Each vehicle is as it was typed, where that means the same."""
    planned = plan(sources, **options)
    if planned.report.errors:
        return None
    rules, arena = options.get("rules"), options.get("arena")
    inputs = read_inputs(sources, rules, Report(), options.get("fetch"), arena)
    heading = {"rules": rules_in_place(inputs), **_settings(planned)}
    first = inputs.files[0]
    if first.format == "yaml":
        alone = plan({_NAME: first.text})
        if _is_same(alone, planned) and _rules_alone(first.text) == heading["rules"]:
            return first.text
    vehicles = planned.roster["vehicles"]
    if inputs.game == CAR_WARS:
        vehicles = list(_as_typed(inputs, heading["rules"], vehicles))
    title = {"title": planned.understood.title} if planned.understood else {}
    top = {key: value for key, value in (title | heading).items() if value}
    return _PREFACE + _dumped(top) + "vehicles:\n" + "\n".join(_dumped([v]) for v in vehicles)


def _settings(planned: Plan) -> dict[str, Any]:
    return {
        "paper": planned.paper,
        "layout": planned.layout,
        "two_sided": planned.two_sided,
        "surface": planned.surface,
        "division": planned.division,
        "scale": planned.scale if planned.scale != 1 else None,
        "arena": planned.arena and (planned.arena.name or planned.arena.in_place),
        "only": planned.parts if planned.parts != planned.pack.parts else None,
    }


def _is_same(first: Plan, second: Plan) -> bool:
    return not first.report.errors and all(
        trait(first) == trait(second) for trait in (_settings, lambda one: (one.title, one.roster))
    )


def _rules_alone(text: str) -> Any:
    return rules_in_place(read_inputs({_NAME: text}, None, Report()))


def rules_in_place(inputs: Inputs) -> Any:
    """A ruleset's name, or the house rules written in place."""
    chain: list[Any] = []
    for layer in layers_of(inputs.rule_files):
        if not layer.is_built_in:
            chain.append(layer.tree)
        elif layer.stem in built_in_rulesets():
            chain.append(layer.stem)
    *bases, top = chain
    if isinstance(top, str):
        return top
    name = {} if look_up(top, "name") else {"name": inputs.rule_files[-1].stem}
    return {"extends": bases[0] if len(bases) == 1 else bases, **name, **top}


def _as_typed(inputs: Inputs, rules: Any, understood: list[Any]) -> Iterator[Any]:
    for typed, vehicle in zip(_typed_entries(inputs), understood, strict=True):
        entry = {
            **{key: vehicle[key] for key in _SETTLED if key in vehicle},
            **{key: value for key, value in typed.items() if not _is_settled(key)},
        }
        trial = json.dumps({"rules": rules, "vehicles": [entry]})
        yield entry if plan({_NAME: trial}).roster["vehicles"] == [vehicle] else vehicle


def _is_settled(key: str) -> bool:
    return Vehicle.key_for(key) in _SETTLED or Driver.key_for(key) not in (None, "name")


def _typed_entries(inputs: Inputs) -> Iterator[dict[str, Any]]:
    listings = list_files(inputs.files, inputs.catalog().words, Report())
    for file, listing in zip(inputs.files, listings, strict=True):
        if file.format != "text":
            yield from (v if isinstance(v, dict) else {"design": v} for v in listing.vehicles)
            continue
        lines = [line.rstrip() for line in file.text.split("\n")]
        starts = [_first_line(design, lines) for design in listing.vehicles]
        for start, stop in pairwise([*starts, len(lines)]):
            yield {"design": "\n".join(lines[start:stop]).strip() + "\n"}


def _first_line(design: str, lines: list[str]) -> int:
    """Its index. A design is its name, which may stand above it as a heading."""
    own = place_of(design).line - 1
    above = range(own, max(own - _HEADING_LINES, 0) - 1, -1)
    return next((index for index in above if design in lines[index]), own)


class _Dumper(yaml.SafeDumper):
    # Rosters are read as text throughout, so `3` and `yes` need no quotes.
    yaml_implicit_resolvers = {}


def _dumped(value: Any) -> str:
    node = _node(value)
    node.flow_style = False
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=100))


def _node(value: Any, depth: int = 0) -> Any:
    """Within a vehicle, what is flat goes on one line."""
    if isinstance(value, dict | list | tuple):
        items = value.values() if isinstance(value, dict) else value
        is_flat = depth > 1 and not any(isinstance(item, dict) for item in items)
        nodes = [_node(item, depth + 1) for item in items]
        if isinstance(value, dict):
            pairs = list(zip(map(_node, value), nodes, strict=True))
            return yaml.MappingNode(_Dumper.DEFAULT_MAPPING_TAG, pairs, flow_style=is_flat)
        return yaml.SequenceNode(_Dumper.DEFAULT_SEQUENCE_TAG, nodes, flow_style=is_flat)
    text = ("yes" if value else "no") if isinstance(value, bool) else str(value)
    text = "none" if value is None else text
    text = text.removesuffix(".0") if isinstance(value, float) else text
    style = "|" if "\n" in text else None
    return yaml.ScalarNode(_Dumper.DEFAULT_SCALAR_TAG, text, style=style)
