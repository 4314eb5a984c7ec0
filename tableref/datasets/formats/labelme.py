"""Reads LabelMe's files: a JSON file for each picture."""

import base64
from math import dist
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from referee.errors import BadInput
from referee.names import quote
from tableref.datasets.documents import number, reading
from tableref.datasets.formats.files import Files
from tableref.datasets.formats.incoming import Incoming, Marked, Shape, box, outline_of, size_of
from vision.decks.cards import checked_name

KEYS = {"shapes", "imagePath"}
OUTLINES = ("polygon", "rotation", "oriented_rectangle", "quadrilateral")


def take_in(document: Any, path: Path, files: Files, incoming: Incoming) -> None:
    picture, shapes = files.picture(document["imagePath"], path.parent), []
    for place, drawn in enumerate(document["shapes"], 1):
        with reading(f"shape {place}", "a label with its points"):
            shapes.append(shape_of(drawn, f"shape {place}"))
    size = size_of(number(document.get("imageWidth") or 0), number(document.get("imageHeight") or 0))
    incoming.classes += (shape.name for shape in shapes)
    incoming.pictures.append(Marked(picture, path, shapes, files.split_of(path.parent), size))


def shape_of(drawn: Any, place: str) -> Shape:
    name, kind = checked_name(drawn["label"], "its label"), drawn.get("shape_type") or "polygon"
    points = [(number(x), number(y)) for x, y in drawn["points"]]
    (left, top), (right, bottom) = np.min(points, axis=0).tolist(), np.max(points, axis=0).tolist()
    if kind == "rectangle":
        points = box(left, top, right - left, bottom - top)
    elif kind == "circle":
        (x, y), radius = points[0], dist(*points)
        points = box(x - radius, y - radius, 2 * radius, 2 * radius)
    elif kind == "mask":
        mask = cv2.imdecode(
            np.frombuffer(base64.b64decode(drawn["mask"]) or b" ", np.uint8), cv2.IMREAD_GRAYSCALE
        )
        if mask is None:
            raise BadInput("its mask is damaged")
        points = [(left + x, top + y) for x, y in outline_of(mask)]
    elif kind not in OUTLINES:
        raise BadInput(f"a {quote(kind)} is no card's outline")
    sure = None if drawn.get("score") is None else number(drawn["score"])  # X-AnyLabeling's.
    return Shape(name, points, kind in ("rectangle", "circle"), confidence=sure, place=place)
