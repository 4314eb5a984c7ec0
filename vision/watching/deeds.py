"""When each card was put down or taken, and by whom: judged backwards, once the card is known."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

from vision.types import Picture, Quad
from vision.watching import attribution
from vision.watching.arms import LADEN, LADEN_SECONDS, Arm, Arms
from vision.watching.attribution import Hand
from vision.watching.glance import Point
from vision.watching.recall import Moment, Print, Recall
from vision.watching.seats import Seats
from vision.watching.tracks import Track

# Lengths are in card widths.
PUT_SECONDS = (-0.08, 0.03)  # When the hand is there, from when the card first shows in its place...
TAKE_SECONDS = (-0.03, 0.25)  # ...and from when it last shows.
HIDDEN_SECONDS = 3.0  # A card may come or go this long before that shows, if hands hide its place.
LET_GO = 0.4  # A hand that has gone this far from where it put a card holds it no longer...
LEAVING_SECONDS = 0.1  # ...and set off this long before.
SAME_CARD = 1.6  # Between the middles of a card, and of one that a hand on it also covers.
SHIFT_SECONDS = 3.0
GRASP_SECONDS = 0.25  # A hand is at a card for this long before it takes it.
GATHERING_SECONDS = 1.0
AT_HOME = 0.25  # From a seat's own edge, 0, to the picture's middle, 1.


@dataclass(frozen=True, slots=True)
class Deed:
    t: float
    showed: float  # When the card first showed in its place, or last did.
    middle: Point
    hand: Hand | None
    seat: str | None

    @property
    def neighbour(self) -> str | None:
        return self.hand.arm.neighbour if self.hand else None

    @property
    def by_hand(self) -> bool:
        """Whether a hand was right there."""
        return self.hand is not None and self.hand.misfit < attribution.NEAR_FIT


class Deeds:
    def __init__(self, seats: Seats, arms: Arms, recall: Recall) -> None:
        self._seats, self._arms, self._recall = seats, arms, recall
        self._done: deque[tuple[Deed, str | None, bool]] = deque(maxlen=40)

    def putting(
        self, quad: Quad, seen: Moment, rivals: Sequence[Picture], card: float, not_by: Arm | None = None
    ) -> Deed | None:
        """None if the card has lain there for as long as is recalled."""
        span = self._recall.appeared(quad, seen, rivals)
        if span is None:
            return None
        middle, (absent, appeared) = quad.mean(axis=0), span
        earliest, latest = max(absent, appeared - HIDDEN_SECONDS) + PUT_SECONDS[0], appeared + PUT_SECONDS[1]
        arms = [arm for arm in self._arms.recent if arm is not not_by]
        spent = [deed.hand for deed, _, put in self._done if put and deed.hand]
        hand = attribution.likeliest(arms, middle, earliest, latest, card, brings=True, spent=spent)
        t = appeared = min(appeared, hand.pose.t + 0.3) if hand and hand.pose.t > absent else appeared
        if hand and not self._is_crowded(hand.arm, middle, appeared, card):
            later = hand.arm.between(hand.pose.t, seen.t)
            gone = next(
                (pose.t for pose in later if dist(pose.tip, hand.pose.tip) > LET_GO * card),
                later[-1].t if later else t,
            )
            t = max(appeared, gone - LEAVING_SECONDS)
        return self._deed(t, appeared, middle, hand, card)

    def taking(self, track: Track, now: Moment, card: float) -> Deed:
        showed, absent = self._recall.vanished(track.quad, track.fine, now)
        latest = max(showed + TAKE_SECONDS[1], min(absent, showed + HIDDEN_SECONDS))
        givers = [it.hand for it, _, put in self._done if put and it.hand and it.t == track.landed]
        hand = attribution.likeliest(
            self._arms.recent,
            track.middle,
            showed + TAKE_SECONDS[0],
            latest,
            card,
            brings=False,
            spent=givers,
        )
        t = max(showed, min(hand.pose.t, latest + TAKE_SECONDS[1])) if hand else showed
        return self._deed(max(t, track.landed), showed, track.middle, hand, card)

    def is_at_an_edge(self, middle: Point, card: float) -> bool:
        return self._seats.beside(middle, card) is not None

    def lately_showed(self, own: Print, now: Moment) -> bool:
        moments = self._recall.between(now.t - GATHERING_SECONDS, now.t)
        return any(own.shows(moment, ()) for moment in moments[::3])

    def note(self, deed: Deed, name: str | None, put: bool) -> None:
        self._done.append((deed, name, put))

    def shifts(self, deed: Deed, name: str | None) -> bool:
        """Whether a card that is put down was taken from the table by a hand that has not gone back since."""
        for taken, its_name, put in self._done:
            if name and its_name == name and not put and taken.hand and 0 <= deed.t - taken.t < SHIFT_SECONDS:
                arm = taken.hand.arm
                if arm.path[-1].t >= deed.showed - 0.2 and all(
                    pose.depth > AT_HOME for pose in arm.between(taken.t, deed.showed)
                ):
                    return True
        return False

    def was_brought(self, middle: Point, since: float, card: float) -> bool:
        """Whether a hand has come here alone with a card, and gone without one that is accounted for."""
        return any(
            stop.left >= since
            and attribution.distance(stop.pose, middle, card) < 0.7
            and stop.arm.load(stop.arrived - LADEN_SECONDS, stop.arrived) > attribution.WHOLE_CARD
            and stop.arm.load(stop.left + 0.1, stop.left + 0.1 + LADEN_SECONDS) < LADEN
            and not self.explain(stop.arm.seat, middle, stop.arrived, stop.left + 0.3, card)
            and not self._is_crowded(stop.arm, middle, stop.arrived - 0.3, card)
            for stop in self._arms.stops
        )

    def snatcher(self, quad: Quad, seen: Moment, now: Moment, card: float) -> Arm | None:
        """The arm that came in empty, and went off with a card that had only just come to rest."""
        showed = max(self._recall.vanished(quad, seen.fine, now)[0], seen.t)
        earliest, latest = (showed + seconds for seconds in TAKE_SECONDS)
        hand = attribution.likeliest(
            self._arms.recent, quad.mean(axis=0), earliest, latest, card, brings=False
        )
        if hand is None or hand.misfit > attribution.NEAR_FIT:
            return None
        arm, t = hand.arm, hand.pose.t
        came_empty = arm.has_travelled and arm.load(t - 2 * LADEN_SECONDS, t - GRASP_SECONDS) < LADEN
        return arm if came_empty and arm.load(t, t + LADEN_SECONDS) >= LADEN else None

    def was_let_go(self, quad: Quad, seen: Moment, now: Moment, card: float) -> bool:
        """Whether a card that lay still for a moment outstayed the hand that brought it."""
        put = self.putting(quad, seen, (), card)
        if put is None or put.hand is None:
            return False
        showed = max(self._recall.vanished(quad, seen.fine, now)[0], seen.t)
        poses = put.hand.arm.between(put.hand.pose.t, showed)
        if not put.by_hand or any(
            dist(pose.tip, put.hand.pose.tip) > LET_GO * card for pose in poses if not pose.merged
        ):
            return True
        others = [arm for arm in self._arms.recent if arm.seat != put.hand.arm.seat]
        taker = attribution.likeliest(
            others, put.middle, showed, showed + TAKE_SECONDS[1], card, brings=False
        )
        return taker is not None and taker.misfit < attribution.NEAR_FIT

    def explain(self, seat: str | None, middle: Point, arrived: float, left: float, card: float) -> bool:
        """Whether a hand that was at this card for this time put one down there, or took one."""
        return any(
            deed.hand is not None
            and deed.hand.arm.seat_at(deed.showed) == seat
            and dist(deed.middle, middle) < SAME_CARD * card
            and arrived - 0.1 <= max(deed.showed, deed.hand.pose.t)
            and left + 0.4 >= min(deed.showed, deed.hand.pose.t)
            for deed, _, _ in self._done
        )

    def _deed(self, t: float, showed: float, middle: Point, hand: Hand | None, card: float) -> Deed:
        if (hand is None or hand.misfit > 1.5 * attribution.NEAR_FIT) and (
            seat := self._seats.beside(middle, card)
        ):
            return Deed(t, showed, middle, None, seat)
        return Deed(t, showed, middle, hand, hand.seat if hand else None)

    def _is_crowded(self, own: Arm, middle: Point, since: float, card: float) -> bool:
        """Whether other hands came down on the card, and hid when it was let go."""
        return any(
            attribution.distance(pose, middle, card) < 1
            for arm in self._arms.recent
            if arm is not own
            for pose in arm.between(since, since + 0.6)
        )
