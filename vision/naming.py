"""Names a card by the taught face that it is closest to, or says that it is unsure."""

from collections import Counter
from collections.abc import Iterable, Sequence

import cv2
import numpy as np

from vision import networks
from vision.aligning import aligned, middle, placings, sketch
from vision.geometry import flatten, frame_of
from vision.locating import stamp
from vision.occlusion import beyond_disc, filled_in, fingers, may_be_round, moved, out_of_view
from vision.proofing import favour, misfit
from vision.types import Naming, Picture, Quad

VIEW = 80  # Pixels each way. Square, since a slant can make either side of a card the longer.
PLACE_PX = 16  # Between the places that the matcher describes.
EVEN_ODDS = 12.0  # The matcher learns to put two views of a face nearer than this, and two faces further.
EVEN_CHANCE = 11.0  # Fitted on real and rendered cards, of which one in fourteen has no taught face.
NEAR_ENOUGH = 9.0
TWINS = 4.0  # A rival that is less far behind the nearest face is compared with it pixel by pixel.
CLEAR_LEAD = 1.5
SAME_FACE = 6.0
LIKE_THE_DECK, MOST_VOUCHED = 14.0, 5.0  # Clutter is seldom nearer than this to any face.
LIKELY = 3
SHORTLIST, MOST_TWINS = 4, 12  # Names.
FACES_OF_A_NAME = 2
WORTH_ALIGNING = 5.0  # Aligning seldom brings a face nearer by more.
PLAIN = 7.5  # A card that is no nearer than this may have been cut otherwise than its face: it is searched.
PLACED = 4  # Poses that the search follows up.
ROUND_TURNS = 24  # In which a round card is searched for.
MOST_HIDDEN_SHARE = 0.4
HIDDEN_COST = 4.0  # For the whole card. What is hidden might have told against the face.
RIM = np.pad(np.zeros((VIEW - 8, VIEW - 8), bool), 4, constant_values=True)
RIM_COST = 0.5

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


class Fits:
    """For each taught face: the least distance so far, and the corners at which the card gave it."""

    def __init__(self, barred: Picture) -> None:
        self.barred = barred  # Infinite for a face that may not be named, and otherwise nought.
        self.apart = np.full(len(barred), np.inf)
        self.quads = np.zeros((len(barred), 4, 2), np.float32)

    def offer(self, apart: Picture, quads: Sequence[Quad]) -> None:
        """`apart` is by quad and face."""
        nearer = apart.min(axis=0) + self.barred < self.apart
        self.apart[nearer] = apart.min(axis=0)[nearer]
        self.quads[nearer] = np.array(quads)[apart.argmin(axis=0)[nearer]]


class Namer:
    def __init__(self, faces: Iterable[tuple[str, Picture]]) -> None:
        """`faces` are flat pictures of cards, any number for each name."""
        self.names: list[str] = []
        self.views: list[Picture] = []
        self.sketches: list[Picture] = []
        self.middles: list[Picture] = []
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
            del self.names[face], self.views[face], self.sketches[face], self.middles[face], self.stamps[face]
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
        self.middles += [
            middle(view, ROUND_TURNS if may_be_round(flat) else 4)
            for view, (_, flat) in zip(views, faces, strict=True)
        ]
        self.stamps += [stamp(view) for view in views]

    def name(
        self, picture: Picture, quad: Quad, without: str | None = None, covers: Sequence[Quad] = ()
    ) -> Naming:
        """`without` answers as if that name had never been taught. `covers` are cards that lie over it."""
        return decide(self._ranking(picture, np.asarray(quad, np.float32), without, covers))

    def ranking(self, flat: Picture, without: str | None = None) -> list[tuple[str, float]]:
        """The nearest few names and their distances, nearest first."""
        return self._ranking(squared(flat), frame_of(VIEW, VIEW), without, ())

    def _ranking(
        self, picture: Picture, quad: Quad, without: str | None, covers: Sequence[Quad]
    ) -> list[tuple[str, float]]:
        fits = Fits(np.array([np.inf if name == without else 0 for name in self.names]))
        if fits.barred.all():
            return []
        turns = _turns(flatten(picture, quad, VIEW, VIEW))
        rough = distances(self._differences(turns))
        fits.offer(rough, [np.roll(quad, -turn, axis=0) for turn in range(4)])
        quads = [
            aligned(turns[rough[:, face].argmin()], fits.quads[face], self.sketches[face])
            for face in self._shortlist(fits.apart)
            if fits.apart[face] < fits.apart.min() + WORTH_ALIGNING
        ]
        fits.offer(distances(self._differences([flatten(picture, at, VIEW, VIEW) for at in quads])), quads)
        if fits.apart.min() > PLAIN:
            middles = {face: it for face, it in enumerate(self.middles) if not fits.barred[face]}
            face = int(fits.apart.argmin())
            poses = [(face, fits.quads[face]), *placings(picture, quad, middles, PLACED)]
            self._look_closely(picture, poses, covers, fits)
        return self._proofread(picture, fits)

    def _exactly(self, picture: Picture, quad: Quad, face: int) -> Quad:
        return aligned(flatten(picture, quad, VIEW, VIEW), quad, self.sketches[face], cv2.MOTION_HOMOGRAPHY)

    def _look_closely(
        self, picture: Picture, poses: list[tuple[int, Quad]], covers: Sequence[Quad], fits: Fits
    ) -> None:
        """Tries these rough poses of faces, as they are and without what is not the card."""
        quads = [self._exactly(picture, at, face) for face, at in poses]
        views = [flatten(picture, at, VIEW, VIEW) for at in quads]
        squares = self._differences(views)
        fits.offer(distances(squares), quads)
        showing = _showing(squares) + fits.barred
        first, likest = divmod(int((showing + distances(squares)).argmin()), len(self.names))
        # Every rival is spared the same fingers, so faces that differ only under them come out level.
        hand = fingers(views[first], self.views[likest])
        masks = [moved(hand, quads[first], at) | out_of_view(at, picture.shape, covers, VIEW) for at in quads]
        showing += distances(squares * np.stack([_clear_places(mask) for mask in masks], axis=1)[..., None])
        for face in self._shortlist(showing.min(axis=0)):
            pose = int(showing[:, face].argmin())
            if (share := masks[pose].mean()) < MOST_HIDDEN_SHARE:
                rim = beyond_disc(VIEW) if len(self.middles[face]) == ROUND_TURNS else RIM
                whole = describe([filled_in(views[pose], masks[pose] | rim, self.views[face])])[0]
                apart = distances(np.square(whole - self.features[..., face]).sum(axis=1))
                if (apart := apart + RIM_COST + HIDDEN_COST * share) < fits.apart[face]:
                    fits.apart[face], fits.quads[face] = apart, quads[pose]

    def _proofread(self, picture: Picture, fits: Fits) -> list[tuple[str, float]]:
        """The nearest names. The print may set a close rival back or bring it level, but never ahead."""
        faces: dict[str, int] = {}
        for face in self._shortlist(fits.apart, MOST_TWINS):
            faces.setdefault(self.names[face], face)
        best, *others = faces.values()
        apart = {face: float(fits.apart[face]) for face in faces.values()}

        def proof(face: int) -> tuple[Picture, Quad]:
            quad = self._exactly(picture, fits.quads[face], face)
            return misfit(flatten(picture, quad, VIEW, VIEW), self.views[face]), quad

        if apart[best] < NEAR_ENOUGH and (close := [it for it in others if apart[it] < apart[best] + TWINS]):
            own = proof(best)
            for rival in close:
                apart[rival] = {1: apart[best] + TWINS, 0: apart[rival], -1: apart[best]}[
                    favour(*own, *proof(rival))
                ]
        return [
            (self.names[face], apart[face]) for face in sorted(apart, key=lambda it: apart[it])[:SHORTLIST]
        ]

    def _shortlist(self, apart: Picture, names: int = SHORTLIST) -> list[int]:
        """The nearest faces. Many faces of one name must not crowd out its rivals."""
        faces: list[int] = []
        counts: Counter[str] = Counter()
        for face in np.argsort(apart).tolist():
            if apart[face] == np.inf or len(counts) == names:
                break
            counts[self.names[face]] += 1
            if counts[self.names[face]] <= FACES_OF_A_NAME:
                faces.append(face)
        return faces

    def vouch(self, picture: Picture, quad: Quad) -> float:
        """What a quick look adds to the log odds that this is a card: nothing, unless it is like a face."""
        if not self.views:
            return 0.0
        nearest = distances(self._differences(_turns(flatten(picture, quad, VIEW, VIEW)))).min()
        return float(np.clip(LIKE_THE_DECK - nearest, 0, MOST_VOUCHED))

    def guess(self, picture: Picture, quad: Quad) -> Naming:
        """For a card of which only a part shows: it goes by the places that fit best, and by colour."""
        if not self.names:
            return Naming(None, 0.0, ())
        turns = _turns(flatten(picture, quad, VIEW, VIEW))
        rough = _showing(self._differences(turns))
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


def _showing(squares: Picture) -> Picture:
    """A distance by the places that fit best."""
    return np.asarray(np.sqrt(np.sort(squares, axis=0)[:SHOWING_PLACES]).mean(axis=0))


def _clear_places(hidden: Picture) -> Picture:
    """Which of the matcher's places are well away from what is hidden. All, if too much is to be spared."""
    near = cv2.blur(hidden.astype(np.float32), (2 * PLACE_PX, 2 * PLACE_PX))[::PLACE_PX, ::PLACE_PX]
    return np.asarray((near.ravel() < 0.05) | (hidden.mean() >= MOST_HIDDEN_SHARE))


def _turns(view: Picture) -> list[Picture]:
    return [np.ascontiguousarray(np.rot90(view, quarters)) for quarters in range(4)]


def _washes(views: Sequence[Picture]) -> Picture:
    small = np.stack([cv2.resize(view, (WASH, WASH), interpolation=cv2.INTER_AREA) for view in views])
    return np.asarray(np.log(small.reshape(len(views), -1, 3) + np.float32(20)))


def decide(
    ranking: Sequence[tuple[str, float]],
    even: float = EVEN_CHANCE,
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
