"""Checks of the plain values that a record or a table file holds."""

import json
from collections.abc import Callable, Mapping
from math import isfinite
from typing import Any

from referee.errors import BadInput
from referee.names import Choices, fold, quote, tidy

MAX_NAME_CHARACTERS = 200
MAX_LIST_ITEMS = 1000  # Far more than any deck has cards.
MAX_NUMBER = 10**12  # Leaves room for seconds since 1970.


def _wrong(value: object, wanted: str) -> BadInput:
    if isinstance(value, list | tuple | Mapping):
        found = "an object" if isinstance(value, Mapping) else "a list"
    elif value is None or isinstance(value, bool):
        found = json.dumps(value)
    else:
        found = quote(value)
    return BadInput(f"must be {wanted}, not {found}")


def text(content: bytes) -> str:
    """A file as an editor or a shell saves it. PowerShell and Notepad also write UTF-16."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadInput(f"line {line}: this is not UTF-8 text: save the file as UTF-8") from None


def name(value: object) -> str:
    if not isinstance(value, str) or not fold(value):
        raise _wrong(value, "a name in quotes")
    tidied = tidy(value)
    if len(tidied) > MAX_NAME_CHARACTERS:
        raise BadInput(f"is longer than {MAX_NAME_CHARACTERS} characters")
    if any(letter < " " or "\ud800" <= letter <= "\udfff" for letter in tidied):
        raise _wrong(value, "a name without control characters")
    return tidied


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise _wrong(value, "true or false")
    return value


def seconds(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= MAX_NUMBER:
        raise _wrong(value, "a number of seconds, 0 or more")
    return value


def whole_number(value: object, least: int = -MAX_NUMBER, most: int = MAX_NUMBER) -> int:
    if isinstance(value, float) and isfinite(value) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int):
        raise _wrong(value, "a whole number")
    if not least <= value <= most:
        raise _wrong(value, f"at least {least}" if value < least else f"at most {most}")
    return value


def items(value: object) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise _wrong(value, "a list")
    if len(value) > MAX_LIST_ITEMS:
        raise BadInput(f"has more than {MAX_LIST_ITEMS} items")
    return list(value)


def pairs(value: object) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise _wrong(value, "an object")
    return value


def by_key(value: object, keys: Choices, ignore: Callable[[str], None] | None = None) -> dict[str, Any]:
    """An object with its keys properly spelt. `ignore` is told of keys that resemble none; else they fail."""
    found: dict[str, Any] = {}
    for typed, item in pairs(value).items():
        if ignore and not keys.find(typed) and not keys.closest(typed):
            ignore(typed)
            continue
        key = keys.pick(typed)
        if key in found:
            raise BadInput(f"{quote(key)} is given twice")
        found[key] = item
    return found


class within:
    """Adds the place to any BadInput raised inside. A class, as it runs for every field of a record."""

    def __init__(self, place: str) -> None:
        self._place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if isinstance(error, BadInput):
            raise BadInput(f"{self._place}: {error}") from None
