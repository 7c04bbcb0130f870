"""Telling where a design ends and a variant of it begins."""

from duelsheet.roster.formats.paste.clauses import LABELS, Clause
from duelsheet.roster.formats.paste.facts import Figure, opens_hull
from duelsheet.roster.formats.paste.phrases import read_phrase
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
    return _heads_change(scan) if mark else after_design and bool(scan.sense(0, "variant_verb"))


def _heads_change(scan: Scan) -> bool:
    """Whatever its heading, `With sidecar: add …` is no design of its own."""
    mark = _end_of_heading(scan)
    if not mark or scan.sense(mark + 1, "variant_verb"):
        return bool(mark)
    return bool(scan.sense(0, "variant")) and _heads_change(scan.part(mark + 1))


def first_of_variant(whole: Scan, clauses: list[Clause]) -> int:
    """The clause where a variant starts; the end if none does."""
    after_hc = False
    for index, (start, stop, _) in enumerate(clauses):
        scan = whole.part(start, stop)
        before = whole.part(*clauses[index - 1][:2])
        if index and (opens_variant(scan, after_hc) or (after_hc and _opens_model(scan, before))):
            return index
        if after_hc and before.text(0) == "$" and scan.sense(0, "variant") and scan.text(1) == ":":
            return index  # `Options:` are for sale, once the price is given.
        after_hc = after_hc or scan.sense(0, "figure") == "hc"
    return len(clauses)


def _end_of_heading(scan: Scan) -> int:
    mark = scan.first(":", DASH)
    return mark if mark < min(len(scan), _LONGEST_HEADING) else 0


def _opens_model(scan: Scan, before: Scan) -> bool:
    """A sentence under a heading that we do not know, after the figures: `Viper II: 2 RRs`."""
    mark = _end_of_heading(scan)
    if (
        not mark
        or scan.sense(scan.part(0, mark).first("(", "#") - 1, *LABELS, "number")
        or read_phrase(scan) is not None
    ):
        return False
    closes = any(
        isinstance(f, Figure) and f.key in ("weight", "cost") for f in read_phrase(before) or ()
    )
    return closes and not opens_hull(read_phrase(scan.part(0, mark)))
