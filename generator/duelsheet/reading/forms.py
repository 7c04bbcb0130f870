"""Validating located values into models, with every problem tied to its line."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)
from pydantic_core import ErrorDetails

from duelsheet.reading.fields import is_blank
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import Report, quoted
from duelsheet.reading.tree import Table, Text, place_of

_UNIT_IN_HEADING = re.compile(r"[(\[](mph|lbs?\.?|pounds|\$|in|inches|pts|points)[)\]]$", re.I)


class Form(BaseModel):
    """A mapping that a user writes. Keys match in any case and spacing; blanks are left out."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    synonyms: ClassVar[Mapping[str, str]] = {}
    # The key that a bare value stands for, as in `tires: solid`.
    bare_key: ClassVar[str | None] = None
    # Keys for which "none" or "null" is a value, not a blank.
    verbatim: ClassVar[tuple[str, ...]] = ("name",)

    @classmethod
    def key_for(cls, typed: str) -> str | None:
        spellings = _spellings(cls)
        return spellings.get(typed) or spellings.get(fold(_UNIT_IN_HEADING.sub("", typed)))

    @classmethod
    def tidy(cls, table: Mapping[str, Any], report: Report) -> Table:
        """The table under our own keys, without blanks."""
        tidied = Table({}, place_of(table))
        for typed, value in table.items():
            place = place_of(typed, tidied.place)
            key = cls.key_for(typed)
            if key is None:
                fix = suggestion(typed, cls.model_fields)
                if value == "" and typed[:1].isdigit():  # `{weight: 6,400}` is two keys.
                    fix = "inside braces, put quotes around a number with a comma"
                elif value == "" and ":" in typed:
                    fix = "put a space after the colon"
                report.error(place, f"unknown key {quoted(typed)}; {fix}")
            elif key in tidied:
                report.error(place, f"{quoted(typed)} gives {key} twice; keep one")
            elif value != "" and (key in cls.verbatim or not is_blank(value)):
                tidied[typed if typed == key and isinstance(typed, Text) else Text(key, place)] = (
                    value
                )
        return tidied

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, value: Any, info: ValidationInfo) -> Any:
        if isinstance(value, str) and cls.bare_key:
            value = Table({cls.bare_key: value}, place_of(value))
        if isinstance(value, dict) and info.context is not None:
            return cls.tidy(value, info.context)
        return value

    def changed(self, **values: Any) -> Self:
        return self.model_copy(update=values)


class Record(Form):
    """A form that reports a bad optional value and reads on, so that later checks run too."""

    @field_validator("*", mode="wrap")
    @classmethod
    def _read_on(
        cls, value: Any, handler: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> Any:
        try:
            return handler(value)
        except ValidationError as error:
            key = str(info.field_name)
            if cls.model_fields[key].is_required() or info.context is None:
                raise
            _report(error, value, info.context, key)
            return cls.model_fields[key].default


@cache
def _spellings(form: type[Form]) -> dict[str, str]:
    names = {name: name for name in form.model_fields} | dict(form.synonyms)
    return names | {fold(typed): key for typed, key in names.items()}


FormT = TypeVar("FormT", bound=Form)


def validate(form: type[FormT], value: Any, report: Report) -> FormT | None:
    """The model, or None with its problems in the report."""
    try:
        return form.model_validate(value, context=report)
    except ValidationError as error:
        _report(error, value, report)
        return None


def _report(error: ValidationError, value: Any, report: Report, *keys: str) -> None:
    for detail in error.errors(include_url=False):
        path = (step for step in (*keys, *detail["loc"]) if isinstance(step, str))
        subject = ".".join(step for step in path if step != "[key]")[:80] or "this entry"
        report.error(place_of(detail["input"], place_of(value)), _message(detail, subject))


def _message(detail: ErrorDetails, subject: str) -> str:
    if detail["type"] == "missing":
        return f"{subject} is missing; add it"
    if detail["type"] == "value_error":
        return f"{subject}: {detail['ctx']['error']}"
    if detail["type"] in ("model_type", "dict_type"):
        return f"{subject} needs keys and values; write them as `key: value`"
    return f"{subject}: {detail['msg'].lower()}; correct it"
