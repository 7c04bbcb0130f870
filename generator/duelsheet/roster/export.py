"""A roster as it was understood, under the roster's own keys."""

from typing import Any

from duelsheet.reading.forms import Form
from duelsheet.roster.loading import Roster
from duelsheet.roster.models import Driver


def as_data(roster: Roster) -> dict[str, Any]:
    """Saved as JSON, this is itself a roster that prints the same vehicles."""
    return {"vehicles": [_plain(unit.vehicle) for unit in roster.listed]}


def _plain(value: Any) -> Any:
    if isinstance(value, Form):
        fields = type(value).model_fields
        first = [key for key in ("name", "type", "role", "body", "hc") if key in fields]
        kept = {
            key: _plain(getattr(value, key))
            for key in (*first, *fields)
            if key == "weapons" or getattr(value, key) != fields[key].default
        }
        if len(kept.get("link", ())) == 1:
            (kept["link"],) = kept["link"]
        if isinstance(value, Driver) and value.skill_given:
            kept["skill"] = "none" if value.skill is None else value.skill
        return kept
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
