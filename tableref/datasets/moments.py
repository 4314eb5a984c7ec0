"""A few frames a second, with all that the watcher learnt between them. This is all that play pays for."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from referee.sightings import Landed, Left, Moved, Named, Sighting
from vision.pipeline import LyingCard
from vision.types import Frame

STEP_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class Correction:
    """The table overruled the referee. With a track, it said what that card is."""

    track: int | None = None
    name: str | None = None


News = Landed | Left | Moved | Named | Correction


@dataclass(frozen=True, slots=True)
class Moment:
    frame: Frame
    cards: tuple[LyingCard, ...]
    news: tuple[News, ...]


class Sampler:
    """A moment that is never `taken` is dropped, but its news goes with the next."""

    def __init__(self) -> None:
        self._news: list[News] = []
        self._t = -inf

    def note(self, correction: Correction) -> None:
        self._news.append(correction)

    def moment(
        self, frame: Frame, cards: Sequence[LyingCard], sightings: Sequence[Sighting]
    ) -> Moment | None:
        self._news += [each for each in sightings if isinstance(each, Landed | Left | Moved | Named)]
        if self._news or frame.t - self._t >= STEP_SECONDS:
            return Moment(frame, tuple(cards), tuple(self._news))
        return None

    def taken(self, moment: Moment) -> None:
        self._t = moment.frame.t
        del self._news[: len(moment.news)]
