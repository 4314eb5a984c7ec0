"""When each seat reaches in over the table, and when it goes back."""

from dataclasses import dataclass
from math import inf

from referee.sightings import Reach, Sighting, Withdrew
from vision.tracking.handling import is_laden
from vision.tracking.hands import SURE_CELLS, HandTrack, HandTracker, Pose
from vision.tracking.plane import Plane
from vision.tracking.seats import Seats
from vision.types import Point

ADVANCE_CARDS, ADVANCE_SECONDS = 1.3, 1.2  # A hand that comes so far in, this quickly, has left its place.
ENTERING_CARDS = 0.8  # One that first shows at the picture's edge has come so far unseen.
INLAND = 0.3  # From every edge, 0, to the middle, 1. A hand that stays nearer has not reached.
RETREAT_SHARE = 0.65  # Of the way that it came.
RESTING_SECONDS = 4.0  # A hand that stays anywhere for so long has a new place.
KNOWN_SECONDS = 0.3  # By then it has shown whose it is.
LEAST_POSES = 3
LEAST_ARM = 0.6  # In frames of a whole arm. A hand at the edge must show more of whose it is.
SHADOW_SPREAD = 12.0  # Pixels. The network may take a shadow for a hand, but cannot say just where it is.


@dataclass(eq=False, slots=True)
class Outing:
    began: float
    home: Point  # On the plane, as is...
    way: Point  # ...the direction in which it reaches.
    farthest: float = 0.0
    moved: float = inf  # When it last did.
    is_told: bool = False
    seat: str | None = None


class Reaches:
    def __init__(self, plane: Plane, seats: Seats, hands: HandTracker) -> None:
        self._plane, self._seats, self._hands = plane, seats, hands
        self._outings: dict[HandTrack, Outing] = {}
        self._back_at: dict[HandTrack, float] = {}

    def follow(self, t: float, is_over: bool = False) -> list[Sighting]:
        for track in self._hands.present:
            if not track.is_out and (outing := self._set_out(track)):
                self._outings[track], track.is_out = outing, True
        self._back_at = {track: at for track, at in self._back_at.items() if not track.is_lost}
        sightings: list[Sighting] = []
        for track, outing in list(self._outings.items()):
            last = track.poses[-1]
            gone = self._plane.flat(last.hand.tip) - outing.home
            # A dealer's hand swings from side to side, and is out all the while.
            out = max((gone * way.conjugate()).real for way in (outing.way, self._way(last)))
            outing.farthest = max(outing.farthest, out)
            outing.moved = t if last.hand.stopped < 0.5 or outing.moved == inf else outing.moved
            # A hand that keeps still only seems to jump, as when another arm crosses it.
            is_back = out < (1 - RETREAT_SHARE) * outing.farthest and t - outing.moved < KNOWN_SECONDS
            is_back |= t - outing.moved > RESTING_SECONDS or track.is_lost or is_over
            if not outing.is_told and (is_back or t - outing.began > KNOWN_SECONDS):
                sightings += self._tell(track, outing)
            if is_back:
                sightings += self._end(track, outing)
        return sightings

    def _way(self, pose: Pose) -> Point:
        way = self._plane.flat(pose.hand.wrist) - self._plane.flat(pose.hand.wrist + pose.hand.entry + 1e-3)
        return way / abs(way)

    def _set_out(self, track: HandTrack) -> Outing | None:
        last, flat = track.poses[-1], self._plane.flat
        poses = track.between(max(last.t - ADVANCE_SECONDS, self._back_at.get(track, -inf)), last.t)
        if len(poses) < 2 or last.hand.stopped > 0.9 < poses[-2].hand.stopped:
            return None
        way = self._way(last)
        outs = [(flat(it.hand.tip) * way.conjugate()).real for it in poses]
        is_entering = poses[0] is track.poses[0] and self._plane.inland(poses[0].hand.wrist) < 0.1
        unseen = ENTERING_CARDS * (is_entering and poses[0].hand.stopped < 0.5)
        if outs[-1] - min(outs) + unseen < ADVANCE_CARDS:
            return None
        start = max(n for n, out in enumerate(outs) if out < min(outs) + ADVANCE_CARDS / 3)
        return Outing(poses[start].t, flat(poses[outs.index(min(outs))].hand.tip) - way * unseen, way)

    def _tell(self, track: HandTrack, outing: Outing) -> list[Reach]:
        poses = track.between(outing.began, inf)
        inland = [it for it in poses if self._plane.inland(it.hand.tip) > INLAND]
        is_hand = any(it.hand.spread < SHADOW_SPREAD and it.hand.cells >= SURE_CELLS for it in poses)
        if not (inland and is_hand and len(poses) >= LEAST_POSES and track.signs.weight > LEAST_ARM):
            return []
        outing.seat = self._seats.likeliest(track.signs)
        is_first = not self._is_reaching(outing.seat)
        outing.is_told = True
        entry, _ = self._plane.way_out(inland[-1].hand.wrist, inland[-1].hand.entry)
        x, y = (min(max(it, 0.0), 1.0) for it in self._plane.view.fractions(entry))
        return [Reach(outing.began, outing.seat, (x, y))] if is_first else []

    def _end(self, track: HandTrack, outing: Outing) -> list[Withdrew]:
        del self._outings[track]
        track.is_out, self._back_at[track] = False, track.poses[-1].t
        if outing.is_told:
            self._seats.learn(track.signs)
        if not outing.is_told or self._is_reaching(outing.seat):
            return []
        poses = track.between(outing.began, inf)
        outs = [((self._plane.flat(it.hand.tip) - outing.home) * outing.way.conjugate()).real for it in poses]
        far = [n for n, out in enumerate(outs) if out > max(outs) - 0.7]
        return [Withdrew(poses[-1].t, outing.seat, is_laden(poses[: far[0]]), is_laden(poses[far[-1] + 1 :]))]

    def _is_reaching(self, seat: str | None) -> bool:
        return any(it.is_told and it.seat == seat for it in self._outings.values())
