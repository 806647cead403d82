"""Checking a value from outside against a JSON Schema."""

from collections.abc import Callable
from typing import Any

import fastjsonschema

Shape = dict[str, Any]


def text(longest: int) -> Shape:
    # A lone surrogate is valid JSON, but could be neither stored nor sent back.
    return {"type": "string", "maxLength": longest, "pattern": r"^[^\ud800-\udfff]*$"}


def number(least: int, most: int, kind: str | list[str] = "number") -> Shape:
    return {"type": kind, "minimum": least, "maximum": most}


def checker(shape: Shape) -> Callable[[object], bool]:
    # In later drafts, 1.0 is an integer.
    validate = fastjsonschema.compile({"$schema": "http://json-schema.org/draft-04/schema", **shape})

    def fits(value: object) -> bool:
        try:
            validate(value)
        except fastjsonschema.JsonSchemaValueException:
            return False
        return True

    return fits
