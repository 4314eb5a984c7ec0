"""Reads the card in a hand that moves, or that has thrown it. It may be snatched before it lies in view."""

from dataclasses import dataclass
from math import inf

from referee.cards import BACK
from referee.sightings import Glimpsed
from vision.perception.evidence import FrameEvidence
from vision.perception.thumbnail import disc, middle_of, outline_of, pieces
from vision.tracking.detection import CardDetector
from vision.tracking.handling import Handlings
from vision.tracking.hands import HandTrack, HandTracker, Pose
from vision.tracking.looks import HOLDING_CARDS
from vision.tracking.plane import Plane
from vision.tracking.reaches import INLAND
from vision.tracking.seats import Seats
from vision.types import Mask

AGAIN_SECONDS = 0.09
SHARP_CARDS_PER_S = 12.0  # A faster card is a blur.
LEAST_SQUARE_CARDS = 0.6
FAIR, GOOD = 0.3, 0.7  # Confidence in a name.
TRIES = 4
FLIGHT_SECONDS = 0.35
KNOWN_SECONDS = 0.6  # After a hand has taken a card, what it holds is that one.


@dataclass(slots=True)
class _Reading:
    held: Pose  # The latest in which the hand had the card.
    t: float = -inf
    tries: int = 0
    confidence: float = FAIR


class Glimpses:
    def __init__(
        self, detector: CardDetector, plane: Plane, seats: Seats, hands: HandTracker, handlings: Handlings
    ) -> None:
        self._handlings = handlings
        self._detector, self._plane, self._seats, self._hands = detector, plane, seats, hands
        self._readings: dict[HandTrack, _Reading] = {}

    def follow(self, evidence: FrameEvidence) -> list[Glimpsed]:
        t = evidence.t
        for track in (it for it in self._hands.present if it.is_out and it.poses[-1].hand.holding > 0.5):
            self._readings.setdefault(track, _Reading(track.poses[-1])).held = track.poses[-1]
        self._readings = {track: it for track, it in self._readings.items() if t - it.held.t < FLIGHT_SECONDS}
        due = (
            (track, it)
            for track, it in self._readings.items()
            if it.tries < TRIES and it.confidence < GOOD and t - it.t > AGAIN_SECONDS
            if not any(done.track is track and t - done.t < KNOWN_SECONDS for done, _ in self._handlings.done)
        )
        glimpses = (self._read(track, it, evidence) for track, it in due)
        return [it for it in glimpses if it and it.likely[0] != BACK]

    def _read(self, track: HandTrack, reading: _Reading, evidence: FrameEvidence) -> Glimpsed | None:
        """In the hand, or on its way from there."""
        pose, flown = reading.held, evidence.t - reading.held.t
        tip, card = pose.hand.tip, self._plane.width(pose.hand.tip)
        if self._plane.inland(tip) < INLAND or (not flown and abs(pose.velocity) > SHARP_CARDS_PER_S * card):
            return None
        reach = (HOLDING_CARDS + flown * SHARP_CARDS_PER_S) * card
        near = pieces(disc(evidence.held.shape, tip, reach) & evidence.held, LEAST_SQUARE_CARDS * card**2)
        if not near or (flown and any(self._holds(it, near[0]) for it in self._hands.present)):
            return None
        reading.t, reading.tries = evidence.t, reading.tries + 1
        found = self._detector.check(evidence.thumbnail, outline_of(near[0]))
        naming = found and self._detector.guess(evidence.thumbnail, found.quad)
        if not (found and naming and naming.confidence > reading.confidence):
            return None
        reading.confidence, place = naming.confidence, self._plane.place(middle_of(found.quad))
        return Glimpsed(
            evidence.t, naming.likely, naming.confidence, place, self._seats.likeliest(track.signs)
        )

    def _holds(self, track: HandTrack, card: Mask) -> bool:
        hand = track.poses[-1].hand
        return hand.holding > 0.5 and self._plane.apart(hand.tip, middle_of(outline_of(card))) < HOLDING_CARDS
