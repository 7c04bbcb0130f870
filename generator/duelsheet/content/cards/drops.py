"""What the dropped weapons of one fight leave on the road."""

from dataclasses import dataclass

from duelsheet.content.cards.damage import ONE_DIE
from duelsheet.content.cards.driving import Road, road_of
from duelsheet.content.game import Game
from duelsheet.roster.fitted import FittedWeapon, Load
from duelsheet.rules.weapons import STANDARD


@dataclass(frozen=True)
class Drop:
    name: str
    road: Road | None
    # What each case adds to a shot.
    cases: dict[str, int]
    hazard: int | None
    is_attack: bool
    # Faces of one die. Empty if it takes no roll.
    if_crossed: list[int]
    if_near: list[int]
    harms: list[str]
    # None if this fight's weapons differ.
    load: Load | None
    # No weapon in the roster drops it, so the load is that of the rules' usual one.
    is_usual: bool
    lasts: str
    reminder: str


@dataclass(frozen=True)
class DropCard:
    drops: list[Drop]
    reach: float
    placed: str
    # What some weapon leaves along the line of each shot.
    along_shots: list[str]
    placed_along_shot: str


def drop_card(game: Game) -> DropCard:
    rules, fight = game.rules, game.fight
    weapons = [weapon for unit in game.roster.listed for weapon in unit.weapons if weapon.stock]
    stock = rules.weapons.values() if fight.is_general else (w.stock for w in weapons)
    names = fight.drops | {rules.drops[name].becomes for name in fight.drops & {*rules.drops}}
    return DropCard(
        drops=[_drop(game, name, weapons) for name in rules.drops if name in names],
        reach=rules.drops_reach,
        placed=rules.drops_placed,
        along_shots=sorted({one.leaves for one in stock if one and one.leaves_along_shot}),
        placed_along_shot=rules.drops_along_shot,
    )


def _drop(game: Game, name: str, weapons: list[FittedWeapon]) -> Drop:
    rules, drop = game.rules, game.rules.drops[name]
    own = [w for w in weapons if w.stock and name in (w.stock.drops, w.stock.leaves)]
    loads = {load._replace(name=STANDARD) for weapon in own for load in weapon.loads}
    if not own:
        usual = [w for w in rules.weapons.values() if (w.drops, w.kind) == (name, "dropped")]
        loads = {Load(STANDARD, w.damage, w.fire.get(STANDARD)) for w in usual[:1]}
    # What a weapon only leaves behind does not do that weapon's damage.
    is_known = len(loads) == 1 and all(w.stock and w.stock.drops == name for w in own)
    crossed, near = (
        ONE_DIE.totals_in(span) if span else []
        for span in (drop.hits_if_crossed, drop.hits_if_near)
    )
    return Drop(
        name=name,
        road=road_of(game, drop.surface) if drop.surface in rules.surfaces else None,
        cases={case: -by for case in drop.modifiers if (by := rules.shooting.cases.get(case))},
        hazard=drop.hazard,
        is_attack=drop.is_attack,
        if_crossed=crossed,
        if_near=near,
        harms=list(drop.harms),
        load=loads.pop() if is_known else None,
        is_usual=not own,
        lasts=drop.lasts,
        reminder=drop.reminder,
    )
