"""The cards of shooting, and of dropped weapons."""

from dataclasses import dataclass
from typing import NamedTuple

from duelsheet.content.cards.card import CardTitle, CrossTable
from duelsheet.content.game import Game
from duelsheet.content.modifiers import Modifiers, how_to_shoot, range_bands, shot_modifiers
from duelsheet.content.phrases import in_book, joined, roll, run_on, to_need
from duelsheet.content.weapons import describe_drop, flame_text, hand_weapons_on_the_move
from duelsheet.figures import capital, inches, signed
from duelsheet.roster.fitted import Load
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.weapons import STANDARD, Drop

_FAR_BANDS = 6


@dataclass(frozen=True)
class ShootingCard:
    title: CardTitle
    modifiers: Modifiers
    ranges: CrossTable
    chances: CrossTable
    effective_speed: CrossTable
    notes: list[str]


class DropLine(NamedTuple):
    name: str
    size: str
    effect: str
    lasts: str


@dataclass(frozen=True)
class DropCard:
    title: CardTitle
    lines: list[DropLine]
    notes: str


def shooting_card(game: Game) -> ShootingCard:
    rules, shooting = game.rules, game.rules.shooting
    modifiers, bands = shot_modifiers(rules, game.surface), range_bands(rules, _FAR_BANDS)
    arcs = list(dict.fromkeys(arc for row in shooting.effective_speed.values() for arc in row))
    computers = (f"{name}\u00a0{to_need(kind.bonus)}" for name, kind in rules.computers.items())
    surface = game.surface and f"{game.surface}\u00a0{to_need(rules.surfaces[game.surface].to_hit)}"
    counted = joined(
        "range",
        f"gunner skill (−1 a level, unskilled\u00a0{to_need(shooting.unskilled)})",
        surface,
        by=", ",
    )
    return ShootingCard(
        CardTitle(
            "Shooting", f"On a record sheet: {run_on(how_to_shoot(rules))}", in_book(shooting.page)
        ),
        modifiers,
        ranges={
            "range from": [band.heading for band in bands],
            "sheets count": [signed(band.adds) for band in bands],
        },
        chances={
            "number": list(modifiers.chances),
            "chance to hit": list(modifiers.chances.values()),
        },
        effective_speed={"its speed, if it is in your": [f"{arc} arc" for arc in arcs]}
        | {
            f"you are in its {arc} arc": [row.get(own, "") for own in arcs]
            for arc, row in shooting.effective_speed.items()
        },
        notes=[
            joined(modifiers.sizes, hand_weapons_on_the_move(rules), by=" "),
            f"A record sheet’s numbers are the weapon’s own with these counted: {counted}, "
            + joined(*computers, by=", ")
            + ".",
        ],
    )


def drop_card(rules: Ruleset) -> DropCard:
    lines = [
        DropLine(capital(name), "\u00a0×\u00a0".join(map(inches, drop.counter)), effect, drop.lasts)
        for name, drop in rules.drops.items()
        if (effect := _effect(name, drop, rules))
    ]
    pages = sorted({page for drop in rules.drops.values() for page in drop.page.split("–") if page})
    return DropCard(
        CardTitle(
            "Dropped weapons",
            "No roll to hit. These are the usual loads; a record sheet has its own.",
            in_book(", ".join(pages)),
        ),
        lines,
        rules.drops_placed,
    )


def _effect(name: str, drop: Drop, rules: Ruleset) -> str:
    """As the first weapon that drops it has it."""
    usual = next(
        (w for w in rules.weapons.values() if (w.drops, w.kind) == (name, "dropped")), None
    )
    damage, flame = (usual.damage, usual.fire.get(STANDARD)) if usual else (None, None)
    load = Load(STANDARD, damage, flame)
    surface = rules.surfaces.get(drop.surface)
    return joined(
        describe_drop(drop, rules, load),
        load.damage and not drop.harms and f"{roll(load.damage)} damage",
        surface and surface.to_hit and f"{to_need(surface.to_hit)} to shots from on it",
        load.flame and flame_text(load.flame),
        drop.reminder,
    )
