"""duelsheet init, rules and arenas: files to start from."""

import json
import os
import re
import textwrap
from itertools import groupby
from pathlib import Path

from duelsheet.api import arenas, ready_game, rulesets, stock
from duelsheet.arena.loading import arena_files
from duelsheet.figures import amount, inches
from duelsheet.inputs import DEFAULT_RULES
from duelsheet.reading.bundled import EXAMPLES, RULES_DATA
from duelsheet.reading.fields import read_choice
from duelsheet.reading.problems import Place, refusal
from duelsheet.reading.rule_finder import built_in_rulesets


def _create(path: Path, text: str) -> None:
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise refusal(Place(str(path)), "this file will be YAML; end its name with .yaml")
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError as error:
        problem = f"already exists; give another file name, such as {path.stem}2.yaml"
        raise refusal(Place(str(path)), problem) from error
    except OSError as error:
        raise refusal(
            Place(str(path)), f"cannot be written ({error.strerror}); check the path"
        ) from error


def init(path: Path, players: str | None, division: str | None) -> None:
    # run.py says what it is called, since its users have no `duelsheet` command.
    build = f"{os.environ.get('DUELSHEET_COMMAND', 'duelsheet')} build {path}"
    if players is None:
        _create(path, (EXAMPLES / "starter.yaml").read_text(encoding="utf-8"))
        print(f"Wrote {path}. Edit it, then run: {build}")
    else:
        _create(path, ready_game(players, division))
        print(f"Wrote {path}. To print it, run: {build}")


def list_stock(as_json: bool) -> None:
    if as_json:
        keys = ("name", "division", "body", "cost", "simple", "tactics", "text")
        print(json.dumps([{key: getattr(one, key) for key in keys} for one in stock()], indent=2))
        return
    for division, vehicles in groupby(stock(), key=lambda one: one.division):
        print(f"Division {division}")
        for one in vehicles:
            first = "  for a first game" * one.simple
            print(f"  {one.name:17}{one.body:19}{f'${amount(one.cost)}':>8}{first}")
            print(textwrap.indent(textwrap.fill(one.tactics, 94), "    "))
        print()
    print("In a roster, write `- stock: NAME` under `vehicles:`.")
    print("`duelsheet init --players 4 --division 10` writes a whole game.")


def _shared_tables() -> dict[str, Path]:
    return {path.stem: path for path in sorted((RULES_DATA / "car_wars").glob("*.yaml"))}


def list_rules() -> None:
    for rules in rulesets():
        print(f"{rules.name:9}{rules.summary}{' (default)' * (rules.name == DEFAULT_RULES)}")
    print("\n`duelsheet rules NAME --out ours.yaml` writes one as a house rule to edit.")
    print(f"What the Car Wars rulesets share comes the same way: {', '.join(_shared_tables())}.")


def copy_rules(name: str, out: Path | None) -> None:
    try:
        path = read_choice(name, built_in_rulesets() | _shared_tables())
    except ValueError as error:
        raise refusal(Place("rules"), str(error)) from error
    parent = path.stem if path.stem in built_in_rulesets() else DEFAULT_RULES
    text = (
        "# A house rule. Change what you like; what you delete stays as it was.\n"
        f"extends: {parent}\nname: Our rules\n"
    ) + re.sub(
        r"(?m)^(extends|name|game|summary):.*\n(?: .*\n)*", "", path.read_text(encoding="utf-8")
    )
    _hand_over(text, out, "--rules")


def list_arenas() -> None:
    for arena in arenas():
        size = f"{inches(arena.design.width)} × {inches(arena.design.length)}"
        print(f"{arena.name:11}{size:11}up to {arena.cars} cars  {arena.summary}")
    print("\n`duelsheet build ROSTER --arena NAME` prints one.")
    print("`duelsheet arenas NAME --out ours.yaml` writes one to change.")


def copy_arena(name: str, out: Path | None) -> None:
    try:
        path = read_choice(name, arena_files())
    except ValueError as error:
        raise refusal(Place("arenas"), str(error)) from error
    text = re.sub(r"(?m)^name:.*", "name: Our arena", path.read_text(encoding="utf-8"))
    _hand_over(f"# An arena. Change what you like.\n{text}", out, "--arena")


def _hand_over(text: str, out: Path | None, option: str) -> None:
    if out:
        _create(out, text)
        print(f"Wrote {out}. Edit it, then run: duelsheet build {option} {out}")
    else:
        print(text, end="")
