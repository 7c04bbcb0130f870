"""All that the GM pages say."""

from dataclasses import dataclass

from duelsheet.content.arena import LineUp, line_up
from duelsheet.content.cards.cards import Cards, cards
from duelsheet.content.cards.driving import Road, road_of
from duelsheet.content.game import Game
from duelsheet.content.gm.collisions import Collisions, collisions
from duelsheet.content.gm.driving import Driving, driving
from duelsheet.content.gm.shooting import Shooting, shooting
from duelsheet.content.gm.strips import Strip, strip
from duelsheet.content.vehicle.sheet import Metal, metal_of
from duelsheet.rules.values import SPEED_STEP, Dice


@dataclass(frozen=True)
class GmPages:
    title: str
    # Only with an arena.
    line_up: LineUp | None
    # The standing surface.
    road: Road | None
    # Both are None where everyone is on foot.
    driving: Driving | None
    collisions: Collisions | None
    # The rules that are the same for everyone.
    cards: Cards
    metal: Metal | None
    shooting: Shooting
    least_regained: int
    reflex_dice: Dice | None
    # Only if a vehicle accelerates by half steps.
    between_rows: str
    teams: list[str]
    # By team.
    strips: list[Strip]


def gm_pages(game: Game) -> GmPages:
    rules, roster = game.rules, game.roster
    teams = [*roster.teams, ""]
    strips = [strip(game, unit) for unit in sorted(roster.units, key=lambda u: teams.index(u.team))]
    has_half_steps = any((one.acceleration or 0) % SPEED_STEP for one in strips)
    common = cards(game)
    return GmPages(
        title=roster.title,
        line_up=line_up(game.arena, roster) if game.arena else None,
        road=road_of(game, game.surface) if game.surface else None,
        driving=driving(game) if roster.seats else None,
        collisions=collisions(game) if roster.seats else None,
        cards=common,
        metal=metal_of(rules) if game.fight.has_metal else None,
        shooting=shooting(game, strips, common.shooting.cases),
        least_regained=rules.handling.least_regained,
        reflex_dice=rules.handling.reflex_dice,
        between_rows=rules.movement.between_rows * has_half_steps,
        teams=roster.teams,
        strips=strips,
    )
