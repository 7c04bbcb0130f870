"""Records as JSON's own types."""

from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from duelsheet.rules.rolls import Damage, Roll
from duelsheet.rules.values import Dice


def as_json(value: Any) -> Any:
    """An exact fraction, dice and a roll are text, such as `35/36`, `2d6` and `1d+2`."""
    if isinstance(value, Fraction | Dice | Roll | Damage | str):
        return str(value)
    if is_dataclass(value):
        worked_out = (name for name, one in vars(type(value)).items() if isinstance(one, property))
        names = (*(field.name for field in fields(value)), *worked_out)
        return {name: as_json(getattr(value, name)) for name in names}
    if isinstance(value, dict) or hasattr(value, "_asdict"):
        items = value.items() if isinstance(value, dict) else value._asdict().items()
        return {str(key): as_json(item) for key, item in items}
    if isinstance(value, list | tuple | frozenset):
        return list(map(as_json, sorted(value) if isinstance(value, frozenset) else value))
    return value
