"""Sets that box only each card's corner index, as the best-known sets of playing cards do."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from statistics import median

import cv2

from referee.pack import pack_name
from tableref.datasets.shots import Label, Origin, Shot, corners_of
from vision.finding import Finder
from vision.indices import cards_of_indices, lead_of_indices, owners
from vision.pictures import read_picture

LARGEST_INDEX = 0.02  # Of the picture's area. Larger boxes are not worth a look.
SAMPLED = 6  # Pictures of each folder.
LEAST_LABELS = 4


def of_indices(frames: Mapping[Path, Shot]) -> list[Path]:
    """The pictures whose labels are indices. A folder's labels are all of one kind."""
    folders: dict[Path, list[Path]] = defaultdict(list)
    for path, shot in frames.items():
        if shot.labels and all(label.origin is Origin.IMPORTED or label.box_only for label in shot.labels):
            folders[path.parent].append(path)
    chosen = (paths for paths in folders.values() if are_indices({path: frames[path] for path in paths}))
    return [path for paths in chosen for path in paths]


def are_indices(frames: Mapping[Path, Shot]) -> bool:
    shares = (
        cv2.contourArea(it.quad) / shot.width / shot.height for shot in frames.values() for it in shot.labels
    )
    if median(shares) > LARGEST_INDEX:
        return False
    finder, lead = Finder(), 0
    for path in list(frames)[:: max(1, len(frames) // SAMPLED)][:SAMPLED]:
        cards = [card.quad for card in finder.find(read_picture(path))]
        lead += lead_of_indices([label.quad for label in frames[path].labels], cards)
    if lead:
        return lead > 0
    # The finder saw nothing. An ordinary pack has each card once, and each card has two indices.
    copies = [
        n for shot in frames.values() for n in Counter(pack_name(it.name or "") for it in shot.labels).items()
    ]
    labels = sum(count for _, count in copies)
    return labels >= LEAST_LABELS and sum(count for name, count in copies if name and count == 2) > labels / 2


def with_whole_cards(path: Path, shot: Shot, finder: Finder) -> Shot:
    """An index with no card under it becomes a patch, so that its frame waits for the review."""
    picture, indices = read_picture(path), shot.labels
    cards = cards_of_indices(picture, [(it.quad, it.name) for it in indices], finder.find(picture), finder)
    owner = owners([label.quad for label in indices], [card.quad for card in cards])
    labels = []
    for place, card in enumerate(cards):
        names = {label.name for label, on in zip(indices, owner, strict=True) if on == place}
        name, sure = names.pop() if len(names) == 1 else None, round(card.confidence, 3)
        labels.append(Label(corners_of(card.quad), name, sure, round(card.covered, 2), Origin.MODEL))
    patches = tuple(label.corners for label, on in zip(indices, owner, strict=True) if on is None)
    return replace(shot, labels=tuple(labels), patches=shot.patches + patches, confirmed=False)
