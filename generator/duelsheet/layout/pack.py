"""Which documents make up a pack."""

from collections.abc import Iterator

from duelsheet.drawing.figures import span
from duelsheet.layout.blank import blank_entries, blank_sheet
from duelsheet.layout.cards import lookup_cards
from duelsheet.layout.counters import counters
from duelsheet.layout.gm import gm_pages
from duelsheet.layout.setting import Setting
from duelsheet.layout.sheet import record_sheet
from duelsheet.reading.problems import Report
from duelsheet.render.documents import Document, file_stems

# In handing-out order.
PARTS = ("sheets", "cards", "gm", "counters")


def _document(
    setting: Setting, path: str, title: str, template: str, page: object, part: str = ""
) -> Document:
    return Document(
        path,
        part or path,
        title,
        f"{template}.html.j2",
        page,
        setting.colophon,
        setting.rules.notice,
    )


def car_wars_pack(
    setting: Setting, scale: float, blank: bool, report: Report
) -> Iterator[Document]:
    """The slowest to render come first."""
    yield _document(setting, "gm", "GM pages", "gm", gm_pages(setting))
    yield _document(setting, "cards", "Lookup cards", "cards", lookup_cards(setting))
    seats = [(entry, driver) for entry in setting.roster.entries for driver in entry.drivers]
    stems = file_stems(f"{entry.vehicle.name} {driver.name}" for entry, driver in seats)
    for (entry, driver), stem in zip(seats, stems, strict=True):
        title = f"{span(entry.numbers)} {entry.vehicle.name}"
        title += driver.name and f" ({driver.name})"
        yield _document(
            setting,
            f"sheets/{stem}",
            title,
            "sheet",
            record_sheet(entry, driver, setting),
            "sheets",
        )
    if blank:
        # No vehicle's file name has an underscore.
        yield blank_sheets(setting, "sheets/blank_sheets")
    yield _document(setting, "counters", "Counters", "counters", counters(setting, scale, report))


def blank_sheets(setting: Setting, path: str) -> Document:
    sheets = [blank_sheet(entry, setting) for entry in blank_entries(setting)]
    return _document(setting, path, "Blank sheets", "blank", sheets, "sheets")
