"""A stop of a hand on a card, at which no card was put down or taken, is a touch."""

from collections import deque
from dataclasses import replace
from itertools import combinations, takewhile
from math import dist, hypot

from referee.cards import BACK
from referee.sightings import Touch
from vision.watching import attribution
from vision.watching.arms import A_CARD, LADEN, LADEN_SECONDS, SPEED_SECONDS, Arm, Arms, Pose, Stop
from vision.watching.deeds import Deeds
from vision.watching.glance import Point
from vision.watching.heaps import Arrival, Heap, arrivals, with_uppermost
from vision.watching.palms import Palm
from vision.watching.recall import Recall
from vision.watching.tracks import Layout, Track

# Lengths are in card widths.
ON_CARD = 0.75  # From a card's middle to the line of an arm...
SHORT_OF, PAST = 0.85, 1.9  # ...and from there to the tips of fingers that pinch it, or slap it.
USUALLY_PAST = 0.3
PINCHED_PAST = 1.5  # Nobody slaps a card that lies face down.
DREW_BACK = (0.7, 1.8)  # A hand that stops after going back this far has only left the card that it is over.
APPROACH_SECONDS = 0.25
BRAKING_SECONDS = 0.07  # In this long before it stops, a hand comes...
BRISK, STRUCK = 0.7, 1.6  # ...this far if it is worth timing closely, and this far if the table stopped it.
FLUNG = 1.2  # A hand that comes this far is flat, and its fingertips are...
FLAT_HAND = 1.1  # ...this much further past its card.
FINGERS_ON, PALM_ON, PAST_A_PALM = 0.75, 0.95, 2.15
PINCHING = 0.4  # From fingertips to the middle of the card that they draw.
SHAKEN = 0.7  # The fingertips of a hand that has come down seem to waver by this much, if the camera does.
SWUNG = 13.0  # A second. A hand that is only laid on the pile is slower all the way.
SETTLING_SECONDS = 0.1  # A hand that has come down lies still after this.
PRESSING_SECONDS = 0.35  # Longer than a hand takes to pinch a card.
STOP_ERROR_SECONDS = 0.06  # Of a moment that is known only from where the fingertips stayed.
RACE_SECONDS = 1.0
SURELY_A_SLAP = 3  # Hands.
STILL_THERE = 1.2


class Touches:
    def __init__(self, layout: Layout, arms: Arms, recall: Recall, deeds: Deeds) -> None:
        self._layout, self._arms, self._recall, self._deeds = layout, arms, recall, deeds
        self._touched: deque[tuple[Arrival, Point, bool]] = deque(maxlen=20)

    def of_heap(self, heap: Heap, pile: Track, card: float) -> list[Touch]:
        """Also closes the stops that these hands made on the pile."""
        arms, middle = self._arms.recent, pile.middle
        aiming = heap.aiming(arms, middle, card)
        newcomers = {
            arm.seat
            for arm in arms
            if (poses := aiming.get(arm.seat)) and 0 <= poses[0].t - arm.path[0].t < APPROACH_SECONDS
        }
        found = arrivals(aiming, self._recall, middle, card, newcomers)
        for stop in self._arms.stops:
            poses = aiming.get(stop.arm.seat) if any(it.seat == stop.arm.seat for it in found) else None
            stop.closed |= bool(poses and poses[0].t <= stop.left and stop.arrived <= poses[-1].t)
        found = [it for it in found if self._is_touch(it, middle, card, hands=len(found))]
        return [
            self._touch(it, pile, sum(abs(other.t - it.t) < RACE_SECONDS for other in found) > 1)
            for it in with_uppermost(found, aiming, self._recall, middle, card)
        ]

    def of_stop(self, stop: Stop, card: float) -> list[Touch]:
        arm = stop.arm
        if not arm.has_travelled or _drew_back(stop, card) or not (track := self.under(stop, card)):
            return []
        arrival = Arrival(arm.seat_at(stop.arrived), stop.arrived, STOP_ERROR_SECONDS, stop.left)
        came, down = _came(stop, card), _came_down(stop, card)
        past, fingers, lifted = self._lying(stop, self._top(track, arrival), card)
        is_on = (
            track.name != BACK
            and PALM_ON < past < PAST_A_PALM
            and not self._is_drawing(stop, lifted, fingers, card)
        )
        is_swung = _top_speed(stop.arm, down, card) + fingers / APPROACH_SECONDS > SWUNG
        is_pressed = is_on and is_swung and lifted - down > PRESSING_SECONDS
        if not self._is_touch(arrival, track.middle, card, is_pressed=is_pressed):
            return []
        if came > BRISK and track.name != BACK:
            poses = {arrival.seat: arm.between(stop.arrived, stop.left)}
            arrival = next(iter(arrivals(poses, self._recall, track.middle, card)), arrival)
        empty = arm.load(stop.left + 0.1, stop.left + LADEN_SECONDS) < 2 * LADEN
        stayed = lifted - down if is_pressed else stop.left - stop.arrived
        is_flat = is_pressed or (is_on and came > FLUNG)
        struck = is_flat or (came > STRUCK and FINGERS_ON < past < PAST_A_PALM and empty)
        brought = arm.load(stop.arrived - LADEN_SECONDS, stop.arrived) > A_CARD
        took = arm.load(stop.left, stop.left + LADEN_SECONDS) > A_CARD
        fetched = took and not brought and not is_pressed
        touch = self._touch(arrival, track, struck and not stop.pose.merged and not fetched)
        return [replace(touch, stayed=stayed, brought=bool(brought), took=bool(took))]

    def under(self, stop: Stop, card: float) -> Track | None:
        """The card, of those that lay there then, that the hand is on."""
        is_flung = _came(stop, card) > FLUNG
        fits = {}
        for track in self._layout.tops:
            ahead, aside = attribution.offset(stop.pose, track.middle, card)
            flat = FLAT_HAND * (is_flung and track.name != BACK)
            past = PINCHED_PAST if track.name == BACK else PAST + flat / 2
            was_there = track.landed <= stop.left or self._layout.beneath(track)
            if -past < ahead < SHORT_OF and aside < ON_CARD and was_there:
                fits[track] = min(hypot(ahead + USUALLY_PAST + it, aside) for it in (0, flat))
        # A hand that draws may lie over the discards as flat as one that slaps them.
        has_drawn = stop.arm.load(stop.left, stop.left + LADEN_SECONDS) > A_CARD
        drawn_from = [track for track in fits if track.name == BACK and has_drawn and fits[track] < ON_CARD]
        return min(drawn_from or fits, key=fits.__getitem__, default=None)

    def _lying(self, stop: Stop, top: Track, card: float) -> tuple[float, float, float]:
        """How far the fingertips rest past the card's middle, and past the arm's outline; and until when."""
        pose, lifted = _midway(stop, stop.left), stop.left
        later = self._recall.onwards(max(pose.t, stop.arrived + SETTLING_SECONDS), RACE_SECONDS)
        if pose.merged or top.name == BACK or not later:
            return -attribution.offset(pose, top.middle, card)[0], 0.0, lifted
        lifted = max(lifted, Palm(pose, later[0], card).lay_until(later))
        pose = _midway(stop, lifted)
        fingers = Palm(pose, self._recall.onwards(pose.t, RACE_SECONDS)[0], card).fingers()
        return fingers - attribution.offset(pose, top.middle, card)[0], fingers, lifted

    def _is_drawing(self, stop: Stop, lifted: float, fingers: float, card: float) -> bool:
        backs = (it for it in self._layout.tops if it.name == BACK)
        offsets = (attribution.offset(_midway(stop, lifted), it.middle, card) for it in backs)
        return any(abs(ahead - fingers) < PINCHING and aside < PINCHING for ahead, aside in offsets)

    def _is_touch(
        self, arrival: Arrival, middle: Point, card: float, hands: int = 1, is_pressed: bool = False
    ) -> bool:
        """A hand that slaps may have hovered first. Among several, a card that shows late is not its own."""
        until = arrival.until if hands == 1 else arrival.t + 0.1
        if hands < SURELY_A_SLAP and self._deeds.explain(arrival.seat, middle, arrival.t, until, card):
            return False
        return not any(
            earlier.seat == arrival.seat
            and dist(at, middle) < card
            and self._stayed(earlier, arrival, middle, card)
            for earlier, at, struck in self._touched
            if (hands == 1 and not is_pressed)
            or (struck and (hands < SURELY_A_SLAP or abs(earlier.t - arrival.t) < RACE_SECONDS))
        )

    def _stayed(self, earlier: Arrival, later: Arrival, middle: Point, card: float) -> bool:
        """Whether the hand stayed on the pile from one arrival to the other, with no slap's run-up."""
        if later.error < STOP_ERROR_SECONDS <= earlier.error:
            return False
        start, end = sorted((earlier.t, later.t))
        return any(
            all(
                it.merged or attribution.distance(it, middle, card) < STILL_THERE
                for it in arm.between(start, end)
            )
            for arm in self._arms.recent
            if arm.seat == later.seat and arm.path[0].t <= start + 0.1 and arm.path[-1].t >= end - 0.1
        )

    def _top(self, track: Track, arrival: Arrival) -> Track:
        """Of its pile, at that time."""
        lay = [each for each in self._layout.tracks if each.landed <= arrival.until]
        return next(iter(self._layout.pile_at(track.quad, lay)), track)

    def _touch(self, arrival: Arrival, track: Track, struck: bool) -> Touch:
        self._touched.append((arrival, track.middle, struck))
        top = self._top(track, arrival)
        place = self._layout.place(top.quad)
        return Touch(arrival.t, arrival.seat, top.number, place, arrival.error, bool(struck), arrival.on_top)


def _midway(stop: Stop, until: float) -> Pose:
    """A hand may go too far and spring back, and its outline may be lost for a while."""
    poses = [
        it
        for it in stop.arm.between(stop.arrived, until)
        if dist(it.tip, stop.pose.tip) < stop.pose.length / 4
    ]
    return poses[len(poses) // 2] if poses else stop.pose


def _came(stop: Stop, card: float) -> float:
    """In its last moments."""
    before = stop.arm.between(stop.arrived - APPROACH_SECONDS, stop.arrived - BRAKING_SECONDS + 0.01)
    return (stop.pose.length - (before[-1].length if before else 0)) / card


def _came_down(stop: Stop, card: float) -> float:
    """Since when the hand had been about there."""
    before = stop.arm.between(stop.arrived - 2 * APPROACH_SECONDS, stop.arrived)[::-1]
    there = takewhile(lambda pose: dist(pose.tip, stop.pose.tip) < SHAKEN * card, before)
    return min((pose.t for pose in there), default=stop.arrived)


def _top_speed(arm: Arm, arrived: float, card: float) -> float:
    """On its way in."""
    poses = arm.between(arrived - APPROACH_SECONDS, arrived)
    if poses and poses[0] is arm.path[0]:  # It has only just come into the picture.
        poses.insert(0, replace(poses[0], t=poses[0].t - 2 * SPEED_SECONDS, length=0.0))
    spans = (span for span in combinations(poses, 2) if span[1].t - span[0].t > SPEED_SECONDS)
    return max(((end.length - start.length) / (end.t - start.t) / card for start, end in spans), default=0.0)


def _drew_back(stop: Stop, card: float) -> bool:
    approach = (
        pose for pose in stop.arm.between(stop.arrived - APPROACH_SECONDS, stop.arrived) if not pose.merged
    )
    farthest = max(approach, key=lambda pose: pose.length, default=stop.pose)
    return (
        farthest.length - stop.pose.length > DREW_BACK[0] * card
        and dist(farthest.tip, stop.pose.tip) < DREW_BACK[1] * card
    )
