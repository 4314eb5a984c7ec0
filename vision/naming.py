"""Names a card by the taught face that it is closest to, or says that it is unsure."""

from collections.abc import Iterable, Sequence

import cv2
import numpy as np

from vision import networks
from vision.aligning import aligned, sketch
from vision.geometry import flatten
from vision.locating import stamp
from vision.types import Naming, Picture, Quad

VIEW = 80  # Pixels each way. Square, since a slant can make either side of a card the longer.
EVEN_ODDS = 12.0  # The matcher learns to put two views of a face nearer than this, and two faces further.
NEAR_ENOUGH = 9.5
CLEAR_LEAD = 1.5
SAME_FACE = 6.0
LIKELY = 3
SHORTLIST = 4  # Names.
FACES_OF_A_NAME = 2
WORTH_ALIGNING = 5.0  # Aligning seldom brings a face nearer by more.


def squared(flat: Picture) -> Picture:
    return cv2.resize(flat, (VIEW, VIEW), interpolation=cv2.INTER_AREA)


def describe(views: Sequence[Picture]) -> Picture:
    """Views × places × features."""
    return networks.load(networks.shipped("matcher"))(np.stack(views))


def distances(squares: Picture) -> Picture:
    """From the squared differences at each place, along the first axis. The worst counts as much as all."""
    return np.asarray(np.sqrt(squares.mean(axis=0)) + np.sqrt(squares.max(axis=0)))


class Namer:
    def __init__(self, faces: Iterable[tuple[str, Picture]]) -> None:
        """`faces` are flat pictures of cards, any number for each name."""
        self.names: list[str] = []
        self.views: list[Picture] = []
        self.sketches: list[Picture] = []
        self.stamps: list[Picture] = []
        self.features: Picture = np.zeros((0, 0, 0), np.float32)
        if taught := list(faces):
            self._learn(taught)

    def add(self, name: str, flat: Picture) -> None:
        self._learn([(name, flat)])

    def _learn(self, faces: list[tuple[str, Picture]]) -> None:
        views = [squared(np.rot90(flat) if flat.shape[1] > flat.shape[0] else flat) for _, flat in faces]
        # Places × features × faces, so that one product compares a view with them all.
        features = np.ascontiguousarray(describe(views).transpose(1, 2, 0))
        self.features = np.concatenate([self.features, features], axis=2) if self.names else features
        self.squares = np.square(self.features).sum(axis=1, keepdims=True)
        self.names += [name for name, _ in faces]
        self.views += views
        self.sketches += [sketch(view) for view in views]
        self.stamps += [stamp(view) for view in views]

    def name(self, picture: Picture, quad: Quad, without: str | None = None) -> Naming:
        """`without` answers as if that name had never been taught."""
        return decide(self.ranking(flatten(picture, quad, VIEW, VIEW), without))

    def ranking(self, flat: Picture, without: str | None = None) -> list[tuple[str, float]]:
        """The nearest few names and their distances, nearest first."""
        if not self.names:
            return []
        view = squared(flat)
        turns = [np.ascontiguousarray(np.rot90(view, quarters)) for quarters in range(4)]
        seen = describe(turns).transpose(1, 0, 2)
        squares = np.square(seen).sum(axis=2, keepdims=True) + self.squares - 2 * seen @ self.features
        rough = distances(squares.clip(0))
        rough[:, [name == without for name in self.names]] = np.inf
        nearest: dict[str, float] = {}
        close: list[tuple[int, int]] = []
        for index in np.argsort(rough, axis=None).tolist():
            turn, face = divmod(index, len(self.names))
            distance, name = float(rough[turn, face]), self.names[face]
            if distance == np.inf or len(nearest) == SHORTLIST:
                break
            # Many faces of one name must not crowd out its rivals.
            crowded = sum(self.names[other] == name for _, other in close) >= FACES_OF_A_NAME
            if distance < min(nearest.values(), default=distance) + WORTH_ALIGNING and not crowded:
                close.append((turn, face))
            nearest.setdefault(name, distance)
        if close:
            again = describe([aligned(turns[turn], self.sketches[face]) for turn, face in close])
            taught = self.features[..., [face for _, face in close]]
            exact = distances(np.square(again.transpose(1, 2, 0) - taught).sum(axis=1))
            for (_, face), distance in zip(close, exact.tolist(), strict=True):
                nearest[self.names[face]] = min(nearest[self.names[face]], distance)
        return sorted(nearest.items(), key=lambda entry: entry[1])

    def lookalikes(self) -> list[tuple[str, str]]:
        """Pairs of names with faces that cannot be told apart."""
        pairs = {
            (min(name, other), max(name, other))
            for name, view in zip(self.names, self.views, strict=True)
            for other, distance in self.ranking(view, without=name)
            if distance < SAME_FACE
        }
        return sorted(pairs)


def decide(ranking: Sequence[tuple[str, float]]) -> Naming:
    if not ranking:
        return Naming(None, 0.0, ())
    names, distances = zip(*ranking, strict=True)
    odds = np.exp(EVEN_ODDS - np.array(distances))
    lead = distances[1] - distances[0] if len(distances) > 1 else np.inf
    sure = distances[0] < NEAR_ENOUGH and lead > CLEAR_LEAD
    return Naming(names[0] if sure else None, float(odds[0] / (1 + odds.sum())), names[:LIKELY])


def alike(one: Picture, other: Picture) -> bool:
    """Whether two flat pictures show the same face, any way up."""
    return Namer([("", one)]).ranking(other)[0][1] < SAME_FACE
