"""Checking and mending labels. Each change is on disk when its call returns, and can be undone."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import cv2
import numpy as np

from referee.errors import BadInput
from tableref.datasets.counts import Count, count_names, names_wanted
from tableref.datasets.dataset import Dataset
from tableref.datasets.progress import GoOn, counting
from tableref.datasets.rejects import Rejects
from tableref.datasets.shots import Corners, Label, Origin, Shot, corners_of, quad_of
from tableref.datasets.unnamed import Doubt
from vision.decks.cards import checked_name
from vision.geometry import flatten, overlap, upright
from vision.naming import describe, distances, squared
from vision.types import Picture

CROP_SIZE = (100, 140)
UNDO_STEPS = 200
LEAST_AREA = 16  # Square pixels. Less is a slip of the mouse.
EXPLAINS = 0.4  # The overlap at which a new label answers a patch.
REMEMBERED_COPIES = 2  # Of a rejected group. Their frames are read whenever collecting starts.
COMPARED = 40  # Crops that each is compared with, to tell how odd it is.


@dataclass(frozen=True, slots=True)
class Crop:
    shot: str
    index: int  # Among the shot's labels.
    label: Label
    picture: Picture
    oddness: float  # How unlike the others of its name it is, from 0 to 1.


@dataclass(frozen=True, slots=True)
class Undo:
    shots: list[Shot]  # As they were.
    content: bytes | None = None  # The picture of one that was deleted.


def sureness(shot: Shot) -> float:
    if shot.confirmed:
        return 2.0 if shot.unnamed else 3.0
    if shot.held:
        return -2.0
    return min((label.confidence - (label.name is None) for label in shot.labels), default=0.5)


class Review:
    """Shots are named by their id, and labels and patches by their place in the shot."""

    def __init__(self, dataset: Dataset) -> None:
        self.dataset = dataset
        self.shots = {shot.id: shot for shot in dataset.shots()}
        self._picture = lru_cache(maxsize=4)(lambda id: dataset.picture(self.shots[id]))
        self._undo: deque[Undo] = deque(maxlen=UNDO_STEPS)

    def queue(self) -> list[str]:
        """Least sure first: the held, those with an unnamed card, the rest, and last the confirmed."""
        return sorted(self.shots, key=lambda id: sureness(self.shots[id]))

    def picture(self, id: str) -> Picture:
        return self._picture(id)

    def names(self) -> list[str]:
        """The names to offer. Any other may be typed."""
        return names_wanted(self.dataset)

    def counts(self) -> list[Count]:
        return count_names(self.names(), self.shots.values())

    def accept(self, id: str) -> None:
        """The labels are right and none is missing, so what patches remain are no cards."""
        shot = self.shots[id]
        labels = tuple(label if label.confirmed else vouched(label) for label in shot.labels)
        self.commit(replace(shot, labels=labels, patches=(), confirmed=True))

    def rename(self, id: str, index: int, name: str | None) -> int:
        """Also renames the unconfirmed labels of the same track. Gives how many other shots that changed."""
        shot = self.shots[id]
        label = shot.labels[index]
        name = None if name is None else checked_name(name, "the card's name")

        def follows(other: Label) -> bool:
            return other.track == label.track and not other.confirmed and other.name != name

        carried = [
            with_label(other, i, replace(each, name=name, origin=Origin.TRACK))
            for other in self.shots.values()
            if label.track is not None and other.recording == shot.recording and other is not shot
            for i, each in enumerate(other.labels)
            if follows(each)
        ]
        self.commit(with_label(shot, index, vouched(replace(label, name=name))), *carried)
        return len(carried)

    def name_all(self, doubts: Sequence[Doubt], name: str) -> None:
        """A patch among them becomes a label. It is one change, to undo."""
        name, changed = checked_name(name, "the card's name"), []
        for shot, chosen in self._shots_of(doubts):
            labels = [vouched(replace(it, name=name)) if it.corners in chosen else it for it in shot.labels]
            labels += [Label(patch, name) for patch in shot.patches if patch in chosen]
            patches = tuple(patch for patch in shot.patches if patch not in chosen)
            changed.append(replace(shot, labels=tuple(labels), patches=patches))
        self.commit(*changed)

    def without(self, groups: Sequence[Sequence[Doubt]], go_on: GoOn | None = None) -> list[Shot]:
        """The shots that change if these are no cards, to `commit`. It reads pictures."""
        shots = dict(self.shots)
        for shot, chosen in self._shots_of(doubt for group in groups for doubt in group):
            shots[shot.id] = less(shot, chosen)
        for shot, chosen in self._shots_of(doubt for group in groups for doubt in group[:REMEMBERED_COPIES]):
            shots[shot.id] = replace(shots[shot.id], rejected=(*shot.rejected, *sorted(chosen)))
        rejects = Rejects(self.dataset, shots.values())
        for shot in counting([shot for shot in shots.values() if not shot.confirmed], go_on):
            unnamed = (label.corners for label in shot.labels if label.name is None and not label.confirmed)
            if near := list(filter(rejects.is_near, (*unnamed, *shot.patches))):
                shots[shot.id] = less(shot, rejects.in_place(near, self.dataset.picture(shot)))
        return [shot for id, shot in shots.items() if shot != self.shots[id]]

    def _shots_of(self, doubts: Iterable[Doubt]) -> Iterator[tuple[Shot, set[Corners]]]:
        chosen: dict[str, set[Corners]] = defaultdict(set)
        for doubt in doubts:
            chosen[doubt.shot].add(doubt.corners)
        return ((self.shots[id], corners) for id, corners in chosen.items() if id in self.shots)

    def reshape(self, id: str, index: int, corners: Corners) -> None:
        """The corners keep their order, so that the one being dragged stays the same one."""
        shot = self.shots[id]
        label = replace(shot.labels[index], corners=checked_corners(corners), box_only=False)
        self.commit(with_label(shot, index, vouched(label)))

    def add(self, id: str, corners: Corners, name: str | None = None) -> int:
        """Gives the new label's place. To say that a patch is a card, add a label with its corners."""
        shot = self.shots[id]
        quad = upright(quad_of(checked_corners(corners)))
        label = Label(corners_of(quad), None if name is None else checked_name(name, "the card's name"))
        patches = tuple(patch for patch in shot.patches if overlap(quad_of(patch), quad) < EXPLAINS)
        self.commit(replace(shot, labels=(*shot.labels, label), patches=patches))
        return len(shot.labels)

    def delete(self, id: str, index: int) -> None:
        shot = self.shots[id]
        self.commit(replace(shot, labels=shot.labels[:index] + shot.labels[index + 1 :]))

    def dismiss(self, id: str, patch: int) -> None:
        """This patch is no card."""
        shot = self.shots[id]
        self.commit(replace(shot, patches=shot.patches[:patch] + shot.patches[patch + 1 :]))

    def discard(self, id: str) -> None:
        """Deletes the whole shot, with its picture."""
        shot = self.shots[id]
        path = self.dataset.path_of(shot)
        content = path.read_bytes() if path.exists() else None
        self.dataset.remove(shot)
        del self.shots[id]
        if content:
            self._undo.append(Undo([shot], content))

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    def undo(self) -> str | None:
        """Gives the shot that the undone change was made in."""
        if not self._undo:
            return None
        last = self._undo[-1]
        for shot in last.shots:
            restored = self.dataset.add(shot, last.content) if last.content else self.dataset.save(shot)
            self.shots[restored.id] = restored
        self._undo.pop()
        return last.shots[0].id

    def crops(self, name: str | None) -> list[Crop]:
        """Every card of one name, the oddest first. It reads their pictures, and so takes a while."""
        found = []
        for shot in list(self.shots.values()):
            if chosen := [(i, label) for i, label in enumerate(shot.labels) if label.name == name]:
                picture = self.dataset.picture(shot)
                found += [
                    (shot.id, i, label, flatten(picture, upright(label.quad), *CROP_SIZE))
                    for i, label in chosen
                ]
        flats, oddness = turned_alike([flat for *_, flat in found])
        crops = [Crop(*place[:3], flat, odd) for place, flat, odd in zip(found, flats, oddness, strict=True)]
        return sorted(crops, key=lambda crop: -crop.oddness)

    def commit(self, *changed: Shot) -> None:
        """One change, to undo."""
        before = [self.shots[shot.id] for shot in changed]
        for shot in changed:
            self.shots[shot.id] = self.dataset.save(shot)
            if shot is changed[0]:
                self._undo.append(Undo(before))


def vouched(label: Label) -> Label:
    return replace(label, origin=Origin.USER, confidence=1.0)


def less(shot: Shot, gone: Collection[Corners]) -> Shot:
    labels = tuple(label for label in shot.labels if label.corners not in gone)
    return replace(shot, labels=labels, patches=tuple(patch for patch in shot.patches if patch not in gone))


def with_label(shot: Shot, index: int, label: Label) -> Shot:
    return replace(shot, labels=(*shot.labels[:index], label, *shot.labels[index + 1 :]))


def checked_corners(corners: Corners) -> Corners:
    quad = quad_of(corners)
    if quad.shape != (4, 2) or not cv2.isContourConvex(quad) or cv2.contourArea(quad) < LEAST_AREA:
        raise BadInput("a card needs four corners, with no edge that crosses another or bends inwards")
    return corners_of(quad)


def turned_alike(flats: Sequence[Picture]) -> tuple[list[Picture], list[float]]:
    """The crops, all one way up, and how far each is from the nearer half of the others."""
    if len(flats) < 2:
        return list(flats), [0.0] * len(flats)
    views = [squared(flat) for flat in flats]
    ways_up = [describe(views), describe([np.ascontiguousarray(view[::-1, ::-1]) for view in views])]
    compared = ways_up[0][:: max(1, len(flats) // COMPARED)]
    # Ways up × crops × compared crops.
    apart = np.array([[distances(np.square(compared - one).sum(axis=2).T) for one in way] for way in ways_up])
    nearest = apart.min(axis=0)
    usual = int(np.median(nearest, axis=0).argmin())
    turned = [
        np.ascontiguousarray(flat[::-1, ::-1]) if way else flat
        for flat, way in zip(flats, apart[:, :, usual].argmin(axis=0), strict=True)
    ]
    far = np.median(nearest, axis=1)
    return turned, (far / max(far.max(), 2 * np.median(far), 1e-6)).tolist()
