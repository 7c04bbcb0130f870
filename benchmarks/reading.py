"""How many of the labelled texts in designs/ are read right in every field that prints."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

import duelsheet
from duelsheet.inputs import read_inputs
from duelsheet.reading.problems import Report

DESIGNS = Path(__file__).parent / "designs"
PARTS = ("tuning", "held_out")

_WORDS = read_inputs({}, None, Report()).catalog().words
_EQUIPMENT = (_WORDS.accessories, _WORDS.personal_gear)
_IN_ANY_ORDER = ("accessories", "gear", "options")


def labelled(part: str) -> list[dict[str, Any]]:
    cases: list[dict[str, Any]] = yaml.safe_load((DESIGNS / f"{part}.yaml").read_text("utf-8"))
    return cases


def misses(case: dict[str, Any]) -> list[str]:
    """The fields in which the text differs from its label, once both are loaded."""
    label = duelsheet.plan({"label.yaml": json.dumps({"vehicles": case["vehicles"]})})
    if label.report.errors:
        raise ValueError(f"a label does not load: {label.report.errors[0]}\n{case['text']}")
    pasted = duelsheet.plan({"text.txt": case["text"]})
    if pasted.report.errors:
        return [error.text for error in pasted.report.errors]
    right, read = (dict(_fields(list(_as_stated(plan)), "")) for plan in (label, pasted))
    return [
        f"{field}: {read.get(field)!r}, not {right.get(field)!r}"
        for field in right | read
        if read.get(field) != right.get(field)
    ]


def _as_stated(plan: Any) -> Iterator[dict[str, Any]]:
    """Without the figures that were worked out, which would count one slip many times."""
    for vehicle, audit in zip(plan.roster["vehicles"], plan.audits, strict=True):
        yield {key: value for key, value in vehicle.items() if key not in audit["filled"]}


def _fields(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    """Every value by its path. A link's name, and the order and spelling of gear, never matter."""
    key = path.rpartition(".")[2]
    if key in _IN_ANY_ORDER:
        yield path, sorted(map(_proper_name, value))
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from _fields(item, f"{path}.{name.lower()}") if name != "link" else ()
    elif isinstance(value, list):
        for number, item in enumerate(value, 1):
            yield from _fields(item, f"{path}.{number}")
    else:
        yield path, value
    if key == "weapons":
        yield f"{path}.links", _links(value)


def _proper_name(item: str) -> str:
    return next(filter(None, (lexicon.get(item) for lexicon in _EQUIPMENT)), item)


def _links(weapons: list[dict[str, Any]]) -> list[list[int]]:
    members: dict[str, list[int]] = {}
    for number, weapon in enumerate(weapons, 1):
        names = weapon.get("link", [])
        for name in [names] if isinstance(names, str) else names:
            members.setdefault(name, []).append(number)
    return sorted(members.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", choices=PARTS, help="show what is misread in this part")
    shown = parser.parse_args().misses
    for part in PARTS:
        scored = [(case, misses(case)) for case in labelled(part)]
        print(f"{part}: {sum(not wrong for _, wrong in scored)} of {len(scored)} right")
        for case, wrong in scored if part == shown else ():
            if wrong:
                print(f"  {case['vehicles'][0]['name']}", *wrong, sep="\n    ")


if __name__ == "__main__":
    main()
