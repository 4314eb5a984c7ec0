"""Where hands stop. A stop on a card, at which none was put down or taken, is a touch or a slap."""

from dataclasses import dataclass
from math import inf
from statistics import fmean

from referee.cards import BACK
from referee.sightings import Touch
from vision.perception.evidence import FrameEvidence
from vision.tracking.handling import WAY_SECONDS, Handlings, is_laden
from vision.tracking.hands import HandTrack, HandTracker, Pose
from vision.tracking.heaps import HEAP_CARDS, Heaps
from vision.tracking.layout import CardTrack, Layout
from vision.tracking.plane import Plane
from vision.tracking.seats import Seats

STAY_CARDS, JOLT_CARDS = 0.4, 1.2  # A hand that goes so far has left its stop: if it moves, and even if not.
PINCH_CARDS, PALM_CARDS = 1.0, 1.1  # From a card's middle to fingers that touch it, and to a slapping palm.
PAST_CARDS = 0.47  # A slap's fingers reach so far past it. Those of a hand that hovers stop short.
PRESSED = 0.5  # The chance that a hand lies flat.
SWUNG_CARDS_PER_S, SWING_SECONDS = 12.0, 0.3
GRIP_SECONDS = 0.1
AFTERMATH_SECONDS = 0.2  # In which a hand that has gone shows what it did.
DOUBT_SECONDS = 1.0  # It is given so long, if the cards around it are still in doubt.
LONGEST_SECONDS = 4.0
UNTIMED_SECONDS = 0.06  # The error of a touch that is no slap.


@dataclass(eq=False, slots=True)
class Stop:
    track: HandTrack
    poses: list[Pose]  # In which it had stopped.
    is_over: bool = False
    is_told: bool = False

    @property
    def arrived(self) -> float:
        return self.poses[0].t

    @property
    def left(self) -> float:
        return self.poses[-1].t

    @property
    def pose(self) -> Pose:
        """Before other hands can have hidden it."""
        return self.poses[min(2, len(self.poses) // 2)]

    @property
    def pressed(self) -> float:
        chances = sorted(it.hand.pressed for it in self.poses)
        return fmean(chances[len(chances) // 2 :])


class Contacts:
    def __init__(
        self, plane: Plane, layout: Layout, seats: Seats, hands: HandTracker, handlings: Handlings
    ) -> None:
        self._plane, self._layout, self._seats = plane, layout, seats
        self._hands, self._handlings = hands, handlings
        self._heaps = Heaps(plane, layout, seats, hands)
        self._stops: list[Stop] = []
        self._slaps: list[Touch] = []  # Of the latest heap.

    @property
    def since(self) -> float:
        """When the earliest stop began that may yet be reported."""
        return min([self._heaps.since, *(it.arrived for it in self._stops if not it.is_told)])

    def follow(self, evidence: FrameEvidence, is_over: bool = False) -> list[Touch]:
        t = evidence.t
        staying = {it.track: it for it in self._stops if not it.is_over}
        for track, stop in staying.items():
            pose = track.poses[-1]
            gone = self._plane.apart(pose.palm, stop.poses[-1].palm)
            stop.is_over = track.is_lost or gone > (JOLT_CARDS if pose.hand.stopped > 0.5 else STAY_CARDS)
            if not stop.is_over and pose.hand.stopped > 0.5 and pose.t > stop.left and not stop.is_told:
                stop.poses.append(pose)
        for track in self._hands.present:
            pose, is_free = track.poses[-1], track not in staying or staying[track].is_over
            if track.is_out and pose.t == t and pose.hand.stopped > 0.5 and is_free:
                self._begin_stop(track, pose)
        touches = self._heaps.follow(evidence, is_over)
        self._slaps = touches or self._slaps
        for stop in self._stops:
            if not stop.is_told and stop.left < self._heaps.since and (is_over or self._is_due(stop, t)):
                stop.is_told = True
                touches = touches if self._was_in_heap(stop) else [*touches, *self._of_stop(stop)]
        self._stops = [it for it in self._stops if not (it.is_over and it.is_told)]
        return touches

    def _begin_stop(self, track: HandTrack, pose: Pose) -> None:
        for stop in (it for it in self._stops if it.track is track and not it.is_told):
            is_near = self._plane.apart(stop.pose.palm, pose.palm) < 2 * STAY_CARDS
            if is_near and pose.t - stop.left < AFTERMATH_SECONDS:  # It has only felt its way.
                stop.poses, stop.is_over = [*stop.poses, pose], False
                return
        self._stops.append(Stop(track, [pose]))

    def _is_due(self, stop: Stop, t: float) -> bool:
        if t - stop.arrived > LONGEST_SECONDS or not (stop.track.is_out or self._layout.tops):
            return True
        near = (it for it in self._layout.tops if self._plane.apart(it.middle, stop.pose.hand.tip) < 2)
        is_doubted = any(it.doubted < inf or it.put is None or it.seen < stop.left for it in near)
        return stop.is_over and t - stop.left > (DOUBT_SECONDS if is_doubted else AFTERMATH_SECONDS)

    def _was_in_heap(self, stop: Stop) -> bool:
        place = self._plane.place(stop.pose.palm)
        return any(
            it.t - SWING_SECONDS < stop.left
            and stop.arrived < it.t + it.stayed + SWING_SECONDS
            and it.place.apart(place) < HEAP_CARDS + 1
            for it in self._slaps
        )

    def _of_stop(self, stop: Stop) -> list[Touch]:
        coming, going = self._handlings.ways(stop.track, stop.pose)
        is_flat = stop.pressed > PRESSED and stop.left - stop.arrived > GRIP_SECONDS
        slapped = (
            self._under(stop, PALM_CARDS, is_flat=True)
            if is_flat and self._speed(stop) > SWUNG_CARDS_PER_S
            else None
        )
        if slapped and self._past(stop, slapped) < PAST_CARDS:
            slapped = None
        card = slapped or self._under(stop, PINCH_CARDS, is_flat=False)
        if card is None or any(
            it.track is stop.track
            and it.pose
            and stop.arrived - GRIP_SECONDS <= it.t
            and it.arrived <= stop.left + SWING_SECONDS * (len(stop.poses) < 3)
            for it, _ in self._handlings.done
        ):
            return []
        t, error = self._arrival(stop) if slapped else (stop.arrived, UNTIMED_SECONDS)
        seat, place = self._seats.likeliest(stop.track.signs), self._plane.place(card.middle)
        loads = (bool(is_laden(it)) for it in (coming, going))
        return [
            Touch(t, seat, card.number, place, error, bool(slapped), False, stop.left - stop.arrived, *loads)
        ]

    def _past(self, stop: Stop, card: CardTrack) -> float:
        tip, wrist, middle = map(self._plane.flat, (stop.pose.hand.tip, stop.pose.hand.wrist, card.middle))
        return ((tip - middle) / (tip - wrist + 1e-6)).real * abs(tip - wrist)

    def _arrival(self, stop: Stop) -> tuple[float, float]:
        """Between the last frame in which it moved, and the first in which it did not."""
        before = stop.track.between(-inf, stop.arrived)[-2:][0].t
        return (before + stop.arrived) / 2, (stop.arrived - before) / 2 + UNTIMED_SECONDS / 2

    def _speed(self, stop: Stop) -> float:
        """At its fastest on the way, in card widths a second. From one frame to the next is too noisy."""
        way = stop.track.between(stop.arrived - WAY_SECONDS, stop.arrived)
        legs = ((it, stop.track.between(it.t, it.t + GRIP_SECONDS + 0.01)[-1]) for it in way)
        return max(
            (self._plane.apart(a.palm, b.palm) / max(b.t - a.t, GRIP_SECONDS / 2) for a, b in legs), default=0
        )

    def _under(self, stop: Stop, within: float, is_flat: bool) -> CardTrack | None:
        """The card that lay on top there when the hand came. Nobody slaps one that lies face down."""
        spot, layout = stop.pose.palm if is_flat else stop.pose.hand.tip, self._layout
        lately = [it for it in layout.left if it.taken and it.taken.t > stop.left]
        apart = {
            it: self._plane.apart(it.middle, spot)
            for it in (*layout.tops, *lately)
            if not (is_flat and it.name == BACK)
        }
        top = min(apart, key=apart.__getitem__, default=None)
        if top is None or apart[top] > within:
            return None
        return next((it for it in (top, *layout.beneath(top)) if it.put and it.put.arrived < stop.left), None)
