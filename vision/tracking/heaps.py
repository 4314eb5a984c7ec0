"""Hands that pile on one card. When they have left, each seat's contact is given as an interval."""

from dataclasses import dataclass, replace
from math import inf, radians, tan

from referee.cards import BACK
from referee.sightings import Touch
from vision.perception.evidence import FrameEvidence
from vision.perception.thumbnail import share
from vision.tracking.hands import HandTracker, Pose
from vision.tracking.layout import CardTrack, Layout
from vision.tracking.plane import Plane
from vision.tracking.seats import Seats
from vision.tracking.slappers import SURELY_A_HAND, Slapper, owned, slapper_of, uppermost

HEAP_CARDS, HIGH_CARDS = 1.7, 1.1  # From the pile to a palm on it: along the table, and up.
GATHERING_SECONDS = 0.3
LEAD_SECONDS = 0.6  # A slap takes less.
HIDDEN_SHARE = 0.5  # Of a pile that hands lie on.
LONGEST_SECONDS = 3.5
FLAT = 0.35  # The chance that a hand lies flat.


@dataclass(frozen=True, slots=True)
class Heap:
    pile: CardTrack
    began: float


class Heaps:
    def __init__(self, plane: Plane, layout: Layout, seats: Seats, hands: HandTracker) -> None:
        self._plane, self._layout, self._seats, self._hands = plane, layout, seats, hands
        self._heap: Heap | None = None

    @property
    def since(self) -> float:
        """No touch that is yet to come from a heap is earlier."""
        return self._heap.began - GATHERING_SECONDS if self._heap else inf

    def follow(self, evidence: FrameEvidence, is_over: bool = False) -> list[Touch]:
        t, latest = evidence.t, (it.poses[-1] for it in self._hands.present)
        poses = [it for it in latest if t - it.t < GATHERING_SECONDS]

        def is_hidden(pile: CardTrack) -> bool:
            return share(evidence.body, self._layout.mask(pile.quad)) > HIDDEN_SHARE

        if self._heap is None and len(poses) > 1 and any(it.is_out for it in poses):
            piles = (it for it in self._layout.tops if it.put or it.name or self._layout.beneath(it))
            faces = (it for it in piles if it.name != BACK and is_hidden(it))
            seconds = {it: sorted(self._apart(pose, it) for pose in poses)[1] for it in faces}
            if seconds and seconds[pile := min(seconds, key=seconds.__getitem__)] < HEAP_CARDS:
                self._heap = Heap(pile, t)
        if (heap := self._heap) is None:
            return []
        is_beset = sum(self._apart(it, heap.pile) < HEAP_CARDS for it in poses if it.t == t) > 1
        if (is_beset or is_hidden(heap.pile)) and t - heap.began < LONGEST_SECONDS and not is_over:
            return []
        self._heap = None
        return self._touches(heap, t)

    def _apart(self, pose: Pose, pile: CardTrack) -> float:
        """From the side, a hand that lies on others seems further back."""
        flat, middle = self._plane.flat, pile.middle
        back = flat(middle - 1j) - flat(middle)
        off = (flat(pose.palm) - flat(middle)) / back * abs(back)
        return abs(off - min(max(off.real, 0), HIGH_CARDS * tan(radians(self._plane.tilt))))

    def _slappers(self, heap: Heap, end: float) -> list[Slapper]:
        ways = {it: it.between(heap.began - LEAD_SECONDS, end) for it in self._hands.recent}
        found = (
            slapper_of(track, way, [self._apart(it, heap.pile) < HEAP_CARDS for it in way], end)
            for track, way in ways.items()
        )
        stayers = (it for it in found if it and it.left > heap.began - GATHERING_SECONDS / 2)
        return [replace(it, early=-inf, stirred=-inf) if self._was_under(it, heap) else it for it in stayers]

    def _was_under(self, slapper: Slapper, heap: Heap) -> bool:
        """A hand that first shows on the heap, long after it gathered, has only been uncovered."""
        first = slapper.track.poses[0]
        return first.t > heap.began + 1.5 * GATHERING_SECONDS and self._apart(first, heap.pile) < HEAP_CARDS

    def _touches(self, heap: Heap, end: float) -> list[Touch]:
        found = self._slappers(heap, end)
        slappers = [_raised(it, found) for it in found]
        timed = [it for it in slappers if it.is_timed]
        is_pressed = sum(pose.hand.pressed > FLAT for it in slappers for pose in it.lay) > 2
        if not (timed and is_pressed and sum(it.weight > SURELY_A_HAND for it in slappers) > 1):
            return []
        top, place = uppermost(slappers), self._plane.place(heap.pile.middle)
        # What was hidden came down while the heap was gathering, and before the hand that lies on it.
        first = min(heap.began, *(it.early for it in timed)) - GATHERING_SECONDS / 2
        last = top.stirred if top else max(it.late for it in timed) + GATHERING_SECONDS / 2
        owners = dict(zip(self._seats.names, owned(slappers, len(self._seats.names)), strict=True))

        def touch(seat: str | None, hands: list[Slapper]) -> Touch:
            late = max(it.late if it is top else min(it.late, last) for it in hands)
            earlies = (it.stirred if it is top and not it.is_timed else max(it.early, first) for it in hands)
            early = min(*earlies, late - 0.04)
            t, stayed = (early + late) / 2, max(hands[0].left - late, GATHERING_SECONDS)
            on_top = hands == [top] and sum(top in it for it in owners.values()) == 1
            return Touch(t, seat, heap.pile.number, place, late - t, True, on_top, stayed)

        known = {seat: [it for it in hands if it] for seat, hands in owners.items() if all(hands)}
        touches = [touch(seat, hands) for seat, hands in known.items()]
        touches += (
            touch(None, [it]) for it in timed if it.lay and all(it not in own for own in known.values())
        )
        return sorted(touches, key=lambda it: it.t) if len(touches) > 1 else []


def _raised(slapper: Slapper, others: list[Slapper]) -> Slapper:
    """One that lies on a later hand had only hovered, for height does not show."""
    lower = (it.late for it in others if it.is_plain and slapper.is_plain and slapper.lies_on(it))
    return replace(slapper, late=max([slapper.late, *lower]))
