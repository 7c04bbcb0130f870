"""Control rolls: what a driver needs, and the exact chance of everything that can follow."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import takewhile

from duelsheet.odds.dice import chances
from duelsheet.odds.handling import Handling, net_change
from duelsheet.rules.control import Cause
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import TableEntry

# No D in the rules comes near this.
_FURTHEST_D = 30


@dataclass(frozen=True)
class Need:
    """The roll that keeps control. With no target none is made, and `safe` says how it ends."""

    target: int | None
    roll_modifier: int = 0
    safe: bool = False


@dataclass(frozen=True)
class Odds:
    need: Need
    keep: Fraction
    # With `keep`, these sum to 1.
    outcomes: dict[str, Fraction]
    # Table 1 results that a hazard goes on to.
    follow_ups: dict[str, Fraction]
    wreck: Fraction


class Calculator:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        # Thousands of cells share a few dozen rolls.
        self.resolve = cache(self._resolve)
        self.crash_chances = cache(self._crash_chances)
        # So do the vehicles of one fight, from one edit to the next.
        self.odds = lru_cache(maxsize=1 << 13)(self._odds)

    def hc(self, handling: Handling, speed: int) -> int:
        """HC in play, which is also full handling status."""
        return handling.hc + net_change(handling.hc_changes, speed)

    def regained(self, handling: Handling, speed: int) -> int:
        """Handling status, each turn, up to `hc`."""
        rules = self.rules.handling
        skill = (handling.skill or 0) * rules.regains_skill
        reflexes = 0 if rules.regains_reflexes else handling.reflexes
        return max(rules.least_regained, self.hc(handling, speed) - reflexes + skill)

    def added_d(self, handling: Handling, speed: int, cause: Cause, braking: bool = False) -> int:
        """What the road and the gear add to a plain D."""
        changes = handling.maneuver_d if cause == "maneuver" else handling.hazard_d
        return net_change(changes + handling.braking_d * braking, speed, helps=-1)

    def difficulty(self, handling: Handling, speed: int, plain: int, cause: Cause) -> int:
        return max(self.rules.maneuvers.least_d, plain + self.added_d(handling, speed, cause))

    def skill_bonus(self, skill: int | None) -> int:
        if skill is not None and skill < 0:
            return self.skill_bonus(0) + skill
        return self.rules.control.skill_bonus["none" if skill is None else str(skill)]

    def wound_cost(self, skill: int | None) -> int:
        """What a wound takes off the skill bonus of a driver who has none yet."""
        if skill is None:
            return 0
        return self.skill_bonus(skill) - self.skill_bonus(skill + self.rules.damage.wound)

    def status_after(self, status: int, difficulty: int) -> int:
        return max(status - difficulty, self.rules.control.statuses[-1])

    def need_at(self, speed: int, status: int) -> Need:
        """Look up the control table. Past either end, read that end."""
        control = self.rules.control
        column = min(max(status, control.statuses[-1]), control.statuses[0])
        return self.need_for(control.table[speed][column])

    def need_for(self, entry: TableEntry) -> Need:
        if isinstance(entry, str):
            return Need(None, safe=entry == "safe")
        return Need(entry) if entry >= 0 else Need(self.rules.control.dice.totals[-1], entry)

    def is_rolled(self, difficulty: int, status: int) -> bool:
        """`difficulty` has the road and the gear counted, and `status` is that beforehand."""
        control = self.rules.control
        is_at_worst = self.rules.has_track and status <= control.statuses[-1]
        return difficulty > 0 or control.d0_is_rolled or is_at_worst

    def need(
        self,
        handling: Handling,
        speed: int,
        difficulty: int,
        cause: Cause = "maneuver",
        status: int | None = None,
    ) -> Need:
        control = self.rules.control
        hc = self.hc(handling, speed)
        difficulty = self.difficulty(handling, speed, difficulty, cause)
        status = hc if status is None else status
        if not self.is_rolled(difficulty, status):
            return Need(None, safe=True)
        if self.rules.has_track:
            return self.need_at(speed, status - difficulty)
        assert control.base_target is not None
        bonuses = hc + self.skill_bonus(handling.skill) + control.speed_modifiers[speed]
        target = control.base_target + difficulty - bonuses
        if control.lowest_target is not None:
            target = max(target, control.lowest_target)
        if control.highest_target is not None:
            target = min(target, control.highest_target)
        return Need(target)

    def crash_modifier(self, handling: Handling, speed: int, cause: Cause) -> int:
        """All that is added to the crash roll, but for the plain D."""
        roll = self.rules.crash_roll
        skill = (handling.skill or 0) if roll.skill_counts else 0
        road = handling.crash_roll + self.added_d(handling, speed, cause)
        return roll.speed_modifiers[speed] + roll.difficulty_offset + road - skill

    def _odds(
        self,
        handling: Handling,
        speed: int,
        difficulty: int,
        cause: Cause = "maneuver",
        status: int | None = None,
    ) -> Odds:
        """`status` is the handling status beforehand; left out, it is full."""
        need = self.need(handling, speed, difficulty, cause, status)
        added = self.added_to_crash_roll(handling, speed, difficulty, cause)
        return self.resolve(need, added, cause)

    def added_to_crash_roll(self, handling: Handling, speed: int, plain: int, cause: Cause) -> int:
        """A D that gear has taken to the floor counts as that on the crash roll too."""
        counted = self.difficulty(handling, speed, plain, cause)
        counted -= self.added_d(handling, speed, cause)
        return self.crash_modifier(handling, speed, cause) + counted

    def status_on_losing_corner(self, handling: Handling, status: int) -> int:
        return status if handling.rides_out_lost_wheel else self.rules.control.statuses[-1]

    def lost_corner(
        self, handling: Handling, speed: int, difficulty: int, status: int | None = None
    ) -> Odds:
        """The hazard of losing a corner's last tire, which takes all status."""
        if self.rules.has_track:
            before = self.hc(handling, speed) if status is None else status
            status = self.status_on_losing_corner(handling, before)
        return self.odds(handling, speed, difficulty, "hazard", status)

    @cached_property
    def easy_odds(self) -> Odds:
        """Of the highest target that every roll meets just as it would any lower one."""
        totals = self.rules.control.dice.totals
        lowest = Need(totals[0] - _FURTHEST_D)
        alike = takewhile(
            lambda target: all(self.miss(Need(target), t) == self.miss(lowest, t) for t in totals),
            range(totals[0] - 1, totals[-1] + 1),
        )
        return self.resolve(Need(max(alike, default=totals[0] - 1)), 0, "maneuver")

    def is_easy(self, need: Need) -> bool:
        """Whether its number does not matter. Under a track, only no roll at all is that."""
        if need.target is None or self.rules.has_track:
            return need.safe
        return need.target <= (self.easy_odds.need.target or 0)

    def keep(self, need: Need) -> Fraction:
        return self.resolve(need, 0, "maneuver").keep

    def miss(self, need: Need, total: int) -> int | None:
        """By how much this total of the dice misses, or None if it keeps control."""
        assert need.target is not None
        control = self.rules.control
        if control.always_fails and total in control.always_fails:
            shortfall = need.target - total
        else:
            shortfall = need.target - total - need.roll_modifier
            beats = shortfall < 0 or (shortfall == 0 and not control.tie_fails)
            if beats or (control.always_keeps and total in control.always_keeps):
                return None
        return max(shortfall, self.rules.crash.least_miss)

    def _misses(self, need: Need) -> dict[int, Fraction]:
        if need.target is None:
            return {} if need.safe else {0: Fraction(1)}
        misses: dict[int, Fraction] = defaultdict(Fraction)
        for total, chance in chances(self.rules.control.dice).items():
            if (miss := self.miss(need, total)) is not None:
                misses[miss] += chance
        return misses

    def _crash_chances(self, modifier: int, cause: Cause) -> dict[str, Fraction]:
        roll = self.rules.crash_roll
        results: dict[str, Fraction] = defaultdict(Fraction)
        for total, chance in chances(roll.dice).items():
            results[roll.result(cause, total + modifier)] += chance
        return dict(results)

    def _results(
        self, by_miss: bool, miss: int, modifier: int, cause: Cause
    ) -> dict[str, Fraction]:
        if by_miss:
            return {self.rules.crash.result(cause, miss): Fraction(1)}
        return self.crash_chances(modifier, cause)

    def _resolve(self, need: Need, modifier: int, cause: Cause) -> Odds:
        rules = self.rules
        misses = self._misses(need)
        lost = sum(misses.values(), Fraction())
        if lost and not rules.is_one_roll:
            misses = {0: lost}  # The size of the miss does not matter.
        outcomes: dict[str, Fraction] = defaultdict(Fraction)
        follow_ups: dict[str, Fraction] = defaultdict(Fraction)
        wreck = Fraction()
        same_miss = rules.crash.follow_up == "same_miss"
        for miss, chance in misses.items():
            for first, share in self._results(rules.is_one_roll, miss, modifier, cause).items():
                reached = chance * share
                outcomes[first] += reached
                if rules.results[first].wreck:
                    wreck += reached
                elif rules.results[first].then_crash:
                    for second, part in self._results(
                        same_miss, miss, modifier, "maneuver"
                    ).items():
                        follow_ups[second] += reached * part
                        if rules.results[second].wreck:
                            wreck += reached * part
        return Odds(need, 1 - lost, self._in_order(outcomes), self._in_order(follow_ups), wreck)

    def _in_order(self, by_result: dict[str, Fraction]) -> dict[str, Fraction]:
        return {result: by_result[result] for result in self.rules.results if result in by_result}

    def keep_through(self, handling: Handling, speed: int, difficulties: list[int]) -> Fraction:
        """The chance of keeping control through maneuvers in one turn, from full status."""
        chance, status = Fraction(1), self.hc(handling, speed)
        for difficulty in difficulties:
            chance *= self.keep(self.need(handling, speed, difficulty, "maneuver", status))
            if self.rules.has_track:
                drop = self.difficulty(handling, speed, difficulty, "maneuver")
                status = self.status_after(status, drop)
        return chance


_last: list[Calculator] = []


def calculator_for(rules: Ruleset) -> Calculator:
    """The same one for as long as the rules are, so that it remembers."""
    if not _last or _last[0].rules is not rules:
        _last[:] = [Calculator(rules)]
    return _last[0]
