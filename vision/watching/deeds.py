"""When each card was put down or taken, and by whom: judged backwards, once the card is known."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import dist, inf

from referee.sightings import Rivals
from vision.types import Picture, Quad
from vision.watching import attribution
from vision.watching.arms import A_CARD, Arm, Arms
from vision.watching.attribution import Hand
from vision.watching.carrying import came_laden
from vision.watching.glance import Point
from vision.watching.recall import Moment, Recall
from vision.watching.seats import Seats
from vision.watching.tracks import Track
from vision.watching.trails import AFAR, TRAIL_SECONDS, Trail, Trails

# Lengths are in card widths.
PUT_SECONDS = (-0.08, 0.03)  # When the hand is there, from when the card first shows in its place...
TAKE_SECONDS = (-0.03, 0.25)  # ...and from when it last shows.
HIDDEN_SECONDS = 3.0  # A card may come or go this long before that shows, if hands hide its place.
LET_GO = 0.4  # A hand that has gone this far from where it put a card holds it no longer...
LEAVING_SECONDS = 0.1  # ...and set off this long before.
SAME_CARD = 1.6  # Between the middles of a card, and of one that a hand on it also covers.
SHIFT_SECONDS = 3.0
ROUNDABOUT = 0.8  # A card that came so much further than from where its like was taken is its twin.
COMING_SECONDS = 1.0
STOPPING_SECONDS = 0.1
ONE_CARD_SECONDS = 0.5  # One player does not put two cards on one place within this.
SLIPPING_SECONDS = 0.25  # No card shows in its place so much sooner than the one that it lies on.
UNHELD = 1.2  # An arm that was further from a card's trail did not carry it.
NEAR_EDGE = 2.5  # A card that is thrown from outside first shows this near the picture's edge...
THROWN = 1.0  # ...and comes this much further in.
ANY_THROWER = 4.0  # The greatest surprise: a trail may have been another card's.
HAND_SHOWS = 1.3  # From that edge to a card, for the hand that holds it to be in the picture.
AT_HOME = 0.25  # From a seat's own edge, 0, to the picture's middle, 1.


@dataclass(frozen=True, slots=True)
class Deed:
    t: float
    showed: float  # When the card first showed in its place, or last did.
    middle: Point
    hand: Hand | None
    seat: str | None
    trail: Trail | None = None
    rivals: Rivals = ()

    @property
    def came(self) -> float:
        """How far the card was seen to."""
        return self.trail.length if self.trail else 0.0

    @property
    def brought(self) -> bool | None:
        """Whether its hand came into the picture with a card. None if that did not show."""
        return came_laden(self.hand.arm, self.hand.pose.t) if self.hand else None

    @property
    def laden(self) -> bool:
        """Whether a hand that was right there had come with a card."""
        return self.was_laden(self.showed)

    def was_laden(self, t: float) -> bool:
        load = self.hand.arm.load(t - COMING_SECONDS, t) if self.hand else 0
        return self.by_hand and load > A_CARD

    @property
    def went_empty(self) -> bool:
        """Whether a hand that was right there left with no card."""
        load = self.hand.arm.load(self.t, self.t + COMING_SECONDS) if self.hand else 0
        return self.by_hand and load < A_CARD

    @property
    def by_hand(self) -> bool:
        """Whether a hand was right there."""
        return self.hand is not None and self.hand.misfit < attribution.NEAR_FIT


class Deeds:
    def __init__(self, seats: Seats, arms: Arms, recall: Recall) -> None:
        self._seats, self._arms, self._recall = seats, arms, recall
        self._trails = Trails(recall)
        self._done: deque[tuple[Deed, str | None, bool]] = deque(maxlen=40)

    def putting(
        self,
        quad: Quad,
        seen: Moment,
        rivals: Sequence[Picture],
        card: float,
        not_by: Arm | None = None,
        since: float = -inf,
        empty: float = -inf,
    ) -> Deed | None:
        """None if it has lain there for as long as is recalled. Its like, before `since`, was another."""
        span = self._recall.appeared(quad, seen, rivals, empty)
        if span is None:
            return None
        if span[1] < since - SLIPPING_SECONDS:
            span = seen.t, seen.t
        middle, (absent, appeared) = quad.mean(axis=0), span
        earliest, latest = max(absent, appeared - HIDDEN_SECONDS) + PUT_SECONDS[0], appeared + PUT_SECONDS[1]
        spent = [deed.hand for deed, _, put in self._done if put and deed.hand]
        way = self._trails.of(middle, appeared, 0, card) if not_by else self._trails.to(quad, appeared, card)
        arms = [arm for arm in self._arms.recent if arm is not not_by]
        hand = attribution.likeliest(
            arms, middle, earliest, latest, card, True, spent, self._inland(way, card)
        )
        if self._is_from_outside(way, hand, card):
            throwers = self._seats.throwers(way.end, middle, card)
            others = tuple((seat, min(it, ANY_THROWER)) for seat, it in throwers.items())[1:]
            return Deed(appeared, appeared, middle, None, next(iter(throwers), None), way, others)
        t = appeared = min(appeared, hand.pose.t + 0.3) if hand and hand.pose.t > absent else appeared
        if hand and not self.is_crowded(hand.arm, middle, appeared, card):
            later = hand.arm.between(hand.pose.t, seen.t)
            gone = next(
                (pose.t for pose in later if dist(pose.tip, hand.pose.tip) > LET_GO * card),
                later[-1].t if later else t,
            )
            t = max(appeared, gone - LEAVING_SECONDS)
        return replace(self._deed(t, appeared, middle, hand, card), trail=way)

    def bringer(self, middle: Point, t: float, card: float) -> str | None:
        """Whose hand had just come with the card that showed there then. A fast card leaves no trail."""
        way = self._trails.of(middle, t, -TRAIL_SECONDS, card)
        hand = attribution.likeliest(self._arms.recent, middle, t, t, card, True, (), self._inland(way, card))
        if hand is None:
            return None
        if way.length > AFAR * card:
            return hand.seat if attribution.off_trail(hand.arm, way, card) < UNHELD else None
        is_new = t - way.times[-1] < STOPPING_SECONDS and hand.misfit < attribution.NEAR_FIT
        return hand.seat if is_new and hand.arm.load(t - 2 * STOPPING_SECONDS, t) > A_CARD else None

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
            trail=self._inland(self._trails.of(track.middle, showed, TRAIL_SECONDS, card), card),
        )
        t = max(showed, min(hand.pose.t, latest + TAKE_SECONDS[1])) if hand else showed
        return self._deed(max(t, track.landed), showed, track.middle, hand, card)

    def _inland(self, way: Trail, card: float) -> Trail:
        """The part along which a hand that held the card would have been in the picture."""
        return way.until(lambda _, place: self._seats.to_edge(place) < HAND_SHOWS * card)

    def _is_from_outside(self, way: Trail, hand: Hand | None, card: float) -> bool:
        """Whether a card was thrown by a hand that hardly came into the picture."""
        unheld = hand is None or attribution.off_trail(hand.arm, way, card) > UNHELD
        start, end = (self._seats.to_edge(place) / card for place in (way.end, way.places[0]))
        return unheld and start < NEAR_EDGE and end > start + THROWN

    def is_at_an_edge(self, middle: Point, card: float) -> bool:
        return self._seats.beside(middle, card) is not None

    def has_put(self, track: Track, again: Deed) -> bool:
        """Whether this card is known to have been put down by that seat, at about that time."""
        return any(
            put
            and deed.t == track.landed
            and deed.seat == again.seat
            and abs(deed.showed - again.showed) < ONE_CARD_SECONDS
            for deed, _, put in self._done
        )

    def has_put_since(self, seat: str | None, t: float) -> bool:
        """A card that has a name."""
        return any(put and name and deed.seat == seat and deed.t > t for deed, name, put in self._done)

    def repeats(self, again: Deed, name: str, card: float) -> bool:
        """Whether that seat is known to have put a card there just then, be it covered or gone by now."""
        return any(
            abs(deed.showed - again.showed) < (ONE_CARD_SECONDS if its_name == name else STOPPING_SECONDS)
            for deed, its_name, put in self._done
            if put and deed.seat == again.seat and dist(deed.middle, again.middle) < AFAR * card
        )

    def note(self, deed: Deed, name: str | None, put: bool) -> None:
        self._done.append((deed, name, put))

    def shifts(self, deed: Deed, name: str | None, card: float) -> bool:
        """Whether a card that is put down was taken from the table by a hand that has not gone back since."""
        for taken, its_name, put in self._done:
            if name and its_name == name and not put and taken.hand and 0 <= deed.t - taken.t < SHIFT_SECONDS:
                arm, is_other = (
                    taken.hand.arm,
                    deed.came > dist(taken.middle, deed.middle) + ROUNDABOUT * card,
                )
                if (
                    not is_other
                    and arm.path[-1].t >= deed.showed - 0.2
                    and all(pose.depth > AT_HOME for pose in arm.between(taken.t, deed.showed))
                ):
                    return True
        return False

    def explain(self, seat: str | None, middle: Point, arrived: float, left: float, card: float) -> bool:
        """Whether a hand that was at this card for this time put one down there, or took one."""
        return any(
            deed.hand is not None
            and deed.hand.arm.seat_at(deed.showed) == seat
            and dist(deed.middle, middle) < (SAME_CARD * card + deed.came * (deed.showed > arrived))
            and arrived - 0.1 <= max(deed.showed, deed.hand.pose.t)
            and left + 0.4 >= min(deed.showed, deed.hand.pose.t)
            for deed, _, _ in self._done
        )

    def _deed(self, t: float, showed: float, middle: Point, hand: Hand | None, card: float) -> Deed:
        if (hand is None or hand.misfit > 1.5 * attribution.NEAR_FIT) and (
            seat := self._seats.beside(middle, card)
        ):
            return Deed(t, showed, middle, None, seat)
        if hand is None:
            return Deed(t, showed, middle, None, None)
        return Deed(t, showed, middle, hand, hand.seat, rivals=hand.rivals)

    def is_crowded(self, own: Arm, middle: Point, since: float, card: float) -> bool:
        """Whether other hands came down on the card, and hid when it was let go."""
        return any(
            attribution.distance(pose, middle, card) < 1
            for arm in self._arms.recent
            if arm is not own
            for pose in arm.between(since, since + 0.6)
        )
