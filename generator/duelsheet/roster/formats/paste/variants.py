"""Telling where a design ends and a variant of it begins."""

from duelsheet.roster.formats.paste.clauses import LABELS, Clause
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.tokens import DASH

_LONGEST_HEADING = 9  # terms


def opens_variant(scan: Scan, after_design: bool = True) -> bool:
    """`Variant A: …`, `Laser Option - …`, `Mark II: replace …` or `Replace the MG …`."""
    mark = _end_of_heading(scan)
    heading = scan.part(0, mark or 1)
    for index in heading.find("variant"):
        lists_equipment = len(heading) == 1 and heading.sense(0, "heading")
        is_plural = heading.is_plural(index, "variant")
        if not (is_plural and lists_equipment) and (after_design or index == 0):
            return True
    return after_design and (heads_change(scan) if mark else bool(scan.sense(0, "variant_verb")))


def heads_change(scan: Scan) -> bool:
    """Whatever its heading, `With sidecar: add …` is no design of its own."""
    mark = _end_of_heading(scan)
    if not mark or scan.sense(mark + 1, "variant_verb"):
        return bool(mark)
    return bool(scan.sense(0, "variant")) and heads_change(scan.part(mark + 1))


def first_of_variant(whole: Scan, clauses: list[Clause]) -> int:
    """The clause where a variant starts; the end if none does."""
    after_hc = is_priced = False
    for index, (start, stop, _) in enumerate(clauses):
        scan = whole.part(start, stop)
        if index and (opens_variant(scan, after_hc) or (is_priced and _opens_model(scan))):
            return index
        after_hc = after_hc or scan.sense(0, "figure") == "hc"
        is_priced = after_hc and (scan.text(0) == "$" or bool(scan.sense(1, "pounds")))
    return len(clauses)


def _end_of_heading(scan: Scan) -> int:
    mark = scan.first(":", DASH)
    return mark if mark < min(len(scan), _LONGEST_HEADING) else 0


def _opens_model(scan: Scan) -> bool:
    """After the price, `Options:` are for sale, and `Viper II: 2 RRs` is another model."""
    heading = scan.part(0, _end_of_heading(scan))
    is_strange = heading.unknown and not heading.find(*LABELS, "cargo_body")
    return bool(is_strange or heading.sense(0, "variant"))
