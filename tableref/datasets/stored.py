"""A shot as JSON."""

from dataclasses import asdict
from typing import Any

from referee.errors import BadInput
from referee.names import quote
from tableref.datasets.documents import number
from tableref.datasets.shots import SPLITS, Corners, Label, Origin, Reason, Shot
from tableref.datasets.twins import SKETCH_BYTES
from vision.decks.cards import checked_name


def shot_fields(shot: Shot) -> dict[str, Any]:
    return {key: value for key, value in asdict(shot).items() if key != "id"}


def shot_from(id: str, fields: Any) -> Shot:
    shot = Shot(
        id,
        checked_name(fields["recording"], "the recording"),
        number(fields["t"]),
        int(number(fields["width"])),
        int(number(fields["height"])),
        tuple(label_from(label) for label in fields["labels"]),
        tuple(corners_from(patch) for patch in fields["patches"]),
        Reason(fields["reason"]),
        fields["confirmed"] is True,
        whole_or_none(fields["layout"]),
        fields["split"],
        fields["sketch"],
        str(fields.get("source", "")),
        tuple(corners_from(each) for each in fields.get("rejected", ())),
    )
    if min(shot.width, shot.height) < 1 or len(bytes.fromhex(shot.sketch)) not in (0, SKETCH_BYTES):
        raise BadInput("the picture's size or sketch is damaged")
    if shot.split not in (None, *SPLITS):
        raise BadInput(f"unknown split {quote(shot.split)}")
    return shot


def label_from(fields: Any) -> Label:
    return Label(
        corners_from(fields["corners"]),
        None if fields["name"] is None else checked_name(fields["name"], "a card's name"),
        number(fields["confidence"]),
        number(fields["covered"]),
        Origin(fields["origin"]),
        whole_or_none(fields["track"]),
        fields["box_only"] is True,
    )


def corners_from(points: Any) -> Corners:
    if len(points) != 4:
        raise BadInput("a card needs four corners")
    return tuple((number(x), number(y)) for x, y in points)


def whole_or_none(written: Any) -> int | None:
    return None if written is None else int(number(written))
