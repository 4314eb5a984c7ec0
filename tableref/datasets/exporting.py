"""Exports a dataset. It is built out of sight, and takes its name only once it is whole."""

import errno
import os
import shutil
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from referee.errors import BadInput
from tableref.datasets.card import dataset_card
from tableref.datasets.dataset import Dataset
from tableref.datasets.drafts import UNFINISHED, draft_folder
from tableref.datasets.formats import coco, crops, provenance, yolo
from tableref.datasets.formats.outgoing import Item, Outgoing
from tableref.datasets.progress import GoOn, Stopped
from tableref.datasets.shots import Shot
from tableref.datasets.splits import split_up
from vision.saving import whole_file

FORMATS = ("yolo-obb", "yolo", "coco", "crops")
CARD = "README.md"
LEAST_SIDE = 10  # Pixels. Ultralytics drops a smaller picture.


@dataclass(frozen=True)
class Exported:
    frames: int
    left_out: int
    summary: str


def export(
    dataset: Dataset, target: Path, format: str, one_class: bool | None = None, go_on: GoOn | None = None
) -> Exported | None:
    """To a new or empty folder, or a `.zip`. None if it was stopped.

    Unless told, there is a class for each name, or one for all if no card has a name.
    """
    shots = dataset.shots()
    if one_class is None:
        one_class = not any(label.name for shot in shots for label in shot.labels)
    reasons = {shot.id: why_not(shot, names=not one_class and format != "crops") for shot in shots}
    left_out = Counter(reason for reason in reasons.values() if reason)
    without = "".join(f"; left out {number} {why}" for why, number in left_out.items())
    if not (shots := [shot for shot in shots if not reasons[shot.id]]):
        advice = ": review them in the window first" if left_out else ""
        raise BadInput(f"dataset {dataset.name}: no frames to export{without}{advice}")
    dataset.describe(label.name for shot in shots for label in shot.labels if label.name)
    splits, done = split_up(shots), count()

    def tick() -> None:
        if go_on and not go_on(next(done), len(shots)):
            raise Stopped

    items = [Item(shot, dataset.path_of(shot), splits[shot.id]) for shot in shots]
    outgoing = Outgoing(items, None if one_class else dataset.classes, tick)
    try:
        with drafted(target, sum(item.source.stat().st_size for item in items)) as draft:
            if format == "crops":
                crops.write(outgoing, draft)
            else:
                coco.write(outgoing, draft) if format == "coco" else yolo.write(
                    outgoing, draft, format == "yolo-obb"
                )
                provenance.write(outgoing, draft, dataset.deck, dataset.credits)
            (draft / CARD).write_text(dataset_card(dataset, outgoing, format, left_out), encoding="utf-8")
    except Stopped:
        return None
    with suppress(OSError):  # The export is whole all the same.
        dataset.note_exported_for_training(id for id, split in splits.items() if split == "train")
    sizes = Counter(splits.values())
    parts = ", ".join(f"{sizes[split]} {split}" for split in outgoing.splits)
    classes = (
        "one class" if one_class else f"{len(dataset.classes)} class{'es' * (len(dataset.classes) != 1)}"
    )
    frames = f"{len(shots)} frame{'s' * (len(shots) != 1)}"
    return Exported(len(shots), left_out.total(), f"{frames} ({parts}), {classes}{without}")


def why_not(shot: Shot, names: bool) -> str | None:
    """In either case a card would be learnt as background."""
    if shot.held:
        return "held for review"
    if names and shot.unnamed:
        return "with an unnamed card"
    return "too small" if min(shot.width, shot.height) < LEAST_SIDE else None


@contextmanager
def drafted(target: Path, size: int) -> Iterator[Path]:
    """A hidden folder to write in, which becomes the target."""
    zipped, whole = target.suffix.lower() == ".zip" and not target.is_dir(), target.resolve()
    refuse_if_taken(target)
    place = whole / UNFINISHED if whole.is_dir() else whole.with_name(f".{whole.name}{UNFINISHED}")
    try:
        with draft_folder(place, f"{target}: another export is writing there") as draft:
            if shutil.disk_usage(draft).free < size * (1 + zipped):
                raise OSError(errno.ENOSPC, f"the disk has no room for {size * (1 + zipped) / 1e6:.0f} MB")
            yield draft
            refuse_if_taken(target)
            pack(draft, whole) if zipped else publish(draft, whole)
    except OSError as error:
        ours = error.filename is None or UNFINISHED in str(error.filename)
        raise OSError(error.errno, error.strerror, str(target) if ours else error.filename) from None


def refuse_if_taken(target: Path) -> None:
    if target.is_dir():
        if any(not path.name.startswith((UNFINISHED, ".DS_Store")) for path in target.iterdir()):
            raise BadInput(f"{target}: the folder is not empty; name a new one")
    elif target.exists():
        raise BadInput(f"{target}: there is already a file of this name")


def pack(draft: Path, target: Path) -> None:
    with whole_file(target) as file, zipfile.ZipFile(file, "w", strict_timestamps=False) as archive:
        for path in sorted(draft.rglob("*")):
            packing = zipfile.ZIP_STORED if path.suffix == ".jpg" else zipfile.ZIP_DEFLATED
            archive.write(path, path.relative_to(draft).as_posix(), packing)


def publish(draft: Path, target: Path) -> None:
    for path in draft.rglob("*"):
        if path.is_file():
            with path.open("r+b") as file:
                os.fsync(file.fileno())
    if not target.is_dir():
        draft.rename(target)
        return
    # The folder may be open in a shell, so it is filled, not replaced. What marks a set comes last.
    last = ("annotations", provenance.FILE, yolo.DESCRIPTION, CARD)
    for path in sorted(draft.iterdir(), key=lambda path: last.index(path.name) if path.name in last else -1):
        path.rename(target / path.name)
