"""Handing out the gear that a roster gives to nobody: computers, body armor and hand weapons."""

from typing import TypeVar

from duelsheet.reading.names import closest, suggestion
from duelsheet.reading.problems import Report, quoted
from duelsheet.reading.tree import place_of
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.models import CrewMember, Hull
from duelsheet.roster.vocabulary import Vocabulary
from duelsheet.rules.gear import EFFECTS

HullT = TypeVar("HullT", bound=Hull)

BODY_ARMOR = "body armor"
_BETTER_BODY_ARMOR = {"improved": "improved body armor", "impact": "impact armor"}


def computer_name(typed: str, words: Vocabulary, report: Report) -> str:
    name = typed and (words.computers.get(typed) or words.computers.get(f"{typed} computer"))
    if typed and not name:
        fix = suggestion(typed, words.rules.computers)
        report.error(place_of(typed), f"unknown computer {quoted(typed)}; {fix}")
    return name or ""


def wearing(member: CrewMember, catalog: Catalog) -> CrewMember:
    """Plain body armor is the flag, and any better kind is gear, however it was given."""
    gear = [item for item in member.gear if catalog.lexicon.get(item) != BODY_ARMOR]
    is_plain = member.body_armor is True or len(gear) < len(member.gear)
    if isinstance(member.body_armor, str):
        gear.append(_BETTER_BODY_ARMOR[member.body_armor])
    return member.changed(body_armor=is_plain, gear=tuple(gear))


def with_gear_handed_out(hull: HullT, is_alone: bool, catalog: Catalog, report: Report) -> HullT:
    """`is_alone` says that one person is aboard, so that all personal gear is theirs."""
    words, crew = catalog.words, list(hull.crew)
    firers = [index for index, member in enumerate(crew) if member.role != "passenger"]
    if words.rules.crew.computer_serves != "everyone" and len(firers) > 1:
        firers = [index for index in firers if crew[index].role == "driver"]
    accessories = []
    _note_remarks(hull, catalog, report)
    best = _best_computer(hull.accessories, words)
    for item in hull.accessories:
        computer = words.computers.get(item)
        served = [index for index in firers if not crew[index].computer]
        if computer and served and item == best:
            crew = [m.changed(computer=computer) if i in served else m for i, m in enumerate(crew)]
        elif is_alone and catalog.is_personal(item):
            crew[0] = crew[0].changed(gear=(*crew[0].gear, item))
        else:
            accessories.append(item)
            if computer or _has_boxes(item, catalog):
                problem = f"{quoted(item)} is nobody's, and is not counted"
                report.note(place_of(item), f"{problem}; give it to one of the crew", item)
            elif not catalog.named(item):
                _note_near_miss(item, catalog, report)
    return hull.changed(crew=tuple(crew), accessories=tuple(accessories))


def _note_remarks(hull: Hull, catalog: Catalog, report: Report) -> None:
    for item in (*hull.accessories, *(item for member in hull.crew for item in member.gear)):
        if catalog.is_in_doubt(item):
            problem = f"{quoted(item)} is printed as written, and changes no number"
            report.note(place_of(item), f"{problem}; if it counts, drop the brackets", item)


def _best_computer(accessories: tuple[str, ...], words: Vocabulary) -> str:
    """The first that is listed, unless a later one does the same job better."""
    names = {item: words.computers.get(item) for item in accessories}
    listed = {item: words.rules.computers[name] for item, name in names.items() if name}
    is_single = any(computer.single_weapon for computer in list(listed.values())[:1])
    alike = (item for item, computer in listed.items() if computer.single_weapon == is_single)
    return max(alike, key=lambda item: listed[item].bonus, default="")


def _has_boxes(text: str, catalog: Catalog) -> bool:
    worn = (key == BODY_ARMOR or catalog.rules.equipment[key].dp for key in catalog.items(text))
    return any(worn) or bool(catalog.hand_weapons(text))


def _note_near_miss(text: str, catalog: Catalog, report: Report) -> None:
    rules = catalog.rules
    counted = [
        key
        for key, item in rules.equipment.items()
        if item.ram_dealt != 1 or any(getattr(item, effect) for effect in EFFECTS)
    ]
    near = closest(text, (*counted, *rules.computers))
    mentioned = {*catalog.lexicon.split(text)[0]} & {*counted} or catalog.words.computers.split(
        text
    )[0]
    if near or (mentioned and ":" not in text and not any(map(str.isdecimal, text))):
        fix = f"did you mean {quoted(near)}?" if near else "write it alone, if it counts"
        report.note(place_of(text), f"{quoted(text)} changes no number; {fix}", text)
