"""Cards that have no name yet: naming them from a deck, and grouping the rest with their copies."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tableref.datasets.counts import names_in
from tableref.datasets.dataset import Dataset
from tableref.datasets.progress import GoOn, counting
from tableref.datasets.rejects import COPY
from tableref.datasets.shots import Corners, Label, Origin, Shot, corners_of, quad_of
from vision.decks import Deck
from vision.fitting import read_exactly
from vision.geometry import flatten, upright
from vision.naming import Namer
from vision.types import Picture

FACE_PIXELS = (100, 140)


@dataclass(frozen=True, eq=False)
class Doubt:
    """An unnamed label, or a patch. It is known by its corners, since its place in its shot may change."""

    shot: str
    corners: Corners
    face: Picture


def name_from_deck(dataset: Dataset, deck: Deck, namer: Namer, go_on: GoOn | None = None) -> int:
    """For frames that were kept before the deck was taught. Gives how many cards got a name."""
    dataset.describe(names_in(deck), deck=deck.name)
    named = 0
    for shot in counting([shot for shot in dataset.shots() if shot.unnamed], go_on):
        picture = dataset.picture(shot)
        labels = [label if label.name else read(picture, label, namer) for label in shot.labels]
        if count := sum(new is not old for new, old in zip(labels, shot.labels, strict=True)):
            # Nobody has checked these names.
            dataset.save(replace(shot, labels=tuple(labels), confirmed=False))
            named += count
    return named


def read(picture: Picture, label: Label, namer: Namer) -> Label:
    quad, naming = read_exactly(picture, upright(label.quad), namer)
    if naming.name is None:
        return label
    corners = label.corners if label.confirmed else corners_of(quad)
    confidence = round(min(label.confidence, naming.confidence), 3)
    return replace(label, corners=corners, name=naming.name, confidence=confidence, origin=Origin.MODEL)


def grouped(dataset: Dataset, shots: Iterable[Shot], go_on: GoOn | None = None) -> list[list[Doubt]]:
    """The largest group first. Each card is compared with the first of each group."""
    groups: list[list[Doubt]] = []
    firsts, tracks = Namer(()), dict[tuple[str, int | None], list[Doubt]]()
    for shot in counting([shot for shot in shots if shot.unnamed or shot.held], go_on):
        picture = dataset.picture(shot)
        unnamed = [(label.corners, label.track) for label in shot.labels if label.name is None]
        for corners, track in (*unnamed, *((patch, None) for patch in shot.patches)):
            doubt = Doubt(shot.id, corners, flatten(picture, upright(quad_of(corners)), *FACE_PIXELS))
            if (group := tracks.get((shot.recording, track))) is None:
                nearest = firsts.ranking(doubt.face)
                if nearest and nearest[0][1] < COPY:
                    group = groups[int(nearest[0][0])]
                else:
                    firsts.add(str(len(groups)), doubt.face)
                    groups.append(group := [])
            group.append(doubt)
            if track is not None:
                tracks[shot.recording, track] = group
    return sorted(groups, key=len, reverse=True)
