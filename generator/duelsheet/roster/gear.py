"""The accessories that change a number: spoilers, computers and body armor."""

import re

from duelsheet.reading import limits
from duelsheet.reading.names import closest, suggestion
from duelsheet.reading.problems import Report, quoted
from duelsheet.reading.tree import place_of
from duelsheet.roster.models import CrewMember, Vehicle
from duelsheet.roster.vocabulary import Vocabulary


def computer_name(typed: str, words: Vocabulary, report: Report) -> str:
    name = typed and (words.computers.get(typed) or words.computers.get(f"{typed} computer"))
    if typed and not name:
        fix = suggestion(typed, words.rules.computers)
        report.error(place_of(typed), f"unknown computer {quoted(typed)}; {fix}")
    return name or ""


def with_gear_in_use(vehicle: Vehicle, words: Vocabulary, report: Report) -> Vehicle:
    """Every vehicle has a driver, who gets the gear that names nobody."""
    crew = list(vehicle.crew)
    if not any(member.role == "driver" for member in crew):
        crew.insert(0, CrewMember(role="driver"))
    is_alone = len(crew) == 1 and not (vehicle.sidecar and vehicle.sidecar.crew)
    everyone = words.rules.crew.computer_serves == "everyone"
    accessories = []
    for item in vehicle.accessories:
        computer, is_armor = words.computers.get(item), words.nouns["body_armor"].get(item)
        served = [
            i for i, m in enumerate(crew) if (everyone or m.role == "driver") and not m.computer
        ]
        if computer and served:
            crew = [m.changed(computer=computer) if i in served else m for i, m in enumerate(crew)]
        elif is_armor and is_alone:
            crew[0] = crew[0].changed(body_armor=True)
        else:
            accessories.append(item)
            if computer or is_armor:
                problem = f"{quoted(item)} is nobody's, and is not counted"
                report.note(place_of(item), f"{problem}; give it to one of the crew")
            else:
                _note_near_miss(item, words, report)
    bonus = vehicle.hc_bonus
    if bonus is None and any(_is_spoiler(item, words) for item in (*accessories, *vehicle.unread)):
        bonus = words.rules.handling.spoiler_bonus
    return vehicle.changed(crew=tuple(crew), accessories=tuple(accessories), hc_bonus=bonus)


def _is_spoiler(item: str, words: Vocabulary) -> bool:
    """`spoiler`, `2 airdams` or `10-pt windshell`, but not `fake spoiler`."""
    named, rest = words.accessories.split(item[: limits.PHRASE])
    for lexicon in (words.sides, words.armor_types, words.nouns["points"], words.numbers):
        _, rest = lexicon.split(rest)
    head = re.split(r"\(|\bwith\b", rest)[0]
    return any(map(words.spoilers.get, named)) and set(head.split()) <= words.fillers


def _note_near_miss(item: str, words: Vocabulary, report: Report) -> None:
    if words.accessories.get(item) or _is_spoiler(item, words):
        return
    near = closest(item, (*words.rules.spoilers, *words.rules.computers))
    if near or words.spoilers.split(item)[0] or words.computers.split(item)[0]:
        fix = f"did you mean {quoted(near)}?" if near else "write it alone, if it counts"
        report.note(place_of(item), f"{quoted(item)} changes no number; {fix}")
