"""A roster as it was understood, under the roster's own keys."""

from typing import Any

from duelsheet.reading.forms import Form
from duelsheet.roster.loading import Roster
from duelsheet.roster.models import CARRIED, Driver, Vehicle, Weapon


def as_data(roster: Roster) -> dict[str, Any]:
    """Saved as JSON, this is itself a roster that prints the same vehicles."""
    return {"vehicles": [plain(unit.vehicle) for unit in roster.listed]}


def plain(value: Any) -> Any:
    """A form, without what it leaves at its default."""
    if isinstance(value, Form):
        fields = type(value).model_fields
        first = [key for key in ("name", "type", "role", "body", "hc") if key in fields]
        kept = {
            key: plain(getattr(value, key))
            for key in (*first, *fields)
            if key == "weapons" or getattr(value, key) != fields[key].default
        }
        for key in ("link", *CARRIED) if isinstance(value, Vehicle | Weapon) else ():
            if isinstance(kept.get(key), list) and len(kept[key]) == 1:
                (kept[key],) = kept[key]
        if isinstance(value, Driver) and value.skill_given:
            kept["skill"] = "none" if value.skill is None else value.skill
        return kept
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, tuple) else value
