"""Where the data that ships with Duelsheet is."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout has it at the root.
_ROOT = _PACKAGE if (_PACKAGE / "rules_data").is_dir() else _PACKAGE.parent.parent

EXAMPLES = _ROOT / "examples"
RULES_DATA = _ROOT / "rules_data"
TEMPLATES = _ROOT / "templates"


@cache
def rule_data_files() -> tuple[Path, ...]:
    return tuple(sorted(RULES_DATA.rglob("*.yaml")))
