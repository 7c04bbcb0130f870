"""Reading the body, chassis, suspension, power plant, tank and tires."""

import re

from duelsheet.roster.formats.paste.draft import Draft, take_component_armor
from duelsheet.roster.formats.paste.phrase import Phrase


def read_body(phrase: Phrase, draft: Draft) -> bool:
    words = phrase.words
    options = phrase.take_meanings(words.body_options)
    feet = phrase.take_amount("feet")
    whole_name = phrase.term_at(0, words.bodies)
    extras = max(phrase.first_extra(), whole_name.stop if whole_name else 0)
    head = phrase.part(0, extras)
    head.taken = {index for index in phrase.taken if index < extras}
    grades = head.take_meanings(words.grades)
    # A grade may stand inside the body's name, as in `reversed light trike`.
    kept = [t for i, t in enumerate(head.tokens) if i not in head.taken and t.text != "body"]
    name = Phrase(kept, phrase.source, words)
    bodies = name.take_meanings(words.bodies)
    # `Luxury sedan` and `cabover tractor` are one body each.
    classes = {words.rules.bodies[body].body_class for body in bodies}
    if "body" in draft or len(classes) != 1 or name.left_over():
        return False
    phrase.taken.update(range(extras))
    draft["body"] = " ".join([*([f"{feet}'"] if feet else []), *grades, *bodies])
    draft.add("accessories", *options)
    return draft.finish(phrase)


def read_chassis(phrase: Phrase, draft: Draft) -> bool:
    keys = [key for key in ("chassis", "suspension") if phrase.take_noun(key)]
    grades = phrase.take_meanings(phrase.words.grades) if keys else []
    if not grades or draft.keys() & keys or not phrase.head_is_read():
        return False
    draft.update(dict.fromkeys(keys, " ".join(grades)))
    return draft.finish(phrase)


def read_power_plant(phrase: Phrase, draft: Draft) -> bool:
    size = phrase.take_amount("displacement")
    gas = phrase.take_noun("gas_engine")
    if not (phrase.take_noun("power_plant") or gas or size) or "power_plant" in draft:
        return False
    extras = phrase.take_meanings(phrase.words.accessories)
    plant = {"dp": _take_stats(phrase, draft, "power plant")}
    if gas and not size:
        size = phrase.take_number(0, phrase.first_extra())
    grade = None if size else phrase.take(phrase.words.grades)
    kinds = [kind for kind in ("cycle", "truck") if phrase.take_noun(kind)]
    if not (size or grade) or not phrase.head_is_read():
        return False
    words = [grade.meaning, *kinds, *(["gas"] if gas else [])] if grade else [f"{size} cid"]
    draft["power_plant"] = plant | {"type": " ".join(words)}
    draft.add("accessories", *extras)
    return draft.finish(phrase)


def read_gas_tank(phrase: Phrase, draft: Draft) -> bool:
    if not phrase.take_noun("gas_tank") or "gas_tank" in draft:
        return False
    phrase.take_noun("gas_engine")
    tank = {"gallons": phrase.take_amount("gallon"), "dp": _take_stats(phrase, draft, "gas tank")}
    grade = phrase.take(phrase.words.grades)
    if not (grade or tank["gallons"]) or not phrase.head_is_read():
        return False
    draft["gas_tank"] = tank | {"type": grade and grade.meaning}
    return draft.finish(phrase)


def _take_stats(phrase: Phrase, draft: Draft, part: str) -> str | None:
    """The DP of `(190 lbs., 8 DP)`; component armor goes to the draft."""
    if points := take_component_armor(phrase):
        draft.setdefault("component_armor", {})[part] = points
    if [unit for unit in ("pounds", "spaces") if phrase.take_amount(unit)]:
        draft.keep_as_written(phrase)
    return phrase.take_amount("dp")


def read_tires(phrase: Phrase, draft: Draft) -> bool:
    rules = phrase.words.rules
    named = phrase.take_noun("tires")
    terms = phrase.take_all(phrase.words.tires)
    kinds = [term.meaning for term in terms] + _take_run_together(phrase)
    dp = phrase.take_amount("dp")
    count = phrase.take_number()
    ends = phrase.take_meanings(phrase.words.sides)
    bases = {kind for kind in kinds if kind in rules.tires}
    plainly_tires = named or (kinds and (count or ends or any(term.plural for term in terms)))
    if not plainly_tires or len(bases) > 1 or not phrase.head_is_read():
        return False
    key = "back_tires" if ends == ["back"] else "tires"
    if draft.get(key) or not set(ends) <= {"front", "back"} or not (kinds or count):
        return False
    draft[key] = {"type": " ".join(dict.fromkeys(kinds)), "dp": dp}
    if len(ends) != 1:
        draft[key]["count"] = count
    elif count and count.isdecimal() and len(count) < 3:
        draft.tires_by_end.append(int(count))
    if len(draft.tires_by_end) == 2 and "tires" in draft:
        draft["tires"]["count"] = sum(draft.tires_by_end)
    if ends == ["front"]:
        # What is on the back is not yet said.
        draft.setdefault("back_tires", {})
    return draft.finish(phrase)


def _take_run_together(phrase: Phrase) -> list[str]:
    """`ORPR` is off-road and puncture-resistant."""
    kinds: list[str] = []
    for index in phrase.left_over():
        pairs = re.findall("..", phrase.text_at(index).removesuffix("s")[:9])
        meanings = [phrase.words.tires.exact.get(pair, "") for pair in pairs]
        if all(meanings) and "".join(pairs) == phrase.text_at(index).removesuffix("s") and pairs:
            phrase.taken.add(index)
            kinds += meanings
    return kinds
