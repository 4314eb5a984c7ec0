"""Real photos from worse places and cameras: `python -m tableref.benchmarks.views FOLDER...`.

A table is flat, so a photo from above, warped, is what a tilted camera would see of it. It lacks that
camera's glare and depth of field. Only photos whose labels have corners are used.
"""

import argparse
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

import cv2
import numpy as np

from tableref.evaluation.labels import Label, photo_sets, read_photos
from tableref.evaluation.report import as_table
from tableref.evaluation.scoring import Score, box_around, score_picture
from vision.decks.teaching import folder_faces
from vision.finding import Finder
from vision.geometry import card_size, frame_of, project
from vision.naming import Namer
from vision.pictures import read_picture
from vision.types import Picture, Quad

DISTANCE = 1.5  # From the camera to the table's middle, in lengths of the photo.

Seen = tuple[Picture, list[Quad]]


def tilted(degrees: float, picture: Picture, quads: list[Quad]) -> Seen:
    rows, columns = picture.shape[:2]
    tilt, away = math.radians(degrees), DISTANCE * max(rows, columns)
    lens = np.array([[1, 0, 0], [0, math.cos(tilt), 0], [0, -math.sin(tilt) / away, 1]])
    view = lens @ np.array([[1, 0, -columns / 2], [0, 1, -rows / 2], [0, 0, 1]])
    outline = project(view, frame_of(columns, rows))
    (left, top), (width, height) = outline.min(axis=0), np.ptp(outline, axis=0).astype(int).tolist()
    view = np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ view
    # Warped at three times the height, and averaged down, so that fine print does not alias.
    tall = np.array([[1, 0, 0], [0, 3, 1], [0, 0, 1]]) @ view
    warped = cv2.warpPerspective(picture, tall, (width, 3 * height), borderValue=cv2.mean(picture))
    return cv2.resize(warped, (width, height), interpolation=cv2.INTER_AREA), [
        project(view, q) for q in quads
    ]


def shrunk(length: float, picture: Picture, quads: list[Quad]) -> Seen:
    scale = min(1.0, length / median(card_size(quad)[1] for quad in quads))
    small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return small, [np.asarray((quad + 0.5) * scale - 0.5, np.float32) for quad in quads]


def by_lamplight(picture: Picture, quads: list[Quad]) -> Seen:
    """Half as bright, orange, soft and noisy."""
    dim = cv2.GaussianBlur(picture, (0, 0), 1.0) * np.array((0.35, 0.47, 0.58), np.float32)
    noise = np.random.default_rng(0).standard_normal(picture.shape, np.float32) * 3
    return (dim + noise).clip(0, 255).astype(np.uint8), quads


VIEWS: dict[str, Callable[[Picture, list[Quad]], Seen]] = {
    "as-taken": lambda picture, quads: (picture, quads),
    "tilt-45": partial(tilted, 45),
    "tilt-60": partial(tilted, 60),
    "tilt-70": partial(tilted, 70),
    "cards-80px": partial(shrunk, 80),
    "cards-40px": partial(shrunk, 40),
    "lamplight": by_lamplight,
}


def score_views(folder: Path, views: Sequence[str], finder: Finder) -> dict[str, Score]:
    references = folder / "references"
    namer = Namer(folder_faces(references, finder)) if references.is_dir() else None
    scores = {view: Score() for view in views}
    for photo in read_photos(folder):
        quads = [label.quad for label in photo.labels if label.quad is not None]
        if not quads or len(quads) < len(photo.labels):
            continue
        taken = read_picture(photo.path)
        for view in views:
            picture, moved = VIEWS[view](taken, quads)
            labels: list[Label] = [
                replace(label, box=box_around(quad, picture), quad=quad)
                for label, quad in zip(photo.labels, moved, strict=True)
            ]
            scores[view] += score_picture(
                picture, labels, photo.complete, partial(finder.find, namer=namer), namer
            )
    return scores


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tableref.benchmarks.views", description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    parser.add_argument("--views", nargs="+", choices=VIEWS, default=list(VIEWS))
    args = parser.parse_args(argv)
    finder = Finder()
    sets = [score_views(inner, args.views, finder) for folder in args.folders for inner in photo_sets(folder)]
    print(as_table([(view, sum((scores[view] for scores in sets), Score())) for view in args.views]))


if __name__ == "__main__":
    main()
