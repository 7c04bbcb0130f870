"""What makes a shot easier or harder, as amounts to add to the number needed."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from duelsheet.content.phrases import in_brief, joined, to_need
from duelsheet.content.wording import natural
from duelsheet.figures import inches, percent
from duelsheet.odds.gunnery import hit_chance, range_modifier
from duelsheet.rules.ruleset import Ruleset

_FAR_BANDS, _GRID_BANDS = 4, 6
# The rules' groups of modifiers, as a row's caption.
_CAPTIONS = {"Target": "target", "Sight": "sight", "Firer": "you"}


@dataclass(frozen=True)
class RangeBand:
    heading: str
    # Where it starts, in inches, and what it adds to the number needed.
    start: float
    adds: int


def range_bands(rules: Ruleset, far: int = _FAR_BANDS) -> list[RangeBand]:
    ranges = rules.shooting.range
    near = ranges.point_blank_under
    first_step = int(near // ranges.step) + 1
    starts = [near, *(ranges.step * step for step in range(first_step, first_step + far))]
    return [
        RangeBand(f"<{inches(near)}", 0, -ranges.point_blank),
        *(RangeBand(inches(s), s, -range_modifier(rules.shooting, s)) for s in starts),
    ]


@dataclass(frozen=True)
class Modifiers:
    """A grid: a column for each amount, and a row for each kind of case."""

    amounts: list[str]
    rows: dict[str, list[str]]
    effective_speed: str
    # Trikes and oversized vehicles.
    sizes: str
    # The chance of rolling each number or more.
    chances: dict[str, str]


def shot_modifiers(
    rules: Ruleset, counted_surface: str = "", with_range: bool = False, wounded: str = "wounded"
) -> Modifiers:
    """A surface that is in the numbers already is left out, so that nobody adds it twice."""
    cases = {"range": _by_range(rules) if with_range else [], "its speed": _by_speed(rules)}
    for group, own in rules.shooting.modifiers.items():
        cases[_CAPTIONS.get(group, group.lower())] = list(own.items())
    if wounded:
        cases.setdefault("you", []).append((wounded, rules.damage.wound))
    for caption, case in () if counted_surface else _by_surface(rules):
        cases.setdefault(caption, []).append(case)
    amounts = sorted({by for row in cases.values() for _, by in row if by}, reverse=True)
    rows = {
        caption: ["; ".join(case for case, own in row if own == by) for by in amounts]
        for caption, row in cases.items()
        if any(by for _, by in row)
    }
    totals = rules.shooting.dice.totals
    chances = {target: hit_chance(rules.shooting, target) for target in totals}
    surest = max(target for target in totals if chances[target] == chances[totals[0]])
    return Modifiers(
        amounts=[to_need(by) for by in amounts],
        rows=rows,
        effective_speed=in_brief(
            rules.shooting.effective_speed_in_words,
            "Its speed counts in full side-on, half end-on. Abreast, same way: the difference. "
            "Nose to tail: half that.",
        ),
        sizes=sizes_in_words(rules.shooting.sizes, rules),
        chances={
            f"≤{target}" if target == surest else str(target): f"{percent(chance)}%"
            for target, chance in chances.items()
            if target >= surest
        },
    )


def _by_range(rules: Ruleset) -> list[tuple[str, int]]:
    near, *far = range_bands(rules, _GRID_BANDS)
    under = f"under\u00a0{inches(rules.shooting.range.point_blank_under)}"
    return [(under, -near.adds), *((f"{band.heading}+", -band.adds) for band in far)]


def _by_speed(rules: Ruleset) -> list[tuple[str, int]]:
    table = sorted(rules.shooting.target_speed.items())
    firsts = [next(run) for _, run in groupby(table, key=lambda row: row[1])]
    return [(f"{speed}+" if speed else "stopped", by) for speed, by in firsts]


def _by_surface(rules: Ruleset) -> list[tuple[str, tuple[str, int]]]:
    """The many surfaces that share a modifier are one case."""
    names = defaultdict(list)
    for name, surface in rules.surfaces.items():
        names[surface.to_hit].append(name)
    most = max(names.values(), key=len, default=[])
    return [
        ("you", ("bad surface", by)) if alike is most else ("sight", (", ".join(alike), by))
        for by, alike in names.items()
    ]


def sizes_in_words(sizes: Mapping[str, tuple[int, int]], rules: Ruleset) -> str:
    """`light trike +3/+2, medium +2/+1`."""
    told, last = [], ""
    for name, (end, side) in sizes.items():
        size, _, noun = name.rpartition(" ")
        told.append(
            f"{size if size and noun == last else name}\u00a0{to_need(end)}/{to_need(side)}"
        )
        last = noun
    has_trike = any(name.endswith("trike") for name in sizes)
    top = f"; a trike’s top, {to_need(rules.shooting.trike_top)} more" if has_trike else ""
    return f"End/side of a {', '.join(told)}{top}." if told else ""


def roll_to_hit(rules: Ruleset) -> str:
    dice, misses = rules.shooting.dice, rules.shooting.always_misses
    return joined(
        f"roll that or more on {dice}.", misses and f"{natural(misses, dice)} misses.", by=" "
    )


def how_to_shoot(rules: Ruleset) -> str:
    return f"Round the range down, add what applies, {roll_to_hit(rules)}"


def further_range(rules: Ruleset) -> str:
    ranges = rules.shooting.range
    return f"Each further {inches(ranges.step)} adds {-ranges.each_step}."
