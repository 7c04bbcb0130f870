"""The GM's pages: a command page, then a strip for every vehicle."""

from dataclasses import dataclass

from duelsheet.drawing.boxes import box_middle, draw_boxes
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout import wording
from duelsheet.layout.crash import CrashTables, crash_tables
from duelsheet.layout.difficulty_key import difficulty_rows, draw_difficulty_table
from duelsheet.layout.events import Line, hazard_lines, other_maneuver_lines, surfaces_in_brief
from duelsheet.layout.grid import FAINT, SMALL
from duelsheet.layout.ladder import draw_ladders, share_tables
from duelsheet.layout.setting import Setting
from duelsheet.layout.shoot import shooting_modifiers
from duelsheet.layout.strips import TEN_TO_A_PAGE, abbreviations, draw_strips
from duelsheet.layout.trackers import TURNS

# As the ladder grows, the side effects give way, since a lookup card has them. Then the command
# page runs over, and the strips close up to make that good.
_LADDER_WITH_SIDE_EFFECTS, _LADDER_ON_ONE_PAGE = 108.5, 134.0
_WORDS_FOR_A_TRACK = 6.0


@dataclass(frozen=True)
class GmPages:
    title: str
    turns: Drawing
    difficulties: Drawing
    instruction: str
    footnote: str
    ladders: list[Drawing]
    # Tables that did not fit beside the ladder.
    more_tables: list[Drawing]
    crash: CrashTables
    trailer_note: str
    how_to_shoot: str
    modifiers: dict[str, str]
    effective_speed: str
    collisions: dict[str, str]
    side_effects: list[Line]
    left_to_the_book: str
    abbreviations: str
    strips: list[Drawing]


def gm_pages(setting: Setting) -> GmPages:
    rules = setting.rules
    tables, by_entry = share_tables(setting)
    ladders, more_tables = draw_ladders(tables, setting)
    height = sum(ladder.height for ladder in ladders) + _WORDS_FOR_A_TRACK * rules.has_track
    strip_height = TEN_TO_A_PAGE if height <= _LADDER_ON_ONE_PAGE else 0
    footnote = ["Shaded: under 90%." + " Darker: a maneuver can wreck." * rules.is_one_roll]
    if rules.has_track:
        footnote += [
            wording.table_entries(rules),
            wording.how_status_recovers(rules),
            wording.how_to_roll_reflexes(rules),
        ]
    else:
        footnote.append("Add 1 for each D past D7, and for each HC lost.")
    if setting.surface:
        footnote.append(f"Already counted: {setting.surface}.")
    strips = [
        strip
        for entry, own in zip(setting.roster.entries, by_entry, strict=True)
        for strip in draw_strips(entry, [table.letter for table in own], setting, strip_height)
    ]
    return GmPages(
        title=setting.roster.title,
        turns=_draw_turns(setting.fonts),
        difficulties=_draw_difficulties(setting),
        instruction=wording.how_to_drive(setting),
        footnote=" ".join(footnote),
        ladders=ladders,
        more_tables=more_tables,
        crash=crash_tables(
            rules, wording.how_to_crash(rules, "the crash column for the driver’s skill")
        ),
        trailer_note=rules.trailer_note * any(e.vehicle.trailer for e in setting.roster.entries),
        how_to_shoot=wording.how_to_shoot(rules),
        modifiers=shooting_modifiers(rules),
        effective_speed=rules.shooting.effective_speed_in_words,
        collisions=rules.ram.collisions,
        side_effects=_side_effects(setting) if height <= _LADDER_WITH_SIDE_EFFECTS else [],
        left_to_the_book=rules.left_to_the_book,
        abbreviations=abbreviations(setting.roster.entries),
        strips=strips,
    )


def _side_effects(setting: Setting) -> list[Line]:
    """What the D table has no room to say."""
    rules = setting.rules
    noted = [line for line in hazard_lines(rules) + other_maneuver_lines(rules) if line.note]
    return noted if setting.surface else noted + surfaces_in_brief(rules)


def _draw_turns(fonts: Fonts) -> Drawing:
    """A box for each phase of each turn."""
    drawing = Drawing(fonts, 84, 17)
    for turn in range(TURNS):
        x, y = turn % 5 * 17, turn // 5 * 8.6
        drawing.text(f"Turn {turn + 1}", x, y + 1.5, SMALL, "left")
        draw_boxes(drawing, x, y + 3, 5, 5)
        for phase in range(5):
            drawing.text(str(phase + 1), x + box_middle(phase), y + 4.5, FAINT)
    return drawing


def _draw_difficulties(setting: Setting) -> Drawing:
    drawing = Drawing(setting.fonts, 99)
    drawing.height = draw_difficulty_table(drawing, difficulty_rows(setting), 15, 0, 12)
    return drawing
