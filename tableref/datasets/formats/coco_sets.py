"""Reads COCO files: boxes, polygons, masks and keypoints."""

import re
from collections import Counter
from math import radians
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from pycocotools import mask as rle

from referee.errors import BadInput
from referee.names import quote
from tableref.datasets.documents import number, reading
from tableref.datasets.formats.files import Files, all_found
from tableref.datasets.formats.incoming import (
    Incoming,
    Marked,
    Points,
    Shape,
    box,
    corners_among,
    outline_of,
    pairs,
    size_of,
    split_in,
)
from tableref.datasets.unpacking import top_of
from vision.decks.cards import checked_name
from vision.pictures import MOST_PIXELS

KEYS = {"images", "annotations", "categories"}
ONE_CARD = 0.85  # The share of the rectangle around it that one card's mask fills.


def take_in(document: Any, path: Path, files: Files, incoming: Incoming) -> None:
    categories, images = by_id(document["categories"], "categories"), by_id(document["images"], "images")
    shapes: dict[object, list[Shape]] = {id: [] for id in images}
    for place, annotation in enumerate(document["annotations"], 1):
        with reading(f"annotation {place}", "a box or a polygon"):
            for key, known in (("category_id", categories), ("image_id", images)):
                if annotation[key] not in known:
                    raise BadInput(f"nothing has its {key}, {quote(annotation[key])}")
            name = name_of(categories[annotation["category_id"]])
            shapes[annotation["image_id"]].append(shape_of(annotation, name, f"annotation {place}"))
    # Roboflow adds the project itself as a category, which is the others' supercategory and labels nothing.
    used = {annotation["category_id"] for annotation in document["annotations"]}
    unused = {"", None, *(each.get("supercategory") for each in categories.values())}
    incoming.classes += [
        name_of(each) for id, each in sorted(categories.items()) if id in used or each["name"] not in unused
    ]
    pictures = pictures_of([image["file_name"] for image in images.values()], path, files)
    for (id, image), picture in zip(images.items(), pictures, strict=True):
        size = size_of(number(image.get("width") or 0), number(image.get("height") or 0))
        split = split_in(Path(path.name)) or files.split_of(path.parent) or files.split_of(picture.parent)
        incoming.pictures.append(Marked(picture, path, shapes[id], split, size))
    info = document.get("info") or {}
    said = [
        info.get("contributor"),
        info.get("url"),
        *(it.get("name") for it in document.get("licenses") or ()),
    ]
    if credit := ", ".join(each for each in said if each and isinstance(each, str)):
        incoming.credits.append(credit)


def by_id(listed: Any, what: str) -> dict[Any, Any]:
    for id, count in Counter(each["id"] for each in listed).most_common(1):
        if count > 1:
            raise BadInput(f"{count} {what} have the id {quote(id)}")
    return {each["id"]: each for each in listed}


def name_of(category: Any) -> str:
    return checked_name("" if category["name"] is None else str(category["name"]), "a category's name")


def pictures_of(names: list[str], path: Path, files: Files) -> list[Path]:
    """COCO does not say where its paths start. They all start in one folder, where some tool puts it."""
    # Label Studio writes its project's number into the path, and makes no such folder.
    names = [
        re.sub(r"^images[/\\]\d+[/\\]", "images/", it) if path.name == "result.json" else it for it in names
    ]
    subset = re.sub("^(instances|person_keypoints)_", "", path.stem)
    tops = dict.fromkeys([path.parent, top_of(path)])
    inner = (f"images/{subset}", subset, ".", "images", "data", "JPEGImages")
    best: list[Path | None] = [None] * len(names)
    for folder in filter(None, (files.find(top / way) for way in inner for top in tops)):
        found = [files.follow(name, folder) for name in names]
        best = min(best, found, key=lambda paths: paths.count(None))
        if all(best):
            break
    return all_found(names, best)


def shape_of(annotation: Any, name: str, place: str) -> Shape:
    sure = None if annotation.get("score") is None else number(annotation["score"])
    crowd, outlines = annotation.get("iscrowd") in (1, "1"), annotation.get("segmentation")
    if isinstance(outlines, dict):
        points = outline_of(mask := decoded(outlines))
        # CVAT marks every mask as a crowd.
        crowd = crowd and not (points and mask.sum() > ONE_CARD * rectangle_area(points))
    else:
        points = [point for each in outlines or () for point in pairs(list(map(number, each)))]
    if points:
        return Shape(name, points, confidence=sure, crowd=crowd, place=place)
    left, top, width, height = map(number, annotation["bbox"])
    if 0 < max(left + width, top + height) <= 1.01:
        raise BadInput("places must be pixels, not fractions of the picture")
    turn = radians(number((annotation.get("attributes") or {}).get("rotation", 0)))  # CVAT's.
    around = box(left, top, width, height, turn)
    corners = corners_among([number(each) for each in annotation.get("keypoints") or ()], 3, around)
    return Shape(name, corners or around, not (turn or corners), confidence=sure, crowd=crowd, place=place)


def decoded(mask: dict[str, Any]) -> np.ndarray:
    rows, columns = map(int, mask["size"])
    if not 0 < min(rows, columns) <= rows * columns <= MOST_PIXELS:
        raise BadInput("its mask has an impossible size")
    encoded = {"size": [rows, columns], "counts": mask["counts"]}
    if isinstance(mask["counts"], list):
        if sum(mask["counts"]) != rows * columns:
            raise BadInput("its mask is not of the size that it states")
        encoded = rle.frPyObjects(encoded, rows, columns)
    return np.asarray(rle.decode(encoded))


def rectangle_area(points: Points) -> float:
    return float(np.prod(cv2.minAreaRect(np.array(points, np.float32))[1]))
