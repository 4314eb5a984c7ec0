"""Whether a labelled frame adds anything to those already kept."""

from collections import deque
from dataclasses import dataclass
from itertools import count

from tableref.datasets.comparing import Thumbnail
from tableref.datasets.labelling import Labelling
from tableref.datasets.shots import Label, Reason, quad_of
from tableref.datasets.twins import is_same_card

MOST_VIEWS = 3  # Of one layout.
REMEMBERED = 40  # Frames.
LOW_CONFIDENCE = 0.7
REPLACED = 0.03  # The share of a card's place that differs when anything else lies there.
OTHER_SCENE = 0.25  # The share of a photo that differs.


@dataclass(frozen=True, slots=True)
class View:
    thumbnail: Thumbnail
    labelling: Labelling
    hard: bool = False  # A known card is partly hidden, blurred or in glare.

    @property
    def unsure(self) -> bool:
        return any(label.confidence < LOW_CONFIDENCE for label in self.labelling.labels)


class Novelty:
    def __init__(self, photos: bool = False) -> None:
        """Photos of the same cards in another scene are another layout. In a film the rest is arms."""
        self._photos = photos
        self._kept: deque[tuple[int, View]] = deque(maxlen=REMEMBERED)
        self._numbers = count()

    def admit(self, view: View, corrected: bool = False) -> tuple[Reason, int] | None:
        """Why the frame is worth keeping, and the number of its layout."""
        twin = next((layout for layout, kept in reversed(self._kept) if self._same(view, kept)), None)
        layout = next(self._numbers) if twin is None else twin
        reason = Reason.CORRECTED if corrected else Reason.CHANGED if twin is None else self._adds(view, twin)
        if reason is None:
            return None
        self._kept.append((layout, view))
        return reason, layout

    @property
    def has_room(self) -> bool:
        """For another view of the latest layout."""
        return not self._kept or len(self._views(self._kept[-1][0])) < MOST_VIEWS

    def _views(self, layout: int) -> list[View]:
        return [view for number, view in self._kept if number == layout]

    def _adds(self, view: View, layout: int) -> Reason | None:
        views = self._views(layout)
        if (
            self._photos
            or len(views) >= MOST_VIEWS
            or not all(view.thumbnail.differs(v.thumbnail) for v in views)
        ):
            return None
        if view.hard:
            return Reason.HARD
        if all(kept.hard for kept in views) or (
            all(kept.labelling.patches for kept in views) > bool(view.labelling.patches)
        ):
            return Reason.CHANGED  # The first clear view of it.
        return Reason.UNSURE if view.unsure and not any(kept.unsure for kept in views) else None

    def _same(self, one: View, other: View) -> bool:
        """A label that comes or goes while its pixels stay is the model's wavering, and no change."""
        stirred = one.thumbnail.stirred(other.thumbnail)
        if self._photos and stirred.mean() > OTHER_SCENE:
            return False
        for this, that in ((one.labelling, other.labelling), (other.labelling, one.labelling)):
            places = [
                label.quad for label in this.labels if not any(continues(label, x) for x in that.labels)
            ]
            places += map(quad_of, this.patches)
            if any(one.thumbnail.share_of(stirred, quad) > REPLACED for quad in places):
                return False
        return True


def continues(label: Label, other: Label) -> bool:
    known = (label.track is not None and label.track == other.track) or (label.name and other.name)
    return bool(known) and is_same_card(label, other)
