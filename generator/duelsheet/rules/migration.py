"""House rules of format 1, which have no `format` key, put into today's form as they are read.

A value is moved, or converted to a new unit. It is never dropped without a note.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from duelsheet.reading.bundled import RULES_DATA
from duelsheet.reading.fields import is_blank, read_whole
from duelsheet.reading.names import fold
from duelsheet.reading.problems import Report, quoted
from duelsheet.reading.rule_files import look_up, matching_key, overlay
from duelsheet.reading.tree import Table, Text, as_list, located, place_of
from duelsheet.reading.yaml_reader import read_yaml
from duelsheet.rules.gear import SPOILER
from duelsheet.rules.rolls import read_damage, read_roll
from duelsheet.rules.values import read_aim

FORMAT = 2

Keys = tuple[str, ...]

# Format 1 took any text for these. Each has its reader, and what stands for no value.
_ONCE_TEXT: tuple[tuple[str, Callable[[Any], object], str | None], ...] = (
    ("shooting > modifiers > * > *", lambda value: read_whole(value, -50, 50), "0"),
    ("results > * > fire", read_aim, "0"),
    ("maneuvers > braking_tire_damage > *", read_roll, "0"),
    ("ram > dice > *", read_roll, None),
    ("weapons > * > damage", read_damage, "none"),
    ("weapons > * > loads > *", read_damage, None),
)
# Settings that had no exceptions in format 1, with those that they have now.
_EXCEPTIONS = {
    "handling > unskilled_hc": "handling > unskilled_hc_for > *",
    "classes > oversized > counter": "bodies > * > feet",
}


@cache
def _version_1(name: str) -> Table:
    text = (RULES_DATA / "version1" / f"{name}.yaml").read_text(encoding="utf-8")
    table: Table = read_yaml(text, name, Report())
    return table


def migrate(tree: Table, base: Table, report: Report) -> None:
    """Change `tree` in place. `base` is all that it extends."""
    migration = _Migration(tree, base, report)
    migration.read_phrases()
    migration.keep_words_as_reminders()
    migration.replace_modifier_by_d()
    migration.count_rockets()
    migration.move_spoilers()
    migration.note_exceptions()
    for old, new in _version_1("moves").items():
        migration.move(_keys(old), [_keys(path) for path in as_list(new)])


class _Migration:
    def __init__(self, tree: Table, base: Table, report: Report) -> None:
        self.tree = tree
        self.base = base
        self.report = report

    def set(self, keys: Keys, value: Any) -> None:
        """Where the file gives one setting in two places, the one that it changes counts."""
        given, usual = _get(self.tree, keys), _get(self.base, keys)
        if given is None:
            _put(self.tree, keys, value)
        elif not _same(given, value):
            kept, lost = (value, given) if _same(given, usual) else (given, value)
            _put(self.tree, keys, kept)
            problem = (
                f"{quoted(lost)} is not used, since line {place_of(kept).line} makes "
                f"{'.'.join(keys)} {quoted(kept)}, and the two are now one setting"
            )
            self.report.note(place_of(lost), f"{problem}; keep the one that you want")

    def move(self, old: Keys, new: list[Keys]) -> None:
        for keys in _matches(self.tree, old):
            for inner, value in _leaves(_pop(self.tree, keys)):
                for path in new:
                    self.set((*_filled(path, old, keys), *inner), value)

    def read_phrases(self) -> None:
        """What format 1 could say only in words goes to the setting that now says it."""
        for path, phrases in _version_1("phrases").items():
            old = _keys(path)
            for keys in _matches(self.tree, old):
                if not isinstance(words := _get(self.tree, keys), Text):
                    continue
                clauses = words.split("; ")
                rest = [c for c in clauses if not self._read(c, words, phrases, old, keys)]
                if rest != clauses:
                    _pop(self.tree, keys)
                    if rest or _get(self.base, keys):
                        _put(self.tree, keys, Text("; ".join(rest) or "none", words.place))

    def _read(self, clause: str, words: Text, phrases: Table, old: Keys, keys: Keys) -> bool:
        for pattern, settings in phrases.items():
            if match := re.fullmatch(pattern, re.sub("[–−]", "-", clause)):
                for path, value in settings.items():
                    target = _filled(_keys(path), old, keys)
                    self.set(target, Text(match.expand(value), words.place))
                return True
        return False

    def keep_words_as_reminders(self) -> None:
        for pattern, read, nothing in _ONCE_TEXT:
            for keys in _matches(self.tree, _keys(pattern)):
                value = _get(self.tree, keys)
                if not isinstance(value, Text) or not (problem := _problem(read, value)):
                    continue
                _pop(self.tree, keys)
                if nothing:
                    _put(self.tree, keys, Text(nothing, value.place))
                if nothing and is_blank(value):
                    continue
                self._remind(keys, value)
                what, _, fix = problem.partition("; ")
                place = "in place of a number" if nothing else "and changes no number"
                told = f"{'.'.join(keys)}: {what}, so it is printed as a reminder, {place}"
                self.report.note(value.place, f"{told}; for it to count, {fix}")

    def _remind(self, keys: Keys, words: Text) -> None:
        if fold(keys[0]) == "weapons":
            own = (*keys[:2], "reminder")
            told = filter(None, (_get(self.tree, own), f"{keys[-1]}: {words}"))
            _put(self.tree, own, Text("; ".join(told), words.place))
        else:
            heading = ", ".join(keys[-3:] if fold(keys[0]) == "ram" else keys[-2:])
            _put(self.tree, ("reminders", heading.replace("_", " ")), words)

    def replace_modifier_by_d(self) -> None:
        """A flat modifier for having maneuvered stood in place of the one for each D."""
        firer = ("shooting", "modifiers", "Firer")
        if (flat := _get(self.tree, (*firer, "maneuvered this phase"))) is not None:
            by_d = (*firer, "each D this phase")
            if _get(self.tree, by_d) is None:
                _put(self.tree, by_d, Text("0", place_of(flat)))

    def count_rockets(self) -> None:
        """In format 1 a shot was one rocket, where it is now a volley."""
        for keys in _matches(self.tree, ("weapons", "*", "shots")):
            shots, own = _get(self.tree, keys), (*keys[:2], "volley")
            volley = str(_get(self.base, own))
            is_open = volley.isdecimal() and volley != "1" and _get(self.tree, own) is None
            if not (is_open and isinstance(shots, Text) and re.fullmatch("[0-9]{1,4}", shots)):
                continue
            if int(shots) >= int(volley):
                _put(self.tree, own, Text("1", shots.place))
                told = f"{shots} rockets, fired one at a time; for volleys, add `volley: {volley}`"
            else:
                told = f"{shots} × {volley} rockets; for single rockets, add `volley: 1`"
            self.report.note(shots.place, f"{keys[1]} has {told}")

    def move_spoilers(self) -> None:
        bonus = _pop(self.tree, ("handling", "spoiler_bonus"))
        speed = _pop(self.tree, ("handling", "spoiler_from"))
        known: list[str] = [
            keys[1]
            for keys in _matches(self.base, ("equipment", "*", "hc", "group"))
            if _get(self.base, keys) == SPOILER
        ]
        listed = self._listed_spoilers(known)
        for key in listed:
            if bonus:
                self.set(("equipment", key, "hc", "by"), bonus)
            if speed:
                self.set(("equipment", key, "hc", "speed"), Text(f"from {speed}", place_of(speed)))
        usual = _get(self.base, ("equipment", SPOILER, "hc"))
        for key in dict.fromkeys((*known, *listed)):
            own = ("equipment", key, "hc")
            if key not in listed:
                _put(self.tree, own, "none")
            elif key not in known and isinstance(usual, Table):
                _put(self.tree, own, overlay(usual, _get(self.tree, own) or usual, self.report))

    def _listed_spoilers(self, known: list[str]) -> list[str]:
        if (listed := _pop(self.tree, ("spoilers",))) is None:
            return known
        keys = {
            fold(name): key
            for key in known
            for name in (key, *as_list(_get(self.base, ("equipment", key, "aliases")) or []))
        }
        names = (name for name in as_list(listed) if isinstance(name, Text) and not is_blank(name))
        return [keys.get(fold(name), name) for name in names]

    def note_exceptions(self) -> None:
        for general, exceptions in _EXCEPTIONS.items():
            given, pattern = _get(self.tree, _keys(general)), _keys(exceptions)
            if given is None or _same(given, _get(self.base, _keys(general))):
                continue
            kept = [
                keys[pattern.index("*")]
                for keys in _matches(self.base, pattern)
                if _get(self.tree, keys) is None and not is_blank(_get(self.base, keys))
            ]
            if kept:
                problem = f"these keep a figure of their own: {', '.join(kept)}"
                fix = f"to change one, set {'.'.join(pattern).replace('*', kept[0])} or the like"
                self.report.note(place_of(given), f"{problem}; {fix}")


def _keys(path: str) -> Keys:
    return tuple(path.split(" > "))


def _filled(path: Keys, pattern: Keys, keys: Keys) -> Keys:
    """Each `*` in `path` stands for what the next one in `pattern` matched."""
    entries = (key for key, step in zip(keys, pattern, strict=True) if step == "*")
    return tuple(next(entries) if step == "*" else step for step in path)


def _same(first: Any, second: Any) -> bool:
    return len({re.sub("[–−]", "-", str(value)).lstrip("+") for value in (first, second)}) == 1


def _problem(read: Callable[[Any], object], value: Any) -> str:
    try:
        read(value)
    except ValueError as error:
        return str(error)
    return ""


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
