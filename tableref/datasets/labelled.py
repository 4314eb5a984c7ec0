"""Reads a labelled set of any format into shots, or refuses it. Nothing is written."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from referee.errors import BadInput
from referee.names import fold
from tableref.datasets.dataset import new_recording
from tableref.datasets.documents import read_json, reading
from tableref.datasets.formats import coco_sets, labelme, voc, yolo_sets
from tableref.datasets.formats.files import Files
from tableref.datasets.formats.incoming import Incoming, Marked, Remark, quadrilateral
from tableref.datasets.formats.outgoing import box_inside
from tableref.datasets.formats.provenance import FILE, Provenance
from tableref.datasets.progress import GoOn, counting
from tableref.datasets.shots import Corners, Label, Origin, Reason, Shot
from tableref.datasets.twins import sketch_of
from tableref.datasets.unpacking import unpacked
from vision.geometry import frame_of, shared_area
from vision.pictures import is_turned, read_picture
from vision.spelling import name_key

# As a set's only class, these say that there is a card, and not which.
ANY_CARD = {"card", "cards", "playing card", "playing cards", "object", "item", "0"}
SAME_SHAPE = 0.02  # How far a picture's proportions may be from those that its labels were drawn on.
LEAST_INSIDE = 0.1  # Of a label. A card may hang over the picture's edge.
SAME_BOX_PIXELS = 2


@dataclass(frozen=True)
class LabelledSet:
    frames: dict[Path, Shot]  # By its picture's file.
    classes: list[str]
    incoming: Incoming
    provenance: Provenance
    root: Path


@contextmanager
def labelled_set(source: Path, go_on: GoOn | None = None) -> Iterator[LabelledSet]:
    """`source` is a folder, a zip, or a file that describes it. A zip's pictures last for the block."""
    with unpacked(source) as (root, named):
        files = Files(root, named)
        incoming = read_labels(files, source)
        provenance = Provenance([files.root / FILE] if named else files.all)
        classes = list(dict.fromkeys(incoming.classes))
        is_named = len(classes) != 1 or fold(classes[0]).replace("-", " ").replace("_", " ") not in ANY_CARD
        recording, frames, labelled_in = new_recording(), dict[Path, Shot](), dict[Path, Path]()
        originals: dict[str, int] = {}
        for place, marked in enumerate(counting(incoming.pictures, go_on)):
            shot = shot_of(marked, is_named, incoming)
            if earlier := frames.get(marked.picture):
                if not agree(earlier, shot):
                    raise BadInput(
                        f"{marked.picture}: {labelled_in[marked.picture].name} and {marked.file.name}"
                        " label it differently: import the file that is right, by its name"
                    )
                if sum(it.box_only for it in earlier.labels) <= sum(it.box_only for it in shot.labels):
                    continue
            # Roboflow names the altered copies of a photo PHOTO.rf.HASH.jpg.
            original, copy, _ = marked.picture.name.partition(".rf.")
            layout = originals.setdefault(original, place) if copy else None
            frames[marked.picture] = replace(shot, recording=recording, t=place, layout=layout)
            labelled_in[marked.picture] = marked.file
        frames = {path: provenance.restored(path, shot) for path, shot in frames.items()}
        yield LabelledSet(frames, classes if is_named else [], incoming, provenance, files.root)


def read_labels(files: Files, source: Path) -> Incoming:
    incoming = Incoming()
    yolo_sets.read(files, incoming)
    voc.read(files, incoming)
    for path in files.documents(".json"):
        take_in_json(path, files, incoming)
    if not incoming.pictures:
        if incoming.classes:
            raise BadInput(f"{source}: no picture with labels in this set: export it with its images")
        raise BadInput(
            f"{source}: not a YOLO set (data.yaml, classes.txt or a .names file),"
            " nor COCO, Pascal VOC or LabelMe"
        )
    accounted = incoming.passed_over | {marked.picture for marked in incoming.pictures}
    for picture in () if files.named else files.pictures:
        incoming.remark(Remark.UNLABELLED, picture, picture not in accounted)
    return incoming


def take_in_json(path: Path, files: Files, incoming: Incoming) -> None:
    try:
        document = read_json(path)
    except BadInput:
        # A label file that was cut short is a fault. Any other file is not ours to judge.
        with path.open("rb") as file:
            start = file.read(100_000).replace(b"\0", b"")
        if files.named or any(f'"{key}"'.encode() in start for key in coco_sets.KEYS | labelme.KEYS):
            raise
        document = None
    keys = set(document) if isinstance(document, dict) else set()
    if len(keys & coco_sets.KEYS) > 1:
        with reading(path, "a COCO file"):
            coco_sets.take_in(document, path, files, incoming)
    elif keys & labelme.KEYS:
        with reading(path, "a LabelMe file"):
            labelme.take_in(document, path, files, incoming)
    elif not (path.name == FILE and "credits" in keys):
        incoming.remark(Remark.UNREAD, path)


def shot_of(marked: Marked, is_named: bool, incoming: Incoming) -> Shot:
    picture = read_picture(marked.picture)
    height, width = picture.shape[:2]
    drawn_on = marked.size or (width, height)
    if abs(drawn_on[0] / drawn_on[1] * height / width - 1) > SAME_SHAPE:
        cause = f"{marked.picture}: it is {width}×{height}, but labelled as {drawn_on[0]:g}×{drawn_on[1]:g}"
        if is_turned(marked.picture):  # Some tools then turn the labels too, and some only stretch them.
            cause += ", its size before its EXIF rotation: save it upright, and export the labels again"
        raise BadInput(cause)
    labels, crowds = dict[Label, None](), list[Corners]()
    for shape in filter(lambda shape: shape.points, marked.shapes):
        across, down = (1, 1) if shape.fractions else drawn_on
        corners = quadrilateral([(x * width / across, y * height / down) for x, y in shape.points])
        label = Label(
            corners, shape.name if is_named else None, origin=Origin.IMPORTED, box_only=shape.box_only
        )
        if (area := cv2.contourArea(label.quad)) < 1:  # A stray click.
            continue
        if shared_area(label.quad, frame_of(width, height)) < LEAST_INSIDE * area:
            raise BadInput(f"{marked.file}, {shape.place}: the label lies outside {marked.picture.name}")
        if shape.crowd:
            crowds.append(corners)
        elif shape.confidence is None:
            labels[label] = None
        else:
            labels[replace(label, confidence=min(max(shape.confidence, 0), 1), origin=Origin.MODEL)] = None
    predicted = not all(label.confirmed for label in labels)
    incoming.remark(Remark.STRAY, marked.file, len(marked.shapes) - len(labels) - len(crowds))
    incoming.remark(Remark.PREDICTED, marked.file, predicted)
    incoming.remark(Remark.CROWD, marked.file, bool(crowds))
    said = repr(([(it.name, it.corners) for it in labels], crowds, marked.split))
    return Shot(
        "",
        "",
        0,
        width,
        height,
        tuple(labels),
        tuple(crowds),
        Reason.IMPORTED,
        confirmed=not (predicted or crowds),
        split=marked.split,
        sketch=sketch_of(picture),
        source=hashlib.sha256(said.encode()).hexdigest()[:16],
    )


def agree(one: Shot, other: Shot) -> bool:
    """The same cards in the same places, though one format may have only their boxes."""

    def is_same(label: Label, rival: Label) -> bool:
        near = np.allclose(box_inside(label, one), box_inside(rival, other), atol=SAME_BOX_PIXELS)
        return near and name_key(label.name or "") == name_key(rival.name or "")

    return len(one.labels) == len(other.labels) and all(
        any(is_same(label, rival) for rival in other.labels) for label in one.labels
    )
