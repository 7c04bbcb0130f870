"""All the cards of one pack."""

from dataclasses import dataclass

from duelsheet.content.cards.collisions import CollisionCard, collision_card
from duelsheet.content.cards.crash import CrashCard, crash_card
from duelsheet.content.cards.damage import DamageCard, FireCard, damage_card, fire_card
from duelsheet.content.cards.driving import DrivingCard, TurnCard, driving_card, turn_card
from duelsheet.content.cards.drops import DropCard, drop_card
from duelsheet.content.cards.shooting import ShootingCard, shooting_card
from duelsheet.content.game import Game
from duelsheet.rules.ruleset import ChangeLine


@dataclass(frozen=True)
class Cards:
    crash: CrashCard
    turn: TurnCard
    driving: DrivingCard
    collisions: CollisionCard
    shooting: ShootingCard
    damage: DamageCard
    fire: FireCard
    drops: DropCard
    # A house rule's own sentences, by heading, and what it changes.
    reminders: dict[str, str]
    changes: list[ChangeLine]
    left_to_the_book: str
    # It stands once in a pack.
    full_notice: str


def cards(game: Game) -> Cards:
    rules = game.rules
    has_gaps = game.fight.has_trailers or any(unit.burns_gas for unit in game.roster.listed)
    return Cards(
        crash_card(game),
        turn_card(game),
        driving_card(game),
        collision_card(game),
        shooting_card(game),
        damage_card(game),
        fire_card(game),
        drop_card(game),
        dict(rules.reminders),
        list(rules.changes),
        rules.left_to_the_book if has_gaps else "",
        rules.full_notice,
    )
