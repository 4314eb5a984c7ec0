"""Seeded COCO sets must read here as pycocotools reads them."""

import json

import cv2
import numpy as np
import pytest
from pycocotools import mask as rle
from pycocotools.coco import COCO

from tableref.datasets.labelled import labelled_set
from vision.pictures import write_picture


def annotation_of(dice, width, height):
    middle = dice.uniform(0.35, 0.65, 2) * (width, height)
    kind = dice.choice(["box", "polygon", "halves", "mask"])
    corners = cv2.boxPoints((middle, dice.uniform(40, 70, 2), dice.uniform(0, 180) * (kind != "box"))).astype(
        float
    )
    polygons = [corners[:3], corners[[2, 3, 0]]] if kind == "halves" else [corners]
    outline = [polygon.ravel().tolist() for polygon in polygons]
    if kind == "mask":
        encoded = rle.merge(rle.frPyObjects(outline, height, width))
        outline = {"size": encoded["size"], "counts": encoded["counts"].decode()}
    box = [*corners.min(axis=0), *np.ptp(corners, axis=0)]
    return {"bbox": box, "segmentation": [] if kind == "box" else outline, "iscrowd": 0}


@pytest.mark.parametrize("seed", range(6))
def test_a_generated_set_reads_as_pycocotools_reads_it(tmp_path, seed):
    dice = np.random.default_rng(seed)
    categories = [{"id": int(id), "name": f"kind {id}"} for id in dice.permutation(40)[:5]]
    images, annotations = [], []
    for id in dice.permutation(100)[:6].tolist():
        (width, height), file = dice.integers(160, 260, 2).tolist(), f"day {id}/a.jpg"
        (path := tmp_path / "val2017" / file).parent.mkdir(parents=True)
        write_picture(path, np.full((height, width, 3), id, np.uint8))
        images.append({"id": id, "file_name": file, "width": width, "height": height})
        for _ in range(dice.integers(4)):
            ids = {"id": len(annotations), "image_id": id, "category_id": dice.choice(categories)["id"]}
            annotations.append(ids | annotation_of(dice, width, height))
    dice.shuffle(annotations)
    (file := tmp_path / "annotations" / "instances_val2017.json").parent.mkdir()
    file.write_text(json.dumps({"images": images, "annotations": annotations, "categories": categories}))
    theirs = COCO(file)
    with labelled_set(tmp_path) as ours:
        assert len(ours.frames) == len(theirs.imgs)
        for id, image in theirs.imgs.items():
            shot = ours.frames[tmp_path / "val2017" / image["file_name"]]
            assert shot.split == "val"
            for label, annotation in zip(shot.labels, theirs.imgToAnns[id], strict=True):
                assert label.name == theirs.cats[annotation["category_id"]]["name"]
                size = shot.height, shot.width
                (drawn,) = rle.frPyObjects([np.ravel(label.corners).tolist()], *size)
                box = rle.frPyObjects(np.array([annotation["bbox"]]), *size)[0]
                true = theirs.annToRLE(annotation) if annotation["segmentation"] else box
                assert rle.iou([drawn], [true], [0])[0, 0] > 0.95
