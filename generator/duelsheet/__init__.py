"""Record sheets and lookup cards with each vehicle's exact odds."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from duelsheet.api import (
        Plan,
        Problem,
        Result,
        Rules,
        State,
        arenas,
        build,
        compare,
        house_rules,
        identify,
        plan,
        ready_game,
        rulesets,
        stock,
    )

__all__ = [
    "Plan",
    "Problem",
    "Result",
    "Rules",
    "State",
    "arenas",
    "build",
    "compare",
    "house_rules",
    "identify",
    "plan",
    "ready_game",
    "rulesets",
    "stock",
]
__version__ = "0.3.0"


def __getattr__(name: str) -> object:
    """The library loads on first use, so that `--help` and the workers need not wait for it."""
    if name not in __all__:
        raise AttributeError(f"module 'duelsheet' has no attribute {name!r}")
    from duelsheet import api

    return getattr(api, name)
