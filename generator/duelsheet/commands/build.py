"""duelsheet build."""

from dataclasses import dataclass
from pathlib import Path

from duelsheet.commands.documents import blank_sheets, car_wars_pack, card_game_pack
from duelsheet.commands.inputs import CARD_GAME, open_inputs, paper_of
from duelsheet.commands.output import note_foreign_characters, open_templates, print_order
from duelsheet.files.fields import read_choice
from duelsheet.files.problems import Place, Report, refusal
from duelsheet.odds.control import Calculator
from duelsheet.pages.setting import Setting
from duelsheet.printing.documents import Document
from duelsheet.printing.press import Order
from duelsheet.wsccg.loading import load_deck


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
    templates = open_templates(options.templates, paper_of(inputs.files, options.paper))
    scope = "pack"
    if inputs.game == CARD_GAME:
        if options.blank or options.surface or options.scale != 1:
            raise refusal(
                Place("--rules"), "--blank, --surface and --scale are for Car Wars; leave them out"
            )
        deck = load_deck(inputs.files, inputs.layers, report)
        documents, title = (
            card_game_pack(deck, templates.fonts, report),
            deck.title or "Duelsheet pack",
        )
    else:
        roster = inputs.roster(options.surface, report)
        setting = Setting(roster, Calculator(roster.rules), templates.fonts)
        if roster.entries:
            documents, title = (
                car_wars_pack(setting, options.scale, options.blank, report),
                roster.title or "Duelsheet pack",
            )
        else:  # Blanks for a walk-in must not replace the evening's pack.
            documents, title, scope = [blank_sheets(setting, "blank")], "", "blank"
    note_foreign_characters(inputs.files, templates.fonts, report)
    order = Order(
        documents, options.out, options.format, scope, title, _parts(options.only, documents)
    )
    return print_order(order, templates, report).main


def _parts(only: str | None, documents: list[Document]) -> tuple[str, ...]:
    known = {document.part: document.part for document in documents}
    try:
        return tuple(read_choice(part, known) for part in (only or "").replace(",", " ").split())
    except ValueError as error:
        raise refusal(Place("--only"), str(error)) from error
