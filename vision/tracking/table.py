"""One view of the table, from frame to frame: joins the trackers of hands and of cards."""

from collections.abc import Iterator, Mapping
from math import inf

from referee.sightings import Settled, Sighting
from vision.finding import Finder
from vision.mirror import Mirror
from vision.perception.evidence import FrameEvidence, Pace
from vision.perception.thumbnail import Thumbnail
from vision.perception.view import View
from vision.tracking.cards import CardTracker
from vision.tracking.contacts import Contacts
from vision.tracking.detection import CardDetector
from vision.tracking.glimpses import Glimpses
from vision.tracking.handling import Handlings
from vision.tracking.hands import HandTracker
from vision.tracking.layout import Layout
from vision.tracking.looks import Looks
from vision.tracking.plane import Plane
from vision.tracking.reaches import Reaches
from vision.tracking.regions import Regions
from vision.tracking.seats import Seats

MIDDLE = 0.5  # From the picture's edges, 0, to its middle, 1.
SURVEY_SECONDS = 20.0  # Between looks over the whole table, for what the hand network did not point out.
LAG_SECONDS = 0.15  # A stop is known to be one within this...
FLIGHT_SECONDS = 0.35  # ...and a card that is thrown has come to rest.
DOUBT_SECONDS = 2.0  # The clock waits so long for a card that is in doubt.
SETTLED_STEP_SECONDS = 0.2


class Tracking:
    def __init__(
        self,
        view: View,
        first: Thumbnail,
        seats: Mapping[str, tuple[float, float]],
        finder: Finder,
        mirror: Mirror,
        numbers: Iterator[int],
    ) -> None:
        plane = self.plane = Plane(view)
        layout = self.layout = Layout(first.small.shape)
        owners, detector = Seats(seats, plane), CardDetector(finder, mirror, plane)
        hands = self._hands = HandTracker(plane, owners)
        handlings = Handlings(plane, owners, hands)
        self._regions = Regions(plane, layout)
        self._reaches = Reaches(plane, owners, hands)
        self._looks = Looks(detector, plane, layout, hands)
        self._glimpses = Glimpses(detector, plane, owners, hands, handlings)
        self._cards = CardTracker(plane, layout, self._regions, handlings, numbers)
        self._contacts = Contacts(plane, layout, owners, hands, handlings)
        self._surveyed_at, self._is_surveyed_to_scale = -inf, False
        self._t = self._settled = self._reported = first.t

    @property
    def pace(self) -> Pace:
        """Every frame counts while a hand moves among the cards, for it may stop there in only two."""
        outs = [it.poses[-1].hand for it in self._hands.present if it.is_out]
        if any(it.stopped < 0.9 and self.plane.inland(it.tip) > MIDDLE for it in outs):
            return Pace.RACE
        is_awaited = self._cards.awaited(self._t) or any(it.bared < inf for it in self.layout.tops)
        return Pace.PLAY if outs or is_awaited else Pace.STILL

    def step(self, evidence: FrameEvidence, behind: bool) -> list[Sighting]:
        self._t = evidence.t
        self._hands.follow(evidence)
        self._regions.note(evidence)
        sightings = self._reaches.follow(evidence.t)
        if not behind:
            sightings += self._cards.verify(evidence)
            doubted = [*self._cards.wanted(evidence), *self._looks.offered(evidence)]
            for region in self._regions.due(evidence, doubted):
                sightings += self._cards.update(self._looks.at(evidence, region), evidence)
            sightings += self._survey(evidence) + self._cards.confirm(evidence)
            sightings += self._glimpses.follow(evidence)
        return [*sightings, *self._contacts.follow(evidence)]

    def finish(self, evidence: FrameEvidence) -> list[Sighting]:
        cards, t = self._cards.confirm(evidence, is_over=True), evidence.t
        return [
            *cards,
            *self._contacts.follow(evidence, is_over=True),
            *self._reaches.follow(t, is_over=True),
        ]

    def settle(self, t: float, reported: list[Sighting]) -> list[Sighting]:
        """Moves the clock on: at once when that lets a sighting be judged, and else a few times a second."""
        self._reported = max([self._reported, *(it.t for it in reported)])
        doubts = (it.seen for it in self.layout.tops if it.doubted < inf and t - it.doubted < DOUBT_SECONDS)
        known = min(
            t - LAG_SECONDS,
            self._contacts.since - 0.05,
            *(it.showed - FLIGHT_SECONDS for it in self._cards.awaited(t)),
            *doubts,
        )
        if known - self._settled < SETTLED_STEP_SECONDS and not self._settled < self._reported <= known:
            return []
        self._settled = known
        return [Settled(known)]

    def _survey(self, evidence: FrameEvidence) -> list[Sighting]:
        """At the start, when a card's size is known, and then now and again if anything has happened."""
        is_overdue = evidence.t - self._surveyed_at > SURVEY_SECONDS and self._reported > self._surveyed_at
        if self.pace != Pace.STILL or not (is_overdue or self.plane.is_measured > self._is_surveyed_to_scale):
            return []
        self._surveyed_at, self._is_surveyed_to_scale = evidence.t, self.plane.is_measured
        found = self._looks.at(evidence, None)
        return self._cards.update([it for it in found if not self.layout.pile_at(it.quad)], evidence)
