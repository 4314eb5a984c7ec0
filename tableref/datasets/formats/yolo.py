"""Writes YOLO sets: a text file for each picture, with a line for each card."""

from pathlib import Path

import numpy as np
import yaml

from tableref.datasets.formats.outgoing import Outgoing, box_inside, corners_inside, shown_labels
from tableref.datasets.shots import Label, Shot

DESCRIPTION = "data.yaml"
UNVALIDATED = "unvalidated.yaml"  # Ultralytics does not start on an empty `val`, even with val=False.


def write(outgoing: Outgoing, folder: Path, oriented: bool) -> None:
    for item in outgoing.copying(folder):
        shot, path = item.shot, folder / "labels" / item.split / f"{item.shot.id}.txt"
        lines = (
            f"{outgoing.number_of(label)} {numbers_of(label, shot, oriented)}\n"
            for label in shown_labels(shot)
        )
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(lines), encoding="utf-8", newline="\n")
    # With no `path`, the folders are found beside this file. Ultralytics insists on `train` and `val`.
    parts = {"train": "images/train", "val": "images/train" if "train" in outgoing.splits else "images/val"}
    parts |= {split: f"images/{split}" for split in outgoing.splits}
    for part in parts.values():
        (folder / part).mkdir(exist_ok=True)
    descriptions = {DESCRIPTION: parts}
    if outgoing.cannot_be_validated:
        (folder / "images" / "val").mkdir()
        descriptions = {DESCRIPTION: parts | {"val": "images/val"}, UNVALIDATED: parts}
    for name, said in descriptions.items():
        fields = {**said, "names": dict(enumerate(outgoing.classes))}
        (folder / name).write_bytes(
            yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, encoding="utf-8")
        )


def numbers_of(label: Label, shot: Shot, oriented: bool) -> str:
    left, top, right, bottom = box_inside(label, shot)
    upright = ((left + right) / 2, (top + bottom) / 2), (right - left, bottom - top)
    fractions = np.divide(corners_inside(label, shot) if oriented else upright, (shot.width, shot.height))
    return " ".join(f"{fraction:.6f}" for fraction in fractions.ravel())
