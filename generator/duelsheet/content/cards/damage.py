"""What damage does, and fire."""

from dataclasses import dataclass
from fractions import Fraction

from duelsheet.content.fight import Fight
from duelsheet.content.game import Game
from duelsheet.odds.dice import chance_of
from duelsheet.rules.rolls import Roll
from duelsheet.rules.values import Dice, Span

ONE_DIE = Dice(1, 6)


@dataclass(frozen=True)
class DamageCard:
    page: str
    fight: Fight
    # With the book's sign.
    wound: int
    out_at: int
    dead_at: int
    coasting: int
    riderless_crash: int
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
    damage = game.rules.damage
    return DamageCard(
        page=damage.page,
        fight=game.fight,
        wound=damage.wound,
        out_at=damage.out_at,
        dead_at=game.rules.crew.dp,
        coasting=damage.coasting,
        riderless_crash=damage.riderless_crash,
        debris_from=damage.debris_from,
        obstacle_from=damage.obstacle_from,
        burst=damage.burst,
        worn_metal_falls=damage.metal.obstacle_when_worn,
        stopped_damage_is_hazard=damage.metal.stopped_counts_for_hazard,
    )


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
