"""Clauses that are one phrase, though commas part them: `2 MGs, one front, one back`."""

from collections.abc import Callable
from functools import partial

from duelsheet.reading import limits
from duelsheet.roster.formats.paste.clauses import Clause
from duelsheet.roster.formats.paste.facts import (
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
        return self.tally_at(first) or self.aside_at(first) or self.item_at(first)

    def last_while(self, first: int, continues: Callable[[int], bool], most: int) -> int:
        end = min(len(self.clauses), first + most)
        return next((index for index in range(first + 1, end) if not continues(index)), end) - 1

    def joined(self, first: int, last: int) -> Span:
        return self.spans.read(self.clauses[first].start, self.clauses[last].stop)

    def item_at(self, first: int) -> tuple[Span, int]:
        head = self.alone(first)
        last = self.last_while(first, partial(self.may_continue, head), _MOST_JOINED)
        for index in range(last, first, -1):
            if _is_open_list(head, tail := self.alone(index)):
                continue
            joined = self.joined(first, index)
            if joined.is_counted and not _ends_in_new_part(joined, head, tail):
                return joined, index
        return head, first

    def aside_at(self, first: int) -> tuple[Span, int] | None:
        """It runs to a figure or label, or to the end of its sentence or own paragraph."""
        scan = self.alone(first).scan
        is_apart = self.clauses[first].joint in ("sentence", "line")
        lists_cargo = (
            is_apart
            and scan.text(0) == "cargo"
            and (scan.find("accessory", "gear") or scan.unknown)
        )
        if not (scan.sense(0, "aside") or lists_cargo) or scan.text(1) not in (":", DASH):
            return None
        joints = ("comma", "sentence") if first == 0 else ("comma",)

        def continues(index: int) -> bool:
            span = self.alone(index)
            return self.clauses[index].joint in joints and not (
                span.scan.has(":") or span.says(Figure)
            )

        last = self.last_while(first, continues, len(self.clauses))
        joined = self.joined(first, last)
        facts = read_belongings(joined.scan)
        return joined.saying((AsWritten(),) if facts is None else facts), last

    def tally_at(self, first: int) -> tuple[Span, int] | None:
        """`Damage: front 20, power plant 2` runs for as long as it lists parts with points."""

        def continues(index: int) -> bool:
            is_apart = self.clauses[index].joint == "sentence" or self.alone(index).gives(*_CLOSING)
            return not is_apart and bool(read_tally(self.joined(first, index).scan))

        if not read_tally(self.alone(first).scan):
            return None
        last = self.last_while(first, continues, limits.ITEMS)
        joined = self.joined(first, last)
        return joined.saying(read_tally(joined.scan) or ()), last

    def may_continue(self, head: Span, index: int) -> bool:
        span, joint = self.alone(index), self.clauses[index].joint
        if joint == "sentence" or head.gives("name") or _is_strange(head) or _is_strange(span):
            return False
        if head.scan.sense(0, "allowance") and head.says(AsWritten):
            is_priced = index + 1 < len(self.clauses) and self.alone(index + 1).gives("cost")
            return joint == "comma" and _continues_allowance(head, span, is_priced)
        if not span.is_counted:  # `RLs front` opens another item, though it is not yet whole.
            return not (
                head.is_counted and span.scan.sense(0, "weapon") and span.scan.sense(1, "side")
            )
        if span.scan.text(0) in _CARRY_ON:
            return True
        tests = (*_ON_ANY_LINE, *_AFTER_A_COMMA) if joint == "comma" else _ON_ANY_LINE
        return any(continues(head, span) for continues in tests)


def _is_strange(span: Span) -> bool:
    """Only a load or a name may be words that we do not know."""
    scan = span.scan
    return bool(scan.unknown) and not span.is_counted and not scan.find("ammo", "shots")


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


def _continues_value(head: Span, span: Span) -> bool:
    """`Engine: gas, 250 cid`, and `driver, gunner (both w/BA)`."""
    is_for_all = head.says(People) and span.scan.sense(0, "role") and span.scan.has("both", "all")
    return bool(is_for_all) or (not head.is_counted and head.scan.has(":"))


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


def _continues_weapons(head: Span, span: Span) -> bool:
    """`Front: MG, RL`, `MG, in a turret` and `OJ, MD and SS back`."""
    listed, scan = _weapons_of(head), span.scan
    is_place = head.scan.sense(0, "side", "housing") and head.scan.first(":") < 3
    if listed and is_place and any(not weapons.mounts[0] for weapons in span.all(Weapons)):
        return True
    if all(weapons.mounts[0] for weapons in listed):
        return bool(
            listed and span.says(AsWritten) and scan.find("housing") and scan.has("in", "on")
        )
    is_mount = scan.sense(0, "side") or (span.says(AsWritten) and scan.find("housing"))
    return bool(is_mount and not span.says(Plate)) or (
        span.says(Weapons) and not head.says(Property)
    )


_ON_ANY_LINE = (_continues_armor, _continues_field, _is_off_road_hc)
_AFTER_A_COMMA = (_continues_value, _continues_gear, _continues_mention, _continues_weapons)


def _is_open_list(head: Span, last: Span) -> bool:
    """Weapons share the place of the last only if an `and` closes their list."""
    is_list = head.says(Weapons) and last.says(Weapons) and not head.scan.has(":", "with")
    is_closed = last.scan.first("and") < min(last.scan.find("side", "housing"), default=0)
    return is_list and not is_closed and last.scan.text(0) not in _CARRY_ON


def _ends_in_new_part(joined: Span, head: Span, last: Span) -> bool:
    """`BA for driver, gunner` lists a gunner; `BA for driver, gunner and passenger` does not."""
    if head.says(Weapons) and not _weapons_of(joined):
        return True  # They would be only a mention.
    if last.scan.text(0) in _CARRY_ON or not joined.says(Property):
        return False
    added = joined.scan.part(len(head.scan))
    if head.says(People) and last.says(Accessory) and not _heads_own_line(head):
        # The SMG of `gunner w/BA, SMG` is the gunner's, but a computer may be anybody's.
        return not (added.has("and") or (head.scan.find("gear") and not added.find("computer")))
    if head.says(Weapons) or not last.says(People, Weapons):
        return False
    return not (head.scan.has(":") or joined.scan.part(last.start - head.start - 1).has("and"))
