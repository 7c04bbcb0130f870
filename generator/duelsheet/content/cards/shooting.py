"""What a shot needs besides the sheet's own tables, and where a grenade lands."""

from dataclasses import dataclass

from duelsheet.content.cards.events import Ends
from duelsheet.content.fight import Fight
from duelsheet.content.game import Game
from duelsheet.content.vehicle.shooting import cases_of
from duelsheet.rules.rolls import Roll


@dataclass(frozen=True)
class Scatter:
    # A miss of 0 is a hit.
    misses: Ends
    squares: Roll
    least: int


@dataclass(frozen=True)
class Grenades:
    page: str
    turns: int
    exact_on: list[int]
    directions: dict[int, str]
    scatter: list[Scatter]


@dataclass(frozen=True)
class ShootingCard:
    page: str
    fight: Fight
    # What each adds to the number needed, by its name in the rules.
    cases: dict[str, int]
    which_speed: str
    unaimed_link: str
    grenades: Grenades | None


def shooting_card(game: Game) -> ShootingCard:
    rules, shooting, fight = game.rules, game.rules.shooting, game.fight
    can_happen = {
        "outside its arc": True,
        "fog or night": True,
        "rider": "cycle" in fight.classes,
        "prone": fight.has_pedestrians,
    }
    rarer = {case: -shooting.cases.get(case, 0) * can for case, can in can_happen.items()}
    rarer["trike’s top"] = -shooting.trike_top * ("trike" in fight.classes)
    rarer["wounded"] = -rules.damage.wound
    return ShootingCard(
        page=shooting.page,
        fight=fight,
        cases=dict(cases_of(game)) | {case: adds for case, adds in rarer.items() if adds},
        which_speed=shooting.effective_speed_in_words,
        unaimed_link=shooting.unaimed_link,
        grenades=_grenades(game) if fight.has_grenades else None,
    )


def _grenades(game: Game) -> Grenades:
    grenades = game.rules.grenades
    starts = sorted(grenades.scatter)
    ends = [*(start - 1 for start in starts[1:]), None]
    return Grenades(
        page=grenades.page,
        turns=grenades.lands_after_turns,
        exact_on=game.rules.shooting.dice.totals_in(grenades.exact_on),
        directions=dict(grenades.directions),
        scatter=[
            Scatter((start, end), grenades.scatter[start].squares, grenades.scatter[start].least)
            for start, end in zip(starts, ends, strict=False)
        ],
    )
