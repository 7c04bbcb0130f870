"""Whatever a user has, as a garage. What is no vehicle, setting or rule is kept as left out."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import PurePath
from typing import Any

from duelsheet.garage.entries import is_keys, meaning
from duelsheet.garage.marks import kept_marks, lifted
from duelsheet.garage.model import (
    Garage,
    LeftOut,
    Vehicle,
    empty_garage,
    new_left_out,
    new_vehicle,
    rule_texts,
)
from duelsheet.garage.seating import Seating, as_player, bare, seated, seatings
from duelsheet.garage.settling import first_read, settled, words_of
from duelsheet.garage.stretches import stretches
from duelsheet.garage.writing import LEFT_OUT, PREFACE
from duelsheet.garage.yaml_text import Lines, as_typed, table_of, written
from duelsheet.inputs import CAR_WARS, CARD_GAME, read_inputs
from duelsheet.reading import limits
from duelsheet.reading.bundled import EXAMPLES
from duelsheet.reading.formats import is_house_rule, is_workbook, named_format
from duelsheet.reading.heading import Heading
from duelsheet.reading.names import fold
from duelsheet.reading.problems import Place, Problem, Report
from duelsheet.reading.roster_files import RosterFile, entries, open_roster
from duelsheet.reading.rule_files import look_up
from duelsheet.reading.rule_finder import built_in_rulesets
from duelsheet.reading.spreadsheets import read_table
from duelsheet.reading.text import Source, read_text
from duelsheet.reading.tree import Table, as_list, place_of
from duelsheet.reading.yaml_reader import read_yaml
from duelsheet.roster import models
from duelsheet.roster.drivers import Drivers
from duelsheet.roster.formats.paste.garage import read_garage
from duelsheet.roster.formats.spreadsheet import read_spreadsheet
from duelsheet.roster.listing import SECTIONS, UNFINISHED, Listing
from duelsheet.roster.vocabulary import Vocabulary
from duelsheet.wsccg.models import Vehicle as Card

_EXAMPLE_OF = {CAR_WARS: "duel.yaml", CARD_GAME: "wsccg.yaml"}
_SUFFIX_OF = {"yaml": ".yaml", "csv": ".csv", "text": ".txt"}
_PASTED_RULE = "House rule.yaml"
_KEPT = "This was left out when the pack was saved"


@dataclass
class Arrival:
    garage: Garage = field(default_factory=empty_garage)
    # A roster was among the sources, so it has its own rules and options, if only the usual.
    is_roster: bool = False
    game: str = CAR_WARS
    # Of files that could not be opened, and of how others were read.
    problems: list[Problem] = field(default_factory=list)
    # For each vehicle, the name of its source.
    sources: list[str] = field(default_factory=list)
    # For each source that held a house rule, the name which that has now.
    rule_names: dict[str, str] = field(default_factory=dict)


def take_in(sources: Iterable[tuple[str, Source]], beside: Garage | None = None) -> Arrival:
    """Each source has a name, which is "" for a paste. `beside` has the rules to read them by."""
    intake = _Intake(beside or empty_garage())
    for name, source in sources:
        intake.open(name, source)
    return intake.finish()


def example(game: str = CAR_WARS) -> Garage:
    name = _EXAMPLE_OF[game]
    return take_in([(name, (EXAMPLES / name).read_text(encoding="utf-8"))]).garage


class _Intake:
    def __init__(self, beside: Garage) -> None:
        self.beside = beside
        self.arrival = Arrival()
        self.garage = self.arrival.garage
        # Each with the name of its source, and the problems met in opening it.
        self.files: list[tuple[RosterFile, str, Report]] = []
        self.listings: list[Listing] = []
        self.comments: list[str] = []
        self.labels = count(1)

    def open(self, name: str, source: Source) -> None:
        report = Report()
        with report.collecting():
            if is_workbook(name):
                self.files.append(
                    (open_roster(self.label(".xlsx"), source, report), name, Report())
                )
            else:
                format, text = named_format(name), read_text(source, name, report)
                for own, part in stretches(text) if format == "text" else [(format, text)]:
                    self.open_text(name, own, part)
        self.tell(name, report.problems)

    def label(self, suffix: str) -> str:
        """Two sources may have one name."""
        return f"{next(self.labels)}{suffix}"

    def tell(self, name: str, problems: Iterable[Problem]) -> None:
        self.arrival.problems += (Problem(Place(name), p.text, "", p.severity) for p in problems)

    def open_text(self, name: str, format: str, text: str) -> None:
        label, report = self.label(_SUFFIX_OF[format]), Report()
        if format != "yaml":
            file = RosterFile(label, "csv" if format == "csv" else "text", text, Heading(), _none())
            self.files.append((file, name, report))
            return
        with report.collecting():
            file = open_roster(label, text, report)
            if file.is_arena:
                self.garage["options"]["arena"] = text.strip("\n")
                return
            if not file.is_house_rule:
                self.files.append((file, name, report))
                return
        if is_house_rule(text) or not report.errors:
            self.arrival.rule_names[name] = self.add_rule(name or _PASTED_RULE, text.strip("\n"))
        else:
            self.leave_out(text, report.errors[0], with_line=True)

    def leave_out(self, text: str, problem: Problem, with_line: bool = False) -> None:
        why = f"Line {problem.line}: {problem.text}" if with_line else problem.text
        self.garage["left_out"].append(
            new_left_out(text.strip("\n"), why, is_error=problem.severity == "error")
        )

    def add_rule(self, wanted: str, text: str) -> str:
        """Gives its name, which no other rule has."""
        taken, path = rule_texts(self.beside) | rule_texts(self.garage), PurePath(wanted)
        others = (f"{path.stem} {number}{path.suffix}" for number in count(2))
        name = (
            wanted if taken.get(wanted, text) == text else next(n for n in others if n not in taken)
        )
        if name not in rule_texts(self.garage):
            self.garage["house_rules"].append({"name": name, "text": text})
        return name

    def finish(self) -> Arrival:
        for file, name, report in self.files:
            if file.format == "yaml":
                self.take_heading(file, name, report)
        if not self.garage["house_rule"] and "rules" not in self.garage["options"]:
            self.garage["house_rule"] = self.fullest_rule()
        words = words_of(self.in_force())
        self.arrival.game = CAR_WARS if words else CARD_GAME
        for file, name, _ in self.files:
            report, before = Report(), len(self.garage["vehicles"])
            take = {"yaml": self.take_roster, "csv": self.take_table, "text": self.take_designs}
            with report.collecting():
                self.listings.append(take[file.format](file, name, words))
            if report.errors and file.text:
                self.leave_out(file.text, report.errors[0])
            else:
                self.tell(name, report.errors)
            self.arrival.sources += [name] * (len(self.garage["vehicles"]) - before)
        if words:
            self.seat_everyone(words)
        self.garage["comments"] = "\n".join(
            re.sub("^# ?", "", line) for line in self.comments if line != PREFACE
        )
        whole: Garage = {**self.in_force(), "vehicles": self.garage["vehicles"]}
        self.garage["vehicles"] = lifted(settled(whole))["vehicles"]
        return self.arrival

    def in_force(self) -> Garage:
        """A garage with the rules to read by."""
        has_own = self.arrival.is_roster or self.garage["house_rule"]
        rules = [*self.beside["house_rules"], *self.garage["house_rules"]]
        return {**(self.garage if has_own else self.beside), "house_rules": rules}

    def fullest_rule(self) -> str:
        """Of the house rules that came by themselves and load, the one atop the others."""
        fetch, depths = (rule_texts(self.beside) | rule_texts(self.garage)).get, {"": 0}
        for name in rule_texts(self.garage):
            with Report().collecting():
                inputs = read_inputs({}, name, Report(), fetch)
                if inputs.game == CARD_GAME or inputs.catalog():
                    depths[name] = len(inputs.rule_files)
        return max(reversed(depths), key=depths.__getitem__)

    def take_heading(self, file: RosterFile, name: str, report: Report) -> None:
        """The first roster that speaks of a setting has its way."""
        self.arrival.is_roster = True
        sections, heading, garage = file.sections(SECTIONS, report), file.heading, self.garage
        given = {key: getattr(heading, key) for key in sorted(heading.model_fields_set)}
        garage["title"] = garage["title"] or str(given.get("title", ""))
        for key, value in (given | {"surface": sections.get("surface")}).items():
            if value and key not in ("title", "rules") and not isinstance(value, dict):
                garage["options"].setdefault(key, as_typed(value))
        kept = sections.get("kept")
        kept = kept if isinstance(kept, Table) else _none()
        rules = kept.get("house_rules")
        for own, text in rules.items() if isinstance(rules, Table) else ():
            self.add_rule(own, str(text))
        garage["left_out"] += _kept_text(kept)
        lines, spans = _sections_of(file)
        if isinstance(heading.arena, Table):
            key = next(key for key in spans if Heading.key_for(key) == "arena")
            garage["options"].setdefault("arena", _text_under(key, heading.arena, lines, spans))
        if file.rules:
            self.take_rules(file, name, str(kept.get("in_force", "")), lines, spans)
        own_lines = {
            number
            for key, span in spans.items()
            if fold(key) in ("vehicles", "vehicle", "arena") or (file.own_rules and _is_rules(key))
            for number in span
            if number > place_of(key).line
        }
        if spans:
            self.comments += lines.comments_in(sorted(lines.comments.keys() - own_lines))
        for key, span in spans.items():
            problems = [p for p in report.errors if p.line in span and p.line not in own_lines]
            if problems and fold(key) != "vehicles":
                self.leave_out(lines.text(span), problems[0])

    def take_rules(
        self, file: RosterFile, name: str, in_force: str, lines: Lines, spans: dict[str, range]
    ) -> None:
        garage, rules = self.garage, str(file.heading.rules)
        if file.own_rules and self.stands_for(in_force, file.own_rules):
            rules = in_force
        elif file.own_rules:
            key = next(key for key in spans if _is_rules(key))
            text = _text_under(key, file.own_rules, lines, spans)
            # With no name of its own, it is called after its file.
            stem = PurePath(name or _PASTED_RULE).stem
            rules = self.add_rule(in_force or f"{stem}.yaml", text)
        if garage["house_rule"] or "rules" in garage["options"]:
            return
        texts = rule_texts(self.beside) | rule_texts(garage)
        file_name = PurePath(rules).name
        own = next((own for own in (file_name, f"{file_name}.yaml") if own in texts), "")
        if own and rules.lower() not in built_in_rulesets():
            garage["house_rule"] = own
        else:
            garage["options"]["rules"] = rules

    def stands_for(self, name: str, in_place: Table) -> bool:
        """These rules were written from that house rule, and have not been changed since."""
        texts = rule_texts(self.garage)
        with Report().collecting():
            return (
                name in texts
                and read_inputs({}, name, Report(), texts.get).rules_in_place() == in_place
            )
        return False

    def take_roster(self, file: RosterFile, name: str, words: Vocabulary | None) -> Listing:
        sections = file.sections(SECTIONS, Report())
        listed = entries(sections.get("vehicles"), models.Vehicle, "vehicles")
        drivers = entries(sections.get("drivers"), models.Driver, "drivers")
        lines, spans = _sections_of(file)
        stop = next((s.stop for k, s in spans.items() if fold(k) in ("vehicles", "vehicle")), 0)
        own = lines.spans([place_of(entry).line for entry in listed], stop)
        marks = kept_marks(sections.get("kept"))
        for position, (entry, span) in enumerate(zip(listed, own, strict=True), 1):
            vehicle = new_vehicle(_text_of(entry, lines, span))
            self.garage["vehicles"].append({**vehicle, "marks": marks.get(position, [])})
        return Listing([_without_unfinished(entry) for entry in listed], drivers=drivers)

    def take_table(self, file: RosterFile, name: str, words: Vocabulary | None) -> Listing:
        report = Report()
        if words:
            sheet = read_spreadsheet(file, words, report)
        else:
            sheet = read_table(file, Card.key_for, Card.model_fields, report)
        headers = [block.header.place.line for block in sheet.blocks]

        def cells(*numbers: int) -> str:
            rows = (sheet.cells[number] for number in numbers)
            return "\n".join("\t".join(" ".join(cell.split()) for cell in row) for row in rows)

        if wrong := [error for error in report.errors if error.line in headers]:
            self.leave_out(cells(*sheet.cells), wrong[0])
            return Listing([])
        for problem in report.problems:
            if problem.severity == "error" or " row " in problem.message:
                header = [line for line in headers if line < problem.line][-1:]
                self.leave_out(cells(*header, problem.line), problem)
            else:
                self.tell(name, [problem])
        rows = [row for row in sheet.rows if row.place not in {e.place for e in report.errors}]
        for row in rows:
            remarks = sheet.passed_over.get(row.place.line, ())
            text = written(row, (f"# {' '.join(remark.split())}" for remark in remarks))
            self.garage["vehicles"].append(new_vehicle(bare(text)))
        self.garage["title"] = self.garage["title"] or str(sheet.title)
        return Listing(rows, names_own_drivers=True)

    def take_designs(self, file: RosterFile, name: str, words: Vocabulary | None) -> Listing:
        text, report = file.text.strip(), Report()
        table = table_of(text) if is_keys(text) else None
        if table and (not words or all(map(meaning, table))):
            self.garage["vehicles"].append(new_vehicle(text))
            return Listing([table], names_own_drivers=True)
        if not words:
            why = "pasted designs are for Car Wars; choose its rules, or use YAML or a spreadsheet"
            self.leave_out(text, Problem(Place(), why))
            return Listing([])
        designs = read_garage(file.text, Place(file.label, 1), words, report)
        texts = (design.excerpt.text for design in designs)
        vehicles = [new_vehicle(written({"design": t}) if is_keys(t) else t) for t in texts]
        self.garage["vehicles"] += vehicles
        reasons = {(note.line, note.phrase): note.text for note in report.notes}
        for piece in report.left_out:
            above = [n for n, design in enumerate(designs) if design.excerpt.first <= piece.first]
            if above and piece.last <= designs[above[-1]].excerpt.last:
                continue  # It is in that vehicle's own text, and has its note there.
            why = re.sub(r'^".*" (?=is |has )', "this ", reasons.get((piece.first, piece.text), ""))
            below = vehicles[above[-1]]["id"] if above else ""
            self.garage["left_out"].append(new_left_out(piece.text, why.split(";")[0], below))
        return Listing(designs, names_own_drivers=True)

    def seat_everyone(self, words: Vocabulary) -> None:
        drivers = Drivers(Report())
        found = seatings(self.listings, words, drivers)
        each = list(zip(self.garage["vehicles"], found, strict=True))
        self.garage["vehicles"] = [seated(first_read(one, words), seating) for one, seating in each]
        self.garage["spare_drivers"] = list(_spare(drivers, each))
        self.tell("", drivers.report.notes)
        for entry in (entry for listing in self.listings for entry in listing.drivers):
            if errors := [e for e in drivers.report.errors if e.place == place_of(entry)]:
                self.leave_out(written({"drivers": [entry]}), errors[0])


def _spare(drivers: Drivers, each: list[tuple[Vehicle, Seating | None]]) -> Iterator[Any]:
    """The listed drivers who have no seat, or whom a vehicle with a mistake may be naming."""
    taken = {p.get("name") for _, seating in each if seating for p in seating.players}
    waiting = " ".join(vehicle["text"] for vehicle, seating in each if not seating)
    for mention in drivers.listed[: limits.VEHICLES]:
        if mention.driver.name not in taken or mention.driver.name in waiting:
            yield as_player(mention.driver)


def _kept_text(kept: Table) -> Iterator[LeftOut]:
    for key, is_error in LEFT_OUT.items():
        yield from (
            new_left_out(str(one), _KEPT, "", is_error) for one in as_list(kept.get(key, []))
        )


def _none() -> Table:
    return Table({}, Place())


def _is_rules(key: str) -> bool:
    return Heading.key_for(key) == "rules"


def _sections_of(file: RosterFile) -> tuple[Lines, dict[str, range]]:
    """The lines of each key at the top. A bare list or one vehicle has none."""
    lines, tree = Lines(file.text), read_yaml(file.text, file.label, Report())
    if not isinstance(tree, Table) or look_up(file.rest, "vehicles") == tree:
        return lines, {}
    return lines, dict(zip(tree, lines.spans([place_of(key).line for key in tree]), strict=True))


def _text_under(key: str, table: Table, lines: Lines, spans: dict[str, range]) -> str:
    return lines.mapping(range(place_of(key).line + 1, spans[key].stop), table)


def _text_of(entry: Any, lines: Lines, span: range) -> str:
    if not isinstance(entry, Table):
        entry = Table({"design": entry}, place_of(entry))
    if UNFINISHED in entry:
        return str(entry[UNFINISHED])
    text = lines.mapping(span, entry)
    if not is_keys(text):
        known = sorted(entry, key=lambda key: not is_keys(f"{key.lower()}:"))
        text = written({key.lower(): entry[key] for key in known}, lines.comments_in(span))
    return bare(text)


def _without_unfinished(entry: Any) -> Any:
    if not isinstance(entry, Table):
        return entry
    return Table({key: value for key, value in entry.items() if key != UNFINISHED}, entry.place)
