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

# For a card that is blurred, and partly under fingers.
SHOWING_PLACES = 15  # Of the matcher's 25.
WASH = 10  # Pixels each way, of a face's colours.
OTHER_COLOUR = 0.7  # Of the light, over all channels. Fingers count for no more than this.
COLOUR_WEIGHT = 15.0
GUESSED_AMONG = 16  # Faces.
EVEN_GUESS = 10.5
GOOD_GUESS, GUESS_LEAD = 8.5, 2.5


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
        self.squares: Picture = self.features
        if taught := list(faces):
            self._learn(taught)

    def add(self, name: str, flat: Picture) -> object:
        """Gives the handle that `remove` takes."""
        self._learn([(name, flat)])
        return self.views[-1]

    def remove(self, added: object) -> None:
        """Takes back one `add`, whatever has been added since."""
        for face in [face for face, view in enumerate(self.views) if view is added]:
            del self.names[face], self.views[face], self.sketches[face], self.stamps[face]
            self.features, self.squares = (
                np.delete(it, face, axis=2) for it in (self.features, self.squares)
            )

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
        turns = _turns(view)
        rough = distances(self._differences(turns))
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

    def guess(self, picture: Picture, quad: Quad) -> Naming:
        """For a card of which only a part shows: it goes by the places that fit best, and by colour."""
        if not self.names:
            return Naming(None, 0.0, ())
        turns = _turns(flatten(picture, quad, VIEW, VIEW))
        rough = np.sqrt(np.sort(self._differences(turns), axis=0)[:SHOWING_PLACES]).mean(axis=0)
        faces = np.argsort(rough.min(axis=0))[:GUESSED_AMONG].tolist()
        tints = _washes(turns)[:, None] - _washes([self.views[face] for face in faces])
        tints -= np.median(tints, axis=2, keepdims=True)
        colours = np.minimum(np.abs(tints).sum(axis=3), OTHER_COLOUR).mean(axis=2)
        fits = (rough[:, faces] + COLOUR_WEIGHT * colours).min(axis=0).tolist()
        nearest: dict[str, float] = {}
        for fit, face in sorted(zip(fits, faces, strict=True)):
            nearest.setdefault(self.names[face], fit)
        return decide(list(nearest.items()), EVEN_GUESS, GOOD_GUESS, GUESS_LEAD)

    def _differences(self, turns: Sequence[Picture]) -> Picture:
        """Squared, by place, turn and face."""
        seen = describe(turns).transpose(1, 0, 2)
        squares = np.square(seen).sum(axis=2, keepdims=True) + self.squares - 2 * seen @ self.features
        return np.asarray(squares.clip(0))

    def lookalikes(self) -> list[tuple[str, str]]:
        """Pairs of names with faces that cannot be told apart."""
        pairs = {
            (min(name, other), max(name, other))
            for name, view in zip(self.names, self.views, strict=True)
            for other, distance in self.ranking(view, without=name)
            if distance < SAME_FACE
        }
        return sorted(pairs)


def _turns(view: Picture) -> list[Picture]:
    return [np.ascontiguousarray(np.rot90(view, quarters)) for quarters in range(4)]


def _washes(views: Sequence[Picture]) -> Picture:
    small = np.stack([cv2.resize(view, (WASH, WASH), interpolation=cv2.INTER_AREA) for view in views])
    return np.asarray(np.log(small.reshape(len(views), -1, 3) + np.float32(20)))


def decide(
    ranking: Sequence[tuple[str, float]],
    even: float = EVEN_ODDS,
    near_enough: float = NEAR_ENOUGH,
    clear_lead: float = CLEAR_LEAD,
) -> Naming:
    if not ranking:
        return Naming(None, 0.0, ())
    names, distances = zip(*ranking, strict=True)
    odds = np.exp(even - np.array(distances))
    lead = distances[1] - distances[0] if len(distances) > 1 else np.inf
    sure = distances[0] < near_enough and lead > clear_lead
    chances = tuple((odds / (1 + odds.sum())).tolist())
    return Naming(names[0] if sure else None, chances[0], names[:LIKELY], chances[:LIKELY])


def alike(one: Picture, other: Picture) -> bool:
    """Whether two flat pictures show the same face, any way up."""
    return Namer([("", one)]).ranking(other)[0][1] < SAME_FACE
