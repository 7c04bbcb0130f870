"""Clauses that are one phrase, though commas part them: `2 MGs, one front, one back`."""

from duelsheet.reading import limits
from duelsheet.roster.formats.paste.clauses import Clause
from duelsheet.roster.formats.paste.facts import (
    CONDITIONAL,
    UNLABELLED,
    Accessory,
    ArmorType,
    AsWritten,
    Figure,
    People,
    Plate,
    Property,
    Reference,
    Skill,
    Weapons,
)
from duelsheet.roster.formats.paste.phrases import without_heading
from duelsheet.roster.formats.paste.readers.properties import read_belongings
from duelsheet.roster.formats.paste.readers.tallies import read_tally
from duelsheet.roster.formats.paste.spans import Span, Spans
from duelsheet.roster.tokens import DASH

# This keeps the work in step with the length of the text.
_MOST_JOINED = 14
_CARRY_ON = ("with", "each", "both", "all", "loaded", "linked")
_CLOSING = ("hc", "acceleration", "top_speed", "weight", "cost")
_LONGEST_MENTION = 4  # terms


class Joiner:
    def __init__(self, spans: Spans, clauses: list[Clause]) -> None:
        self.spans = spans
        self.clauses = clauses

    def alone(self, index: int) -> Span:
        start, stop, _ = self.clauses[index]
        return self.spans.read(start, stop)

    def phrase_at(self, first: int) -> tuple[Span, int]:
        """The longest run of clauses from here that is one phrase, and the last of them."""
        head, last = self.alone(first), first
        if tally := self.tally_at(first):
            return tally
        is_aside = head.scan.sense(0, "aside") or self.lists_cargo(first)
        is_aside = is_aside and head.scan.text(1) in (":", DASH)
        continues = self.continues_aside if is_aside else self.may_continue
        end = len(self.clauses) if is_aside else min(len(self.clauses), first + _MOST_JOINED)
        while last + 1 < end and continues(first, last + 1):
            last += 1
        for index in range(last, first - 1, -1):
            if index > first and not is_aside and _is_open_list(head, self.alone(index)):
                continue
            joined = self.spans.read(head.start, self.clauses[index].stop)
            if is_aside:
                facts = read_belongings(joined.scan)
                return joined.saying((AsWritten(),) if facts is None else facts), index
            if joined.is_counted and not _ends_in_new_part(joined, head, self.alone(index)):
                return joined, index
        return head, first

    def tally_at(self, first: int) -> tuple[Span, int] | None:
        """`Damage: front 20, power plant 2` runs for as long as it lists parts with points."""
        found = None
        for index in range(first, min(len(self.clauses), first + limits.ITEMS)):
            start, stop = self.clauses[first].start, self.clauses[index].stop
            is_own = index == first or not self.alone(index).gives(*_CLOSING)
            facts = is_own and read_tally(self.spans.whole.part(start, stop))
            if not facts or (index > first and self.clauses[index].joint == "sentence"):
                break
            found = Span(start, stop, self.spans.whole.part(start, stop), facts), index
        return found

    def lists_cargo(self, first: int) -> bool:
        """A sentence like `Cargo: tool kit, shotgun`, which gives things and no capacity."""
        scan = self.alone(first).scan
        is_apart = self.clauses[first].joint in ("sentence", "line")
        has_things = scan.find("accessory", "gear") or any(map(scan.is_unknown, range(len(scan))))
        return is_apart and scan.text(0) == "cargo" and bool(has_things)

    def continues_aside(self, first: int, index: int) -> bool:
        """It runs to a figure or label, or to the end of its sentence or own paragraph."""
        span, joints = self.alone(index), ("comma", "sentence") if first == 0 else ("comma",)
        return self.clauses[index].joint in joints and not (span.scan.has(":") or span.says(Figure))

    def may_continue(self, first: int, index: int) -> bool:
        head, span, joint = self.alone(first), self.alone(index), self.clauses[index].joint
        if joint == "sentence" or head.gives("name") or _is_strange(head) or _is_strange(span):
            return False
        if head.scan.sense(0, "allowance") and head.says(AsWritten):
            is_priced = index + 1 < len(self.clauses) and self.alone(index + 1).gives("cost")
            return joint == "comma" and _continues_allowance(head, span, is_priced)
        if not span.is_counted or span.scan.text(0) in _CARRY_ON:
            return True
        if not head.is_counted and head.scan.has(":") and joint == "comma":
            return True  # `Engine: gas, 250 cid`
        if head.says(People) and span.scan.sense(0, "role") and span.scan.has("both", "all"):
            return True  # `driver, gunner (both w/BA)`
        if _continues_armor(head, span) or _continues_field(head, span):
            return True
        if head.says(Figure):
            return _is_off_road_hc(head, span) or self.continues_loaded_figures(first, span)
        is_in_list = joint == "comma" and (
            _continues_gear(head, span) or _continues_mention(head, span)
        )
        return is_in_list or (
            bool(_weapons_of(head)) and _continues_weapons(head, span, joint == "comma")
        )

    def continues_loaded_figures(self, first: int, span: Span) -> bool:
        """The second acceleration of `Accel. 10, …, Accel. 5, top speed 100 with cargo`."""
        keys = [key for key in ("acceleration", "top_speed") if self.alone(first).gives(key)]
        is_repeat = any(self.alone(index).gives(*keys) for index in range(max(0, first - 4), first))
        return is_repeat and any(figure.rank == CONDITIONAL for figure in span.all(Figure))


def _is_strange(span: Span) -> bool:
    """Only a load or a name may be words that we do not know."""
    scan = span.scan
    has_unknown = any(map(scan.is_unknown, range(len(scan))))
    return has_unknown and not span.is_counted and not scan.find("ammo", "shots")


def _continues_allowance(head: Span, span: Span, is_priced: bool) -> bool:
    """The pounds of `Cargo: 2 spaces, 200 lbs.` are the cargo's, unless a price follows."""
    if head.scan.has("("):
        return False
    if not span.says(Figure):
        return not span.is_counted or bool(span.scan.sense(1, "spaces"))
    is_pounds = any(f.key == "weight" and f.rank == UNLABELLED for f in span.all(Figure))
    lacks_pounds = bool(head.scan.find("spaces")) and not head.scan.find("pounds")
    return is_pounds and lacks_pounds and not is_priced


def _continues_armor(head: Span, span: Span) -> bool:
    if not (head.says(Plate, ArmorType) or (head.scan.find("armor") and not head.says(AsWritten))):
        return False
    is_side = span.scan.text(0) == "top" or (len(span.scan) == 2 and span.scan.find("side"))
    is_bare = span.scan.sense(0, "none") and span.scan.find("side")
    is_more = (
        is_side or is_bare or (span.says(Plate) and not span.scan.sense(0, "armor", "armor_type"))
    )
    return bool(is_more) or span.gives("armor_total")


def _continues_field(head: Span, span: Span) -> bool:
    """`Component armor: driver 10, plant 5`, and `Skills: Driver +1, Gunner +2`."""
    if not (head.scan.has(":") or _heads_own_line(head)) or span.scan.has(":"):
        return False
    is_shell = head.scan.sense(0, "component_armor") and span.scan.find("number")
    return bool(is_shell) or (span.says(Skill) and not head.says(Skill))


def _is_off_road_hc(head: Span, span: Span) -> bool:
    return head.gives("hc") and len(span.scan) == 2 and span.scan.sense(1, "grade") == "off-road"


def _continues_gear(head: Span, span: Span) -> bool:
    """`Gunner with BA, SMG and computer`."""
    is_gear = span.scan.find("gear", "computer", "component_armor")
    names_part = span.scan.find("role", "weapon", "power_plant", "gas_tank")
    is_equipped = (head.says(People) and head.says(Property)) or _heads_own_line(head)
    return is_equipped and bool(is_gear) and not names_part


def _heads_own_line(head: Span) -> bool:
    """All that follows `Gunner:` is the gunner's."""
    scan = without_heading(head.scan) or head.scan
    start = scan.skip(0, (DASH,))
    return bool(scan.sense(start, "role")) and scan.text(start + 1) in (":", DASH)


def _continues_mention(head: Span, span: Span) -> bool:
    """`CA around driver, gunner and plant`."""
    targets = (target for fact in head.all(Property) for target in fact.targets)
    is_open = any(isinstance(target, Reference) for target in targets) and not head.scan.has(
        "and", ")"
    )
    is_mention = span.says(People, Weapons) and len(span.scan) <= _LONGEST_MENTION
    return is_open and is_mention and not head.says(People, Weapons)


def _weapons_of(span: Span) -> list[Weapons]:
    """Those that it lists, or would if no other phrase did."""
    targets = (target for fact in span.all(Property) for target in fact.targets)
    brought = (target.otherwise for target in targets if isinstance(target, Reference))
    return [*span.all(Weapons), *(part for part in brought if isinstance(part, Weapons))]


def _continues_weapons(head: Span, span: Span, is_same_line: bool) -> bool:
    """`Front: MG, RL`, `MG, in a turret` and `RL, front (linked to MG)`."""
    is_unplaced = not all(weapons.mounts[0] for weapons in _weapons_of(head))
    if (
        is_unplaced
        and is_same_line
        and span.scan.sense(0, "side", "housing")
        and not span.says(Plate)
    ):
        return True
    is_place = head.scan.sense(0, "side", "housing") and head.scan.first(":") < 3
    if is_place and is_same_line and any(not weapons.mounts[0] for weapons in span.all(Weapons)):
        return True
    if is_unplaced and is_same_line and span.says(Weapons) and not head.says(Property):
        return True  # `OJ, MD and SS back`
    is_housing = span.says(AsWritten) and bool(span.scan.find("housing"))
    return is_housing and (span.scan.has("in", "on") or (is_unplaced and span.scan.has("one", "1")))


def _is_open_list(head: Span, last: Span) -> bool:
    """Weapons share the place of the last only if an `and` closes their list."""
    is_list = head.says(Weapons) and last.says(Weapons) and not head.scan.has(":", "with")
    is_closed = last.scan.first("and") < min(last.scan.find("side", "housing"), default=0)
    return is_list and not is_closed and last.scan.text(0) not in _CARRY_ON


def _ends_in_new_part(joined: Span, head: Span, last: Span) -> bool:
    """`BA for driver, gunner` lists a gunner; `BA for driver, gunner and passenger` does not."""
    if head.says(Weapons) and not _weapons_of(joined):
        return True  # They would be only a mention.
    if last is head or last.scan.text(0) in _CARRY_ON:
        return False
    if not joined.says(Property):
        return False
    added = joined.scan.part(len(head.scan))
    if head.says(People) and last.says(Accessory) and not _heads_own_line(head):
        # The SMG of `gunner w/BA, SMG` is the gunner's, but a computer may be anybody's.
        return not (added.has("and") or (head.scan.find("gear") and not added.find("computer")))
    if head.says(Weapons) or not last.says(People, Weapons):
        return False
    return not (head.scan.has(":") or joined.scan.part(last.start - head.start - 1).has("and"))
