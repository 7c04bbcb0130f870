"""From a vehicle, its driver and the road to all that its odds depend on."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from duelsheet.roster.fitted import Unit
from duelsheet.roster.models import Driver
from duelsheet.rules.equipment import Body
from duelsheet.rules.gear import SPOILER, Effect, Item
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import Span

# How far a table runs when the vehicle gives no top speed.
UNSTATED_TOP_SPEED = 100


@dataclass(frozen=True)
class Change:
    by: int
    # Left out, at every speed.
    speed: Span | None = None
    # Of the changes in one group, only the one that helps most counts.
    group: str = ""
    why: str = field(default="", compare=False)


Changes = tuple[Change, ...]


@dataclass(frozen=True)
class Handling:
    # As built.
    hc: int
    # With a wound counted, so it may be below 0. None is unskilled.
    skill: int | None = 0
    hc_changes: Changes = ()
    maneuver_d: Changes = ()
    hazard_d: Changes = ()
    # Besides `maneuver_d`.
    braking_d: Changes = ()
    crash_roll: int = 0
    # Whether a lost corner is no more than a hazard of its D.
    rides_out_lost_wheel: bool = False
    # The part of `hc_changes` that the reflex roll gave.
    reflexes: int = 0


def net_change(changes: Changes, speed: int, helps: int = 1) -> int:
    """`helps` is the sign of a change for the better."""
    if not changes:
        return 0
    best: dict[object, int] = {}
    for index, change in enumerate(changes):
        if change.speed is None or speed in change.speed:
            key = change.group or index
            best[key] = max(best.get(key, change.by * helps), change.by * helps)
    return sum(best.values()) * helps


@dataclass(frozen=True)
class Build:
    """What a vehicle brings to its handling."""

    hc: int
    body: Body = field(default_factory=lambda: Body.model_construct(shape="car"))
    items: Mapping[str, Item] = field(default_factory=dict)
    # As a design states them.
    hc_bonus: int | None = None
    hc_off_road: int | None = None
    hc_loss: int = 0
    driver_hits: int = 0


def handling_of(unit: Unit, driver: Driver, rules: Ruleset, surface: str) -> Handling:
    vehicle = unit.vehicle
    assert vehicle.hc is not None
    build = Build(
        hc=vehicle.hc,
        body=unit.body,
        items={gear.key: gear.item for gear in unit.working_gear if not gear.hull},
        hc_bonus=vehicle.hc_bonus,
        hc_off_road=vehicle.hc_off_road,
        hc_loss=hc_lost(unit, rules),
        driver_hits=next(unit.hits_taken(person) for person in unit.crew if person.leads),
    )
    return handling_for(build, driver, rules, surface)


def hc_lost(unit: Unit, rules: Ruleset) -> int:
    given = unit.hc_loss
    return -rules.damage.lost_tire_hc * unit.lost_corners if given is None else given


def handling_for(build: Build, driver: Driver, rules: Ruleset, surface: str = "") -> Handling:
    is_out = build.driver_hits >= rules.damage.out_at
    skill = 0 if is_out else driver.skill
    if skill is not None and build.driver_hits and not is_out:
        skill += rules.damage.wound
    unskilled = rules.handling.unskilled_in(build.body.shape)
    reflexes = driver.reflex if rules.handling.reflex_bonus and not is_out else 0
    road = rules.surfaces.get(surface)
    road_d = Change(road.d if road else 0, why=surface)

    def gear(key: str) -> Iterator[Change]:
        return gear_changes(build.items, key, build.body, surface, rules)

    return Handling(
        hc=build.hc,
        skill=skill,
        hc_changes=_real(
            *_hc_of_build(build, list(gear("hc")), rules, surface),
            Change(-build.hc_loss, why="lost"),
            Change(reflexes or 0, why="reflexes"),
            Change(unskilled if skill is None else 0, why="unskilled"),
        ),
        maneuver_d=_real(road_d, *gear("maneuver_d")),
        hazard_d=_real(*[road_d] * bool(road and road.hazards_too), *gear("hazard_d")),
        braking_d=_real(*gear("braking_d")),
        crash_roll=road.crash_roll if road else 0,
        rides_out_lost_wheel=any(item.lost_wheel_hc is not None for item in build.items.values()),
        reflexes=reflexes or 0,
    )


def _real(*changes: Change) -> Changes:
    return tuple(change for change in changes if change.by)


def gear_changes(
    items: Mapping[str, Item], key: str, body: Body, surface: str, rules: Ruleset
) -> Iterator[Change]:
    """What the items' effects of this kind change, from the numbers that a design states."""
    for name, item in items.items():
        effect: Effect | None = getattr(item, key)
        if effect is None or (effect.group == SPOILER and not rules.handling.spoiler_counts):
            continue
        holds = effect.holds(surface, body.body_class, set(items))
        why = " and ".join(filter(None, (effect.together_with, name)))
        if holds and not effect.in_design:
            yield Change(effect.by, effect.speed, effect.group, why)
        elif effect.in_design and not holds and effect.holds("", body.body_class, set(items)):
            yield Change(-effect.by, why=f"no {name} bonus")


def _hc_of_build(
    build: Build, from_gear: list[Change], rules: Ruleset, surface: str
) -> Iterable[Change]:
    effects = [e for item in build.items.values() if (e := item.hc) and e.group == SPOILER]
    usual = rules.usual_spoiler
    spoilers = [change for change in from_gear if change.group == SPOILER]
    if build.hc_bonus not in (None, max((e.by for e in effects), default=None)):
        if not effects and usual and rules.handling.spoiler_counts:
            spoilers = [Change(0, usual.speed, SPOILER, "as designed")]
        spoilers = [Change(build.hc_bonus or 0, c.speed, c.group, c.why) for c in spoilers]
    others = [change for change in from_gear if change.group != SPOILER]
    road = rules.surfaces[surface].hc if surface else {}
    if road and build.hc_off_road is not None:
        return Change(build.hc_off_road - build.hc, why=surface), *spoilers
    is_spared = any(surface in item.keeps_hc_on for item in build.items.values())
    loss = 0 if is_spared else road.get(build.body.body_class, road.get("car", 0))
    return Change(loss, why=surface), *others, *spoilers


def speeds_of(unit: Unit, rules: Ruleset) -> range:
    """Gear that can be switched on takes the table past top speed."""
    top_speed = unit.vehicle.top_speed
    further = max([0, *(gear.item.top_speed for gear in unit.working_gear)])
    return rules.speeds(top_speed + further if top_speed else UNSTATED_TOP_SPEED)
