"""Checks that the tables of damage, fire and collisions can be rolled and read."""

from collections.abc import Callable, Iterator

from duelsheet.reading.problems import Place, Report
from duelsheet.rules.ruleset import RuleTables
from duelsheet.rules.values import Span

_ONE_DIE = range(1, 7)

Finder = Callable[..., Place]


def check_fight(rules: RuleTables, at: Finder, latest: Finder, report: Report) -> None:
    """`at` gives the line of some keys, and `latest` the user's own of some lines."""
    damage = rules.damage
    for name, span in _on_one_die(rules):
        if any(end is not None and end not in _ONE_DIE for end in (span.low, span.high)):
            report.error(span.place, f"{name} is {span}, but is rolled on one die; use 1 to 6")
    totals = damage.location_dice.totals
    if not any(total in damage.lone_wheel for total in totals):
        problem = f"{damage.location_dice} cannot roll lone_wheel’s {damage.lone_wheel}"
        place = latest(damage.lone_wheel.place, at("damage", "location_dice"))
        report.error(place, f"{problem}; change one of them")
    for total in totals:
        if len(hit := [span for span in damage.cycle_side.values() if total in span]) != 1:
            problem = "an overlap" if hit else "a gap"
            fix = f"give each total of {damage.location_dice} one part"
            places = (at("damage", "location_dice"), *(s.place for s in damage.cycle_side.values()))
            report.error(latest(*places), f"cycle_side has {problem} at {total}; {fix}")
            break
    # Frailer people are simply dead sooner, so only a limit that was itself raised is a mistake.
    if damage.out_at > rules.crew.dp and at("damage", "out_at").file != at("damage", "wound").file:
        problem = f"out_at is more than a person’s {rules.crew.dp} points"
        report.error(at("damage", "out_at"), f"{problem}; lower it, or raise crew.dp")
    collisions = rules.collisions
    shares = {
        "kept_step": [collisions.kept_step],
        "kept_otherwise": [s for row in collisions.kept_otherwise.values() for s in row.values()],
    }
    for key in (key for key, own in shares.items() if max(own, default=0) > 1):
        report.error(at("collisions", key), f"{key} is a share of a speed; use 1 or less")


def _on_one_die(rules: RuleTables) -> Iterator[tuple[str, Span]]:
    damage = rules.damage
    forms = (damage.metal, rules.fire, *rules.drops.values(), *rules.equipment.values())
    yield from ((key, value) for form in forms for key, value in form if isinstance(value, Span))
    yield from ((key, getattr(damage, key)) for key in ("sidecar_is_hit", "lone_wheelguard"))
    for key in ("wheelguards", "through_to_sidecar"):
        yield from ((key, span) for span in getattr(damage, key).values())
