"""The work as the library reads it, and any one document of it."""

import json
import re
from functools import cached_property, lru_cache
from typing import Any

import duelsheet
from app.bridge.tracks import Track, Tracker
from app.bridge.work import Work
from duelsheet.inputs import CAR_WARS, CARD_GAME, DEFAULT_RULES, read_inputs
from duelsheet.reading.bundled import EXAMPLES
from duelsheet.reading.problems import Report
from duelsheet.reading.text import Source
from duelsheet.results import Listed, Result, Rules
from duelsheet.saving import rules_in_place

BLANK = Listed("blank", "Blank sheets", "extra")
COMPARISON = Listed("compare", "Comparison of two rulesets", "extra")

# What is shown until there is a roster.
_EXAMPLE_OF = {CAR_WARS: "duel.yaml", CARD_GAME: "wsccg.yaml"}
_RULES_IN_PLACE = re.compile(r'(^|[{,])\s*"?rules(et)?"? *:\s*(\{|#|\n +\w)', re.I | re.M)
_RULES_APART = "the rules in force.json"


@lru_cache(maxsize=32)
def kind_of(name: str, source: Source) -> str:
    return duelsheet.identify(name, source).kind


class Job:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.kinds = {name: kind_of(name, source) for name, source in work.sources.items()}
        self.rule_sources = {n: s for n, s in work.sources.items() if self.kinds[n] == "rules"}
        self.is_example = self.rule_sources == work.sources
        self.tracker = Tracker([] if self.is_example else work.tracks)
        self.options = dict(work.options)
        if self.kinds.get(self.options.get("rules", ""), "rules") != "rules":
            del self.options["rules"]
        self.sources = work.sources | (self._example() if self.is_example else {})
        self.plan = duelsheet.plan(self.sources, **self.arguments)
        while (mended := self._mended_options()) != self.options:
            self.options = mended
            self.plan = duelsheet.plan(self.sources, **self.arguments)

    @property
    def arguments(self) -> dict[str, Any]:
        return self.options | {"adjust": self.tracker}

    def _example(self) -> dict[str, Source]:
        rules = self.options.get("rules") or next(reversed(self.rule_sources), None)
        game = CAR_WARS
        with Report().collecting():
            game = read_inputs(self.rule_sources, rules, Report()).game
        return {_EXAMPLE_OF[game]: (EXAMPLES / _EXAMPLE_OF[game]).read_text(encoding="utf-8")}

    def _mended_options(self) -> dict[str, Any]:
        """Pass over those that have ceased to apply, and use a house rule that nothing chose."""
        options = dict(self.options)
        for problem in self.plan.report.errors:
            if not problem.file:
                options.pop(problem.option, None)
            elif problem.option == "rules" and problem.file in self.rule_sources:
                options["rules"] = problem.file
        return options

    @property
    def tracks(self) -> list[Track]:
        """With the text cut out, its vehicles are still remembered."""
        return self.tracker.tracks if self.is_car_wars and not self.is_example else self.work.tracks

    @cached_property
    def house_rules(self) -> tuple[Rules, ...]:
        return (*duelsheet.house_rules(self.rule_sources), *self._overridden_rules())

    def _overridden_rules(self) -> list[Rules]:
        """Those written in a roster stay on offer while others are chosen."""
        texts = (text for text in self.sources.values() if isinstance(text, str))
        if not self.options.get("rules") or not any(map(_RULES_IN_PLACE.search, texts)):
            return []
        own = duelsheet.plan(self.sources).rules
        return [own] if own and not own.name else []

    @property
    def is_car_wars(self) -> bool:
        return bool(self.plan.rules and self.plan.rules.game == CAR_WARS)

    @property
    def contents(self) -> list[Listed]:
        return [*self.plan.contents, *([BLANK, COMPARISON] if self.is_car_wars else [])]

    def rival(self, wanted: str) -> str:
        """The rules that the comparison sets against those in force."""
        own = self.plan.rules.name if self.plan.rules else ""
        known = (*duelsheet.rulesets(), *self.house_rules)
        others = [rules.name for rules in known if rules.game == CAR_WARS]
        others = [name for name in others if name not in (own, "")]
        usual = DEFAULT_RULES if DEFAULT_RULES in others else others[0]
        return wanted if wanted in others else usual

    def build(self, document: str, against: str = "") -> Result:
        plan = self.plan
        if document not in (BLANK.name, COMPARISON.name):
            return plan.build(document)
        # The rules in force may be written inside a roster, where no option can name them.
        inputs = read_inputs(self.sources, self.options.get("rules"), Report())
        rules = rules_in_place(inputs)
        name = rules if isinstance(rules, str) else _RULES_APART
        fetch = (self.sources | {_RULES_APART: json.dumps(rules)}).get
        page: dict[str, Any] = {"paper": plan.paper, "surface": plan.surface, "fetch": fetch}
        if document == BLANK.name:
            return duelsheet.build({}, rules=name, layout=plan.layout, blank=True, **page)
        page["surface"] = self.options.get("surface")
        rival = self.rival(against)
        return duelsheet.compare(self.sources, rival, name, adjust=self.tracker, **page)
