"""Which maneuvers and hazards have which D, as rows to stand over the D columns."""

from collections import defaultdict
from collections.abc import Iterable

from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Face
from duelsheet.layout.control_table import DIFFICULTIES
from duelsheet.layout.setting import Setting
from duelsheet.odds.handling import surface_difficulty

_LINE = 2.45
_ENTRY = Face(6.2)
_HEADING = Face(8, bold=True)
_CAPTION = Face(6.2, bold=True)


def difficulty_rows(setting: Setting, body_class: str = "") -> dict[str, list[str]]:
    rules = setting.rules
    maneuvers, hazards = rules.maneuvers, rules.hazards
    allowed = {
        n: m for n, m in maneuvers.others.items() if body_class not in m.not_for and not m.per
    }
    rows: dict[str, Iterable[tuple[str, int]]] = {
        "bend": ((f"{angle}°", d) for angle, d in maneuvers.bends.items()),
        "swerve": (
            (f"{angle}°", d + maneuvers.swerve_adds) for angle, d in maneuvers.bends.items()
        ),
        "brake by": ((str(mph), d) for mph, d in maneuvers.braking.items()),
        "other": ((move.short or name.lower(), move.d) for name, move in allowed.items()),
        "hazard": (
            (hazard.short or name.lower(), hazard.d) for name, hazard in hazards.others.items()
        ),
        "if hit for": hazards.damage.items(),
    }
    by_caption = {}
    if rules.has_track and (surface := surface_difficulty(setting.roster)):
        by_caption["status drops"] = [f"by {difficulty + surface}" for difficulty in DIFFICULTIES]
    for caption, entries in rows.items():
        by_difficulty = defaultdict(list)
        for text, difficulty in entries:
            by_difficulty[difficulty].append(text)
        by_caption[caption] = [", ".join(by_difficulty[d]) for d in DIFFICULTIES]
    return by_caption


def draw_difficulty_key(
    drawing: Drawing, rows: dict[str, list[str]], left: float, top: float, column: float
) -> float:
    """Returns the bottom edge."""
    y = top
    for caption, entries in rows.items():
        if caption == "hazard":
            drawing.line("rule", left - 10, y + 0.1, left + column * len(entries), y + 0.1)
            y += 0.25
        drawing.text(caption, left - 1.2, y + _LINE / 2, _CAPTION, "right")
        cells = [drawing.fonts.wrap(entry, _ENTRY, column - 0.3) for entry in entries]
        for index, lines in enumerate(cells):
            for number, line in enumerate(lines):
                drawing.text(
                    line, left + (index + 0.5) * column, y + (number + 0.5) * _LINE, _ENTRY
                )
        y += _LINE * max(map(len, cells))
    for index in range(len(DIFFICULTIES)):
        drawing.line("rule", left + index * column, top, left + index * column, y + 0.3)
    return y + 0.3


def draw_difficulty_table(
    drawing: Drawing, rows: dict[str, list[str]], left: float, top: float, column: float
) -> float:
    """The key under its own D headings. Returns the bottom edge."""
    drawing.rect("band", left, top, column * len(DIFFICULTIES), 3.2)
    for index, difficulty in enumerate(DIFFICULTIES):
        drawing.text(f"D{difficulty}", left + (index + 0.5) * column, top + 1.6, _HEADING)
    return draw_difficulty_key(drawing, rows, left, top + 3.3, column)
