"""A vehicle's sums, as `duelsheet check` shows them."""

from duelsheet.building.audit import Audit, Left, Row, Sums
from duelsheet.building.repairs import Repair
from duelsheet.cli.console import captioned
from duelsheet.figures import amount
from duelsheet.reading.cleaning import one_line

_NAME_WIDTH = 58


def audit_lines(audit: Audit) -> list[str]:
    lines = [] if audit.checked else captioned(sums=["not checked"])
    if any(row.cost for row in audit.parts):
        lines += _table("sums", audit)
        lines += _table("sidecar", audit.sidecar) if audit.sidecar else ()
    worked = {"hc": audit.hc, "acceleration": audit.acceleration, "top_speed": audit.top_speed}
    sidecar = audit.sidecar.filled if audit.sidecar else {}
    has_several = len({repair.number for repair in audit.bill}) > 1
    bill = [_repair(repair, has_several) for repair in audit.bill]
    return lines + captioned(
        parts_give=_figures(worked),
        filled_in=[*_figures(audit.filled), *(f"sidecar {one}" for one in _figures(sidecar))],
        no_price=list(audit.unpriced),
        differs=[audit.disagreement] if audit.disagreement else [],
        limits=list(audit.faults),
        repairs=bill + [f"in all {_dollars(audit.repairs)}"] * (len(bill) > 1),
    )


def _table(caption: str, sums: Sums) -> list[str]:
    def line(name: str, of: Row | Sums | Left, unknown: str = "?") -> str:
        figures = (
            unknown if one is None else amount(one) for one in (of.cost, of.weight, of.spaces)
        )
        return f"{'':13}{one_line(name):{_NAME_WIDTH}}" + "".join(f"{one:>9}" for one in figures)

    head = f"  {caption:{11 + _NAME_WIDTH}}{'$':>9}{'lb':>9}{'spaces':>9}"
    rows = [*(line(row.name, row) for row in sums.parts), line("TOTAL", sums)]
    return [head, *rows, *[line("LEFT", sums.left, "").rstrip()] * (sums.left != Left())]


def _figures(figures: dict[str, float | None] | dict[str, float]) -> list[str]:
    forms = {"hc": "HC {}", "weight": "{} lb", "cost": "${}"}
    return [
        forms.get(key, key.replace("_", " ") + " {}").format(amount(figure))
        for key, figure in figures.items()
        if figure is not None
    ]


def _dollars(cost: float | None) -> str:
    return "(no price)" if cost is None else f"${amount(cost)}"


def _repair(repair: Repair, is_numbered: bool) -> str:
    whose = f"no. {repair.number}: " * is_numbered
    return f"{whose}{repair.work} {repair.part} ({repair.boxes}) {_dollars(repair.cost)}"
