"""Where the bare table has showed in a card's place, the card was taken. That needs no detector."""

from vision.watching.background import Background
from vision.watching.glance import Mask, area, grown, halved, share, without
from vision.watching.recall import Moment, Print, Recall
from vision.watching.tracks import Layout, Track

GAP_SECONDS = 3.0
RESTING_SECONDS = 0.05
MOSTLY = 0.5
IN_VIEW, WIDE_OPEN = 0.45, 0.7  # The share of the place that hands leave clear: afterwards, and at once.


class Gaps:
    def __init__(self, background: Background, layout: Layout, recall: Recall) -> None:
        self._background, self._layout, self._recall = background, layout, recall
        self._fresh: list[tuple[float, Mask]] = []

    def at(self, spot: Mask, now: Moment) -> list[tuple[Moment, Track]]:
        """The cards at a spot that were taken, whatever lies there now."""
        here = (it for it in self._lone_and_doubted if area(spot & self._layout.in_view[it]))
        return [(gap, track) for track in here if (gap := self.first(track, now))]

    def open_now(self, now: Moment) -> list[Track]:
        lone = self._lone_and_doubted
        return [it for it in lone if self._is_gap(it, now, WIDE_OPEN, self._layout.mask(it.quad))]

    def first(self, track: Track, now: Moment) -> Moment | None:
        moments = self._recall.between(max(track.landed, now.t - GAP_SECONDS), now.t)[1:]
        mask = self._layout.mask(track.quad)
        return next((it for it in moments if self._is_gap(track, it, IN_VIEW, mask)), None)

    def note(self, track: Track, t: float) -> None:
        self._fresh.append((t, self._layout.mask(track.quad)))

    def close(self, now: Moment) -> bool:
        """Takes the noted places that are now bare for the table at rest. Says if there were any."""
        background, closed = self._background, False
        self._fresh = [it for it in self._fresh if now.t - it[0] < GAP_SECONDS and area(it[1] & now.solid)]
        for _, mask in self._fresh:
            near = grown(now.body, 2)
            if not area(near & mask) and background.is_bare(mask):
                background.accept(without(grown(mask, 2) & background.still(RESTING_SECONDS), near))
                closed = True
        return closed

    @property
    def _lone_and_doubted(self) -> list[Track]:
        return [it for it in self._layout.tops if it.doubted and not self._layout.beneath(it)]

    def _is_gap(self, track: Track, moment: Moment, least: float, mask: Mask) -> bool:
        if share(moment.solid, mask) <= MOSTLY or share(moment.body, mask) >= 1 - least:
            return False
        clear = without(mask, grown(moment.body, 1))
        return (
            share(clear, mask) > least
            and share(moment.solid, clear) > MOSTLY
            and self._background.is_bare(clear, halved(moment.fine))
            and Print(track.quad, track.fine).shows(moment, ()) is False
        )
