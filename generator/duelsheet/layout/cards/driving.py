"""The cards of the turn, maneuvers and hazards."""

from duelsheet.content.cards.driving import HazardCard, ManeuverCard, TurnCard
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.cards.pieces import (
    GAP,
    HALF,
    card,
    cross_table,
    difficulties,
    halves,
    note,
    steps_across,
    terms,
)
from duelsheet.layout.flow import Section
from duelsheet.layout.maneuvers import maneuver_bands
from duelsheet.layout.theme import PAGE_WIDTH


def turn(content: TurnCard, fonts: Fonts) -> Section:
    bands = [
        *steps_across(content.phase, fonts),
        GAP,
        *terms("after the last phase", content.end, PAGE_WIDTH, fonts),
        *note(content.notes, fonts),
    ]
    return card("turn", content.title, bands, fonts, content)


def maneuvers(content: ManeuverCard, fonts: Fonts) -> Section:
    bands = [
        halves(
            cross_table(content.bends, HALF, fonts, bold=2),
            cross_table(content.braking, HALF, fonts),
        ),
        GAP,
        halves(
            difficulties("other maneuvers", content.others, HALF, fonts),
            difficulties("added to a maneuver", content.additions, HALF, fonts),
        ),
        GAP,
        *maneuver_bands(content.pictures, fonts),
    ]
    return card("maneuvers", content.title, bands, fonts, content)


def hazards(content: HazardCard, fonts: Fonts) -> Section:
    tables = halves(
        difficulties("hazard", content.hazards, HALF, fonts),
        difficulties("surface", content.surfaces, HALF, fonts),
    )
    return card("hazards", content.title, [tables, *note(content.notes, fonts)], fonts, content)
