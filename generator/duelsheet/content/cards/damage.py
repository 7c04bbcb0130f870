"""What damage does, and fire."""

from dataclasses import dataclass
from fractions import Fraction

from duelsheet.content.fight import Fight
from duelsheet.content.game import Game
from duelsheet.figures import alike_runs
from duelsheet.odds.dice import chance_of
from duelsheet.rules.rolls import Roll
from duelsheet.rules.values import Dice, Span

ONE_DIE = Dice(1, 6)
_USUAL_BEST_SKILL = 5


@dataclass(frozen=True)
class DamageCard:
    page: str
    fight: Fight
    # With the book's sign.
    wound: int
    # What a wound does to a driver. The first is columns of the table, and the skills for each.
    wound_columns: list[tuple[int, list[int]]]
    wound_slows_recovery: bool
    wound_adds_to_crash: bool
    out_at: int
    dead_at: int
    coasting: int
    riderless_crash: int
    riderless_d: int
    on_a_cycle: str
    on_a_long_side: str
    debris_from: int
    obstacle_from: int
    burst: Roll
    worn_metal_falls: bool
    stopped_damage_is_hazard: bool


@dataclass(frozen=True)
class FireCard:
    page: str
    fight: Fight
    dice: Dice
    # Of catching fire, by fire total.
    chances: dict[int, Fraction]
    # These three are faces of one die.
    part_hit: list[int]
    part_hit_by_flame: list[int]
    explodes: list[int]
    burns: Roll
    blast: Roll
    blast_reach: float


def damage_card(game: Game) -> DamageCard:
    rules, damage, classes = game.rules, game.rules.damage, game.fight.classes
    return DamageCard(
        page=damage.page,
        fight=game.fight,
        wound=damage.wound,
        wound_columns=[] if rules.has_track else _wound_columns(game),
        wound_slows_recovery=rules.has_track and bool(rules.handling.regains_skill),
        wound_adds_to_crash=rules.crash_roll.skill_counts,
        out_at=damage.out_at,
        dead_at=game.rules.crew.dp,
        coasting=damage.coasting,
        riderless_crash=damage.riderless_crash,
        riderless_d=damage.crash_d,
        on_a_cycle=damage.on_a_cycle if "cycle" in classes else "",
        on_a_long_side=damage.on_a_long_side if game.fight.has_long_vehicles else "",
        debris_from=damage.debris_from,
        obstacle_from=damage.obstacle_from,
        burst=damage.burst,
        worn_metal_falls=damage.metal.obstacle_when_worn,
        stopped_damage_is_hazard=damage.metal.stopped_counts_for_hazard,
    )


def _wound_columns(game: Game) -> list[tuple[int, list[int]]]:
    best = max((driver.skill or 0 for _, driver in game.roster.seats), default=0)
    skills = range(max(best, _USUAL_BEST_SKILL) + 1)
    cost = game.calculator.wound_cost
    return [(cost(run[0]), list(run)) for run in alike_runs(skills, cost)]


def fire_card(game: Game) -> FireCard:
    fire = game.rules.fire
    return FireCard(
        page=fire.page,
        fight=game.fight,
        dice=fire.dice,
        chances={total: chance_of(fire.dice, Span(None, total)) for total in fire.dice.totals},
        part_hit=ONE_DIE.totals_in(fire.part_hit),
        part_hit_by_flame=ONE_DIE.totals_in(fire.part_hit_by_flame),
        explodes=ONE_DIE.totals_in(fire.explodes),
        burns=fire.burns,
        blast=fire.blast,
        blast_reach=fire.blast_reach,
    )
