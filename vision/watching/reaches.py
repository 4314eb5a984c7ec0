"""When each seat reaches in over the table, and when it goes back."""

from collections import deque
from dataclasses import dataclass, field

from referee.sightings import Reach, Withdrew
from vision.watching.arms import Arm, Pose
from vision.watching.seats import Seats

# Depths run from 0 at a seat's own edge to 1 at the picture's middle.
REACH_DEPTH = 0.4  # A forearm that rests with its fan of cards stays short of this...
REACH_ADVANCE = 0.2  # ...and one that rests further in has not just come this far.
ADVANCE_SECONDS = 1.5
INLAND = 0.3  # From every edge. What creeps along one is a body, or its shadow.
OWN_LENGTH = 0.45  # Of the way from its seat to its hand. Something shorter is not that seat's arm.
BACK_DEPTH = 0.3
BACK_RETREAT = 0.5  # From its deepest. For an arm that rests further in than BACK_DEPTH.
LEAST_SECONDS = 0.09  # No hand comes in, or goes back and returns, in less. A mask's flicker does.


@dataclass(slots=True)
class _Seat:
    depths: deque[tuple[float, float]] = field(default_factory=deque)
    deepest: float | None = None  # Of the reach under way, if one is.
    turning_since: float | None = None  # When it began to look like the start or the end of a reach.


class Reaches:
    def __init__(self, seats: Seats, shape: tuple[int, ...]) -> None:
        self._places = seats
        self._rows, self._columns = shape[:2]
        self._seats: dict[str | None, _Seat] = {
            seat: _Seat() for seat in list[str | None](seats.names) or [None]
        }

    def follow(self, t: float, arms: list[Arm]) -> list[Reach | Withdrew]:
        sightings: list[Reach | Withdrew] = []
        for name, seat in self._seats.items():
            if not arms and seat.deepest is None:
                seat.depths, seat.turning_since = deque([(t, 0.0)]), None
                continue
            own = [arm for arm in arms if arm.seat == name and arm.path[-1].t == t]
            poses = [arm.path[-1] for arm in own]
            depth = max((pose.depth for pose in poses), default=0.0)
            seat.depths.append((t, depth))
            while t - seat.depths[0][0] > ADVANCE_SECONDS:
                seat.depths.popleft()
            if seat.deepest is None:
                advance = depth - min(earlier for _, earlier in seat.depths)
                turning = advance >= REACH_ADVANCE and any(self._is_reaching(arm) for arm in own)
            else:
                seat.deepest = max([seat.deepest, *(min(pose.depth, 1) for pose in poses if not pose.merged)])
                turning = depth < max(BACK_DEPTH, seat.deepest - BACK_RETREAT)
            if not turning:
                seat.turning_since = None
            elif seat.turning_since is None:
                seat.turning_since = t
            elif t - seat.turning_since >= LEAST_SECONDS:
                deepest = max(poses, key=lambda pose: pose.depth, default=None)
                sightings.append(self._turn(name, seat.turning_since, deepest))
        return sightings

    def finish(self, t: float) -> list[Reach | Withdrew]:
        return [self._turn(name, t) for name, seat in self._seats.items() if seat.deepest is not None]

    def _is_reaching(self, arm: Arm) -> bool:
        pose = arm.path[-1]
        own = pose.length >= OWN_LENGTH * self._places.distance(arm.seat, pose.tip)
        return arm.has_travelled and own and pose.depth >= REACH_DEPTH and pose.inland >= INLAND

    def _turn(self, name: str | None, t: float, pose: Pose | None = None) -> Reach | Withdrew:
        seat = self._seats[name]
        seat.turning_since = None
        if seat.deepest is None:
            seat.deepest = REACH_DEPTH
            entry = (pose.entry[0] / self._columns, pose.entry[1] / self._rows) if pose else None
            return Reach(t, name, entry)
        seat.deepest = None
        seat.depths = deque([seat.depths[-1]])
        return Withdrew(t, name)
