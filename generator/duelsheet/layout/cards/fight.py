"""The cards of shooting, dropped weapons, damage, fire and collisions."""

from duelsheet.content.cards.collisions import CollisionCard
from duelsheet.content.cards.damage import DamageCard, FireCard
from duelsheet.content.cards.shooting import DropCard, ShootingCard
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.cards.pieces import (
    BETWEEN,
    GAP,
    HALF,
    card,
    halves,
    listing,
    note,
    steps_across,
    steps_down,
    strip,
    terms,
)
from duelsheet.layout.flow import Section, stacked
from duelsheet.layout.tables.modifiers import modifier_grid
from duelsheet.layout.text import Bold, Column, widest
from duelsheet.layout.theme import BODY, PAGE_WIDTH, SMALL


def shooting(content: ShootingCard, fonts: Fonts) -> Section:
    left = [*strip(content.ranges, HALF, fonts), GAP, *strip(content.chances, HALF, fonts)]
    right = strip(content.effective_speed, HALF, fonts, bold=0)
    right += note("The speed that counts: T is the target’s, and F yours.", fonts, HALF)
    bands = [
        modifier_grid(content.modifiers, PAGE_WIDTH, fonts, BODY),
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
    bands = [*steps_across(content.steps, fonts), *strip(content.chances, PAGE_WIDTH, fonts)]
    return card("fire", content.title, bands, fonts, content)


def collisions(content: CollisionCard, fonts: Fonts) -> Section:
    columns = [Column(16, "kind"), Column(20, "armor"), Column(58, "collision speed")]
    columns.append(
        Column(PAGE_WIDTH - sum(c.width for c in columns), "new speeds, from what each keeps")
    )
    rows = (
        [Bold(kind.name), ", ".join(kind.armor), kind.speed, kind.afterwards]
        for kind in content.kinds
    )
    wide = 98.0
    narrow = PAGE_WIDTH - wide - BETWEEN
    words = steps_down(content.steps, narrow, fonts) + note(content.notes, fonts, narrow)
    bands = [
        halves(words, strip(content.shares, wide, fonts, type=SMALL), narrow),
        GAP,
        *listing(columns, rows, fonts),
        GAP,
        stacked(strip(content.by_speed, PAGE_WIDTH, fonts)),
    ]
    return card("collisions", content.title, bands, fonts, content)
