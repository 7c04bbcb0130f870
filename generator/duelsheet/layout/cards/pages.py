"""The lookup cards, in the order of play: driving, keeping control, then the fight."""

from dataclasses import dataclass
from itertools import chain, product

from duelsheet.content.cards.collisions import collision_card
from duelsheet.content.cards.control import control_card, crash_card
from duelsheet.content.cards.damage import damage_card, fire_card
from duelsheet.content.cards.driving import hazard_card, maneuver_card, turn_card
from duelsheet.content.cards.house_rules import house_card
from duelsheet.content.cards.shooting import drop_card, shooting_card
from duelsheet.content.game import Game
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.cards import collisions, control, crash, driving, fight
from duelsheet.layout.cards.pieces import card, terms
from duelsheet.layout.flow import Page, fit_in, paginate, spread
from duelsheet.layout.footer import full_notice
from duelsheet.layout.theme import PAGE_WIDTH

_WIDEST_GAP = 7.0


@dataclass(frozen=True)
class Cards:
    pages: list[Page]


def lookup_cards(game: Game, fonts: Fonts, room: float) -> Cards:
    rules = game.rules
    driving_cards = [
        driving.turn(turn_card(game), fonts),
        driving.maneuvers(maneuver_card(game), fonts),
        fight.drops(drop_card(rules), fonts),
    ]
    control_cards = [
        driving.hazards(hazard_card(game), fonts),
        control.control(control_card(game), fonts),
        crash.crash(crash_card(game), fonts),
    ]
    fight_cards = [
        fight.shooting(shooting_card(game), fonts),
        fight.damage(damage_card(game), fonts),
        fight.fire(fire_card(rules), fonts),
        collisions.collisions(collision_card(rules), fonts),
    ]
    groups = driving_cards, control_cards, fight_cards
    house = house_card(rules)
    extras = [full_notice(rules.full_notice, fonts)]
    if house.lines:
        lines = terms("", house.lines, PAGE_WIDTH, fonts)
        extras.insert(0, card("house", house.title, lines, fonts, house))
    # Each group has a page of its own, unless running on saves paper.
    apart = [page for group in groups for page in paginate(group, room)]
    running_on = paginate(chain(*groups), room)
    for pages, extra in product((apart, running_on), extras):
        fit_in(extra, pages)
    return Cards([spread(page, _WIDEST_GAP, fonts) for page in min(apart, running_on, key=len)])
