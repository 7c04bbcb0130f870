"""Poker-size cards, nine to a page. They are drawn, so what fits is known before printing."""

from dataclasses import dataclass

from duelsheet.drawing.canvas import Drawing
from duelsheet.content.figures import minus, percent, signed, span
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.reading.problems import Place, Report, quoted
from duelsheet.reading.tree import place_of
from duelsheet.wsccg import odds
from duelsheet.wsccg.loading import Deck
from duelsheet.wsccg.models import Vehicle

WIDTH, HEIGHT = 63.5, 88.9
_ACROSS = 3
_MARK = 3.0
_LEFT, _RIGHT, _FOOT = 3.2, WIDTH - 3.2, HEIGHT - 2.8
_ROOM = _RIGHT - _LEFT
_NAME = Face(11, bold=True, tone="reversed")
_STAT = Face(11, bold=True)
_BOLD = Face(7, bold=True)
_TEXT = Face(7)
_BODY = Face(8)
_SMALL = Face(6)


@dataclass(frozen=True)
class CardPage:
    cut_marks: Drawing
    # With the left and top of each, in mm.
    cards: list[tuple[float, float, Drawing]]


def card_pages(deck: Deck, fonts: Fonts, report: Report) -> list[CardPage]:
    cards = []
    for vehicle in deck.vehicles:
        card = _vehicle_card(vehicle, deck, fonts)
        card.check_fit(
            place_of(next(iter(vehicle.special), vehicle.name)),
            quoted(vehicle.name),
            "special or name",
            report,
        )
        cards += [card.drawing] * vehicle.count
    for card in _rules_cards(deck, fonts):
        card.check_fit(place_of(deck.rules.name), "the rules", "the house rule's wording", report)
        cards.append(card.drawing)
    return [
        _page(cards[start : start + _ACROSS**2], fonts)
        for start in range(0, len(cards), _ACROSS**2)
    ]


def _page(cards: list[Drawing], fonts: Fonts) -> CardPage:
    columns, rows = min(len(cards), _ACROSS), -(-len(cards) // _ACROSS)
    marks = Drawing(fonts, _ACROSS * WIDTH + 2 * _MARK, _ACROSS * HEIGHT + 2 * _MARK)
    right, bottom = _MARK + columns * WIDTH, _MARK + rows * HEIGHT
    for column in range(columns + 1):
        x = _MARK + column * WIDTH
        marks.line("rule", x, _MARK, x, bottom)
        for y in (0, bottom):
            marks.line("line", x, y, x, y + _MARK)
    for row in range(rows + 1):
        y = _MARK + row * HEIGHT
        marks.line("rule", _MARK, y, right, y)
        for x in (0, right):
            marks.line("line", x, y, x + _MARK, y)
    placed = [
        (_MARK + i % _ACROSS * WIDTH, _MARK + i // _ACROSS * HEIGHT, card)
        for i, card in enumerate(cards)
    ]
    return CardPage(marks, placed)


class _Card:
    def __init__(self, name: str, footer: str, fonts: Fonts) -> None:
        self.drawing = Drawing(fonts, WIDTH, HEIGHT)
        self.y = 3.2
        # Of the rows of results.
        self.face = _TEXT
        self.key_width = 9.0
        lines = fonts.wrap(name, _NAME, _ROOM - 3)
        self.drawing.rect("solid", _LEFT, self.y, _ROOM, 1.6 + 4.2 * len(lines), 1)
        for index, line in enumerate(lines):
            self.drawing.text(line, _LEFT + 1.5, self.y + 2.9 + 4.2 * index, _NAME, "left")
        self.y += 2.2 + 4.2 * len(lines)
        feet = fonts.wrap(footer, _SMALL, _ROOM)
        self.limit = _FOOT - 2.4 * len(feet)
        for index, line in enumerate(feet):
            self.drawing.text(line, _RIGHT, self.limit + 1.7 + 2.4 * index, _SMALL, "right")

    def write(
        self, text: str, face: Face = _TEXT, left: float = _LEFT, right: float = _RIGHT
    ) -> None:
        for line in self.drawing.fonts.wrap(text, face, right - left):
            self.drawing.text(line, left, self.y + face.em * 0.56, face, "left")
            self.y += face.em * 1.1

    def row(self, keys: list[str], text: str, end: str = "") -> None:
        middle, bold = self.y + self.face.em * 0.56, self.face._replace(bold=True)
        for index, key in enumerate(keys):
            self.drawing.text(key, _LEFT + (index + 0.45) * self.key_width, middle, bold)
        right = _RIGHT - self.drawing.text(end, _RIGHT - 0.5, middle, bold, "right") - bool(end)
        self.write(text, self.face, _LEFT + len(keys) * self.key_width, right)
        self.drawing.line("rule", _LEFT, self.y + 0.12, _RIGHT, self.y + 0.12)
        self.y += 0.3

    def band(self, height: float = 3.2) -> None:
        self.drawing.rect("band", _LEFT, self.y - 0.25, _ROOM, height)

    def check_fit(self, place: Place, subject: str, what: str, report: Report) -> None:
        if self.y > self.limit:
            lines = int((self.y - self.limit) / (_BODY.em * 1.1)) + 1
            report.error(
                place,
                f"the text of {subject} does not fit a card; "
                f"shorten {what} by {lines} line{'s' * (lines > 1)}",
            )


def _shown(value: int | None, blank: str = "") -> str:
    return blank if value is None else minus(value)


def _vehicle_card(vehicle: Vehicle, deck: Deck, fonts: Fonts) -> _Card:
    card = _Card(vehicle.name, f"Rules: {deck.rules_title}", fonts)
    pilot = {True: "pilot required", False: "no pilot required", None: "pilot ___"}[
        vehicle.pilot_required
    ]
    facts = (
        vehicle.type.capitalize() or "Type ______",
        pilot,
        f"tech {_shown(vehicle.tech, '__')}",
        f"size {_shown(vehicle.size, '__')}",
    )
    card.write(" · ".join(facts), _BODY)
    protection = "" if vehicle.protection is None else signed(vehicle.protection)
    stats = {
        "C": _shown(vehicle.c),
        "R": _shown(vehicle.r, "–"),
        "D": _shown(vehicle.d),
        "speed": _shown(vehicle.speed),
    }
    _draw_stats(
        card,
        stats
        | {
            "hits": _shown(vehicle.hits),
            "passengers": _shown(vehicle.passengers),
            "protection": protection,
        },
    )
    _draw_moves(card, vehicle, deck)
    _draw_results(card, vehicle, deck)
    card.y += 0.5
    for text in vehicle.special:
        card.write(text, _BODY)
    return card


def _draw_stats(card: _Card, stats: dict[str, str]) -> None:
    drawing = card.drawing
    widths = [max(6.4, drawing.fonts.width(caption, _SMALL) + 1.2) for caption in stats]
    space = (_ROOM - sum(widths)) / (len(stats) - 1)
    x, top = _LEFT, card.y + 0.5
    for (caption, value), width in zip(stats.items(), widths, strict=True):
        drawing.rect("tag" if value else "blank", x, top, width, 7.4, 0.9)
        drawing.text(value, x + width / 2, top + 2.6, _STAT)
        drawing.text(caption, x + width / 2, top + 5.8, _SMALL)
        x += width + space
    card.y = top + 8.5


def _draw_moves(card: _Card, vehicle: Vehicle, deck: Deck) -> None:
    skills = deck.rules.movement.skills_shown
    left, column = _LEFT + 12, (_ROOM - 12) / max(1, len(skills))
    card.band()
    for caption, face, values in (
        ("Pilot skill", _BOLD, [str(skill) for skill in skills]),
        (
            "Move",
            _BOLD,
            ["" if vehicle.speed is None else str(vehicle.speed + skill) for skill in skills],
        ),
        (
            "Sharp turn",
            _SMALL,
            [f"{percent(odds.sharp_turn_chance(deck.rules, skill))}%" for skill in skills],
        ),
    ):
        card.drawing.text(caption, _LEFT + 0.5, card.y + 1.35, _TEXT, "left")
        for index, value in enumerate(values):
            card.drawing.text(
                value, left + (index + 0.5) * column, card.y + 1.35, face, beside=_TEXT
            )
        card.y += 3
    card.y += 0.5


def _result(deck: Deck, margin: int, crush: bool) -> str:
    row = deck.rules.margins[margin]
    return row.crush if crush and row.crush else row.ram


def _draw_rows(
    card: _Card, rows: list[tuple[int, list[str], str]], vehicle: Vehicle, deck: Deck
) -> None:
    """Rows of margin, keys and result. Those that can hurt passengers end in a threshold."""
    hits, is_headed = deck.rules.passenger_hits, False
    for margin, keys, text in rows:
        under = odds.passengers_hurt_under(deck.rules, vehicle, margin)
        if under is None or vehicle.passengers == 0:
            card.row(keys, text)
            continue
        if not is_headed:
            whose = (
                "D + protection"
                if vehicle.protection is None and deck.rules.protection_counts
                else "their D"
            )
            card.band(2.8)
            heading = f"passengers take {hits} hit{'s' * (hits != 1)} if {whose} is under"
            card.drawing.text(heading, _RIGHT - 0.5, card.y + 1.1, _SMALL, "right")
            card.y, is_headed = card.y + 2.8, True
        card.row(keys, text, end=str(under) if under > 0 else "safe")


def _draw_results(card: _Card, vehicle: Vehicle, deck: Deck) -> None:
    """Which target D gives which result. Results that a ram and a crush share stand once."""
    attacks = {"Ram": odds.ram_value(vehicle)} | (
        {"Crush": odds.crush_value(vehicle)} if vehicle.crushes else {}
    )
    if max(value or 0 for value in attacks.values()) > 90:
        card.key_width = 11.0
    card.band()
    values = "   ".join(f"{name} {_shown(value, '___')}" for name, value in attacks.items())
    card.drawing.text(values, _RIGHT - 0.5, card.y + 1.35, _BOLD, "right")
    captions = ["ram at D", "crush at D"] if vehicle.crushes else ["target’s D"]
    for index, caption in enumerate(captions):
        card.drawing.text(
            caption, _LEFT + index * card.key_width + 0.6, card.y + 1.35, _SMALL, "left"
        )
    card.y += 3.3
    card.face = _TEXT if vehicle.crushes else _BODY
    rows: dict[tuple[int, str], list[str]] = {}
    for column, value in enumerate(attacks.values()):
        for reach in odds.reaches(deck.rules, value) if value is not None else ():
            targets = f"{reach.low}+" if reach.high is None else span((reach.low, reach.high))
            key = reach.margin, _result(deck, reach.margin, crush=bool(column))
            rows.setdefault(key, [""] * len(attacks))[column] = targets
    # The ram's own rows, the crush's own, then those that they share.
    in_order = sorted(
        rows.items(), key=lambda row: (row[0][0] <= 0, row[0][0] > 0 and not row[1][0], -row[0][0])
    )
    _draw_rows(card, [(margin, keys, text) for (margin, text), keys in in_order], vehicle, deck)


def _rules_cards(deck: Deck, fonts: Fonts) -> list[_Card]:
    rules, movement = deck.rules, deck.rules.movement
    footer = f"Rules: {deck.rules_title}"
    card = _Card("Vehicle rules", footer, fonts)
    between = "the row nearer zero" if rules.between_rows == "nearer zero" else "the lower row"
    for text in (
        "Move speed + pilot skill ranks, in a straight line.",
        f"A sharp turn needs 1d{movement.turn_die} under the skill, "
        f"and costs {movement.turn_cost} of them. A failure ends the move.",
        f"Ram = speed + C. Crush = size + C + D, and drops movement to {movement.crush_move} "
        f"either way. Take the target’s D off; no die is rolled. Between rows, use {between}.",
        "Add protection to each passenger’s D. Vehicle cards have done it."
        * rules.protection_counts,
    ):
        card.write(text)
        card.y += 0.5
    card.y += 0.3
    card.band()
    card.row(["margin"], "result")
    rows = [
        (
            margin,
            [signed(margin)],
            f"Ram: {row.ram}.\nCrush: {row.crush}." if row.crush else row.ram,
        )
        for margin, row in sorted(rules.margins.items(), reverse=True)
    ]
    _draw_rows(card, rows, Vehicle(name=""), deck)
    cards = [card]
    for index, change in enumerate(deck.changes):
        if (
            not index
            or cards[-1].y + len(fonts.wrap(change, _BODY, _ROOM)) * _BODY.em * 1.1
            > cards[-1].limit
        ):
            cards.append(_Card("House rule changes", footer, fonts))
        cards[-1].write(change, _BODY)
    return cards
