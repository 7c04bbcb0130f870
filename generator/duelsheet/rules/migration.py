"""House rules of format 1, which have no `format` key, put into today's form as they are read."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from duelsheet.reading.bundled import RULES_DATA
from duelsheet.reading.fields import is_blank, read_whole
from duelsheet.reading.names import fold
from duelsheet.reading.problems import Report
from duelsheet.reading.rule_files import look_up, matching_key
from duelsheet.reading.tree import Table, Text, as_list, located, place_of
from duelsheet.reading.yaml_reader import read_yaml
from duelsheet.rules.gear import SPOILER
from duelsheet.rules.rolls import read_damage
from duelsheet.rules.values import read_aim

FORMAT = 2
# A file that repeats this many built-in values was copied from `duelsheet rules`.
_COPIED_FROM = 4
# Format 1 had these in an event's note, so a note of the user's own stands for them.
_ONCE_IN_THE_NOTE = ("speeds", "tires", "slows", "shooting")

Keys = tuple[str, ...]


@cache
def _version_1(name: str) -> Table:
    text = (RULES_DATA / "version1" / f"{name}.yaml").read_text(encoding="utf-8")
    table: Table = read_yaml(text, name, Report())
    return table


def migrate(tree: Table, base: Table) -> None:
    """Change `tree` in place. `base` is all that it extends."""
    _drop_superseded(tree, base)
    _keep_words_as_reminders(tree)
    _let_notes_stand_alone(tree, base)
    _move_spoilers(tree, base)
    _widen_general_settings(tree, base)
    for old, new in _version_1("moves").items():
        _move(tree, base, _keys(old), [_keys(path) for path in as_list(new)])


def _keys(path: str) -> Keys:
    return tuple(path.split(" > "))


def _get(tree: Any, keys: Keys) -> Any:
    for key in keys:
        tree = look_up(tree, key) if isinstance(tree, Table) else None
    return tree


def _put(tree: Table, keys: Keys, value: Any) -> None:
    place = place_of(value, tree.place)
    for key in keys[:-1]:
        tree = tree.setdefault(matching_key(tree, key) or Text(key, place), Table({}, place))
        if not isinstance(tree, Table):
            return  # The file has set the whole entry itself.
    tree[matching_key(tree, keys[-1]) or Text(keys[-1], place)] = located(value, place)


def _pop(tree: Any, keys: Keys) -> Any:
    """Mappings that this leaves empty go too."""
    key = matching_key(tree, keys[0]) if isinstance(tree, Table) else None
    if key is None or len(keys) == 1:
        return key and tree.pop(key)
    value = _pop(tree[key], keys[1:])
    if value is not None and not tree[key]:
        del tree[key]
    return value


def _matches(tree: Any, pattern: Keys) -> Iterator[Keys]:
    if not pattern:
        yield ()
    elif isinstance(tree, Table):
        keys = list(tree) if pattern[0] == "*" else [matching_key(tree, pattern[0])]
        for key in filter(None, keys):
            yield from ((key, *rest) for rest in list(_matches(tree.get(key), pattern[1:])))


def _leaves(tree: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    if isinstance(tree, Table):
        for key, value in tree.items():
            yield from _leaves(value, (*keys, key))
    else:
        yield keys, tree


def _drop_superseded(tree: Table, base: Table) -> None:
    """What a file only copied from the built-in rules follows them when they are corrected."""
    old = _version_1("superseded")
    repeated = sum(value in (_get(old, keys), _get(base, keys)) for keys, value in _leaves(tree))
    for keys, value in _leaves(old):
        if _get(tree, keys) == value and (repeated >= _COPIED_FROM or _get(base, keys) is None):
            _pop(tree, keys)


def _is(read: Callable[[Any], object], value: Any) -> bool:
    try:
        read(value)
    except ValueError:
        return False
    return True


def _keep_words_as_reminders(tree: Table) -> None:
    """Format 1 took any text where there is now a roll or a modifier."""
    for pattern, read, nothing in (
        ("shooting > modifiers > * > *", lambda value: read_whole(value, -50, 50), None),
        ("results > * > fire", read_aim, "0"),
        ("weapons > * > damage", read_damage, "none"),
        ("weapons > * > loads > *", read_damage, None),
    ):
        for keys in _matches(tree, _keys(pattern)):
            value = _get(tree, keys)
            if not isinstance(value, Text) or _is(read, value):
                continue
            _pop(tree, keys)
            if nothing:
                _put(tree, keys, Text(nothing, value.place))
            if is_blank(value) or not value:
                continue
            if keys[0].lower() == "weapons":
                own = (*keys[:2], "reminder")
                words = filter(None, (_get(tree, own), f"{keys[-1]}: {value}"))
                _put(tree, own, Text("; ".join(words), value.place))
            else:
                _put(tree, ("reminders", ", ".join(keys[-2:]).replace("_", " ")), value)


def _let_notes_stand_alone(tree: Table, base: Table) -> None:
    for section in ("maneuvers", "hazards"):
        for keys in _matches(tree, (section, "*", "*", "note")):
            for fact in _ONCE_IN_THE_NOTE:
                own = (*keys[:-1], fact)
                if _get(base, own) is not None and _get(tree, own) is None:
                    _put(tree, own, "none")


def _move_spoilers(tree: Table, base: Table) -> None:
    bonus, speed = (_pop(tree, ("handling", key)) for key in ("spoiler_bonus", "spoiler_from"))
    listed = _pop(tree, ("spoilers",))
    known: list[str] = [
        keys[1]
        for keys in _matches(base, ("equipment", "*", "hc", "group"))
        if _get(base, keys) == SPOILER
    ]
    usual = _get(base, ("equipment", SPOILER, "hc"))
    if listed is not None:
        names = [name for name in as_list(listed) if isinstance(name, Text) and not is_blank(name)]
        spellings = {
            key: set(map(fold, (key, *as_list(_get(base, ("equipment", key, "aliases")) or []))))
            for key in known
        }
        added = [n for n in names if not any(fold(n) in own for own in spellings.values())]
        for name in added if isinstance(usual, Table) else ():
            _put(tree, ("equipment", name, "hc"), Table(usual, name.place))
        for key in [key for key in known if spellings[key].isdisjoint(map(fold, names))]:
            known.remove(key)
            _put(tree, ("equipment", key, "hc"), "none")
        known += added
    for key in known:
        if bonus:
            _put(tree, ("equipment", key, "hc", "by"), bonus)
        if speed:
            _put(tree, ("equipment", key, "hc", "speed"), Text(f"from {speed}", place_of(speed)))


def _widen_general_settings(tree: Table, base: Table) -> None:
    """In format 1 these had no exceptions, so a file that changes them means all."""
    for general, exceptions, value in (
        ("handling > unskilled_hc", "handling > unskilled_hc_for > *", None),
        ("classes > oversized > counter", "bodies > * > feet", "none"),
    ):
        given = _get(tree, _keys(general))
        if given is not None and given != _get(base, _keys(general)):
            for keys in _matches(base, _keys(exceptions)):
                if _get(tree, keys) is None:
                    _put(tree, keys, value or given)


def _move(tree: Table, base: Table, old: Keys, new: list[Keys]) -> None:
    for keys in _matches(tree, old):
        entry = next((key for key, step in zip(keys, old, strict=True) if step == "*"), "")
        for inner, value in _leaves(_pop(tree, keys)):
            for path in new:
                target = (*(entry if step == "*" else step for step in path), *inner)
                # Where a number stood twice, the one that the user changed counts.
                if _get(tree, target) in (None, _get(base, target)):
                    _put(tree, target, value)
