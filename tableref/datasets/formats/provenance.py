"""`labels.json` in an export: what `tableref evaluate` reads, and all that YOLO and COCO have no room for."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np

from tableref.datasets.documents import json_bytes, read_json, reading, refuse_newer
from tableref.datasets.formats.incoming import quadrilateral
from tableref.datasets.formats.outgoing import Outgoing, box_inside, corners_inside, shown_labels
from tableref.datasets.shots import Label, Shot
from tableref.datasets.stored import shot_fields, shot_from
from vision.decks.cards import checked_name

FORMAT = 1
FILE = "labels.json"
UNMOVED = 0.1  # Pixels.


def write(outgoing: Outgoing, folder: Path, deck: str | None, credits: list[str]) -> None:
    images = [
        {
            "file": item.file,
            "width": item.shot.width,
            "height": item.shot.height,
            "complete": True,
            "cards": [
                {"box": box_inside(label, item.shot), "quad": label.corners, "name": label.name}
                for label in shown_labels(item.shot)
            ],
            "frame": shot_fields(item.shot),
        }
        for item in outgoing.items
    ]
    (folder / FILE).write_bytes(
        json_bytes({"format": FORMAT, "deck": deck, "credits": credits, "images": images})
    )


class Provenance:
    def __init__(self, files: list[Path]) -> None:
        self.deck: str | None = None
        self.credits: list[str] = []
        self.shots: dict[Path, Shot] = {}
        for path in (path for path in files if path.name == FILE and path.is_file()):
            document = read_json(path)
            if isinstance(document, dict) and {"format", "credits"} <= document.keys():
                with reading(path, "as it was exported; delete it to import the labels alone"):
                    refuse_newer(document, FORMAT)
                    self.deck = document["deck"] and checked_name(document["deck"], "the deck")
                    self.credits += map(str, document["credits"])
                    for image in document["images"]:
                        self.shots[path.parent / image["file"]] = shot_from(
                            id_in(image["file"]), image["frame"]
                        )

    def restored(self, picture: Path, read: Shot) -> Shot:
        """Labels that were edited in another tool since the export stay as they were read."""
        was = self.shots.get(picture)
        if was is None or (was.width, was.height) != (read.width, read.height):
            return read
        spare, labels = shown_labels(was), []
        for label in read.labels:
            if before := next((each for each in spare if is_unchanged(label, each, was)), None):
                spare.remove(before)
            labels.append(before or label)
        return replace(was, labels=tuple(labels), split=read.split, sketch=read.sketch, source=read.source)

    def is_untouched(self, picture: Path, restored: Shot) -> bool:
        return picture in self.shots and list(restored.labels) == shown_labels(self.shots[picture])


def id_in(file: str) -> str:
    """A picture is named after its frame's id, which stripping it does not change."""
    return stem if re.fullmatch("[0-9a-f]{16}", stem := Path(file).stem) else ""


def is_unchanged(read: Label, before: Label, shot: Shot) -> bool:
    if read.name not in (None, before.name):
        return False
    if read.box_only:
        return bool(np.allclose(box_inside(read, shot), box_inside(before, shot), atol=UNMOVED))
    return bool(np.allclose(read.corners, quadrilateral(corners_inside(before, shot)), atol=UNMOVED))
