"""Precision, recall and mean average precision, of upright boxes. pycocotools does the averaging."""

import io
from collections.abc import Sequence
from contextlib import redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from tableref.evaluation.labels import Photo
from tableref.evaluation.scoring import Detection, pair_up
from vision.geometry import Box
from vision.spelling import name_key

ANY_CARD = "card"


@dataclass(frozen=True)
class Answered:
    photo: Photo
    detections: list[Detection]
    names: bool  # Whether the model could name cards.


def figures_of(answers: Sequence[Answered], by_name: bool) -> dict[str, float | None]:
    """From 0 to 1. Precision and recall are of all that is reported, at IoU 0.5."""
    truth, detections = as_coco(answers, by_name)
    if not (labels := len(truth["annotations"])):
        return dict.fromkeys(("precision", "recall", "map50", "map50_95"))
    right = sum(right_in(answer, by_name) for answer in judged(answers, by_name))
    map50, map50_95 = mean_average_precisions(truth, detections) if detections else (0.0, 0.0)
    precision = round(right / len(detections), 4) if detections else None
    return {
        "precision": precision,
        "recall": round(right / labels, 4),
        "map50": round(map50, 4),
        "map50_95": round(map50_95, 4),
    }


def judged(answers: Sequence[Answered], by_name: bool) -> list[Answered]:
    """Where a label or its name is missing, a right answer would count as wrong."""
    return [
        answer
        for answer in answers
        if answer.photo.complete
        and (not by_name or (answer.names and all(it.name for it in answer.photo.labels)))
    ]


def class_of(name: str | None, by_name: bool) -> str | None:
    return (name and name_key(name)) if by_name else ANY_CARD


def right_in(answer: Answered, by_name: bool) -> int:
    labels = answer.photo.labels
    return sum(
        len(
            pair_up(
                [it.box for it in answer.detections if class_of(it.name, by_name) == kind],
                [it for it in labels if class_of(it.name, by_name) == kind],
            )
        )
        for kind in {class_of(label.name, by_name) for label in labels}
    )


def as_coco(answers: Sequence[Answered], by_name: bool) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """The labels and the detections. By name, a card that is left unnamed is no detection."""
    classes: dict[str, int] = {}
    images, annotations, detections = [], list[dict[str, Any]](), []

    def entry(image: int, kind: str, box: Box) -> dict[str, Any]:
        left, top, right, bottom = box
        category = classes.setdefault(kind, len(classes) + 1)
        return {"image_id": image, "category_id": category, "bbox": [left, top, right - left, bottom - top]}

    for image, answer in enumerate(judged(answers, by_name), 1):
        images.append({"id": image, "file_name": answer.photo.path.name})
        for label in answer.photo.labels:
            made = entry(image, class_of(label.name, by_name) or ANY_CARD, label.box)
            area = made["bbox"][2] * made["bbox"][3]
            annotations.append(made | {"id": len(annotations) + 1, "area": area, "iscrowd": 0})
        for each in answer.detections:
            if kind := class_of(each.name, by_name):
                detections.append(entry(image, kind, each.box) | {"score": each.confidence})
    categories = [{"id": id, "name": name} for name, id in classes.items()]
    return {"info": {}, "images": images, "annotations": annotations, "categories": categories}, detections


def mean_average_precisions(truth: dict[str, Any], detections: list[dict[str, Any]]) -> tuple[float, float]:
    with redirect_stdout(io.StringIO()):
        labels = COCO()
        labels.dataset = truth
        labels.createIndex()
        scoring = COCOeval(labels, labels.loadRes(deepcopy(detections)), "bbox")
        # Only the headline figures: objects of all sizes, and a hundred of a class in a picture.
        scoring.params.areaRng, scoring.params.maxDets = scoring.params.areaRng[:1], [100]
        scoring.evaluate()
        scoring.accumulate()
    precisions = scoring.eval["precision"]  # By threshold first, and -1 for a class with no label.
    return float(precisions[0][precisions[0] >= 0].mean()), float(precisions[precisions >= 0].mean())
