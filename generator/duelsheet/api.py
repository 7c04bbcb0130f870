"""Sources in, problems and documents out. It touches no user's file, console or process."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import TypedDict, Unpack

from duelsheet.arena.loading import Arena, built_in_arenas
from duelsheet.content.arena import vehicles_of
from duelsheet.drawing.fonts import Fonts
from duelsheet.inputs import CAR_WARS, CARD_GAME, Inputs, read_inputs
from duelsheet.packs import Choices, comparison_pack, deck_pack, roster_pack
from duelsheet.reading import limits
from duelsheet.reading.fields import read_choice
from duelsheet.reading.formats import is_house_rule, is_workbook
from duelsheet.reading.heading import LAYOUTS, PAPERS, read_division
from duelsheet.reading.problems import Place, Report, refusal
from duelsheet.reading.problems import Problem as Problem
from duelsheet.reading.roster_files import RosterFile, open_roster, read_as_text
from duelsheet.reading.rule_finder import Fetch, built_in_rulesets, setting_of
from duelsheet.reading.text import Source
from duelsheet.reading.tree import Text, place_of
from duelsheet.render.assets import built_in_files
from duelsheet.render.html import Templates
from duelsheet.results import Identified, open_templates
from duelsheet.results import Plan as Plan
from duelsheet.results import Result as Result
from duelsheet.results import Rules as Rules
from duelsheet.roster.adjusting import Adjust
from duelsheet.roster.loading import Roster
from duelsheet.roster.state import State as State
from duelsheet.stock_garage import ready_game as ready_game
from duelsheet.stock_garage import stock as stock

_UNTITLED = "Duelsheet pack"

Sources = Mapping[str, Source]


class PageOptions(TypedDict, total=False):
    paper: str | None
    surface: str | None
    templates: Sources | None
    # Gives a house rule or an arena that is named, but is not among the sources.
    fetch: Fetch | None
    # Sets drivers and copies apart from the text.
    adjust: Adjust | None
    # A garage's vehicles, which need no parsing.
    opened: Sequence[RosterFile]


class Options(PageOptions, total=False):
    rules: str | None
    layout: str | None
    scale: float | None
    parts: str | Iterable[str] | None
    blank: bool
    two_sided: bool | None
    division: int | str | None
    # One of `arenas()`, a file, or "none".
    arena: str | None


def build(sources: Sources, *, document: str | None = None, **options: Unpack[Options]) -> Result:
    """The whole pack, or just the named document."""
    return plan(sources, **options).build(*filter(None, [document]))


def plan(sources: Sources, **options: Unpack[Options]) -> Plan:
    """Read and check the sources, and list their documents without laying any out."""
    _check_keywords(options, Options.__optional_keys__)
    report = Report()
    with report.collecting():
        inputs = _inputs(sources, options.get("rules"), report, options, options.get("arena"))
        templates = _templates(inputs, options, report)
        _note_foreign_characters(inputs.files, templates.fonts, report)
        plan_game = _plan_card_game if inputs.game == CARD_GAME else _plan_car_wars
        planned = plan_game(inputs, options, Plan(report, templates=templates))
        return replace(
            planned,
            parts=_parts(options.get("parts") or inputs.heading("only") or (), planned.pack.parts),
            title=planned.title or _UNTITLED,
            rules=describe(inputs),
            inputs=inputs,
        )
    return Plan(report)


def compare(sources: Sources, first: str, second: str, **options: Unpack[PageOptions]) -> Result:
    """What changing from the first rules to the second does to the odds."""
    _check_keywords(options, PageOptions.__optional_keys__)
    report, reports = Report(), (Report(), Report())
    with report.collecting():
        try:
            sides = [
                _inputs(sources, rules, own, options)
                for rules, own in zip((first, second), reports, strict=True)
            ]
        finally:
            report.errors += reports[0].errors + reports[1].errors
        # A house rule that one side uses is not unused.
        report.notes += [
            note
            for own, other in (reports, reports[::-1])
            for note in own.notes
            if note.option != "rules" or note in other.notes
        ]
        templates = _templates(sides[0], options, report)
        surface, adjust = options.get("surface"), options.get("adjust")
        rosters = [side.roster(surface, report, adjust) for side in sides]
        pack = comparison_pack(rosters, templates.fonts)
        return Plan(report, pack, pack.parts, templates, pack.documents[0].title).build()
    return Plan(report).build()


@cache
def rulesets() -> tuple[Rules, ...]:
    """The built-in ones."""
    return tuple(describe(read_inputs({}, name, Report())) for name in built_in_rulesets())


def arenas() -> tuple[Arena, ...]:
    """The built-in ones: the smallest first, and roads last."""
    return built_in_arenas()


def house_rules(sources: Sources) -> tuple[Rules, ...]:
    """Those among the sources that load. Building with any other says what is wrong with it."""
    found = []
    for name, source in sources.items():
        with Report().collecting():
            if open_roster(name, source, Report()).is_house_rule:
                found.append(describe(read_inputs({}, name, Report(), sources.get)))
    return tuple(found)


def identify(name: str, source: Source) -> Identified:
    """What a source is, and its text for an editor. Mistakes within it are left for `build`."""
    report = Report()
    with report.collecting():
        if is_workbook(name):
            open_roster(name, source, report)
        else:
            format, text = read_as_text(name, source, report)
            if format == "yaml" and is_house_rule(text):
                return Identified("rules", text, report.problems)
            return Identified("designs" if format == "text" else format, text, report.problems)
    return Identified("xlsx" if is_workbook(name) else "designs", None, report.problems)


def _inputs(
    sources: Sources,
    rules: str | None,
    report: Report,
    options: PageOptions,
    arena: str | None = None,
) -> Inputs:
    fetch, opened = options.get("fetch"), options.get("opened", ())
    return read_inputs(sources, rules, report, fetch, arena, opened)


def describe(inputs: Inputs) -> Rules:
    top = inputs.rule_files[-1]
    name = top.stem if top.is_built_in else "" if top.line else top.name
    summary = str(setting_of(top, "summary") or "")
    if inputs.game == CAR_WARS:
        rules = inputs.car_wars()
        return Rules(name, rules.title, summary, inputs.game, tuple(map(str, rules.surfaces)))
    return Rules(name, str(setting_of(top, "name") or top.stem), summary, inputs.game, ())


def _plan_car_wars(inputs: Inputs, options: Options, begun: Plan) -> Plan:
    scale, blank = options.get("scale"), options.get("blank", False)
    if scale is None:
        scale = inputs.heading("scale") or 1
    if not 1 <= scale <= limits.SCALE:
        raise refusal(Place(option="scale"), f"{scale} is past the limit; use 1 to {limits.SCALE}")
    layout = _choice("layout", options.get("layout") or inputs.heading("layout"), LAYOUTS)
    two_sided = options.get("two_sided")
    if two_sided is None:
        two_sided = bool(inputs.heading("two_sided"))
    division = _division(options.get("division")) or inputs.heading("division")
    roster, audits = inputs.audited(
        options.get("surface"), begun.report, options.get("adjust"), division
    )
    if not blank:
        _need_a_roster(inputs)
    if inputs.arena:
        _note_too_few_places(inputs.arena, roster, begun.report)
    choices = Choices(scale, blank, layout, two_sided, inputs.arena)
    return replace(
        begun,
        pack=roster_pack(roster, choices, begun.templates.fonts),
        title=roster.title,
        scale=scale,
        layout=layout,
        division=division,
        arena=inputs.arena,
        understood=roster,
        audited=audits,
    )


def _note_too_few_places(arena: Arena, roster: Roster, report: Report) -> None:
    numbers = [number for number, _ in vehicles_of(roster)]
    if not roster.units:
        report.note(arena.place, "blank sheets have no arena; to print it, give a roster too")
    elif left := numbers[arena.cars :] if arena.cars else []:
        roomy = (a for a in arenas() if a.cars >= len(numbers) and a.is_road == arena.is_road)
        fix = next((f"choose {one.name}" for one in roomy), "add `starts` to a copy of it")
        is_tail = left == sorted(numbers)[arena.cars :]
        several = f"those from number {left[0]} on" if is_tail else f"the other {len(left)}"
        who = several if left[1:] else f"number {left[0]}"
        report.note(
            arena.place,
            f"{arena.title} has starting places for {arena.cars} of the {len(numbers)} vehicles, "
            f"so the referee places {who}; for a place each, {fix}",
        )


def _plan_card_game(inputs: Inputs, options: Options, begun: Plan) -> Plan:
    given = {
        "arena": inputs.arena,
        "blank": options.get("blank"),
        "two_sided": options.get("two_sided"),
        "surface": options.get("surface"),
        "division": options.get("division"),
        "scale": options.get("scale") not in (None, 1),
        "layout": options.get("layout") not in (None, "", LAYOUTS[0]),
    }
    for option in filter(given.get, given):
        begun.report.error(Place(option=option), "this is for Car Wars only; leave it out")
    _need_a_roster(inputs)
    deck = inputs.deck(begun.report)
    pack = deck_pack(deck, begun.templates.fonts, begun.report)
    return replace(begun, pack=pack, title=deck.title, understood=deck)


def _division(typed: int | str | None) -> int | None:
    try:
        return None if typed in (None, "") else read_division(typed)
    except ValueError as error:
        raise refusal(Place(option="division"), str(error)) from error


def _need_a_roster(inputs: Inputs) -> None:
    if not inputs.files:
        raise refusal(Place(option="sources"), "there is no roster; give one, or a pasted design")


def _check_keywords(options: Mapping[str, object], known: frozenset[str]) -> None:
    if unknown := options.keys() - known:
        raise TypeError(f"unknown option {min(unknown)!r}; use {', '.join(sorted(known))}")


def _choice(option: str, typed: str | None, known: tuple[str, ...]) -> str:
    """Left out, it is the first."""
    try:
        return str(read_choice(typed or known[0], {name: name for name in known}))
    except ValueError as error:
        raise refusal(place_of(typed, Place(option=option)), str(error)) from error


def _parts(given: str | Iterable[str], known: tuple[str, ...]) -> tuple[str, ...]:
    typed = [
        Text(part, place_of(item, Place(option="parts")))
        for item in ([given] if isinstance(given, str) else given)
        for part in item.replace(",", " ").split()
    ]
    for part in typed:
        if part.lower() == "arena" and "arena" not in known:
            raise refusal(part.place, "there is no arena to print; choose one, such as skillet")
    chosen = [_choice("parts", part, known) for part in typed]
    return tuple(part for part in known if part in chosen) or known


def _templates(inputs: Inputs, options: PageOptions, report: Report) -> Templates:
    own = options.get("templates")
    if own is not None and not any(name in own for name in built_in_files()):
        fix = "call a stylesheet custom.css, and a template by the name of ours"
        report.note(Place(option="templates"), f"none of these files is used; {fix}")
    paper = _choice("paper", options.get("paper") or inputs.heading("paper"), PAPERS)
    return open_templates(paper, own)


def _note_foreign_characters(files: list[RosterFile], fonts: Fonts, report: Report) -> None:
    ours = frozenset(fonts.regular.widths)
    for file in files:
        known = ours
        for number, line in file.lines():
            if known.issuperset(line):
                continue
            if found := [c for c in dict.fromkeys(line) if c not in known and c.isprintable()]:
                known = known.union(found)
                named = ", ".join(f"{char} (U+{ord(char):04X})" for char in found[:8])
                report.note(
                    Place(file.label, number),
                    f"Duelsheet's font has no {named}, so another font stands in, or an empty "
                    "box if none has it",
                )
