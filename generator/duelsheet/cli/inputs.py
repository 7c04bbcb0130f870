"""Opening the rosters and the ruleset that a command names, for whichever game they are."""

from dataclasses import dataclass
from pathlib import Path

from duelsheet.reading.bundled import EXAMPLES
from duelsheet.reading.names import fold
from duelsheet.reading.problems import InputError, Place, Report, quoted, refusal
from duelsheet.reading.roster_files import RosterFile, open_roster
from duelsheet.reading.rule_files import Layer, find_ruleset, look_up, matching_key, read_layers
from duelsheet.reading.tree import Text, place_of
from duelsheet.roster.loading import Roster, load_roster
from duelsheet.rules.loading import load_ruleset
from duelsheet.rules.ruleset import Ruleset

DEFAULT_RULES = "kontes"
CAR_WARS, CARD_GAME = "car_wars", "wsccg"
_EXAMPLES = {CAR_WARS: "duel.yaml", CARD_GAME: "wsccg.yaml"}


@dataclass(frozen=True)
class Inputs:
    files: list[RosterFile]
    layers: list[Layer]
    game: str

    def car_wars(self) -> Ruleset:
        if self.game != CAR_WARS:
            raise refusal(Place("--rules"), "this is for Car Wars only; choose one of its rulesets")
        return load_ruleset(self.layers)

    def roster(self, surface: str | None, report: Report) -> Roster:
        with report.collecting():
            chosen = Text(surface, Place("--surface")) if surface else None
            return load_roster(self.files, self.car_wars(), chosen, report)
        raise InputError(report.errors)


def open_inputs(
    rosters: list[Path],
    rules: str | None,
    report: Report,
    opened: list[Path] | None = None,
    example: bool = False,
) -> Inputs:
    """`opened` gathers every file read. With `example`, no roster means the bundled one."""
    opened = [] if opened is None else opened
    opened += rosters
    files = []
    for path in rosters:
        with report.collecting():
            files.append(open_roster(path, report))
    with report.collecting():
        layers = read_layers(_ruleset_path(files, rules), opened)
        game = _game(layers)
        for file in files:
            _check_game(file, game)
        if example and not rosters:
            files.append(open_roster(EXAMPLES / _EXAMPLES[game], report))
        if files or not rosters:
            return Inputs(files, layers, game)
    raise InputError(report.errors)


def _ruleset_path(files: list[RosterFile], option: str | None) -> Path:
    if option:
        return find_ruleset(Text(option, Place("--rules")), Path())
    named = [(file.heading.rules, file.path.parent) for file in files if file.heading.rules]
    paths = [find_ruleset(Text(name, place_of(name)), folder) for name, folder in named]
    for (name, _), path in zip(named, paths, strict=True):
        if path.resolve() != paths[0].resolve():
            raise refusal(
                place_of(name),
                f"another roster has rules {quoted(named[0][0])}; choose with --rules",
            )
    return paths[0] if paths else find_ruleset(Text(DEFAULT_RULES), Path())


def _game(layers: list[Layer]) -> str:
    games = [layer.tree[key] for layer in layers if (key := matching_key(layer.tree, "game"))]
    if not games or any(game != games[0] for game in games) or games[0] not in list(_EXAMPLES):
        place = layers[-1].tree.place
        raise refusal(
            place, f"is not the rules of one game; start it with `extends: {DEFAULT_RULES}`"
        )
    return str(games[0])


def _check_game(file: RosterFile, game: str) -> None:
    """One line in place of an unknown key for every stat."""
    vehicles = look_up(file.rest, "vehicles")
    tables = (
        [one for one in vehicles if isinstance(one, dict)] if isinstance(vehicles, list) else []
    )
    keys = {fold(key) for table in tables for key in table}
    is_car_wars = bool(keys & {"hc", "design"})
    if game == CARD_GAME and is_car_wars:
        raise refusal(Place(file.label, 1), "holds Car Wars vehicles; choose rules for that game")
    if game == CAR_WARS and keys >= {"c", "d"} and not is_car_wars:
        raise refusal(Place(file.label, 1), f"holds WildStorms vehicles; add `rules: {CARD_GAME}`")


def paper_of(files: list[RosterFile], option: str | None) -> str:
    return option or next((file.heading.paper for file in files if file.heading.paper), "letter")
