"""All that the page shows of a garage."""

import json
import re
import time
from functools import cache, lru_cache

import duelsheet
from app.bridge.protocol import (
    Document,
    HouseRuleRow,
    LaidOut,
    Pack,
    Question,
    Row,
    Sheet,
    Showing,
    Shown,
    Unfolded,
    View,
)
from app.bridge.words import details, facts, remarks, sums
from duelsheet.garage import (
    Garage,
    Planned,
    Reading,
    example,
    house_rule,
    lifted,
    seats,
    settled,
    take_in,
)

# The pages borrow the web page's fonts, which would be nine tenths of every answer.
_FONT = re.compile(r"@font-face \{[^}]*\}")
_CAR_WARS = "car_wars"
_USUAL_RULES = "kontes"
_BLANK = Document(name="blank", title="Blank sheets", part="extra")
_COMPARISON = Document(name="compare", title="Comparison of two rulesets", part="extra")
# Laying out the pack pauses this often, so that an edit need not wait for all of it.
_SECONDS_AT_A_TIME = 0.05

_example = cache(example)


def _planned(garage: Garage) -> tuple[Planned, Planned]:
    """Its own, and the one that is shown: the example's, until it has a vehicle to print."""
    return _remembered(json.dumps(garage))


@lru_cache(maxsize=2)
def _remembered(stored: str) -> tuple[Planned, Planned]:
    garage: Garage = json.loads(stored)
    own = Planned(garage)
    if own.plan.rules or any(problem.severity == "error" for problem in own.problems):
        return own, own
    sample = _example(own.game)
    return own, Planned({**garage, "vehicles": sample["vehicles"], "title": sample["title"]})


def planned_for(garage: Garage) -> Planned:
    return _planned(lifted(settled(garage)))[0]


def view(question: Question) -> View:
    garage = lifted(settled(question["garage"], question["editing"]), question["editing"])
    own, showable = _planned(garage)
    pack = None if showable.plan.report.errors else _pack(showable, own is not showable)
    house_rules = [_house_rule(garage, rule["name"]) for rule in garage["house_rules"]]
    names = {rule["name"] for rule in house_rules}
    each = zip(question["garage"]["vehicles"], garage["vehicles"], strict=True)
    return View(
        settled=[now for before, now in each if now != before],
        rows={id: _row(reading, own.game) for id, reading in own.readings.items()},
        unfolded=_unfolded(own, question["unfolded"]),
        house_rules=house_rules,
        remarks=remarks(problem for problem in showable.problems if problem.file not in names),
        pack=pack,
        shown=pack and _shown(own, showable, pack, house_rules, question["showing"]),
    )


def _row(reading: Reading, game: str) -> Row:
    numbers = reading.numbers
    skills = ["handgunner"] if reading.is_pedestrian else ["skill", "gunner"]
    return Row(
        remarks=remarks(reading.problems, reading.is_yaml),
        is_yaml=reading.is_yaml,
        is_printed=reading.index is not None,
        numbers="–".join(map(str, dict.fromkeys([*numbers[:1], *numbers[-1:]]))),
        colors=reading.colors,
        facts=facts(reading),
        skills=skills if game == _CAR_WARS else [],
        sheets=reading.sheets,
    )


def _unfolded(planned: Planned, id: str) -> Unfolded | None:
    if not (reading := planned.readings.get(id)):
        return None
    things = 1
    if any(one.severity == "error" or "left out" in one.text for one in reading.problems):
        texts = [("", one["text"]) for one in planned.garage["vehicles"] if one["id"] == id]
        held = take_in(texts, planned.garage).garage
        things = len(held["vehicles"]) + len(held["house_rules"])
    return Unfolded(id=id, details=details(reading), sums=sums(reading), is_several=things > 1)


def _house_rule(garage: Garage, name: str) -> HouseRuleRow:
    rules, problems = house_rule(garage, name)
    return HouseRuleRow(name=name, rules=rules, remarks=remarks(problems))


def _pack(planned: Planned, is_example: bool) -> Pack:
    plan = planned.plan
    assert plan.rules
    contents = [Document(name=one.name, title=one.title, part=one.part) for one in plan.contents]
    return Pack(
        is_example=is_example,
        rules=plan.rules,
        settings=planned.settings,
        parts=list(plan.pack.parts),
        contents=contents + ([_BLANK, _COMPARISON] if planned.game == _CAR_WARS else []),
    )


def _shown(
    own: Planned, showable: Planned, pack: Pack, house_rules: list[HouseRuleRow], showing: Showing
) -> Shown | None:
    documents = {document["name"]: document for document in pack["contents"]}
    name, against = showing["document"], ""
    if reading := own.readings.get(showing["vehicle"]):
        if reading.index is None:
            return None
        # A pedestrian has a strip, and no sheet.
        sheets = reading.sheets or ["gm" if reading.is_pedestrian else name]
        name = sheets[min(showing["seat"], len(sheets) - 1)]
    document = documents.get(name, pack["contents"][0])
    if document is _COMPARISON:
        against = _rival(pack, house_rules, showing["against"])
        result = showable.comparison(against)
    else:
        result = (
            showable.blank_sheets() if document is _BLANK else showable.plan.build(document["name"])
        )
    html = "".join(_FONT.sub("", built.html, count=2) for built in result.documents)
    errors = remarks(problem for problem in result.problems if problem.severity == "error")
    return Shown(
        **document, html=html, remarks=errors, against=against, sheet=_sheet(own, document["name"])
    )


def _sheet(planned: Planned, name: str) -> Sheet | None:
    for id, reading in planned.readings.items():
        if name in reading.sheets:
            numbers = {one.name: one.number for one in planned.plan.contents}
            alike = [other for other in reading.sheets if numbers[other] == numbers[name]]
            later = (numbers[other] for other in reading.sheets if numbers[other] > numbers[name])
            is_shared = min(later, default=reading.numbers.stop) > numbers[name] + 1
            for index, seat in enumerate(seats(planned, id)):
                if (seat["number"], seat["seat"]) == (numbers[name], alike.index(name)):
                    return Sheet(seat=seat, index=index, is_shared=is_shared)
    return None


def _rival(pack: Pack, house_rules: list[HouseRuleRow], wanted: str) -> str:
    """The rules that the comparison sets against those in force."""
    known = (*duelsheet.rulesets(), *filter(None, (rule["rules"] for rule in house_rules)))
    others = [one.name for one in known if one.game == _CAR_WARS and one != pack["rules"]]
    return next(name for name in (wanted, _USUAL_RULES, *others) if name in others)


def lay_out(garage: Garage) -> LaidOut | None:
    """The whole pack, or None if there is more to do: then ask again."""
    plan, begun = _planned(garage)[1].plan, time.monotonic()
    for listed in plan.contents:
        if time.monotonic() - begun > _SECONDS_AT_A_TIME:
            return None
        plan.build(listed.name)
    result = plan.build()
    places = {name: (pages[0], pages[-1]) for name, pages in result.page_ranges.items()}
    pages = max((last for _, last in places.values()), default=0)
    return LaidOut(html=_FONT.sub("", result.html, count=2), pages=pages, places=places)
