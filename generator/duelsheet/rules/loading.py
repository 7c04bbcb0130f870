"""From a stack of rule files to a checked ruleset."""

from collections.abc import Iterable, Iterator

from duelsheet.reading.fields import is_blank
from duelsheet.reading.forms import Form, validate
from duelsheet.reading.names import fold
from duelsheet.reading.problems import Report, quoted
from duelsheet.reading.rule_files import Layer, look_up, matching_key, overlay, stack
from duelsheet.reading.tree import Table, Text, as_list, place_of
from duelsheet.rules.changes import describe_changes
from duelsheet.rules.checks import check_ruleset
from duelsheet.rules.driving import Event, Surface
from duelsheet.rules.gear import EFFECTS, Effect, Item
from duelsheet.rules.migration import FORMAT, migrate
from duelsheet.rules.ranges import spread_ranges
from duelsheet.rules.ruleset import Ruleset, RuleTables


def load_ruleset(layers: list[Layer], report: Report) -> Ruleset:
    _use_known_keys(layers, report)
    _bring_up_to_date(layers, report)
    spread_ranges(layers, report)
    merged = stack(layers, report)
    tables = validate(RuleTables, merged.tree, report)
    if tables:
        check_ruleset(tables, merged.tree, report)
    report.raise_errors()
    assert tables
    base = validate(RuleTables, merged.base, Report()) if merged.base else None
    changes = describe_changes(base, tables) if base else ()
    return Ruleset.model_construct(**dict(tables), title=merged.title, changes=changes)


def _bring_up_to_date(layers: list[Layer], report: Report) -> None:
    for index, layer in enumerate(layers):
        tree = layer.tree
        given = tree.pop(matching_key(tree, "format") or "", "1")
        _name_bare_values(tree)
        if given == "1" and not layer.is_built_in:
            base = Table({}, tree.place)
            for earlier in layers[:index]:
                base = overlay(base, earlier.tree, Report())
            migrate(tree, base, report)
        elif given not in ("1", str(FORMAT)):
            fix = f"write `format: {FORMAT}`, or get a newer Duelsheet"
            report.error(place_of(given), f"there is no format {quoted(given)}; {fix}")


def _name_bare_values(tree: Table) -> None:
    """`ice: 5` changes its D, and `hc: 2` an item's bonus; all else about them stays."""

    def entries(table: object, key: str) -> Table:
        found = look_up(table, key) if isinstance(table, Table) else None
        return found if isinstance(found, Table) else Table({}, tree.place)

    def name(table: Table, keys: Iterable[str], form: type[Form]) -> None:
        for key in keys:
            if isinstance(value := table[key], Text) and value and not is_blank(value):
                table[key] = Table({str(form.bare_key): value}, value.place)

    for table, form in (
        (entries(tree, "surfaces"), Surface),
        (entries(entries(tree, "maneuvers"), "others"), Event),
        (entries(entries(tree, "maneuvers"), "additions"), Event),
        (entries(entries(tree, "hazards"), "others"), Event),
        (entries(tree, "equipment"), Item),
    ):
        name(table, table, form)
    for item in entries(tree, "equipment").values():
        if isinstance(item, Table):
            name(item, [key for key in item if Item.key_for(key) in EFFECTS], Effect)


def _use_known_keys(layers: list[Layer], report: Report) -> None:
    """`Machine Gun` changes the MG, and `PR` the puncture-resistant tire; neither is a new one."""
    for section in ("weapons", "hand_weapons", "bodies", "computers", "tires", "equipment"):
        known: dict[str, str] = {}
        for layer in layers:
            if not layer.is_built_in:
                _rename(look_up(layer.tree, section), known, report)
            for key, name in _spellings(layer, section):
                if known.setdefault(fold(name), key) != key and not layer.is_built_in:
                    problem = f"{quoted(name)} already names {known[fold(name)]}"
                    report.error(place_of(name), f"{problem}; change that one, or rename this")
            prices = look_up(layer.tree, "building")
            if not layer.is_built_in and isinstance(prices, Table):
                _rename(look_up(prices, section), known, report)


def _rename(entries: object, known: dict[str, str], report: Report) -> None:
    if isinstance(entries, Table):
        for typed in list(entries):
            if (key := known.get(fold(typed), typed)) != typed and key in entries:
                report.error(place_of(typed), f"{quoted(typed)} is {key} again; keep one")
            entries[key] = entries.pop(typed)


def _spellings(layer: Layer, section: str) -> Iterator[tuple[str, str]]:
    """Each entry's key, with each name that it goes by."""
    own, notation = look_up(layer.tree, section), look_up(layer.tree, "notation")
    # A house rule's notation may well give a new meaning to one of these.
    is_gear = section == "equipment" and layer.is_built_in
    others = ("accessories", "personal_gear") if is_gear else (section,)
    for entries in (own, *(notation.get(key) for key in others if isinstance(notation, Table))):
        for key, entry in entries.items() if isinstance(entries, Table) else ():
            entry = [] if section == "equipment" and isinstance(entry, Text) else entry
            names = (
                [entry.get("name"), entry.get("aliases")] if isinstance(entry, Table) else [entry]
            )
            listed = (name for item in names for name in as_list(item))
            yield key, key
            yield from (
                (key, name) for name in listed if isinstance(name, str) and not name.isdecimal()
            )
