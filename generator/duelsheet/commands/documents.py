"""Which documents make up a pack, in handing-out order."""

from duelsheet.drawing.figures import span
from duelsheet.drawing.fonts import Fonts
from duelsheet.files.problems import Report
from duelsheet.pages.blank import blank_entries, blank_sheet
from duelsheet.pages.cards import lookup_cards
from duelsheet.pages.counters import counters
from duelsheet.pages.gm import gm_pages
from duelsheet.pages.setting import Setting
from duelsheet.pages.sheet import record_sheet
from duelsheet.printing.documents import Document, file_stems
from duelsheet.wsccg.cards import card_pages
from duelsheet.wsccg.loading import Deck


def car_wars_document(
    setting: Setting, path: str, title: str, template: str, page: object
) -> Document:
    part = path.partition("/")[0]
    return Document(
        path, part, title, f"{template}.html.j2", page, setting.colophon, setting.rules.notice
    )


def car_wars_pack(setting: Setting, scale: float, blank: bool, report: Report) -> list[Document]:
    seats = [(entry, driver) for entry in setting.roster.entries for driver in entry.drivers]
    stems = file_stems(f"{entry.vehicle.name} {driver.name}" for entry, driver in seats)
    sheets = []
    for (entry, driver), stem in zip(seats, stems, strict=True):
        title = f"{span(entry.numbers[0], entry.numbers[-1])} {entry.vehicle.name}"
        title += f" ({driver.name})" if driver.name else ""
        sheets.append(
            car_wars_document(
                setting, f"sheets/{stem}", title, "sheet", record_sheet(entry, driver, setting)
            )
        )
    return [
        *sheets,
        *([blank_sheets(setting, "sheets/blank_sheets")] if blank else []),
        car_wars_document(setting, "cards", "Lookup cards", "cards", lookup_cards(setting)),
        car_wars_document(setting, "gm", "GM pages", "gm", gm_pages(setting)),
        car_wars_document(
            setting, "counters", "Counters", "counters", counters(setting, scale, report)
        ),
    ]


def blank_sheets(setting: Setting, path: str) -> Document:
    sheets = [blank_sheet(entry, setting) for entry in blank_entries(setting)]
    return car_wars_document(setting, path, "Blank sheets", "blank", sheets)


def card_game_pack(deck: Deck, fonts: Fonts, report: Report) -> list[Document]:
    pages = card_pages(deck, fonts, report)
    return [Document("cards", "cards", "Vehicle cards", "wsccg.html.j2", pages, colophon="")]
