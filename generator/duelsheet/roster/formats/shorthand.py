"""Values written in the notation of a pasted design, spelled out under the roster's keys."""

import re
from collections import Counter
from typing import Any

from duelsheet.reading import limits
from duelsheet.reading.fields import is_blank, read_number
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import Place, Report, quoted
from duelsheet.reading.tree import Items, Table, Text, as_list, place_of
from duelsheet.roster.formats.paste.assembly.vehicle import assemble
from duelsheet.roster.formats.paste.design import NOT_COVERED, Design
from duelsheet.roster.formats.paste.facts import (
    ArmorType,
    Attachment,
    Craft,
    Doubt,
    Plate,
    Statement,
)
from duelsheet.roster.formats.paste.garage import read_garage
from duelsheet.roster.formats.paste.passages import as_body, read_items
from duelsheet.roster.models import (
    ATTACHMENTS,
    Armor,
    Attached,
    Component,
    Hull,
    Tank,
    Tires,
    Vehicle,
)
from duelsheet.roster.stock import with_stock_design
from duelsheet.roster.vocabulary import Vocabulary

_GUARDS = ("wheelguards", "wheelhubs")
_LISTS = ("crew", "weapons", *_GUARDS, "accessories", "unread")
_FORMS = (Attached, Armor, Tank, Tires)


class Shorthand:
    def __init__(self, words: Vocabulary, report: Report) -> None:
        self.words = words
        self.report = report

    def vehicle(self, entry: Table) -> Table | None:
        """The keys of the entry, over those of its `design`. An aircraft or boat is None."""
        entry = with_stock_design(entry)
        designs = [key for key in entry if fold(key) == "design"]
        given = Table({key: entry[key] for key in entry if key not in designs[:1]}, entry.place)
        if self.is_craft(given):
            return None
        table = self.hull(given, Vehicle)
        if not designs or entry[designs[0]] == "":
            return table
        if (design := self.design(entry[designs[0]])) is None:
            return None
        overridden = {Vehicle.key_for(key): key for key, value in given.items() if value != ""}
        if isinstance(table.get("armor"), Table):
            overridden.pop("armor", None)  # It is overridden side by side.
        for key, typed in overridden.items():
            self.note_dropped(typed, design.get(key or ""), table.get(key or ""))
        for member in design.get("crew", ()) if "weapons" in overridden else ():
            member.pop("computer_weapon", None)
        # What a value only said in passing adds to the design, and replaces nothing.
        self.absorb(table, {key: design[key] for key in design if key not in overridden})
        return table

    def is_craft(self, entry: Table) -> bool:
        keys = {Vehicle.key_for(key): value for key, value in entry.items()}
        body = keys.get("body")
        if not isinstance(body, Text) or body in self.words.rules.bodies:
            return False
        if not any(statement.says(Craft) for statement in self.read(body)):
            return False
        self.report.note(body.place, f"{quoted(keys.get('name') or body)} {NOT_COVERED}", body)
        return True

    def design(self, text: Any) -> Table | None:
        place = place_of(text)
        if isinstance(text, Design):
            return text.table
        if not isinstance(text, str):
            self.report.error(place, "design takes text; write `design: >` and paste below it")
            return Table({}, place)
        notes = len(self.report.notes)
        found = read_garage(text, place, self.words, self.report)
        if not found and any(NOT_COVERED in note.text for note in self.report.notes[notes:]):
            return None
        if len(found) != 1:
            several = "holds several designs; give each a vehicle of its own"
            none = "is not a design; give its body, its parts and its HC"
            self.report.error(place, f"this text {several if found else none}")
        return found[0].table if found else Table({}, place)

    def note_dropped(self, key: str, designed: Any, given: Any) -> None:
        """A number beside a design plainly replaces one, but a list hides what it replaces."""
        kept = Counter(map(fold, _contents(given, self.words)))
        dropped = [
            f"{lost} × {name}" if lost > 1 else name
            for name, count in Counter(_contents(designed, self.words)).items()
            if (lost := count - kept[fold(name)]) > 0
        ]
        if dropped:
            names = quoted(", ".join(dropped), limits.PHRASE)
            problem = f"{key} replaces the design's, and drops {names}"
            self.report.note(place_of(key), f"{problem}; list here whatever should stay", key)

    def hull(self, entry: Table, form: type[Hull]) -> Table:
        table = form.tidy(entry, self.report)
        rules = self.words.rules
        sizes = [size for plants in rules.power_plants.values() for size in plants]
        for key in ATTACHMENTS:
            self.spell_out_attached(table, key)
        self.spell_out_lists(table)
        self.name_part(table, "body", "", list(rules.bodies))
        self.name_part(table, "power_plant", "plant", sizes)
        self.name_part(table, "gas_tank", "tank", list(rules.gas_tanks))
        for key in ("tires", "back_tires"):
            self.name_part(table, key, "tires", list(rules.tires))
        self.spell_out_armor(table)
        for key in ("damage", "ammo_spent", "component_armor"):
            if key in table:
                table[key] = self.tallied(table[key])
        return table

    def tallied(self, value: Any) -> Any:
        if isinstance(value, Items):
            return Items(map(self.tallied, value), value.place)
        is_words = isinstance(value, Text) and not is_blank(value) and not self.too_long(value)
        return _tally(value, self.report) if is_words else value

    def read(self, text: str, label: str = "", place: Place | None = None) -> list[Statement]:
        """With a label, each item is read as if it stood after that word."""
        if len(text) > limits.DESIGN:
            return []
        return [s.below(place or place_of(text)) for s in read_items(str(text), label, self.words)]

    def too_long(self, text: str) -> bool:
        if len(text) > limits.DESIGN:
            problem = f"this text is over the limit of {limits.DESIGN:,} characters; shorten it"
            self.report.error(place_of(text), problem)
        return len(text) > limits.DESIGN

    def absorb(self, table: Table, found: dict[str, Any]) -> None:
        """Add what the table lacks, such as the PC that `large w/PC` says in passing."""
        for key, value in found.items():
            own = table.get(key)
            if key in _LISTS:
                table[key] = Items([*as_list(own or []), *value], place_of(value))
            elif isinstance(own, Table) and isinstance(value, dict):
                table[key] = Table(value | own, own.place)
            else:
                table.setdefault(key, value)

    def spell_out_attached(self, table: Table, key: str) -> None:
        value = table.get(key)
        if isinstance(value, Table):
            table[key] = self.hull(value, Attached)
        elif isinstance(value, Text) and value.lower() in ("no", "false", "n"):
            del table[key]
        elif isinstance(value, Text) and value.lower() in ("yes", "true", "y", "x"):
            table[key] = Table({}, value.place)
        elif isinstance(value, Text) and not self.too_long(value):
            opening, *items = self.read(f"{key}: {value}", place=value.place)
            if not (opening.says(Attachment) and opening.is_understood):
                opening, items = self.read(f"{key}:", place=value.place)[0], self.read(value)
            if (
                key == "sidecar"
                and len(items) == 1
                and items[0].says(Doubt)
                and len(value) <= limits.NAME
            ):
                return  # It is the sidecar's type.
            found = assemble([opening, *items], value.place, self.words, self.report, only=key)
            table[key] = found[key]
            boats = (s.written.removeprefix(f"{key}: ") for s in (opening, *items) if s.says(Craft))
            if hauled := [Text(boat, value.place) for boat in boats]:
                self.absorb(table[key], {"accessories": Items(hauled, value.place)})

    def spell_out_lists(self, table: Table) -> None:
        """Texts that stand together are read together, so that one may name another's parts."""
        given = {key: table.pop(key) for key in ("crew", "weapons", *_GUARDS) if key in table}
        if isinstance(text := table.get("accessories"), Text) and not self.too_long(text):
            table["accessories"] = Items(
                (Text(s.written, text.place) for s in self.read(text)), text.place
            )
        run: list[Statement] = []

        def end_run() -> None:
            found = assemble(run, run[0].place, self.words, self.report) if run else {}
            for weapon in found.get("weapons", ()):  # Link names must not meet another run's.
                first = len(table.get("weapons", ())) + 1
                weapon["link"] = [
                    f"{first}. {name}" if first > 1 else name for name in weapon["link"]
                ]
            self.absorb(table, found)
            run.clear()

        for key, value in given.items():
            if isinstance(value, Table) or (isinstance(value, list) and len(value) > limits.ITEMS):
                table[key] = value  # Validation reads the one, and refuses the other.
                continue
            for item in as_list(value):
                if not isinstance(item, str) or (key in _GUARDS and _is_number(item)):
                    end_run()
                    self.absorb(table, {key: Items([item], place_of(item))})
                elif not (is_blank(item) or self.too_long(item)):
                    run += self.read(item, key if key in _GUARDS else "")
        end_run()

    def name_part(self, table: Table, key: str, noun: str, known: list[str]) -> None:
        """Give a body or part its proper name, unless it is home-made with its own DP."""
        value = table.get(key)
        keys = {Component.key_for(k): k for k in value} if isinstance(value, Table) else {}
        typed = value[keys["type"]] if isinstance(value, Table) and "type" in keys else value
        if not isinstance(typed, Text) or not typed or "dp" in keys or len(typed) > limits.PHRASE:
            return
        if typed in known:
            found: dict[str, Any] = {
                key: typed if key == "body" else Table({"type": typed}, typed.place)
            }
        else:
            found = self.read_part(typed, noun)
        in_front = found.pop("tires", None) if key == "back_tires" else None
        if not (part := found.pop(key, None) or in_front):
            own = "" if key == "body" else ", or give its points: {type: NAME, dp: N}"
            fix = suggestion(typed, known, f"use one of: {', '.join(dict.fromkeys(known))}{own}")
            self.report.error(
                typed.place, f"unknown {key.replace('_', ' ')} {quoted(typed)}; {fix}", typed
            )
            del table[key]
            return
        if key == "back_tires":
            part.pop("count", None)
        table[key] = part
        if isinstance(value, Table):
            table[key] |= {k: item for k, item in value.items() if k != keys["type"]}
        self.absorb(table, found)

    def read_part(self, typed: Text, noun: str) -> dict[str, Any]:
        """Nothing, unless all of it is understood."""
        statements = [as_body(s, self.words) for s in self.read(typed, noun)]
        found = assemble(statements, typed.place, self.words, Report())
        return {} if "unread" in found or any(s.says(Doubt) for s in statements) else found

    def spell_out_armor(self, table: Table) -> None:
        armor = table.get("armor")
        if isinstance(armor, Table):
            for typed in [key for key in armor if fold(key) in ("type", "total")]:
                table[f"armor_{fold(typed)}"] = armor[typed]
            sides = {
                key: value for key, value in armor.items() if fold(key) not in ("type", "total")
            }
            table["armor"] = Armor.tidy(Table(sides, armor.place), self.report)
        elif isinstance(armor, Text):
            del table["armor"]
            statements = (
                [] if self.too_long(armor) else self.read(f"armor {armor}", place=armor.place)
            )
            found = assemble(statements, armor.place, self.words, Report())
            is_armor = all(s.says(Plate, ArmorType) or s.gives("armor_total") for s in statements)
            if is_armor and "unread" not in found and not any(s.says(Doubt) for s in statements):
                self.absorb(table, found)
            else:
                fix = "write it like F30, L25, R25, B20, T15, U10"
                self.report.error(armor.place, f"cannot read the armor {quoted(armor)}; {fix}")


def _contents(value: Any, words: Vocabulary) -> list[str]:
    """The names of what a list, a hull or `component_armor` holds."""
    if isinstance(value, Table):
        shells = (key for key in value if not any(form.key_for(key) for form in _FORMS))
        lists = (name for key in _LISTS for name in _contents(value.get(key), words))
        return [*(f"armor on {key}" for key in shells), *lists]
    items = value if isinstance(value, list) else ()
    return [name for item in items for name in _names(item, words) if name not in ("", "driver")]


def _names(item: Any, words: Vocabulary) -> list[str]:
    """An accessory's, or those of a weapon, guard or person and all that comes with it."""
    if isinstance(item, str):
        return [words.accessories.get(item) or words.computers.get(item) or item]
    keys = (
        {fold(k): v for k, v in item.items() if isinstance(v, str)}
        if isinstance(item, Table)
        else {}
    )
    kind = keys.get("type", "")
    own = [words.weapons.get(kind) or kind, keys.get("role"), keys.get("mount"), keys.get("at")]
    name = " ".join(filter(None, [keys.get("points") and f"{keys['points']} points", *own]))
    gear = [keys.get("computer", ""), "body armor" * ("bodyarmor" in keys)]
    count = int(keys["count"][:2]) if keys.get("count", "").isdecimal() else 1
    return [name, *gear, *_contents(keys and item.get("gear"), words)] * count


def _is_number(text: str) -> bool:
    try:
        read_number(text, "points?|pts?")
    except ValueError:
        return False
    return True


def _tally(cell: Text, report: Report) -> Table:
    """`front 12, weapon 1: 2`."""
    tally = Table({}, cell.place)
    for item in filter(None, map(str.strip, re.split("[,;\n]", cell))):
        name, _, points = item.replace(":", " ").replace("=", " ").rpartition(" ")
        if not name.strip() or name.strip() in tally:
            fix = "write each part once with its points, like `front 12, power plant 3`"
            report.error(cell.place, f"cannot read {quoted(item)}; {fix}")
        else:
            tally[Text(name.strip(), cell.place)] = Text(points, cell.place)
    return tally
