"""Checks that a ruleset has exactly one answer for every roll."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from duelsheet.reading.names import suggestion
from duelsheet.reading.problems import Place, Report, quoted
from duelsheet.reading.rule_files import matching_key
from duelsheet.reading.tree import Table, place_of
from duelsheet.rules.combat import INNER_LOCATIONS
from duelsheet.rules.control import CAUSES, Bands, Cause
from duelsheet.rules.equipment import SHAPES
from duelsheet.rules.fight_checks import check_fight
from duelsheet.rules.gear import EFFECTS
from duelsheet.rules.ruleset import RuleTables
from duelsheet.rules.values import HIGHEST_SKILL, SPEED_STEP, Span


def check_ruleset(rules: RuleTables, tree: Table, report: Report) -> None:
    checker = _Checker(rules, tree, report)
    checker.control()
    checker.automatic_results()
    checker.crashes()
    checker.tables()
    checker.names()
    check_fight(rules, checker.at, checker.latest, report)


class _Checker:
    def __init__(self, rules: RuleTables, tree: Table, report: Report) -> None:
        self.rules = rules
        self.tree = tree
        self.report = report
        self.speeds = range(SPEED_STEP, rules.movement.highest_speed + 1, SPEED_STEP)

    def at(self, *keys: str) -> Place:
        """The line of the deepest of these keys that was written."""
        value: Any = self.tree
        for key in keys:
            found = matching_key(value, key) if isinstance(value, dict) else None
            if found is None:
                break
            value = value[found]
        return place_of(value)

    def latest(self, *places: Place) -> Place:
        """Of lines that disagree, the one in the user's own file."""
        return next((place for place in places if place.file == self.tree.place.file), places[0])

    def every_speed(self, table: dict[int, Any], *keys: str) -> None:
        if missing := [speed for speed in self.speeds if speed not in table]:
            place = self.latest(self.at(*keys), self.at("movement", "highest_speed"))
            self.report.error(place, f"{'.'.join(keys)} has a gap at {missing[0]} mph; fill it")

    def control(self) -> None:
        control = self.rules.control
        formula = control.mechanic == "formula"
        for key in ("table",) if formula else ("base_target", "skill_bonus", "speed_modifiers"):
            place = self.at("control", key)
            given = getattr(control, key) not in (None, {})
            if given and place.file == self.tree.place.file:
                fix = "remove it, or extend a ruleset that has it"
                self.report.error(place, f"the {control.mechanic} mechanic has no {key}; {fix}")
        if formula:
            self.formula()
        else:
            self.control_table()

    def formula(self) -> None:
        control = self.rules.control
        self.every_speed(control.speed_modifiers, "control", "speed_modifiers")
        if control.base_target is None:
            self.report.error(self.at("control"), "control.base_target is missing; add it")
        if not {"none", *map(str, range(HIGHEST_SKILL + 1))} <= set(control.skill_bonus):
            self.report.error(
                self.at("control", "skill_bonus"),
                "control.skill_bonus has a gap; cover none, and every skill from 0 up",
            )

    def control_table(self) -> None:
        control = self.rules.control
        statuses = control.statuses
        if not 1 < len(statuses) <= 16 or any(a - b != 1 for a, b in pairwise(statuses)):
            fix = "list 2 to 16 of them from best to worst, one apart"
            self.report.error(self.at("control", "statuses"), f"statuses are out of order; {fix}")
            return
        whole_rows = {s: row for s, row in control.table.items() if set(statuses) <= set(row)}
        self.every_speed(whole_rows, "control", "table")
        if self.rules.crash.picked_by == "miss":
            for speed, row in control.table.items():
                for status in (status for status in statuses if row.get(status) == "XX"):
                    cell = self.at("control", "table", str(speed), str(status))
                    self.report.error(
                        self.latest(cell, self.at("crash", "picked_by")),
                        "XX has no miss to pick a crash by; write a target, or -1, -2 …",
                    )

    def automatic_results(self) -> None:
        control = self.rules.control
        totals = control.dice.totals
        fails, keeps = control.always_fails, control.always_keeps
        for key, span, end in (("always_fails", fails, 0), ("always_keeps", keeps, -1)):
            if span and totals[end] not in span:
                self.report.error(
                    self.latest(span.place, self.at("control", "dice")),
                    f"control.{key} is {span}, but {control.dice} rolls {totals[0]} to "
                    f"{totals[-1]}; set it to {totals[end]}, a range that holds it, or none",
                )
        if fails and keeps and any(total in fails and total in keeps for total in totals):
            place = self.latest(keeps.place, fails.place)
            self.report.error(place, "always_fails and always_keeps overlap; part them")

    def crashes(self) -> None:
        crash = self.rules.crash
        self.every_speed(self.rules.crash_roll.speed_modifiers, "crash_roll", "speed_modifiers")
        for cause in CAUSES:
            self.bands(self.rules.crash_roll, "crash_roll", cause, None)
            place = self.at("crash", cause)
            if crash.picked_by == "miss":
                self.bands(crash, "crash", cause, crash.least_miss)
            elif crash.bands(cause) and place.file == self.tree.place.file:
                fix = f"change crash_roll.{cause} instead"
                self.report.error(place, f"crash.{cause} is for picking by the miss; {fix}")
        if crash.picked_by != "miss" and crash.follow_up == "same_miss":
            place = self.latest(self.at("crash", "follow_up"), self.at("crash", "picked_by"))
            self.report.error(place, "same_miss needs picked_by: miss; use follow_up: crash_roll")

    def bands(self, table: Bands, section: str, cause: Cause, lowest: int | None) -> None:
        bands, name = table.bands(cause), f"{section}.{cause}"
        here = self.at(section, cause)
        for result, span in bands.items():
            if result not in self.rules.results:
                fix = suggestion(result, self.rules.results, "add it under results")
                self.report.error(span.place, f"unknown result {quoted(result)}; {fix}")
            elif cause == "maneuver" and self.rules.results[result].then_crash:
                place = self.latest(span.place, self.at("results", result, "then_crash"))
                self.report.error(place, f"{result} leads back to {name}; use another result")
        if not bands:
            self.report.error(here, f"{name} has no bands; give each result its range")
            return

        def complain(problem: str, *spans: Span) -> None:
            self.report.error(self.latest(*(span.place for span in spans), here), problem)

        first, last = next(iter(bands.values())), next(reversed(bands.values()))
        if first.low is not None and (lowest is None or first.low > lowest):
            fix = f"write `{first.high} or less`" if lowest is None else f"start it at {lowest}"
            complain(f"{name} has a gap below {first.low}; {fix}", first)
        if last.high is not None:
            complain(f"{name} has a gap above {last.high}; write `{last.low}+`", last)
        for (mild, below), (harsh, above) in pairwise(bands.items()):
            pair = f"{mild} ({below}) and {harsh} ({above})"
            if below.high is None or above.low is None or below.high >= above.low:
                complain(f"in {name}, {pair} overlap; change one", above, below)
            elif below.high + 1 < above.low:
                complain(f"{name} has a gap between {pair}; widen one", above, below)

    def tables(self) -> None:
        rules = self.rules
        if sorted(rules.movement.phase_order) != [1, 2, 3, 4, 5]:
            place = self.at("movement", "phase_order")
            self.report.error(place, "phase_order is incomplete; list each of 1 to 5 once")
        if (rules.movement.inches_per_step * 4).denominator != 1:
            place = self.at("movement", "inches_per_step")
            self.report.error(place, "inches_per_step is too fine to measure; use quarter inches")
        if set(rules.ram.dice) != set(self.speeds[: len(rules.ram.dice)]):
            self.report.error(self.at("ram", "dice"), "ram.dice has a gap; fill it")
        if len(set(rules.damage.inner_order)) != len(INNER_LOCATIONS):
            fix = f"list {', '.join(INNER_LOCATIONS)} once each"
            self.report.error(
                self.at("damage", "inner_order"), f"inner_order repeats itself; {fix}"
            )

    def names(self) -> None:
        """A misspelt condition would never hold, and nobody would know."""
        rules = self.rules
        items = rules.equipment.values()
        effects = [effect for item in items for key in EFFECTS if (effect := getattr(item, key))]
        drops = rules.drops.values()
        terrains = [surface.terrain for surface in rules.surfaces.values() if surface.terrain]
        used: list[tuple[Iterable[str], Iterable[str]]] = [
            ((body.body_class for body in rules.bodies.values()), rules.classes),
            ((kind.plants for kind in rules.classes.values()), rules.power_plants),
            ((name for e in effects for name in (*e.on, *e.not_on)), rules.surfaces),
            ((name for e in effects for name in (*e.only_for, *e.not_for)), rules.classes),
            ((effect.together_with for effect in effects), rules.equipment),
            ((name for item in items for name in item.keeps_hc_on), rules.surfaces),
            ((name for item in items for name in item.not_for), rules.classes),
            ((name for surface in rules.surfaces.values() for name in surface.hc), rules.classes),
            ((name for terrain in terrains for name in terrain.underbody_spared), rules.classes),
            (rules.handling.unskilled_hc_for, SHAPES),
            ((weapon.drops for weapon in rules.weapons.values()), rules.drops),
            ((weapon.leaves for weapon in rules.weapons.values()), rules.drops),
            ((drop.becomes for drop in drops), rules.drops),
            ((drop.surface for drop in drops), rules.surfaces),
            ((case for drop in drops for case in drop.modifiers), rules.shooting.cases),
        ]
        for names, known in used:
            for name in (name for name in names if name and name not in known):
                fix = suggestion(name, known)
                self.report.error(place_of(name), f"unknown {quoted(name)}; {fix}")
