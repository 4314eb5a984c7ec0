"""Whether a detection is a card that is known, or a new one. One cost decides, in units of surprise."""

from cmath import phase
from math import inf

from referee.cards import BACK
from vision.geometry import overlap
from vision.naming import alike
from vision.perception.evidence import FrameEvidence
from vision.perception.thumbnail import grown, middle_of
from vision.tracking.appearance import UNTOUCHED
from vision.tracking.handling import Handlings
from vision.tracking.layout import LIES_ON, CardTrack, Detection, Layout
from vision.tracking.plane import Plane
from vision.types import Quad

FARTHEST_CARDS = 1.4
FETCHED_CARDS = 1.2  # A hand that has carried a card less far may only be squaring the pile.
DEEPEST = 4  # Cards of a pile.
THERE = 0.55  # The correlation of a part that peeps out with the card's own picture.
LEAST_SHOWING, PLAINLY_SHOWING, HALF_SHOWING = 0.03, 0.12, 0.3  # Shares of a card.

DISTURBED = 1.0  # It does not lie exactly as it did.
SHIFT, TURN = 2.5, 2.5  # For each card width, and each radian.
BURIED, BURIED_STRICTNESS = 1.0, 4.0  # A card that is uncovered has hardly moved.
UNREAD, OTHER_FACE = 1.0, 9.0
STILL_THERE = 6.0  # It peeps out from under the detection, or a card that lay on it does.
OTHER_WAY_UP, EITHER_WAY_UP = 6.0, 0.2  # A face that fits so nearly both ways up does not show which it is.
UNTURNED = 0.85  # Correlation, where it lay. A court card fits upside down too, if its corners are off.
NEW = {True: 1.5, None: 4.5, False: 6.5}  # By whether a hand was seen to bring a card.


class Association:
    def __init__(self, plane: Plane, layout: Layout, handlings: Handlings) -> None:
        self._plane, self._layout, self._handlings = plane, layout, handlings

    def track_of(self, found: Detection, evidence: FrameEvidence, taken: list[CardTrack]) -> CardTrack | None:
        """None for a new card. Other detections of this frame have `taken` their tracks."""
        middle, layout = middle_of(found.quad), self._layout
        tops = [it for it in layout.tops if self._plane.apart(it.middle, middle) < FARTHEST_CARDS]
        near = dict.fromkeys([*tops, *layout.pile_at(found.quad)[:DEEPEST]])
        costs = {it: self._cost(it, found, evidence) for it in near if it not in taken}
        best = min(costs, key=costs.__getitem__, default=None)
        if best is None or costs[best] < min(NEW.values()):
            return best
        return best if costs[best] < NEW[self._was_brought(best, found, evidence.t)] else None

    def is_beneath(self, found: Detection, evidence: FrameEvidence) -> bool:
        """A known card still shows where this one would cover it, so this only peeps out from under it."""
        tops = (it for it in self._layout.tops if it.name and 0 < overlap(it.quad, found.quad) < 2 * LIES_ON)
        parts = (it.appearance.compare(evidence, evidence.hidden, within=found.quad) for it in tops)
        return any(it.showing > PLAINLY_SHOWING and it.correlation > UNTOUCHED for it in parts)

    def _cost(self, track: CardTrack, found: Detection, evidence: FrameEvidence) -> float:
        hands, fit = grown(evidence.body, 1), overlap(track.quad, found.quad)
        whole = track.appearance.compare(evidence, hands)
        uppers = [it for it in self._layout.pile_at(found.quad) if it in self._layout.above(track)]
        is_legible = bool(uppers) or whole.showing > 1 - HALF_SHOWING  # Fingers may spoil a reading.
        is_other = is_legible and bool(track.name) and found.naming.name not in (None, track.name)
        could_have_turned = track.name != BACK and whole.correlation < UNTURNED
        is_turned = could_have_turned and track.appearance.turned_over(found.appearance) > EITHER_WAY_UP
        is_alike = whole.correlation > UNTOUCHED and not (is_other or is_turned or uppers)
        if whole.showing > HALF_SHOWING and (is_alike or (whole.is_untouched and not (is_other and uppers))):
            is_righted = found.naming.name and not track.name  # Its corners were what was wrong.
            return 0.0 if fit > LIES_ON * (1 if is_righted else 2) else inf
        if uppers and fit > 2 * LIES_ON and not is_other:
            peeping = track.appearance.compare(evidence, hands, (it.quad for it in uppers), found.quad)
            if peeping.showing > 2 * PLAINLY_SHOWING and peeping.correlation > UNTOUCHED:
                return DISTURBED
        if all(BACK in it.naming.likely[:1] for it in (track, found)) and fit > LIES_ON and not uppers:
            return DISTURBED  # A face-down pile is one thing, however untidy.
        shift = self._plane.apart(track.middle, middle_of(found.quad))
        moved = SHIFT * shift + TURN * self._turn(track.quad, found.quad)
        cost = DISTURBED + (BURIED + BURIED_STRICTNESS * moved if uppers else moved)
        if cost > max(NEW.values()):
            return inf
        for lying in uppers or [track]:
            part = lying.appearance.compare(evidence, evidence.hidden, [found.quad])
            cost += STILL_THERE * min(part.showing / PLAINLY_SHOWING, 1) * (part.correlation > THERE)
        cost += OTHER_WAY_UP * is_turned
        return cost + _unlikeness(track, found)

    def _was_brought(self, track: CardTrack, found: Detection, t: float) -> bool | None:
        """By another stop of a hand than the one that put this track's card."""
        put = self._handlings.of(middle_of(found.quad), track.seen, t, puts=True)
        if put.pose and put.pose.t == t and put.pose.hand.holding > 0.5 > put.pose.hand.stopped:
            return False  # It is still on its way, and only its shadow has come.
        is_another = put.track is not None and not self._handlings.stayed(put, track.middle, track.showed)
        return is_another and (None if put.brought and put.came < FETCHED_CARDS else put.brought)

    def _turn(self, one: Quad, other: Quad) -> float:
        """Radians between the long sides of two cards, on the table."""
        lengths = []
        for quad in (one, other):
            a, b, c, d = (self._plane.flat(complex(*it)) for it in quad.tolist())
            lengths.append(max(a + b - c - d, b + c - d - a, key=abs))
        return abs(phase((lengths[0] / lengths[1]) ** 2)) / 2


def _unlikeness(track: CardTrack, found: Detection) -> float:
    namings = track.naming, found.naming
    if track.name and found.naming.name:
        return OTHER_FACE * (track.name != found.naming.name)
    first, second = ({it.name} if it.name else set(it.likely[:2]) for it in namings)
    if first & second or alike(track.flat, found.flat):
        return UNREAD
    # A card that fingers hid may have been anything, and one that was in plain view was not this.
    return OTHER_FACE * min(it.appearance.seen for it in (track, found) if not it.naming.name) ** 3 + UNREAD
