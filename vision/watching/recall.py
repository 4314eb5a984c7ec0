"""The last few seconds, kept so that what is learnt late can be judged backwards."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

import cv2
import numpy as np

from vision.types import Picture, Quad
from vision.watching.glance import Glance, Mask, Plane, correlation, filled, grown, halved, share
from vision.watching.masker import LOGS

RECALL_SECONDS = 7.0  # Hands stay on a slapped pile for less.
MOST_MOMENTS = 400  # 100 MB: a faster camera than 60 frames/s is recalled for less long.
ANOTHER_SECONDS = 0.025
LEAST_SHOWING = 0.2  # This much of a card, exactly in its place, is more than a hand resembles by chance.
IN_VIEW = 0.4  # With this much of its place in view, a card that does not show is not there.
SAME_PRINT = 0.6  # Correlation.
OTHER_PRINT = 0.35
ABOUT_ITSELF = 0.7
AT_REST = 0.1  # The share of a card's place that may differ from the table at rest, with no new card there.
PASSING_SECONDS, SURE_MOMENTS = 0.8, 3
NEARBY = 0.7  # Card widths by which a hand that holds a fan fidgets.


@dataclass(frozen=True, slots=True)
class Moment:
    t: float
    fine: Picture
    body: Mask  # The arms.
    solid: Mask  # All that differs from the table at rest...
    moving: Mask  # ...and what of that moves, and is no arm.

    @property
    def glance(self) -> Glance:
        """A card is a few dozen pixels long in it: enough to find it, and to guess its name."""
        return Glance(self.t, self.fine, self.fine, halved(self.fine), np.array([[2, 0, 0.5], [0, 2, 0.5]]))


class Recall:
    def __init__(self) -> None:
        self.moments: deque[Moment] = deque(maxlen=MOST_MOMENTS)

    def keep(self, moment: Moment) -> None:
        self.moments.append(moment)
        while moment.t - self.moments[0].t > RECALL_SECONDS:
            self.moments.popleft()

    def between(self, start: float, end: float) -> list[Moment]:
        return [moment for moment in self.moments if start <= moment.t <= end]

    def onwards(self, t: float, seconds: float) -> list[Moment]:
        """From that time on, or back from it, at no more than 40 a second."""
        near = self.between(min(t, t + seconds), max(t, t + seconds))
        moments: list[Moment] = []
        for moment in near if seconds > 0 else reversed(near):
            if not moments or abs(moment.t - moments[-1].t) > ANOTHER_SECONDS:
                moments.append(moment)
        return moments

    def at_rest_until(self, quad: Quad, seen: Moment) -> float:
        """When the place was last as the table at rest, before then."""
        mask = filled(seen.solid.shape, quad)
        earlier = (it for it in reversed(self.moments) if it.t < seen.t)
        return next((it.t for it in earlier if share(it.solid, mask) < AT_REST), -inf)

    def appeared(
        self, quad: Quad, seen: Moment, rivals: Sequence[Picture], empty: float = -inf
    ) -> tuple[float, float] | None:
        """When a card was last seen not to be in its place, and when it first showed there.

        None if it has lain there for as long as is recalled.

        `rivals` are pictures of what lay there before, which may be very like it. At the time `empty` it
        was not there, whatever its print says: between fingers, that may be mostly the cloth's.
        """
        first, absent, again = seen.t, None, 0
        for t, shows in self._backwards(Print(quad, seen.fine, seen.body), rivals, seen.t):
            if t <= empty or (absent is not None and absent - t > PASSING_SECONDS):
                break
            again = again + 1 if shows else 0
            if not shows:
                absent = t if absent is None else absent
            elif absent is None or again >= SURE_MOMENTS:  # Another card has only passed over it.
                first, absent = t, None
        if absent is not None or empty > -inf:
            return empty if absent is None else absent, first
        return (
            None
            if first == self.moments[0].t or seen.t - first > RECALL_SECONDS / 2
            else (self.moments[0].t, first)
        )

    def vanished(self, quad: Quad, picture: Picture, now: Moment) -> tuple[float, float]:
        """When a card, which shows in the picture, last showed in its place, and was first seen not to."""
        absent = now.t
        for t, shows in self._backwards(Print(quad, picture), [now.fine], now.t):
            if shows:
                return t, absent
            absent = t
        return self.moments[0].t, absent

    def lay_nearby(self, quad: Quad, seen: Moment, t: float, card: float) -> bool:
        """Whether the card was already about there at that time."""
        earlier = min(self.moments, key=lambda moment: abs(moment.t - t))
        x, y, width, height = cv2.boundingRect(filled(seen.fine.shape, quad * 2))
        spare = round(2 * NEARBY * card)
        wide = earlier.fine[max(y - spare, 0) : y + height + spare, max(x - spare, 0) : x + width + spare]
        near = seen.fine[y : y + height, x : x + width]
        if not near.size or _best_fit(wide, near) <= ABOUT_ITSELF:
            return False
        return _best_fit(_detail(wide, 9), _detail(near, 9)) > OTHER_PRINT  # Else it is the same shadow.

    def _backwards(
        self, own: "Print", rivals: Sequence[Picture], until: float
    ) -> Iterator[tuple[float, bool]]:
        """Whether the print shows, at each moment at which that can be told."""
        others = [own.detail(rival) for rival in rivals]
        judged, shows = None, None
        for moment in reversed(self.moments):
            if moment.t > until:
                continue
            if moment.fine is not judged:
                judged, shows = moment.fine, own.shows(moment, others)
            if shows is not None:
                yield moment.t, shows


class Print:
    """The fine detail of a card and its outline, which shadows and exposure hardly change."""

    def __init__(self, quad: Quad, fine: Picture, body: Mask | None = None) -> None:
        inside = grown(filled((len(fine) // 2, fine.shape[1] // 2), quad), 1)
        x, y, width, height = cv2.boundingRect(inside)
        self._small = np.s_[y : y + max(height, 1), x : x + max(width, 1)]
        self._box = np.s_[2 * y : 2 * (y + max(height, 1)), 2 * x : 2 * (x + max(width, 1))]
        self._inside = inside[self._small]
        self._whole = max(cv2.countNonZero(self._inside), 1)
        if body is not None:
            self._inside = self._clear_of(body)
        self._own = self.detail(fine)

    def detail(self, fine: Picture) -> Plane:
        return _detail(fine[self._box], 5)

    def shows(self, moment: Moment, rivals: Sequence[Plane], least: float = SAME_PRINT) -> bool | None:
        """None when too much is hidden to tell."""
        clear = self._clear_of(moment.body)
        showing = cv2.countNonZero(clear) / self._whole
        if showing < LEAST_SHOWING:
            return None
        weights = cv2.resize(cv2.merge([clear] * 3), None, fx=2, fy=2, interpolation=cv2.INTER_NEAREST)
        there = self.detail(moment.fine) * weights
        own, *others = (correlation(there, each * weights) for each in (self._own, *rivals))
        if own > max([least, *others]):
            return True
        return False if showing > IN_VIEW and (own < OTHER_PRINT or own > SAME_PRINT) else None

    def _clear_of(self, body: Mask) -> Mask:
        return cv2.subtract(self._inside, grown(body[self._small], 1))


def _detail(picture: Picture, pixels: int) -> Plane:
    logs = cv2.LUT(picture, LOGS)
    return np.asarray(logs - cv2.blur(logs, (pixels, pixels)))


def _best_fit(wide: Plane, part: Plane) -> float:
    return float(cv2.matchTemplate(wide, part, cv2.TM_CCOEFF_NORMED).max())
