"""A card that was read once is the same card while it lies there: the cards known, and how each looked."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from referee.sightings import Left, Moved, Named
from tableref.datasets.comparing import UNLIKE, Likeness, likeness, view_of
from tableref.datasets.moments import Correction, Moment, News
from vision.finding import Finder
from vision.fitting import fitted, read_exactly
from vision.geometry import frame_of, overlap, uncovered
from vision.naming import Namer
from vision.types import Picture, Quad

SAME_PLACE = 0.9  # Overlap of where the watcher has a card, now and before.
SAME_CARD = 0.7  # Overlap of that with where the finder has it.
LEAST_SHOWN = 0.22  # As in the generated scenes: with less in view, a card gets no label.
MOST_CARDS = 200  # More than any deck. Beyond it the oldest are forgotten.


@dataclass(slots=True)
class Entry:
    watched: Quad  # Where the watcher has it.
    quad: Quad
    name: str | None = None
    named_by_table: bool = False
    view: Picture | None = None  # As it lay when the finder vouched for its corners.
    confidence: float = 0.0
    covered: float = 0.0  # In that view.


@dataclass(frozen=True, slots=True)
class Known:
    """A card that should show in a frame."""

    track: int
    entry: Entry
    on_top: bool
    clear: float  # The share of it that is inside the picture, and under no other known card.
    likeness: Likeness

    @property
    def seen(self) -> bool:
        return self.likeness.same and self.likeness.shown >= LEAST_SHOWN


class Ledger:
    def __init__(self, finder: Finder, namer: Namer) -> None:
        self._finder, self._namer = finder, namer
        self.entries: dict[int, Entry] = {}  # Lowest first.

    def follow(self, moment: Moment, later: Sequence[News]) -> None:
        """Names that were learnt `later` hold for this moment too."""
        for news in moment.news:
            if isinstance(news, Left):
                self.entries.pop(news.track, None)
            elif isinstance(news, Moved) and news.track in self.entries:
                self.entries[news.track].view = None
        for card in moment.cards:
            entry = self.entries.setdefault(card.track, Entry(card.quad, card.quad))
            if not entry.named_by_table:
                entry.name = card.name or entry.name
        for news in (*moment.news, *later):
            if isinstance(news, Named | Correction) and news.track is not None and news.track in self.entries:
                self._name(self.entries[news.track], news)
        for card in moment.cards:
            entry = self.entries[card.track]
            if entry.view is None or overlap(entry.watched, card.quad) < SAME_PLACE:
                self._look_at(entry, moment.frame.picture, card.quad)
        for track in list(self.entries)[:-MOST_CARDS]:
            del self.entries[track]

    def known(self, moment: Moment) -> list[Known]:
        """Top first."""
        picture, tops = moment.frame.picture, {card.track for card in moment.cards}
        frame, upper, known = frame_of(picture.shape[1], picture.shape[0]), list[Quad](), []
        for track, entry in reversed(self.entries.items()):
            clear = uncovered(entry.quad, upper) & ~uncovered(entry.quad, [frame])
            if clear.mean() >= LEAST_SHOWN:
                alike = (
                    UNLIKE
                    if entry.view is None
                    else likeness(entry.view, view_of(picture, entry.quad), clear)
                )
                known.append(Known(track, entry, track in tops, float(np.mean(clear)), alike))
            upper.append(entry.quad)
        return known

    def _look_at(self, entry: Entry, picture: Picture, quad: Quad) -> None:
        entry.watched, entry.quad, entry.view = quad, quad, None
        if (found := self._finder.check(picture, quad)) and overlap(found.quad, quad) > SAME_CARD:
            if entry.name:
                entry.quad = fitted(picture, found.quad, entry.name, self._namer)
            else:
                entry.quad, naming = read_exactly(picture, found.quad, self._namer)
                entry.name = naming.name
            entry.view, entry.confidence, entry.covered = (
                view_of(picture, entry.quad),
                found.confidence,
                found.covered,
            )

    @staticmethod
    def _name(entry: Entry, news: Named | Correction) -> None:
        if isinstance(news, Correction):
            entry.name, entry.named_by_table = news.name, True
        elif not entry.named_by_table:
            entry.name = news.card
