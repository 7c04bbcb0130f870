"""The cards of shooting, dropped weapons, damage and fire."""

from duelsheet.content.cards.damage import DamageCard, FireCard
from duelsheet.content.cards.shooting import DropCard, ShootingCard
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.cards.pieces import (
    AIR,
    GAP,
    HALF,
    card,
    cross_table,
    halves,
    listing,
    note,
    steps_across,
    terms,
)
from duelsheet.layout.flow import Band, Section
from duelsheet.layout.tables.modifiers import modifier_grid
from duelsheet.layout.text import Bold, Column, widest
from duelsheet.layout.theme import BODY, PAGE_WIDTH


def shooting(content: ShootingCard, fonts: Fonts) -> Section:
    left = [
        *cross_table(content.ranges, HALF, fonts),
        GAP,
        *cross_table(content.chances, HALF, fonts),
    ]
    right = cross_table(content.effective_speed, HALF, fonts, bold=0)
    right += note("T is the target’s speed, and F yours.", fonts, HALF)
    bands = [
        modifier_grid(content.modifiers, PAGE_WIDTH, fonts, BODY.spaced(BODY.line + AIR)),
        GAP,
        halves(left, right),
        *note(content.notes, fonts),
    ]
    return card("shooting", content.title, bands, fonts, content)


def drops(content: DropCard, fonts: Fonts) -> Section:
    lines = content.lines
    name = Column(
        widest(["counter", *(line.name for line in lines)], BODY.bold, fonts) + 1, "counter"
    )
    size = Column(widest(["size", *(line.size for line in lines)], BODY.plain, fonts) + 1, "size")
    lasts = Column(25, "lasts")
    effect = Column(
        PAGE_WIDTH - name.width - size.width - lasts.width, "what it does; rolls are on 1d"
    )
    rows = ([Bold(line.name), *line[1:]] for line in lines)
    bands = listing([name, size, effect, lasts], rows, fonts) + note(content.notes, fonts)
    return card("drops", content.title, bands, fonts, content)


def damage(content: DamageCard, fonts: Fonts) -> Section:
    tables = halves(
        terms("where a hit goes", content.paths, HALF, fonts),
        terms("what it does", content.effects, HALF, fonts),
    )
    return card("damage", content.title, [tables], fonts, content)


def fire(content: FireCard, fonts: Fonts) -> Section:
    bands = [
        *steps_across(content.steps, fonts),
        Band(0.6),
        *cross_table(content.chances, PAGE_WIDTH, fonts),
    ]
    return card("fire", content.title, bands, fonts, content)
