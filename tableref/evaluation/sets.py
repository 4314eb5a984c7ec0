"""What can be scored: a dataset, a set in any format that imports, or a folder of labelled photos."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path

from referee.errors import BadInput
from referee.names import Choices, quote
from tableref.datasets.corner_boxes import of_indices
from tableref.datasets.dataset import Dataset, dataset_names, existing, id_of
from tableref.datasets.documents import read_json
from tableref.datasets.formats.incoming import Remark
from tableref.datasets.formats.outgoing import box_inside, shown_labels
from tableref.datasets.labelled import labelled_set
from tableref.datasets.progress import GoOn
from tableref.datasets.shots import Shot
from tableref.evaluation.labels import LABELS, Label, Photo, read_photos
from tableref.tuning.holding_out import no_twins_of
from vision.pictures import as_jpeg, bare_jpeg, read_picture


class Unscored(StrEnum):
    SYNTHETIC = "synthetic"
    UNCONFIRMED = "not confirmed"
    LEARNT = "that the model learnt from, or their twins"
    TRAINING = "of the training split, which this model may have learnt from"
    UNLABELLED = "with no label file, or in no split"


@dataclass(frozen=True)
class PhotoSet:
    name: str
    photos: list[Photo]
    folder: Path | None = None  # Where `references/` may be.
    deck: str | None = None
    unscored: Counter[Unscored] = field(default_factory=Counter)


# The frames that the model learnt from, when it sees for this deck. None if that is not known.
Learnt = Callable[[str | None], set[str] | None]


def sets_in(
    source: Path | str, learnt: Learnt | None, kept: ExitStack, go_on: GoOn | None = None
) -> Iterator[PhotoSet]:
    """A dataset's name is tried if there is no such path. With no `learnt`, every frame is scored."""
    path = Path(source)
    if not path.exists():
        yield of_dataset(dataset_named(str(source)), learnt)
    elif has_photo_labels(path):
        yield of_photos(path, learnt)
    elif inner := sorted(file.parent for file in path.glob(f"[!.]*/{LABELS}") if not is_coco(file)):
        for folder in inner:
            yield from sets_in(folder, learnt, kept, go_on)
    else:
        found = kept.enter_context(labelled_set(path, go_on))
        if indices := of_indices(found.frames):
            raise BadInput(
                f"{indices[0]}: its boxes are corner indices, not whole cards: import the set, and review it"
            )
        frames, deck = found.frames, found.provenance.deck
        if learnt and learnt(deck):
            frames = {it: replace(shot, id=shot.id or id_of(bare_jpeg(it))) for it, shot in frames.items()}
        made = chosen(path.resolve().name, frames, deck, learnt, set())
        made.unscored.update(
            {
                Unscored.UNLABELLED: sum(
                    found.incoming.remarks[it] for it in (Remark.UNLABELLED, Remark.UNDECLARED)
                )
            }
        )
        yield replace(made, folder=found.root, unscored=+made.unscored)


def dataset_named(name: str) -> Dataset:
    if len(Path(name).parts) == 1 or Choices("dataset", dataset_names()).find(name):
        if dataset := existing(name):
            return dataset
        if meant := Choices("dataset", dataset_names()).closest(name):
            raise BadInput(f"{name}: no such folder or dataset: did you mean {quote(meant)}?")
    raise BadInput(f"{name}: no such folder or dataset")


def is_coco(file: Path) -> bool:
    """FiftyOne gives its COCO file the name that ours has."""
    return isinstance(document := read_json(file), dict) and "annotations" in document


def has_photo_labels(folder: Path) -> bool:
    """An export has such a file too, but its labels may have been edited since."""
    if not (folder / LABELS).is_file():
        return False
    document = read_json(folder / LABELS)
    return not (
        isinstance(document, dict) and ("annotations" in document or {"credits", "deck"} <= set(document))
    )


def of_photos(folder: Path, learnt: Learnt | None) -> PhotoSet:
    photos, ids = read_photos(folder), learnt(None) if learnt else None
    fresh = [
        photo
        for photo in photos
        if not ids or ids.isdisjoint(map(id_of, (bare_jpeg(photo.path), as_jpeg(read_picture(photo.path)))))
    ]
    unscored = +Counter({Unscored.LEARNT: len(photos) - len(fresh)})
    return PhotoSet(folder.resolve().name, fresh, folder, None, unscored)


def of_dataset(dataset: Dataset, learnt: Learnt | None) -> PhotoSet:
    frames = {dataset.path_of(shot): shot for shot in dataset.shots()}
    return chosen(dataset.name, frames, dataset.deck, learnt, dataset.exported_for_training())


def chosen(
    name: str, frames: Mapping[Path, Shot], deck: str | None, learnt: Learnt | None, exported: set[str]
) -> PhotoSet:
    shots = [replace(shot, id=shot.id or str(path)) for path, shot in frames.items()]
    ids, seen = learnt(deck) if learnt else set(), Unscored.LEARNT
    if ids is None:
        is_split = any(shot.split not in (None, "train") for shot in shots)
        ids, seen = exported | {it.id for it in shots if is_split and it.split == "train"}, Unscored.TRAINING
    fresh = {shot.id for shot in (no_twins_of(shots, ids) if ids else shots)}
    photos, unscored = [], Counter[Unscored]()
    for path, shot in zip(frames, shots, strict=True):
        if learnt and shot.synthetic:
            unscored[Unscored.SYNTHETIC] += 1
        elif learnt and not shot.confirmed:
            unscored[Unscored.UNCONFIRMED] += 1
        elif shot.id not in fresh:
            unscored[seen] += 1
        else:
            labels = [Label(box_inside(label, shot), label.name) for label in shown_labels(shot)]
            photos.append(Photo(path, not shot.held, labels))
    return PhotoSet(name, photos, None, deck, unscored)
