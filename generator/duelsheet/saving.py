"""Sources, options and adjustments as one YAML roster that builds the same pages."""

from typing import Unpack

from duelsheet.api import Options, Sources, plan
from duelsheet.garage.writing import PREFACE
from duelsheet.garage.yaml_text import written


def one_roster(sources: Sources, **options: Unpack[Options]) -> str | None:
    """Each vehicle as it was understood, or None if there is an error."""
    planned = plan(sources, **options)
    if not (planned.understood and planned.inputs) or planned.report.errors:
        return None
    top = {"title": planned.understood.title, "rules": planned.inputs.rules_in_place()}
    given = {key: value for key, value in (top | planned.settings).items() if value}
    return written(given | planned.roster, [PREFACE]) + "\n"
