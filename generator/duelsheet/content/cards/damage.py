"""The cards of damage and fire."""

from dataclasses import dataclass

from duelsheet.content.cards.card import CardTitle, CrossTable
from duelsheet.content.events import after_a_lost_corner
from duelsheet.content.game import Game
from duelsheet.content.hits import cycle_side, lost_plant, metal_armor, wounds
from duelsheet.content.phrases import Reminder, in_book, joined, roll
from duelsheet.figures import amount, inches, listed, percent, signed
from duelsheet.odds.dice import chance_of
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import Dice, Span

_THEN = "\u00a0› "
_ONE_DIE = Dice(1, 6)


@dataclass(frozen=True)
class DamageCard:
    title: CardTitle
    paths: list[Reminder]
    effects: list[Reminder]


@dataclass(frozen=True)
class FireCard:
    title: CardTitle
    steps: list[Reminder]
    chances: CrossTable


def damage_card(game: Game) -> DamageCard:
    title = CardTitle(
        "Damage",
        "Each part takes what it can, and passes the rest on. Any choice is made at random.",
        in_book(game.rules.damage.page),
    )
    return DamageCard(title, _paths(game.rules), _effects(game))


def _paths(rules: Ruleset) -> list[Reminder]:
    damage = rules.damage
    dice, inside = damage.location_dice, listed(damage.inner_order, "or")
    through = listed((f"{span} ({size})" for size, span in damage.through_to_sidecar.items()), "or")

    def path(*parts: str) -> str:
        return _THEN.join(parts)

    return [
        Reminder(
            "Front",
            path("armor", "a weapon", *damage.inner_order, "a back weapon", "back armor")
            + " (back: reversed)",
        ),
        Reminder("Side", path("armor", "a weapon", inside, "a far weapon", "far armor")),
        Reminder("Under", path("armor", inside, "turret", "top armor") + " (top: reversed)"),
        Reminder("Turret", path("top armor", "its weapons") + "; the rest is lost"),
        Reminder("Cycle’s side", cycle_side(rules)),
        Reminder(
            "Cycle’s end",
            f"on {dice}: {damage.lone_wheel} is the wheel alone; else armor, then as a side",
        ),
        Reminder(
            "Trike", f"at its one-wheel end, {damage.lone_wheel} is that wheel; else as a car"
        ),
        Reminder(
            "Sidecar", f"on 1d: {damage.sidecar_is_hit} from its side; through the cycle {through}"
        ),
    ]


def _effects(game: Game) -> list[Reminder]:
    rules, damage = game.rules, game.rules.damage
    coasts = f"−{amount(damage.coasting)}\u00a0mph a turn"
    corner = next((e for e in rules.hazards.others.values() if e.loses_corner), None)
    usual = damage.wheelguards.get("car")
    guards = [f"{kind}: {span}" for kind, span in damage.wheelguards.items() if span != usual]
    lines = [
        Reminder("Metal", metal_armor(rules)),
        Reminder("Crew", wounds(rules)),
        Reminder(
            "Driver out",
            f"runs straight, {coasts}; a lone cycle goes to Table\u00a01"
            + (f" at {signed(damage.riderless_crash)}" if rules.uses_crash_roll else ""),
        ),
        Reminder("Plant gone", lost_plant(rules).text),
        Reminder(
            "Tire",
            joined(
                usual
                and f"a wheelguard takes the hit on 1d: {usual}"
                + (f" ({', '.join(guards)})" if guards else ""),
                corner and f"once gone, {after_a_lost_corner(corner, game)}",
            ),
        ),
        Reminder(
            "Wheels",
            "two corners gone, or any of a cycle or trike: Table\u00a01, then no steering and "
            f"−{amount(damage.wrecked_slowing)}\u00a0mph a turn",
        ),
        Reminder(
            "Debris",
            f"falls at {amount(damage.debris_from)} damage in a phase; an obstacle at "
            f"{amount(damage.obstacle_from)}, or for a lost wheel",
        ),
        Reminder("Burst", f"also {roll(damage.burst)} to each pedestrian in its reach"),
    ]
    return [line for line in lines if line.text]


def fire_card(rules: Ruleset) -> FireCard:
    fire = rules.fire
    totals = fire.dice.totals
    return FireCard(
        CardTitle("Fire", "At the end of each turn, in this order.", in_book(fire.page)),
        steps=[
            Reminder(
                "Catch",
                f"Add the “fire” of every hit that still counts: {fire.dice} at or under that "
                f"lights it. So does {_odds(fire.part_hit)} on 1d, if the plant or a flame weapon "
                f"was hit; by flame or laser, {_odds(fire.part_hit_by_flame)}.",
            ),
            Reminder("Put out", _extinguishers(rules)),
            Reminder(
                "Burn",
                f"{roll(fire.burns)} to every side, part, tire and person. Metal and "
                "fireproof armor do not light until breached.",
            ),
            Reminder(
                "Explode",
                "With a flame weapon, rocket, missile or anti-tank gun, on 1d: "
                f"{_odds(fire.explodes)}. All aboard die, and all within "
                f"{inches(fire.blast_reach)} take\u00a0{roll(fire.blast)}.",
            ),
        ],
        chances={
            "“fire” in all": [*map(str, totals[:-1]), f"{totals[-1]}+"],
            "it catches": [f"{percent(chance_of(fire.dice, Span(None, n)))}%" for n in totals],
        },
    )


def _odds(faces: Span) -> str:
    return f"{faces}\u00a0({percent(chance_of(_ONE_DIE, faces))}%)"


def _extinguishers(rules: Ruleset) -> str:
    told = [
        f"{name.removesuffix(' fire extinguisher').removeprefix('fire ')} {item.puts_out_fire}"
        + (f" (gas\u00a0{item.puts_out_gas_fire})" if item.puts_out_gas_fire else "")
        for name, item in rules.equipment.items()
        if item.puts_out_fire
    ]
    return f"On 1d: {', '.join(told)}." if told else "Nothing can."
