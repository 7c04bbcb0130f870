"""What each weapon does, and what each of the crew needs to hit with it, before range."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from duelsheet.content.game import Game
from duelsheet.odds.gunnery import Firer, Gunnery, reach_by_hand
from duelsheet.roster.fitted import FittedWeapon, Load, Part, Sidearm, Unit
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.weapons import STANDARD


@dataclass(frozen=True)
class Weapon:
    """One weapon, some alike that have no boxes of their own, or one person's hand weapons."""

    name: str
    loads: list[Load]
    ammo: list[Part]
    # By seat. Empty if it takes no aim, is out of action, or was given no number.
    needs: dict[str, int]
    reminder: str
    reach: float | None
    is_grenade: bool
    # False where the rules give it no damage, as against one that was not given.
    does_damage: bool

    numbers: list[int] = field(default_factory=list)
    # How many stand at each mount.
    mounts: dict[str, int] = field(default_factory=dict)
    hull: str = ""
    is_aimed: bool = True
    # Of a dropped weapon that takes a roll all the same.
    own_to_hit: int | None = None
    # "destroyed" or "no power".
    out_of_action: str = ""
    options: list[str] = field(default_factory=list)
    volley: int = 1
    bursts: bool = False
    burst: float | None = None
    drops: str = ""
    # What each of a drop's damage rolls goes to.
    harms: list[str] = field(default_factory=list)
    leaves_along_shot: str = ""
    # What a shot at a target adds, for one that lays counters, and all that it then harms.
    at_target: tuple[int, list[str]] | None = None

    # Of hand weapons: whose, how many, what they do to a vehicle, and what moving adds.
    seat: str = ""
    count: int = 1
    on_vehicles: str = "full"
    moving: int = 0
    hand_to_hand: bool = False


def weapons(game: Game, gunnery: Gunnery, crew: list[Firer], firers: list[Firer]) -> list[Weapon]:
    """`firers` are those of the crew who can shoot the vehicle's own."""
    alike = (list(run) for _, run in groupby(gunnery.unit.weapons, key=_likeness))
    return [
        *(_mounted(run, game, gunnery, firers) for run in alike),
        *(_carried(sidearm, one, gunnery) for one in crew for sidearm in one.person.sidearms),
    ]


def _likeness(weapon: FittedWeapon) -> object:
    given = weapon.given
    is_boxless = given.dp == 0 and not given.shots
    return (given.changed(mount=""), weapon.hull) if is_boxless else weapon.number


def _mounted(
    alike: list[FittedWeapon], game: Game, gunnery: Gunnery, firers: list[Firer]
) -> Weapon:
    weapon, rules = alike[0], gunnery.rules
    given, stock = weapon.given, weapon.stock
    is_aimed = given.kind == "aimed"
    needs = {firer.person.seat: gunnery.to_hit(firer, weapon) for firer in firers if is_aimed}
    direct = stock.at_target if stock else None
    drops = _drop_of(weapon, rules)
    return Weapon(
        name=given.type,
        loads=list(weapon.loads),
        ammo=list(_ammo(gunnery.unit, weapon.number)),
        needs={seat: need for seat, need in needs.items() if need is not None},
        reminder=stock.reminder if stock else "",
        reach=stock.range if stock else None,
        is_grenade=bool(stock and stock.grenade),
        does_damage=not stock or bool(stock.damage) or any(load.damage for load in weapon.loads),
        numbers=[one.number for one in alike],
        mounts=dict(Counter(one.given.mount for one in alike)),
        hull=weapon.hull,
        is_aimed=is_aimed,
        own_to_hit=None if is_aimed else given.to_hit,
        out_of_action=gunnery.out_of_action(weapon),
        options=[*given.options, *filter(None, [given.computer])],
        volley=stock.volley if stock else 1,
        bursts=bool(stock and stock.has_burst and game.fight.bursts_matter),
        burst=stock.burst if stock else None,
        drops=drops,
        harms=list(rules.drops[drops].harms) if drops else [],
        leaves_along_shot=stock.leaves if stock and stock.leaves_along_shot else "",
        at_target=(-direct.modifier, list(direct.harms)) if direct else None,
    )


def _ammo(unit: Unit, number: int) -> Iterator[Part]:
    return (part for part in unit.parts if part.kind == "ammo" and part.weapon == number)


def _drop_of(weapon: FittedWeapon, rules: Ruleset) -> str:
    """An unknown load may do anything, so nothing is said of it."""
    stock = weapon.stock
    if not stock or any(load.name not in (STANDARD, *stock.loads) for load in weapon.loads):
        return ""
    return stock.drops if stock.drops in rules.drops else ""


def _carried(sidearm: Sidearm, firer: Firer, gunnery: Gunnery) -> Weapon:
    stock, person, shooting = sidearm.stock, firer.person, gunnery.rules.shooting
    need, by_hand = gunnery.to_hit_by_hand(firer, sidearm), shooting.hand_weapons
    moving = by_hand.moving_driver if person.given.role == "driver" else by_hand.moving_others
    return Weapon(
        name=sidearm.key,
        loads=[Load(STANDARD, stock.damage, None)],
        ammo=[part for part in gunnery.unit.parts if part.name == sidearm.ammo],
        needs={} if need is None else {person.seat: need},
        reminder=stock.reminder,
        reach=reach_by_hand(shooting, stock),
        is_grenade=stock.grenade,
        does_damage=bool(stock.damage),
        seat=person.seat,
        count=sidearm.count,
        on_vehicles=stock.on_vehicles,
        moving=-(by_hand.moving_thrown if stock.thrown else moving),
        hand_to_hand=stock.hand_to_hand,
    )
