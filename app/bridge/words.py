"""Problems and vehicles in the page's words."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from app.bridge.protocol import Remark, Sums
from duelsheet import Problem
from duelsheet.garage import Reading

_REMARKS_SENT = 50
_FACTS = {
    "body": "{}",
    "type": "{}",
    "hc": "HC\xa0{}",
    "top_speed": "{}\xa0mph",
    "weight": "{}\xa0lb",
}
# The list shows these in other ways.
_NO_DETAIL = ("name", "driver", "copies", "team", *_FACTS)
_HULLS = ("sidecar", "carrier", "trailer")
_CAPTIONS = {
    "unread": "not understood",
    "dp": "DP",
    "hc_bonus": "HC bonus",
    "hc_loss": "HC lost",
    "hc_off_road": "HC off-road",
}
# These speak for themselves.
_NO_CAPTION = ("type", "name", "role", "mount", "computer", "at", "kind")
_DOLLARS = "${}"
_COLUMNS = {"cost": _DOLLARS, "weight": "{}\xa0lb", "spaces": "{}"}
# The page has no terminal.
_COMMAND = re.compile(r"(, such as )?`duelsheet .*")
_LEADING_KEY = re.compile(r"^[a-z]+[_.][a-z_.]+")


def remarks(problems: Iterable[Problem], has_keys: bool = True) -> list[Remark]:
    """The first of them, errors before notes. In a pasted design, a roster's key is just words."""
    return [
        Remark(
            severity=one.severity,
            file=one.file,
            line=one.line,
            message=one.message if has_keys else _LEADING_KEY.sub(_key_in_words, one.message),
            fix=_COMMAND.sub("", one.fix) or "check its spelling" * bool(one.fix),
            phrase=str(one.phrase),
        )
        for one in sorted(dict.fromkeys(problems), key=lambda one: one.severity)[:_REMARKS_SENT]
    ]


def _key_in_words(key: re.Match[str]) -> str:
    return ", ".join(map(_caption, key[0].split(".")))


def facts(reading: Reading) -> str:
    given = reading.understood(*_FACTS)
    return " · ".join(_FACTS[key].format(_words(value)) for key, value in given.items())


def details(reading: Reading) -> list[tuple[str, str]]:
    return list(_details({k: v for k, v in reading.understood().items() if k not in _NO_DETAIL}))


def sums(reading: Reading) -> list[Sums]:
    audit = reading.audit or {}
    hulls = {
        "Its sums": audit if audit.get("checked") else None,
        "Its sidecar": audit.get("sidecar"),
    }
    tables = [_parts(title, hull) for title, hull in hulls.items() if hull]
    return [*tables, _bill(audit, len(reading.numbers) > 1)] if audit.get("bill") else tables


def _parts(title: str, hull: dict[str, Any]) -> Sums:
    def row(name: str, figures: dict[str, Any], unknown: str = "?") -> list[str]:
        return [name, *(_figure(figures[key], form, unknown) for key, form in _COLUMNS.items())]

    total, left = row("Total", hull), row("Left over", hull["left"], "")
    known = [text for text in (*total[1:3], f"{total[3]} spaces") if "?" not in text]
    return Sums(
        title=f"{title}: {' · '.join(known) or 'not every part has a price'}",
        headings=["Part", "Cost", "Weight", "Spaces"],
        rows=[row(part["name"], part) for part in hull["parts"]],
        totals=[total, left] if any(left[1:]) else [total],
    )


def _bill(audit: dict[str, Any], is_several: bool) -> Sums:
    total = _figure(audit["repairs"], _DOLLARS)
    return Sums(
        title=f"Repair bill: {'not every part has a price' if total == '?' else total}",
        headings=["Work", "Boxes", "Cost"],
        rows=[
            [
                f"No. {line['number']}: " * is_several + f"{line['work']} {line['part']}",
                str(line["boxes"]),
                _figure(line["cost"], _DOLLARS),
            ]
            for line in audit["bill"]
        ],
        totals=[["Total", "", total]],
    )


def _figure(value: float | None, form: str, unknown: str = "?") -> str:
    return unknown if value is None else "−" * (value < 0) + form.format(_words(abs(value)))


def _details(hull: dict[str, Any], whose: str = "") -> Iterator[tuple[str, str]]:
    for key, value in hull.items():
        if key in _HULLS:
            yield key, value.get("type", "yes")
            yield from _details({k: v for k, v in value.items() if k != "type"}, f"{key} ")
        elif text := _words(value):
            yield whose + _caption(key), text


def _caption(key: str) -> str:
    return _CAPTIONS.get(key) or key.replace("_", " ")


def _words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(filter(None, (_pair(key, item) for key, item in value.items())))
    if isinstance(value, list):
        kinds = set(map(type, value))
        between = "/" if kinds == {int} else "\n" if dict in kinds else "; "
        return between.join(map(_words, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:,.10g}" if isinstance(value, int | float) else str(value or "")


def _pair(key: str, value: Any) -> str:
    text, caption = _words(value), _caption(key)
    if key in _NO_CAPTION or not text or text.startswith(caption):
        return text.replace("_", " ") if key == "mount" else text
    return caption if value is True else f"{caption} {text}"
