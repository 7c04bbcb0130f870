"""The command line. Each command imports its own code, so that none waits for another's."""

import io
import os
import signal
import sys
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from duelsheet import __version__
from duelsheet.cli.console import BAD_INPUT, attempt, tell
from duelsheet.reading.problems import Report

if TYPE_CHECKING:
    from duelsheet.roster.loading import Roster

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


class Paper(StrEnum):
    letter = "letter"
    a4 = "a4"


class Layout(StrEnum):
    standard = "standard"
    large = "large"
    beginner = "beginner"


class Format(StrEnum):
    pdf = "pdf"
    html = "html"


_ROSTERS = "Rosters: .yaml, .xlsx, .csv, .txt of pasted designs, or - for standard input."
Rosters = Annotated[list[Path], Argument(help=_ROSTERS, metavar="ROSTER...")]
AnyRosters = Annotated[list[Path] | None, Argument(help=_ROSTERS, metavar="[ROSTER...]")]
Rules = Annotated[
    str | None,
    Option(
        help="A ruleset or house rule.", metavar="NAME|FILE", show_default="the roster's, or kontes"
    ),
]
PaperOption = Annotated[
    Paper | None,
    Option(case_sensitive=False, help="Paper size.", show_default="the roster's, or letter"),
]
Out = Annotated[Path, Option(help="The folder to write to.", metavar="DIR")]
FormatOption = Annotated[Format, Option(case_sensitive=False, help="html prints from a browser.")]
TemplatesOption = Annotated[
    Path | None, Option(help="Your own templates or styles.", metavar="DIR")
]
Surface = Annotated[
    str | None, Option(help="Work a surface such as ice into every number.", metavar="NAME")
]
Division = Annotated[
    str | None, Option(help="Note each vehicle that costs over N thousand dollars.", metavar="N")
]
Json = Annotated[bool, Option("--json", help="Write JSON.")]


def _run(command: Callable[[Report], None]) -> None:
    if not attempt(command):
        raise typer.Exit(BAD_INPUT)


def _show(path: Path) -> bool:
    try:
        if sys.platform == "win32":
            os.startfile(path)  # Typer would run `start`, which is no program.
            return True
        return not typer.launch(str(path))
    except OSError:
        return False


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"duelsheet {__version__}")
        raise typer.Exit


@app.callback()
def duelsheet(
    version: Annotated[
        bool, Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Print Car Wars record sheets with each vehicle's exact odds."""


@app.command()
def build(
    rosters: AnyRosters = None,
    rules: Rules = None,
    paper: PaperOption = None,
    out: Out = Path("output"),
    format: FormatOption = Format.pdf,
    only: Annotated[
        str | None, Option(help="Some of sheets,cards,gm,counters,arena.", metavar="PARTS")
    ] = None,
    layout: Annotated[
        Layout | None,
        Option(
            case_sensitive=False,
            help="large suits older eyes, and beginner a child. A driver's own layout wins.",
            show_default="the roster's, or standard",
        ),
    ] = None,
    two_sided: Annotated[
        bool | None,
        Option(
            "--two-sided/--single-sided",
            help="Two-sided, the crash card is on the back of each sheet.",
            show_default="the roster's, or single-sided",
        ),
    ] = None,
    surface: Surface = None,
    division: Division = None,
    arena: Annotated[
        str | None,
        Option(
            help="An arena to print: see `duelsheet arenas`.",
            metavar="NAME|FILE",
            show_default="the roster's, or none",
        ),
    ] = None,
    scale: Annotated[
        float | None,
        Option(
            help="Of the counters and arena, 1 to 8; 3 suits toy cars.",
            show_default="the roster's, or 1",
        ),
    ] = None,
    blank: Annotated[
        bool, Option("--blank", help="Blank sheets; with a roster, in its pack.")
    ] = False,
    templates: TemplatesOption = None,
    watch: Annotated[bool, Option("--watch", help="Build again on every save.")] = False,
    show: Annotated[bool, Option("--open", help="Show the pack when it is ready.")] = False,
) -> None:
    """Make the sheets, cards, GM pages and counters. With no roster, for the example duel."""
    from duelsheet.cli.workers import Renderer

    def printed(report: Report, opened: list[Path]) -> Path:
        with Renderer() as renderer:
            # First of all, so that the worker loads while the rest of Duelsheet does.
            if format == Format.pdf and not watch and _looks_edited(rosters or [], out):
                renderer.warm_up()
            from duelsheet.api import Options
            from duelsheet.cli import build as command
            from duelsheet.cli.inputs import Disk

            files = command.Files(rosters or [], templates, out, format.value)
            options = Options(
                rules=rules,
                paper=paper,
                layout=layout,
                two_sided=two_sided,
                parts=only,
                surface=surface,
                division=division,
                arena=arena,
                scale=scale,
                blank=blank,
            )
            return command.build(files, options, Disk(report, opened), renderer)

    def once(report: Report, opened: list[Path]) -> None:
        nonlocal show
        pack = printed(report, opened)
        if show and not _show(pack.resolve()):
            tell(f"{pack}: note: no viewer would open it; open it yourself")
        show = False

    if not watch:
        return _run(lambda report: once(report, []))
    from duelsheet.cli.inputs import STDIN
    from duelsheet.cli.watch import rebuild_on_save

    if STDIN in (rosters or []):
        raise typer.BadParameter("standard input cannot be watched; name a file")
    rebuild_on_save(lambda opened: attempt(lambda report: once(report, opened)), templates, out)


def _looks_edited(rosters: list[Path], out: Path) -> bool:
    """A guess at whether there will be anything to render. A wrong one only costs time."""
    try:
        built = (out / "pack.pdf").stat().st_mtime
        return any(roster.stat().st_mtime > built for roster in rosters)
    except OSError:
        return True


@app.command()
def check(
    rosters: Rosters, rules: Rules = None, division: Division = None, as_json: Json = False
) -> None:
    """Show a roster as Duelsheet understands it, and add up each design."""
    from duelsheet.cli import check as command

    _run(lambda report: command.check(rosters, rules, division, as_json, report))


@app.command()
def table(rosters: Rosters, rules: Rules = None, surface: Surface = None) -> None:
    """Write every target and chance as CSV."""
    from duelsheet.cli import numbers

    _run(lambda report: numbers.table(_roster(rosters, rules, surface, report)))


def _roster(
    rosters: list[Path], rules: str | None, surface: str | None, report: Report
) -> "Roster":
    from duelsheet.cli.inputs import open_inputs

    return open_inputs(rosters, rules, report).roster(surface, report)


@app.command()
def odds(
    hc: Annotated[str, Option(help="Handling class, as built.", metavar="N")],
    speed: Annotated[str, Option(help="In mph.", metavar="MPH")],
    difficulty: Annotated[str | None, Option(help="Such as 3 or D3.", metavar="D")] = None,
    skill: Annotated[str, Option(help="Driver skill, or none.", metavar="N")] = "0",
    hazard: Annotated[bool, Option("--hazard", help="A hazard, not a maneuver.")] = False,
    lost_tire: Annotated[
        bool, Option("--lost-tire", help="The hazard of losing a corner's last tire.")
    ] = False,
    status: Annotated[
        int | None, Option(help="Handling status beforehand.", show_default="full")
    ] = None,
    body: Annotated[str | None, Option(help="Such as cycle.", show_default="car")] = None,
    gear: Annotated[
        list[str] | None, Option(help="Such as spoiler; repeat it for more.", metavar="ITEM")
    ] = None,
    rules: Rules = None,
    surface: Surface = None,
    as_json: Json = False,
) -> None:
    """Show the exact odds of one control roll."""
    from duelsheet.cli import numbers

    asked = {"hc": hc, "speed": speed, "difficulty": difficulty, "skill": skill}
    options = {**asked, "status": status, "body": body, "gear": gear}
    event: numbers.Event = "lost tire" if lost_tire else "hazard" if hazard else "maneuver"
    _run(
        lambda report: numbers.odds(
            options, event, _roster([], rules, surface, report), as_json, report
        )
    )


@app.command()
def shot(
    weapon: Annotated[str, Option(help="Such as MG, or rifle.", metavar="NAME")],
    inches: Annotated[str, Option("--range", help="In game inches.", metavar="N")],
    gunner: Annotated[str, Option(help="Gunner skill, or none.", metavar="N")] = "0",
    computer: Annotated[str | None, Option(help="Such as hi-res.", metavar="NAME")] = None,
    speed: Annotated[
        str | None, Option(help="The target's effective speed; 0 if it keeps pace.", metavar="MPH")
    ] = None,
    still: Annotated[bool, Option("--still", help="The target is not moving.")] = False,
    lay: Annotated[bool, Option("--lay", help="A spike gun's shot at the road.")] = False,
    modifier: Annotated[int, Option(help="Any other, with the book's sign: -3 is harder.")] = 0,
    rules: Rules = None,
    surface: Surface = None,
    as_json: Json = False,
) -> None:
    """Show the number that one shot needs, and its chance."""
    from duelsheet.cli import combat

    asked = {"weapon": weapon, "range": inches, "gunner": gunner, "computer": computer}
    options = {**asked, "speed": speed, "still": still, "lay": lay, "modifier": modifier}
    _run(lambda report: combat.shot(options, _roster([], rules, surface, report), as_json, report))


@app.command()
def ram(
    kind: Annotated[str, Option(help="head-on, rear-end, t-bone or sideswipe.")],
    speeds: Annotated[tuple[str, str], Option(help="The rammer's first.", metavar="MPH MPH")],
    weights: Annotated[
        tuple[str, str],
        Option(help="The rammer's first. Or write pedestrian.", metavar="LB LB"),
    ],
    opposed: Annotated[bool, Option("--opposed", help="A sideswipe going opposite ways.")] = False,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Show what one collision deals, and the speeds and hazards that it leaves."""
    from duelsheet.cli import combat

    options = {"kind": kind, "speeds": speeds, "weights": weights}
    _run(
        lambda report: combat.ram(
            options, opposed, _roster([], rules, None, report).rules, as_json, report
        )
    )


@app.command()
def compare(
    first: Annotated[str, Argument(help="A ruleset or house rule.", metavar="A")],
    second: Annotated[str, Argument(help="Another.", metavar="B")],
    rosters: AnyRosters = None,
    out: Out = Path("output"),
    paper: PaperOption = None,
    format: FormatOption = Format.pdf,
    templates: TemplatesOption = None,
) -> None:
    """Show what changing from rules A to rules B does to the odds."""
    from duelsheet.cli import build as command
    from duelsheet.cli.inputs import Disk

    files = command.Files(rosters or [], templates, out, format.value)
    _run(lambda report: command.compare(files, (first, second), paper, Disk(report)))


@app.command()
def init(
    file: Annotated[Path, Argument(help="The roster to write.")] = Path("roster.yaml"),
    players: Annotated[
        str | None, Option(help="Write a ready game: stock cars and an arena.", metavar="N")
    ] = None,
    division: Annotated[
        str | None,
        Option(help="Of the ready game's cars.", metavar="N", show_default="a first game"),
    ] = None,
) -> None:
    """Write a ready game, or a commented starter roster. Never overwrites."""
    from duelsheet.cli import starters

    if division and players is None:
        raise typer.BadParameter("say how many are playing too, such as --players 4")
    _run(lambda _: starters.init(file, players, division))


@app.command()
def stock(as_json: Json = False) -> None:
    """List the stock garage, whose vehicles a roster can name."""
    from duelsheet.cli import starters

    starters.list_stock(as_json)


@app.command()
def rules(
    name: Annotated[str | None, Argument(help="The ruleset to print.")] = None,
    out: Annotated[
        Path | None, Option(help="Write it to this file. Never overwrites.", metavar="FILE")
    ] = None,
) -> None:
    """List the rulesets, or print one as a house rule to edit."""
    from duelsheet.cli import starters

    if out and not name:
        raise typer.BadParameter("name the ruleset to write, such as kontes")
    _run(lambda _: starters.copy_rules(name, out) if name else starters.list_rules())


@app.command()
def arenas(
    name: Annotated[str | None, Argument(help="The arena to print.")] = None,
    out: Annotated[
        Path | None, Option(help="Write it to this file. Never overwrites.", metavar="FILE")
    ] = None,
) -> None:
    """List the arenas, or print one's file to copy and change."""
    from duelsheet.cli import starters

    if out and not name:
        raise typer.BadParameter("name the arena to write, such as skillet")
    _run(lambda _: starters.copy_arena(name, out) if name else starters.list_arenas())


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Windows pipe would otherwise be in a code page that lacks ″ and −.
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Being terminated tidies up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        app(prog_name="duelsheet")
    except OSError as error:
        tell(f"{error.filename or 'duelsheet'}: {error.strerror or error}; mend that and try again")
        sys.exit(BAD_INPUT)
