"""Counters: each vehicle from above, in its livery, on its firing arcs."""

from duelsheet.content.kit import Kit, VehicleCounter
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.copying import stamp
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.layout.diagram.bodies import back_tires, has
from duelsheet.layout.diagram.cycles import pedestrian
from duelsheet.layout.diagram.miniatures import Box, Miniature, draw_miniature, small_inks
from duelsheet.layout.kit.lettering import largest_bold, shortened, type_at
from duelsheet.layout.kit.packing import TALLEST, cut_to_pages, sections_of
from duelsheet.layout.livery import draw_badge, draw_pattern
from duelsheet.layout.theme import INCH
from duelsheet.roster.fitted import FittedHull, Unit

# Shares of a counter's width: clear of the body at each side, ahead of it and behind it.
_VERGE, _AHEAD, _BEHIND = 0.2, 0.2, 0.08
# The ink of a team's band and the tone of its letters. They differ in grey.
_TEAM_LOOKS = (("solid", "reversed"), ("pale team", ""), ("grey team", ""))


def draw_counters(counter: VehicleCounter, unit: Unit, kit: Kit, fonts: Fonts) -> list[Drawing]:
    """One for each of its numbers."""
    width, length = counter.width * INCH * kit.scale, counter.length * INCH * kit.scale
    hulls = [hull for hull in unit.hulls if hull.name in counter.hulls]
    shape, type = hulls[0].shape, type_at(kit.scale)
    tail = 0 if counter.team is None else type.line
    # All but the tail, which is the team's.
    plain = Drawing(fonts, width, length - tail)
    if shape == "pedestrian":
        plate = _pedestrian(plain, unit)
    else:
        _arcs(plain, length)
        plate = (_cycle if shape == "cycle" else _vehicle)(plain, unit, hulls)
        _name(plain, f"{counter.name} {hulls[0].name}".strip(), type.plain)
    if counter.team is not None:
        ink, tone = _TEAM_LOOKS[counter.team % len(_TEAM_LOOKS)]
        plain.rect(ink, 0, plain.height, width, tail)
        tag = kit.teams[counter.team].tag
        plain.text(tag, width / 2, length - tail / 2, type.bold._replace(tone=tone))
    pieces = []
    for number in counter.numbers:
        piece = Drawing(fonts, width, length)
        piece.place(plain, 0, 0)
        for own in _on_each_part(plate, length):
            _number(piece, unit, number, own, is_badge=shape == "pedestrian")
        pieces += cut_to_pages(piece)
    return pieces


def _on_each_part(plate: Box, length: float) -> list[Box]:
    """A counter that is longer than a page has its number on every part."""
    parts = sections_of(length, TALLEST)
    if parts == 1:
        return [plate]
    return [plate._replace(top=(i + 0.5) * length / parts - plate.height / 2) for i in range(parts)]


def _ahead(d: Drawing) -> float:
    """What the arrow takes."""
    return min(d.width, d.height * 0.8) * _AHEAD


def _arcs(d: Drawing, length: float) -> None:
    """The diagonals part the arcs. The front one is tinted, and has an arrow."""
    width, middle = d.width, d.width / 2
    d.polygon("front arc", (0, 0), (width, 0), (middle, length / 2))
    d.line("arc", 0, 0, width, length)
    d.line("arc", width, 0, 0, length)
    tip, base = width * 0.025, _ahead(d) * 0.85
    d.polygon("solid", (middle, tip), (middle + base * 1.2, base), (middle - base * 1.2, base))


def _miniature(d: Drawing, unit: Unit, hulls: list[FittedHull], shape: str, box: Box) -> Miniature:
    names = [hull.name for hull in hulls]
    tires = back_tires([part for part in unit.parts if part.hull in names])
    return draw_miniature(d, shape, box, unit.color, tires, has(hulls[0], "spoiler"))


def _vehicle(d: Drawing, unit: Unit, hulls: list[FittedHull]) -> Box:
    """Returns where its number goes."""
    ahead, behind = _ahead(d), min(d.width, d.height / 2) * _BEHIND
    box = Box(d.width * _VERGE, ahead, d.width * (1 - 2 * _VERGE), d.height - ahead - behind)
    # A cab shares its counter with its carrier.
    shape = hulls[0].shape
    model = _miniature(d, unit, hulls, "truck" if shape == "cab" else shape, box)
    for panel in model.panels:
        draw_pattern(d, unit, *panel, panel.width / 3)
    left, top, side, _ = model.plate
    if any(weapon.given.mount == "turret" for hull in hulls for weapon in hull.weapons):
        d.rect("gun", left + side * 0.43, top - side * 0.5, side * 0.14, side * 0.55)
    return model.plate


def _cycle(d: Drawing, unit: Unit, hulls: list[FittedHull]) -> Box:
    """It is too slim to carry a number, so a round tag stands beside it, or on its sidecar."""
    width, length = d.width, d.height
    ahead = _ahead(d)
    _miniature(
        d, unit, hulls, "cycle", Box(width * 0.28, ahead, width * 0.22, length - ahead * 1.2)
    )
    if len(hulls) > 1:
        d.rect("wheel", width * 0.4, length * 0.62, width * 0.3, width * 0.03)
        _miniature(
            d, unit, hulls, "sidecar", Box(width * 0.58, length * 0.18, width * 0.36, length * 0.72)
        )
    side = min(width, length) * 0.4
    return Box(width * 0.76 - side / 2, length * 0.62 - side / 2, side, side)


def _pedestrian(d: Drawing, unit: Unit) -> Box:
    """The figure stands in the front square, and the number is behind."""
    side = min(d.width, d.height * 0.63)
    figure = Drawing(d.fonts, side * 0.84)
    pedestrian(figure, figure.width)
    inks = small_inks(unit.color, side) | {"lamp": "lamp"}
    stamp(d, figure, ((d.width - figure.width) / 2, side * 0.1), inks=inks)
    return Box(d.width * 0.06, side * 1.02, d.width * 0.88, min(side, d.height - side) * 0.92)


def _name(d: Drawing, name: str, face: Face) -> None:
    """Along the left side, clear of the diagonals' ends."""
    verge, part = d.width * _VERGE, d.height / sections_of(d.height, TALLEST)
    if face.em <= verge and (
        text := shortened(name, face, min(part - verge * 0.6, part * 0.9), d.fonts)
    ):
        d.turned_text(text, verge * 0.45, part / 2, face, -90)


def _number(d: Drawing, unit: Unit, number: int, plate: Box, is_badge: bool) -> None:
    # Counters face every way, so one that reads as another upside down has a full stop.
    label = f"{number}." if set(str(number)) <= set("689") and number != 8 else str(number)
    if is_badge:
        face = largest_bold(label, plate.width * 0.82, plate.height * 0.66, d.fonts)
        draw_badge(d, unit, label, *plate, face)
        return
    face = largest_bold(label, plate.width * 0.76, plate.height * 0.86, d.fonts)
    d.rect("tag", *plate, plate.width * (0.5 if len(label) < 3 else 0.25))
    d.text(label, plate.left + plate.width / 2, plate.top + plate.height / 2, face)
