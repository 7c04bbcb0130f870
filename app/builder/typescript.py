"""The bridge's types in TypeScript. To write them again: python -m app.builder.typescript"""

from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from app.bridge.calls import CALLS
from app.bridge.protocol import Start
from app.builder.tools import APP

FILE = APP / "src" / "engine" / "bridge.ts"

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def declarations() -> str:
    named: dict[str, dict[str, str]] = {}
    _written(Start, named)
    named["Calls"] = {
        name: f"[{', '.join(_written(hint, named) for hint in get_type_hints(call).values())}]"
        for name, call in CALLS.items()
    }
    lines = ["// Made from app/bridge by app/builder/typescript.py. Do not edit it."]
    for name, fields in named.items():
        members = (f"  {key}: {kind};" for key, kind in fields.items())
        lines += ["", f"export interface {name} {{", *members, "}"]
    return "\n".join(lines) + "\n"


def _written(hint: Any, named: dict[str, dict[str, str]]) -> str:
    """`named` gains each record that it meets."""
    if hint in _PLAIN or hint is Any:
        return _PLAIN.get(hint, "unknown")
    if isinstance(hint, type):
        name = hint.__name__
        named[name] = {key: _written(own, named) for key, own in get_type_hints(hint).items()}
        return name
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(f'"{value}"' for value in arguments)
    inner = [_written(argument, named) for argument in arguments if argument is not ...]
    if origin in (Union, UnionType):
        return " | ".join(inner)
    if origin is dict:
        return f"Record<{', '.join(inner)}>"
    return f"{inner[0]}[]" if origin is list or ... in arguments else f"[{', '.join(inner)}]"


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8")
