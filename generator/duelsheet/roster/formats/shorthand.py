"""Values written in the notation of a pasted design, spelled out under the roster's keys."""

import re
from typing import Any

from duelsheet.reading import limits
from duelsheet.reading.fields import is_blank, read_number
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import Place, Report, quoted
from duelsheet.reading.tree import Items, Table, Text, as_list, located, place_of
from duelsheet.roster.formats.paste import running_gear
from duelsheet.roster.formats.paste.armor import read_armor
from duelsheet.roster.formats.paste.draft import Draft
from duelsheet.roster.formats.paste.garage import read_garage
from duelsheet.roster.formats.paste.items import Reader, read_item, read_items
from duelsheet.roster.formats.paste.phrase import Phrase
from duelsheet.roster.formats.paste.splitting import split_phrases
from duelsheet.roster.models import Armor, Attached, Component, Hull, Vehicle
from duelsheet.roster.vocabulary import Vocabulary

_LISTS = ("crew", "weapons", "wheelguards", "wheelhubs", "accessories", "unread")


class Shorthand:
    def __init__(self, words: Vocabulary, report: Report) -> None:
        self.words = words
        self.report = report

    def vehicle(self, entry: Table) -> Table:
        """The keys of the entry, over those of its `design` if it has one."""
        designs = [key for key in entry if fold(key) == "design"]
        given = Table({key: entry[key] for key in entry if key not in designs[:1]}, entry.place)
        table = self.hull(given, Vehicle)
        if not designs or entry[designs[0]] == "":
            return table
        design = self.design(entry[designs[0]])
        overridden = {Vehicle.key_for(key) for key, value in given.items() if value != ""}
        if isinstance(table.get("armor"), Table):
            overridden.discard("armor")  # It is overridden side by side.
        # What a value only said in passing adds to the design, and replaces nothing.
        self.absorb(
            table, {key: design[key] for key in design if key not in overridden}, design.place
        )
        return table

    def design(self, text: Any) -> Table:
        place = place_of(text)
        if not isinstance(text, str):
            self.report.error(place, "design takes text; write `design: >` and paste below it")
            return Table({}, place)
        found = read_garage(text, place, self.words, self.report)
        if len(found) != 1:
            problem = "holds several designs" if found else "is not a design"
            self.report.error(place, f"design {problem}; paste one paragraph for each vehicle")
        return found[0] if found else Table({}, place)

    def hull(self, entry: Table, form: type[Hull]) -> Table:
        table = form.tidy(entry, self.report)
        rules = self.words.rules
        sizes = [size for plants in rules.power_plants.values() for size in plants]
        self.spell_out_lists(table)
        self.name_part(table, "body", "", running_gear.read_body, list(rules.bodies))
        self.name_part(table, "power_plant", "plant", running_gear.read_power_plant, sizes)
        self.name_part(table, "gas_tank", "tank", running_gear.read_gas_tank, list(rules.gas_tanks))
        for key in ("tires", "back_tires"):
            self.name_part(table, key, "tires", running_gear.read_tires, list(rules.tires))
        self.spell_out_armor(table)
        for key in ("damage", "ammo_spent", "component_armor"):
            if isinstance(table.get(key), Text) and not self.too_long(table[key]):
                table[key] = _tally(table[key], self.report)
        if isinstance(sidecar := table.get("sidecar"), Table):
            table["sidecar"] = self.hull(sidecar, Attached)
        for key in ("sidecar", "trailer"):
            if isinstance(table.get(key), str) and table[key].lower() in ("no", "false"):
                del table[key]
        return table

    def too_long(self, text: str) -> bool:
        if len(text) > limits.DESIGN:
            problem = f"this text is over the limit of {limits.DESIGN:,} characters; shorten it"
            self.report.error(place_of(text), problem)
        return len(text) > limits.DESIGN

    def absorb(self, table: Table, draft: dict[str, Any], place: Place) -> None:
        """Add what the table lacks, such as the PC that `large w/PC` says in passing."""
        for key, value in located(draft, place).items():
            own = table.get(key)
            if key in _LISTS:
                table[key] = Items([*as_list(own or []), *value], place)
            elif isinstance(own, Table) and isinstance(value, dict):
                table[key] = Table(value | own, own.place)
            else:
                table.setdefault(key, value)

    def spell_out_lists(self, table: Table) -> None:
        given = {key: table.pop(key) for key in _LISTS[:4] if key in table}
        if isinstance(table.get("accessories"), str) and not self.too_long(table["accessories"]):
            text = table["accessories"]
            phrases = split_phrases(text.replace("\n", ";"), self.words)
            table["accessories"] = Items((Text(p.written, text.place) for p in phrases), text.place)
        for key, value in given.items():
            if isinstance(value, Table) or (isinstance(value, list) and len(value) > limits.ITEMS):
                table[key] = value  # Validation reads the one, and refuses the other.
                continue
            items = as_list(value)
            for number, item in enumerate(items):
                place = place_of(item)
                draft = Draft()
                is_guard = key.startswith("wheel")
                if not isinstance(item, str) or (is_guard and _is_number(item)):
                    draft.add(key, item)
                elif not (is_blank(item) or self.too_long(item)):
                    phrases = split_phrases(item.replace("\n", ";"), self.words)
                    if is_guard:
                        phrases = [
                            Phrase.of(f"{phrase.written} {key}", self.words) for phrase in phrases
                        ]
                    read_items(phrases, draft)
                    for weapon in draft.get("weapons", []):
                        weapon["link"] = (
                            weapon["link"] and f"{number}. {weapon['link']}"[: limits.NAME]
                        )
                self.absorb(table, draft, place)

    def name_part(
        self, table: Table, key: str, noun: str, reader: Reader, known: list[str]
    ) -> None:
        """Give a body or part its proper name, unless it is home-made with its own DP."""
        value = table.get(key)
        keys = {Component.key_for(k): k for k in value} if isinstance(value, Table) else {}
        typed = value[keys["type"]] if isinstance(value, Table) and "type" in keys else value
        if not isinstance(typed, Text) or not typed or "dp" in keys or len(typed) > limits.PHRASE:
            return
        draft = Draft()
        phrases = (
            split_phrases(typed, self.words) if key == "tires" else [Phrase.of(typed, self.words)]
        )
        read = all(
            read_item(Phrase.of(f"{noun} {p.written}", self.words), draft, [reader])
            for p in phrases
            if p
        )
        found = draft.pop("tires" if key == "back_tires" else key, None)
        if not (read and found) or "unread" in draft:
            own = "" if key == "body" else ", or give its points: {type: NAME, dp: N}"
            fix = suggestion(typed, known, f"use one of: {', '.join(dict.fromkeys(known))}{own}")
            self.report.error(
                typed.place, f"unknown {key.replace('_', ' ')} {quoted(typed)}; {fix}"
            )
            del table[key]
            return
        table[key] = located(found, typed.place)
        if isinstance(value, Table):
            table[key] |= {k: item for k, item in value.items() if k != keys["type"]}
        self.absorb(table, draft, typed.place)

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
            draft = Draft()
            phrases = [] if self.too_long(armor) else split_phrases(f"armor {armor}", self.words)
            if all(read_item(phrase, draft, [read_armor]) for phrase in phrases):
                self.absorb(table, draft, armor.place)
            else:
                fix = "write it like F30, L25, R25, B20, T15, U10"
                self.report.error(armor.place, f"cannot read the armor {quoted(armor)}; {fix}")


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
