import re
import textwrap

from bs4 import BeautifulSoup

from duelsheet import api


def plan_of(text, rules="kontes", **options):
    """`rules` is a ruleset's name, or the text of a house rule."""
    sources = {"a.yaml": textwrap.dedent(text)}
    if "\n" in rules:
        sources, rules = sources | {"house.yaml": rules}, "house.yaml"
    return api.plan(sources, rules=rules, **options)


def roster_of(text, rules="kontes", surface=None):
    plan = plan_of(text, rules, surface=surface)
    assert [problem for problem in plan.problems if problem.severity == "error"] == []
    return plan.understood


def rules_of(text):
    return roster_of("- {name: A, hc: 3}", text).rules


def words_of(html):
    """As a reader sees them, with a space between the cells of a table."""
    page = BeautifulSoup(
        re.sub(r"(?=<(t[dh]|p|h\d|div|text|br|small)\b)", " ", html), "html.parser"
    )
    return " ".join(page.get_text().split())
