"""Writes COCO sets: one JSON file for each split."""

from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np

from tableref.datasets.documents import json_bytes
from tableref.datasets.formats.outgoing import Outgoing, box_inside, corners_inside, shown_labels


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
