"""The commands as functions. They take what the commands take, and give their JSON as dicts and lists.

Each imports its work when it is called, so that importing the package loads neither OpenCV nor a model.
"""

import json
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from referee.errors import BadInput

if TYPE_CHECKING:
    from referee.cards import Deck

File = str | PathLike[str]
Json = dict[str, Any]


class RefereeWarning(UserWarning):
    """Something that the commands would warn of, such as a partly taught deck or a video cut short."""


def judge(record: File | Iterable[Mapping[str, Any]]) -> Json:
    """Applies the rules to a match record: a file, or its header and events."""
    from referee.match import verdict
    from referee.record import MAX_RECORD_BYTES, read_record

    content: bytes | str
    with _as_bad_input():
        if isinstance(record, str | PathLike):
            with Path(record).open("rb") as file:
                source, content = str(record), file.read(MAX_RECORD_BYTES + 1)
        else:
            source, content = "the record", "\n".join(json.dumps(dict(line)) for line in record)
        read = read_record(content, source, installed_cards)
    for warning in read.warnings:
        _warn(f"{source}: {warning}")
    if read.header.deck and not read.header.cards:
        _warn(f"{source}: no deck named {read.header.deck!r} is installed: cards are judged by their names")
    return verdict(read.header, read.events)


def watch(source: File | int, table: File | None = None, *, model: File | None = None) -> list[Json]:
    """Referees a video to its end, or a camera until the game is won, and gives the match record."""
    from tableref.live.history import record_text
    from tableref.live.unattended import refereeing

    with _as_bad_input(), refereeing(_source(source), _path(table), _path(model), _warn) as loop:
        loop.play_out()
    return [json.loads(line) for line in record_text(loop.match.book.match).split("\n") if line]


def sightings(source: File | int, table: File | None = None, *, model: File | None = None) -> Iterator[Json]:
    """What the camera sees, as it sees it, whatever the rules make of it."""
    from referee.sightings import as_json
    from tableref.live import unattended

    with _as_bad_input():
        yield from map(as_json, unattended.sightings(_source(source), _path(table), _path(model), _warn))


def detect(
    images: File | Iterable[File], deck: str | None = None, *, model: File | None = None
) -> list[Json]:
    """Finds the cards in each photo, and names them if given a deck."""
    from dataclasses import asdict

    from tableref.detection import PhotoReader

    with _as_bad_input():
        reader = PhotoReader(deck, _path(model))
        return [
            {"image": str(image), "cards": [asdict(card) for card in reader.cards(Path(image))]}
            for image in ([images] if isinstance(images, str | PathLike) else images)
        ]


def installed_cards(deck: str) -> "Deck | None":
    """A record may come from another machine, with a deck that this one has not been taught."""
    from referee.names import Choices
    from vision.decks import deck_names, open_deck

    name = Choices("deck", deck_names()).find(deck)
    return open_deck(name).cards if name else None


def _source(source: File | int) -> str | Path:
    return Path(source) if isinstance(source, PathLike) else str(source)


def _path(file: File | None) -> Path | None:
    return None if file is None else Path(file)


def _warn(line: str) -> None:
    warnings.warn(line, RefereeWarning, stacklevel=3)


@contextmanager
def _as_bad_input() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"{error.filename}: {error.strerror}" if error.filename else str(error)) from error
