"""The lines of a YOLO label file: boxes, oriented boxes, polygons and poses, as labels or as predictions."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from referee.errors import BadInput
from referee.names import quote
from tableref.datasets.documents import number, read_text, reading
from tableref.datasets.formats.incoming import Points, Shape, box, corners_among, pairs
from vision.decks.cards import checked_name

FURTHEST_PICTURE_SIDES = 2.0  # A number beyond this is in pixels, which the format does not have.

Keypoints = tuple[int, int]  # How many a line has, and how many numbers each is.


def shapes_in(path: Path, class_named: Callable[[int], str], keypoints: Keypoints | None) -> list[Shape]:
    rows = [
        (place, line.split()) for place, line in enumerate(read_text(path).splitlines(), 1) if line.strip()
    ]
    among_polygons, shapes = any(len(words) > 8 for _, words in rows), []
    for place, words in rows:
        with reading(f"{path}, line {place}", "a class with a box or a polygon"):
            if any(part.lower() == "labeltxt" for part in path.parts):
                shapes.append(replace(dota_shape(words), place=f"line {place}"))
                continue
            kind = number(words[0])
            if not kind.is_integer():
                raise BadInput(f"there is no class {quote(words[0])}")
            points, box_only, extra = points_in(words[1:], keypoints, among_polygons)
            name, sure = class_named(int(kind)), confidence_in(extra)
            shapes.append(Shape(name, points, box_only, True, sure, place=f"line {place}"))
    return shapes


def points_in(
    words: list[str], keypoints: Keypoints | None, among_polygons: bool
) -> tuple[Points, bool, list[str]]:
    """The outline, whether it is only an upright box, and the columns that follow it."""
    numbers = [number(word) for word in words]
    if len(numbers) < 4:
        raise ValueError
    count, each = (keypoints or undeclared_pose(numbers)) if len(numbers) > 4 else (0, 0)
    used = 4 + count * each if count else len(words) - extra_columns(words, among_polygons)
    if not used <= len(words) <= used + 2:
        raise BadInput(f"{len(words) + 1} columns, where kpt_shape calls for {used + 1}")
    if max(map(abs, numbers[: 4 if count else used])) > FURTHEST_PICTURE_SIDES:
        raise BadInput("places must be fractions of the picture, not pixels")
    if used > 4 and not count:
        return pairs(numbers[:used]), False, words[used:]
    corners = corners_among(numbers[4:used], each, upright(numbers)) if count else None
    return corners or upright(numbers), corners is None, words[used:]


def upright(numbers: Sequence[float]) -> Points:
    x, y, width, height = numbers[:4]
    return box(x - width / 2, y - height / 2, width, height)


def undeclared_pose(numbers: list[float]) -> Keypoints:
    """With no `kpt_shape`, a pose shows by its flags of visibility, or by corners that span its box."""
    rest = numbers[4:]
    if len(rest) % 3 == 0 and len(rest) > 3 and {2} <= set(rest[2::3]) <= {0, 1, 2}:
        return len(rest) // 3, 3
    if (
        len(rest) in (8, 12)
        and min(numbers[2:4]) > 0
        and corners_among(rest, len(rest) // 4, upright(numbers))
    ):
        return 4, len(rest) // 4
    return 0, 0


def extra_columns(words: list[str], among_polygons: bool) -> int:
    """Ultralytics ends a line with a confidence, a track's number, or both. Both look like one more point."""
    if len(words) % 2 or len(words) == 4:
        return len(words) % 2
    if len(words) == 6:  # No card is a triangle.
        tracked = not among_polygons and (words[-1].isdecimal() or words[-2].isdecimal())
    elif len(words) == 10:
        a, b, c, d = np.array(words[:8], float).reshape(4, 2)
        tracked = words[-1].isdecimal() and np.allclose(a + c, b + d, atol=1e-3)
    else:
        tracked = False
    return 2 * (tracked or (words[-1].isdecimal() and int(words[-1]) > 1))


def confidence_in(extra: list[str]) -> float | None:
    fractions = [word for word in extra if not word.isdecimal()]
    if len(fractions) > 1 or not all(0 <= number(word) <= 1 for word in fractions):
        raise BadInput(
            f"the extra column {quote(fractions[-1])} is neither a confidence nor a track's number:"
            " give a turned box as its four corners"
        )
    return number(fractions[0]) if fractions else None


def dota_shape(words: list[str]) -> Shape:
    """Roboflow's YOLOv5 oriented boxes: four corners in pixels, the name, and a difficulty."""
    name = checked_name(" ".join(words[8:-1]) or words[8], "a class's name")
    return Shape(name, pairs([number(word) for word in words[:8]]))
