"""One behaviour, with or without libyaml."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from duelsheet.reading.problems import InputError, Report
from duelsheet.reading.yaml_reader import read_yaml

needs_libyaml = pytest.mark.skipif(not yaml.__with_libyaml__, reason="needs libyaml")
SAMPLE = (
    'cars:\n  - &a {name: B c, hc: [1, 2], x: "q"}\n  - notes: |\n      a b\n    like: *a # c\n'
)


def read(text, libyaml):
    with pytest.MonkeyPatch.context() as patch:
        if not libyaml:
            patch.setattr(yaml, "__with_libyaml__", False)
            patch.delattr(yaml, "CBaseLoader", raising=False)
        try:
            return read_yaml(text, "a.yaml", Report())
        except InputError as error:
            return str(error)


@pytest.mark.parametrize("libyaml", [pytest.param(True, marks=needs_libyaml), False])
@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("{name: Why?, b: [so ? what]}", {"name": "Why?", "b": ["so ? what"]}),
        ("name:\tA\tB\t# c\n\t# d\nhc: 3\t\n\t\n", {"name": "A\tB", "hc": "3"}),
        ("a: [b,\n\tc]", {"a": ["b", "c"]}),
        ("a: |\t\n  b\n  \tc", {"a": "b\n\tc"}),
        (json.dumps({"name": ["Van 🚐"]}, indent="\t"), {"name": ["Van 🚐"]}),
        (r'{"name": "half \ud83d"}', {"name": "half \ufffd"}),
        ('// saved today\n{"name": null, "a": "null"}', {"name": "", "a": "null"}),
        ("a:\n\t- b: c\n\t\td: e", {"a": [{"b": "c", "d": "e"}]}),
        ("a:\n  b: c\n\td: e", "a.yaml:3: is indented with a tab; use spaces"),
        (r'a: "\UFFFFFFFF"', "a.yaml:1: holds an escape that is no character; remove it"),
    ],
)
def test_what_the_two_parsers_would_dispute(text, value, libyaml):
    assert read(text, libyaml) == value


@needs_libyaml
@given(st.lists(st.tuples(st.integers(0, len(SAMPLE)), st.sampled_from("\t?:,[]{}#&*!|>'\"%- \n\\é")), max_size=3))  # fmt: skip
def test_any_slip_reads_alike(slips):
    text = SAMPLE
    for index, char in slips:
        text = text[:index] + char + text[index:]
    assert read(text, libyaml=True) == read(text, libyaml=False)
