"""Sorting named sources into rosters and rules, for whichever game they are."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from duelsheet.arena.loading import Arena, find_arena
from duelsheet.building.rosters import Audited, audited
from duelsheet.reading.names import fold
from duelsheet.reading.problems import InputError, Place, Problem, Report, refusal
from duelsheet.reading.roster_files import RosterFile, open_roster
from duelsheet.reading.rule_files import look_up
from duelsheet.reading.rule_finder import (
    Fetch,
    RuleFile,
    RuleFinder,
    built_in_rulesets,
    layers_of,
    setting_of,
)
from duelsheet.reading.text import Source
from duelsheet.reading.tree import Text
from duelsheet.roster.adjusting import Adjust
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.loading import Roster, load_roster
from duelsheet.roster.vocabulary import vocabulary_of
from duelsheet.rules.loading import load_ruleset
from duelsheet.rules.ruleset import Ruleset
from duelsheet.wsccg.loading import Deck, load_deck

DEFAULT_RULES = "kontes"
CAR_WARS, CARD_GAME = "car_wars", "wsccg"


@dataclass(frozen=True)
class Inputs:
    files: list[RosterFile]
    # The most basic first.
    rule_files: tuple[RuleFile, ...]
    game: str
    arena: Arena | None = None

    def heading(self, key: str) -> Any:
        """What the first roster that speaks of it says."""
        return next(filter(None, (getattr(file.heading, key) for file in self.files)), None)

    def car_wars(self) -> Ruleset:
        return self.catalog().rules

    def catalog(self) -> Catalog:
        if self.game != CAR_WARS:
            problem = "this is for Car Wars only; choose one of its rulesets"
            raise refusal(Place(option="rules"), problem)
        return _loaded(self.rule_files)[0]

    def roster(self, surface: str | None, report: Report, adjust: Adjust | None = None) -> Roster:
        return self.audited(surface, report, adjust).roster

    def audited(
        self,
        surface: str | None,
        report: Report,
        adjust: Adjust | None,
        division: int | None = None,
    ) -> Audited:
        with report.collecting():
            chosen = Text(surface, Place(option="surface")) if surface else None
            roster = load_roster(self.files, self.catalog(), chosen, report, adjust)
            checked = audited(roster, self.catalog(), division, report)
            if not report.errors:
                return checked
        raise InputError(report.errors)

    def rules_in_place(self) -> Any:
        """A ruleset's name, or the house rules written in place."""
        chain: list[Any] = []
        for layer in layers_of(self.rule_files):
            if not layer.is_built_in:
                chain.append(layer.tree)
            elif layer.stem in built_in_rulesets():
                chain.append(layer.stem)
        *bases, top = chain
        if isinstance(top, str):
            return top
        name = {} if look_up(top, "name") else {"name": self.rule_files[-1].stem}
        return {"extends": bases[0] if len(bases) == 1 else bases, **name, **top}

    def deck(self, report: Report) -> Deck:
        return load_deck(self.files, layers_of(self.rule_files), report)


@lru_cache(maxsize=8)
def _loaded(rule_files: tuple[RuleFile, ...]) -> tuple[Catalog, list[Problem]]:
    """The rules with their words indexed, and the notes on them."""
    report = Report()
    return Catalog(vocabulary_of(load_ruleset(layers_of(rule_files), report))), report.notes


def read_inputs(
    sources: Mapping[str, Source],
    rules: str | None,
    report: Report,
    fetch: Fetch | None = None,
    arena: str | None = None,
    already_open: Sequence[RosterFile] = (),
) -> Inputs:
    """`fetch` gives a house rule or an arena that is named, but is not among the sources."""
    opened, reports = list(already_open), {name: Report() for name in sources}
    for name, source in sources.items():
        with reports[name].collecting():
            opened.append(open_roster(name, source, reports[name]))
    rosters = [file for file in opened if not (file.is_house_rule or file.is_arena)]
    finder = RuleFinder(sources, fetch, report)
    rule_files: tuple[RuleFile, ...] = ()
    with report.collecting():
        rule_files = _chosen_rules(rosters, rules, finder)
    chosen = _chosen_arena(rosters, arena, finder)
    for name in sources:
        if name not in finder.found:
            report.include(reports[name])
    files = [file for file in rosters if file.label not in finder.found]
    if not rule_files or (report.errors and not files):
        raise InputError(report.errors)
    inputs = Inputs(files, rule_files, _game_of(rule_files), chosen)
    has_rules = bool(rules or any(roster.rules for roster in files))
    for file in opened:
        if file.label not in finder.found:
            _tell_if_unused(file, has_rules, report)
    for file in files:
        _check_game(file, inputs.game)
    if inputs.game == CAR_WARS and not rule_files[-1].is_built_in:
        with suppress(InputError):  # Whoever uses the rules meets their errors.
            report.notes += _loaded(rule_files)[1]
    return inputs


def _tell_if_unused(file: RosterFile, has_rules: bool, report: Report) -> None:
    place = Place(file.label, 1, "rules")
    if file.is_house_rule and has_rules:
        report.note(place, "this house rule is not in use; to use it, choose it")
    elif file.is_house_rule:
        report.error(place, "is a house rule, not a roster; choose it as the rules")
    elif file.is_arena:
        problem = "is an arena, and is not in use; to use it, choose it as the arena"
        report.note(place.mended_by("arena"), problem)


def _chosen_arena(files: list[RosterFile], option: str | None, finder: RuleFinder) -> Arena | None:
    named = (file.heading.arena for file in files)
    given = Text(option, Place(option="arena")) if option else next(filter(None, named), None)
    with finder.report.collecting():
        return find_arena(given, finder.beside, finder.report)
    return None


def _chosen_rules(
    files: list[RosterFile], option: str | None, finder: RuleFinder
) -> tuple[RuleFile, ...]:
    named = [file.rules for file in files if file.rules]
    if option or not named:
        return finder.chain(Text(option or DEFAULT_RULES, Place(option="rules")))
    first, *others = (finder.chain(name) for name in named)
    for name, chain in zip(named[1:], others, strict=True):
        if [file.text for file in chain] != [file.text for file in first]:
            problem = f"{named[0].place.file} has other rules; choose the rules for all"
            raise refusal(name.place.mended_by("rules"), problem)
    return first


def _game_of(rule_files: tuple[RuleFile, ...]) -> str:
    games = [game for file in rule_files if (game := setting_of(file, "game")) is not None]
    if (
        not games
        or any(game != games[0] for game in games)
        or games[0] not in (CAR_WARS, CARD_GAME)
    ):
        problem = f"is not the rules of one game; start it with `extends: {DEFAULT_RULES}`"
        raise refusal(Place(rule_files[-1].name, rule_files[-1].line or 1), problem)
    return str(games[0])


def _check_game(file: RosterFile, game: str) -> None:
    """One line in place of an unknown key for every stat."""
    vehicles = look_up(file.rest, "vehicles")
    tables = (
        [one for one in vehicles if isinstance(one, dict)] if isinstance(vehicles, list) else []
    )
    keys = {fold(key) for table in tables for key in table}
    is_car_wars = bool(keys & {"hc", "design", "stock"})
    if game == CARD_GAME and is_car_wars:
        raise refusal(Place(file.label, 1), "holds Car Wars vehicles; choose rules for that game")
    if game == CAR_WARS and keys >= {"c", "d"} and not is_car_wars:
        raise refusal(Place(file.label, 1), f"holds WildStorms vehicles; add `rules: {CARD_GAME}`")
