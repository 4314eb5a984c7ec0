"""What the user has said is no card, such as a cloth's letters. It stays out of other frames too."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from referee.errors import BadInput
from tableref.datasets.comparing import Thumbnail
from tableref.datasets.dataset import Dataset
from tableref.datasets.labelling import SAME_CARD, Labelling
from tableref.datasets.novelty import REPLACED
from tableref.datasets.shots import Corners, Shot, quad_of
from vision.geometry import flatten, overlap
from vision.naming import SAME_FACE, VIEW, Namer
from vision.types import Picture

COPY = 0.9 * SAME_FACE  # The namer's distance. A missed copy costs a click; a false one is overlooked.


class Rejects:
    """Known by its place while the camera stays, since its outline wavers, and else by its looks."""

    def __init__(self, dataset: Dataset, shots: Iterable[Shot]) -> None:
        self._faces, self._views = Namer(()), list[tuple[Shot, Thumbnail]]()
        for shot in filter(lambda shot: shot.rejected, shots):
            with suppress(BadInput):  # The review tells of a damaged picture.
                picture = dataset.picture(shot)
                self._views.append((shot, Thumbnail(picture)))
                for quad in map(quad_of, shot.rejected):
                    # A second outline of a card looks like that card.
                    if all(overlap(quad, label.quad) < SAME_CARD for label in shot.labels):
                        self._faces.add(shot.id, flatten(picture, quad, VIEW, VIEW))

    def is_near(self, corners: Corners) -> bool:
        return any(is_at_reject(corners, shot) for shot, _ in self._views)

    def in_place(self, doubts: Iterable[Corners], picture: Picture) -> set[Corners]:
        """Those that lie on something rejected, with nothing changed there."""
        now = cache(lambda: Thumbnail(picture))
        stirred = cache(lambda then: now().stirred(then))
        return {
            corners
            for corners in doubts
            if any(
                picture.shape[:2] == (shot.height, shot.width)
                and is_at_reject(corners, shot)
                and now().share_of(stirred(then), quad_of(corners)) <= REPLACED
                for shot, then in self._views
            )
        }

    def taken_from(self, labelling: Labelling, picture: Picture) -> Labelling:
        doubts = {*(it.corners for it in labelling.labels if it.name is None), *labelling.patches}
        gone = self.in_place(doubts, picture)
        for corners in doubts - gone if self._faces.names else ():
            if self._faces.ranking(flatten(picture, quad_of(corners), VIEW, VIEW))[0][1] < COPY:
                gone.add(corners)
        return Labelling(
            tuple(label for label in labelling.labels if label.name or label.corners not in gone),
            tuple(patch for patch in labelling.patches if patch not in gone),
        )


def is_at_reject(corners: Corners, shot: Shot) -> bool:
    """More so than at anything that the user left standing, such as the card under a false outline."""

    def most(others: Iterable[Corners]) -> float:
        return max((overlap(quad_of(corners), quad_of(other)) for other in others), default=0.0)

    return most(shot.rejected) > most((*(label.corners for label in shot.labels), *shot.patches))
