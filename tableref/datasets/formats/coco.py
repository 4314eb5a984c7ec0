"""COCO sets: one JSON file for each split."""

from collections import defaultdict
from collections.abc import Sequence
from math import cos, radians, sin
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import unquote

import cv2
import numpy as np

from referee.errors import BadInput
from referee.names import fold, quote
from tableref.datasets.documents import json_bytes, number, read_json, reading
from tableref.datasets.formats.incoming import Incoming, Marked, Shape, box, pairs, split_in
from tableref.datasets.formats.outgoing import Outgoing, box_inside, corners_inside, shown_labels
from vision.decks.cards import checked_name
from vision.pictures import SUFFIXES


def write(outgoing: Outgoing, folder: Path) -> None:
    images: dict[str, list[object]] = defaultdict(list)
    annotations: dict[str, list[object]] = defaultdict(list)
    count = 0
    for id, item in enumerate(outgoing.copying(folder), 1):
        shot = item.shot
        images[item.split].append(
            {"id": id, "file_name": item.file, "width": shot.width, "height": shot.height}
        )
        for label in shown_labels(shot):
            count += 1
            (left, top, right, bottom), corners = box_inside(label, shot), corners_inside(label, shot)
            annotations[item.split].append(
                {
                    "id": count,
                    "image_id": id,
                    "category_id": outgoing.number_of(label) + 1,
                    "bbox": [round(each, 2) for each in (left, top, right - left, bottom - top)],
                    "segmentation": [[each for corner in corners for each in corner]],
                    "area": round(cv2.contourArea(np.array(corners, np.float32)), 2),
                    "iscrowd": 0,
                }
            )
    categories = [
        {"id": id, "name": name, "supercategory": "card"} for id, name in enumerate(outgoing.classes, 1)
    ]
    (folder / "annotations").mkdir()
    for split in outgoing.splits:
        document = {
            "info": {"description": "Playing cards; see README.md"},
            "licenses": [],
            "categories": categories,
            "images": images[split],
            "annotations": annotations[split],
        }
        # Escaped, since pycocotools opens the file in the system's own encoding.
        (folder / "annotations" / f"instances_{split}.json").write_bytes(json_bytes(document, escaped=True))


def read(root: Path, files: Sequence[Path]) -> Incoming | None:
    """None if it is no COCO set."""
    incoming, found = Incoming(), False
    pictures: dict[str, list[Path]] = defaultdict(list)
    for path in files:
        if path.suffix.lower() in SUFFIXES:
            pictures[fold(path.name)].append(path)
    for path in (path for path in files if path.suffix.lower() == ".json"):
        document = read_json(path)
        if isinstance(document, dict) and {"images", "annotations", "categories"} <= document.keys():
            found = True
            with reading(path, "a COCO file"):
                take_in(document, path.relative_to(root), root, pictures, incoming)
    return incoming if found else None


def take_in(
    document: Any, file: Path, root: Path, pictures: dict[str, list[Path]], incoming: Incoming
) -> None:
    categories = {each["id"]: each for each in document["categories"]}
    names = {
        id: checked_name(str(each["name"]), "a category's name") for id, each in sorted(categories.items())
    }
    shapes: dict[object, list[Shape]] = {image["id"]: [] for image in document["images"]}
    for place, annotation in enumerate(document["annotations"], 1):
        with reading(f"annotation {place}", "a box or a polygon"):
            for key, known in (("category_id", names), ("image_id", shapes)):
                if annotation[key] not in known:
                    raise BadInput(f"nothing has its {key}, {quote(annotation[key])}")
            shapes[annotation["image_id"]].append(shape_of(annotation, names[annotation["category_id"]]))
    # Roboflow adds the project itself as a category, which is the others' supercategory and labels nothing.
    used = {annotation["category_id"] for annotation in document["annotations"]}
    parents = {each.get("supercategory") for each in categories.values()}
    incoming.classes += [name for id, name in names.items() if id in used or name not in parents]
    for image in document["images"]:
        path = picture_named(image["file_name"], root / file, pictures)
        size = number(image.get("width") or 0), number(image.get("height") or 0)
        split = split_in(file) or split_in(path.parent.relative_to(root))
        incoming.pictures.append(Marked(path, shapes[image["id"]], split, size if min(size) > 0 else None))
    info = document.get("info") or {}
    said = [
        info.get("contributor"),
        info.get("url"),
        *(each.get("name") for each in document.get("licenses") or ()),
    ]
    if credit := ", ".join(each for each in said if each and isinstance(each, str)):
        incoming.credits.append(credit)


def shape_of(annotation: Any, name: str) -> Shape:
    outlines = annotation.get("segmentation")
    if isinstance(outlines, list) and (
        points := [p for each in outlines for p in pairs(list(map(number, each)))]
    ):
        return Shape(name, points)
    left, top, width, height = map(number, annotation["bbox"])
    turn = radians(
        number((annotation.get("attributes") or {}).get("rotation", 0))
    )  # CVAT's, about the middle.
    middle = np.array((left + width / 2, top + height / 2))
    turning = np.array([[cos(turn), sin(turn)], [-sin(turn), cos(turn)]])
    corners = (box(left, top, width, height) - middle) @ turning + middle
    return Shape(name, pairs(corners.ravel().tolist()), box_only=not turn)


def picture_named(written: str, document: Path, pictures: dict[str, list[Path]]) -> Path:
    """Among the set's own files. Label Studio writes paths of its server, with either kind of slash."""
    parts = [fold(part) for part in PureWindowsPath(written.strip()).parts]
    if not (named := pictures.get(parts[-1]) or pictures.get(unquote(parts[-1]))):
        raise BadInput(f"the picture {quote(written)} is not in the set: export it with its images")

    def fit(path: Path) -> tuple[int, bool, bool]:
        tail = sum(fold(one) == other for one, other in zip(path.parts[::-1], parts[::-1], strict=False))
        same_split = split_in(Path(path.parent.name)) == split_in(Path(document.name))
        return tail, path.parent == document.parent, same_split

    return max(named, key=fit)
