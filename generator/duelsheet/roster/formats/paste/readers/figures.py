"""Performance figures, weight and cost, and figures that are not the vehicle's own."""

from duelsheet.roster.formats.paste.clauses import HULLS
from duelsheet.roster.formats.paste.facts import (
    CONDITIONAL,
    LABELLED,
    UNLABELLED,
    UNLOADED,
    AsWritten,
    Doubt,
    Fact,
    Facts,
    Figure,
)
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.tokens import DASH

ROOM = ("room", "space", "seats", "seating", "seat", "accommodations")

_SIGNS = (":", "=", DASH, "$", "-", "+", "of", "is", "a", "at", "(", "in", "about", "only")
_UNITS = ("pounds", "mph", "spaces", "miles", "turns", "power_factors", "gallon", "feet")
_QUALIFIERS = (
    *("number", "condition", "accessory", "grade", "figure", "allowance", "aside", "total"),
    *("role", "crew", "gear", "ammo", "tires", "tire", "suspension", *_UNITS, *HULLS),
)
_UNLOADED = ("without", "w/o", "unloaded", "empty", "unladen", "no", "base")
_AT_SPEED = ("@", "at", "over", "above", "from", "after")
_HIGHEST_BONUS = 5
_FEWEST_DIGITS = 3  # of a weight or price
_HALF_READ = Doubt("is read only as far as its first number; it is printed as written", True)


def read_figures(scan: Scan) -> Facts | None:
    """`HC 3 (4 @60mph)`, or `Accel. 5 and top speed 100 with cargo`."""
    cuts = [
        index
        for index in range(1, len(scan))
        if scan.text(index) in ("and", ",", "/")
        and index not in scan.bracketed
        and scan.sense(scan.skip(index + 1, ("a", "an", "it", "its", "the", "has")), "figure")
    ]
    facts: list[Fact] = []
    for part in scan.split(cuts):
        if (found := _read_figure(part)) is None:
            return None
        facts += found
    # A condition at the end holds for them all.
    rank = [fact.rank for fact in facts if isinstance(fact, Figure)][-1]
    if rank in (UNLOADED, CONDITIONAL):
        facts = [Figure(f.key, f.value, rank) if isinstance(f, Figure) else f for f in facts]
    return tuple(dict.fromkeys(facts))


def read_doubtful_figure(scan: Scan) -> Facts | None:
    """A labelled figure counts, whatever follows it: without its HC there is no vehicle."""
    if not (head := _take_head(scan)):
        return None
    figure, _ = head
    if figure.key in ("weight", "cost") and len(figure.value) < _FEWEST_DIGITS:
        return None  # `weighs 2 tons`
    if figure.key == "cost" and figure.rank == UNLABELLED:
        return Figure("cost", figure.value, CONDITIONAL), _HALF_READ
    return (figure, _HALF_READ) if figure.rank == LABELLED else None


def _read_figure(scan: Scan) -> list[Fact] | None:
    head = _take_head(scan)
    if not head:
        return None
    figure, tail = head
    scan.take("total")
    if figure.key == "acceleration":
        scan.take("turns")
        scan.take_words("per")
    if scan.is_read:
        return [figure]
    if figure.key == "hc" and (more := _other_handling(figure, scan.rest())):
        return more
    is_qualified = scan.text(tail) in ("(", "with", "/", "+") or scan.sense(tail, "condition")
    if figure.rank != LABELLED and (not is_qualified or _is_allowance(scan, tail)):
        return None
    return _qualified(figure, scan.rest())


def _qualified(figure: Figure, rest: Scan) -> list[Fact] | None:
    """`Accel. 10/5 w/overdrive` counts as 10, and `top speed 90 loaded` yields to a plain one."""
    opens_another = any(rest.sense(index, "figure") in ("hc", "cost") for index in range(2))
    is_run_on = len(rest) == 1 and rest.find("number")  # `HC 2 7200`
    if (
        opens_another
        or is_run_on
        or rest.text(0) in (",", ";", "|")
        or (figure.key != "cost" and rest.has("$"))
    ):
        return None
    is_at_speed = figure.key == "hc" and rest.has(*_AT_SPEED)
    if len(rest.find("number")) <= is_at_speed:  # It gives no other value.
        figure = Figure(figure.key, figure.value, UNLOADED if rest.has(*_UNLOADED) else CONDITIONAL)
    rest.take(*_QUALIFIERS)
    rest.take_words("@", "-", "$", "%")
    return [figure, _HALF_READ if is_at_speed else AsWritten()] if rest.is_read else None


def _is_allowance(scan: Scan, tail: int) -> bool:
    """`200 lbs. left for cargo`, but not `5,000 lbs. with cargo`."""
    spare = ("left", "remaining", "free", "spare", "unused", "available", "max", "maximum")
    return scan.text(tail) in spare or bool(scan.text(tail) == "/" and scan.find("spaces"))


def _take_head(scan: Scan) -> tuple[Figure, int] | None:
    """The figure, and where its qualifiers start."""
    index = scan.skip(0, scan.words.fillers - {"+", "x"})
    key, index = _take_label(scan, index)
    at = scan.skip(index, _SIGNS)
    signs, number = [scan.text(sign) for sign in range(index, at)], scan.sense(at, "number")
    if not number or not (key or scan.terms[at].is_digits) or "+" in signs:
        return None  # `HC +1` may be a bonus.
    scan.use(*range(index, at + 1))
    pounds = scan.take_at(at + 1, "pounds")
    tail = at + 1 + bool(pounds or scan.take_at(at + 1, "mph"))
    if not key and scan.sense(tail, "figure") and scan.text(tail) != "top":
        key, tail = scan.take_at(tail, "figure"), tail + 1  # `90 mph top speed`
    if key:
        return Figure(key, "-" * ("-" in signs and key == "hc") + number), tail
    if "$" in signs or pounds:
        return Figure("weight" if pounds else "cost", number, UNLABELLED), tail
    return None


def _take_label(scan: Scan, start: int) -> tuple[str, int]:
    """The key that `total cost` or `off-road HC` names, and where it ends."""
    index = start
    while not scan.sense(index, "figure") and scan.sense(index, "total", "condition", "grade"):
        index += 1
    key = scan.take_at(index, "figure")
    if key == "hc" and scan.sense(index - 1, "grade") == "off-road":
        scan.use(index - 1)
        return "hc_off_road", index + 1
    return (key, index + 1) if key else ("", start + bool(scan.take_at(start, "total")))


def _other_handling(base: Figure, rest: Scan) -> list[Fact] | None:
    """`(4 @60mph)`, `+1 over 60`, `/3 OR` and `(3 off-road, 4 over 60)`."""
    if not base.value.removeprefix("-").isdecimal() or len(base.value) > 3:
        return None
    facts: list[Fact] = [base]
    is_at_speed = _take_spoilers_speed(rest)
    off_road = [index for index in rest.find("grade") if rest.sense(index, "grade") == "off-road"]
    if off_road and (numbers := rest.find("number")) and not rest.has("more", "higher"):
        nearest = min(numbers, key=lambda index: abs(index - off_road[0] + 0.5))
        facts.append(Figure("hc_off_road", str(_level(rest, nearest, int(base.value)))))
        rest.use(off_road[0])
    if is_at_speed and (numbers := rest.find("number")):
        bonus = _level(rest, numbers[0], int(base.value)) - int(base.value)
        if not 0 < bonus <= _HIGHEST_BONUS:
            return None
        facts.append(Figure("hc_bonus", str(bonus)))
    rest.take("mph", "condition")
    rest.take_words("@", "hc")
    return facts if rest.is_read and facts != [base] else None


def _take_spoilers_speed(rest: Scan) -> bool:
    """`over 60`, or `with spoiler`."""
    spoiler = rest.words.rules.equipment.get("spoiler")
    low = spoiler and spoiler.hc and spoiler.hc.speed and spoiler.hc.speed.low
    speeds = [i for i in rest.find("number") if low and rest.text(i) in (str(low), str(low - 1))]
    rest.use(*speeds[:1])
    return bool({*rest.take("accessory")} & {"spoiler", "airdam", "windshell"} or speeds)


def _level(rest: Scan, index: int, base: int) -> int:
    number = rest.take_count_at(index) or 0
    if rest.text(index - 1) == "-":
        rest.use(index - 1)
        return -number
    return base + number if rest.text(index - 1) == "+" else number


def read_allowance(scan: Scan) -> Facts | None:
    """`Cargo: [4 spaces]`, `Division 20` or `200 lbs. left for cargo`: printed, and no more."""
    if scan.text(0) in ROOM and scan.text(1) == "for" and not scan.find("role"):
        return (AsWritten(),)
    if scan.sense(0, "aside") and scan.text(0).endswith("by"):  # `Designed by …`
        return (AsWritten(),)
    is_spare = scan.sense(1, "pounds") and _is_allowance(scan, 2)
    if scan.sense(scan.skip(0, ("overall", "total")), "allowance"):
        scan.use(*scan.bracketed)
    elif not (scan.find("number") and (is_spare or scan.find("allowance", "aside", "miles"))):
        return None
    if any(scan.sense(index, "figure") == "hc" for index in range(len(scan))):
        return None
    scan.take("number", "condition", "allowance", "aside", "total", "heading", "none", *_UNITS)
    scan.take("figure", "carrier", "trailer", "cab")
    scan.take_words("@", "$", "-")
    return (AsWritten(),) if scan.is_read else None
