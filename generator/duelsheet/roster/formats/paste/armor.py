"""Reading armor: of the sides, the wheels and the components."""

from duelsheet.roster.formats.paste.draft import Draft, take_component_armor
from duelsheet.roster.formats.paste.phrase import Phrase, Term
from duelsheet.roster.vocabulary import PAIRED_SIDES

Points = list[str]


def read_armor(phrase: Phrase, draft: Draft) -> bool:
    if _read_sides(phrase, draft):
        return True
    # `U3/5 (39 pts. metal, 64 pts. plastic)` ends in a remark.
    bracket = phrase.first_extra()
    if not (draft.armor_style and phrase.text_at(bracket) == "(" and phrase.tokens[-1].in_brackets):
        return False
    has_remark = _read_sides(phrase.part(0, bracket), draft)
    if has_remark:
        draft.add("unread", phrase.part(bracket).written)
    return has_remark


def _read_sides(phrase: Phrase, draft: Draft) -> bool:
    words = phrase.words
    # `F40 (ramplate)` is armor, and `2 fake wheelguards back` is not.
    extras = [
        phrase.use(term).meaning for term in phrase.find(words.accessories, phrase.first_extra())
    ]
    extras += phrase.take_meanings(words.body_options)
    types = phrase.take_meanings(words.armor_types)
    named = phrase.take_noun("armor")
    phrase.take_noun("total")
    total = _take_bracketed_total(phrase)
    counted = phrase.take_noun("points")
    sides, values = phrase.take_all(words.sides), _take_values(phrase)
    by_side, loose = _pair(sides, values)
    if by_side is None or len(loose) > 1 or (loose and total) or phrase.left_over():
        return False
    if not named and not _is_plainly_armor(phrase, draft, sides, bool(counted and types)):
        return False
    if loose and len(loose[0]) > 1:
        return False
    total = total or (loose[0][0] if loose else None)
    if by_side.keys() & draft.get("armor", {}).keys() or (total and "armor_total" in draft):
        return False
    # Our composite order is metal, then plastic.
    reverse = [kind for kind in types if kind in ("metal", "plastic")] == ["plastic", "metal"]
    if types:
        draft["armor_type"] = " ".join(
            dict.fromkeys([*draft.get("armor_type", "").split(), *types])
        )
        draft.plastic_first = reverse
    for side, layers in by_side.items():
        ordered = layers[::-1] if draft.plastic_first else layers
        draft.setdefault("armor", {})[side] = ordered if len(layers) > 1 else layers[0]
    if total:
        draft["armor_total"] = total
    draft.add("accessories", *extras)
    in_letters = sides and all(len(phrase.text_at(side.start)) <= 2 for side in sides)
    draft.armor_style = "letters" if in_letters else "words"
    return True


def _is_plainly_armor(phrase: Phrase, draft: Draft, sides: list[Term], typed_total: bool) -> bool:
    """Without the word armor. `F10, B8, Top 120` ends in a speed; `Back 8, Top 5` does not."""
    if len(sides) == 1 and phrase.text_at(0) == "top":
        return draft.armor_style == "words" and bool(draft.get("armor"))
    if sides:  # FT and L are weapons too, as in `2 FT back`.
        is_weapon = phrase.part(0).term_at(sides[0].start, phrase.words.weapons)
        return not (is_weapon and sides[0].start and len(sides) == 2)
    return typed_total or bool(
        draft.armor_style and any(phrase.part(0).find(phrase.words.nouns["points"]))
    )


def _take_bracketed_total(phrase: Phrase) -> str | None:
    """The 95 of `U5 (95 points)`."""
    for term in phrase.find(phrase.words.nouns["points"]):
        after_side = term.start >= 3 and phrase.part(term.start - 3, term.start - 2).take(
            phrase.words.sides
        )
        if phrase.text_at(term.start - 2) == "(" and not after_side:
            return phrase.take_number(term.start - 1, term.start)
    return None


def _take_values(phrase: Phrase) -> list[tuple[int, Points]]:
    """Each number, or run of them parted by slashes, with where it starts."""
    values: list[tuple[int, Points]] = []
    for index, token in enumerate(phrase.tokens):
        if token.is_number and index not in phrase.taken:
            phrase.taken.add(index)
            if values and phrase.text_at(index - 1) == "/" and phrase.tokens[index - 2].is_number:
                values[-1][1].append(token.text)
            else:
                values.append((index, [token.text]))
    return values


def _pair(
    sides: list[Term], values: list[tuple[int, Points]]
) -> tuple[dict[str, Points] | None, list[Points]]:
    """Points by side (None if they do not pair off), and values that belong to no side."""
    if len(values) == 1 and len(values[0][1]) == len(sides) > 2:
        pairs = zip(sides, values[0][1], strict=True)
        return {side.meaning: [points] for side, points in pairs}, []
    marks: list[tuple[int, str | Points]] = [*((s.start, s.meaning) for s in sides), *values]
    in_order = [mark for _, mark in sorted(marks, key=lambda mark: mark[0])]
    if in_order and isinstance(in_order[-1], str):
        in_order.reverse()  # `30 front, 20 back`
    by_side: dict[str, Points] = {}
    waiting: list[str] = []
    loose = []
    for mark in in_order:
        if isinstance(mark, str):
            waiting += PAIRED_SIDES.get(mark, [mark])
        elif len(mark) > 2 or by_side.keys() & set(waiting):
            return None, []
        elif waiting:
            by_side |= dict.fromkeys(waiting, mark)
            waiting = []
        else:
            loose.append(mark)
    return None if waiting else by_side, loose


def read_guards(phrase: Phrase, draft: Draft) -> bool:
    keys = [key for key in ("wheelguards", "wheelhubs") if phrase.take_noun(key)]
    points = keys and phrase.take_amount("points")
    if not points:
        return False
    count = phrase.take_number()
    ends = phrase.take_meanings(phrase.words.sides)
    typed = phrase.take_all(phrase.words.armor_types)
    if phrase.left_over() or not set(ends) <= {"front", "back"}:
        return False
    for key in keys:
        if len(ends) == 1:
            draft.add(key, {"points": points, "at": ends[0], "count": count})
        else:
            draft.add(key, {"points": points, "count": None if ends else count})
    if typed:
        draft.keep_as_written(phrase)
    return True


def read_component_armor(phrase: Phrase, draft: Draft) -> bool:
    """`10-pt CA (Power Plant)`. What it covers is kept in the design's own words."""
    points = take_component_armor(phrase)
    covered = phrase.left_over()
    if not points or (covered and min(phrase.taken) > covered[0] and phrase.has("with")):
        return False
    if covered and any(index in phrase.taken for index in range(covered[0], covered[-1])):
        return False
    name = phrase.part(covered[0], covered[-1] + 1).written if covered else "component"
    if len(name) > 40 or name in draft.get("component_armor", {}):
        return False
    draft.setdefault("component_armor", {})[name] = points
    return True
