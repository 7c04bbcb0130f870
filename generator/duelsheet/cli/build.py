"""duelsheet build."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from duelsheet.cli.inputs import CARD_GAME, Inputs, open_inputs, paper_of
from duelsheet.cli.output import note_foreign_characters, open_templates, print_order
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.pack import PARTS, blank_sheets, car_wars_pack
from duelsheet.layout.setting import Setting
from duelsheet.reading.fields import read_choice
from duelsheet.reading.problems import Place, Report, refusal
from duelsheet.render.documents import Document
from duelsheet.render.press import Order
from duelsheet.wsccg.cards import card_pages
from duelsheet.wsccg.loading import load_deck

_UNTITLED = "Duelsheet pack"


@dataclass(frozen=True)
class BuildOptions:
    rosters: list[Path]
    rules: str | None
    paper: str | None
    out: Path
    format: str
    templates: Path | None
    only: str | None
    surface: str | None
    scale: float
    blank: bool


def build(options: BuildOptions, report: Report, opened: list[Path]) -> Path:
    """Returns the file to print. `opened` gathers the files read, even if the build fails."""
    inputs = open_inputs(options.rosters, options.rules, report, opened, example=not options.blank)
    templates = open_templates(options.templates, paper_of(inputs.files, options.paper), report)
    order = _card_game if inputs.game == CARD_GAME else _car_wars
    note_foreign_characters(inputs.files, templates.fonts, report)
    return print_order(order(inputs, options, templates.fonts, report), templates, report).main


def _car_wars(inputs: Inputs, options: BuildOptions, fonts: Fonts, report: Report) -> Order:
    roster = inputs.roster(options.surface, report)
    setting = Setting(roster, fonts)
    if not roster.entries:
        # Blanks for a walk-in must not replace the evening's pack.
        blanks = [blank_sheets(setting, "blank")]
        return Order(
            lambda: blanks, _parts(options, ("sheets",)), options.out, options.format, "blank"
        )
    documents = partial(car_wars_pack, setting, options.scale, options.blank, report)
    return Order(
        documents,
        _parts(options, PARTS),
        options.out,
        options.format,
        pack_title=roster.title or _UNTITLED,
    )


def _card_game(inputs: Inputs, options: BuildOptions, fonts: Fonts, report: Report) -> Order:
    if options.blank or options.surface or options.scale != 1:
        fix = "leave them out"
        raise refusal(Place("--rules"), f"--blank, --surface and --scale are for Car Wars; {fix}")
    deck = load_deck(inputs.files, inputs.layers, report)
    pages = card_pages(deck, fonts, report)
    cards = [Document("cards", "cards", "Vehicle cards", "wsccg.html.j2", pages, colophon="")]
    return Order(
        lambda: cards,
        _parts(options, ("cards",)),
        options.out,
        options.format,
        pack_title=deck.title or _UNTITLED,
    )


def _parts(options: BuildOptions, known: tuple[str, ...]) -> tuple[str, ...]:
    typed = (options.only or "").replace(",", " ").split()
    try:
        chosen = [read_choice(part, {name: name for name in known}) for part in typed]
    except ValueError as error:
        raise refusal(Place("--only"), str(error)) from error
    return tuple(part for part in known if part in chosen) or known
