"""Picks the frames of a film that are worth a close look, in hindsight: the watcher learns things late."""

from collections import deque
from math import inf
from statistics import median

import numpy as np

from referee.sightings import Landed, Left, Moved, Place
from tableref.datasets.comparing import Motion, Thumbnail
from tableref.datasets.labelling import Labelling
from tableref.datasets.ledger import Known, Ledger
from tableref.datasets.moments import STEP_SECONDS, Correction, Moment
from tableref.datasets.novelty import Novelty
from tableref.datasets.recording import Recording
from tableref.datasets.shots import quad_of
from vision.geometry import card_size, overlap
from vision.types import Picture, Quad

HINDSIGHT_SECONDS = 1.5
MOST_WAITING = 12  # Frames: a bound on memory when news comes thick and fast.
IN_HAND_SECONDS = 0.6  # A card is on the move for this long before it is let go, or after it is reached for.
LOOK_SECONDS = 0.45  # Between two close looks.
RESTLESS_SECONDS = 2.0  # A table that never comes to rest is looked at this often.
MOST_FIXTURES = 60
TOUCHED = 0.2  # Overlap of a card with the spot where something happened.
HIDDEN, DULLED = (
    0.15,
    0.65,
)  # A view is hard when this much more of a card is hidden, or its print this faint.


Change = Landed | Left | Moved


class Sifter:
    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._ledger, self._novelty = Ledger(recording.labeller.finder, recording.labeller.namer), Novelty()
        self._waiting: deque[tuple[Moment, Thumbnail]] = deque()
        self._before: deque[Thumbnail] = deque(maxlen=round(HINDSIGHT_SECONDS / STEP_SECONDS))
        self._seen: Thumbnail | None = None  # The latest frame that was labelled to the end...
        self._seen_tracks: set[int] = set()  # ...and the cards that lay there then.
        self._looked_at = -inf
        self._names = bool(recording.labeller.namer.names)
        self._fixtures: deque[Quad] = deque(
            maxlen=MOST_FIXTURES
        )  # Lasting doubts, such as a cloth's letters.

    def step(self, moment: Moment) -> None:
        waiting = self._waiting
        waiting.append((moment, Thumbnail(moment.frame.picture)))
        while len(waiting) > MOST_WAITING or moment.frame.t - waiting[0][0].frame.t >= HINDSIGHT_SECONDS:
            self._sift(*waiting.popleft())

    def finish(self) -> None:
        while self._waiting:
            self._sift(*self._waiting.popleft())

    def _sift(self, moment: Moment, thumbnail: Thumbnail) -> None:
        t, later = moment.frame.t, [news for each, _ in self._waiting for news in each.news]
        before = list(self._before)
        self._before.append(thumbnail)
        self._ledger.follow(moment, later)
        if self._recording.full:
            return
        if any(isinstance(news, Correction) for news in moment.news):
            known = self._ledger.known(moment)
            self._keep(moment, thumbnail, self._label(moment, known), corrected=True)
        elif t - self._looked_at >= LOOK_SECONDS and (
            not self._seen or self._is_new() or thumbnail.differs(self._seen)
        ):
            motion = Motion(before, thumbnail, [each for _, each in self._waiting])
            self._consider(
                moment, motion, [news for news in later if isinstance(news, Change) and has_begun(news, t)]
            )

    def _consider(self, moment: Moment, motion: Motion, under_way: list[Change]) -> None:
        """Rest is judged place by place, since a dealer's arm may never leave the picture."""
        t, spots = moment.frame.t, [spot_of(change.place, moment.frame.picture) for change in under_way]
        if any(map(motion.moves, spots)):
            return
        changing = {change.track for change in under_way}
        known = [
            card
            for card in self._ledger.known(moment)
            if card.track not in changing
            and not any(overlap(card.entry.quad, spot) > TOUCHED for spot in spots)
        ]
        hard, overdue = any(map(is_hard, known)), t - self._looked_at > RESTLESS_SECONDS
        if not (motion.still or overdue or self._is_new() or (hard and self._novelty.has_room)):
            return
        hidden = [
            card.track for card in known if card.on_top and not card.seen and motion.passes(card.entry.quad)
        ]
        if not motion.still and any(self._ledger.entries[track].name or not self._names for track in hidden):
            return  # A hand hides a card, or has just taken it.
        self._looked_at = t
        labelling = self._label(moment, [card for card in known if card.track not in hidden])
        landings = [
            spot
            for change, spot in zip(under_way, spots, strict=True)
            if isinstance(change, Landed) and (change.t <= t or not motion.still)
        ]
        if not self._is_fleeting(labelling, motion) and all(
            any(overlap(spot, label.quad) > TOUCHED for label in labelling.labels) for spot in landings
        ):
            self._keep(moment, motion.thumbnail, labelling, hard)

    def _is_fleeting(self, labelling: Labelling, motion: Motion) -> bool:
        """A moving card has blurred corners. A doubt may soon clear; one that stays is for the review."""
        loose = [label for label in labelling.labels if label.track is None]
        fleeting = any(motion.moves(label.quad) for label in loose if label.name or not self._names)
        unread = [label.quad for label in loose if self._names and not label.name]
        for doubt in (*unread, *map(quad_of, labelling.patches)):
            if all(overlap(doubt, fixture) < TOUCHED for fixture in self._fixtures):
                if motion.passes(doubt):
                    fleeting = True
                else:
                    self._fixtures.append(doubt)
        return fleeting

    def _is_new(self) -> bool:
        return self._seen_tracks != self._ledger.entries.keys()

    def _label(self, moment: Moment, known: list[Known]) -> Labelling:
        entries = self._ledger.entries.values()
        # A tile or a letter that was taken for a card has no name, and must not set the size.
        lengths = [card_size(entry.quad)[1] for entry in entries if entry.name or not self._names]
        return self._recording.labeller.label(
            moment.frame.picture, known, median(lengths) if lengths else None
        )

    def _keep(
        self,
        moment: Moment,
        seen: Thumbnail,
        labelling: Labelling,
        hard: bool = False,
        corrected: bool = False,
    ) -> None:
        self._seen, self._seen_tracks = seen, set(self._ledger.entries)
        self._recording.offer(moment.frame.picture, moment.frame.t, labelling, self._novelty, hard, corrected)


def has_begun(change: Change, t: float) -> bool:
    """A nudge has no time of its own, only that at which it was learnt."""
    return isinstance(change, Moved) or change.t < t + IN_HAND_SECONDS


def spot_of(place: Place, picture: Picture) -> Quad:
    """A square that most of a card there lies in, whichever way it is turned."""
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * 0.6 * (place.card_x, place.card_y)
    return np.asarray((corners + np.array((place.x, place.y))) * picture.shape[1::-1], np.float32)


def is_hard(card: Known) -> bool:
    likeness = card.likeness
    return card.seen and card.on_top and (likeness.shown < card.clear - HIDDEN or likeness.sharpness < DULLED)
