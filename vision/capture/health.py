"""Tells a picture that can be refereed from a dark or a frozen one."""

import numpy as np

from vision.types import Picture

SAMPLE_STEP = 9  # Pixels between those that are looked at. Odd, so as not to keep step with JPEG's blocks.
DARK_LEVEL = 24  # Of 255. A covered lens stays under it; a black cloth in a lit room does not...
DARK_SHARE = 0.995  # ...or it has something brighter on it, such as one card.


class Health:
    def __init__(self, now: float) -> None:
        self.repeat = self.dark = False
        self._sample: Picture | None = None
        self._changed = self._lit = self._now = now

    def look(self, picture: Picture, now: float) -> None:
        sample = picture[::SAMPLE_STEP, ::SAMPLE_STEP].copy()
        # A sensor's noise makes every true frame differ from the last.
        self.repeat = self._sample is not None and np.array_equal(sample, self._sample)
        self.dark = bool(np.count_nonzero(sample < DARK_LEVEL) > DARK_SHARE * sample.size)
        self._sample, self._now = sample, now
        if not self.repeat:
            self._changed = now
        if not self.dark:
            self._lit = now

    @property
    def frozen_seconds(self) -> float:
        return self._now - self._changed

    @property
    def dark_seconds(self) -> float:
        return self._now - self._lit
