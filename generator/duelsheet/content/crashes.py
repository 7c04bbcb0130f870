"""The crash results and their effects."""

from dataclasses import dataclass

from duelsheet.content.phrases import in_book, in_brief, to_need
from duelsheet.content.wording import how_to_crash
from duelsheet.figures import minus
from duelsheet.rules.control import Cause
from duelsheet.rules.ruleset import Ruleset

_IN_BRIEF = {
    "trivial_skid": "Slide ¼″",
    "minor_skid": "Slide ½″, −5 mph",
    "moderate_skid": "Slide ¾″, −10 mph, 1 to each tire, then a trivial skid",
    "severe_skid": "Slide 1″, −20 mph, 2 to each tire, then a minor skid",
    "spinout": "1″ and 90° each phase moved, −20 mph a turn, 1d to each tire once",
    "roll": "1″ and ¼ roll a phase moved, −20 mph a turn, 1d to what lands",
    "burning_roll": "As above, and on fire on 1d of 4–6",
    "vault": "Fly 1d″, 3d to vaulting tires, collide, 1 to each occupant, roll",
    "minor_fishtail": "rear swings ¼″ to a random side",
    "major_fishtail": "swings ½″",
    "minor_fishtail_then_crash": "swings ¼″",
    "major_fishtail_then_crash": "swings ½″",
    "severe_fishtail_then_crash": "swings ¾″",
}


@dataclass(frozen=True)
class CrashRow:
    # One for each of the table's `lookups`.
    bands: list[str]
    name: str
    short: str
    effect: str
    # What is added to the number to hit, for the rest of the turn.
    shooting: str
    wreck: bool
    then_crash: bool


@dataclass(frozen=True)
class CrashTable:
    title: str
    # What is looked up: the miss, the crash roll, or both.
    lookups: list[str]
    rows: list[CrashRow]


@dataclass(frozen=True)
class CrashTables:
    instruction: str
    page: str
    maneuver: CrashTable
    hazard: CrashTable


def crash_tables(rules: Ruleset, instruction: str = "") -> CrashTables:
    return CrashTables(
        instruction or how_to_crash(rules),
        in_book(rules.crash_roll.page),
        _table(rules, "maneuver", "Table 1: maneuver"),
        _table(rules, "hazard", "Table 2: hazard"),
    )


def _table(rules: Ruleset, cause: Cause, title: str) -> CrashTable:
    lookups = {"missed by": rules.crash.bands(cause)} if rules.is_one_roll else {}
    if not rules.is_one_roll or (cause == "maneuver" and rules.uses_crash_roll):
        lookups["new roll" if lookups else "roll"] = rules.crash_roll.bands(cause)
    rows = []
    for key in dict.fromkeys(key for bands in lookups.values() for key in bands):
        result = rules.results[key]
        effect = in_brief(result.effect, _IN_BRIEF.get(key, "")).removesuffix(".")
        effect += ", then Table\u00a01" * result.then_crash
        rows.append(
            CrashRow(
                bands=[minus(bands.get(key, "")) for bands in lookups.values()],
                name=result.name,
                short=short_name(rules, key),
                effect=effect.replace(" mph", "\u00a0mph"),
                shooting=to_need(result.shooting),
                wreck=result.wreck,
                then_crash=result.then_crash,
            )
        )
    return CrashTable(title, list(lookups), rows)


def short_name(rules: Ruleset, key: str) -> str:
    return rules.results[key].short or rules.results[key].name[:6]
