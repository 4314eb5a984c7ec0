"""Reading JSON and text files that other programs, or people, wrote."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from math import isfinite
from pathlib import Path
from typing import Any

from referee import values
from referee.errors import BadInput
from referee.names import quote

MOST_BYTES = 500_000_000  # COCO's own largest file is smaller.
LARGEST_NUMBER = 1e9


def read_text(path: Path) -> str:
    if path.stat().st_size > MOST_BYTES:
        raise BadInput(f"{path}: larger than {MOST_BYTES // 10**6} MB")
    with values.within(str(path)):
        return values.text(path.read_bytes())


def read_json(path: Path) -> Any:
    text = read_text(path)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput(f"{path}, line {error.lineno}: not JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise BadInput(f"{path}: nested too deeply, or holds too long a number") from None


def json_bytes(document: object, escaped: bool = False) -> bytes:
    return json.dumps(document, ensure_ascii=escaped).encode() + b"\n"


def number(written: Any) -> float:
    try:
        value = float(written)
    except (TypeError, ValueError, OverflowError):
        value = float("nan")
    if isinstance(written, bool) or not isfinite(value) or abs(value) > LARGEST_NUMBER:
        raise BadInput(f"{quote(written)} is not a number that can be used")
    return value


@contextmanager
def reading(place: object, expected: str) -> Iterator[None]:
    """Turns whatever a document of the wrong shape raises into one line."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None
    except KeyError as error:
        raise BadInput(f"{place}: {error} is missing") from None
    except (TypeError, ValueError, AttributeError, IndexError, OverflowError):
        raise BadInput(f"{place}: not {expected}") from None


def refuse_newer(document: Any, known: int) -> None:
    if (version := document.get("format", known)) != known:
        raise BadInput(f"format {quote(version)} is not one that this Table Referee reads: update it")
