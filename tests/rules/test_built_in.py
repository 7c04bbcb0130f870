"""The words of the built-in rules."""

import re

import pytest
from pydantic import BaseModel

from tests.support.loading import CAR_WARS, ruleset

PRINTED = re.compile(
    r"reminder|note|effect|way_out|turn\.(phase|end)\.\w+|left_to_the_book|damage_goes|pushing|"
    r"rest_of_move|drops_placed|between_rows|effective_speed_in_words|on_foot|lasts"
)


def words_in(value, path=""):
    if isinstance(value, BaseModel | dict):
        for key, inner in dict(value).items():
            yield from words_in(inner, f"{path}.{key}")
    elif value and isinstance(value, str) and re.search(f"({PRINTED.pattern})$", path):
        yield path, value


@pytest.mark.parametrize("name", CAR_WARS)
def test_every_printed_phrase_is_a_sentence_without_shorthand(name):
    printed = dict(words_in(ruleset(name)))
    assert len(printed) > 50
    for path, text in printed.items():
        assert re.fullmatch(r"[A-Z].*\.", text), path
        assert not re.search(r"\dd|Table 3|see the", text), path
