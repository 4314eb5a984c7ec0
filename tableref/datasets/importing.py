"""Imports a YOLO or COCO set. Nothing is written until all of it has been read and found sound."""

from dataclasses import dataclass
from pathlib import Path

import cv2

from referee.errors import BadInput
from referee.names import fold
from tableref.datasets.dataset import Dataset, batch, existing, folder_of, id_of, new_recording, open_dataset
from tableref.datasets.exporting import GoOn
from tableref.datasets.formats import coco, yolo
from tableref.datasets.formats.incoming import Incoming, Marked, quadrilateral
from tableref.datasets.formats.provenance import Provenance
from tableref.datasets.shots import Label, Origin, Reason, Shot
from tableref.datasets.twins import sketch_of
from tableref.datasets.unpacking import files_under, unpacked
from vision.pictures import bare_jpeg, read_picture

# As a set's only class, these say that there is a card, and not which.
ANY_CARD = {"card", "cards", "playing card", "playing cards", "object", "item", "0"}
SAME_SHAPE = 0.02  # How far a picture's proportions may be from those that its labels were drawn on.


@dataclass(frozen=True)
class Imported:
    dataset: Dataset
    summary: str


def import_set(source: Path, name: str, go_on: GoOn | None = None) -> Imported | None:
    """Into a new dataset, or one that exists. None if it was stopped."""
    folder_of(name)  # A bad name is better heard of now.
    with unpacked(source) as root:
        files = files_under(root)
        incoming, provenance = read_set(root, files), Provenance(files)
        classes = list(dict.fromkeys(incoming.classes))
        named = len(classes) != 1 or fold(classes[0]).replace("-", " ").replace("_", " ") not in ANY_CARD
        # A set that is all in one split has not been split.
        split = {"train", "val"} <= {marked.split for marked in incoming.pictures}
        recording, shots, originals = new_recording(), [], dict[str, int]()
        for place, marked in enumerate(incoming.pictures):
            if go_on and not go_on(place, len(incoming.pictures)):
                return None
            picture = read_picture(marked.picture)
            height, width = picture.shape[:2]
            # Roboflow names the altered copies of a photo PHOTO.rf.HASH.jpg.
            original, copy, _ = marked.picture.name.partition(".rf.")
            shot = Shot(
                "",
                recording,
                place,
                width,
                height,
                labels_of(marked, width, height, named),
                reason=Reason.IMPORTED,
                confirmed=True,
                layout=originals.setdefault(original, place) if copy else None,
                split=marked.split if split else None,
                sketch=sketch_of(picture),
            )
            shots.append((marked.picture, provenance.restored(marked.picture, shot)))
        before, added = existing(name), 0
        with batch(name) as draft:
            draft.describe(classes if named else (), incoming.credits + provenance.credits, provenance.deck)
            for path, shot in shots:
                id = id_of(content := bare_jpeg(path))
                if not (draft.holds(id) or (before and before.holds(id))):
                    draft.add(shot, content)
                    added += 1
    dataset = open_dataset(name)
    notes = {"that it already held": len(shots) - added, "with no label file": incoming.unlabelled}
    return Imported(
        dataset, f"{added} frames" + "".join(f"; left out {n} {why}" for why, n in notes.items() if n)
    )


def read_set(root: Path, files: list[Path]) -> Incoming:
    incoming = yolo.read(root, files)
    if incoming is None or not incoming.pictures:
        incoming = coco.read(root, files) or incoming
    if incoming is None:
        raise BadInput(
            f"{root}: not a YOLO set (data.yaml, classes.txt or obj.names), nor a COCO set (a JSON file)"
        )
    if not incoming.pictures:
        raise BadInput(f"{root}: no picture with labels in this set: export it with its images")
    return incoming


def labels_of(marked: Marked, width: int, height: int, named: bool) -> tuple[Label, ...]:
    drawn_on = marked.size or (width, height)
    if abs(drawn_on[0] / drawn_on[1] * height / width - 1) > SAME_SHAPE:
        raise BadInput(
            f"{marked.picture}: it is {width}×{height}, but labelled as {drawn_on[0]:g}×{drawn_on[1]:g}"
        )
    labels = []
    for shape in marked.shapes:
        across, down = (1, 1) if shape.fractions else drawn_on
        corners = quadrilateral([(x * width / across, y * height / down) for x, y in shape.points])
        label = Label(corners, shape.name if named else None, origin=Origin.IMPORTED, box_only=shape.box_only)
        if cv2.contourArea(label.quad) >= 1:  # Less is a stray click.
            labels.append(label)
    return tuple(labels)
